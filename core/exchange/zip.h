#pragma once

#include "core/base/io/file_source.h"

namespace nodescope {

/// The files of a ZIP on the disk, which stands in for a folder.
Result<std::vector<FileRef>> openZip(const std::filesystem::path& path);

}  // namespace nodescope
