#include "core/level/source/lump_patches.h"

#include <fmt/format.h>

#include "core/level/source/source_lumps.h"

namespace nodescope {
namespace {

constexpr int kMostLumpPatches = 128;

LumpPatch readLumpPatch(const FileRef& file) {
  const Bytes bytes = file.read().value();
  ByteReader header(bytes, file.describe(), "header");
  const std::int32_t offset = header.i32();
  const std::size_t lump = header.checkedIndex(header.i32(), SourceLumps::kCount, "lump");
  // Its parts are found by their places in the map's own file.
  if (lump == static_cast<std::size_t>(SourceLump::Game)) header.fail("a patch of the game lump cannot be read");
  const std::int32_t version = header.i32();
  ByteReader content = header.section(offset, header.i32(), "lump");
  const ByteSpan patch = content.bytes(content.size());
  return {lump, version, header.i32(), {patch.begin(), patch.end()}, file};
}

}  // namespace

std::vector<LumpPatch> findLumpPatches(const FileRef& map, std::vector<std::string>& warnings) {
  std::vector<LumpPatch> patches;
  for (int number = 0; number < kMostLumpPatches; ++number) {
    const std::optional<FileRef> file = map.findNamesake(map.folder(), "", fmt::format("_l_{}.lmp", number));
    if (!file) break;
    Result<LumpPatch> patch = catchErrors([&] { return readLumpPatch(*file); });
    if (!patch) {
      warnings.push_back(fmt::format("A lump patch is left out. {}.", patch.error().message()));
      continue;
    }
    std::erase_if(patches, [&](const LumpPatch& earlier) { return earlier.lump == patch->lump; });
    patches.push_back(std::move(*patch));
  }
  return patches;
}

}  // namespace nodescope
