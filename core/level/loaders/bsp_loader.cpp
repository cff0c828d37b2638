#include "core/level/loaders/bsp_loader.h"

#include <fmt/format.h>

#include "core/base/io/impostor.h"
#include "core/base/io/parallel.h"
#include "core/base/limits.h"
#include "core/level/entity_text.h"
#include "core/level/loaders/bsp_geometry.h"
#include "core/level/source/source_loader.h"
#include "core/level/visibility.h"

namespace nodescope {
namespace {

std::vector<Plane> readPlanes(ByteReader lump) {
  std::vector<Plane> planes(lump.recordCount(20));
  for (Plane& plane : planes) {
    plane.normal = lump.point();
    plane.distance = lump.coordinate();
    const std::int32_t type = lump.i32();
    plane.axis = type >= 0 && type < Plane::kSlanted ? type : Plane::kSlanted;
  }
  return planes;
}

/// Hull 0 goes first in the pool, with each leaf replaced by its contents.
void readPointHull(ByteReader lump, ByteReader leafLump, std::span<const Plane> planes, std::vector<HullNode>& pool) {
  std::vector<HullRef> leaves(leafLump.recordCount(28));
  for (HullRef& contents : leaves) {
    contents = leafLump.i32();
    if (contents >= 0) leafLump.fail(fmt::format("{} is not a kind of contents", contents));
    leafLump.skip(24);
  }
  pool.resize(lump.recordCount(24));
  for (HullNode& node : pool) {
    node.plane = planes[lump.checkedIndex(lump.i32(), planes.size(), "plane")];
    for (HullRef& child : node.children) {
      const int value = lump.i16();
      child = value < 0 ? leaves[lump.checkedIndex(-1 - value, leaves.size(), "leaf")]
                        : static_cast<HullRef>(lump.checkedIndex(value, pool.size(), "node"));
    }
    lump.skip(16);
  }
}

HullRef clipRef(const ByteReader& lump, std::int32_t value, std::size_t first, std::size_t count) {
  return value < 0 ? value : static_cast<HullRef>(first + lump.checkedIndex(value, count, "clipnode"));
}

/// Engines with raised limits read the index as unsigned where the lump is large enough for it.
std::int32_t readNarrowChild(ByteReader& lump, std::size_t count) {
  const std::uint16_t value = lump.u16();
  return value < count ? value : static_cast<std::int16_t>(value);
}

void readClipHulls(const BspLumps& lumps, std::span<const Plane> planes, std::vector<HullNode>& pool) {
  ByteReader lump = lumps[Lump::ClipNodes];
  const bool isWide = lumps.clipNodeBytes() == BspLumps::kWideClipNodeBytes;
  const std::size_t first = pool.size();
  const std::size_t count = lump.recordCount(lumps.clipNodeBytes());
  pool.resize(first + count);
  for (HullNode& node : std::span(pool).subspan(first)) {
    node.plane = planes[lump.checkedIndex(lump.i32(), planes.size(), "plane")];
    for (HullRef& child : node.children)
      child = clipRef(lump, isWide ? lump.i32() : readNarrowChild(lump, count), first, count);
  }
}

void readModels(ByteReader lump, std::size_t pointNodes, std::size_t faces, Level& level) {
  level.models.resize(lump.recordCount(64));
  if (level.models.empty()) lump.fail("there is no world model");
  const std::size_t clipNodes = level.hullNodes.size() - pointNodes;
  for (Model& model : level.models) {
    model.bounds = Bounds{lump.point(), lump.point()}.grown(1);
    lump.skip(12);
    const std::int32_t root = lump.i32();
    model.roots[0] = root < 0 ? root : static_cast<HullRef>(lump.checkedIndex(root, pointNodes, "node"));
    for (std::size_t hull = 1; hull < kClipHullCount; ++hull) {
      // For a model without clip hulls, compilers write the next free index, which for the last one is the count.
      const std::int32_t value = lump.i32();
      model.roots[hull] = value == static_cast<std::int32_t>(clipNodes) ? static_cast<HullRef>(Contents::Empty)
                                                                        : clipRef(lump, value, pointNodes, clipNodes);
    }
    lump.skip(4);
    model.firstFace = lump.u32();
    model.faceCount = lump.u32();
    if (model.faceCount == 0) model.firstFace = 0;
    lump.checkedIndex(std::int64_t{model.firstFace} + model.faceCount, faces + 1, "face");
  }
}

/// Refuses cycles, great depth, and subtrees shared so often that one sweep could visit them for ever.
class TreeCheck {
 public:
  TreeCheck(std::span<const HullNode> nodes, std::string file)
      : nodes_(nodes), shapes_(nodes.size()), file_(std::move(file)) {}

  void check(HullRef root) { measure(root, 0); }

 private:
  struct Shape {
    int height = 0;
    std::int64_t unsharedSize = 0;
  };
  static constexpr std::int64_t kLargestUnsharedSize = 4'000'000;

  Shape measure(HullRef ref, int depth) {
    if (ref < 0) return {};
    Shape& shape = shapes_[ref];
    if (depth + shape.height > limits::kTreeDepth) {
      fail(fmt::format("a tree leads back into itself, or is more than {} nodes deep", limits::kTreeDepth));
    }
    if (shape.height == 0) {
      const Shape front = measure(nodes_[ref].children[0], depth + 1);
      const Shape back = measure(nodes_[ref].children[1], depth + 1);
      shape = {1 + std::max(front.height, back.height), 1 + front.unsharedSize + back.unsharedSize};
      if (shape.unsharedSize > kLargestUnsharedSize) fail("a tree has more branches than any compiler writes");
    }
    return shape;
  }
  [[noreturn]] void fail(std::string cause) const { throw InputError({file_, "collision trees", std::move(cause)}); }

  std::span<const HullNode> nodes_;
  std::vector<Shape> shapes_;
  std::string file_;
};

/// After the point hull, which has checked the same indices.
std::shared_ptr<const Visibility> readVisibility(const BspLumps& lumps) {
  ByteReader rows = lumps[Lump::Visibility];
  ByteReader nodes = lumps[Lump::Nodes];
  ByteReader leaves = lumps[Lump::Leaves];
  if (rows.size() == 0 || leaves.size() == 0) return nullptr;
  std::vector<Visibility::Children> tree(nodes.recordCount(24));
  for (Visibility::Children& children : tree) {
    nodes.skip(4);
    children = nodes.read<Visibility::Children>();
    nodes.skip(16);
  }
  std::vector<std::int32_t> offsets(leaves.recordCount(28));
  for (std::int32_t& offset : offsets) offset = leaves.read<std::array<std::int32_t, 7>>()[1];
  const ByteSpan bytes = rows.bytes(rows.size());
  return std::make_shared<const Visibility>(std::move(tree), std::move(offsets), Bytes(bytes.begin(), bytes.end()));
}

void readEntitiesAndTrees(const BspLumps& lumps, std::span<const Plane> planes, const std::string& file, Level& level) {
  ByteReader entityLump = lumps[Lump::Entities];
  const std::string entityText = entityLump.name(entityLump.size());
  Tokenizer tokens(entityText, file, "entities lump");
  level.entities = readEntities(tokens, level.warnings);
  if (entityText.size() == entityLump.size()) {
    level.warnings.emplace_back(
        "The entity text lacks its final zero byte, so the game may read past its end and refuse the map. Export and "
        "import the entities with ripent, or compile again.");
  }

  level.hullNodes.reserve(lumps[Lump::Nodes].size() / 24 + lumps[Lump::ClipNodes].size() / 8);
  readPointHull(lumps[Lump::Nodes], lumps[Lump::Leaves], planes, level.hullNodes);
  const std::size_t pointNodes = level.hullNodes.size();
  readClipHulls(lumps, planes, level.hullNodes);
  readModels(lumps[Lump::Models], pointNodes, lumps[Lump::Faces].recordCount(20), level);

  level.visibility = readVisibility(lumps);
  TreeCheck trees(level.hullNodes, file);
  for (const Model& model : level.models) {
    for (const HullRef root : model.roots) trees.check(root);
  }
}

bool isSourceMap(ByteSpan bytes) {
  return asText(bytes).starts_with("VBSP");
}

Level readGoldSrcLevel(ByteSpan bytes, const FileRef& file) {
  const BspLumps lumps(bytes, file.describe());
  if (lumps[Lump::Nodes].size() == 0) {
    throw InputError({file.describe(), "nodes lump",
                      "the map is only half compiled: it has no tree, because only the first compile tool (CSG) ran. "
                      "Look for the error in the compile log"});
  }
  Level level;
  level.name = file.stem();
  level.format = lumps.swapped() ? LevelFormat::BlueShiftBsp : LevelFormat::GoldSrcBsp;

  // Faces take about as long to read as everything else, so the two go side by side.
  const std::vector<Plane> planes = readPlanes(lumps[Lump::Planes]);
  std::array<Status, 2> halves{Done{}, Done{}};
  parallelFor(halves.size(), {}, {}, [&](std::size_t half) {
    halves[half] = catchErrors([&] {
      if (half == 0) readEntitiesAndTrees(lumps, planes, file.describe(), level);
      if (half == 1) level.geometry = readBspGeometry(lumps, planes);
      return Done{};
    });
  });
  for (Status& half : halves) std::move(half).value();
  return level;
}

}  // namespace

bool isCompiledMap(ByteSpan bytes) {
  return isSourceMap(bytes) || mayBeVersionOf(FileType::CompiledMap, bytes);
}

Level readCompiledMap(ByteSpan bytes, const FileRef& file) {
  return isSourceMap(bytes) ? readSourceLevel(bytes, file) : readGoldSrcLevel(bytes, file);
}

}  // namespace nodescope
