#include "core/agents/journeys/follower.h"

#include <algorithm>

#include "core/level/spawn_poses.h"

namespace nodescope {
namespace {

constexpr float kLookAhead = 200;
/// Times that differ by less are the same.
constexpr float kTimeSlack = 0.001F;
constexpr float kFlyerBaseSpeed = 100;
constexpr float kSwimmerSpeed = 80;

}  // namespace

Follower::Follower(LiveWorld& world, const Species& species, Body& body, Recorder& recorder)
    : world_(world),
      species_(species),
      body_(body),
      recorder_(recorder),
      router_(world.collision(), world.habitat().graph(), species, world.habitat().site().profile.heading) {}

RoutePlan Follower::setOut(const Order& order) {
  order_ = &order;
  corner_ = 0;
  wantsToMove_ = moves_ = hasGivenUp_ = false;
  speed_ = 0;
  block_.reset();
  turningPoints_.clear();
  if (planDistance(order.goal, body_.origin()) > 0) facing_ = order.goal - body_.origin();
  return build();
}

RoutePlan Follower::build() {
  if (order_->kind != OrderKind::Patrol) {
    RoutePlan plan = router_.build(route_, body_.origin(), order_->goal,
                                   order_->kind == OrderKind::Place ? Purpose::Place : Purpose::Entity);
    way_ = plan.way;
    return plan;
  }
  route_ = {};
  way_ = Way::Straight;
  const std::vector<EntityId>& corners = order_->corners;
  for (std::size_t corner = corner_; corner < std::min(corners.size(), corner_ + Route::kSlots); ++corner) {
    route_.buffer[corner - corner_] = {.place = world_.habitat().entity(corners[corner]).origin(),
                                       .purpose = Purpose::Corner,
                                       .isGoal = corner + 1 == corners.size(),
                                       .corner = static_cast<std::uint16_t>(corner)};
  }
  return {Way::Straight};
}

bool Follower::isWaiting() const {
  return now() < waitEnd_ - kTimeSlack;
}

bool Follower::shuttles() const {
  constexpr int kEnoughReturns = 4;
  const auto isLatest = [this](Vec3 place) { return glm::distance(place, turningPoints_.back()) < 0.5F; };
  return !turningPoints_.empty() && std::ranges::count_if(turningPoints_, isLatest) >= kEnoughReturns;
}

std::optional<Ending> Follower::think() {
  const Motion motion = species_.motion();
  const bool switches = std::exchange(moves_, wantsToMove_) != wantsToMove_;
  if (motion != Motion::Flies) {
    speed_ = !moves_ ? 0 : motion == Motion::Swims ? kSwimmerSpeed : species_.speed(order_->pace);
  } else if (switches || !moves_) {
    speed_ = kFlyerBaseSpeed;
  }
  if (route_.current().empty()) {
    const Way way = motion == Motion::Flies ? Way::None : build().way;
    recorder_.note({.choice = Choice::Rebuilds, .way = way});
    if (way == Way::None) return Ending::GivesUp;
  }
  if (isWaiting()) return std::nullopt;
  const float seconds = switches || !moves_ ? 0 : kThinkSeconds;
  constexpr std::array kWays{&Follower::walk, &Follower::scurry, &Follower::fly, &Follower::swim};
  return (this->*kWays[static_cast<std::size_t>(motion)])(seconds);
}

Follower::Look Follower::lookAt(Vec3 place, float distance) const {
  const Vec3 gap = place - body_.origin();
  return {distance, std::min(distance, kLookAhead), gap == Vec3{0} ? Vec3{0, 0, 1} : glm::normalize(gap)};
}

Follower::Next Follower::lookAhead(const Look& look) {
  const Vec3 end = body_.origin() + look.direction * look.checked;
  const HeightTest height = route_.current().isPurely(Purpose::Entity) ? HeightTest::Skipped : HeightTest::Applies;
  const LocalMove move = router_.scout().tryMove(body_.origin(), end, height);
  recorder_.noteLook(end, !move.clear());
  if (move.clear()) return Next::GoOn;
  block_ = move;
  wantsToMove_ = false;
  return getPast(move);
}

Follower::Next Follower::getPast(const LocalMove& move) {
  constexpr float kRestBetweenWaits = 3;
  constexpr float kGivingUpTime = 0.2F;
  const float patience = order_->patience;
  const EntityId blocker = move.blocker();
  if (world_.isSliding(blocker) && patience > 0 && restedFor() > kRestBetweenWaits) {
    if (move.distance >= speed_) return Next::GoOn;
    waitEnd_ = now() + patience;
    recorder_.note({.choice = Choice::WaitsForBlocker, .entity = blocker, .seconds = patience});
    return Next::Stop;
  }
  if (turningPoints_.empty() || turningPoints_.back() != body_.origin() || restedFor() > kGivingUpTime)
    turningPoints_.push_back(body_.origin());

  const HeightTest height = route_.current().isPurely(Purpose::Entity) ? HeightTest::Skipped : HeightTest::Applies;
  if (const auto apex = router_.scout().findApex(body_.origin(), route_.current().place, move.distance, height)) {
    route_.insertDetour(*apex);
    route_.simplify(router_.scout(), body_.origin(), height);
    recorder_.note({Choice::Detours, blocker});
    return Next::GoOn;
  }
  if (patience <= 0 || hasGivenUp_) return Next::Fail;
  recorder_.note({Choice::TriesAgain, blocker, build().way});
  const bool flies = species_.motion() == Motion::Flies;
  hasGivenUp_ = !flies && restedFor() < kGivingUpTime - kTimeSlack;
  waitEnd_ = now() + (flies ? patience / 2 : kThinkSeconds);
  return Next::Stop;
}

bool Follower::advance(float distance) {
  const Waypoint reached = route_.current();
  if (reached.isPurely(Purpose::Corner) && !reached.isGoal) corner_ = reached.corner + 1U;
  if (route_.index + 1 == Route::kSlots) {
    recorder_.note({.choice = Choice::Rebuilds, .way = build().way});
    return false;
  }
  if (reached.isGoal) return distance < speed_ / 5;
  recorder_.note({.choice = Choice::Reaches, .waypoint = reached});
  const Waypoint& next = route_.buffer[++route_.index];
  if (reached.node && next.node) seeToDoor(reached, next);
  return false;
}

void Follower::seeToDoor(const Waypoint& from, const Waypoint& to) {
  const Habitat& habitat = world_.habitat();
  const NodeNumber first = router_.nodeNear(from.place, body_.origin());
  const NodeNumber second = router_.nodeNear(to.place, body_.origin());
  const GraphLink* link = first && second ? habitat.graph()->findLink(first, second) : nullptr;
  const EntityId id = link != nullptr ? habitat.graphs().entityOf(habitat.source(), *link) : EntityId{};
  Mover* mover = id && habitat.isDoor(id) && !world_.map().isRemoved(id) ? world_.map().moverOf(id) : nullptr;
  if (mover == nullptr) return;
  const Entity& door = habitat.entity(id);
  const bool closesIt = door.hasFlag(kDoorToggles) && mover->standsOpen();
  if (!closesIt && (!species_.rules.opensDoors || refusesMonsters(door)))
    return recorder_.note({Choice::CannotUseDoor, id});

  const bool unlocked = world_.map().isUnlocked(door);
  mover->useFacing(body_.origin(), facing_);
  waitEnd_ = now() + mover->secondsToNextEvent();
  recorder_.note({.choice = unlocked ? Choice::UsesDoor : Choice::CannotUseDoor,
                  .entity = id,
                  .seconds = mover->secondsToNextEvent()});
  for (const EntityId twin : habitat.wiring().named(door.name())) {
    Mover* other =
        twin != id && habitat.entity(twin).className() == door.className() ? world_.map().moverOf(twin) : nullptr;
    if (other == nullptr) continue;
    other->useFacing(body_.origin(), facing_);
    if (unlocked) recorder_.note({Choice::UsesDoor, twin});
  }
}

std::optional<Ending> Follower::walk(float seconds) {
  constexpr float kNearEnough = 8;
  const Vec3 place = route_.current().place;
  const Look look = lookAt(place, planDistance(place, body_.origin()));
  const float heading = headingOf(place - body_.origin(), world_.habitat().site().profile.heading);
  if (const Next next = lookAhead(look); next != Next::GoOn)
    return next == Next::Fail ? std::optional(Ending::GivesUp) : std::nullopt;
  if (look.distance <= kNearEnough && advance(look.distance)) return Ending::Arrives;
  wantsToMove_ = !isWaiting();
  if (!wantsToMove_) return std::nullopt;
  if (look.distance > kNearEnough) facing_ = look.direction;
  body_.walk(heading, std::min(speed_ * seconds, look.checked), route_.current().place);
  return std::nullopt;
}

std::optional<Ending> Follower::scurry(float seconds) {
  const Vec3 place = route_.current().place;
  const float distance = planDistance(place, body_.origin());
  wantsToMove_ = true;
  body_.walk(headingOf(place - body_.origin(), world_.habitat().site().profile.heading),
             std::min(speed_ * seconds, distance), place);
  return distance <= speed_ * seconds ? std::optional(Ending::Arrives) : std::nullopt;
}

std::optional<Ending> Follower::fly(float seconds) {
  constexpr float kNearEnough = 32;
  constexpr float kSlowingDistance = 128;
  constexpr float kTopSpeed = 400;
  float travel = speed_ * seconds;
  Look look;
  // With travel to spare it goes on to the next waypoint, which a rebuild can put where it already is.
  for (std::size_t turn = 0; turn < Route::kSlots; ++turn) {
    look = lookAt(route_.current().place, glm::distance(route_.current().place, body_.origin()));
    if (const Next next = lookAhead(look); next != Next::GoOn)
      return next == Next::Fail ? std::optional(Ending::GivesUp) : std::nullopt;
    wantsToMove_ = true;
    const float covered = std::min(travel, look.checked);
    velocity_ = velocity_ * 0.8F + look.direction * speed_ * 0.2F;
    body_.fly(velocity_ * (covered / speed_));
    travel -= covered;
    if (look.distance - covered <= kNearEnough && advance(look.distance - covered)) return Ending::Arrives;
    if (travel <= 0 || covered == 0 || route_.current().empty()) break;
  }
  if (look.distance - speed_ * seconds >= kSlowingDistance) {
    speed_ = std::min(speed_ + 10, kTopSpeed);
  } else {
    build();
    if (speed_ > kFlyerBaseSpeed) speed_ -= 40;
  }
  return std::nullopt;
}

/// The game steers a swimmer with feelers. Here it goes straight from one waypoint to the next.
std::optional<Ending> Follower::swim(float seconds) {
  constexpr float kNearEnough = 64;
  const Waypoint aim = route_.current();
  const Look look = lookAt(aim.place, glm::distance(aim.place, body_.origin()));
  if (const Next next = lookAhead(look); next != Next::GoOn)
    return next == Next::Fail ? std::optional(Ending::GivesUp) : std::nullopt;
  const float gap = planDistance(aim.place, body_.origin());
  if ((aim.isGoal ? look.distance : gap) <= kNearEnough && advance(gap)) return Ending::Arrives;
  wantsToMove_ = true;
  body_.fly(look.direction * std::min(speed_ * seconds, look.checked));
  return std::nullopt;
}

}  // namespace nodescope
