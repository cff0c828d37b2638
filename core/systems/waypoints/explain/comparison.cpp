#include "core/systems/waypoints/explain/comparison.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "core/base/io/text.h"
#include "core/level/source/prop_model.h"
#include "core/model/overlay/palette.h"
#include "core/systems/waypoints/explain/prop_doubt.h"
#include "core/systems/waypoints/hulls.h"

namespace nodescope::waypoints {
namespace {

/// How far from its line the largest hulls on a link reach.
constexpr Bounds kLinkReach{{-40, -40, -40}, {40, 40, 100}};

/// By stored node. Nodes that share an origin pair off in order.
std::vector<NodeId> matchNodes(const Graph& stored, const Graph& rebuilt) {
  const auto keyOf = [](const Node& node) {
    const Vec3 rounded = glm::round(node.origin * 8.0F);
    return std::tuple(rounded.x, rounded.y, rounded.z);
  };
  std::map<std::tuple<float, float, float>, std::vector<NodeId>> waiting;
  for (std::size_t node = rebuilt.nodes.size(); node-- > 0;) waiting[keyOf(rebuilt.nodes[node])].emplace_back(node);
  std::vector<NodeId> matches(stored.nodes.size());
  for (std::size_t node = 0; node < matches.size(); ++node) {
    std::vector<NodeId>& same = waiting[keyOf(stored.nodes[node])];
    if (same.empty()) continue;
    matches[node] = same.back();
    same.pop_back();
  }
  return matches;
}

/// Finds the prop that most likely made a link differ: one of unknown shape, or else one that the link brushes.
class PropSuspects {
 public:
  explicit PropSuspects(const Level& level) : props_(level.source->staticProps) {
    for (std::size_t prop = 0; prop < props_.size(); ++prop) {
      if (stateOf(props_[prop]) != PropState::Shaped) continue;
      const Bounds bounds = boundsOfProp(props_[prop]);
      shaped_.emplace_back(prop, Bounds{bounds.low - kLinkReach.high, bounds.high - kLinkReach.low});
    }
  }

  std::optional<std::size_t> of(const Graph& graph, const Link& link) const {
    const std::array way{graph.node(link.first).origin, graph.node(link.second).origin};
    if (const std::vector<PropId> unknown = unknownPropsAlong(props_, way); !unknown.empty())
      return unknown.front().index();
    const Vec3 along = way[1] - way[0];
    for (const auto& [prop, reach] : shaped_) {
      const float share = glm::dot(reach.centre() - way[0], along) / std::max(glm::dot(along, along), 1.0F);
      if (reach.contains(way[0] + along * std::clamp(share, 0.0F, 1.0F))) return prop;
    }
    return std::nullopt;
  }

 private:
  std::span<const StaticProp> props_;
  std::vector<std::pair<std::size_t, Bounds>> shaped_;
};

std::string describe(const LinkDifference& difference, const Graph& stored, const Graph& rebuilt) {
  if (difference.kind == DifferenceKind::OnlyStored) return "only stored";
  if (difference.kind == DifferenceKind::OnlyRebuilt) return "only rebuilt";
  return fmt::format("human hull: stored {}, rebuilt {}",
                     describeMoves(stored.link(difference.stored).moves[kHumanHull]),
                     describeMoves(rebuilt.link(difference.rebuilt).moves[kHumanHull]));
}

}  // namespace

Comparison compareGraphs(const Level& level, const Graph& stored, const Graph& rebuilt) {
  Comparison result;
  const PropSuspects suspects(level);
  const std::vector<NodeId> matches = matchNodes(stored, rebuilt);
  const auto matched = static_cast<std::size_t>(std::ranges::count_if(matches, [](NodeId id) { return bool(id); }));
  result.unmatchedNodes = stored.nodes.size() + rebuilt.nodes.size() - 2 * matched;

  std::map<std::pair<NodeId, NodeId>, LinkId> unmatched;
  for (std::size_t index = 0; index < rebuilt.links.size(); ++index) {
    unmatched[std::minmax(rebuilt.links[index].first, rebuilt.links[index].second)] = LinkId(index);
  }
  for (std::size_t index = 0; index < stored.links.size(); ++index) {
    const Link& link = stored.links[index];
    const auto twin = unmatched.find(std::minmax(matches[link.first.index()], matches[link.second.index()]));
    if (twin == unmatched.end()) {
      result.differences.push_back({DifferenceKind::OnlyStored, LinkId(index), {}, suspects.of(stored, link)});
      continue;
    }
    ++result.agreeing;
    if (link.moves[kHumanHull] == rebuilt.link(twin->second).moves[kHumanHull]) {
      ++result.humanAgreeing;
    } else {
      result.differences.push_back(
          {DifferenceKind::HumanMoves, LinkId(index), twin->second, suspects.of(stored, link)});
    }
    unmatched.erase(twin);
  }
  for (const auto& [ends, link] : unmatched) {
    result.differences.push_back({DifferenceKind::OnlyRebuilt, {}, link, suspects.of(rebuilt, rebuilt.link(link))});
  }
  result.total = stored.links.size() + unmatched.size();
  return result;
}

Answer explainComparison(const Level& level, const Graph& stored, const Graph& rebuilt, bool storedIsShown) {
  const Comparison comparison = compareGraphs(level, stored, rebuilt);
  const bool same = comparison.differences.empty() && comparison.unmatchedNodes == 0;
  Answer answer;
  answer.tone = same ? Tone::Good : Tone::Bad;
  answer.headline = fmt::format("{} of {} agree by their ends, and {} of those on the human hull's moves",
                                comparison.agreeing, counted(comparison.total, "link"), comparison.humanAgreeing);
  answer.notes.emplace_back("The rebuild is an estimate of the game's build.");
  if (comparison.unmatchedNodes > 0) {
    answer.notes.push_back(
        fmt::format("Only one of the graphs has {}, so the map has changed since the game built its own.",
                    counted(comparison.unmatchedNodes, "node")));
  }

  Table table{"Differences", {"Link", "Difference", "Likely cause"}};
  std::size_t nearProps = 0;
  std::size_t unsure = 0;
  for (const LinkDifference& difference : comparison.differences) {
    const Graph& graph = difference.stored ? stored : rebuilt;
    const Link& link = graph.link(difference.stored ? difference.stored : difference.rebuilt);
    const LinkId shown = storedIsShown ? difference.stored : difference.rebuilt;
    const Item item = shown ? Item{ItemKind::Link, static_cast<std::uint32_t>(shown.value)} : Item{};
    std::string cause;
    if (difference.prop) {
      const StaticProp& prop = level.source->staticProps[*difference.prop];
      cause = nameOfProp(prop) + (hasUnknownShape(prop) ? ", whose shape is unknown" : "");
      unsure += hasUnknownShape(prop) ? 1 : 0;
      answer.drawing.overlay.markers.push_back({prop.position, MarkerShape::Square, 9, {colours::kMuted}});
      ++nearProps;
    }
    table.rows.push_back(
        {{fmt::format("{} to {}", link.first.value, link.second.value), describe(difference, stored, rebuilt), cause},
         difference.prop ? Tone::Plain : Tone::Warning,
         item});
    const Colour colour =
        std::array{colours::kBad, colours::kInfo, colours::kHighlight}[static_cast<int>(difference.kind)];
    answer.drawing.overlay.lines.push_back(
        {graph.node(link.first).origin, graph.node(link.second).origin, 4, false, {.colour = colour, .item = item}});
  }
  if (!table.rows.empty()) {
    answer.notes.push_back(
        fmt::format("Near a static prop: {} of {}. Orange links are only stored, blue ones only "
                    "rebuilt, and yellow ones differ in their moves.",
                    nearProps, counted(table.rows.size(), "difference")));
    answer.tables.push_back(std::move(table));
  }
  if (unsure > 0) {
    answer.notes.push_back(
        fmt::format("The rebuild is unsure at {}, near props whose models were not found or cannot be read.",
                    counted(unsure, "difference")));
  }
  answer.facts = {Fact::number("agreeing", comparison.agreeing),
                  Fact::number("total", comparison.total),
                  Fact::number("humanAgreeing", comparison.humanAgreeing),
                  Fact::number("nearProps", nearProps),
                  Fact::number("unsure", unsure),
                  Fact::number("unmatchedNodes", comparison.unmatchedNodes),
                  {"estimate", true}};
  return answer;
}

}  // namespace nodescope::waypoints
