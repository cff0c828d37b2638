#include "core/systems/waypoints/dynamic_links.h"

#include <algorithm>

#include "core/base/io/text.h"
#include "core/base/math/frame.h"
#include "core/systems/waypoints/hulls.h"

namespace nodescope::waypoints {
namespace {

constexpr float kControllerRange = 720;
constexpr float kRadialRange = 512;
constexpr std::size_t kWideHumanHull = 2;
/// Half-Life 2 forgets the flag of the large centered hull.
constexpr std::size_t kIgnoredHullFlag = 8;

float distanceToSegment(Vec3 point, Vec3 start, Vec3 end) {
  const Vec3 along = end - start;
  const float share = glm::dot(point - start, along) / std::max(glm::dot(along, along), 1e-6F);
  return glm::distance(point, start + along * std::clamp(share, 0.0F, 1.0F));
}

void resolveSingle(const Entity& entity, Graph& graph, LinkSwitch& result) {
  const auto find = [&](std::string_view key) {
    const NodeId node = graph.findEditorId(entity.integer(key));
    if (!node) result.unknownIds.push_back(entity.integer(key));
    return node;
  };
  const NodeId start = find("startnode");
  const NodeId end = find("endnode");
  if (!start || !end || start == end) return;
  LinkId link = graph.findLink(start, end);
  const auto moves = static_cast<Moves>(entity.has("linktype") ? entity.integer("linktype") : kWalk);
  const auto flags = static_cast<std::uint32_t>(entity.integer("spawnflags"));
  for (std::size_t hull = 0; hull < graph.hullCount; ++hull) {
    if ((flags & spawnFlagOfHull(hull, gameOfVersion(graph.version))) == 0 ||
        (hull == kIgnoredHullFlag && graph.version < 41))
      continue;
    if (!link) {
      link = LinkId(graph.links.size());
      graph.links.push_back({std::min(start, end), std::max(start, end)});
    }
    graph.links[link.index()].moves[hull] = translateMoves(moves, graph.version);
  }
  if (link) result.links.push_back(link);
}

template <class Test>
void collectLinks(const Graph& graph, LinkSwitch& result, const Test& test) {
  for (std::size_t index = 0; index < graph.links.size(); ++index) {
    const Link& link = graph.links[index];
    if (test(link, graph.node(link.first).origin, graph.node(link.second).origin)) result.links.emplace_back(index);
  }
}

void resolveBox(const Level& level, const Entity& entity, const Graph& graph, LinkSwitch& result) {
  Bounds local = Bounds::between(entity.vector("mins"), entity.vector("maxs"));
  if (const auto model = entity.brushModel(); model && *model > 0 && *model < std::ssize(level.models)) {
    local = level.models[static_cast<std::size_t>(*model)].bounds.grown(-1);
  }
  const Frame frame = Frame::fromAngles(entity.angles());
  const Vec3 origin = entity.origin();
  for (unsigned corner = 0; corner < 8; ++corner) {
    result.region.add(
        origin + frame.toWorld(glm::mix(local.low, local.high, glm::bvec3(corner & 1U, corner & 2U, corner & 4U))));
  }
  const float range = kControllerRange * (entity.integer("useairlinkradius") != 0 ? 2.0F : 1.0F);
  const Vec3 centre = result.region.centre();
  collectLinks(graph, result, [&](const Link&, Vec3 a, Vec3 b) {
    return glm::distance(a, centre) < range && glm::distance(b, centre) < range &&
           crosses(result.region.grown(1), a, b);
  });
}

void resolveRadial(const Entity& entity, const Graph& graph, LinkSwitch& result) {
  const Vec3 centre = entity.origin();
  const float radius = std::max(entity.number("radius"), 0.0F);
  result.region = Bounds{centre, centre}.grown(radius);
  result.on = entity.text("parentname").empty();
  if (result.on) return;
  collectLinks(graph, result, [&](const Link& link, Vec3 a, Vec3 b) {
    return (link.moves[kHumanHull] != 0 || link.moves[kWideHumanHull] != 0) &&
           distanceToSegment(centre, a, b) < radius && glm::distance(a, centre) <= kRadialRange &&
           glm::distance(b, centre) <= kRadialRange;
  });
}

void findTriggers(const Level& level, std::vector<LinkSwitch>& switches) {
  if (switches.empty()) return;
  std::vector<std::string_view> names;
  names.reserve(switches.size());
  for (const LinkSwitch& each : switches) names.push_back(level.entity(each.entity).name());
  for (std::size_t source = 0; source < level.entities.size(); ++source) {
    for (const KeyValue& pair : level.entities[source].keys) {
      const std::optional<Connection> connection = parseConnection(pair);
      for (std::size_t index = 0; connection && index < switches.size(); ++index) {
        if (!nameMatches(connection->target, names[index])) continue;
        switches[index].triggers.push_back(
            {EntityId(source), connection->output, connection->input, connection->delay});
      }
    }
  }
}

}  // namespace

bool crosses(const Bounds& box, Vec3 start, Vec3 end) {
  float enter = 0;
  float leave = 1;
  for (int axis = 0; axis < 3; ++axis) {
    const float along = end[axis] - start[axis];
    if (along == 0) {
      if (start[axis] < box.low[axis] || start[axis] > box.high[axis]) return false;
      continue;
    }
    const float a = (box.low[axis] - start[axis]) / along;
    const float b = (box.high[axis] - start[axis]) / along;
    enter = std::max(enter, std::min(a, b));
    leave = std::min(leave, std::max(a, b));
  }
  return enter <= leave;
}

std::vector<LinkSwitch> resolveSwitches(const Level& level, Graph& graph) {
  constexpr std::array<std::string_view, 3> kClasses{"info_node_link", "info_node_link_controller",
                                                     "info_radial_link_controller"};
  std::vector<LinkSwitch> switches;
  for (std::size_t index = 0; index < level.entities.size(); ++index) {
    const Entity& entity = level.entities[index];
    const auto* found = std::ranges::find(kClasses, lowerCase(entity.className()));
    if (found == kClasses.end()) continue;
    switches.push_back({.entity = EntityId(index),
                        .kind = static_cast<LinkSwitch::Kind>(found - kClasses.begin()),
                        .on = entity.integer("initialstate") != 0,
                        .allowed = std::string(entity.text("allowuse")),
                        .invertAllowed = *found == "info_node_link_controller" && entity.integer("invertallow") != 0,
                        .precise = entity.integer("precisemovement") != 0});
    // It sees only the graph's own links, so it comes before any is added.
    if (switches.back().kind == LinkSwitch::Kind::Box) resolveBox(level, entity, graph, switches.back());
  }
  for (LinkSwitch& each : switches) {
    if (each.kind == LinkSwitch::Kind::Single) resolveSingle(level.entity(each.entity), graph, each);
  }
  for (LinkSwitch& each : switches) {
    if (each.kind == LinkSwitch::Kind::Radial) resolveRadial(level.entity(each.entity), graph, each);
  }
  findTriggers(level, switches);
  return switches;
}

}  // namespace nodescope::waypoints
