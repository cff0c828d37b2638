#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/model/change.h"

namespace nodescope {

enum class SystemId : std::uint8_t { Nodes, Waypoints, NavMesh, Sectors, Senses, Report };

/// "nodes", as --system and projects have it.
std::string_view nameOf(SystemId id);
std::optional<SystemId> systemNamed(std::string_view name);

struct SystemChange {
  SystemId system = SystemId::Nodes;
  Change change;

  bool operator==(const SystemChange&) const = default;
};
/// All that a user has done, in order.
using Changes = std::vector<SystemChange>;

}  // namespace nodescope
