#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/base/io/file_source.h"
#include "core/base/math/strong_id.h"
#include "core/base/math/vec.h"
#include "core/level/entity.h"

namespace nodescope {

/// What a Source brush is made of, as bits.
using ContentsMask = std::uint32_t;

namespace contents {
inline constexpr ContentsMask kSolid = 0x1;
inline constexpr ContentsMask kWindow = 0x2;
inline constexpr ContentsMask kGrate = 0x8;
inline constexpr ContentsMask kSlime = 0x10;
inline constexpr ContentsMask kWater = 0x20;
inline constexpr ContentsMask kMoveable = 0x4000;
inline constexpr ContentsMask kPlayerClip = 0x10000;
inline constexpr ContentsMask kNpcClip = 0x20000;
inline constexpr ContentsMask kLadder = 0x20000000;
}  // namespace contents

struct BrushSide {
  Vec3 normal{0, 0, 1};
  float distance = 0;
  bool bevel = false;  ///< Only there to keep boxes from catching on a corner; lines skip it.
};

/// The space behind all its sides, in its model's own space.
struct SourceBrush {
  std::uint32_t firstSide = 0;
  std::uint32_t sideCount = 0;
  ContentsMask contents = 0;
};

/// A piece of a displacement, counter-clockwise from its front. Only the world has them.
struct TerrainTriangle {
  std::array<Vec3, 3> corners{};
  ContentsMask contents = 0;
};

/// With the numbers of the key `solid`.
enum class PropSolidity : std::uint8_t { None = 0, Box = 2, Shape = 6 };

constexpr PropSolidity propSolidityOf(int type) {
  return type == 0 ? PropSolidity::None : type == 2 ? PropSolidity::Box : PropSolidity::Shape;
}

struct PropModel;

/// An index into `SourceData::staticProps`.
using PropId = StrongId<struct PropTag>;

struct StaticProp {
  Vec3 position{0};
  Vec3 angles{0};
  float scale = 1;
  std::string model;  ///< The map's own bytes; pass through `displayText` to show.
  PropSolidity solidity = PropSolidity::Shape;
  /// Its model's files, which the workspace looks for. Null if they were not found, or it is not solid.
  std::shared_ptr<const PropModel> found;

  bool isSolid() const { return solidity != PropSolidity::None; }
};

/// What a map that was read from a .vmf knows of its files.
struct VmfFacts {
  std::vector<FileRef> instanceFiles;
  std::map<EntityId, std::string> instanceOf;  ///< For entities of instances: their file's name, fit to show.
  bool lacksInstances = false;
  int highestNodeId = 0;  ///< Of all that entities have or name, hidden ones included.
};

/// What a Source map has beyond a Level. Every index is in range.
struct SourceData {
  int version = 0;  ///< Of the BSP; 0 for a .vmf.
  int revision = 0;
  std::vector<BrushSide> sides;
  std::vector<SourceBrush> brushes;
  std::vector<std::vector<std::uint32_t>> modelBrushes;  ///< Indices into `brushes`, for each of the level's models.
  std::vector<TerrainTriangle> terrain;
  std::vector<StaticProp> staticProps;
  FileRef pakfile;  ///< The root folder of the files packed into the map; it may be empty, but always has a source.
  VmfFacts vmf;
};

}  // namespace nodescope
