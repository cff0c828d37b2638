#include "core/systems/waypoints/system/playback.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/base/io/text.h"
#include "core/model/legend_keys.h"
#include "core/model/overlay/palette.h"
#include "core/systems/waypoints/explain/link_story.h"
#include "core/systems/waypoints/system/stages.h"

namespace nodescope::waypoints {
namespace {

using Kind = BuildEventKind;

/// By node: where its turn at pruning is over. A pair has survived once both of its ends have had theirs.
std::vector<PlaybackPosition> endsOfPruning(const Recording& recording) {
  const auto first =
      std::ranges::find_if(recording.events, [](const BuildEvent& event) { return event.kind >= Kind::Pruned; });
  auto latest = static_cast<PlaybackPosition>(first - recording.events.begin() + 1);
  std::vector<PlaybackPosition> ends(recording.graph.nodes.size());
  for (std::size_t index = 0; index < recording.events.size(); ++index) {
    if (recording.events[index].kind == Kind::Pruned)
      ends[recording.events[index].node.index()] = static_cast<PlaybackPosition>(index + 1);
  }
  for (PlaybackPosition& end : ends) end = latest = std::max(latest, end);
  return ends;
}

std::string describeHulls(const View& view, std::uint32_t bits) {
  std::vector<std::string> passing;
  std::vector<std::string> failing;
  for (std::size_t hull = 0; hull < view.graph().hullCount; ++hull) {
    ((bits >> hull & 1U) != 0 ? passing : failing).push_back(view.network->hulls()[hull].name);
  }
  if (failing.empty()) return "every hull";
  return failing.size() < passing.size() ? "every hull but " + listed(failing) : listed(passing);
}

std::string tellPlaced(const View& view, const BuildEvent& event) {
  const Node& node = view.graph().node(event.node);
  const int number = event.node.value;
  if (node.type == NodeType::Deleted)
    return fmt::format("Node {} is deleted: it has the origin of node {}.", number, event.other.value);
  if (node.fallen()) return fmt::format("Node {} falls: the floor is too far below it, so it gets no links.", number);
  if (node.type == NodeType::Climb && node.editorId < 0)
    return fmt::format("Node {} is added as the exit of a climb.", number);
  if (node.type != NodeType::Ground || (node.info & info::kNoDrop) != 0) {
    return fmt::format("Node {}, {}, is placed at {}.", number, nameOf(node.type), formatPoint(node.origin));
  }
  const float offset = node.offsets[kHumanHull];
  return fmt::format("Node {} finds its floor: a human stands {:.1f} {} it.", number, std::abs(offset),
                     offset < 0 ? "below" : "above");
}

/// The event in a few words, where it happens. A hull test has its own.
Label causeOf(const View& view, const BuildEvent& event) {
  const Node& node = view.graph().node(event.node);
  const Vec3 at = view.at(event.node);
  const Vec3 middle = (at + view.at(event.other ? event.other : event.node)) * 0.5F;
  switch (event.kind) {
    case Kind::Placed:
      if (node.type == NodeType::Deleted) return {at, "deleted: another node is here", {colours::kBad}};
      if (node.fallen()) return {at, "finds no floor", {colours::kBad}};
      return {at, fmt::format("placed: {}", nameOf(node.type)), {colours::kHighlight}};
    case Kind::Pruned:
      return {view.at(event.by), fmt::format("{} is nearer, in that direction", event.by.value), {colours::kGood}};
    case Kind::Restored:
      return {middle, "kept for its info_node_link", {colours::kGood}};
    case Kind::LinkLimit:
      return {view.at(event.by), fmt::format("already has {} links", kMaxLinksPerNode), {colours::kBad}};
    case Kind::Zoned:
      return {at,
              node.zone < kFirstZone ? "no links, no zone" : fmt::format("joins zone {}", node.zone),
              {colours::kHighlight}};
    default:
      return {middle, "in range and in sight", {colours::kHighlight}};
  }
}

}  // namespace

Playback::Playback(const View& view, const Recording& recording) {
  const Graph& graph = recording.graph;
  stages = stagesOf(recording);
  appearance.nodes.resize(graph.nodes.size());
  appearance.zones.resize(graph.nodes.size());
  appearance.links.resize(graph.links.size());
  const std::vector<PlaybackPosition> pruned = endsOfPruning(recording);
  std::map<std::pair<NodeId, NodeId>, std::size_t> lineOfPair;
  const auto lineOf = [&](const BuildEvent& event, PlaybackPosition now) -> StagedLine& {
    const std::pair<NodeId, NodeId> pair = std::minmax(event.node, event.other);
    const auto [entry, added] = lineOfPair.emplace(pair, appearance.stagedLines.size());
    if (added) {
      LinkId link = view.network->findLink(pair.first, pair.second);
      if (!link) {
        link = LinkId(view.graph().links.size() + rejected.size());
        rejected.push_back(pair);
        appearance.rejected.push_back({itemOf(link), itemOf(pair.first), itemOf(pair.second), {}, false, true});
      }
      appearance.stagedLines.push_back({.start = view.at(pair.first),
                                        .end = view.at(pair.second),
                                        .reached = {now, kNever, kNever},
                                        .hulls = 0,
                                        .item = itemOf(link)});
    }
    return appearance.stagedLines[entry->second];
  };

  for (const BuildEvent& event : recording.events) {
    const PlaybackPosition now = ++appearance.end;
    if (event.kind == Kind::Placed || event.kind == Kind::Zoned) {
      (event.kind == Kind::Placed ? appearance.nodes : appearance.zones)[event.node.index()] = now;
      subjects.push_back(itemOf(event.node));
      continue;
    }
    StagedLine& line = lineOf(event, now);
    subjects.push_back(line.item);
    if (event.kind == Kind::Restored) line.reached[1] = now;
    line.rejected = factsOfEvent(view, event, line.item).tone == Tone::Warning ? now : kNever;
    if (event.kind < Kind::Tested) continue;
    if (line.reached[1] == kNever) line.reached[1] = pruned[std::max(event.node, event.other).index()];
    line.hulls = event.hulls;
    if (event.link) line.reached[2] = appearance.links[event.link.index()] = now;
  }
}

EventFacts factsOfEvent(const View& view, const BuildEvent& event, Item subject) {
  const bool lost = event.kind == Kind::Placed && (event.other || view.graph().node(event.node).fallen());
  const bool rejected =
      event.kind == Kind::Pruned || event.kind == Kind::LinkLimit || (event.kind == Kind::Tested && !event.link);
  return {itemOf(event.node), subject, itemOf(event.other), lost || rejected ? Tone::Warning : Tone::Plain,
          Bounds::between(view.at(event.node), view.at(event.other ? event.other : event.node))};
}

std::string tellEvent(const View& view, const BuildEvent& event) {
  const int node = event.node.value;
  const int other = event.other.value;
  const auto distanceTo = [&](NodeId end) {
    return glm::distance(view.graph().node(event.node).origin, view.graph().node(end).origin);
  };
  switch (event.kind) {
    case Kind::Placed:
      return tellPlaced(view, event);
    case Kind::Candidate:
      return fmt::format("Node {} sees node {}, {:.0f} units away.", node, other, distanceTo(event.other));
    case Kind::Pruned:
      return fmt::format(
          "Node {} drops node {}: node {} lies in about the same direction, at {:.0f} units against {:.0f}.", node,
          other, event.by.value, distanceTo(event.by), distanceTo(event.other));
    case Kind::Restored:
      return fmt::format("Nodes {} and {} stay candidates, because an info_node_link names them.", node, other);
    case Kind::Tested:
      if (!event.link) return fmt::format("No hull passes between nodes {} and {}.", node, other);
      return fmt::format("Nodes {} and {} are linked for {}.", node, other, describeHulls(view, event.hulls));
    case Kind::LinkLimit:
      return fmt::format("Nodes {} and {} get no link, because node {} already has {}.", node, other, event.by.value,
                         kMaxLinksPerNode);
    case Kind::Zoned:
      break;
  }
  const Zone zone = view.graph().node(event.node).zone;
  return zone < kFirstZone ? fmt::format("Node {} has no links, so it is in no zone.", node)
                           : fmt::format("Node {} joins zone {}.", node, zone);
}

Drawing drawEvent(const View& view, const Recording& recording, EventIndex index) {
  const BuildEvent& event = recording.events[index];
  const std::size_t hull = view.seenBy ? view.seenBy->hull : kHumanHull;
  if (event.kind == Kind::Tested)
    return explainLink(recording, event.node, event.other, hull, LinkLines::LeftOut).drawing;
  Drawing drawing;
  Overlay& overlay = drawing.overlay;
  overlay.labels.push_back(causeOf(view, event));
  overlay.markers.push_back({view.at(event.node), MarkerShape::Ring, 20, {colours::kHighlight}});
  addKey(overlay, {"The node whose turn it is", colours::kHighlight, MarkerShape::Ring});
  if (event.kind == Kind::Placed) {
    overlay.boxes.push_back(hullBoxAt(view, event.node, hull));
    addKey(overlay, {"The hull's box", overlay.boxes.back().mark.colour, MarkerShape::Frame});
  }
  if (event.kind == Kind::Pruned) {
    overlay.markers.push_back({view.at(event.by), MarkerShape::Ring, 18, {colours::kGood}});
    addKey(overlay, {"The nearer node", colours::kGood, MarkerShape::Ring});
  }
  if (event.kind == Kind::Zoned)
    addKey(overlay, {"Zones, in a colour each", colourOfZone(kFirstZone), MarkerShape::Disc});
  // The zones so far, whether or not their layer is on.
  for (std::size_t count = index + 1; count > 0 && recording.events[count - 1].kind == Kind::Zoned; --count) {
    const NodeId node = recording.events[count - 1].node;
    overlay.markers.push_back({view.at(node), MarkerShape::Disc, 13, {colourOfZone(view.graph().node(node).zone)}});
  }
  return drawing;
}

}  // namespace nodescope::waypoints
