#include "core/systems/waypoints/system/overview.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/base/io/text.h"
#include "core/systems/waypoints/system/wiring.h"

namespace nodescope::waypoints {
namespace {

Table tableOfNodeTypes(const View& view) {
  std::map<NodeType, std::size_t> counts;
  for (const Node& node : view.graph().nodes) ++counts[node.type];
  Table table{"Nodes"};
  for (const auto& [type, count] : counts) table.rows.push_back({{std::string(nameOf(type)), std::to_string(count)}});
  return table;
}

Table tableOfHullLinks(const View& view) {
  Table table{"Hulls: the sizes of NPC", {"Hull", "Box", "Links"}};
  for (std::size_t hull = 0; hull < view.graph().hullCount; ++hull) {
    const Vec3 size = view.network->hulls()[hull].box.size();
    const auto links =
        std::ranges::count_if(view.graph().links, [&](const Link& link) { return link.moves[hull] != 0; });
    table.rows.push_back({{view.network->hulls()[hull].name, fmt::format("{} × {} × {}", size.x, size.y, size.z),
                           std::to_string(links)}});
  }
  return table;
}

Table tableOfNpcs(const View& view) {
  struct Tally {
    std::size_t count = 0;
    std::size_t hull = 0;
    EntityId first;
  };
  std::map<std::string, Tally> classes;
  for (std::size_t index = 0; index < view.level()->entities.size(); ++index) {
    if (const std::optional<Traveller> npc = view.travellerOf(view.level()->entities[index]))
      ++classes.try_emplace(npc->className, Tally{0, npc->hull, EntityId(index)}).first->second.count;
  }
  Table table{"NPCs", {"Class", "Count", "Hull"}};
  for (const auto& [className, tally] : classes) {
    table.rows.push_back({{className, std::to_string(tally.count), view.network->hulls()[tally.hull].name},
                          Tone::Plain,
                          entityItem(tally.first)});
  }
  return table;
}

Table tableOfSwitches(const View& view) {
  Table table{"Entities that switch links", {"Entity", "Links", "State"}};
  for (const LinkSwitch& each : view.network->switches()) {
    table.rows.push_back(
        {{view.level()->entity(each.entity).describe(), std::to_string(each.links.size()), stateOf(each)},
         each.links.empty() ? Tone::Warning : Tone::Plain,
         entityItem(each.entity)});
  }
  return table;
}

}  // namespace

std::vector<Table> tablesOfOverview(const View& view) {
  if (view.level() == nullptr) return {tableOfNodeTypes(view), tableOfHullLinks(view)};
  return {tableOfNodeTypes(view), tableOfCues(view), tableOfSwitches(view), tableOfNpcs(view), tableOfHullLinks(view)};
}

}  // namespace nodescope::waypoints
