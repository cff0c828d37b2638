#include "core/level/world/mover.h"

#include <algorithm>
#include <cmath>
#include <glm/trigonometric.hpp>

#include "core/level/spawn_poses.h"

namespace nodescope {
namespace {

struct Spawn {
  const Level& level;
  const Entity& entity;
  const Model& model;
  const PlacedModel& placed;
  MapClock& clock;

  float speedOr(float fallback) const { return entity.number("speed") > 0 ? entity.number("speed") : fallback; }
};

/// A position or angles changing at an even speed.
class Glide {
 public:
  Glide(MapClock& clock, Vec3 value) : clock_(clock), from_(value), to_(value) {}

  Vec3 value() const { return moving() ? glm::mix(from_, to_, (clock_.now() - start_) / duration_) : to_; }
  bool moving() const { return clock_.now() < start_ + duration_; }
  void jumpTo(Vec3 place) {
    from_ = to_ = place;
    duration_ = due_ = 0;
    ++leg_;
  }
  /// `arrived` is dropped if the glide is redirected or stopped first.
  void moveTo(Vec3 place, float speed, std::function<void()> arrived) {
    jumpTo(value());
    to_ = place;
    start_ = clock_.now();
    duration_ = glm::distance(from_, to_) / speed;
    unlessRedirected(duration_, std::move(arrived));
  }
  float secondsToNextEvent() const { return std::max(due_ - clock_.now(), 0.0F); }
  void unlessRedirected(float seconds, std::function<void()> action) {
    due_ = clock_.now() + seconds;
    clock_.after(seconds, [this, leg = leg_, action = std::move(action)] {
      if (leg == leg_) action();
    });
  }

 private:
  MapClock& clock_;
  Vec3 from_;
  Vec3 to_;
  float start_ = 0;
  float duration_ = 0;
  float due_ = 0;
  int leg_ = 0;
};

/// Doors and platforms, which go between two poses.
class Shuttle : public Mover {
 public:
  Shuttle(const Spawn& spawn, Vec3 PlacedModel::*changing, Vec3 travel, float speed, bool returns)
      : spawn_(spawn),
        changing_(changing),
        home_(spawn.placed.*changing),
        away_(home_ + travel),
        speed_(speed),
        returns_(returns),
        glide_(spawn.clock, home_) {}

  void use(UseType /*use*/) override {
    if (responds()) go(!isAway_);
  }
  void pose(PlacedModel& placed) const override { placed.*changing_ = glide_.value(); }

  void useFacing(Vec3 origin, Vec2 facing) override {
    constexpr int kOneWay = 16;
    if (!responds()) return;
    if (!isAway_ && changing_ == &PlacedModel::angles && !spawn_.entity.hasFlag(kOneWay)) {
      const Vec2 fromHinge(origin - spawn_.placed.origin);
      const float anticlockwise = fromHinge.x * facing.y - fromHinge.y * facing.x;
      away_.y = home_.y + std::copysign(away_.y - home_.y, anticlockwise);
    }
    go(!isAway_);
  }
  void obstruct() override {
    if (glide_.moving() && spawn_.entity.number("wait") >= 0) go(!isAway_);
  }
  bool standsOpen() const override { return isAway_ && !glide_.moving(); }
  float secondsToNextEvent() const override { return glide_.secondsToNextEvent(); }

 protected:
  /// From 0 in its spawn pose to 1 in the other.
  float shareOfWay() const {
    if (!glide_.moving()) return isAway_ ? 1 : 0;
    return glm::distance(home_, glide_.value()) / glm::distance(home_, away_);
  }

 private:
  bool responds() const { return !glide_.moving() && !(isAway_ && returns_) && spawn_.clock.isUnlocked(spawn_.entity); }

  void go(bool away) {
    isAway_ = away;
    glide_.moveTo(away ? away_ : home_, speed_, [this] {
      spawn_.clock.fireTargetsOf(spawn_.entity, UseType::Toggle);
      const float wait = spawn_.entity.number("wait");
      if (isAway_ && returns_ && wait > 0) glide_.unlessRedirected(wait, [this] { go(false); });
    });
  }

  Spawn spawn_;
  Vec3 PlacedModel::*changing_;
  Vec3 home_;
  Vec3 away_;
  float speed_;
  bool returns_;
  bool isAway_ = false;
  Glide glide_;
};

/// A platform, which turns evenly on its way if it is a `func_platrot`.
class Lift final : public Shuttle {
 public:
  Lift(const Spawn& spawn, float speed)
      : Shuttle(spawn, &PlacedModel::origin, {0, 0, platformDrop(spawn.entity, spawn.model) * upwards(spawn)}, speed,
                false),
        turn_(platformTurn(spawn.entity) * upwards(spawn)) {}

  void pose(PlacedModel& placed) const override {
    Shuttle::pose(placed);
    placed.angles += turn_ * shareOfWay();
  }

 private:
  static float upwards(const Spawn& spawn) { return startsLowered(spawn.entity) ? 1 : -1; }

  Vec3 turn_;
};

class Train final : public Mover {
 public:
  Train(const Spawn& spawn, bool onTrack)
      : spawn_(spawn),
        onTrack_(onTrack),
        glide_(spawn.clock, spawn.placed.origin),
        angles_(spawn.placed.angles),
        corner_(findNamed(spawn.level, spawn.entity.text("target"))),
        speed_(spawn.speedOr(100)) {
    const float startSpeed = spawn.entity.number("startspeed");
    if (onTrack && startSpeed > 0) speed_ = startSpeed;
    if (onTrack ? startSpeed > 0 : spawn.entity.name().empty())
      spawn.clock.after(kFirstThink, [this] { use(UseType::On); });
  }

  void use(UseType use) override {
    if (onTrack_ && use != UseType::Toggle && (use == UseType::On) == running_) return;
    running_ = !running_;
    if (running_) {
      leaveCorner();
    } else {
      glide_.jumpTo(glide_.value());
    }
  }
  void pose(PlacedModel& placed) const override {
    placed.origin = glide_.value();
    placed.angles = angles_;
  }

 private:
  static constexpr int kWaitsForTrigger = 1;
  static constexpr int kTeleports = 2;

  void leaveCorner() {
    const Entity* next = corner_ != nullptr ? findNamed(spawn_.level, corner_->text("target")) : nullptr;
    if (next == nullptr) return;
    if (corner_->number("speed") > 0 && !onTrack_) speed_ = corner_->number("speed");
    const Vec3 place = onTrack_ ? raised(next->origin(), spawn_.entity.number("height"))
                                : next->origin() - spawn_.model.bounds.centre();
    const Vec3 along = next->origin() - corner_->origin();
    if (onTrack_) angles_.y = glm::degrees(std::atan2(along.y, along.x)) + 180;
    if (!onTrack_ && next->hasFlag(kTeleports)) glide_.jumpTo(place);
    glide_.moveTo(place, speed_, [this, next] { reach(*next); });
  }

  void reach(const Entity& corner) {
    corner_ = &corner;
    spawn_.clock.fire(corner.text("message"), UseType::Toggle);
    const float wait = onTrack_ ? 0 : corner.number("wait");
    if (onTrack_ && corner.number("speed") > 0) speed_ = corner.number("speed");
    if (wait < 0 || (!onTrack_ && corner.hasFlag(kWaitsForTrigger))) {
      running_ = false;
    } else {
      glide_.unlessRedirected(wait, [this] { leaveCorner(); });
    }
  }

  Spawn spawn_;
  bool onTrack_;
  Glide glide_;
  Vec3 angles_;
  const Entity* corner_;  ///< The last one reached.
  float speed_;
  bool running_ = false;
};

/// Fans and pendulums: an angle that depends on how long they have run.
class Spinner final : public Mover {
 public:
  Spinner(const Spawn& spawn, Vec3 axis, float startsAt, std::function<float(float)> angleAfter)
      : clock_(spawn.clock), axis_(axis), angleAfter_(std::move(angleAfter)) {
    if (spawn.entity.hasFlag(1)) clock_.after(startsAt, [this] { use(UseType::Toggle); });
  }

  void use(UseType /*use*/) override {
    ranFor_ = runningTime();
    since_ = since_ ? std::nullopt : std::optional(clock_.now());
  }
  void pose(PlacedModel& placed) const override { placed.angles += axis_ * angleAfter_(runningTime()); }

 private:
  float runningTime() const { return ranFor_ + (since_ ? clock_.now() - *since_ : 0); }

  MapClock& clock_;
  Vec3 axis_;
  std::function<float(float)> angleAfter_;
  std::optional<float> since_;
  float ranFor_ = 0;
};

/// Swings from its place in the editor to `distance` and back, pulled evenly towards the middle.
float swingAngle(float distance, float speed, float seconds) {
  if (distance == 0) return 0;
  const float pull = speed * speed / (2 * std::abs(distance));
  const float quarter = std::sqrt(std::abs(distance) / pull);
  const float phase = std::fmod(seconds, 4 * quarter);
  const float fromHome = std::min(phase, 4 * quarter - phase);
  const float fromEnd = std::min(fromHome, 2 * quarter - fromHome);
  const float swung = pull * fromEnd * fromEnd / 2;
  return std::copysign(fromHome < quarter ? swung : std::abs(distance) - swung, distance);
}

/// Toggled walls and breakables, which are there or not.
class Switchable final : public Mover {
 public:
  Switchable(const Spawn& spawn, bool breaks)
      : spawn_(spawn), breaks_(breaks), present_(spawn.placed.solidity != Solidity::None) {}

  void use(UseType use) override {
    if (!breaks_) {
      present_ = use == UseType::Toggle ? !present_ : use == UseType::On;
    } else if (present_ && spawn_.entity.integer("material") != kUnbreakableGlass) {
      present_ = false;
      spawn_.clock.fireTargetsOf(spawn_.entity, UseType::Toggle);
    }
  }
  void pose(PlacedModel& placed) const override {
    if (present_ == (placed.solidity != Solidity::None)) return;
    placed.solidity = present_ ? Solidity::WorldBrush : Solidity::None;
    placed.role = present_ ? ModelRole::Wall : ModelRole::Trigger;
  }

 private:
  Spawn spawn_;
  bool breaks_;
  bool present_;
};

}  // namespace

std::unique_ptr<Mover> makeMover(Behaviour behaviour, const Level& level, const PlacedModel& spawned, MapClock& clock) {
  const Entity& entity = level.entity(spawned.entity);
  const Spawn spawn{level, entity, level.models[spawned.model], spawned, clock};
  const float opening = entity.hasFlag(kStartsOpen) ? -1 : 1;
  const bool doorReturns = !entity.hasFlag(kDoorToggles);
  const float speed = spawn.speedOr(behaviour == Behaviour::Platform ? 150 : 100);
  switch (behaviour) {
    case Behaviour::Door:
      return std::make_unique<Shuttle>(spawn, &PlacedModel::origin, doorTravel(entity, spawn.model) * opening, speed,
                                       doorReturns);
    case Behaviour::RotatingDoor:
      return std::make_unique<Shuttle>(spawn, &PlacedModel::angles, doorTurn(entity) * opening, speed, doorReturns);
    case Behaviour::Platform:
      return std::make_unique<Lift>(spawn, speed);
    case Behaviour::Train:
    case Behaviour::TrackTrain:
      return std::make_unique<Train>(spawn, behaviour == Behaviour::TrackTrain);
    case Behaviour::Rotating: {
      const Vec3 axis = entity.hasFlag(4) ? Vec3{0, 0, 1} : entity.hasFlag(8) ? Vec3{1, 0, 0} : Vec3{0, 1, 0};
      return std::make_unique<Spinner>(spawn, entity.hasFlag(2) ? -axis : axis, 1.5F,
                                       [rate = entity.number("speed")](float seconds) { return rate * seconds; });
    }
    case Behaviour::Pendulum:
      return std::make_unique<Spinner>(
          spawn, turningAxis(entity), kFirstThink,
          [=, distance = entity.number("distance")](float seconds) { return swingAngle(distance, speed, seconds); });
    case Behaviour::WallToggle:
    case Behaviour::Breakable:
      return std::make_unique<Switchable>(spawn, behaviour == Behaviour::Breakable);
    default:
      return nullptr;
  }
}

}  // namespace nodescope
