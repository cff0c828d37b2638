#pragma once

#include <array>

#include "core/base/io/byte_reader.h"

namespace nodescope {

enum class Lump : std::uint8_t {
  Entities,
  Planes,
  Textures,
  Vertices,
  Visibility,
  Nodes,
  TextureInfo,
  Faces,
  Lighting,
  ClipNodes,
  Leaves,
  MarkSurfaces,
  Edges,
  SurfaceEdges,
  Models,
};

/// The directory of a version 30 BSP. The constructor throws InputError for anything else.
class BspLumps {
 public:
  static constexpr std::size_t kCount = 15;
  static constexpr std::size_t kWideClipNodeBytes = 12;

  BspLumps(ByteSpan bytes, const std::string& file);

  ByteReader operator[](Lump lump) const;
  /// Blue Shift swaps the first two lumps.
  bool swapped() const { return swapped_; }
  /// Xash3D's BSP30ext has 32-bit children in its clipnodes if there are too many for 16 bits.
  std::size_t clipNodeBytes() const;

 private:
  struct Entry {
    std::int32_t offset;
    std::int32_t length;
  };
  bool holdsEntityText(Entry entry) const;

  ByteReader file_;
  std::array<Entry, kCount> entries_{};
  bool swapped_ = false;
  bool extended_ = false;
};

}  // namespace nodescope
