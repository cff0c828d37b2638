#include "core/systems/navmesh/generate/flood.h"

#include <fmt/format.h>

#include <deque>
#include <utility>

#include "core/base/io/error.h"
#include "core/base/io/text.h"

namespace nodescope::navmesh {
namespace {

constexpr float kSameSample = 0.45F * kGrid;
constexpr float kLevelEnough = 10;
/// Four floors over the whole of GoldSrc's space.
constexpr std::size_t kMostSamples = 430'000;
/// An entity's floor may stick out of the world, but only a damaged map has floor further out than this.
constexpr float kBeyondTheWorld = 4096;

std::uint64_t columnOf(Vec3 position) {
  const auto cell = [](float value) { return static_cast<std::uint32_t>(static_cast<int>(value / kGrid)); };
  return std::uint64_t{cell(position.x)} << 32 | cell(position.y);
}

constexpr std::size_t kBucketsAlong = 256;

std::size_t bucketOf(std::uint64_t column) {
  return (column >> 32) % kBucketsAlong * kBucketsAlong + column % kBucketsAlong;
}

/// Keeps the answer in `known`, if there is such a place.
template <class Answer, class Find>
Answer recalled(std::optional<Answer>* known, const Find& find) {
  if (known == nullptr) return find();
  if (!*known) *known = find();
  return **known;
}

Vec3 onGrid(Vec3 point) {
  return {snapped(point.x), snapped(point.y), point.z};
}

}  // namespace

void failOnMap(std::string cause) {
  throw InputError({{}, {}, std::move(cause)});
}

Flood::Flood(const Space& space, Sampling sampling, const Rules& rules, Recording& recording, const Progress& progress,
             StepMemory* memory)
    : space_(space),
      sampling_(sampling),
      rules_(rules),
      recording_(recording),
      progress_(progress),
      memory_(sampling == Sampling::Exact ? memory : nullptr),
      buckets_(kBucketsAlong * kBucketsAlong) {}

SampleIndex Flood::find(Vec3 position, float tolerance) const {
  const std::uint64_t column = columnOf(position);
  for (SampleIndex each = buckets_[bucketOf(column)]; each; each = states_[each.index()].older) {
    if (states_[each.index()].column == column && std::abs(recording_.sample(each).position.z - position.z) < tolerance)
      return each;
  }
  return {};
}

bool Flood::reaches(Vec3 point) const {
  const auto floor = space_.ground(point);
  if (!floor) return false;
  for (const float y : {0.0F, -kGrid, kGrid}) {
    for (const float x : {0.0F, -kGrid, kGrid}) {
      const SampleIndex near = find(onGrid(floor->point) + Vec3{x, y, 0}, kHalfHeight);
      if (near && space_.isClear(raised(floor->point, kStep), raised(recording_.sample(near).position, kStep)))
        return true;
    }
  }
  return false;
}

void Flood::requireSealed(Vec3 point) const {
  if (!space_.escapes(point)) return;
  failOnMap(fmt::format("the map leaks: at {} a player is outside it. Seal it and compile again", formatPoint(point)));
}

std::optional<Landing> Flood::landingAt(Vec3 point) const {
  const auto floor = space_.ground(onGrid(point));
  if (!floor) return std::nullopt;
  const auto feet = sampling_ == Sampling::Box ? standOn(space_, floor->point) : floor->point;
  if (!feet) return std::nullopt;
  return Landing{Refusal::None, *floor, *feet};
}

StepMemory::Place* Flood::placeOf(const Landing& landing, SampleIndex from, Direction direction) const {
  if (memory_ == nullptr) return nullptr;
  if (!from) return &memory_->at(landing.floor.point);
  StepMemory::Place*& known = states_[from.index()].place->landings[direction];
  if (known == nullptr) known = &memory_->at(landing.floor.point);
  return known;
}

SampleIndex Flood::add(const Landing& landing, StepMemory::Place* place) {
  const SampleIndex index(states_.size());
  if (index.index() >= kMostSamples) {
    failOnMap(fmt::format("the flood passed {} samples at {}: the map leaks, or is too large for a mesh", kMostSamples,
                          formatPoint(landing.feet)));
  }
  const Bounds& world = space_.level().models.front().bounds;
  if (!world.grown(kBeyondTheWorld).contains(landing.feet)) {
    failOnMap(fmt::format("the floor goes on to {}, far outside the world: the map leaks, or is damaged",
                          formatPoint(landing.feet)));
  }
  if (index.value % 256 == 0) {
    const Vec3 size = world.size() / kGrid;
    const auto count = static_cast<float>(index.value);
    progress_.report("Sampling", count / (count + size.x * size.y / 4 + 1));
  }
  if (place == nullptr || !place->sealed) requireSealed(raised(landing.feet, 1));
  if (place != nullptr) place->sealed = true;
  recording_.samples.push_back({landing.floor.point, landing.floor.normal});
  const std::uint64_t column = columnOf(landing.floor.point);
  states_.push_back({landing.feet, column, std::exchange(buckets_[bucketOf(column)], index), {}, false, place});
  return index;
}

Landing Flood::tryStep(SampleIndex from, Direction direction) const {
  const State& state = states_[from.index()];
  return recalled(state.place != nullptr ? &state.place->steps[direction] : nullptr, [&] {
    const Vec3 start = recording_.sample(from).position;
    const Landing landing = sampling_ == Sampling::Exact
                                ? stepByLines(space_, start, direction, rules_)
                                : stepByBox(space_, {Refusal::None, {start}, state.feet}, direction);
    if (landing.refusal == Refusal::TooFar) {
      const Vec3 eye = raised(start, 1);
      const Vec3 beyond = eye + vectorOf(direction) * (kGrid + kHalfWidth);
      if (space_.move(eye, beyond, Stance::Crouching).clear()) requireSealed(beyond);
    }
    return landing;
  });
}

bool Flood::needsCrouch(SampleIndex sample) const {
  const State& state = states_[sample.index()];
  if (sampling_ == Sampling::Box) return !space_.fits(state.feet, Stance::Standing);
  return recalled(state.place != nullptr ? &state.place->crouch : nullptr,
                  [&] { return needsCrouchByLines(space_, recording_.sample(sample).position); });
}

SampleIndex Flood::step(SampleIndex from, Direction direction) {
  if (std::exchange(states_[from.index()].tried[direction], true)) return {};
  const Vec3 start = recording_.sample(from).position;
  const Landing landing = tryStep(from, direction);
  if (landing.refusal != Refusal::None) {
    recording_.add(Event::Kind::Refused, from.index(), 0, direction, landing.refusal);
    return {};
  }
  const SampleIndex known = find(landing.floor.point, kSameSample);
  const SampleIndex to = known ? known : add(landing, placeOf(landing, from, direction));
  if (!known) recording_.add(Event::Kind::Step, to.index(), from.index(), direction);
  Sample& target = recording_.samples[to.index()];
  recording_.samples[from.index()].links[direction] = to;
  if (std::abs(landing.floor.point.z - start.z) < kLevelEnough) {
    target.links[opposite(direction)] = from;
    states_[to.index()].tried[opposite(direction)] = true;
  }
  if (!std::exchange(states_[to.index()].headroomKnown, true)) target.crouch = needsCrouch(to);
  return known ? SampleIndex() : to;
}

void Flood::spread(const Landing& seed) {
  std::deque<SampleIndex> open{add(seed, placeOf(seed))};
  recording_.add(Event::Kind::Seed, open.front().index());
  const bool depthFirst = sampling_ == Sampling::Exact;
  while (!open.empty()) {
    const SampleIndex from = depthFirst ? open.back() : open.front();
    SampleIndex added;
    for (std::size_t side = 0; side < kDirections.size() && !added; ++side) added = step(from, kDirections[side]);
    if (added) {
      open.push_back(added);
    } else if (depthFirst) {
      open.pop_back();
    } else {
      open.pop_front();
    }
  }
}

bool Flood::spreadFrom(Vec3 seed) {
  requireSealed(seed);
  const auto landing = landingAt(seed);
  if (!landing) return false;
  if (!find(landing->floor.point, kSameSample)) {
    recording_.seeds.push_back(seed);
    spread(*landing);
  }
  return true;
}

std::optional<Landing> Flood::seedAtLadder(Vec3 front) const {
  std::vector<Vec3> tries{front};
  for (const float away : {kGrid, 2 * kGrid}) {
    for (const Direction direction : kDirections) tries.push_back(front + vectorOf(direction) * away);
  }
  for (const Vec3 point : tries) {
    const auto landing = landingAt(raised(point, kGrid));
    if (!landing || find(landing->floor.point, kSameSample)) continue;
    if (space_.line(raised(front, 2), raised(landing->floor.point, 2)).clear()) return landing;
  }
  return std::nullopt;
}

void Flood::spreadFromLadders(std::span<const Ladder> ladders) {
  for (const Ladder& ladder : ladders) {
    for (const Vec3 end : {ladder.bottom, ladder.top}) {
      while (const auto seed = seedAtLadder(end + vectorOf(ladder.facing) * kHalfWidth)) spread(*seed);
    }
  }
}

}  // namespace nodescope::navmesh
