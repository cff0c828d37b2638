#pragma once

#include <array>
#include <optional>

#include "core/base/math/winding.h"
#include "core/level/vmf/vmf_text.h"

namespace nodescope {

struct VmfDisplacement {
  Exact3 start{0};
  int power = 2;
  std::vector<Vec3> offsets;  ///< For each vertex, row by row.
};

struct VmfSide {
  std::array<Exact3, 3> points{};  ///< The outward normal is (p0 - p1) × (p2 - p1).
  std::string material;            ///< In lower case, with forward slashes.
  std::optional<VmfDisplacement> displacement;
};

/// In the world's coordinates, whichever entity it belongs to.
struct VmfSolid {
  int id = 0;
  std::vector<VmfSide> sides;
};

struct VmfEntity {
  Entity entity;
  std::vector<VmfSolid> solids;
  std::string instance;  ///< The name of the file that it was merged from, fit to show. Empty for the map's own.
};

/// What a compiler reads of a .vmf.
struct VmfMap {
  std::vector<VmfEntity> entities;  ///< The world is the first.
  std::size_t hiddenNodes = 0;
  std::size_t hiddenSolids = 0;
  bool cordoned = false;
  int highestNodeId = 0;  ///< Of all that entities have or name, hidden ones included.
};

/// The keys that name another entity's `nodeid`.
inline constexpr std::array<const char*, 3> kNodeReferenceKeys{"startnode", "endnode", "targetnode"};

/// Throws InputError.
VmfMap readVmfMap(std::string_view text, const std::string& file);

/// The highest Node ID that an entity has or names; at least 0.
int highestNodeIdOf(const Entity& entity);
/// The same for all entities in a block, hidden ones included.
int highestNodeIdIn(const VmfBlock& block);
/// Whether it is of a class that makes a node.
bool isSourceNode(const Entity& entity);

}  // namespace nodescope
