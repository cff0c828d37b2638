#pragma once

#include <QString>

namespace nodescope {

class Document;

/// What a save dialog starts with: the open file's name without its extension, in its folder.
QString suggestedSavePath(const Document& document, const QString& ending = {});

}  // namespace nodescope
