#include "core/systems/waypoints/system/file_facts.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/level/source/prop_model.h"
#include "core/systems/waypoints/network.h"
#include "core/systems/waypoints/node_classes.h"

namespace nodescope::waypoints {
namespace {

std::string describeKinds(const std::vector<NodeType>& types, const std::string& prefix, Answer& answer) {
  std::vector<std::string> parts;
  for (const NodeType type : {NodeType::Ground, NodeType::Air, NodeType::Climb, NodeType::Water, NodeType::Deleted}) {
    const auto count = std::ranges::count(types, type);
    answer.facts.push_back(Fact::number(fmt::format("{}kinds.{}", prefix, nameOf(type)), count));
    if (count > 0) parts.push_back(fmt::format("{} {}", count, nameOf(type)));
  }
  answer.facts.push_back(Fact::number(prefix + "nodes", types.size()));
  return counted(types.size(), "node") + (parts.empty() ? "" : " (" + listed(parts) + ")");
}

std::string describeProps(std::span<const StaticProp> props, Answer& answer) {
  struct Kind {
    PropState state;
    const char* key;
    const char* words;
  };
  using enum PropState;
  std::vector<std::string> parts;
  for (const Kind& kind : {Kind{Shaped, "shaped", "with a shape"}, Kind{NoCollision, "withoutPhy", "without a .phy"},
                           Kind{Missing, "missing", "not found"}, Kind{Unreadable, "unreadable", "unreadable"},
                           Kind{NotSolid, "notSolid", "not solid"}}) {
    const auto count = std::ranges::count(props, kind.state, stateOf);
    answer.facts.push_back(Fact::number(fmt::format("map.props.{}", kind.key), count));
    if (count > 0) parts.push_back(fmt::format("{} {}", count, kind.words));
  }
  return parts.empty() ? "none" : listed(parts);
}

void describeMap(const SystemInput& input, const SourceData& source, Game game, Answer& answer) {
  const Level& level = *input.level;
  std::vector<NodeType> types;
  for (const Entity& entity : level.entities) {
    if (const std::optional<NodeType> type = nodeTypeOf(entity, game)) types.push_back(*type);
  }
  const std::string format =
      level.format == LevelFormat::Vmf ? "Hammer VMF" : fmt::format("Source BSP {}", source.version);
  answer.facts.insert(answer.facts.end(), {{"map.file", input.mapFile.describe()},
                                           {"map.format", format},
                                           Fact::number("map.revision", source.revision),
                                           Fact::number("map.entities", level.entities.size()),
                                           Fact::number("map.models", level.models.size()),
                                           Fact::number("map.faces", level.geometry.faces.size()),
                                           Fact::number("map.staticProps", source.staticProps.size())});
  Table table{"Map"};
  table.rows.push_back({{"File", input.mapFile.describe()}});
  table.rows.push_back({{"Format", fmt::format("{}, revision {}", format, source.revision)}});
  table.rows.push_back(
      {{"Holds",
        fmt::format("{} entities, {}, {}, {}", level.entities.size(), counted(level.models.size(), "model"),
                    counted(level.geometry.faces.size(), "face"), counted(source.staticProps.size(), "static prop"))}});
  table.rows.push_back({{"Nodes", describeKinds(types, "map.", answer)}});
  table.rows.push_back({{"Props", describeProps(source.staticProps, answer)}});
  answer.tables.push_back(std::move(table));
}

}  // namespace

Answer describeFiles(const SystemInput& input, const Graph* stored) {
  Answer answer{stored == nullptr ? "A Source map without a stored graph"
                : input.level     ? "A Source map and its waypoint graph"
                                  : "A Source waypoint graph without its map"};
  if (input.level && input.level->source)
    describeMap(input, *input.level->source, chooseGame(stored, input.game, input.level.get()), answer);
  if (stored == nullptr || !input.stored) return answer;
  std::vector<NodeType> types;
  for (const Node& node : stored->nodes) types.push_back(node.type);
  const std::size_t zones = countZones(computeZones(stored->nodes.size(), stored->links));
  const std::string game(nameOf(gameOfVersion(stored->version)));
  answer.facts.insert(answer.facts.end(), {{"graph", input.stored->describe()},
                                           {"game", game},
                                           Fact::number("version", stored->version),
                                           Fact::number("revision", stored->revision),
                                           Fact::number("hulls", stored->hullCount),
                                           Fact::number("links", stored->links.size()),
                                           Fact::number("zones", zones)});
  Table table{"Graph"};
  table.rows.push_back({{"File", input.stored->describe()}});
  table.rows.push_back({{"Format", fmt::format("version {} ({}), {}, revision {}", stored->version, game,
                                               counted(stored->hullCount, "hull"), stored->revision)}});
  table.rows.push_back({{"Nodes", describeKinds(types, "", answer)}});
  table.rows.push_back({{"Links", fmt::format("{} in {}", stored->links.size(), counted(zones, "zone"))}});
  answer.tables.push_back(std::move(table));
  return answer;
}

}  // namespace nodescope::waypoints
