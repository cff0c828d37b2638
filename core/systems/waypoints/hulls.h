#pragma once

#include "core/base/io/error.h"
#include "core/systems/waypoints/graph.h"

namespace nodescope {
struct Level;
}

namespace nodescope::waypoints {

enum class Game : std::uint8_t { HalfLife2, AlienSwarm, ReactiveDrop };
/// "half-life-2", "alien-swarm" or "reactive-drop"
std::string_view nameOf(Game game);
/// The version of the graphs that it writes.
int versionOf(Game game);
Game gameOfVersion(int version);
/// The stored graph's version decides, then the user's word, then the map. Either pointer may be null.
Game chooseGame(const Graph* stored, std::string_view wanted, const Level* level);

inline constexpr std::size_t kHumanHull = 0;
/// Sight lines, falls and climbs are tested with this one.
inline constexpr std::size_t kSmallCenteredHull = 1;

struct Hull {
  std::string name;
  Bounds box;  ///< About the place where it stands.
  bool passesGrates = false;
  bool known = true;  ///< A mod's extra hull is not in the file, and is given the human's box.

  float halfWidth() const { return box.high.x; }
};

std::vector<Hull> hullsOf(Game game);
/// As many as the graph has, with a narrow wide short hull if its offsets and links show one.
std::vector<Hull> hullsOf(const Graph& graph);

/// The spawnflag that names a hull, on a node or an info_node_link; 0 if it has none.
std::uint32_t spawnFlagOfHull(std::size_t hull, Game game);

/// Where hull number `hull` stands at a node.
Vec3 standingPosition(const Node& node, std::span<const Hull> hulls, std::size_t hull);

}  // namespace nodescope::waypoints
