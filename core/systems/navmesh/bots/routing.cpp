#include "core/systems/navmesh/bots/routing.h"

namespace nodescope::navmesh {
namespace {

/// The point of the portal that is nearest, kept away from ends that may have a wall beside them.
Vec3 crossingPoint(const Network& network, const Area& from, const Link& link, Vec3 previous) {
  const int axis = axisAlong(link.side());
  const auto ends = from.portal(link.side(), network.area(link.to));
  const auto margin = [&](Direction flank) {
    const auto opens = [&](const Link& each) { return each.twoWay && each.how == static_cast<How>(flank); };
    return std::ranges::any_of(network.linksOf(link.to), opens) ? 0 : kGrid / 2;
  };
  const float least = ends[0][axis] + margin(axis == 0 ? West : North);
  const float most = ends[1][axis] - margin(axis == 0 ? East : South);
  Vec2 point = ends[0];
  point[axis] = least <= most ? std::clamp(previous[axis], least, most) : (least + most) / 2;
  return {point, from.heightAt(point)};
}

}  // namespace

std::optional<float> Costs::of(const Network& network, AreaIndex from, const Link& link) const {
  const Area& to = network.area(link.to);
  const float distance = link.length;
  const float crouching = to.has(attribute::kCrouch) ? distance : 0;
  const float jumping = to.has(attribute::kJump) ? distance : 0;
  if (model == CostModel::Plain) return distance + 20 * crouching + 5 * jumping;

  const Area& start = network.area(from);
  if (to.has(attribute::kJump) && start.has(attribute::kJump)) return std::nullopt;
  const bool fastest = model == CostModel::Fastest;
  float cost = distance + jumping + crouching * (fastest ? 20.0F : 5.0F) * (withHostages ? 3.0F : 1.0F);
  const float damage = link.twoWay || link.byLadder() ? 0 : 0.2178F * (start.centre().z - to.centre().z) - 26;
  if (damage > 0) {
    if (damage + 10 >= health) return std::nullopt;
    if (!fastest || damage > 10 + 15 * aggression) cost += 100 * damage * damage;
  }
  if (!fastest)
    cost += 100 * distance * static_cast<float>(std::ranges::count(danger, link.to)) * (1 - 0.95F * aggression);
  const float meanSide = std::max(1.0F, (to.size().x + to.size().y) / 2);
  return cost + 50'000 * static_cast<float>(std::ranges::count(teammates, link.to)) / meanSide;
}

Route Router::find(AreaIndex start, AreaIndex goal, const Costs& costs, std::vector<SearchStep>* steps) {
  const Vec3 target = network_.area(goal).centre();
  const auto number = [](AreaIndex area) { return static_cast<std::uint32_t>(area.value); };
  const bool found = search_.run(
      network_.size(), number(start), number(goal),
      [&](std::uint32_t area, const auto& reach) {
        for (const Link& link : network_.linksOf(AreaIndex(area))) {
          if (const auto cost = costs.of(network_, AreaIndex(area), link)) reach(number(link.to), *cost);
        }
      },
      [&](std::uint32_t area) { return glm::distance(network_.area(AreaIndex(area)).centre(), target); },
      [&](const SearchStep& step) {
        if (steps != nullptr) steps->push_back(step);
      });
  if (!found) return {};
  Route route{{start}};
  const std::vector<std::uint32_t> path = search_.pathTo(number(goal));
  for (const std::uint32_t area : std::span(path).subspan(1)) {
    // Two areas may be joined by a drop and by a ladder.
    const AreaIndex from = route.back().to;
    const auto price = [&](const Link& link) {
      constexpr float kNoWay = std::numeric_limits<float>::infinity();
      return link.to == AreaIndex(area) ? costs.of(network_, from, link).value_or(kNoWay) : kNoWay;
    };
    route.push_back(*std::ranges::min_element(network_.linksOf(from), {}, price));
  }
  return route;
}

std::vector<Waypoint> waypointsAlong(const Network& network, const Route& route, Vec3 start, Vec3 goal) {
  if (route.empty()) return {};
  std::vector<Waypoint> points{{start, route.front().to}};
  for (std::size_t index = 1; index < route.size(); ++index) {
    const Link& link = route[index];
    const Area& to = network.area(link.to);
    if (link.byLadder()) {
      const Ladder& ladder = network.mesh.ladders[link.ladder];
      const Vec3 out = vectorOf(ladder.facing) * (2 * kHalfWidth);
      const bool upwards = link.how == How::LadderUp;
      const Area& from = network.area(route[index - 1].to);
      const Vec3 behindTop = from.nearestTo(ladder.top - out);
      points.push_back({upwards ? Vec3{Vec2(ladder.bottom + out), from.heightAt(ladder.bottom)} : behindTop,
                        route[index - 1].to, &ladder, upwards});
      points.push_back({to.nearestTo(upwards ? ladder.top - out : ladder.bottom + out), link.to});
      continue;
    }
    const Vec3 onwards = vectorOf(link.side());
    Vec3 point =
        crossingPoint(network, network.area(route[index - 1].to), link, points.back().position) + onwards * 5.0F;
    if (!link.twoWay) {
      points.push_back({point + onwards * kGrid, link.to});
      point += onwards * (2 * kGrid);
      point.z = to.heightAt(point);
    }
    points.push_back({point, link.to});
  }
  points.push_back({goal, route.back().to});
  return points;
}

}  // namespace nodescope::navmesh
