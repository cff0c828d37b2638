#include "core/systems/nodegraph/system/graph_colourings.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/agents/monsters.h"
#include "core/base/io/text.h"
#include "core/model/overlay/palette.h"
#include "core/systems/nodegraph/explain/places.h"
#include "core/systems/nodegraph/system/drawn_links.h"

namespace nodescope {
namespace {

using Row = std::optional<std::size_t>;

/// `rowOfNode` is given the first row among the links that leave a node, if it has any.
template <class RowOfLink, class RowOfNode>
Colouring colourLinks(std::vector<Layer> rows, std::span<const DrawnLink> links, const RowOfLink& rowOfLink,
                      RowOfNode rowOfNode) {
  std::vector<Row> ofLinks;
  std::map<Item, std::size_t> firstOfNodes;
  for (const DrawnLink& link : links) {
    const Row& row = ofLinks.emplace_back(link.inGraph ? Row(static_cast<std::size_t>(rowOfLink(link))) : std::nullopt);
    if (!row) continue;
    std::size_t& first = firstOfNodes.emplace(link.join.from, *row).first->second;
    first = std::min(first, *row);
  }
  return {std::move(rows), [ofLinks, firstOfNodes, rowOfNode](Item item) -> Row {
            if (item.kind == ItemKind::Link || item.kind == ItemKind::StoredLink) return ofLinks.at(item.index);
            if (!isNode(item)) return std::nullopt;
            const auto first = firstOfNodes.find(item);
            return rowOfNode(first == firstOfNodes.end() ? std::nullopt : Row(first->second));
          }};
}

/// The nodes of the largest island that a table has among nodes of one kind.
ItemSet largestIsland(std::span<const DrawnLink> links, NodeKind kind, TableId table) {
  std::vector<Join> joins;
  for (const DrawnLink& link : links) {
    if (link.inGraph && link.kind == kind && isUsable(link.bits, link.passage, table)) joins.push_back(link.join);
  }
  return mainlandOf(joins);
}

bool anyLargeMonsterOpensDoors(const MapGraphs& graphs) {
  return graphs.site() != nullptr && std::ranges::any_of(graphs.site()->profile.monsters, [](const auto& entry) {
           return entry.second.hull == Hull::Large && entry.second.opensDoors;
         });
}

Colouring byLargestHull(std::span<const DrawnLink> links, bool largeOpensDoors) {
  enum class Largest : std::uint8_t { Large, LargeApart, LargeAtDoor, Human, Small, Fly, None, Afloat };
  const ItemSet mainland = largestIsland(links, NodeKind::Land, {Hull::Large, largeOpensDoors});
  const auto largestOf = [&](const DrawnLink& link) {
    const auto fits = [&](Hull hull) { return (link.bits & bitOf(hull)) != 0; };
    if (link.kind != NodeKind::Land) return Largest::Afloat;
    if (link.passage == Passage::Never) return Largest::None;
    if (fits(Hull::Large) && leadsThroughDoor(link.passage) && !largeOpensDoors) return Largest::LargeAtDoor;
    if (fits(Hull::Large)) return mainland.contains(link.join.from) ? Largest::Large : Largest::LargeApart;
    return fits(Hull::Human) ? Largest::Human : fits(Hull::Small) ? Largest::Small : Largest::Fly;
  };
  return colourLinks(
      {{"large-hull", "Large hull fits", Colour::fromHex(0x35B36A)},
       {"large-hull-apart", "Fits, but cut off", kApartColour},
       {.id = "large-hull-door",
        .title = "Fits, but opens no door",
        .colour = kApartColour,
        .style = LineStyle::Dashed},
       {"human-hull", "Human, but not large", colours::kHighlight},
       {.id = "small-hull", .title = "Only small", .colour = colours::kBad, .style = LineStyle::Dashed},
       {.id = "fly-hull", .title = "No walking hull", .colour = Colour::fromHex(0xB9A5FF), .style = LineStyle::Dotted},
       {.id = "no-hull", .title = "Blocked for all", .colour = colours::kMuted, .style = LineStyle::Dashed},
       {"air-and-water", "Air and water links", kOtherKindColour, false}},
      links, largestOf, [](Row first) { return first.value_or(static_cast<std::size_t>(Largest::None)); });
}

Colouring asMonster(std::span<const DrawnLink> links, const std::string& className, const MonsterClass& rules) {
  const TableId table{rules.hull, rules.opensDoors};
  const ItemSet mainland = largestIsland(links, rules.nodes, table);
  const auto rowOfLink = [&](const DrawnLink& link) {
    if (link.kind != rules.nodes) return MonsterRow::OtherKind;
    if (!isUsable(link.bits, link.passage, table)) return MonsterRow::Unusable;
    if (leadsThroughDoor(link.passage)) return MonsterRow::AfterOpening;
    return mainland.contains(link.join.from) ? MonsterRow::Usable : MonsterRow::Apart;
  };
  return colourLinks(monsterRows(className), links, rowOfLink, [](Row first) {
    if (first == static_cast<std::size_t>(MonsterRow::OtherKind)) return first;
    const bool usable = first && *first < static_cast<std::size_t>(MonsterRow::Unusable);
    return usable ? std::nullopt : Row(static_cast<std::size_t>(MonsterRow::UnusableNode));
  });
}

}  // namespace

std::vector<ColourMode> graphColourModes(const MapGraphs& graphs, GraphSource shown) {
  std::vector<ColourMode> modes{{"hull", "Largest hull", [&graphs, shown] {
                                   return byLargestHull(drawnLinksOf(graphs, shown), anyLargeMonsterOpensDoors(graphs));
                                 }}};
  if (graphs.site() == nullptr) return modes;
  const GameProfile& profile = graphs.site()->profile;
  std::map<std::string, std::size_t> counts;
  for (const Monster& monster : findMonsters(*graphs.site())) ++counts[monster.className];
  for (const auto& [className, rules] : profile.monsters) {
    if (rules.routes && rules.makes.empty() && className.find('*') == std::string::npos) counts.emplace(className, 0);
  }
  for (const bool inMap : {true, false}) {
    for (const auto& [className, count] : counts) {
      if ((count > 0) != inMap) continue;
      modes.push_back({className, displayText(className) + (inMap ? fmt::format(" ({} here)", count) : ""),
                       [&graphs, shown, name = className, rules = Species::of(profile, className).rules] {
                         return asMonster(drawnLinksOf(graphs, shown), name, rules);
                       },
                       true});
    }
  }
  return modes;
}

}  // namespace nodescope
