#include "core/systems/waypoints/system/route_search.h"

#include <fmt/format.h>

#include "core/base/io/text.h"

namespace nodescope::waypoints {

RouteSearch::RouteSearch(const Network& network, const Traveller& traveller, NodeId from, NodeId to) {
  const Vec3 goal = network.position(to, traveller.hull);
  const auto neighbours = [&](std::uint32_t index, const auto& reach) {
    const NodeId node(index);
    for (const LinkId link : network.linksAt(node)) {
      if (const Passage passage = network.passage(link, node, traveller))
        reach(itemOf(network.graph().link(link).other(node)).index, passage.cost);
    }
  };
  result.run(
      network.graph().nodes.size(), itemOf(from).index, itemOf(to).index, neighbours,
      [&](std::uint32_t node) { return glm::distance(network.position(NodeId(node), traveller.hull), goal); },
      [&](const SearchStep& step) { steps.push_back(step); });
  path = result.pathTo(itemOf(to).index);
}

NodeId nearestNode(const View& view, Vec3 point, const Traveller& traveller, RouteEnd end) {
  const Network& network = *view.network;
  NodeId best;
  std::tuple<bool, bool, float> bestRank;
  for (NodeId node(0); node.index() < view.graph().nodes.size(); ++node.value) {
    const std::tuple rank(!network.suits(node, traveller), end == RouteEnd::Goal && network.isLocked(node),
                          glm::distance(point, network.position(node, traveller.hull)));
    if (best && rank >= bestRank) continue;
    best = node;
    bestRank = rank;
  }
  if (!best) refuse("the graph has no nodes");
  return best;
}

NodeId findEnd(const View& view, const std::string& text, RouteEnd end, const Traveller& traveller,
               std::vector<std::string>& notes) {
  if (text.empty()) refuse("a route needs a start and a goal");
  const Location place = view.locate(text).value();
  if (place.item.kind == ItemKind::Node) {
    const NodeId node(place.item.index);
    if (end == RouteEnd::Goal && view.network->isLocked(node))
      notes.push_back(fmt::format("Node {} is locked {}: no NPC picks it as its goal by itself.", node.value,
                                  timeLeft(*view.network, view.network->lockedUntil(node))));
    return node;
  }
  const NodeId node = nearestNode(view, place.bounds.centre(), traveller, end);
  if (const Entity* entity =
          place.item.kind == ItemKind::Entity ? &view.level()->entity(EntityId(place.item.index)) : nullptr;
      entity != nullptr && entity->className().starts_with("npc_") && !view.travellerOf(*entity))
    notes.push_back(
        fmt::format("The size and moves of {} are not known. Choose its hull.", displayText(entity->className())));
  notes.push_back(fmt::format("Node {} stands for {}, which is {:.0f} units from it. That stretch is not tested.",
                              node.value, displayText(text),
                              glm::distance(place.bounds.centre(), view.network->position(node, traveller.hull))));
  return node;
}

}  // namespace nodescope::waypoints
