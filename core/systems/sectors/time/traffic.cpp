#include "core/systems/sectors/time/traffic.h"

#include "core/systems/sectors/builder.h"

namespace nodescope::sectors {

Traffic::Traffic(const std::shared_ptr<const Built>& built, const Schedules& schedules,
                 std::optional<BodyIndex> boarded, const Progress& progress)
    : built_(built), progress_(progress) {
  for (const auto& entry : schedules) {
    const bool isLift = entry.second.path.empty() && !entry.second.overturns &&
                        std::ranges::any_of(built->map.links, [&](const Link& link) {
                          return link.kind == LinkKind::Elevator && link.body == entry.first;
                        });
    if (!isLift || entry.first == boarded) roaming_.push_back(entry.first);
  }
  ground_ = roaming_.empty() ? built : build({});
  for (const auto& entry : schedules) motions_.emplace(entry.first, Motion(ground_->map, entry.first, entry.second));
}

std::shared_ptr<const Built> Traffic::build(const Standing& standing) const {
  Arrangement arrangement = built_->map.arrangement;
  for (const BodyIndex body : roaming_) {
    if (const auto found = standing.find(body); found != standing.end()) {
      arrangement.placements[body] = found->second;
    } else {
      arrangement.hollow(body);
    }
  }
  return std::make_shared<const Built>(buildSectors(std::move(arrangement), built_->map.settings, progress_));
}

double Traffic::endsAt() const {
  double last = 0;
  for (const auto& entry : motions_) last = std::max(last, entry.second.endsAt());
  return last;
}

Sighting Traffic::sightingOf(BodyIndex body, double seconds) const {
  constexpr double kGlance = 0.05;
  const Motion& motion = motions_.at(body);
  const Placement now = motion.at(seconds);
  return {body, now, built_->map.arrangement.poseOf(body, now),
          (motion.at(seconds + kGlance).moved - now.moved) / kGlance};
}

std::vector<Sighting> Traffic::sightingsAt(double seconds) const {
  std::vector<Sighting> sightings;
  for (const BodyIndex body : roaming_) sightings.push_back(sightingOf(body, seconds));
  return sightings;
}

std::shared_ptr<const Built> Traffic::groundAround(std::span<const Sighting> sightings) {
  constexpr std::size_t kMostBuilds = 6;
  Standing standing;
  for (const Sighting& object : sightings) {
    if (object.stands()) standing[object.body] = object.placement;
  }
  for (const auto& known : known_) {
    if (known.first == standing) return known.second;
  }
  if (standing.empty() || known_.size() == kMostBuilds) return nullptr;
  return known_.emplace_back(standing, build(standing)).second;
}

}  // namespace nodescope::sectors
