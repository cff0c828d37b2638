#include "core/systems/sectors/links/finders.h"

namespace nodescope::sectors {
namespace {

/// How far above and below an object's take-off point the ground may lie.
constexpr double kTakeOffUp = 32;
constexpr double kTakeOffDown = 48;

void addHint(SectorMap& map, std::uint32_t number, const Hint& hint) {
  const Pose pose = hint.body ? map.arrangement.poseOf(*hint.body) : Pose{};
  const auto giveUp = [&](const Exact3& where, std::string_view why) { map.voidHints.push_back({number, where, why}); };
  const auto ownerOf = [&](const Spot& spot) { return map.sectors[spot.sector].ground.body; };
  const Exact3 target = pose.toWorld(hint.landing);
  if (hint.body && map.arrangement.placementOf(*hint.body).overturned)
    return giveUp(target, "its object is overturned");
  const std::optional<Spot> landing = map.groundAt(target, map.settings.step, map.settings.step + 1);
  if (!landing || ownerOf(*landing) != hint.body.value_or(ownerOf(*landing)))
    return giveUp(target, "there is no sector at its landing point");

  for (const Exact3& local : hint.takeOffs) {
    const Exact3 point = pose.toWorld(local);
    const std::optional<Spot> start = map.groundAt(point, hint.body ? kTakeOffUp : map.settings.step, kTakeOffDown);
    if (!start || ownerOf(*start) == hint.body) {
      giveUp(point, "there is no sector under this take-off point");
      continue;
    }
    // The designer vouches for a hint that stays put. One that moves can end up behind a wall.
    const double height = std::max(start->point.z, landing->point.z) + map.settings.crawlHeadroom;
    if (hint.body &&
        !map.collider.isClear({point.x, point.y, height}, {target.x, target.y, height}, {.except = hint.body})) {
      giveUp(point, "something stands between this take-off point and the landing");
      continue;
    }
    const auto add = [&](const Spot& from, const Spot& to) {
      map.links.push_back({hint.kind, from.sector, to.sector, from.point, to.point,
                           atomsFor(hint.kind, from.point, to.point), std::nullopt, hint.body, number});
    };
    add(*start, *landing);
    if (hint.bothWays) add(*landing, *start);
  }
}

}  // namespace

void addHints(SectorMap& map) {
  for (const auto& entry : map.arrangement.hints) addHint(map, entry.first, entry.second);
}

}  // namespace nodescope::sectors
