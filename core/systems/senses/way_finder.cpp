#include "core/systems/senses/way_finder.h"

#include <cmath>
#include <unordered_map>

#include "core/base/graph/a_star.h"
#include "core/level/collision/step.h"

namespace nodescope::senses {
namespace {

/// Half the player's width, so that no stride can pass through a wall.
constexpr float kStride = 16;
constexpr std::array<glm::ivec2, 8> kHeadings{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

class Walker {
 public:
  Walker(const CollisionWorld& world, Stance stance)
      : world_(world), box_{{-16, -16, 0}, {16, 16, stance == Stance::Standing ? 72 : 36}} {}

  std::optional<Vec3> stride(Vec3 from, Vec2 to) {
    ++strides_;
    const Step step = walkStep(world_, box_, {to, from.z}, Vec2{0}, SweepFilter::Walls, FloorCheck::Skipped);
    if (step.outcome == StepOutcome::Moved) return step.origin;
    if (step.outcome != StepOutcome::Drop) return std::nullopt;
    // A door or a lift lets the player through, but carries one who is on top of it.
    for (const auto& [lift, filter] :
         {std::pair(kStepHeight, SweepFilter::Sight), {0.0F, SweepFilter::Sight}, {0.0F, SweepFilter::Walls}}) {
      const Drop fall = world_.drop(box_, to, from.z + lift, from.z - WayFinder::kLongestFall, filter);
      if (fall.startSolid || fall.allSolid) continue;
      return fall.fraction < 1 ? std::optional(Vec3{to, fall.endHeight}) : std::nullopt;
    }
    return std::nullopt;
  }

  /// In a straight line. Each place on the way is added to `trail`, if there is one.
  std::optional<Vec3> walk(Vec3 from, Vec2 to, std::vector<Vec3>* trail = nullptr) {
    constexpr float kRounding = 0.01F;
    const int count = std::max(static_cast<int>(std::ceil(glm::distance(Vec2(from), to) / kStride - kRounding)), 1);
    std::optional<Vec3> at = from;
    for (int done = 1; at && done <= count; ++done) {
      at = stride(*at, glm::mix(Vec2(from), to, static_cast<float>(done) / static_cast<float>(count)));
      if (at && trail != nullptr) trail->push_back(*at);
    }
    return at;
  }

  bool reaches(Vec3 from, Vec3 to) {
    const std::optional<Vec3> end = walk(from, Vec2(to));
    return end && std::abs(end->z - to.z) < kStepHeight;
  }
  std::size_t strides() const { return strides_; }

 private:
  const CollisionWorld& world_;
  Bounds box_;
  std::size_t strides_ = 0;
};

/// A* over a grid that is laid only where the search comes.
class GridSearch {
 public:
  GridSearch(Walker& walker, Vec3 from, Vec3 to) : walker_(walker), cells_{{from}, {to}} {
    columns_.emplace(0, kStart);
  }

  /// From the start to the goal; empty if there is no way.
  std::vector<Vec3> run(const Progress& progress) {
    const auto neighbours = [&](std::uint32_t index, const auto& reach) {
      progress.checkCancelled();
      expand(index, reach);
    };
    AStar search;
    search.run(kMostCells, kStart, kGoal, neighbours,
               [this](std::uint32_t index) { return glm::distance(cells_[index].at, cells_[kGoal].at); });
    std::vector<Vec3> places;
    for (const std::uint32_t index : search.pathTo(kGoal)) places.push_back(cells_[index].at);
    return places;
  }

 private:
  static constexpr std::uint32_t kStart = 0;
  static constexpr std::uint32_t kGoal = 1;
  static constexpr std::size_t kMostCells = 100'000;

  struct Cell {
    Vec3 at{0};
    glm::ivec2 square{0};
    bool done = false;
  };

  template <class Reach>
  void expand(std::uint32_t index, const Reach& reach) {
    cells_[index].done = true;
    const Cell cell = cells_[index];
    const Vec3 goal = cells_[kGoal].at;
    if (planDistance(cell.at, goal) < 2 * kStride && walker_.reaches(cell.at, goal))
      reach(kGoal, glm::distance(cell.at, goal));
    for (const glm::ivec2 heading : kHeadings) {
      const glm::ivec2 square = cell.square + heading;
      if (const auto beside = cellAt(square, cell.at.z); beside && cells_[*beside].done) continue;
      const std::optional<Vec3> reached = walker_.walk(cell.at, Vec2(cells_[kStart].at) + Vec2(square) * kStride);
      if (!reached) continue;
      std::optional<std::uint32_t> next = cellAt(square, reached->z);
      if (!next && cells_.size() < kMostCells) {
        next = columns_.emplace(keyOf(square), static_cast<std::uint32_t>(cells_.size()))->second;
        cells_.push_back({*reached, square});
      }
      if (next && !cells_[*next].done) reach(*next, glm::distance(cell.at, cells_[*next].at));
    }
  }

  static std::uint64_t keyOf(glm::ivec2 square) {
    return std::uint64_t{static_cast<std::uint32_t>(square.x)} << 32 | static_cast<std::uint32_t>(square.y);
  }
  std::optional<std::uint32_t> cellAt(glm::ivec2 square, float height) const {
    for (auto [entry, end] = columns_.equal_range(keyOf(square)); entry != end; ++entry) {
      if (std::abs(cells_[entry->second].at.z - height) < kStepHeight) return entry->second;
    }
    return std::nullopt;
  }

  Walker& walker_;
  std::vector<Cell> cells_;
  std::unordered_multimap<std::uint64_t, std::uint32_t> columns_;
};

/// A straight walk's end, and before that each place where it goes up or down.
void addStretch(Walker& walker, Vec3 from, Vec3 to, std::vector<Vec3>& corners) {
  constexpr float kLevel = 0.5F;
  std::vector<Vec3> trail{from};
  walker.walk(from, Vec2(to), &trail);
  for (std::size_t place = 1; place + 1 < trail.size(); ++place) {
    const float height = trail[place].z;
    if (std::abs(height - trail[place - 1].z) > kLevel || std::abs(height - trail[place + 1].z) > kLevel)
      corners.push_back(trail[place]);
  }
  corners.push_back(to);
}

/// Pulls a way over the grid tight. It ends with the last place.
std::vector<Vec3> straightened(Walker& walker, const std::vector<Vec3>& places) {
  std::vector<Vec3> corners;
  for (std::size_t from = 0, to = 1; to < places.size(); from = to++) {
    while (to + 1 < places.size() && walker.reaches(places[from], places[to + 1])) ++to;
    addStretch(walker, places[from], places[to], corners);
  }
  return corners;
}

}  // namespace

std::optional<Vec3> WayFinder::placeToStand(Vec3 point, Stance stance) const {
  Walker walker(world_, stance);
  // The second try is for a point that has been dragged into a higher floor.
  for (const float lift : {0.0F, 2 * kStepHeight}) {
    const Vec3 from = raised(point, lift);
    if (const std::optional<Vec3> here = walker.stride(from, Vec2(from))) return here;
    const Vec3 eye = raised(from, kStepHeight);
    for (const float aside : {kStride / 2, kStride + 1, 2 * kStride}) {
      for (const glm::ivec2 heading : kHeadings) {
        const Vec3 beside = eye + Vec3{Vec2(heading) * aside, 0};
        if (!world_.sweep(kPointBox, eye, beside, SweepFilter::Walls).clear()) continue;
        if (const std::optional<Vec3> there = walker.stride(from, Vec2(beside))) return there;
      }
    }
  }
  return std::nullopt;
}

FloorWay WayFinder::find(Vec3 from, Vec3 to, Stance stance, const Progress& progress) const {
  constexpr std::size_t kMostKnown = 50'000;
  const std::pair key{std::array{from.x, from.y, from.z, to.x, to.y, to.z}, stance};
  {
    const std::lock_guard lock(mutex_);
    if (const auto known = known_.find(key); known != known_.end()) return known->second;
  }
  FloorWay way;
  const std::optional<Vec3> start = placeToStand(from, stance);
  const std::optional<Vec3> goal = placeToStand(to, stance);
  if (start && goal) {
    Walker walker(world_, stance);
    way.corners = straightened(walker, walker.reaches(*start, *goal) ? std::vector{*start, *goal}
                                                                     : GridSearch(walker, *start, *goal).run(progress));
    way.found = !way.corners.empty();
    way.strides = walker.strides();
    if (way.found && glm::distance(*goal, to) < 1) way.corners.pop_back();
    if (way.found && glm::distance(*start, from) >= 1) way.corners.insert(way.corners.begin(), *start);
  }
  const std::lock_guard lock(mutex_);
  if (known_.size() == kMostKnown) known_.clear();
  return known_[key] = way;
}

}  // namespace nodescope::senses
