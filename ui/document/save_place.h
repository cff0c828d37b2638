#pragma once

#include <QString>

#include "core/workspace/system_id.h"

namespace nodescope {

class Document;

/// What a save dialog starts with: the open file's name without its extension, in its folder.
QString suggestedSavePath(const Document& document, const QString& ending = {});
/// Likewise for a system's own file: the stored one, but for a GoldSrc map's bot mesh the place that the game writes
/// to.
QString suggestedSystemPath(const Document& document, SystemId id);

}  // namespace nodescope
