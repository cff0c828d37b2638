#include "core/level/loaders/bsp_geometry.h"

#include <cmath>

#include "core/base/limits.h"
#include "core/level/loaders/mip_texture.h"

namespace nodescope {
namespace {

constexpr double kTexelsPerLuxel = 16;
constexpr double kLargestLightmapSide = 256;

struct TextureInfo {
  std::array<std::array<float, 4>, 2> axes;
  std::int32_t texture;
  std::int32_t flags;

  double project(int axis, Vec3 p) const {
    const auto& a = axes[axis];
    return double{p.x} * a[0] + double{p.y} * a[1] + double{p.z} * a[2] + a[3];
  }
};

template <class Record>
std::vector<Record> readAll(ByteReader lump) {
  std::vector<Record> records(lump.recordCount(sizeof(Record)));
  for (Record& record : records) record = lump.read<Record>();
  return records;
}

/// The last one is a nameless stand-in for faces whose texture is absent.
std::vector<Texture> readTextures(ByteReader lump) {
  std::vector<Texture> textures;
  if (lump.size() > 0) {
    const std::int32_t count = lump.i32();
    if (count > 0xFFFF) lump.fail("more than 65,535 textures");
    ByteReader offsets = lump.records(count, 4, "textures lump");
    std::size_t pixelBudget = lump.size();
    while (offsets.remaining() > 0) {
      const std::int32_t offset = offsets.i32();
      if (offset >= 0) lump.seek(offset);
      textures.push_back(offset < 0 ? Texture{} : readMipTexture(lump, pixelBudget));
    }
  }
  textures.emplace_back();
  return textures;
}

std::optional<Lightmap> mapLight(std::span<FaceVertex> corners, std::size_t offset, std::size_t lightingSize) {
  Vec2 low{std::numeric_limits<float>::max()};
  Vec2 high = -low;
  for (const FaceVertex& corner : corners) {
    low = glm::min(low, corner.texel);
    high = glm::max(high, corner.texel);
  }
  const Vec2 first = glm::floor(low / float{kTexelsPerLuxel});
  const Vec2 size = glm::ceil(high / float{kTexelsPerLuxel}) - first + 1.0F;
  if (!(size.x >= 1 && size.y >= 1 && size.x <= kLargestLightmapSide && size.y <= kLargestLightmapSide)) return {};
  if (offset + static_cast<std::size_t>(size.x * size.y) * 3 > lightingSize) return {};
  for (FaceVertex& corner : corners) corner.luxel = corner.texel / float{kTexelsPerLuxel} - first;
  return Lightmap{offset, static_cast<int>(size.x), static_cast<int>(size.y)};
}

}  // namespace

Geometry readBspGeometry(const BspLumps& lumps, std::span<const Plane> planes) {
  Geometry geometry;
  geometry.textures = readTextures(lumps[Lump::Textures]);
  ByteReader lighting = lumps[Lump::Lighting];
  const ByteSpan light = lighting.bytes(lighting.size());
  geometry.lighting.assign(light.begin(), light.end());

  ByteReader vertexLump = lumps[Lump::Vertices];
  std::vector<Vec3> points(vertexLump.recordCount(12));
  for (Vec3& point : points) point = vertexLump.point();
  const auto infos = readAll<TextureInfo>(lumps[Lump::TextureInfo]);
  const auto edges = readAll<std::array<std::uint16_t, 2>>(lumps[Lump::Edges]);
  const auto surfaceEdges = readAll<std::int32_t>(lumps[Lump::SurfaceEdges]);

  geometry.vertices.reserve(std::min(surfaceEdges.size(), limits::kFaceVertices));
  ByteReader lump = lumps[Lump::Faces];
  geometry.faces.resize(lump.recordCount(20));
  for (Face& face : geometry.faces) {
    const Plane& plane = planes[lump.checkedIndex(lump.u16(), planes.size(), "plane")];
    face.normal = lump.u16() != 0 ? -plane.normal : plane.normal;
    const std::int64_t firstEdge = lump.i32();
    face.vertexCount = lump.u16();
    const TextureInfo& info = infos[lump.checkedIndex(lump.u16(), infos.size(), "texinfo")];
    const auto styles = lump.read<std::array<std::uint8_t, 4>>();
    const std::int32_t lightOffset = lump.i32();

    const auto standIn = static_cast<std::uint32_t>(geometry.textures.size() - 1);
    face.texture = std::min(static_cast<std::uint32_t>(info.texture), standIn);
    face.firstVertex = static_cast<std::uint32_t>(geometry.vertices.size());
    if (geometry.vertices.size() > limits::kFaceVertices) lump.fail("the faces have too many corners in all");
    // The file's faces run clockwise.
    for (std::int64_t corner = face.vertexCount; corner-- > 0;) {
      const std::int64_t edge = surfaceEdges[lump.checkedIndex(firstEdge + corner, surfaceEdges.size(), "surfedge")];
      const auto& ends = edges[lump.checkedIndex(std::abs(edge), edges.size(), "edge")];
      const Vec3 point = points[lump.checkedIndex(ends[edge < 0 ? 1 : 0], points.size(), "vertex")];
      const Vec2 texel(info.project(0, point), info.project(1, point));
      geometry.vertices.push_back({point, std::isfinite(texel.x + texel.y) ? texel : Vec2{0}});
    }
    if (lightOffset >= 0 && styles[0] != 255 && (info.flags & 1) == 0) {
      face.lightmap = mapLight(std::span(geometry.vertices).subspan(face.firstVertex),
                               static_cast<std::size_t>(lightOffset), light.size());
    }
  }
  return geometry;
}

}  // namespace nodescope
