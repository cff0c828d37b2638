#include "core/systems/sectors/file/sector_json.h"

#include <nlohmann/json.hpp>
#include <set>

#include "core/systems/sectors/routing/evaluator.h"

namespace nodescope::sectors {
namespace {

using Node = nlohmann::ordered_json;

/// Adding 0 turns -0 into 0.
double rounded(double value, double scale = 1e3) {
  return std::round(value * scale) / scale + 0.0;
}

Node nodeOf(const Exact3& point) {
  return {rounded(point.x), rounded(point.y), rounded(point.z)};
}

/// A normal's rounding is multiplied by the distance from the origin, so it keeps more digits.
Node directionOf(const Exact3& normal) {
  return {rounded(normal.x, 1e9), rounded(normal.y, 1e9), rounded(normal.z, 1e9)};
}

Node nodeOf(const ExactPlane& plane) {
  Node node = directionOf(plane.normal);
  node.push_back(rounded(plane.distance));
  return node;
}

Node pointsOf(Outline points) {
  Node list = Node::array();
  for (const Exact3& point : points) list.push_back(nodeOf(point));
  return list;
}

Node nodeOf(const Atom& atom) {
  Node node{{"do", kAtomNames[static_cast<std::size_t>(atom.kind)]}};
  if (!atom.name.empty()) node["name"] = atom.name;
  if (atom.kind == Atom::Kind::GoTo) {
    node["to"] = nodeOf(atom.vector);
    node["gait"] = kGaitNames[static_cast<std::size_t>(atom.gait)];
  } else if (atom.kind == Atom::Kind::Face) {
    node["direction"] = nodeOf(atom.vector);
  } else {
    node["seconds"] = rounded(atom.seconds);
    if (atom.vector != Exact3{0}) node["carried"] = nodeOf(atom.vector);
  }
  return node;
}

/// Adds the node and all below it to the list, and gives its place there.
std::size_t addTree(const SectorMap& map, std::uint32_t index, Node& list) {
  const TreeNode& node = map.trees[index];
  const std::size_t place = list.size();
  if (node.patch) {
    list.push_back(Node{{"sector", map.patches[*node.patch].sector}});
    return place;
  }
  list.push_back(Node{{"cut", nodeOf(node.cut)}});
  const std::size_t front = addTree(map, node.front, list);
  const std::size_t back = addTree(map, node.back, list);
  list[place]["front"] = front;
  list[place]["back"] = back;
  return place;
}

Node nodeOf(const Schedule& schedule) {
  Node node{{"path", pointsOf(schedule.path)}, {"runs", schedule.runs}, {"setsOff", schedule.setsOff}};
  if (schedule.speed) node["speed"] = *schedule.speed;
  if (schedule.overturns) node["overturns"] = *schedule.overturns;
  return node;
}

}  // namespace

Node listSectors(const SectorMap& map) {
  Node list = Node::array();
  for (const Sector& sector : map.sectors) {
    list.push_back({{"kind", nameOf(sector.ground.footing)},
                    {"breakable", sector.ground.breakable},
                    {"object", sector.ground.body},
                    {"flat", sector.flat},
                    {"polygon", pointsOf(sector.outline)},
                    {"neighbours", Node::array()},
                    {"links", Node::array()},
                    {"walls", Node::array()}});
  }
  std::set<std::pair<SectorIndex, SectorIndex>> neighbours;
  for (LinkIndex index = 0; index < map.links.size(); ++index) {
    const Link& link = map.links[index];
    list[link.from]["links"].push_back(index);
    if (link.portal) neighbours.emplace(link.from, link.to);
  }
  for (const auto& pair : neighbours) list[pair.first]["neighbours"].push_back(pair.second);
  for (const Wall& wall : map.walls) list[wall.sector]["walls"].push_back(pointsOf(std::array{wall.start, wall.end}));
  return list;
}

Node listLinks(const SectorMap& map) {
  Node list = Node::array();
  for (const Link& link : map.links) {
    Node& node = list.emplace_back(Node{{"kind", nameOf(link.kind)},
                                        {"from", link.from},
                                        {"to", link.to},
                                        {"start", nodeOf(link.start)},
                                        {"end", nodeOf(link.end)},
                                        {"seconds", rounded(secondsFor(link.atoms, link.start))}});
    if (link.portal) node["portal"] = pointsOf(std::array{link.portal->right, link.portal->left});
    if (link.body) node["object"] = *link.body;
    if (link.hint) node["hint"] = *link.hint;
    for (const Atom& atom : link.atoms) node["atoms"].push_back(nodeOf(atom));
  }
  return list;
}

Node listObjects(const SectorMap& map, const Schedules& schedules) {
  constexpr std::array kKinds{"fixed", "loose", "machine", "vehicle"};
  const Arrangement& arrangement = map.arrangement;
  Node list = Node::array();
  for (BodyIndex index = 0; index < arrangement.bodyCount(); ++index) {
    const Body& body = arrangement.body(index);
    if (body.bounds.empty()) {
      list.push_back(nullptr);
      continue;
    }
    const Pose pose = arrangement.poseOf(index);
    Node& node = list.emplace_back(
        Node{{"title", body.title},
             {"kind", kKinds[static_cast<std::size_t>(body.mobility)]},
             {"origin", nodeOf(pose.origin)},
             {"axes", {directionOf(pose.frame.forward), directionOf(pose.frame.left), directionOf(pose.frame.up)}},
             {"box", {nodeOf(Exact3(body.bounds.low)), nodeOf(Exact3(body.bounds.high))}},
             {"overturned", arrangement.placementOf(index).overturned}});
    if (body.entity) node["entity"] = body.entity.value;
    if (!body.travel.empty()) node.update({{"travel", pointsOf(body.travel)}, {"speed", body.speed}});
    if (schedules.contains(index)) node["schedule"] = nodeOf(schedules.at(index));
  }
  return list;
}

Node listHints(const Arrangement& arrangement) {
  Node list = Node::array();
  for (const auto& [number, hint] : arrangement.hints) {
    list.push_back({{"number", number},
                    {"kind", nameOf(hint.kind)},
                    {"object", hint.body.value_or(0)},
                    {"takeOffs", pointsOf(hint.takeOffs)},
                    {"landing", nodeOf(hint.landing)},
                    {"bothWays", hint.bothWays}});
  }
  return list;
}

Node listSurfaces(const SectorMap& map) {
  Node list = Node::array();
  for (SurfaceIndex index = 0; index < map.surfaces.size(); ++index) {
    Node tree = Node::array();
    addTree(map, index, tree);
    const Surface& surface = map.surfaces[index];
    list.push_back(
        {{"plane", nodeOf(surface.plane)}, {"polygon", pointsOf(surface.outline)}, {"tree", std::move(tree)}});
  }
  return list;
}

}  // namespace nodescope::sectors
