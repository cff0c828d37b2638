#pragma once

#include "core/base/io/file_source.h"
#include "core/level/level.h"

namespace nodescope {

/// Reads a file that starts with "VBSP", with the lump patches beside it. Entity keys come out in lower case. Throws
/// InputError.
Level readSourceLevel(ByteSpan bytes, const FileRef& file);

}  // namespace nodescope
