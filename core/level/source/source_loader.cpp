#include "core/level/source/source_loader.h"

#include <algorithm>
#include <cmath>

#include "core/base/io/text.h"
#include "core/level/entity_text.h"
#include "core/level/source/lzma.h"
#include "core/level/source/pakfile.h"
#include "core/level/source/source_faces.h"

namespace nodescope {
namespace {

constexpr std::size_t kMostBrushReferences = 4'000'000;
constexpr std::size_t kMostStaticPropBytes = std::size_t{16} << 20;

std::vector<BrushSide> readPlanes(ByteReader lump) {
  std::vector<BrushSide> planes(lump.recordCount(20));
  for (BrushSide& plane : planes) {
    plane.normal = lump.point();
    plane.distance = lump.coordinate();
    lump.skip(4);
  }
  return planes;
}

void readBrushes(const SourceLumps& lumps, std::span<const BrushSide> planes, SourceData& data) {
  ByteReader sides = lumps[SourceLump::BrushSides];
  data.sides.resize(sides.recordCount(8));
  for (BrushSide& side : data.sides) {
    side = planes[sides.checkedIndex(sides.u16(), planes.size(), "plane")];
    sides.skip(4);
    side.bevel = sides.u8() != 0;
    sides.skip(1);
  }
  ByteReader lump = lumps[SourceLump::Brushes];
  data.brushes.resize(lump.recordCount(12));
  std::size_t used = 0;
  for (SourceBrush& brush : data.brushes) {
    brush = {lump.u32(), lump.u32(), lump.u32()};
    lump.checkedIndex(std::int64_t{brush.firstSide} + brush.sideCount, data.sides.size() + 1, "brush side");
    used += brush.sideCount;
    if (used > kMostBrushReferences) lump.fail("the brushes have more sides than any compiler writes");
  }
}

/// Finds each model's brushes through its tree. A brush belongs to the first model that lists it.
class BrushFinder {
 public:
  BrushFinder(const SourceLumps& lumps, std::size_t brushCount)
      : nodes_(lumps[SourceLump::Nodes]),
        leaves_(lumps[SourceLump::Leaves]),
        listed_(lumps[SourceLump::LeafBrushes]),
        leafSize_(lumps.versionOf(SourceLump::Leaves) == 0 ? 56 : 32),
        visited_(nodes_.recordCount(32)),
        taken_(brushCount) {}

  std::vector<std::uint32_t> under(std::int32_t root) {
    std::vector<std::uint32_t> brushes;
    std::vector<std::int32_t> waiting{root};
    while (!waiting.empty()) {
      const std::int64_t next = waiting.back();
      waiting.pop_back();
      if (next < 0) {
        addLeaf(leaves_.checkedIndex(-1 - next, leaves_.recordCount(leafSize_), "leaf"), brushes);
        continue;
      }
      const std::size_t node = nodes_.checkedIndex(next, visited_.size(), "node");
      if (visited_[node]) nodes_.fail("a tree leads back into itself");
      visited_[node] = true;
      nodes_.seek(next * 32 + 4);
      waiting.push_back(nodes_.i32());
      waiting.push_back(nodes_.i32());
    }
    std::ranges::sort(brushes);
    return brushes;
  }

 private:
  void addLeaf(std::size_t leaf, std::vector<std::uint32_t>& brushes) {
    leaves_.seek(static_cast<std::int64_t>(leaf * leafSize_ + 24));
    const std::int64_t first = leaves_.u16();
    const std::size_t count = leaves_.u16();
    references_ += count;
    if (references_ > kMostBrushReferences) leaves_.fail("the leaves list more brushes than any compiler writes");
    if (count > 0) listed_.seek(first * 2);
    for (std::size_t entry = 0; entry < count; ++entry) {
      const std::size_t brush = listed_.checkedIndex(listed_.u16(), taken_.size(), "brush");
      if (!taken_[brush]) brushes.push_back(static_cast<std::uint32_t>(brush));
      taken_[brush] = true;
    }
  }

  ByteReader nodes_;
  ByteReader leaves_;
  ByteReader listed_;
  std::size_t leafSize_;
  std::vector<bool> visited_;
  std::vector<bool> taken_;
  std::size_t references_ = 0;
};

std::vector<Model> readModels(const SourceLumps& lumps, std::span<const std::uint32_t> faceStarts, SourceData& data) {
  ByteReader lump = lumps[SourceLump::Models];
  std::vector<Model> models(lump.recordCount(48));
  if (models.empty()) lump.fail("there is no world model");
  BrushFinder brushes(lumps, data.brushes.size());
  for (Model& model : models) {
    model.bounds = Bounds{lump.point(), lump.point()}.grown(1);
    lump.skip(12);
    data.modelBrushes.push_back(brushes.under(lump.i32()));
    const std::int64_t first = lump.u32();
    const std::int64_t count = lump.u32();
    if (count == 0) continue;
    const std::uint32_t end = faceStarts[lump.checkedIndex(first + count, faceStarts.size(), "face")];
    model.firstFace = faceStarts[first];
    model.faceCount = end - model.firstFace;
  }
  for (const TerrainTriangle& triangle : data.terrain) {
    for (const Vec3 corner : triangle.corners) models[0].bounds.add(corner);
  }
  return models;
}

std::vector<StaticProp> readPropList(ByteReader lump, bool mayBeScaled) {
  constexpr std::size_t kScaledSize = 80;
  constexpr float kLargestScale = 1000;
  ByteReader names = lump.records(lump.i32(), 128, "static prop names");
  lump.records(lump.i32(), 2, "static prop leaves");
  const std::int32_t count = lump.i32();
  if (count <= 0) return {};
  // Records grow with each game, but all start alike.
  const std::size_t size = lump.remaining() / static_cast<std::size_t>(count);
  if (size < 32) lump.fail("there are more static props than there is room for");
  std::vector<StaticProp> props(count);
  for (StaticProp& prop : props) {
    ByteReader record = lump.records(1, size, "static props");
    prop.position = record.point();
    for (int axis = 0; axis < 3; ++axis) {
      const float angle = record.f32();
      prop.angles[axis] = std::isfinite(angle) ? angle : 0;
    }
    names.seek(static_cast<std::int64_t>(record.checkedIndex(record.u16(), names.size() / 128, "prop model") * 128));
    prop.model = names.name(128);
    record.skip(4);
    prop.solidity = propSolidityOf(record.u8());
    if (!mayBeScaled || size != kScaledSize) continue;
    record.seek(76);
    if (const float scale = record.f32(); scale >= 1 / kLargestScale && scale <= kLargestScale) prop.scale = scale;
  }
  return props;
}

std::vector<StaticProp> readStaticProps(const SourceLumps& lumps) {
  ByteReader lump = lumps[SourceLump::Game];
  if (lump.size() == 0) return {};
  ByteReader parts = lump.records(lump.i32(), 16, "game lump");
  while (parts.remaining() > 0) {
    const bool wanted = asText(parts.bytes(4)) == "prps";
    const bool packed = (parts.u16() & 1) != 0;
    // Only CS:GO has a scale. Other games keep a colour or flags there under the same version.
    const bool mayBeScaled = parts.u16() == 11 && lumps.version() == 21;
    const std::int64_t offset = parts.i32();
    const std::int64_t length = parts.i32();
    if (!wanted || length == 0) continue;
    const ByteReader& file = lumps.wholeFile();
    if (!packed) return readPropList(file.section(offset, length, "static props"), mayBeScaled);
    // A packed part's length is its unpacked one.
    const auto rest = static_cast<std::int64_t>(file.size()) - offset;
    const Bytes unpacked = unpackLzmaLump(file.section(offset, rest, "static props"), kMostStaticPropBytes);
    return readPropList({unpacked, lumps.fileName(), "static props"}, mayBeScaled);
  }
  return {};
}

}  // namespace

Level readSourceLevel(ByteSpan bytes, const FileRef& file) {
  Level level;
  const SourceLumps lumps(bytes, file.describe(), findLumpPatches(file, level.warnings));
  std::ranges::copy(lumps.tellOfPatches(), std::back_inserter(level.warnings));
  level.name = file.stem();
  level.format = LevelFormat::SourceBsp;

  ByteReader entityLump = lumps[SourceLump::Entities];
  const std::string entityText = entityLump.name(entityLump.size());
  Tokenizer tokens(entityText, lumps.fileOf(SourceLump::Entities), "entities lump");
  level.entities = readEntities(tokens, level.warnings);
  for (Entity& entity : level.entities) {
    for (KeyValue& pair : entity.keys) pair.key = lowerCase(pair.key);
  }

  auto data = std::make_shared<SourceData>();
  data->version = lumps.version();
  data->revision = lumps.revision();
  const std::vector<BrushSide> planes = readPlanes(lumps[SourceLump::Planes]);
  readBrushes(lumps, planes, *data);
  SourceFaces faces = readSourceFaces(lumps, planes);
  level.geometry = std::move(faces.geometry);
  data->terrain = std::move(faces.terrain);
  level.models = readModels(lumps, faces.starts, *data);

  if (auto props = catchErrors([&] { return readStaticProps(lumps); })) {
    data->staticProps = std::move(*props);
  } else {
    level.warnings.push_back("The static props cannot be read: " + props.error().cause + ".");
  }
  data->pakfile = openPakfile(lumps[SourceLump::Pakfile], file.describe(), level.warnings);
  level.source = std::move(data);
  return level;
}

}  // namespace nodescope
