#include "core/systems/sectors/data/hint_rules.h"
#include "core/systems/sectors/links/finders.h"

namespace nodescope::sectors {
namespace {

void addHint(SectorMap& map, std::uint32_t number, const Hint& hint) {
  const Pose pose = map.arrangement.spaceOf(hint.body);
  const auto giveUp = [&](const Exact3& where, std::string_view why) {
    map.voidHints.push_back({number, where, std::string(why)});
  };
  const Exact3 target = pose.toWorld(hint.landing);
  if (hint.body && map.arrangement.placementOf(*hint.body).overturned)
    return giveUp(target, "its object is overturned");
  const std::optional<Spot> landing = map.groundAt(target, map.settings.step, map.settings.step + 1);
  if (!landing || (hint.body && map.sectors[landing->sector].ground.body != hint.body))
    return giveUp(target, "there is no sector at its landing point");

  const auto add = [&](const Spot& from, const Spot& to, std::string_view way) {
    const std::string why = whyImpossible(map, hint.kind, from.point, to.point);
    if (why.empty()) {
      map.links.push_back({hint.kind, from.sector, to.sector, from.point, to.point,
                           atomsFor(hint.kind, from.point, to.point), std::nullopt, hint.body, number});
    } else {
      map.voidHints.push_back({number, from.point, std::string(way) + why, true});
    }
    return why.empty();
  };
  for (const Exact3& local : hint.takeOffs) {
    const TakeOff start = findTakeOff(map, hint, local, pose);
    if (!start.spot) {
      giveUp(start.point, start.whyNot);
    } else if (add(*start.spot, *landing, "") && hint.bothWays) {
      add(*landing, *start.spot, "on the way back ");
    }
  }
}

}  // namespace

void addHints(SectorMap& map) {
  for (const auto& entry : map.arrangement.hints) addHint(map, entry.first, entry.second);
}

}  // namespace nodescope::sectors
