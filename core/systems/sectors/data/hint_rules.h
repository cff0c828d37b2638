#pragma once

#include "core/systems/sectors/data/sector_map.h"

/// What a link that is placed by hand may ask of an actor.
namespace nodescope::sectors {

/// A hint is for what the build does not find, so it may go this many times as far as the build's limits.
inline constexpr double kHintAllowance = 2;

/// "it goes 1400 units across, and a jump hint may go 292"; empty if an actor can do it.
std::string whyBeyondReach(const Settings& settings, LinkKind kind, const Exact3& start, const Exact3& end);
/// The same, and for a jump, a climb or a vault also that a wall is in the way.
std::string whyImpossible(const SectorMap& map, LinkKind kind, const Exact3& start, const Exact3& end);

/// The ground from which one take-off point of a hint can be used.
struct TakeOff {
  Exact3 point{0};  ///< On that ground, if there is any.
  std::optional<Spot> spot;
  std::string_view whyNot;
};
/// `pose` is that of the hint's object, which need not be where the map has it.
TakeOff findTakeOff(const SectorMap& map, const Hint& hint, const Exact3& local, const Pose& pose);

/// One hint from each side of an object onto its nearest sector. They start at its foot.
std::vector<Hint> jumpsOnto(const SectorMap& map, BodyIndex body);
/// Likewise, but these start level with the sector, so they serve wherever the ground does too.
std::vector<Hint> stepsOnto(const SectorMap& map, BodyIndex body);

}  // namespace nodescope::sectors
