#pragma once

#include <array>

#include "core/base/io/byte_reader.h"
#include "core/level/source/lump_patches.h"

namespace nodescope {

enum class SourceLump : std::uint8_t {
  Entities = 0,
  Planes = 1,
  TextureData = 2,
  Vertices = 3,
  Nodes = 5,
  TextureInfo = 6,
  Faces = 7,
  Lighting = 8,
  Leaves = 10,
  Edges = 12,
  SurfaceEdges = 13,
  Models = 14,
  LeafBrushes = 17,
  Brushes = 18,
  BrushSides = 19,
  Displacements = 26,
  DisplacementVertices = 33,
  Game = 35,
  Pakfile = 40,
  Names = 43,
  NameOffsets = 44,
  HdrLighting = 53,
  HdrFaces = 58,
};

/// The directory of a VBSP file, with the lumps that we read unpacked. The constructor throws InputError.
class SourceLumps {
 public:
  static constexpr std::size_t kCount = 64;

  SourceLumps(ByteSpan bytes, const std::string& file, std::vector<LumpPatch> patches = {});

  ByteReader operator[](SourceLump lump) const;
  int versionOf(SourceLump lump) const { return entries_[static_cast<std::size_t>(lump)].version; }
  int version() const { return version_; }
  int revision() const { return revision_; }
  const std::string& fileName() const { return fileName_; }
  /// The map, or the patch that the lump comes from.
  std::string fileOf(SourceLump lump) const;
  /// A note for each patch of a lump that we read.
  std::vector<std::string> tellOfPatches() const;
  /// The parts of the game lump are found from the start of the file.
  const ByteReader& wholeFile() const { return file_; }

 private:
  struct Entry {
    std::int32_t offset;
    std::int32_t length;
    std::int32_t version;
    std::int32_t unpackedSize;
  };

  const LumpPatch* patchOf(SourceLump lump) const;

  std::vector<LumpPatch> patches_;
  ByteReader file_;
  std::string fileName_;
  std::array<Entry, kCount> entries_{};
  std::array<Bytes, kCount> unpacked_;
  int version_ = 0;
  int revision_ = 0;
};

}  // namespace nodescope
