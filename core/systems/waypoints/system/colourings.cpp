#include "core/systems/waypoints/system/colourings.h"

#include <algorithm>

#include "core/model/overlay/palette.h"

namespace nodescope::waypoints {
namespace {

using ColourRow = std::optional<std::size_t>;

bool isLinkOfGraph(const View& view, Item item) {
  return item.kind == ItemKind::Link && item.index < view.graph().links.size();
}

ItemSet largestIsland(const View& view, const std::function<bool(LinkId)>& mayUse) {
  std::vector<Join> joins;
  for (std::uint32_t index = 0; index < view.graph().links.size(); ++index) {
    const Link& link = view.graph().links[index];
    if (mayUse(LinkId(index)))
      joins.push_back({.from = itemOf(link.first), .to = itemOf(link.second), .bothWays = true});
  }
  return mainlandOf(joins);
}

Colouring byWidestHull(const View& view) {
  enum class Widest : std::uint8_t { Large, LargeApart, Human, Small, None };
  const auto widestOf = [&view](LinkId link) {
    const std::vector<Hull>& hulls = view.network->hulls();
    const std::uint32_t passing = view.graph().link(link).hulls();
    float widest = 0;
    for (std::size_t hull = 0; hull < view.graph().hullCount; ++hull) {
      if ((passing >> hull & 1U) != 0) widest = std::max(widest, hulls[hull].halfWidth());
    }
    if (widest >= std::ranges::max(hulls, {}, &Hull::halfWidth).halfWidth()) return Widest::Large;
    return (passing >> kHumanHull & 1U) != 0 ? Widest::Human : passing != 0 ? Widest::Small : Widest::None;
  };
  const ItemSet mainland = largestIsland(view, [&](LinkId link) { return widestOf(link) == Widest::Large; });
  const auto rowOf = [&view, widestOf, mainland](LinkId link) {
    const Widest widest = widestOf(link);
    return widest == Widest::Large && !mainland.contains(itemOf(view.graph().link(link).first)) ? Widest::LargeApart
                                                                                                : widest;
  };
  return {{{"large-hull", "Widest hull fits", colours::kGood},
           {"large-hull-apart", "Fits, but cut off", kApartColour},
           {"human-hull", "Human, but not the widest", colours::kHighlight},
           {.id = "small-hull", .title = "Not the human hull", .colour = colours::kBad, .style = LineStyle::Dashed},
           {.id = "no-hull", .title = "No hull", .colour = colours::kMuted, .style = LineStyle::Dotted}},
          [&view, rowOf](Item item) -> ColourRow {
            if (isLinkOfGraph(view, item)) return static_cast<std::size_t>(rowOf(LinkId(item.index)));
            if (item.kind != ItemKind::Node) return std::nullopt;
            Widest widest = Widest::None;
            for (const LinkId link : view.network->linksAt(NodeId(item.index))) widest = std::min(widest, rowOf(link));
            return static_cast<std::size_t>(widest);
          }};
}

Colouring asNpc(const View& view, const Traveller& npc) {
  const auto mayUse = [&view, npc](LinkId link) { return static_cast<bool>(view.network->eitherPassage(link, npc)); };
  const auto rowOf = [&view, mayUse, mainland = largestIsland(view, mayUse)](LinkId link) {
    if (!mayUse(link)) return MonsterRow::Unusable;
    return mainland.contains(itemOf(view.graph().link(link).first)) ? MonsterRow::Usable : MonsterRow::Apart;
  };
  return {monsterRows(npc.className), [&view, mayUse, rowOf](Item item) -> ColourRow {
            if (isLinkOfGraph(view, item)) return static_cast<std::size_t>(rowOf(LinkId(item.index)));
            if (item.kind != ItemKind::Node || std::ranges::any_of(view.network->linksAt(NodeId(item.index)), mayUse))
              return std::nullopt;
            return static_cast<std::size_t>(MonsterRow::UnusableNode);
          }};
}

}  // namespace

std::vector<ColourMode> waypointColourModes(const View& view) {
  std::vector<ColourMode> modes{{"hull", "Largest hull", [&view] { return byWidestHull(view); }}};
  for (const Traveller& npc : travellersOf(view.game(), view.graph().hullCount)) {
    if (!npc.className.empty())
      modes.push_back({npc.className, npc.className, [&view, npc] { return asNpc(view, npc); }, true});
  }
  return modes;
}

}  // namespace nodescope::waypoints
