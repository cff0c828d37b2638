#include "core/systems/waypoints/system/checks.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/base/io/text.h"
#include "core/model/overlay/palette.h"
#include "core/systems/waypoints/build/link_test.h"
#include "core/systems/waypoints/fixing/misses.h"
#include "core/systems/waypoints/system/file_checks.h"
#include "core/systems/waypoints/system/waypoint_overlay.h"

namespace nodescope::waypoints {
namespace {

using Findings = std::vector<Trouble>;
constexpr Moves kOnFoot = kWalk | kJump | kClimb | kSwim | kCrawl;

Trouble about(const View& view, Item item, Finding finding, Remedy remedy = Remedy::None) {
  finding.item = item;
  finding.position = item.kind == ItemKind::Node ? view.graph().nodes[item.index].origin : view.boundsOf(item).centre();
  finding.bounds.add(view.boundsOf(item));
  finding.overlay.markers.push_back({view.boundsOf(item).centre(), MarkerShape::Ring, 24, {colours::kWarning}});
  return {std::move(finding), remedy, item.kind == ItemKind::Node ? NodeId(item.index) : NodeId()};
}

std::optional<FollowUp> askWhyOfNearest(const View& view, NodeId node) {
  std::vector<NodeId> others;
  for (NodeId other(0); other.index() < view.graph().nodes.size(); ++other.value) {
    if (!view.network->linksAt(other).empty()) others.push_back(other);
  }
  const std::vector<Miss> nearest = nearestMisses(*view.network, nullptr, {&node, 1}, others, kHumanHull, 1);
  if (nearest.empty() || view.level() == nullptr) return std::nullopt;
  return FollowUp{fmt::format("Why not to node {}?", nearest.front().to.value),
                  "why",
                  {{"from", std::to_string(node.value)}, {"to", std::to_string(nearest.front().to.value)}}};
}

void checkNodes(const View& view, Findings& findings) {
  for (std::size_t index = 0; index < view.graph().nodes.size(); ++index) {
    const Node& node = view.graph().nodes[index];
    const std::vector<LinkId>& links = view.network->linksAt(NodeId(index));
    Finding finding;
    Remedy remedy = Remedy::None;
    if (node.type == NodeType::Deleted) {
      finding = {"node-deleted", Severity::Note,
                 fmt::format("Node {} is deleted, because another has the same origin.", index),
                 "It has no links, and a hint or a dynamic link that names it does nothing.", "Remove one of the two."};
      remedy = Remedy::DeleteTwin;
    } else if (node.fallen()) {
      finding = {"node-fallen", Severity::Warning,
                 fmt::format("Node {} has fallen: the floor is too far below it.", index), "It gets no links.",
                 "Move it to just above a floor, or make it an air node."};
      remedy = Remedy::PutOnFloor;
    } else if (links.size() >= kMaxLinksPerNode) {
      finding = {"link-limit", Severity::Warning,
                 fmt::format("Node {} has {} links, and the limit is {}.", index, links.size(), kMaxLinksPerNode),
                 "The game drops any further link of it, however much it is needed.", "Thin out the nodes round it."};
      for (const LinkId link : links) markLink(view, link, finding.overlay, colours::kWarning, 2);
    } else if (links.empty()) {
      finding = {"node-unlinked", Severity::Note, fmt::format("Node {} has no links.", index), "No route uses it.",
                 "Ask why it has no link to its nearest neighbour."};
      remedy = Remedy::LinkUp;
      finding.followUp = askWhyOfNearest(view, NodeId(index));
    } else {
      continue;
    }
    findings.push_back(about(view, itemOf(NodeId(index)), std::move(finding), remedy));
  }
}

void checkSwitches(const View& view, Findings& findings) {
  for (const LinkSwitch& each : view.network->switches()) {
    if (!each.links.empty()) continue;
    const std::string name = view.level()->entity(each.entity).describe();
    std::vector<std::string> ids;
    for (const int id : each.unknownIds) ids.push_back(std::to_string(id));
    findings.push_back(
        about(view, entityItem(each.entity),
              !ids.empty() ? Finding{"dynamic-link-unknown-id", Severity::Error,
                                     fmt::format("{} names an editor id that no node has: {}.", name, listed(ids)),
                                     "The game discards it, so its outputs switch nothing.",
                                     "Set StartNode and EndNode to the nodes' Node ID."}
                           : Finding{"dynamic-link-unused", Severity::Warning, name + " has no link to switch.",
                                     "Turning it on or off changes nothing.",
                                     each.kind == LinkSwitch::Kind::Single
                                         ? "Ask why its nodes are not linked, or set its flags to force a link."
                                     : each.kind == LinkSwitch::Kind::Radial &&
                                             view.level()->entity(each.entity).text("parentname").empty()
                                         ? "Give it a physics object as its Parent. Without one it does nothing."
                                         : "Move or enlarge it until links cross it."}));
  }
}

/// One with a name is left alone: outputs switch it, for a lift or a door that is not there at the build.
void checkForcedLinks(const View& view, Findings& findings) {
  for (const LinkSwitch& each : view.network->switches()) {
    const Entity& entity = view.level()->entity(each.entity);
    if (each.kind != LinkSwitch::Kind::Single || !each.on || each.links.empty() || !entity.name().empty() ||
        entity.integer("spawnflags") == 0)
      continue;
    const BuildSite& site = *view.live->map().site();
    const Link& link = view.graph().link(each.links.front());
    for (std::size_t hull = 0; hull < std::min(site.hulls.size(), view.graph().hullCount); ++hull) {
      if (link.moves[hull] != kWalk ||
          (tryHull(site, view.graph().node(link.first), view.graph().node(link.second), hull).moves & kWalk) != 0)
        continue;
      findings.push_back(about(view, itemOf(each.links.front()),
                               {"forced-link-blocked", Severity::Warning,
                                fmt::format("The link from node {} to {} is forced, but the {} hull cannot walk it.",
                                            link.first.value, link.second.value, site.hulls[hull].name),
                                "NPCs are routed along it, and may stick.",
                                "Delete its info_node_link, and add a node where they can pass."}));
      break;
    }
  }
}

/// A hull's zones are worth a word where they split what other hulls join.
void checkZonesOf(const View& view, const Traveller& hull, const std::set<std::string>& users, Findings& findings) {
  std::vector<Link> links;
  for (const Link& link : view.graph().links) {
    if ((link.moves[hull.hull] & hull.moves) != 0) links.push_back(link);
  }
  const std::vector<Zone> zones = computeZones(view.graph().nodes.size(), links);
  const std::vector<Zone> shared = computeZones(view.graph().nodes.size(), view.graph().links);
  std::set<Zone> spanned;
  std::vector<std::size_t> sizes(countZones(zones));
  for (std::size_t node = 0; node < zones.size(); ++node) {
    if (zones[node] < kFirstZone) continue;
    spanned.insert(shared[node]);
    ++sizes[static_cast<std::size_t>(zones[node] - kFirstZone)];
  }
  const bool splits = sizes.size() > spanned.size();
  if (!splits && (sizes.size() < 2 || (users.empty() && hull.hull != kHumanHull))) return;
  const auto largest = static_cast<Zone>(kFirstZone + (std::ranges::max_element(sizes) - sizes.begin()));
  Finding finding{
      "hull-zones", splits && !users.empty() ? Severity::Warning : Severity::Note,
      fmt::format("For the {} hull the graph falls into {} zones; the largest has {}.",
                  view.network->hulls()[hull.hull].name, sizes.size(), counted(std::ranges::max(sizes), "node")),
      (users.empty() ? "An NPC of this hull" : listed({users.begin(), users.end()})) +
          " cannot get from one to another.",
      "If they should be joined, ask for a route between them: it shows the nearest misses."};
  finding.weight = static_cast<double>(kMaxHulls - hull.hull);
  for (const Link& link : links) {
    finding.overlay.lines.push_back(
        {view.at(link.first), view.at(link.second), 3, false, {colourOfZone(zones[link.first.index()])}});
  }
  const auto outside = std::ranges::find_if(zones, [&](Zone zone) { return zone >= kFirstZone && zone != largest; });
  for (std::size_t node = 0; node < zones.size(); ++node) {
    if (zones[node] >= kFirstZone) finding.bounds.add(view.at(NodeId(node)));
  }
  finding.followUp = {"Show the nearest misses",
                      "route",
                      {{"from", std::to_string(std::ranges::find(zones, largest) - zones.begin())},
                       {"to", std::to_string(outside - zones.begin())},
                       {"hull", view.network->hulls()[hull.hull].name}}};
  Trouble trouble = about(view, itemOf(NodeId(outside - zones.begin())), std::move(finding), Remedy::JoinZones);
  trouble.hull = hull.hull;
  trouble.moves = hull.moves;
  findings.push_back(std::move(trouble));
}

void checkZones(const View& view, Findings& findings) {
  std::vector<std::set<std::string>> users(view.graph().hullCount);
  std::vector<Moves> moves(users.size());
  for (std::size_t index = 0; view.level() != nullptr && index < view.level()->entities.size(); ++index) {
    if (const auto npc = view.travellerOf(view.level()->entities[index])) {
      users[npc->hull].insert(npc->className);
      moves[npc->hull] |= npc->moves == kFly ? kFly : kOnFoot;
    }
  }
  for (std::size_t hull = 0; hull < users.size(); ++hull) {
    const auto used = static_cast<Moves>(users[hull].empty() ? kOnFoot | kFly : moves[hull]);
    checkZonesOf(view, {.hull = hull, .moves = used}, users[hull], findings);
  }
}

bool hasNodeFor(const Network& network, const Traveller& npc) {
  for (NodeId id(0); id.index() < network.graph().nodes.size(); ++id.value) {
    if (npc.onlyHint != 0 && network.hintTypeOf(id) != npc.onlyHint) continue;
    const NodeType type = network.graph().node(id).type;
    if (type == NodeType::Air ? (npc.moves & kFly) != 0 : type == NodeType::Ground && npc.moves != kFly) return true;
  }
  return false;
}

std::string nodeNeededBy(const Traveller& npc) {
  if (npc.onlyHint != 0) return fmt::format("info_node_air_hint of hint type {}", npc.onlyHint);
  return npc.moves == kFly ? "info_node_air" : "info_node";
}

/// NPCs in the map for which the graph has no node at all, one finding for each kind of node.
void checkNpcs(const View& view, Findings& findings) {
  struct Stranded {
    EntityId first;
    std::set<std::string> classes;
    std::size_t count = 0;
  };
  std::map<std::string, Stranded> byNeed;
  for (std::size_t index = 0; view.level() != nullptr && index < view.level()->entities.size(); ++index) {
    const std::optional<Traveller> npc = view.travellerOf(view.level()->entities[index]);
    if (!npc || hasNodeFor(*view.network, *npc)) continue;
    Stranded& stranded = byNeed.try_emplace(nodeNeededBy(*npc), Stranded{EntityId(index)}).first->second;
    stranded.classes.insert(npc->className);
    ++stranded.count;
  }
  for (const auto& [need, stranded] : byNeed) {
    findings.push_back(
        about(view, entityItem(stranded.first),
              {"npc-without-nodes", Severity::Warning,
               fmt::format("The map has {} ({}), but the graph has no {}.", counted(stranded.count, "NPC"),
                           listed({stranded.classes.begin(), stranded.classes.end()}), need),
               "They go only where a straight line takes them, and cannot find a way round anything.",
               fmt::format("Put one {} after another along the ways that they should take.", need)}));
  }
}

}  // namespace

std::vector<Trouble> findTroubles(const View& view) {
  Findings all;
  for (Finding& finding : checkFiles(view)) all.push_back({std::move(finding)});
  for (const auto check : {checkSwitches, checkForcedLinks, checkNodes, checkZones, checkNpcs}) check(view, all);
  return all;
}

std::vector<Finding> runChecks(const View& view) {
  std::vector<Trouble> troubles = findTroubles(view);
  return rankAndFold({std::move_iterator(troubles.begin()), std::move_iterator(troubles.end())});
}

}  // namespace nodescope::waypoints
