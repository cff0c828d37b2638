#include "core/systems/nodegraph/explain/narration.h"

#include <fmt/core.h>

#include <algorithm>
#include <glm/trigonometric.hpp>

#include "core/agents/walk_story.h"
#include "core/base/io/text.h"
#include "core/model/overlay/palette.h"
#include "core/nodegraph/map_graphs.h"
#include "core/nodegraph/routing/route_rows.h"
#include "core/nodegraph/stages/inline_rule.h"

namespace nodescope {
namespace {

bool isAboutLink(EventKind kind) {
  return kind >= EventKind::Linked && kind <= EventKind::InlineRejected;
}

bool isAboutNode(EventKind kind) {
  return !isAboutLink(kind) && kind != EventKind::HashBuilt && kind != EventKind::RegionsBuilt;
}

std::string_view stageTitle(EventKind kind) {
  if (kind == EventKind::Placed) return "Place";
  if (kind == EventKind::Linked || kind == EventKind::Stopped) return "Initial links";
  if (kind <= EventKind::WalkRejected) return "Walk rejection";
  if (kind <= EventKind::InlineRejected) return "Inline rejection";
  if (kind == EventKind::Renumbered) return "Renumber";
  return kind == EventKind::RowWritten ? "Routing" : "Look-up";
}

WalkStory storyOf(const Recording& build, const Site& site, const Event& event) {
  const Candidate& link = build.candidates[event.subject];
  return retellLinkTest(site, build.node(link.from), build.node(link.to), static_cast<Hull>(event.detail));
}

std::string tellPlacing(const PlacedNode& node, const GameProfile& profile) {
  if (node.kind != NodeKind::Land) {
    return fmt::format("is {} node and stays at {}", node.kind == NodeKind::Air ? "an air" : "a water",
                       formatPoint(node.position));
  }
  if (!node.foundFloor) return "finds no floor within 384 units, and is left in the air";
  return fmt::format("drops {:.0f} units to the floor, and is held {} above it",
                     node.authored.z - node.position.z + profile.nodeLift, profile.nodeLift);
}

std::string tellLinkEvent(const Recording& build, const Site& site, const Event& event) {
  const Candidate& link = build.candidates[event.subject];
  switch (event.kind) {
    case EventKind::Linked:
      return link.entity ? "in sight through " + site.level->entity(link.entity).describe() : "in sight";
    case EventKind::WalkKept:
      return "passes the walk, for " + describeHulls(link.bits);
    case EventKind::WalkRejected:
      return "removed, because no hull gets through";
    case EventKind::InlineKept:
      return link.through ? "kept by repair, because some hull has no other way"
                          : "kept, because no nearer node lies in line";
    case EventKind::InlineRejected:
      return "removed, because " + tellInlineRejection(build, link, std::to_string(build.label(link.through)));
    default:
      return fmt::format("the {} hull {}", nameOf(static_cast<Hull>(event.detail)),
                         storyOf(build, site, event).outcome());
  }
}

NextHops rowOf(const Recording& build, const Event& event) {
  return decodeRow(build.graph, TableId::at(event.detail), build.numbers[event.subject]);
}

/// Rings the nodes that a row has a route to, and draws the hops that it starts with.
void drawRow(const Recording& build, const Event& event, Overlay& overlay) {
  const NodeNumber from = build.numbers[event.subject];
  const NextHops hops = rowOf(build, event);
  std::vector<bool> drawn(hops.size());
  for (std::size_t to = 0; to < hops.size(); ++to) {
    if (hops[to] == from.value) continue;
    overlay.markers.push_back({build.graph.nodes[to].peek, MarkerShape::Ring, 14, {colours::kGood}});
    if (drawn[hops[to]]) continue;
    drawn[hops[to]] = true;
    overlay.lines.push_back(
        {build.graph.node(from).peek, build.graph.nodes[hops[to]].peek, 3, true, {colours::kHighlight}});
  }
}

}  // namespace

std::vector<Stage> stagesOf(const Recording& build) {
  std::vector<Stage> stages;
  for (auto first = build.events.begin(); first != build.events.end();) {
    const std::string_view title = stageTitle(first->kind);
    const auto end =
        std::partition_point(first, build.events.end(), [&](const Event& e) { return stageTitle(e.kind) == title; });
    stages.push_back({std::string(title), static_cast<EventIndex>(first - build.events.begin()),
                      static_cast<EventIndex>(end - first)});
    first = end;
  }
  return stages;
}

EventFacts factsOf(const Recording& build, const Event& event) {
  if (isAboutNode(event.kind)) {
    const Vec3 position = build.nodes[event.subject].position;
    const Item node{ItemKind::Node, event.subject};
    return {node, node, {}, event.kind == EventKind::Stopped ? Tone::Bad : Tone::Plain, {position, position}};
  }
  if (!isAboutLink(event.kind)) return {};
  const Candidate& link = build.candidates[event.subject];
  const bool rejection = event.kind == EventKind::HullFailed || event.kind == EventKind::WalkRejected ||
                         event.kind == EventKind::InlineRejected;
  return {nodeItem(link.from),
          {ItemKind::Link, event.subject},
          nodeItem(link.to),
          rejection ? Tone::Warning : Tone::Plain,
          Bounds::between(build.node(link.from).position, build.node(link.to).position)};
}

std::string tellEvent(const Recording& build, const Site& site, const Event& event) {
  if (isAboutLink(event.kind)) {
    const Candidate& link = build.candidates[event.subject];
    return fmt::format("{} → {}: {}", build.label(link.from), build.label(link.to), tellLinkEvent(build, site, event));
  }
  const NodeIndex node(event.subject);
  switch (event.kind) {
    case EventKind::Placed:
      return fmt::format("Node {} {}", build.label(node), tellPlacing(build.node(node), site.profile));
    case EventKind::Stopped:
      return tellStop(build, site.profile);
    case EventKind::Renumbered:
      return fmt::format("Node {} of the report (.nrp) becomes node {} of the graph (.nod)", node.value,
                         build.label(node));
    case EventKind::HashBuilt:
      return fmt::format("The {} go into a hash of {} slots", counted(build.graph.links.size(), "link"),
                         build.graph.hash.entries.size());
    case EventKind::RegionsBuilt:
      return "The nodes are sorted by region along each axis, and land nodes go back down to the floor";
    default: {
      const NextHops hops = rowOf(build, event);
      return fmt::format("Table for the {}: node {} has routes to {} of {} other nodes",
                         TableId::at(event.detail).describe(), build.label(node),
                         std::ssize(hops) - std::ranges::count(hops, build.label(node)), hops.size() - 1);
    }
  }
}

Drawing drawEvent(const Recording& build, const Site& site, const Event& event) {
  Drawing drawing;
  Overlay& overlay = drawing.overlay;
  if (isAboutNode(event.kind)) {
    const PlacedNode& node = build.nodes[event.subject];
    overlay.markers.push_back({node.position, MarkerShape::Ring, 20, {colours::kHighlight}});
    if (event.kind == EventKind::Placed)
      overlay.lines.push_back({node.authored, node.position, 2, false, {colours::kHighlight}});
    if (event.kind == EventKind::RowWritten) drawRow(build, event, overlay);
  } else if (isAboutLink(event.kind)) {
    const Candidate& link = build.candidates[event.subject];
    const Vec3 start = build.node(link.from).position;
    overlay.markers.push_back({start, MarkerShape::Ring, 20, {colours::kHighlight}});
    if (event.kind == EventKind::HullPassed || event.kind == EventKind::HullFailed) {
      drawWalk(storyOf(build, site, event), drawing, true);
    } else if (event.kind == EventKind::InlineRejected) {
      drawInlineRejection(build, link, std::to_string(build.label(link.through)), overlay);
    } else {
      const Colour colour = event.kind == EventKind::WalkRejected ? colours::kBad : colours::kHighlight;
      overlay.lines.push_back({start, build.node(link.to).position, 3.5F, true, {colour}});
    }
  }
  return drawing;
}

std::string tellStop(const Recording& build, const GameProfile& profile) {
  switch (build.stop->reason) {
    case StopReason::NoNodes:
      return "The map has no info_node or info_node_air, so the game builds no graph.";
    case StopReason::NoLinks:
      return "No node sees another of its kind. The game blames node 0, stops, and writes no graph.";
    case StopReason::TooManyLinks:
      break;
  }
  const NodeIndex node = build.stop->node;
  return fmt::format("Node {} at {} is the bad node: it sees {} nodes, and at {} the game stops and writes no graph.",
                     node.value, formatPoint(build.node(node).authored), build.seenCounts[node.index()],
                     profile.maxLinksPerNode);
}

std::string tellInlineRejection(const Recording& build, const Candidate& link, std::string_view nearerLabel) {
  if (link.wasPruned()) return "repair pruned the longest links to stay within the game's limits";
  const Vec3 from = build.node(link.from).position;
  const float cosine = Bearing(from, build.node(link.to).position).cosineTo({from, build.node(link.through).position});
  return fmt::format("node {} is nearer and only {:.1f}° off the line (the limit is 3.6°)", nearerLabel,
                     glm::degrees(std::acos(std::min(cosine, 1.0F))));
}

void drawInlineRejection(const Recording& build, const Candidate& link, std::string_view nearerLabel,
                         Overlay& overlay) {
  const Vec3 start = build.node(link.from).position;
  const Vec3 nearer = build.node(link.through).position;
  overlay.lines.push_back({start, build.node(link.to).position, 3.5F, true, {colours::kBad}});
  if (link.wasPruned()) return;
  overlay.lines.push_back({start, nearer, 2.5F, true, {colours::kGood}});
  overlay.markers.push_back({nearer, MarkerShape::Ring, 18, {colours::kGood}});
  overlay.labels.push_back({nearer, fmt::format("{} is nearer", nearerLabel), {colours::kGood}});
}

}  // namespace nodescope
