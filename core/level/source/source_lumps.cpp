#include "core/level/source/source_lumps.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/level/source/lzma.h"

namespace nodescope {
namespace {

constexpr std::int32_t kHeaderSize = 1036;

struct NamedLump {
  SourceLump lump;
  std::string_view name;
};

using enum SourceLump;
constexpr auto kLumps = std::to_array<NamedLump>({
    {Entities, "entities"},
    {Planes, "planes"},
    {TextureData, "texdata"},
    {Vertices, "vertices"},
    {Nodes, "nodes"},
    {TextureInfo, "texinfo"},
    {Faces, "faces"},
    {Lighting, "lighting"},
    {Leaves, "leaves"},
    {Edges, "edges"},
    {SurfaceEdges, "surfedges"},
    {Models, "models"},
    {LeafBrushes, "leaf brushes"},
    {Brushes, "brushes"},
    {BrushSides, "brush sides"},
    {Displacements, "displacements"},
    {DisplacementVertices, "displacement vertices"},
    {Game, "game"},
    {Pakfile, "pakfile"},
    {Names, "texture names"},
    {NameOffsets, "texture name table"},
    {HdrLighting, "HDR lighting"},
    {HdrFaces, "HDR faces"},
});

}  // namespace

SourceLumps::SourceLumps(ByteSpan bytes, const std::string& file, std::vector<LumpPatch> patches)
    : patches_(std::move(patches)), file_(bytes, file, "header"), fileName_(file) {
  file_.skip(4);
  version_ = file_.i32();
  if (version_ < 19 || version_ > 21) {
    file_.fail(fmt::format("this Source map's version is {}; only 19 to 21 can be read", version_));
  }
  for (Entry& entry : entries_) entry = file_.read<Entry>();
  revision_ = file_.i32();

  // Left 4 Dead 2 puts each lump's version first, and no lump can start inside the header.
  if (version_ == 21 && entries_[0].offset < kHeaderSize) {
    for (Entry& entry : entries_) entry = {entry.length, entry.version, entry.offset, entry.unpackedSize};
  }

  for (const LumpPatch& patch : patches_) entries_[patch.lump] = {0, 0, patch.version, 0};

  std::size_t allowance = mostUnpackedBytes(bytes.size());
  for (const NamedLump& named : kLumps) {
    const auto index = static_cast<std::size_t>(named.lump);
    const ByteReader stored = (*this)[named.lump];
    if (entries_[index].unpackedSize == 0 || stored.size() == 0 || named.lump == Game || named.lump == Pakfile)
      continue;
    if (named.lump == HdrLighting && (*this)[Lighting].size() != 0 && (*this)[Faces].size() != 0) continue;
    unpacked_[index] = unpackLzmaLump(stored, allowance);
    allowance -= unpacked_[index].size();
  }
}

const LumpPatch* SourceLumps::patchOf(SourceLump lump) const {
  const auto patch = std::ranges::find(patches_, static_cast<std::size_t>(lump), &LumpPatch::lump);
  return patch == patches_.end() ? nullptr : &*patch;
}

std::string SourceLumps::fileOf(SourceLump lump) const {
  const LumpPatch* patch = patchOf(lump);
  return patch != nullptr ? patch->file.describe() : fileName_;
}

std::vector<std::string> SourceLumps::tellOfPatches() const {
  std::vector<std::string> notes;
  for (const NamedLump& named : kLumps) {
    const LumpPatch* patch = patchOf(named.lump);
    if (patch == nullptr) continue;
    notes.push_back(fmt::format("The {} lump is taken from {}, which patches the map.", named.name,
                                displayText(patch->file.name())));
    if (patch->revision != revision_)
      notes.back() += fmt::format(" It was made for revision {}, and the map's is {}.", patch->revision, revision_);
  }
  return notes;
}

ByteReader SourceLumps::operator[](SourceLump lump) const {
  const auto index = static_cast<std::size_t>(lump);
  std::string name = fmt::format("{} lump", std::ranges::find(kLumps, lump, &NamedLump::lump)->name);
  if (const LumpPatch* patch = patchOf(lump)) return {patch->bytes, patch->file.describe(), std::move(name)};
  if (!unpacked_[index].empty()) return {unpacked_[index], fileName_, std::move(name)};
  const Entry entry = entries_[index];
  return file_.section(entry.length == 0 ? 0 : entry.offset, entry.length, std::move(name));
}

}  // namespace nodescope
