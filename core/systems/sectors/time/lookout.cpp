#include "core/systems/sectors/time/lookout.h"

namespace nodescope::sectors {

Lookout::Lookout(const SectorMap& map, const Actor& actor, const Exact3& place, std::vector<Sighting> sightings)
    : map_(map), radius_(actor.radius), sightings_(std::move(sightings)) {
  std::erase_if(sightings_, [&](const Sighting& object) { return isInside(object, place, 0); });
}

bool Lookout::isInside(const Sighting& object, const Exact3& place, double seconds) const {
  const Bounds& box = map_.arrangement.body(object.body).bounds;
  const Pose pose = object.poseIn(seconds);
  const double half = map_.settings.headroom / 2;
  const Exact3 local = pose.toLocal(above(place, half));
  const Exact3 off = local - glm::clamp(local, Exact3(box.low), Exact3(box.high));
  return glm::length(Exact2(off)) < radius_ - 1 + kWeld && std::abs(off.z) < half - 1;
}

bool Lookout::seesCollision(const Plan& plan, double elapsed) const {
  const double left = plan.secondsUntil(plan.firstBoarding) - elapsed;
  const auto steps = static_cast<int>(std::ceil(left / kTimeStep));
  return std::ranges::any_of(sightings_, [&](const Sighting& object) {
    for (int step = 1; step <= steps && (object.stands() || step * kTimeStep <= kForesight); ++step) {
      const double ahead = std::min(step * kTimeStep, left);
      if (isInside(object, plan.placeAfter(elapsed + ahead), ahead)) return true;
    }
    return false;
  });
}

}  // namespace nodescope::sectors
