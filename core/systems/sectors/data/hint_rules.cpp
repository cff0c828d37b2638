#include "core/systems/sectors/data/hint_rules.h"

#include <fmt/format.h>

#include <glm/trigonometric.hpp>

namespace nodescope::sectors {
namespace {

/// The build's limits are from edge to edge, and an actor stands this far back from each.
constexpr double kBothInsets = 36;
/// How far above and below an object's take-off point the ground may lie.
constexpr double kTakeOffUp = 32;
constexpr double kTakeOffDown = 48;

struct Limits {
  double across = std::numeric_limits<double>::max();
  double up = std::numeric_limits<double>::max();
  double down = std::numeric_limits<double>::max();
};

Limits limitsOf(const Settings& settings, LinkKind kind, double across) {
  const Reach& reach = settings.reach;
  const auto allowed = [](double limit) { return kHintAllowance * limit; };
  const double overWall = allowed(reach.vaultThickness + kBothInsets);
  const double slope = settings.step + across * std::tan(glm::radians(settings.slope));
  switch (kind) {
    case LinkKind::Jump:
      return {allowed(reach.jumpGap) + kBothInsets, allowed(reach.jumpUp),
              allowed(std::max(reach.drop, reach.jumpDown))};
    case LinkKind::Climb:
      return {overWall, allowed(reach.climb), allowed(reach.climb)};
    case LinkKind::Vault:
      return {overWall, allowed(reach.vaultHeight), allowed(reach.drop)};
    case LinkKind::Ladder:
      return {.across = allowed(reach.jumpGap) + kBothInsets};
    case LinkKind::Walk:
    case LinkKind::Crawl:
      return {.up = slope, .down = slope};
    case LinkKind::Elevator:
      break;
  }
  return {};
}

/// Straight up, across and down, at any height that the hint could reach. What can be broken or moved is no wall.
bool hasWayOver(const SectorMap& map, const Exact3& start, const Exact3& end) {
  const auto isOpen = [&](const Exact3& a, const Exact3& b) {
    const Facet* facet = map.collider.trace(a, b).facet;
    if (facet == nullptr) return true;
    const Body& body = map.arrangement.body(facet->body);
    return body.breakable || body.mobility != Mobility::Fixed;
  };
  const Reach& reach = map.settings.reach;
  const double highest = kHintAllowance * std::max(reach.jumpUp, reach.vaultHeight) + map.settings.crawlHeadroom;
  for (int rise = 4; rise <= highest; rise += 8) {
    const Exact3 a(start.x, start.y, std::max(start.z, end.z) + rise);
    const Exact3 b(end.x, end.y, a.z);
    // A leap also passes under a ceiling that is lower than its far end.
    if (isOpen(above(start, rise), above(end, rise))) return true;
    if (isOpen(above(start, 1), a) && isOpen(a, b) && isOpen(b, above(end, 1))) return true;
  }
  return false;
}

/// The point of the object's own sectors that is easiest to get to from `outside`, a little in from the edge.
std::optional<Exact3> nearestDeck(const SectorMap& map, BodyIndex body, const Exact3& outside) {
  constexpr double kSmallestDeck = 24 * 24;
  constexpr double kInset = 20;
  std::optional<Exact3> best;
  for (SectorIndex index = 0; index < map.sectors.size(); ++index) {
    const Sector& sector = map.sectors[index];
    if (sector.ground.body != body || sector.ground.footing != Footing::Walk ||
        planArea(sector.outline) < kSmallestDeck)
      continue;
    const Exact3 edge = nearestInPlan(sector.outline, outside);
    const Exact3 middle = centreOf(sector.outline);
    const Exact3 point =
        map.onGround(index, glm::mix(edge, middle, kInset / std::max(planDistance(edge, middle), kInset)));
    const auto effort = [&](const Exact3& to) { return planDistance(outside, to) + 4 * std::abs(to.z - outside.z); };
    if (!best || effort(point) < effort(*best)) best = point;
  }
  return best;
}

std::vector<Hint> hintsFromEachSide(const SectorMap& map, BodyIndex body, LinkKind kind, double distance) {
  const Bounds& box = map.arrangement.body(body).bounds;
  const Pose pose = map.arrangement.poseOf(body);
  std::vector<Hint> hints;
  for (const Exact3& out : std::array<Exact3, 4>{{{0, 1, 0}, {0, -1, 0}, {-1, 0, 0}, {1, 0, 0}}}) {
    const Exact3 foot = Exact3(box.centre().x, box.centre().y, box.low.z) + out * (Exact3(box.size()) / 2.0 + distance);
    if (const std::optional<Exact3> deck = nearestDeck(map, body, pose.toWorld(foot)))
      hints.push_back({kind, {foot}, pose.toLocal(*deck), true, body});
  }
  return hints;
}

}  // namespace

std::string whyBeyondReach(const Settings& settings, LinkKind kind, const Exact3& start, const Exact3& end) {
  const double across = planDistance(start, end);
  const double rise = end.z - start.z;
  const Limits limits = limitsOf(settings, kind, across);
  const auto tell = [&](double wanted, const char* way, double limit) {
    return fmt::format("it goes {:.0f} units {}, and a {} hint may go {:.0f}", wanted, way, nameOf(kind), limit);
  };
  if (across > limits.across + 0.5) return tell(across, "across", limits.across);
  if (rise > limits.up + 0.5) return tell(rise, "up", limits.up);
  return -rise > limits.down + 0.5 ? tell(-rise, "down", limits.down) : "";
}

std::string whyImpossible(const SectorMap& map, LinkKind kind, const Exact3& start, const Exact3& end) {
  std::string why = whyBeyondReach(map.settings, kind, start, end);
  const bool goesOver = kind == LinkKind::Jump || kind == LinkKind::Climb || kind == LinkKind::Vault;
  return why.empty() && goesOver && !hasWayOver(map, start, end) ? "a wall stands in its way" : why;
}

TakeOff findTakeOff(const SectorMap& map, const Hint& hint, const Exact3& local, const Pose& pose) {
  const Exact3 point = pose.toWorld(local);
  const bool steps = hint.body && hint.kind == LinkKind::Walk;
  const double up = hint.body && !steps ? kTakeOffUp : map.settings.step;
  const std::optional<Spot> spot = map.groundAt(point, up, steps ? map.settings.step : kTakeOffDown);
  if (!spot && map.groundAt(point, map.settings.headroom, 0))
    return {point, std::nullopt, "the ground at this take-off point is too high"};
  if (!spot || map.sectors[spot->sector].ground.body == hint.body)
    return {point, std::nullopt, "there is no sector under this take-off point"};
  // One that moves can end up behind a wall.
  const Exact3 target = pose.toWorld(hint.landing);
  const double height = std::max(spot->point.z, target.z) + map.settings.crawlHeadroom;
  if (hint.body &&
      !map.collider.isClear({point.x, point.y, height}, {target.x, target.y, height}, {.except = hint.body}))
    return {point, std::nullopt, "something stands between this take-off point and the landing"};
  return {spot->point, spot};
}

std::vector<Hint> jumpsOnto(const SectorMap& map, BodyIndex body) {
  constexpr double kRunUp = 40;
  std::vector<Hint> hints = hintsFromEachSide(map, body, LinkKind::Jump, kRunUp);
  const auto isBeyond = [&](const Hint& hint) {
    return !whyBeyondReach(map.settings, hint.kind, hint.takeOffs.front(), hint.landing).empty();
  };
  for (Hint& hint : hints) {
    if (isBeyond(hint)) hint.kind = LinkKind::Climb;
  }
  std::erase_if(hints, isBeyond);
  return hints;
}

std::vector<Hint> stepsOnto(const SectorMap& map, BodyIndex body) {
  constexpr double kStride = 24;
  std::vector<Hint> hints = hintsFromEachSide(map, body, LinkKind::Walk, kStride);
  for (Hint& hint : hints) hint.takeOffs.front().z = hint.landing.z;
  return hints;
}

}  // namespace nodescope::sectors
