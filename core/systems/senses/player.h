#pragma once

#include "core/systems/senses/scenario.h"

namespace nodescope::senses {

inline constexpr int kQuietShotVolume = 200;
inline constexpr int kShotVolume = 600;
inline constexpr int kLoudShotVolume = 1000;
inline constexpr int kJumpVolume = 100;
/// The player's origin and eyes, above the floor.
inline constexpr float kPlayerOriginHeight = 36;
inline constexpr float kPlayerEyeHeight = 64;

float speedOf(Gait gait);

/// What the player does in one frame.
struct PlayerFrame {
  Vec3 feet{0};
  float speed = 0;
  bool onGround = true;
  bool holdsJump = false;
  int shot = 0;  ///< The weapon's volume, if it is used in this frame.
  SoundTypes extraTypes = 0;
};

/// Keeps the player's own slot up to date.
class PlayerNoise {
 public:
  void update(const PlayerFrame& frame, double seconds, bool silent, Sound& slot);
  bool operator==(const PlayerNoise&) const = default;

 private:
  int weaponVolume_ = 0;
};

/// A path with its times.
class PlayerScript {
 public:
  /// There is at least one point.
  explicit PlayerScript(std::vector<PathPoint> path);

  /// The frame that runs from one time to the next.
  PlayerFrame frame(double after, double time) const;
  const std::vector<PathPoint>& path() const { return path_; }
  double arrival(std::size_t point) const { return arrivals_[point]; }
  double end() const { return arrivals_.back() + path_.back().wait; }

 private:
  std::vector<PathPoint> path_;
  std::vector<double> arrivals_;
};

}  // namespace nodescope::senses
