#include "tests/support/vbsp_writer.h"

namespace nodescope::testing {
namespace {

using enum SourceLump;
constexpr int kRevision = 7;

template <class T, class... Values>
void put(ByteWriter& out, Values... values) {
  (out.write<T>(static_cast<T>(values)), ...);
}

void putGameLump(ByteWriter& out, std::size_t offset, std::span<const StaticProp> props) {
  put<std::int32_t>(out, 1);
  out.append(asBytes("prps"));
  put<std::int16_t>(out, 0, 4);
  put<std::int32_t>(out, offset + 20, 12 + props.size() * (128 + 56), props.size());
  for (const StaticProp& prop : props) {
    out.append(asBytes(prop.model));
    out.zeros(128 - prop.model.size());
  }
  put<std::int32_t>(out, 0, props.size());
  for (std::size_t index = 0; index < props.size(); ++index) {
    put<Vec3>(out, props[index].position, props[index].angles);
    put<std::uint16_t>(out, index, 0, 0);
    put<std::uint8_t>(out, props[index].solidity);
    out.zeros(25);
  }
}

}  // namespace

int VbspWriter::addTexture(Vec3 colour) {
  const int index = count(TextureData, 32);
  if (index == 0) {
    (*this)[Names].append(asBytes("SAMPLE/PAINT"));
    (*this)[Names].zeros(1);
    (*this)[NameOffsets].zeros(4);
  }
  put<Vec3>((*this)[TextureData], colour);
  (*this)[TextureData].zeros(20);
  (*this)[TextureInfo].zeros(68);
  put<std::int32_t>((*this)[TextureInfo], index);
  return index;
}

int VbspWriter::addFace(const Bounds& box, int axis, bool high, int texture, int displacement) {
  const int plane = count(Planes, 20);
  Vec3 normal{0};
  normal[axis] = high ? 1 : -1;
  put<Vec3>((*this)[Planes], normal);
  put<float>((*this)[Planes], high ? box.high[axis] : -box.low[axis]);
  put<std::int32_t>((*this)[Planes], axis);

  const int first = count(Vertices, 12);
  const int along = (axis + (high ? 2 : 1)) % 3;
  const int across = 3 - axis - along;
  for (int corner = 0; corner < 4; ++corner) {
    Vec3 point = box.low;
    if (high) point[axis] = box.high[axis];
    if (corner == 1 || corner == 2) point[along] = box.high[along];
    if (corner >= 2) point[across] = box.high[across];
    put<Vec3>((*this)[Vertices], point);
    put<std::uint16_t>((*this)[Edges], first + corner, first + (corner + 1) % 4);
    put<std::int32_t>((*this)[SurfaceEdges], first + corner);
  }
  ByteWriter& face = (*this)[Faces];
  put<std::uint16_t>(face, plane, 0);
  put<std::int32_t>(face, first);
  put<std::int16_t>(face, 4, texture, displacement, -1);
  put<std::int32_t>(face, 0, (*this)[Lighting].size());
  face.zeros(32);
  // One sample of light for the face, by the way that it looks.
  const int light = std::array{70, 130, 250}[axis];
  put<std::uint8_t>((*this)[Lighting], light, light, light, 0);
  return plane;
}

std::string VbspWriter::addModel(std::span<const Block> blocks) {
  const int model = count(Models, 48);
  const int firstBrush = count(Brushes, 12);
  Bounds bounds;
  for (const Block& block : blocks) {
    bounds.add(block.bounds);
    put<std::uint16_t>((*this)[LeafBrushes], count(Brushes, 12));
    put<std::uint32_t>((*this)[Brushes], count(BrushSides, 8), 6, block.contents);
    const int texture = addTexture(block.colour);
    for (int side = 0; side < 6; ++side) {
      put<std::int16_t>((*this)[BrushSides], addFace(block.bounds, side / 2, side % 2 == 1, texture, -1), texture, -1,
                        0);
    }
  }
  // The tree is one node, with a leaf that lists every brush on both sides.
  put<std::int32_t>((*this)[Nodes], 0, -1 - model, -1 - model, 0, 0, 0, 0, 0);
  (*this)[Leaves].zeros(24);
  put<std::uint16_t>((*this)[Leaves], firstBrush, blocks.size(), 0, 0);
  put<Vec3>((*this)[Models], bounds.low, bounds.high, 0.0F);
  put<std::int32_t>((*this)[Models], model, facesInModels_, count(Faces, 56) - facesInModels_);
  facesInModels_ = count(Faces, 56);
  return "*" + std::to_string(model);
}

void VbspWriter::addHill(const Bounds& base, Vec3 colour, const std::function<float(Vec2)>& height) {
  constexpr int kPower = 3;
  constexpr int kCells = 1 << kPower;
  addFace(base, 2, true, addTexture(colour), count(Displacements, 176));
  ByteWriter& record = (*this)[Displacements];
  put<Vec3>(record, base.low);
  put<std::int32_t>(record, count(DisplacementVertices, 20), 0, kPower, 0, 0, contents::kSolid, count(Faces, 56) - 1);
  record.zeros(136);
  for (int row = 0; row <= kCells; ++row) {
    for (int column = 0; column <= kCells; ++column) {
      put<float>((*this)[DisplacementVertices], 0, 0, 1, height(Vec2(column, row) / float{kCells}), 0);
    }
  }
}

void VbspWriter::addEntity(const std::vector<KeyValue>& keys) {
  std::string text = "{\n";
  for (const KeyValue& pair : keys) text += '"' + pair.key + "\" \"" + pair.value + "\"\n";
  (*this)[Entities].append(asBytes(text + "}\n"));
}

Bytes VbspWriter::write(int version, bool versionsFirst) const {
  constexpr std::size_t kHeaderSize = 1036;
  ByteWriter file;
  ByteWriter body;
  file.append(asBytes("VBSP"));
  put<std::int32_t>(file, version);
  for (std::size_t index = 0; index < lumps_.size(); ++index) {
    const auto lump = static_cast<SourceLump>(index);
    const std::size_t offset = kHeaderSize + body.size();
    ByteWriter part = lumps_[index];
    if (lump == Game) putGameLump(part, offset, props_);
    const Bytes bytes = std::move(part).take();
    const int lumpVersion = lump == Leaves ? 1 : 0;
    if (versionsFirst) {
      put<std::int32_t>(file, lumpVersion, offset, bytes.size());
    } else {
      put<std::int32_t>(file, offset, bytes.size(), lumpVersion);
    }
    file.append(asText(bytes).starts_with("LZMA") ? ByteSpan(bytes).subspan(4, 4) : asBytes({"\0\0\0\0", 4}));
    body.append(bytes);
  }
  put<std::int32_t>(file, kRevision);
  file.append(std::move(body).take());
  return std::move(file).take();
}

}  // namespace nodescope::testing
