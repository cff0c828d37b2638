#include "core/systems/senses/player.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace nodescope::senses {
namespace {

constexpr int kLoudestBody = 512;
constexpr double kDecayPerSecond = 250;
constexpr double kExtraTypeSeconds = 0.2;
/// A jump of 45 units under a gravity of 800, with the key held for a moment.
constexpr double kJumpSeconds = 0.67;
constexpr double kJumpKeySeconds = 0.2;
constexpr double kGravity = 800;

/// Volumes are whole numbers, so each frame's decay is truncated.
int decayed(int volume, double seconds) {
  return static_cast<int>(volume - kDecayPerSecond * seconds + kTimeSlack);
}

int volumeOf(Action action) {
  constexpr std::array kVolumes{0, 0, kQuietShotVolume, kShotVolume, kLoudShotVolume, 128, 512, kShotVolume, 0};
  return kVolumes[static_cast<std::size_t>(action)];
}

float speedTo(const PathPoint& point) {
  return point.speed > 0 ? point.speed : speedOf(point.gait);
}

}  // namespace

float speedOf(Gait gait) {
  return std::array{320.0F, 120.0F, 107.0F}[static_cast<std::size_t>(gait)];
}

float flashOf(Action action) {
  constexpr std::array<float, 9> kFlashes{0, 0, 100, 250, 400, 0, 0, 250, 0};
  return kFlashes[static_cast<std::size_t>(action)];
}

float fadedFlash(float flash, double seconds) {
  constexpr double kFadePerSecond = 500;
  return std::max(flash - static_cast<float>(kFadePerSecond * seconds), 0.0F);
}

void PlayerNoise::update(const PlayerFrame& frame, double seconds, bool silent, Sound& slot) {
  const int body = (frame.onGround ? std::min(static_cast<int>(frame.speed), kLoudestBody) : 0) +
                   (frame.holdsJump ? kJumpVolume : 0);
  if (frame.shot > 0) weaponVolume_ = frame.shot;
  const int target = std::max(body, weaponVolume_);
  slot.types = static_cast<SoundTypes>(kPlayer | frame.extraTypes | (weaponVolume_ > body ? kCombat : 0));
  weaponVolume_ = std::max(decayed(weaponVolume_, seconds), 0);

  if (target >= slot.volume) {
    slot.volume = target;
  } else {
    slot.volume = decayed(slot.volume, seconds);
    if (slot.volume < target) slot.volume = 0;
  }
  if (silent) slot.volume = 0;
  slot.origin = raised(frame.feet, kPlayerOriginHeight);
}

Stretch::Stretch(std::vector<Vec3> corners, bool foundNoWay) : corners_(std::move(corners)), foundNoWay_(foundNoWay) {
  for (std::size_t corner = 1; corner < corners_.size(); ++corner)
    distances_.push_back(distances_.back() + glm::distance(corners_[corner - 1], corners_[corner]));
}

Vec3 Stretch::at(double share) const {
  const double distance = std::max(share, 0.0) * length();
  const auto next = static_cast<std::size_t>(std::ranges::upper_bound(distances_, distance) - distances_.begin());
  if (next == corners_.size()) return corners_.back();
  const double part = (distance - distances_[next - 1]) / (distances_[next] - distances_[next - 1]);
  return glm::mix(corners_[next - 1], corners_[next], static_cast<float>(part));
}

PlayerScript::PlayerScript(std::vector<PathPoint> path, std::vector<Stretch> stretches)
    : path_(std::move(path)), stretches_(std::move(stretches)), arrivals_{0} {
  for (std::size_t point = stretches_.size(); point < path_.size(); ++point)
    stretches_.emplace_back(std::vector{path_[point > 0 ? point - 1 : 0].at, path_[point].at});
  for (std::size_t point = 1; point < path_.size(); ++point)
    arrivals_.push_back(arrivals_.back() + path_[point - 1].wait + stretches_[point].length() / speedTo(path_[point]));
}

PlayerFrame PlayerScript::frame(double after, double time) const {
  const auto reached =
      static_cast<std::size_t>(std::ranges::upper_bound(arrivals_, time + kTimeSlack) - arrivals_.begin());
  const PathPoint& last = path_[reached - 1];
  PlayerFrame frame{last.at};
  const double departure = arrivals_[reached - 1] + last.wait;
  if (reached < path_.size() && time + kTimeSlack >= departure) {
    frame.feet = stretches_[reached].at((time - departure) / std::max(arrivals_[reached] - departure, kTimeSlack));
    frame.speed = speedTo(path_[reached]);
  }

  bool jumped = false;
  for (std::size_t point = reached; point-- > 0 && time - arrivals_[point] < kJumpSeconds;) {
    const double since = time - arrivals_[point];
    const bool now = after == 0 || arrivals_[point] > after + kTimeSlack;
    const Action action = path_[point].action;
    if (now) frame.shot = std::max(frame.shot, volumeOf(action));
    if (now) frame.flash = std::max(frame.flash, flashOf(action));
    if (action == Action::LaunchGrenade && since < kExtraTypeSeconds + kTimeSlack) frame.extraTypes |= kDanger;
    if (action != Action::Jump || std::exchange(jumped, true)) continue;
    frame.onGround = now;
    frame.holdsJump = since < kJumpKeySeconds + kTimeSlack;
    frame.feet.z += static_cast<float>(kGravity / 2 * since * (kJumpSeconds - since));
  }
  return frame;
}

std::vector<PlayerScript> scriptsOf(std::span<const PathPoint> points, const WayFinder& finder,
                                    const Progress& progress) {
  constexpr std::size_t kMostStrides = 10'000'000;
  std::vector<PlayerScript> scripts;
  std::vector<PathPoint> path;
  std::vector<Stretch> stretches;
  std::size_t strides = 0;
  for (std::size_t index = 0; index < points.size(); ++index) {
    PathPoint point = points[index];
    const Stance stance = point.gait == Gait::Crouch ? Stance::Crouching : Stance::Standing;
    if (point.course == Course::Floor) point.at = finder.placeToStand(point.at, stance).value_or(point.at);
    const Vec3 from = path.empty() ? point.at : path.back().at;
    FloorWay way{.found = true};
    if (point.course == Course::Floor && !path.empty()) way = finder.find(from, point.at, stance, progress);
    strides += way.strides;
    if (strides > kMostStrides) {
      refuse(fmt::format("finding the players' ways takes too long at point {}; make those that have no way straight",
                         index));
    }
    way.corners.insert(way.corners.begin(), from);
    way.corners.push_back(point.at);
    stretches.emplace_back(std::move(way.corners), !way.found);
    path.push_back(std::move(point));
    if (index + 1 == points.size() || points[index + 1].player != points[index].player)
      scripts.emplace_back(std::exchange(path, {}), std::exchange(stretches, {}));
  }
  return scripts;
}

}  // namespace nodescope::senses
