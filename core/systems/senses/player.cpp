#include "core/systems/senses/player.h"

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

PlayerScript::PlayerScript(std::vector<PathPoint> path) : path_(std::move(path)), arrivals_{0} {
  for (std::size_t point = 1; point < path_.size(); ++point) {
    const double length = glm::distance(path_[point - 1].at, path_[point].at);
    arrivals_.push_back(arrivals_.back() + path_[point - 1].wait + length / speedTo(path_[point]));
  }
}

PlayerFrame PlayerScript::frame(double after, double time) const {
  const auto reached =
      static_cast<std::size_t>(std::ranges::upper_bound(arrivals_, time + kTimeSlack) - arrivals_.begin());
  const PathPoint& last = path_[reached - 1];
  PlayerFrame frame{last.at};
  const double departure = arrivals_[reached - 1] + last.wait;
  if (reached < path_.size() && time + kTimeSlack >= departure) {
    frame.feet =
        glm::mix(last.at, path_[reached].at,
                 static_cast<float>((time - departure) / std::max(arrivals_[reached] - departure, kTimeSlack)));
    frame.speed = speedTo(path_[reached]);
  }

  bool jumped = false;
  for (std::size_t point = reached; point-- > 0 && time - arrivals_[point] < kJumpSeconds;) {
    const double since = time - arrivals_[point];
    const bool now = after == 0 || arrivals_[point] > after + kTimeSlack;
    const Action action = path_[point].action;
    if (now) frame.shot = std::max(frame.shot, volumeOf(action));
    if (action == Action::LaunchGrenade && since < kExtraTypeSeconds + kTimeSlack) frame.extraTypes |= kDanger;
    if (action != Action::Jump || std::exchange(jumped, true)) continue;
    frame.onGround = now;
    frame.holdsJump = since < kJumpKeySeconds + kTimeSlack;
    frame.feet.z += static_cast<float>(kGravity / 2 * since * (kJumpSeconds - since));
  }
  return frame;
}

}  // namespace nodescope::senses
