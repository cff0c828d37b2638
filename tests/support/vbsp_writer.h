#pragma once

#include <array>
#include <functional>
#include <span>

#include "core/base/io/byte_writer.h"
#include "core/level/entity.h"
#include "core/level/source/source_data.h"
#include "core/level/source/source_lumps.h"

namespace nodescope::testing {

struct Block {
  Bounds bounds;
  Vec3 colour{0.4F};
  ContentsMask contents = contents::kSolid;
};

/// Writes tiny Source maps of boxes and hills, with as much of the format as Nodescope reads.
class VbspWriter {
 public:
  /// The first model is the world, and takes the hills added before it. Returns "*N".
  std::string addModel(std::span<const Block> blocks);
  /// A displacement over a level rectangle. `height` is given shares of its sides.
  void addHill(const Bounds& base, Vec3 colour, const std::function<float(Vec2)>& height);
  void addEntity(const std::vector<KeyValue>& keys);
  /// Without its scale.
  void addStaticProp(StaticProp prop) { props_.push_back(std::move(prop)); }
  void setLump(SourceLump lump, ByteSpan bytes) {
    (*this)[lump] = {};
    (*this)[lump].append(bytes);
  }

  Bytes write(int version = 20, bool versionsFirst = false) const;

 private:
  ByteWriter& operator[](SourceLump lump) { return lumps_[static_cast<std::size_t>(lump)]; }
  int count(SourceLump lump, std::size_t size) { return static_cast<int>((*this)[lump].size() / size); }
  int addTexture(Vec3 colour);
  /// Returns its plane.
  int addFace(const Bounds& box, int axis, bool high, int texture, int displacement);

  std::array<ByteWriter, SourceLumps::kCount> lumps_;
  std::vector<StaticProp> props_;
  int facesInModels_ = 0;
};

/// The level in resources/sample/maps/source_sample.bsp. Its nodes' editor ids are their numbers plus 1.
VbspWriter sourceSample();

}  // namespace nodescope::testing
