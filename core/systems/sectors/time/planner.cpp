#include "core/systems/sectors/time/planner.h"

#include "core/systems/sectors/data/hint_rules.h"

namespace nodescope::sectors {
namespace {

/// How far ahead the actor trusts an object to go straight on.
constexpr double kForesight = 20;
constexpr double kTimeStep = 0.1;
constexpr double kLongestPatience = 10;

}  // namespace

std::size_t Plan::atomAfter(double seconds) const {
  const auto next = std::ranges::partition_point(
      orders, [&](const Order& order) { return order.begins + order.seconds < seconds - 1e-9; });
  return std::min(static_cast<std::size_t>(next - orders.begin()), orders.size() - 1);
}

Exact3 Plan::placeAfter(double seconds) const {
  const Order& order = orders[atomAfter(seconds)];
  return order.placeAt(order.seconds > 0 ? std::clamp((seconds - order.begins) / order.seconds, 0.0, 1.0) : 1);
}

Planner::Planner(std::shared_ptr<const Built> ground, const Actor& actor, const Exact3& from,
                 std::vector<Sighting> sightings)
    : ground_(std::move(ground)),
      router_(ground_->routerFor(actor)),
      actor_(actor),
      from_(from),
      start_(ground_->map.groundNear(from)),
      sightings_(std::move(sightings)) {
  // It must be free to get out from under one that has run into it.
  std::erase_if(sightings_, [&](const Sighting& object) { return isInside(object, from, 0); });
}

bool Planner::isInside(const Sighting& object, const Exact3& place, double seconds) const {
  const Bounds& box = ground_->map.arrangement.body(object.body).bounds;
  const Pose pose = object.poseIn(seconds);
  const double half = ground_->map.settings.headroom / 2;
  const Exact3 local = pose.toLocal(above(place, half));
  const Exact3 off = local - glm::clamp(local, Exact3(box.low), Exact3(box.high));
  return glm::length(Exact2(off)) < actor_.radius - 1 + kWeld && std::abs(off.z) < half - 1;
}

bool Planner::collides(const Plan& plan, double elapsed) const {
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

bool Planner::accepts(const Plan& plan) {
  const bool hit = collides(plan);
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
