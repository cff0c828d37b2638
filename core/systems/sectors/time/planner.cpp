#include "core/systems/sectors/time/planner.h"

#include "core/systems/sectors/data/hint_rules.h"

namespace nodescope::sectors {
namespace {

constexpr double kLongestPatience = 10;

}  // namespace

Planner::Planner(std::shared_ptr<const Built> ground, const Actor& actor, const Exact3& from,
                 std::vector<Sighting> sightings)
    : ground_(std::move(ground)),
      router_(ground_->routerFor(actor)),
      actor_(actor),
      from_(from),
      start_(ground_->map.groundNear(from)),
      lookout_(ground_->map, actor, from, std::move(sightings)) {}

bool Planner::accepts(const Plan& plan) {
  const bool hit = lookout_.seesCollision(plan);
  blocked_ |= hit;
  return !hit;
}

std::optional<std::vector<Atom>> Planner::wayTo(const std::optional<Spot>& goal) {
  if (!start_ || !goal) return std::nullopt;
  const Route route = router_->find(*start_, *goal, search_);
  if (!route.found()) return std::nullopt;
  std::vector<Atom> atoms = atomsOf(ground_->map, route);
  if (atoms.empty() || planDistance(route.start.point, from_) > 1)
    atoms.insert(atoms.begin(), Atom::goTo(route.start.point));
  return atoms;
}

Plan Planner::planOf(Plan::Aim aim, std::vector<Atom> atoms) const {
  Plan plan{aim, 0, ground_, std::move(atoms)};
  plan.orders = evaluate(plan.atoms, from_);
  plan.firstBoarding = plan.atoms.size();
  return plan;
}

Plan Planner::wait(std::string event, double seconds) const {
  return planOf(Plan::Aim::Wait, {Atom::wait(std::move(event), seconds)});
}

std::optional<Plan> Planner::toPlace(const Exact3& goal) {
  constexpr double kPause = 0.5;
  const std::optional<std::vector<Atom>> way = wayTo(ground_->map.groundNear(goal));
  for (int pauses = 0; way && pauses * kPause <= kLongestPatience; ++pauses) {
    std::vector<Atom> atoms = *way;
    if (pauses > 0) atoms.insert(atoms.begin(), Atom::wait("a clear way", pauses * kPause));
    if (Plan plan = planOf(Plan::Aim::Arrive, std::move(atoms)); accepts(plan)) return plan;
  }
  return std::nullopt;
}

std::optional<Plan> Planner::meet(const Sighting& target, const Boarding& boarding, double latest) {
  const SectorMap& map = ground_->map;
  const Hint& hint = boarding.hint;
  // The object goes on while the actor gets ready and leaps.
  const Exact3 drift = target.velocity * secondsFor(boarding.atoms, hint.takeOffs.front());
  const double closing = 1 + glm::length(target.velocity) / speedOf(Gait::Walk);
  for (double when = 0; when < latest;) {
    const Pose pose = target.poseIn(when);
    const TakeOff takeOff = findTakeOff(map, hint, hint.takeOffs.front(), pose);
    const bool usable =
        takeOff.spot &&
        whyBeyondReach(map.settings, hint.kind, takeOff.point, pose.toWorld(hint.landing) + drift).empty();
    std::optional<std::vector<Atom>> way = usable ? wayTo(takeOff.spot) : std::nullopt;
    if (way) way->push_back(Atom::goTo(takeOff.point, "the take-off point"));
    const double late = way ? secondsFor(*way, from_) - when : 0;
    if (way && late > 1e-6) {
      when += target.stands() ? late : std::max(late / closing, kTimeStep);
      continue;
    }
    if (way) {
      // The route's own last step is to the same place.
      if (way->size() > 1 && glm::distance(way->end()[-2].vector, takeOff.point) < kWeld) way->erase(way->end() - 2);
      if (late < -1e-6) way->push_back(Atom::wait(map.arrangement.body(target.body).title, -late));
      const std::size_t firstBoarding = way->size();
      const std::vector<Atom> leap = posed(boarding.atoms, pose);
      way->insert(way->end(), leap.begin() + 1, leap.end());
      Plan plan = planOf(Plan::Aim::Board, std::move(*way));
      plan.firstBoarding = firstBoarding;
      plan.boardedPose = pose;
      if (accepts(plan)) return plan;
    }
    if (target.stands()) break;
    when += 2 * kTimeStep;
  }
  return std::nullopt;
}

std::optional<Plan> Planner::intercept(const Sighting& target, std::span<const Boarding> boardings) {
  std::optional<Plan> best;
  double latest = target.stands() ? std::numeric_limits<double>::max() : kForesight;
  for (const Boarding& boarding : boardings) {
    std::optional<Plan> plan = meet(target, boarding, latest);
    if (!plan) continue;
    latest = plan->secondsUntil(plan->firstBoarding);
    best = std::move(plan);
  }
  return best;
}

std::optional<Plan> Planner::chase(const Sighting& target, std::span<const Boarding> boardings) {
  std::optional<Plan> best;
  for (const Boarding& boarding : boardings) {
    const TakeOff takeOff = findTakeOff(ground_->map, boarding.hint, boarding.hint.takeOffs.front(), target.pose);
    std::optional<std::vector<Atom>> way = wayTo(takeOff.spot);
    if (!way) continue;
    Plan plan = planOf(Plan::Aim::Chase, std::move(*way));
    if ((!best || plan.seconds() < best->seconds()) && accepts(plan)) best = std::move(plan);
  }
  return best;
}

}  // namespace nodescope::sectors
