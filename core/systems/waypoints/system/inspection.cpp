#include "core/systems/waypoints/system/inspection.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "core/base/graph/breadth_first.h"
#include "core/base/io/text.h"
#include "core/base/math/frame.h"
#include "core/level/source/source_data.h"
#include "core/model/legend_keys.h"
#include "core/model/level_places.h"
#include "core/model/overlay/palette.h"
#include "core/systems/waypoints/system/obstacles.h"
#include "core/systems/waypoints/system/route_search.h"
#include "core/systems/waypoints/system/static_props.h"
#include "core/systems/waypoints/system/tools.h"
#include "core/systems/waypoints/system/waypoint_overlay.h"
#include "core/systems/waypoints/system/why.h"
#include "core/systems/waypoints/system/wiring.h"

namespace nodescope::waypoints {
namespace {

void addProperty(Table& table, std::string name, std::string value, Item item = {}) {
  table.rows.push_back({{std::move(name), std::move(value)}, Tone::Plain, item});
}

Traveller lookerOf(const View& view) {
  return view.seenBy ? *view.seenBy : view.travellerArgument({});
}

std::string describeInfo(const Node& node, std::span<const Hull> hulls, Game game) {
  constexpr std::array kClimbBits{"foot of a climb", "on a climb", "exit forward", "exit left", "exit right"};
  std::vector<std::string> words;
  for (std::size_t bit = 0; bit < kClimbBits.size(); ++bit) {
    if ((node.info >> bit & 1U) != 0) words.emplace_back(kClimbBits[bit]);
  }
  for (std::size_t hull = 0; hull < hulls.size(); ++hull) {
    const std::uint32_t bit = (spawnFlagOfHull(hull, game) << info::kSpawnFlagShift) & (info::kNoDropMirror - 1);
    if ((node.info & bit) != 0 && bit != info::kNoDrop) words.push_back("forces " + hulls[hull].name);
  }
  if ((node.info & (info::kNoDrop | info::kNoDropMirror)) != 0) words.emplace_back("not dropped to the floor");
  return words.empty() ? "none" : fmt::format("0x{:X}: {}", node.info, listed(words, words.size()));
}

std::string describeZone(Zone zone) {
  const char* meaning = zone == kUnknownZone     ? " (unknown)"
                        : zone == kSoloZone      ? " (no links)"
                        : zone == kUniversalZone ? " (universal)"
                                                 : "";
  return std::to_string(zone) + meaning;
}

void addHint(const Entity& entity, Table& table) {
  constexpr std::array<std::pair<const char*, const char*>, 5> kKeys{{{"hinttype", "Hint type"},
                                                                      {"group", "Hint group"},
                                                                      {"hintactivity", "Hint activity"},
                                                                      {"starthintdisabled", "Hint starts disabled"},
                                                                      {"targetnode", "Target node's id"}}};
  for (const auto& [key, title] : kKeys) {
    const std::string_view value = entity.text(key);
    if (!value.empty() && value != "0" && value != "-1") addProperty(table, title, displayText(value));
  }
}

Answer inspectNode(const View& view, NodeId id) {
  const Network& network = *view.network;
  const Node& node = view.graph().node(id);
  const Traveller looker = lookerOf(view);
  Answer answer{fmt::format("Node {}, {}, at {}", id.value, nameOf(node.type), formatPoint(node.origin))};
  if (node.fallen()) answer.notes.emplace_back("It has fallen: the floor is too far below it, so it gets no links.");
  if (node.type == NodeType::Deleted)
    answer.notes.emplace_back("The game deleted it, because another node has the same origin.");
  if (!answer.notes.empty()) answer.tone = Tone::Warning;

  Table facts;
  addProperty(facts, "Node ID", node.editorId < 0 ? "none" : std::to_string(node.editorId));
  addProperty(facts, "Yaw", fmt::format("{:g}°", node.yaw));
  addProperty(facts, "Info bits", describeInfo(node, network.hulls(), view.game()));
  addProperty(facts, "Zone", describeZone(node.zone));
  if (network.zones()[id.index()] != node.zone)
    addProperty(facts, "Zone as switched", describeZone(network.zones()[id.index()]));
  if (network.isLocked(id)) addProperty(facts, "Locked", timeLeft(network, network.lockedUntil(id)));
  if (const EntityId entity = network.entityOf(id)) {
    addProperty(facts, "Entity", fmt::format("{}, ent:{}", view.level()->entity(entity).describe(), entity.value));
    addHint(view.level()->entity(entity), facts);
  }

  Overlay& overlay = answer.drawing.overlay;
  Table links{fmt::format("Links: {} of at most {}", network.linksAt(id).size(), kMaxLinksPerNode),
              {"To", titleOf(looker, network.hulls()), "Flags"}};
  for (const LinkId link : network.linksAt(id)) {
    const Passage passage = network.passage(link, id, looker);
    links.rows.push_back({{std::to_string(view.graph().link(link).other(id).value),
                           passage ? describeMoves(passage.move) : network.tell(passage.refusal, link, id, looker),
                           network.flags(link) == 0 ? "" : describeFlags(network.flags(link))},
                          passage ? Tone::Plain : Tone::Warning,
                          itemOf(link)});
  }
  Table offsets{"Height offsets", {"Hull", "Offset"}};
  for (std::size_t hull = 0; hull < network.hulls().size(); ++hull) {
    addProperty(offsets, network.hulls()[hull].name, fmt::format("{:.1f}", node.offsets[hull]));
  }
  answer.tables = {std::move(facts), std::move(links), std::move(offsets)};
  overlay.markers.push_back({view.at(id), MarkerShape::Ring, 20, {colours::kHighlight}});
  overlay.boxes.push_back(hullBoxAt(view, id, looker.hull));
  overlay.keys = {{"The hull's box", overlay.boxes.back().mark.colour, MarkerShape::Frame},
                  {"The node's yaw", colours::kInfo}};
  overlay.lines.push_back(
      {view.at(id), view.at(id) + Frame::fromAngles({0, node.yaw, 0}).forward * 40.0F, 2, true, {colours::kInfo}});
  return answer;
}

Table tableOfMoves(const View& view, const Link& link) {
  Table table{"Link bits: hulls by move type", {"Hull", "walk", "jump", "fly", "climb", "crawl", "swim"}};
  for (std::size_t hull = 0; hull < view.graph().hullCount; ++hull) {
    TableRow row{{view.network->hulls()[hull].name}, link.moves[hull] == 0 ? Tone::Warning : Tone::Plain};
    for (const Moves move : {kWalk, kJump, kFly, kClimb, kCrawl, kSwim})
      row.cells.emplace_back((link.moves[hull] & move) != 0 ? "yes" : "–");
    table.rows.push_back(std::move(row));
  }
  return table;
}

/// The box at both ends, and the paths of its corners.
void sweepHull(const View& view, const Link& link, std::size_t hull, Overlay& overlay) {
  const Box first = hullBoxAt(view, link.first, hull);
  const Box second = hullBoxAt(view, link.second, hull);
  overlay.boxes.insert(overlay.boxes.end(), {first, second});
  addKey(overlay, {"The hull's box, moved along the link", first.mark.colour, MarkerShape::Frame});
  for (unsigned corner = 0; corner < 8; ++corner) {
    const glm::bvec3 high(corner & 1U, corner & 2U, corner & 4U);
    overlay.lines.push_back({glm::mix(first.bounds.low, first.bounds.high, high),
                             glm::mix(second.bounds.low, second.bounds.high, high), 1, false, first.mark});
  }
}

void addWear(const View& view, LinkId link, Table& facts) {
  const Network& network = *view.network;
  const LinkWear& wear = network.wear(link);
  if ((network.flags(link) & kStale) != 0) addProperty(facts, "Stale", timeLeft(network, wear.staleUntil));
  if (wear.danger > 0) addProperty(facts, "Danger count", std::to_string(wear.danger));
  for (const PlacedObstacle* obstacle : network.obstaclesAt(link))
    addProperty(facts, "In the way", nameOf(*obstacle), itemOf(*obstacle));
}

Answer inspectLink(const View& view, LinkId id) {
  const Network& network = *view.network;
  const Link& link = view.graph().link(id);
  const Traveller looker = lookerOf(view);
  const Passage passage = network.eitherPassage(id, looker);
  Answer answer{
      fmt::format("Link {}, for {}: {}", view.nameOfLink(id), titleOf(looker, network.hulls()),
                  passage ? describeMoves(passage.move) : network.tell(passage.refusal, id, link.first, looker)),
      passage ? Tone::Plain : Tone::Warning};
  Table facts;
  for (const NodeId end : {link.first, link.second}) {
    const Passage onward = network.passage(id, end, looker);
    if (passage && !onward)
      answer.notes.push_back(
          fmt::format("Not from node {}: {}.", end.value, network.tell(onward.refusal, id, end, looker)));
  }
  addProperty(facts, "Length", fmt::format("{:.0f}", glm::distance(view.at(link.first), view.at(link.second))));
  addProperty(facts, "Flags", describeFlags(network.flags(id)));
  addWear(view, id, facts);
  for (const LinkSwitch* each : network.switchesOf(id))
    addProperty(facts, roleOf(network, *each, id), view.level()->entity(each->entity).describe(),
                entityItem(each->entity));
  answer.tables = {std::move(facts), tableOfMoves(view, link)};
  for (const LinkSwitch* each : network.switchesOf(id)) addTriggers(view, *each, answer);
  offerLinkOrders(view, link.first, link.second, looker.hull, answer);
  answer.offers.push_back(offerObstacle(view, id, looker.hull, "Put a turret on it"));
  for (const FlagName& flag : kFlagNames) {
    // What an obstacle does is undone by taking it away.
    if (flag.flag != kStale || network.obstaclesAt(id).empty()) answer.offers.push_back(offerToFlag(view, id, flag));
  }
  sweepHull(view, link, looker.hull, answer.drawing.overlay);
  return answer;
}

/// Its hull, the node that it starts from, and the nodes that it can get to.
void addNpc(const View& view, const Traveller& npc, Vec3 origin, Answer& answer) {
  const Network& network = *view.network;
  const Hull& hull = network.hulls()[npc.hull];
  Overlay& overlay = answer.drawing.overlay;
  answer.notes.push_back(fmt::format("It has the {} hull, and can {}.", hull.name, describeMoves(npc.moves)));
  overlay.boxes.push_back({hull.box.moved(origin), 1.5F, {colours::kInfo}});
  addKey(overlay, {"Its hull", colours::kInfo, MarkerShape::Frame});
  if (view.graph().nodes.empty()) return;

  const NodeId nearest = nearestNode(view, origin, npc);
  overlay.lines.push_back({origin, view.at(nearest), 2.5F, true, {colours::kHighlight}});
  overlay.labels.push_back({view.at(nearest), fmt::format("nearest node: {}", nearest.value), {colours::kHighlight}});
  addKey(overlay, {"To its nearest node", colours::kHighlight});
  BreadthFirst search(view.graph().nodes.size());
  const auto reached = search.spread(nearest.index(), [&](std::uint32_t index, const auto& reach) {
    const NodeId node(index);
    for (const LinkId link : network.linksAt(node)) {
      if (network.passage(link, node, npc)) reach(view.graph().link(link).other(node).index());
    }
  });
  for (const std::uint32_t node : reached)
    overlay.markers.push_back({view.at(NodeId(node)), MarkerShape::Disc, 8, {colours::kGood}});
  addKey(overlay, {"A node that it has a route to", colours::kGood, MarkerShape::Disc});
  Table table{"How it gets about"};
  addProperty(table, "Nearest node",
              fmt::format("node {}, {:.0f} units away", nearest.value, glm::distance(origin, view.at(nearest))),
              itemOf(nearest));
  addProperty(table, "Reaches", fmt::format("{} of {}", reached.size(), counted(view.graph().nodes.size(), "node")));
  answer.tables.push_back(std::move(table));
}

Answer inspectEntity(const View& view, EntityId id) {
  Answer answer = describeEntity(*view.level(), view.input->models, id);
  const std::vector<Table> keys = std::exchange(answer.tables, {});
  addWiring(view, id, answer);
  if (const auto npc = view.travellerOf(view.level()->entity(id)))
    addNpc(view, *npc, view.level()->entity(id).origin(), answer);
  answer.tables.insert(answer.tables.end(), keys.begin(), keys.end());
  return answer;
}

}  // namespace

Answer inspectItem(const View& view, Item item) {
  if (!view.has(item)) return {};
  if (item.kind == ItemKind::Node) return inspectNode(view, NodeId(item.index));
  if (item.kind == ItemKind::Link) return inspectLink(view, LinkId(item.index));
  if (item.kind == ItemKind::Entity) return inspectEntity(view, EntityId(item.index));
  if (item.kind == ItemKind::Spot) return inspectObstacle(view, *view.obstacleOf(item));
  return inspectProp(view.level()->source->staticProps[item.index]);
}

Answer inspectLimits(const View& view) {
  std::vector<std::size_t> order(view.graph().nodes.size());
  std::iota(order.begin(), order.end(), 0);
  const auto linksAt = [&](std::size_t node) { return view.network->linksAt(NodeId(node)).size(); };
  std::ranges::stable_sort(order, std::greater{}, linksAt);
  const std::size_t most = order.empty() ? 0 : linksAt(order.front());
  Answer answer{fmt::format("{} of at most {} nodes. The busiest has {} of at most {} links.", order.size(), kMaxNodes,
                            most, kMaxLinksPerNode),
                order.size() > kMaxNodes   ? Tone::Bad
                : most >= kMaxLinksPerNode ? Tone::Warning
                                           : Tone::Good};
  Table table{"Links at each node", {"Node", "Links", "Position"}};
  for (const std::size_t node : order) {
    table.rows.push_back({{std::to_string(node), fmt::format("{} / {}", linksAt(node), kMaxLinksPerNode),
                           formatPoint(view.graph().nodes[node].origin)},
                          linksAt(node) >= kMaxLinksPerNode ? Tone::Warning : Tone::Plain,
                          itemOf(NodeId(node))});
  }
  if (!table.rows.empty()) answer.tables.push_back(std::move(table));
  return answer;
}

}  // namespace nodescope::waypoints
