#pragma once

#include "core/systems/senses/scenario.h"
#include "core/systems/senses/way_finder.h"

namespace nodescope::senses {

inline constexpr int kQuietShotVolume = 200;
inline constexpr int kShotVolume = 600;
inline constexpr int kLoudShotVolume = 1000;
inline constexpr int kJumpVolume = 100;
/// The player's origin and eyes, above the floor.
inline constexpr float kPlayerOriginHeight = 36;
inline constexpr float kPlayerEyeHeight = 64;

float speedOf(Gait gait);
/// How bright the muzzle flash starts, on the lightmaps' scale; 0 if there is none. The values are our own.
float flashOf(Action action);
/// What is left of a flash after a while.
float fadedFlash(float flash, double seconds);

/// What the player does in one frame.
struct PlayerFrame {
  Vec3 feet{0};
  float speed = 0;
  bool onGround = true;
  bool holdsJump = false;
  int shot = 0;  ///< The weapon's volume, if it is used in this frame.
  SoundTypes extraTypes = 0;
  float flash = 0;  ///< Of a shot in this frame.
};

/// Keeps the player's own slot up to date.
class PlayerNoise {
 public:
  void update(const PlayerFrame& frame, double seconds, bool silent, Sound& slot);
  bool operator==(const PlayerNoise&) const = default;

 private:
  int weaponVolume_ = 0;
};

/// The line from one point of a path to the next.
class Stretch {
 public:
  /// With both ends.
  explicit Stretch(std::vector<Vec3> corners, bool foundNoWay = false);

  const std::vector<Vec3>& corners() const { return corners_; }
  /// It was to follow the floor, but is straight.
  bool foundNoWay() const { return foundNoWay_; }
  double length() const { return distances_.back(); }
  /// After a share of its length.
  Vec3 at(double share) const;

 private:
  std::vector<Vec3> corners_;
  std::vector<double> distances_{0};
  bool foundNoWay_;
};

/// One player's path with its times.
class PlayerScript {
 public:
  /// There is at least one point. Without stretches, one for each point, all are straight.
  explicit PlayerScript(std::vector<PathPoint> path, std::vector<Stretch> stretches = {});

  /// The frame that runs from one time to the next.
  PlayerFrame frame(double after, double time) const;
  PlayerId player() const { return path_.front().player; }
  const std::vector<PathPoint>& path() const { return path_; }
  /// The first point's has no length.
  const Stretch& stretchTo(std::size_t point) const { return stretches_[point]; }
  double arrival(std::size_t point) const { return arrivals_[point]; }
  double end() const { return arrivals_.back() + path_.back().wait; }

 private:
  std::vector<PathPoint> path_;
  std::vector<Stretch> stretches_;
  std::vector<double> arrivals_;
};

/// One for each player who has points. A point that follows the floor is put where the player has room to stand.
/// Throws InputError if finding the ways takes too long, and Cancelled if asked to stop.
std::vector<PlayerScript> scriptsOf(std::span<const PathPoint> points, const WayFinder& finder,
                                    const Progress& progress);

}  // namespace nodescope::senses
