#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/base/io/bytes.h"
#include "core/base/math/vec.h"

/// The files that a Source prop's shape comes from, with as much of each format as Nodescope reads.
namespace nodescope::testing {

/// One solid with a piece for each box. The inner nodes of its tree wrap all of them.
Bytes phyOf(std::span<const Bounds> boxes);
inline Bytes phyOf(const Bounds& box) {
  return phyOf({&box, 1});
}
Bytes mdlOf(const Bounds& hull, std::uint32_t contents = 1);

struct VpkFile {
  std::string path;  ///< With a folder and an extension.
  Bytes bytes;
  std::uint16_t preload = 0;
  bool inArchive = false;  ///< In NAME_000.vpk, not after the directory.
};
struct VpkFiles {
  Bytes directory;
  Bytes archive;
};
VpkFiles vpkOf(const std::vector<VpkFile>& files, int version = 2);

/// NAME_l_0.lmp
Bytes lumpPatchOf(int lump, std::string_view content, int revision = 7);

}  // namespace nodescope::testing
