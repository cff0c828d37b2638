#pragma once

#include "core/base/io/progress.h"
#include "core/systems/navmesh/generate/step_memory.h"

namespace nodescope::navmesh {

enum class Sampling : std::uint8_t {
  Exact,  ///< The game's: lines, depth first.
  Box,    ///< The player's box, breadth first.
};

/// Throws an InputError without a file, for what is the map's doing and not the user's.
[[noreturn]] void failOnMap(std::string cause);

/// Spreads samples over the floor. Throws an InputError without a file if the map leaks.
class Flood {
 public:
  /// Only exact sampling uses a `memory`.
  Flood(const Space& space, Sampling sampling, const Rules& rules, Recording& recording, const Progress& progress,
        StepMemory* memory = nullptr);

  /// False if there is no floor at the point's place on the grid.
  bool spreadFrom(Vec3 seed);
  /// Seeds the ends of ladders until all are reached.
  void spreadFromLadders(std::span<const Ladder> ladders);
  /// Whether there is a sample on the floor right around a point.
  bool reaches(Vec3 point) const;

 private:
  struct State {
    Vec3 feet{0};
    std::uint64_t column = 0;
    SampleIndex older;  ///< The next in its bucket.
    std::array<bool, 4> tried{};
    bool headroomKnown = false;
    StepMemory::Place* place = nullptr;
  };

  std::optional<Landing> landingAt(Vec3 point) const;
  std::optional<Landing> seedAtLadder(Vec3 front) const;
  SampleIndex find(Vec3 position, float tolerance) const;
  /// Null without a memory.
  StepMemory::Place* placeOf(const Landing& landing, SampleIndex from = {}, Direction direction = North) const;
  SampleIndex add(const Landing& landing, StepMemory::Place* place);
  void spread(const Landing& seed);
  Landing tryStep(SampleIndex from, Direction direction) const;
  bool needsCrouch(SampleIndex sample) const;
  /// Returns the sample that it adds, if any.
  SampleIndex step(SampleIndex from, Direction direction);
  void requireSealed(Vec3 point) const;

  const Space& space_;
  Sampling sampling_;
  Rules rules_;
  Recording& recording_;
  const Progress& progress_;
  StepMemory* memory_;
  std::vector<State> states_;
  std::vector<SampleIndex> buckets_;  ///< The newest sample of each. Columns that are far apart share one.
};

}  // namespace nodescope::navmesh
