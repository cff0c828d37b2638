#include "core/level/source/source_faces.h"

#include <fmt/format.h>
#include <glm/vec4.hpp>

#include <algorithm>
#include <cmath>

#include "core/base/io/text.h"
#include "core/base/limits.h"
#include "core/level/source/displacement.h"

namespace nodescope {
namespace {

constexpr int kLargestLightmapSide = 256;

struct TextureInfo {
  std::array<glm::vec4, 2> texel{};
  std::array<glm::vec4, 2> luxel{};
  std::uint32_t texture = 0;
};

Vec2 project(const std::array<glm::vec4, 2>& axes, Vec3 point) {
  const Vec2 result{glm::dot(axes[0], glm::vec4(point, 1)), glm::dot(axes[1], glm::vec4(point, 1))};
  return std::isfinite(result.x + result.y) ? result : Vec2{0};
}

/// From linear light, where 1 is white. A square root is near enough to the screen's curve.
std::uint8_t screenValue(float linear) {
  return linear > 0 ? static_cast<std::uint8_t>(std::sqrt(std::min(linear, 1.0F)) * 255) : 0;
}

SurfaceKind kindOf(std::uint32_t flags, std::string_view name) {
  constexpr std::uint32_t kSky = 0x2 | 0x4;
  constexpr std::uint32_t kWater = 0x8;
  constexpr std::uint32_t kHidden = 0x40 | 0x80 | 0x100 | 0x200;
  if ((flags & kSky) != 0) return SurfaceKind::Sky;
  const bool tool = name.starts_with("tools/") && !name.starts_with("tools/toolsblack");
  if ((flags & kHidden) != 0 || tool) return SurfaceKind::Tool;
  return (flags & kWater) != 0 ? SurfaceKind::Liquid : SurfaceKind::Plain;
}

class FaceReader {
 public:
  FaceReader(const SourceLumps& lumps, std::span<const BrushSide> planes)
      : lumps_(lumps),
        planes_(planes),
        hdr_(lumps[SourceLump::Faces].size() == 0 ||
             (lumps[SourceLump::Lighting].size() == 0 && lumps[SourceLump::HdrFaces].size() != 0)),
        vertices_(lumps[SourceLump::Vertices]),
        edges_(lumps[SourceLump::Edges]),
        surfaceEdges_(lumps[SourceLump::SurfaceEdges]),
        displacements_(lumps[SourceLump::Displacements]),
        displaced_(lumps[SourceLump::DisplacementVertices]),
        light_(lumps[hdr_ ? SourceLump::HdrLighting : SourceLump::Lighting]) {}

  SourceFaces read() && {
    readTextures();
    ByteReader lump = lumps_[hdr_ ? SourceLump::HdrFaces : SourceLump::Faces];
    for (std::size_t left = lump.recordCount(56); left > 0; --left) {
      out_.starts.push_back(static_cast<std::uint32_t>(out_.geometry.faces.size()));
      readFace(lump);
      if (out_.geometry.vertices.size() > limits::kFaceVertices) lump.fail("the faces have too many corners");
    }
    out_.starts.push_back(static_cast<std::uint32_t>(out_.geometry.faces.size()));
    return std::move(out_);
  }

 private:
  static ByteReader& at(ByteReader& lump, std::int64_t index, std::size_t size, std::string_view what) {
    lump.seek(static_cast<std::int64_t>(lump.checkedIndex(index, lump.size() / size, what) * size));
    return lump;
  }

  /// Materials are outside the map, so a texture is one pixel of its average colour.
  void readTextures() {
    ByteReader lump = lumps_[SourceLump::TextureInfo];
    ByteReader data = lumps_[SourceLump::TextureData];
    ByteReader offsets = lumps_[SourceLump::NameOffsets];
    ByteReader names = lumps_[SourceLump::Names];
    std::vector<Texture>& textures = out_.geometry.textures;
    textures.push_back({"none", SurfaceKind::Tool, 1, 1, {128, 128, 128, 255}});
    std::map<std::pair<std::int32_t, std::uint32_t>, std::uint32_t> known;
    if (lump.recordCount(72) > 0x8000) lump.fail("there are more entries than faces can name");
    infos_.resize(lump.recordCount(72));
    for (TextureInfo& info : infos_) {
      info.texel = lump.read<decltype(info.texel)>();
      info.luxel = lump.read<decltype(info.luxel)>();
      const std::uint32_t flags = lump.u32();
      const std::int32_t index = lump.i32();
      if (index < 0) continue;
      const auto [entry, fresh] = known.try_emplace({index, flags}, static_cast<std::uint32_t>(textures.size()));
      info.texture = entry->second;
      if (!fresh) continue;
      const auto colour = at(data, index, 32, "texture").read<Vec3>();
      names.seek(at(offsets, data.i32(), 4, "texture name").i32());
      const std::string name = lowerCase(names.name(std::min<std::size_t>(names.remaining(), 128)));
      Texture texture{name, kindOf(flags, name), 1, 1, {150, 150, 150, 255}};
      // A material that the compiler did not find is stored as black.
      if (colour != Vec3{0}) texture.rgba = {screenValue(colour.r), screenValue(colour.g), screenValue(colour.b), 255};
      textures.push_back(std::move(texture));
    }
  }

  void readFace(ByteReader& lump) {
    Face face;
    face.normal = planes_[lump.checkedIndex(lump.u16(), planes_.size(), "plane")].normal;
    lump.skip(2);
    const std::int64_t firstEdge = lump.i32();
    const int edgeCount = lump.i16();
    const int infoIndex = lump.i16();
    const int displacement = lump.i16();
    lump.skip(6);
    const std::int32_t lightOffset = lump.i32();
    lump.skip(4);
    const Vec2 lightCorner = lump.read<glm::ivec2>();
    const auto lightSize = lump.read<glm::ivec2>();
    lump.skip(12);

    const TextureInfo info =
        infoIndex < 0 ? TextureInfo{} : infos_[lump.checkedIndex(infoIndex, infos_.size(), "texinfo")];
    face.texture = info.texture;
    face.lightmap = readLight(lightOffset, lightSize);
    cornerCount_ += static_cast<std::size_t>(std::max(edgeCount, 0));
    if (cornerCount_ > surfaceEdges_.size()) lump.fail("the faces use far more edges than the map has");
    corners_.clear();
    for (int corner = 0; corner < edgeCount; ++corner) {
      const std::int64_t edge = at(surfaceEdges_, firstEdge + corner, 4, "surfedge").i32();
      const auto ends = at(edges_, std::abs(edge), 4, "edge").read<std::array<std::uint16_t, 2>>();
      const Vec3 point = at(vertices_, ends[edge < 0 ? 1 : 0], 12, "vertex").point();
      corners_.push_back({point, project(info.texel, point), project(info.luxel, point) - lightCorner});
    }
    if (displacement >= 0) {
      if (edgeCount != 4) lump.fail(fmt::format("a displacement's face has {} corners, not 4", edgeCount));
      readDisplacement(face, displacement, lightSize);
    } else if (edgeCount >= 3) {
      std::ranges::reverse(corners_);
      add(face, corners_);
    }
  }

  std::optional<Lightmap> readLight(std::int32_t offset, glm::ivec2 size) {
    if (offset < 0 || std::min(size.x, size.y) < 0 || std::max(size.x, size.y) >= kLargestLightmapSide) return {};
    Bytes& lighting = out_.geometry.lighting;
    const Lightmap map{lighting.size(), size.x + 1, size.y + 1};
    const auto samples = static_cast<std::size_t>(map.width) * static_cast<std::size_t>(map.height);
    // The second test stops faces that share their light from making more of it than the file holds.
    if (offset + samples * 4 > light_.size() || lighting.size() > light_.size()) return {};
    light_.seek(offset);
    const ByteSpan stored = light_.bytes(samples * 4);
    for (std::size_t sample = 0; sample < stored.size(); sample += 4) {
      // Light goes up to twice white.
      const float scale = std::ldexp(1.0F / 510, static_cast<std::int8_t>(stored[sample + 3]));
      for (const std::uint8_t value : stored.subspan(sample, 3)) {
        lighting.push_back(screenValue(static_cast<float>(value) * scale));
      }
    }
    return map;
  }

  void readDisplacement(Face face, int index, Vec2 lightSize) {
    ByteReader& record = at(displacements_, index, 176, "displacement");
    const Vec3 start = record.point();
    const std::int64_t firstVertex = record.i32();
    record.skip(4);
    const std::int32_t power = record.i32();
    record.skip(8);
    const ContentsMask made = record.u32();
    if (power < 1 || power > 4) record.fail(fmt::format("a displacement's power is {}, not 1 to 4", power));
    if (out_.terrain.size() > kMostTerrainTriangles)
      record.fail("there are more displacements than any compiler writes");

    const int side = (1 << power) + 1;
    displacedCount_ += static_cast<std::size_t>(side) * side;
    if (displacedCount_ > displaced_.size() / 20) record.fail("the displacements use more vertices than the map has");
    std::vector<Vec3> offsets;
    for (int vertex = 0; vertex < side * side; ++vertex) {
      const Vec3 direction = at(displaced_, firstVertex + vertex, 20, "displacement vertex").point();
      offsets.push_back(direction * displaced_.coordinate());
    }
    const std::array quad{corners_[0], corners_[1], corners_[2], corners_[3]};
    for (const auto& [corners, normal] : displace(quad, start, power, offsets, lightSize)) {
      face.normal = normal;
      add(face, corners);
      out_.terrain.push_back({{corners[0].position, corners[1].position, corners[2].position}, made});
    }
  }

  void add(Face face, std::span<const FaceVertex> corners) {
    Geometry& geometry = out_.geometry;
    face.firstVertex = static_cast<std::uint32_t>(geometry.vertices.size());
    face.vertexCount = static_cast<std::uint32_t>(corners.size());
    geometry.vertices.insert(geometry.vertices.end(), corners.begin(), corners.end());
    geometry.faces.push_back(face);
  }

  const SourceLumps& lumps_;
  std::span<const BrushSide> planes_;
  bool hdr_;
  ByteReader vertices_;
  ByteReader edges_;
  ByteReader surfaceEdges_;
  ByteReader displacements_;
  ByteReader displaced_;
  ByteReader light_;
  std::vector<TextureInfo> infos_;
  std::vector<FaceVertex> corners_;
  std::size_t cornerCount_ = 0;
  std::size_t displacedCount_ = 0;
  SourceFaces out_;
};

}  // namespace

SourceFaces readSourceFaces(const SourceLumps& lumps, std::span<const BrushSide> planes) {
  return FaceReader(lumps, planes).read();
}

}  // namespace nodescope
