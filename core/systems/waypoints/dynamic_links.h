#pragma once

#include "core/level/level.h"
#include "core/systems/waypoints/graph.h"
#include "core/systems/waypoints/outputs/connections.h"

namespace nodescope::waypoints {

/// An output that reaches a LinkSwitch.
struct Trigger {
  EntityId source;
  std::string output;
  std::string input;
  float delay = 0;
};

/// An `info_node_link` or a controller.
struct LinkSwitch {
  enum class Kind : std::uint8_t { Single, Box, Radial };

  EntityId entity;
  Kind kind = Kind::Single;
  bool on = false;      ///< A radial one has no on and off. For it, off says that its parent lies at rest.
  int lastAct = 0;      ///< Counts up as entities are switched.
  std::string allowed;  ///< The name or class that may pass while it is off.
  bool invertAllowed = false;
  bool precise = false;
  std::vector<LinkId> links;
  std::vector<int> unknownIds;  ///< If there are any, the game discards the entity.
  Bounds region;                ///< A controller's.
  std::vector<Trigger> triggers;
};

/// Finds each entity's links, in entity order. As in the game, an `info_node_link` with hull flags adds to the graph.
std::vector<LinkSwitch> resolveSwitches(const Level& level, Graph& graph);

/// Whether a straight line touches a box.
bool crosses(const Bounds& box, Vec3 start, Vec3 end);

}  // namespace nodescope::waypoints
