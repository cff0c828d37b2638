#include <fmt/format.h>

#include <algorithm>

#include "core/base/graph/breadth_first.h"
#include "core/base/io/parallel.h"
#include "core/systems/navmesh/checks/checks.h"
#include "core/systems/navmesh/landmarks.h"

namespace nodescope::navmesh {
namespace {

/// Over steps, under a low ceiling, on a slope, and with a crouch-jump.
constexpr std::array kLifts{kStep, 2.0F, kHalfHeight, kCrouchJump};

/// Points for the player's box all over an area, and round it as far as the box still covers its edge. They fall into
/// parts, between which a player cannot move.
class Lattice {
 public:
  Lattice(const Space& space, const Area& area, float spacing, float mostAlong)
      : space_(space),
        area_(area),
        counts_(glm::clamp(glm::ceil((area.size() + 2 * kRim) / spacing), 2.0F, mostAlong) + 1.0F),
        parts_(static_cast<std::size_t>(counts_.x) * static_cast<std::size_t>(counts_.y), kNoRoom) {
    std::vector<bool> hasRoom(size());
    for (std::size_t index = 0; index < size(); ++index) {
      hasRoom[index] = std::ranges::any_of(
          kLifts, [&](float lift) { return space.fits(raised(point(index), lift), Stance::Crouching); });
    }
    BreadthFirst search(size());
    for (std::size_t start = 0; start < size(); ++start) {
      if (!hasRoom[start] || search.reached(start)) continue;
      const auto members = search.spread(start, [&](std::size_t index, const auto& reach) {
        for (const Direction side : kDirections) {
          const std::optional<std::size_t> next = beside(index, side);
          if (next && hasRoom[*next] && !search.reached(*next) && passes(index, *next)) reach(*next);
        }
      });
      for (const std::uint32_t member : members) parts_[member] = partCount_;
      ++partCount_;
    }
  }

  static constexpr int kNoRoom = -1;

  std::size_t size() const { return parts_.size(); }
  int partCount() const { return partCount_; }
  int partOf(std::size_t index) const { return parts_[index]; }
  Vec3 point(std::size_t index) const {
    const Vec2 plan = Vec2(area_.low) - kRim + (area_.size() + 2 * kRim) * Vec2(cellOf(index)) / Vec2(counts_ - 1);
    return {plan, area_.heightAt(plan)};
  }
  std::optional<std::size_t> beside(std::size_t index, Direction side) const {
    const glm::ivec2 cell = cellOf(index) + glm::ivec2(vectorOf(side));
    if (cell.x < 0 || cell.y < 0 || cell.x >= counts_.x || cell.y >= counts_.y) return std::nullopt;
    return cell.y * counts_.x + cell.x;
  }

 private:
  static constexpr float kRim = kHalfWidth - 0.5F;

  glm::ivec2 cellOf(std::size_t index) const {
    return {static_cast<int>(index) % counts_.x, static_cast<int>(index) / counts_.x};
  }
  bool passes(std::size_t from, std::size_t to) const {
    return std::ranges::any_of(kLifts, [&](float lift) {
      return space_.move(raised(point(from), lift), raised(point(to), lift), Stance::Crouching).clear();
    });
  }

  const Space& space_;
  const Area& area_;
  glm::ivec2 counts_;
  std::vector<int> parts_;
  int partCount_ = 0;
};

/// Why a part of an area matters, from least to most.
enum class PartUse : std::uint8_t { None, Floor, Traffic };

/// Traffic comes from a neighbour on the same level, a spawn point or an objective.
std::vector<PartUse> usesOfParts(const View& view, AreaIndex index, const Lattice& lattice,
                                 std::span<const Vec3> stops) {
  const Area& area = view.area(index);
  std::vector<PartUse> uses(static_cast<std::size_t>(lattice.partCount()));
  for (std::size_t each = 0; each < lattice.size(); ++each) {
    if (lattice.partOf(each) == Lattice::kNoRoom) continue;
    PartUse& use = uses[static_cast<std::size_t>(lattice.partOf(each))];
    const Vec3 point = lattice.point(each);
    const auto isEntrance = [&](const Link& link) {
      const Area& other = view.area(link.to);
      return other.contains(point) && std::abs(other.heightAt(point) - point.z) <= kStep;
    };
    if (!area.contains(point)) {
      if (std::ranges::any_of(view.network->linksOf(index), isEntrance)) use = PartUse::Traffic;
    } else if (std::ranges::any_of(stops, [&](Vec3 stop) { return glm::distance(stop, point) < kGrid; })) {
      use = PartUse::Traffic;
    } else {
      use = std::max(use, PartUse::Floor);
    }
  }
  return uses;
}

struct Barrier {
  Obstacle obstacle;
  bool partsTraffic = false;
};

/// What stands between two parts that matter, as near to the area's middle as it comes.
std::optional<Barrier> barrierIn(const View& view, AreaIndex index, const Lattice& lattice,
                                 std::span<const Vec3> stops) {
  if (lattice.partCount() < 2) return std::nullopt;
  const Area& area = view.area(index);
  const std::vector<PartUse> uses = usesOfParts(view, index, lattice, stops);
  const auto useAt = [&](std::size_t each) {
    return lattice.partOf(each) == Lattice::kNoRoom ? PartUse::None
                                                    : uses[static_cast<std::size_t>(lattice.partOf(each))];
  };
  std::optional<Sweep> best;
  std::pair<PartUse, float> bestRank{PartUse::None, 0};
  for (std::size_t start = 0; start < lattice.size(); ++start) {
    if (useAt(start) == PartUse::None) continue;
    for (const Direction side : {East, South}) {
      std::optional<std::size_t> end = lattice.beside(start, side);
      while (end && lattice.partOf(*end) == Lattice::kNoRoom) end = lattice.beside(*end, side);
      if (!end || useAt(*end) == PartUse::None || lattice.partOf(*end) == lattice.partOf(start)) continue;
      const Sweep hit =
          view.space->move(raised(lattice.point(start), kStep), raised(lattice.point(*end), kStep), Stance::Crouching);
      const std::pair rank(std::min(useAt(start), useAt(*end)), -planDistance(hit.end, area.centre()));
      if (hit.startSolid || !hit.blocked() || rank <= bestRank) continue;
      best = hit;
      bestRank = rank;
    }
  }
  if (!best) return std::nullopt;
  const Vec3 feet = raised(best->end, -kStep);
  const Vec3 into = -Vec3{Vec2(best->normal), 0};
  const Obstacle obstacle = obstacleAhead(*view.space, feet - into, feet + into, kHalfWidth / 2);
  // In a sloping duct or on rough ground, the straight sweeps fail where a player gets through.
  const bool isBump = obstacle.kind == Obstacle::Kind::Ledge && obstacle.height <= kStep;
  if (!obstacle.isSolid() || obstacle.kind == Obstacle::Kind::LowCeiling || isBump) return std::nullopt;
  return Barrier{obstacle, bestRank.first == PartUse::Traffic};
}

std::optional<Barrier> findBarrier(const View& view, AreaIndex index, std::span<const Vec3> stops) {
  const Area& area = view.area(index);
  if (area.isDegenerate() || area.has(attribute::kJump)) return std::nullopt;
  if (!barrierIn(view, index, Lattice(*view.space, area, 2 * kHalfWidth, 32), stops)) return std::nullopt;
  // The coarse points miss a doorway that is little wider than a player.
  return barrierIn(view, index, Lattice(*view.space, area, 3, 128), stops);
}

}  // namespace

void checkInsides(const View& view, const Progress& progress, std::vector<Finding>& findings) {
  std::vector<std::vector<Vec3>> stops(view.network->size());
  for (const Landmark& landmark : findLandmarks(*view.space)) {
    if (const AreaIndex area = areaOf(landmark, *view.network))
      stops[area.index()].push_back(view.area(area).nearestTo(landmark.bounds.centre()));
  }
  std::vector<std::optional<Barrier>> barriers(view.network->size());
  parallelFor(barriers.size(), progress, "Areas",
              [&](std::size_t index) { barriers[index] = findBarrier(view, AreaIndex(index), stops[index]); });
  for (AreaIndex index(0); index.index() < barriers.size(); ++index.value) {
    const std::optional<Barrier>& barrier = barriers[index.index()];
    if (!barrier) continue;
    const std::string message =
        fmt::format("Area {} lies across {}.", view.area(index).id, describeObstacle(*view.space, barrier->obstacle));
    Finding finding =
        aboutAreas({"area-blocked", barrier->partsTraffic ? Severity::Warning : Severity::Note, message,
                    "Bots take an area for open floor, so they run against it and stick.",
                    "Open the way in the map. Or, if there is a way round, split the area there with the mesh tools "
                    "(F4) and disconnect the halves."},
                   view, {&index, 1});
    finding.position = glm::round(barrier->obstacle.at) + 0.0F;
    blameItsItem(view, finding);
    findings.push_back(std::move(finding));
  }
}

}  // namespace nodescope::navmesh
