#pragma once

#include "core/base/io/byte_reader.h"
#include "core/base/io/file_source.h"

namespace nodescope {

/// The root folder of the ZIP inside a map. Files are unpacked when they are read. A damaged directory gives a warning
/// and the files before the damage, because the level is of use without them.
FileRef openPakfile(ByteReader lump, const std::string& mapFile, std::vector<std::string>& warnings);

}  // namespace nodescope
