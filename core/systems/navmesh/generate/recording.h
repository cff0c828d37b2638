#pragma once

#include "core/model/overlay/overlay.h"
#include "core/systems/navmesh/mesh.h"

namespace nodescope::navmesh {

using SampleIndex = StrongId<struct SampleTag>;

struct Sample {
  Vec3 position{0};
  Vec3 normal{0, 0, 1};
  std::array<SampleIndex, 4> links;
  bool crouch = false;
};

enum class Refusal : std::uint8_t { None, Wall, TooHigh, TooFar, TooSteep };

constexpr std::string_view nameOf(Refusal refusal) {
  return std::array{"", "wall", "too high to jump", "too far to fall", "too steep"}[static_cast<std::size_t>(refusal)];
}

/// A rectangle for as long as it keeps its shape: merging and cutting make new ones.
struct Shape : Quad {
  AreaId id = 0;
  std::uint32_t attributes = 0;
  PlaybackPosition from = 0;
  PlaybackPosition until = kNever;
};

struct Event {
  /// With what `subject` and `other` are.
  enum class Kind : std::uint8_t {
    Seed,        ///< A sample.
    Step,        ///< The new sample, and the one it is reached from.
    Refused,     ///< The sample that the step starts at.
    Rectangle,   ///< A shape.
    Connection,  ///< Two shapes.
    Drop,        ///< Two shapes.
    Merge,       ///< The joined shape, and the one that was absorbed.
    Cut,         ///< The first of the two halves, and the shape that was cut.
    JumpArea,    ///< An area.
    Ladder,      ///< A ladder.
    Spot,        ///< An area, and the spot's place in it.
    Sniper,      ///< The same.
    Encounters,  ///< An area.
    Approaches,  ///< An area.
  };
  Kind kind = Kind::Seed;
  std::uint32_t subject = 0;
  std::uint32_t other = 0;
  Direction direction = North;
  Refusal refusal = Refusal::None;
};

/// How a mesh came about.
struct Recording {
  std::vector<Vec3> seeds;  ///< Those that added samples, without the ladders'.
  std::vector<Sample> samples;
  std::vector<Shape> shapes;
  std::vector<std::uint32_t> shapeOfArea;
  std::vector<Event> events;

  /// Returns the position from which its result is seen.
  PlaybackPosition add(Event::Kind kind, std::size_t subject, std::size_t other = 0, Direction direction = North,
                       Refusal refusal = Refusal::None) {
    events.push_back(
        {kind, static_cast<std::uint32_t>(subject), static_cast<std::uint32_t>(other), direction, refusal});
    return static_cast<PlaybackPosition>(events.size());
  }
  const Sample& sample(SampleIndex index) const { return samples[index.index()]; }
};

}  // namespace nodescope::navmesh
