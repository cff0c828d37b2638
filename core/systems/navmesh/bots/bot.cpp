#include "core/systems/navmesh/bots/bot.h"

#include <random>
#include <utility>

#include "core/base/io/parallel.h"
#include "core/base/io/text.h"
#include "core/systems/navmesh/generate/steps.h"
#include "core/systems/navmesh/landmarks.h"

namespace nodescope::navmesh {
namespace {

constexpr int kTicksPerFrame = kTicksPerSecond / kFramesPerSecond;
constexpr float kArrived = 20;
constexpr float kPatience = 5;
constexpr std::size_t kMostPaths = 10;
constexpr int kMostSeconds = 180;
constexpr float kOffMesh = 200;

/// The standard's distributions differ between libraries; the engine does not.
float between(std::mt19937& random, float least, float most) {
  return least + (most - least) * static_cast<float>(random() % 1024) / 1024;
}

/// Notices that a bot is stuck, and wriggles it free.
class Wriggler {
 public:
  explicit Wriggler(std::uint32_t seed) : random_(seed) { speeds_.fill(kRunning); }

  bool stuck() const { return stuck_; }

  void sample(const Body& body, float now) {
    std::shift_left(speeds_.begin(), speeds_.end(), 1);
    speeds_.back() = glm::distance(body.feet, std::exchange(last_, body.feet)) * kFramesPerSecond;
    float mean = 0;
    for (const float speed : speeds_) mean += speed / static_cast<float>(speeds_.size());
    if (stuck_) {
      stuck_ = glm::distance(body.feet, where_) < kFree;
    } else if (mean < (body.onLadder ? 10.0F : 20.0F)) {
      stuck_ = true;
      where_ = body.feet;
      nextTurn_ = now;
      nextJump_ = now + between(random_, 0, 0.5F);
    }
  }

  /// A new path starts afresh.
  void reset() {
    stuck_ = false;
    speeds_.fill(kRunning);
  }

  void wriggle(const Body& body, float now, Intent& intent) {
    if (now >= nextTurn_) {
      turns_ = random_() % 4;
      nextTurn_ = now + between(random_, 0.5F, 1.5F);
    }
    for (std::size_t turn = 0; turn < turns_; ++turn) intent.heading = {-intent.heading.y, intent.heading.x};
    intent.crouch |= !body.onGround && !body.onLadder;
    if (now < nextJump_ || !body.onGround) return;
    intent.jump = true;
    nextJump_ = now + between(random_, 1, 2);
  }

 private:
  static constexpr float kRunning = 250;
  static constexpr float kFree = 75;

  std::mt19937 random_;
  std::array<float, 5> speeds_{};
  Vec3 last_{0};
  Vec3 where_{0};
  bool stuck_ = false;
  std::size_t turns_ = 0;
  float nextTurn_ = 0;
  float nextJump_ = 0;
};

/// Points are floors or players' centres, and may be too near a wall for the box.
Body bodyAt(const Space& space, const Area& area, Vec3 point) {
  const Vec3 floor = area.nearestTo(point);
  const auto feet = standOn(space, {Vec2(point), floor.z});
  return {.feet = feet ? *feet : standOn(space, area.centre()).value_or(floor),
          .stance = Stance::Crouching,
          .onGround = true};
}

}  // namespace

BotRun runBot(const Space& space, const Network& network, Vec3 from, Vec3 to, const Costs& costs, std::uint32_t seed) {
  BotRun run{Outcome::NoRoute};
  const AreaIndex goalArea = network.areaNear(to, kOffMesh);
  AreaIndex area = network.areaNear(from, kOffMesh);
  if (!area || !goalArea) return run;
  const Vec3 goal = network.area(goalArea).nearestTo(to);
  Body body = bodyAt(space, network.area(area), from);
  Router router(network);
  Wriggler wriggler(seed);
  std::optional<PathTracker> tracker;
  std::vector<bool> visited;
  float lastNewArea = 0;
  for (int tick = 0; tick < kMostSeconds * kTicksPerSecond; ++tick) {
    const float now = static_cast<float>(tick) * kTick;
    if (!tracker) {
      const Route route = router.find(area, goalArea, costs);
      if (route.empty() || run.paths.size() == kMostPaths) {
        run.quitting = route.empty() ? Quitting::NoWayOn : Quitting::OutOfPaths;
        break;
      }
      run.outcome = Outcome::GaveUp;
      run.paths.push_back(waypointsAlong(network, route, body.feet, goal));
      tracker.emplace(space, network, run.paths.back());
      visited.assign(network.size(), false);
      wriggler.reset();
    }
    Steering steering = tracker->steer(body);
    if (wriggler.stuck()) wriggler.wriggle(body, now, steering.intent);
    const bool arrived =
        planDistance(body.feet, goal) < kArrived + kHalfWidth / 2 && std::abs(body.feet.z - goal.z) < kCrouchJump;
    if (tick % kTicksPerFrame == 0 || arrived) {
      wriggler.sample(body, now);
      run.frames.push_back({body, steering, wriggler.stuck(), run.paths.size() - 1});
    }
    if (arrived) {
      run.outcome = Outcome::Arrived;
      break;
    }
    body.tick(space, steering.intent);
    if (const AreaIndex under = network.grid().under(raised(body.feet, kStep))) area = under;
    if (!visited[area.index()] || (body.onLadder && std::abs(body.velocity.z) > 10)) lastNewArea = now;
    visited[area.index()] = true;
    if (steering.lost || now - lastNewArea > kPatience) {
      tracker.reset();
      if (const AreaIndex near = network.areaNear(body.feet, kOffMesh)) area = near;
    }
  }
  return run;
}

std::vector<Trip> runCrowd(const Space& space, const Network& network, std::size_t count, std::uint32_t seed,
                           const Progress& progress) {
  const std::vector<Landmark> landmarks = findLandmarks(space);
  std::vector<Landmark> spawns;
  std::ranges::copy_if(landmarks, std::back_inserter(spawns), &Landmark::isSpawn);
  if (spawns.empty() || landmarks.size() < 2) return {};
  std::mt19937 random(seed);
  std::vector<Trip> trips;
  while (trips.size() < count) {
    const Landmark& from = spawns[random() % spawns.size()];
    std::vector<Landmark> goals;
    const auto gather = [&](const auto& wanted) {
      if (goals.empty()) std::ranges::copy_if(landmarks, std::back_inserter(goals), wanted);
    };
    if (random() % 2 == 0) gather([](const Landmark& each) { return !each.isSpawn(); });
    gather([&](const Landmark& each) { return each.isSpawn() && each.kind != from.kind; });
    gather([&](const Landmark& each) { return each.entity != from.entity; });
    const Landmark& to = goals[random() % goals.size()];
    const Vec3 goal = floorOf(to, network).value_or(to.bounds.centre());
    // The goal is rounded as it is printed, so that a run can be repeated from its text.
    trips.push_back({from.entity, to.entity, from.bounds.centre(), parsePoint(formatPoint(goal)).value_or(goal),
                     static_cast<std::uint32_t>(random() % 1'000'000)});
  }
  runTrips(space, network, trips, progress);
  return trips;
}

void runTrips(const Space& space, const Network& network, std::span<Trip> trips, const Progress& progress) {
  parallelFor(trips.size(), progress, "Bots", [&](std::size_t index) {
    Trip& trip = trips[index];
    const BotRun run = runBot(space, network, trip.start, trip.goal, {CostModel::Fastest}, trip.seed);
    trip.outcome = run.outcome;
    trip.seconds = run.seconds();
    trip.mishaps = mishapsOf(network, run);
    trip.stuckAt.clear();
    for (const BotFrame& frame : run.frames) {
      if (frame.stuck) trip.stuckAt.push_back(frame.body.feet);
    }
  });
}

std::size_t arrivalsOf(std::span<const Trip> trips) {
  return static_cast<std::size_t>(std::ranges::count(trips, Outcome::Arrived, &Trip::outcome));
}

}  // namespace nodescope::navmesh
