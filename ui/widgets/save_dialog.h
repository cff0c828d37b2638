#pragma once

#include <QString>
#include <vector>

#include "core/base/io/file_type.h"

class QWidget;

namespace nodescope {

/// Asks where to save a file of one of the types, of which the first is the default. The suggestion has no extension.
/// Empty if the user cancels.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                       const std::vector<FileType>& types);

}  // namespace nodescope
