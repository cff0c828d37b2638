#include "core/systems/sectors/time/runner.h"

#include <fmt/format.h>

#include "core/base/io/text.h"
#include "core/systems/sectors/data/hint_rules.h"

namespace nodescope::sectors {
namespace {

using Outcome = Timeline::Outcome;

/// How long it chases or waits before it looks again.
constexpr double kSecondsBetweenLooks = 0.5;
/// How long it goes on trying after all objects have done their rounds.
constexpr double kPerseverance = 30;

/// The object's own hints with the atoms that the user gave them. What moves by itself can also be stepped onto.
std::vector<Boarding> boardingsOf(const SectorMap& map, BodyIndex body, const Actor& actor) {
  std::vector<Hint> hints = stepsOnto(map, body);
  for (const auto& entry : map.arrangement.hints) {
    if (entry.second.body == body && actor.can(entry.second.kind)) hints.push_back(entry.second);
  }
  std::vector<Boarding> boardings;
  for (const Hint& hint : hints) {
    for (const Exact3& takeOff : hint.takeOffs) {
      std::optional<std::vector<Atom>> atoms = atomsFor(hint.kind, takeOff, hint.landing);
      for (const auto& entry : map.arrangement.linkEdits) {
        const LinkEdit& edit = entry.second;
        if (edit.body == body && edit.kind == hint.kind && planDistance(edit.start, takeOff) < 1) atoms = edit.atoms;
      }
      if (atoms) boardings.push_back({{hint.kind, {takeOff}, hint.landing, false, body}, std::move(*atoms)});
    }
  }
  return boardings;
}

std::string tellAim(const Plan& plan, const std::string& target) {
  const double meets = plan.begins + plan.secondsUntil(plan.firstBoarding);
  switch (plan.aim) {
    case Plan::Aim::Arrive:
      return fmt::format("to arrive at {:.1f} s", meets);
    case Plan::Aim::Board:
      return fmt::format("to meet {} at {}, at {:.1f} s", target,
                         formatPoint(glm::round(plan.orders[plan.firstBoarding - 1].to)), meets);
    case Plan::Aim::Chase:
      return fmt::format("to run after {}, which it cannot head off", target);
    case Plan::Aim::Wait:
      break;
  }
  return "to wait, as it sees no way";
}

}  // namespace

Runner::Runner(const SectorMap& map, const Errand& errand, Traffic& traffic, Timeline& timeline)
    : map_(map), errand_(errand), traffic_(traffic), timeline_(timeline), state_{errand.from} {
  if (errand.object && traffic.motions().contains(*errand.object)) {
    target_ = errand.object;
    boardings_ = boardingsOf(map, *target_, errand.actor);
  }
}

void Runner::tell(Milestone::Kind kind, std::string text) {
  timeline_.milestones.push_back({static_cast<std::uint32_t>(timeline_.ticks.size()), kind, std::move(text)});
}

void Runner::finish(Outcome outcome, std::string text) {
  timeline_.outcome = outcome;
  timeline_.decided = static_cast<std::uint32_t>(timeline_.ticks.size());
  tell(timeline_.succeeds() ? Milestone::Kind::Succeeds : Milestone::Kind::Fails, std::move(text));
  if (!timeline_.succeeds()) state_.atom.reset();
}

void Runner::stop() {
  finish(Outcome::NeverMet, "The timeline ends before the actor gets there.");
}

bool Runner::hasOverturned(double seconds) const {
  if (target_) return traffic_.motions().at(*target_).at(seconds).overturned;
  return errand_.object && map_.arrangement.placementOf(*errand_.object).overturned;
}

std::string Runner::whyPlanAgain(double now) const {
  constexpr double kNoticed = 12;
  const double elapsed = now - plan().begins;
  const std::size_t atom = plan().atomAfter(elapsed);
  // In the air, on a ladder or in a lift there is no turning back.
  if (atom >= plan().firstBoarding || (plan().atoms[atom].link && elapsed < plan().seconds())) return {};
  if (plan().aim == Plan::Aim::Chase || plan().aim == Plan::Aim::Wait)
    return elapsed > std::min(kSecondsBetweenLooks, plan().seconds()) - 1e-6 ? "time has passed" : "";
  if (target_) {
    const Sighting seen = traffic_.sightingOf(*target_, now);
    const double left = plan().secondsUntil(plan().firstBoarding) - elapsed;
    const Exact3& takeOff = plan().orders[plan().firstBoarding - 1].to;
    const Exact3 nowAt = seen.poseIn(left).toWorld(plan().boardedPose.toLocal(takeOff));
    // The height of a take-off point is that of the ground under it, which only a lift leaves far behind.
    if (planDistance(nowAt, takeOff) > kNoticed || std::abs(nowAt.z - takeOff.z) > 4 * kNoticed) {
      return targetTitle() + (seen.stands() ? " has stopped" : targetStood_ ? " has set off" : " has changed course");
    }
  }
  const Lookout lookout(plan().ground->map, errand_.actor, state_.place, traffic_.sightingsAt(now));
  return lookout.seesCollision(plan(), elapsed) ? "something is about to cross its way" : "";
}

std::optional<Plan> Runner::planWith(Planner& planner, double now) const {
  return target_ ? planner.intercept(traffic_.sightingOf(*target_, now), boardings_) : planner.toPlace(errand_.to);
}

void Runner::planAgain(double now, const std::string& why) {
  std::vector<Sighting> sightings = traffic_.sightingsAt(now);
  Planner planner(traffic_.ground(), errand_.actor, state_.place, sightings);
  std::optional<Plan> next = planWith(planner, now);
  if (const auto around = next || !planner.wasBlocked() ? nullptr : traffic_.groundAround(sightings)) {
    std::erase_if(sightings, [](const Sighting& object) { return object.stands(); });
    Planner detour(around, errand_.actor, state_.place, sightings);
    next = planWith(detour, now);
  }
  if (target_) targetStood_ = traffic_.sightingOf(*target_, now).stands();
  const bool allRest = now >= traffic_.endsAt() && std::ranges::all_of(sightings, &Sighting::stands);
  if (!next && !target_ && (allRest || !planner.wasBlocked()))
    return finish(Outcome::NoRoute, "The actor gives up: it has no route.");
  if (!next && (allRest || now > traffic_.endsAt() + kPerseverance)) {
    return finish(Outcome::NeverMet, target_ ? fmt::format("The actor gives up: it has no way onto {}.", targetTitle())
                                             : "The actor gives up: its way is never clear.");
  }
  if (!next && target_) next = planner.chase(traffic_.sightingOf(*target_, now), boardings_);
  if (!next) next = planner.wait(target_ ? targetTitle() : "a clear way", kSecondsBetweenLooks);
  next->begins = now;
  const std::string aim = tellAim(*next, target_ ? targetTitle() : "");
  // While an object swings round, a new plan comes with every tick, and only the last is worth telling.
  const bool goesOn = !timeline_.plans.empty() && plan().aim == next->aim;
  if (goesOn && next->aim == Plan::Aim::Board && now - plan().begins < kSecondsBetweenLooks &&
      timeline_.plans.size() > 1)
    timeline_.milestones.pop_back();
  if (!goesOn || next->aim == Plan::Aim::Board || next->aim == Plan::Aim::Arrive)
    tell(Milestone::Kind::Plans, why.empty() ? fmt::format("The actor plans {}.", aim)
                                             : fmt::format("The actor plans again, as {}: {}.", why, aim));
  timeline_.plans.push_back(std::move(*next));
}

void Runner::follow(double now) {
  const double elapsed = now - plan().begins;
  const std::size_t atom = plan().atomAfter(elapsed);
  const Order& order = plan().orders[atom];
  const bool turns = order.kind == Order::Kind::Move || order.kind == Order::Kind::Turn;
  state_ = {plan().placeAfter(elapsed), turns ? order.facing : state_.facing, order.gait,
            static_cast<std::uint32_t>(timeline_.plans.size() - 1), atom};
  const bool isOver = elapsed > plan().seconds() - 1e-6;
  if (plan().aim == Plan::Aim::Arrive && isOver) return finish(Outcome::Arrived, "The actor has arrived.");
  if (atom < plan().firstBoarding) return;

  // In its first move the actor passes from the ground's space into the object's.
  const auto leap = std::ranges::find(plan().orders.begin() + static_cast<std::ptrdiff_t>(plan().firstBoarding),
                                      plan().orders.end(), Order::Kind::Move, &Order::kind);
  const bool leaps = leap != plan().orders.end() && leap->seconds > 0;
  const double aboard = leaps ? std::clamp((elapsed - leap->begins) / leap->seconds, 0.0, 1.0) : 1;
  const Exact3 local = plan().boardedPose.toLocal(state_.place);
  state_.place = glm::mix(state_.place, traffic_.sightingOf(*target_, now).pose.toWorld(local), aboard);
  if (!isOver) return;
  seat_ = local;
  finish(Outcome::Boarded, fmt::format("The actor is aboard {}.", targetTitle()));
}

void Runner::sendLift(double now) {
  const double elapsed = now - plan().begins;
  const std::size_t current = plan().atomAfter(elapsed);
  const Atom& atom = plan().atoms[current];
  const Link* link = atom.link ? &plan().ground->map.links[*atom.link] : nullptr;
  if (link == nullptr || link->kind != LinkKind::Elevator || !link->body || atom.kind != Atom::Kind::Wait) return;
  const Body& lift = map_.arrangement.body(*link->body);
  if (lift.travel.empty() || lift.travel.front().z == lift.travel.back().z) return;
  const bool startsAtFront = (lift.travel.front().z < lift.travel.back().z) == (link->start.z < link->end.z);
  const bool rides = glm::length(atom.vector) > 0;
  const Order& order = plan().orders[current];
  LiftTrip trip{0, startsAtFront == rides ? 1.0 : 0.0, plan().begins + order.begins, order.seconds};
  const auto last = trips_.find(*link->body);
  if (last != trips_.end() && last->second.begins == trip.begins) return;
  if (rides || last != trips_.end()) {
    trip.from = rides ? 1 - trip.to : last->second.to;
  } else {
    const Placement placement = traffic_.motions().contains(*link->body) ? traffic_.motions().at(*link->body).at(now)
                                                                         : map_.arrangement.placementOf(*link->body);
    const double height = map_.arrangement.poseOf(*link->body, placement).origin.z - lift.travel.front().z;
    trip.from = std::clamp(height / (lift.travel.back().z - lift.travel.front().z), 0.0, 1.0);
  }
  trips_[*link->body] = trip;
}

void Runner::ride(double now) {
  const Pose pose = traffic_.sightingOf(*target_, now).pose;
  if (!hasOverturned(now)) {
    state_.place = pose.toWorld(*seat_);
    return;
  }
  const Pose upright = traffic_.sightingOf(*target_, now - kTickSeconds).pose;
  state_.place = upright.toWorld(plan().boardedPose.toLocal(plan().orders[plan().firstBoarding - 1].to));
  seat_.reset();
  tell(Milestone::Kind::Fails, fmt::format("{} overturns, and throws the actor off.", targetTitle()));
}

void Runner::advance(Tick& tick) {
  const double now = Timeline::secondsAt(timeline_.ticks.size());
  const double before = now - kTickSeconds;
  if (isDone()) {
    state_.atom.reset();
    if (seat_) ride(now);
  } else if (hasOverturned(now)) {
    if (const std::optional<Spot> ground = traffic_.ground()->map.groundNear(state_.place))
      state_.place = ground->point;
    finish(Outcome::Overturned,
           fmt::format("The actor gives up: {} has overturned.", map_.arrangement.body(*errand_.object).title));
  } else {
    const std::string why = timeline_.plans.empty() ? "" : whyPlanAgain(before);
    if (timeline_.plans.empty() || !why.empty()) planAgain(before, why);
    if (!isDone()) {
      sendLift(now);
      follow(now);
    }
  }
  for (const auto& [lift, trip] : trips_) {
    tick.placements[lift] = map_.arrangement.placementOf(lift);
    tick.placements[lift].travelled =
        glm::mix(trip.from, trip.to, std::clamp((now - trip.begins) / std::max(trip.seconds, kTickSeconds), 0.0, 1.0));
  }
  tick.actor = state_;
}

}  // namespace nodescope::sectors
