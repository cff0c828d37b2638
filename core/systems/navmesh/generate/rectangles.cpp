#include <utility>

#include "core/systems/navmesh/generate/draft.h"

namespace nodescope::navmesh {
namespace {

constexpr int kLargestSide = 50;

/// None unless they are linked both ways.
SampleIndex joined(const Recording& recording, SampleIndex from, Direction direction) {
  const SampleIndex to = from ? recording.sample(from).links[direction] : SampleIndex();
  return to && recording.sample(to).links[opposite(direction)] == from ? to : SampleIndex();
}

SampleIndex walk(const Recording& recording, SampleIndex from, Direction direction, int steps) {
  for (; steps > 0 && from; --steps) from = recording.sample(from).links[direction];
  return from;
}

class Claimer {
 public:
  Claimer(Draft& draft, float offPlane)
      : draft_(draft), offPlane_(offPlane), recording_(draft.recording), runs_(recording_.samples.size()) {
    draft.owners.resize(runs_.size());
    for (std::size_t index = 0; index < runs_.size(); ++index) {
      const SampleIndex far = joined(recording_, joined(recording_, SampleIndex(index), East), South);
      if (far && far == joined(recording_, joined(recording_, SampleIndex(index), South), East))
        eastFirst_.emplace_back(index);
    }
    for (std::size_t index = eastFirst_.size(); index-- > 0;) newestFirst_.push_back({eastFirst_[index]});
    std::ranges::sort(eastFirst_, std::greater{}, [&](SampleIndex cell) { return recording_.sample(cell).position.x; });
  }

  void claimAll(glm::ivec2 size) {
    if (std::exchange(runsAreStale_, false)) countRuns();
    for (Corner& corner : newestFirst_) {
      if (size.x >= corner.tooLarge.x && size.y >= corner.tooLarge.y) continue;
      Misfit misfit = lackOfRoom(corner.sample, size);
      if (!misfit) misfit = lackOfFit(corner.sample, size);
      if (misfit) {
        corner.tooLarge = *misfit;
      } else {
        claim(corner.sample, size);
      }
    }
  }

 private:
  /// A size at which the same fault would be met, as at every larger one.
  using Misfit = std::optional<glm::ivec2>;
  struct Corner {
    SampleIndex sample;
    glm::ivec2 tooLarge{kLargestSide + 1};
  };

  void countRuns() {
    for (const SampleIndex cell : eastFirst_)
      runs_[cell.index()] = draft_.owners[cell.index()] ? 0 : 1 + runs_[recording_.sample(cell).links[East].index()];
    const auto isClaimed = [&](SampleIndex cell) { return runs_[cell.index()] == 0; };
    std::erase_if(eastFirst_, isClaimed);
    std::erase_if(newestFirst_, [&](const Corner& corner) { return isClaimed(corner.sample); });
  }

  Misfit lackOfRoom(SampleIndex row, glm::ivec2 size) const {
    for (int y = 0; y < size.y; ++y, row = recording_.sample(row).links[South]) {
      const int run = draft_.owners[row.index()] ? 0 : runs_[row.index()];
      if (run < size.x) return glm::ivec2(run + 1, y + 1);
    }
    return std::nullopt;
  }

  Misfit lackOfFit(SampleIndex corner, glm::ivec2 size) const {
    const Sample& first = recording_.sample(corner);
    const float distance = glm::dot(first.position, first.normal);
    SampleIndex row = corner;
    for (int y = 0; y <= size.y; ++y, row = walk(recording_, row, South, 1)) {
      SampleIndex at = row;
      for (int x = 0; x <= size.x; ++x, at = walk(recording_, at, East, 1)) {
        if (!at) return glm::ivec2(x, y);
        const Sample& sample = recording_.sample(at);
        if (x < size.x && y < size.y && (draft_.owners[at.index()] || sample.crouch != first.crouch))
          return glm::ivec2(x + 1, y + 1);
        // A single cell need not be flat.
        if (size != glm::ivec2(1) && std::abs(glm::dot(sample.position, first.normal) - distance) > offPlane_)
          return glm::ivec2(x, x <= 1 && y <= 1 ? 2 : y);
      }
    }
    return std::nullopt;
  }

  void claim(SampleIndex corner, glm::ivec2 size) {
    const AreaIndex index(draft_.pieces.size());
    SampleIndex row = corner;
    for (int y = 0; y < size.y; ++y, row = walk(recording_, row, South, 1)) {
      SampleIndex at = row;
      for (int x = 0; x < size.x; ++x, at = walk(recording_, at, East, 1)) draft_.owners[at.index()] = index;
    }
    const std::array samples{corner, walk(recording_, corner, East, size.x), walk(recording_, row, East, size.x), row};
    const auto at = [&](std::size_t which) { return recording_.sample(samples[which]).position; };
    draft_.pieces.push_back(
        {{at(0), at(2), at(1).z, at(3).z}, recording_.sample(corner).crouch ? attribute::kCrouch : 0, samples});
    recording_.add(Event::Kind::Rectangle, recording_.shapes.size());
    draft_.show(index);
    runsAreStale_ = true;
  }

  Draft& draft_;
  float offPlane_;
  Recording& recording_;
  std::vector<SampleIndex> eastFirst_;  ///< The samples whose cell was free when this size began.
  std::vector<Corner> newestFirst_;
  std::vector<int> runs_;  ///< How many cells from here eastwards were free then.
  bool runsAreStale_ = true;
};

/// The first area beyond an edge, if it is a safe fall away.
AreaIndex findDrop(Draft& draft, const Space& space, const QuadGrid& grid, Vec3 edge, Direction side) {
  const Vec3 start = raised(edge, kHalfHeight) + vectorOf(side) * (kGrid / 2);
  for (int steps = 1; steps <= 4; ++steps) {
    const Vec3 point = start + vectorOf(side) * (kGrid * static_cast<float>(steps));
    if (!space.isClear(start, point)) break;
    const AreaIndex found = grid.under(point, kFatalDrop);
    if (!found) continue;
    const Vec3 landing = draft[found].nearestTo(point);
    const float fall = edge.z - landing.z;
    const Vec3 over{Vec2(landing), edge.z + kHeight};
    const bool safe = fall > kCrouchJump && fall < kFatalDrop;
    return safe && space.isClear(raised(edge, kHeight), over) && space.isClear(over, raised(landing, 2)) ? found
                                                                                                         : AreaIndex();
  }
  return {};
}

}  // namespace

void claimRectangles(Draft& draft, float offPlane, const Progress& progress) {
  Claimer claimer(draft, offPlane);
  for (glm::ivec2 size(kLargestSide); size.x > 0; --(size.x >= size.y ? size.x : size.y)) {
    progress.report("Rectangles", 1 - static_cast<float>(size.x) / kLargestSide);
    claimer.claimAll(size);
  }
}

void connectPieces(Draft& draft, const Space& space) {
  Recording& recording = draft.recording;
  const QuadGrid grid({draft.pieces.begin(), draft.pieces.end()});
  for (AreaIndex from(0); from.index() < draft.pieces.size(); ++from.value) {
    const Piece& piece = draft[from];
    const glm::ivec2 cells = piece.size() / kGrid;
    for (const Direction side : {North, West, South, East}) {
      SampleIndex at = piece.samples[0];
      if (side == South) at = walk(recording, at, South, cells.y - 1);
      if (side == East) at = walk(recording, at, East, cells.x - 1);
      for (int cell = 0; cell < cells[axisAlong(side)] && at;
           ++cell, at = walk(recording, at, axisAlong(side) == 0 ? East : South, 1)) {
        const SampleIndex next = joined(recording, at, side);
        const AreaIndex beside = next ? draft.owners[next.index()] : AreaIndex();
        const Vec3 edge = recording.sample(at).position;
        const AreaIndex to = beside ? beside : findDrop(draft, space, grid, edge, side);
        if (to && to != from && draft.connect(from, side, to))
          recording.add(beside ? Event::Kind::Connection : Event::Kind::Drop, piece.shape, draft[to].shape, side);
      }
    }
  }
}

}  // namespace nodescope::navmesh
