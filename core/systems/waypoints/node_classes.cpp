#include "core/systems/waypoints/node_classes.h"

#include "core/base/io/text.h"

namespace nodescope::waypoints {
namespace {

struct NodeClass {
  std::string_view name;
  NodeType type;
  bool onlyInSwarm = false;
};

constexpr auto kNodeClasses = std::to_array<NodeClass>({
    {"info_node", NodeType::Ground},
    {"info_node_hint", NodeType::Ground},
    {"info_node_marine_hint", NodeType::Ground, true},
    {"info_node_air", NodeType::Air},
    {"info_node_air_hint", NodeType::Air},
    {"info_node_climb", NodeType::Climb},
});

}  // namespace

std::optional<NodeType> nodeTypeOf(const Entity& entity, Game game) {
  const std::string_view name = entity.className();
  for (const NodeClass& each : kNodeClasses) {
    if (equalsIgnoringCase(name, each.name) && !(each.onlyInSwarm && game == Game::HalfLife2)) return each.type;
  }
  return std::nullopt;
}

}  // namespace nodescope::waypoints
