#include "core/systems/nodegraph/explain/narration.h"

#include <fmt/format.h>

#include <algorithm>
#include <glm/trigonometric.hpp>

#include "core/base/io/text.h"
#include "core/model/legend_keys.h"
#include "core/model/overlay/palette.h"
#include "core/nodegraph/map_graphs.h"
#include "core/nodegraph/routing/route_rows.h"
#include "core/nodegraph/stages/inline_rule.h"

namespace nodescope {
namespace {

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
                         retellEvent(build, site, event).outcome());
  }
}

float degreesOffLine(const Recording& build, const Candidate& link) {
  return glm::degrees(std::acos(std::min(cosineOfRejection(build, link), 1.0F)));
}

}  // namespace

NodeNumber busiestNode(const Graph& graph) {
  return NodeNumber(std::ranges::max_element(graph.nodes, {}, &GraphNode::linkCount) - graph.nodes.begin());
}

WalkStory retellEvent(const Recording& build, const Site& site, const Event& event) {
  const Candidate& link = build.candidates[event.subject];
  return retellLinkTest(site, build.node(link.from), build.node(link.to), static_cast<Hull>(event.detail));
}

EventFacts factsOf(const Recording& build, const Event& event) {
  if (isAboutNode(event.kind)) {
    const Vec3 position = build.nodes[event.subject].position;
    const Item node{ItemKind::Node, event.subject};
    return {node, node, {}, event.kind == EventKind::Stopped ? Tone::Bad : Tone::Plain, {position, position}};
  }
  if (event.kind == EventKind::HashBuilt) {
    const NodeIndex example = build.indices[busiestNode(build.graph).index()];
    return {.node = nodeItem(example), .where = {build.node(example).position, build.node(example).position}};
  }
  if (event.kind == EventKind::RegionsBuilt) return {.where = build.graph.regions.range};
  const Candidate& link = build.candidates[event.subject];
  // A hull's failure is no rejection while another hull keeps the link.
  const bool rejection = (event.kind == EventKind::HullFailed && link.fate == Fate::WalkRejected) ||
                         event.kind == EventKind::WalkRejected || event.kind == EventKind::InlineRejected;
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
                         build.gameNumber(node));
    case EventKind::HashBuilt:
      return fmt::format("The {} go into a hash of {} slots", counted(build.graph.links.size(), "link"),
                         build.graph.hash.entries.size());
    case EventKind::RegionsBuilt:
      return "The nodes are sorted by region along each axis, and land nodes go back down to the floor";
    default: {
      const NextHops hops = decodeRow(build.graph, TableId::at(event.detail), build.numbers[event.subject]);
      return fmt::format("Table for the {}: node {} has routes to {} of {} other nodes",
                         TableId::at(event.detail).describe(), build.label(node),
                         std::ssize(hops) - std::ranges::count(hops, build.gameNumber(node)), hops.size() - 1);
    }
  }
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
                     build.label(node), formatPoint(build.node(node).authored), build.seenCounts[node.index()],
                     profile.linkCap());
}

std::string tellLinkLimit(const GameProfile& profile) {
  return profile.limitsGuessed ? fmt::format("the game's limit is guessed to be {}", profile.maxLinksPerNode)
                               : fmt::format("the build stops at {}", profile.maxLinksPerNode);
}

std::string tellInlineRejection(const Recording& build, const Candidate& link, std::string_view nearerLabel) {
  if (link.wasPruned()) return "repair pruned the longest links to stay within the game's limits";
  return fmt::format("node {} is nearer and only {:.1f}° off the line (the limit is 3.6°)", nearerLabel,
                     degreesOffLine(build, link));
}

void markInlineRejection(const Recording& build, const Candidate& link, std::string_view nearerLabel,
                         Overlay& overlay) {
  if (link.wasPruned()) return;
  const Vec3 nearer = build.node(link.through).position;
  overlay.markers.push_back({nearer, MarkerShape::Ring, 18, {colours::kGood}});
  overlay.labels.push_back({nearer,
                            fmt::format("{} is nearer, {:.1f}° off the line", nearerLabel, degreesOffLine(build, link)),
                            {colours::kGood}});
  addKey(overlay, {"The nearer node in line", colours::kGood, MarkerShape::Ring});
}

void drawInlineRejection(const Recording& build, const Candidate& link, std::string_view nearerLabel,
                         Overlay& overlay) {
  const Vec3 start = build.node(link.from).position;
  overlay.lines.push_back({start, build.node(link.to).position, 3.5F, true, {colours::kBad}});
  addKey(overlay, {"The link that was removed", colours::kBad});
  if (!link.wasPruned())
    overlay.lines.push_back({start, build.node(link.through).position, 2.5F, true, {colours::kGood}});
  markInlineRejection(build, link, nearerLabel, overlay);
}

}  // namespace nodescope
