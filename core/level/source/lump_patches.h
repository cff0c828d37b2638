#pragma once

#include "core/base/io/file_source.h"

namespace nodescope {

/// A file that takes the place of one of a map's lumps.
struct LumpPatch {
  std::size_t lump = 0;  ///< Below `SourceLumps::kCount`.
  std::int32_t version = 0;
  std::int32_t revision = 0;  ///< Of the map that it was made for.
  Bytes bytes;
  FileRef file;
};

/// NAME_l_0.lmp, NAME_l_1.lmp and so on beside the map, up to the first that is not there, with only the last for each
/// lump. One that cannot be used is a warning.
std::vector<LumpPatch> findLumpPatches(const FileRef& map, std::vector<std::string>& warnings);

}  // namespace nodescope
