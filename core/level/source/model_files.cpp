#include "core/level/source/model_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/base/io/byte_reader.h"
#include "core/base/limits.h"

namespace nodescope {
namespace {

constexpr float kMetresPerUnit = 0.0254F;
// The largest that were seen have 305 pieces, and 1,260 triangles in one.
constexpr std::size_t kMostPieces = 8192;
constexpr int kMostTrianglesOfPiece = 4096;
constexpr std::size_t kMostTrianglesOfModel = 100'000;
constexpr std::int64_t kTreeNodeBytes = 28;

/// The surface of the file's only solid.
ByteReader surfaceOfPhy(ByteReader file) {
  if (file.i32() != 16) file.fail("this is not a collision model");
  file.skip(4);
  if (const std::int32_t solids = file.i32(); solids != 1)
    file.fail(fmt::format("it has {} solids, and a static prop's model has one", solids));
  file.skip(4);
  ByteReader solid = file.records(file.i32(), 1, "solid");
  // Very old files have no header before the surface.
  const bool hasHeader = asText(solid.bytes(4)) == "VPHY";
  if (hasHeader) {
    if (const int version = solid.u16(); version != 0x100)
      solid.fail(fmt::format("its version is {:#x}; only 0x100 can be read", version));
    if (solid.u16() != 0) solid.fail("it is not made of convex pieces");
  }
  const std::int64_t start = hasHeader ? 28 : 0;
  return solid.section(start, static_cast<std::int64_t>(solid.size()) - start, "surface");
}

Vec3 readPhyPoint(ByteReader& surface, std::int64_t offset) {
  surface.seek(offset);
  const Vec3 metres = surface.point();
  const Vec3 point = Vec3(metres.x, metres.z, -metres.y) / kMetresPerUnit;
  if (glm::length(point) > limits::kCoordinate) surface.fail("a point lies too far out");
  return point;
}

/// Ledges may share their points, so each takes only those that it names.
PropPiece readLedge(ByteReader& surface, std::int64_t ledge, std::size_t& trianglesLeft) {
  surface.seek(ledge);
  const std::int64_t pointArray = ledge + surface.i32();
  surface.skip(8);
  const int count = surface.i16();
  surface.skip(2);
  if (count <= 0 || count > kMostTrianglesOfPiece) surface.fail(fmt::format("a piece has {} triangles", count));
  ByteReader records = surface.records(count, 16, "triangles");
  std::vector<PieceTriangle> triangles(count);
  if (triangles.size() > trianglesLeft) surface.fail("it has more triangles than any compiler writes");
  trianglesLeft -= triangles.size();
  std::vector<Vec3> points;
  std::map<std::uint16_t, std::uint16_t> renumbered;
  for (PieceTriangle& triangle : triangles) {
    records.skip(4);
    for (std::uint16_t& corner : triangle) {
      const auto [entry, isNew] = renumbered.try_emplace(records.u16(), static_cast<std::uint16_t>(points.size()));
      records.skip(2);
      if (isNew) points.push_back(readPhyPoint(surface, pointArray + std::int64_t{entry->first} * 16));
      corner = entry->second;
    }
  }
  return pieceOfTriangles(std::move(points), triangles);
}

}  // namespace

MdlHeader readMdlHeader(ByteSpan bytes, const std::string& file) {
  ByteReader header(bytes, file, "header");
  if (asText(header.bytes(4)) != "IDST") header.fail("this is not a model");
  if (const std::int32_t version = header.i32(); version < 44 || version > 49)
    header.fail(fmt::format("this model's version is {}; only 44 to 49 can be read", version));
  header.seek(104);
  const Bounds hull{header.point(), header.point()};
  const Bounds view{header.point(), header.point()};
  const Bounds box = view == Bounds{Vec3{0}, Vec3{0}} ? hull : view;
  header.seek(332);
  return {Bounds::between(box.low, box.high), header.u32()};
}

std::vector<PropPiece> readPhy(ByteSpan bytes, const std::string& file) {
  ByteReader surface = surfaceOfPhy({bytes, file, "header"});
  surface.seek(32);
  std::vector<std::int64_t> waiting{surface.i32()};
  std::vector<PropPiece> pieces;
  // Leaves that share one ledge could make a small file a lot of work.
  std::size_t trianglesLeft = std::min(kMostTrianglesOfModel, surface.size() / 16);
  for (std::size_t visited = 0; !waiting.empty(); ++visited) {
    if (visited >= 2 * kMostPieces) surface.fail("it has more pieces than any compiler writes");
    const std::int64_t node = waiting.back();
    waiting.pop_back();
    surface.seek(node);
    const std::int64_t right = surface.i32();
    if (right == 0) {
      pieces.push_back(readLedge(surface, node + surface.i32(), trianglesLeft));
      continue;
    }
    // An inner node's own ledge wraps its children, and would fill every doorway.
    if (right < 2 * kTreeNodeBytes) surface.fail("its tree leads back into itself");
    waiting.push_back(node + right);
    waiting.push_back(node + kTreeNodeBytes);
  }
  return pieces;
}

}  // namespace nodescope
