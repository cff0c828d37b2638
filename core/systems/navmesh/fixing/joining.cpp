#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/systems/navmesh/fixing/remedies.h"
#include "core/systems/navmesh/generate/steps.h"

namespace nodescope::navmesh {
namespace {

constexpr float kWidestGap = 4 * kGrid;

/// Two areas that face each other over a stretch of side.
struct Crossing {
  AreaId from = 0;
  AreaId to = 0;
  float gap = 0;
  float rise = 0;
  float width = 0;

  /// Level, short and wide ones come first.
  float effort() const { return gap + std::abs(rise) - std::min(width, kWidestGap) / 4; }
};

/// Nothing unless a crouching player's box gets across, by a crouch-jump or a drop that he survives.
std::optional<Crossing> crossingBetween(const Space& space, const Area& from, const Area& to) {
  const Vec2 shared = glm::min(from.high, to.high) - glm::max(from.low, to.low);
  const float width = std::max(shared.x, shared.y);
  const float gap = -std::min(shared.x, shared.y);
  if (width < kHalfWidth || gap < 0 || gap > kWidestGap) return std::nullopt;
  const Vec2 middle = (glm::min(from.high, to.high) + glm::max(from.low, to.low)) / 2.0F;
  const float rise = to.heightAt(middle) - from.heightAt(middle);
  if (rise > kCrouchJump || rise < -kFatalDrop) return std::nullopt;
  const int across = shared.x > shared.y ? 1 : 0;
  Vec2 onwards{0};
  onwards[across] = to.centre()[across] > from.centre()[across] ? kHalfWidth : -kHalfWidth;
  const auto start = standOn(space, from.nearestTo(Vec2(from.nearestTo(middle)) - onwards));
  const auto end = standOn(space, to.nearestTo(Vec2(to.nearestTo(middle)) + onwards));
  if (!start || !end) return std::nullopt;
  const bool passes = std::ranges::any_of(std::array{2.0F, kStep, kJump}, [&](float lift) {
    const float height = std::max(start->z, end->z) + lift;
    return space.move({Vec2(*start), height}, {Vec2(*end), height}, Stance::Crouching).clear();
  });
  return passes ? std::optional(Crossing{from.id, to.id, gap, rise, width}) : std::nullopt;
}

void join(Proposal& proposal, const Crossing& crossing) {
  const bool bothWays = crossing.rise >= -kCrouchJump;
  if (bothWays && crossing.gap >= kGrid / 2) return proposal.splice(crossing.from, crossing.to);
  proposal.connect(crossing.from, crossing.to, bothWays);
}

}  // namespace

void proposeJoining(const View& view, const AreaSet& from, const AreaSet& to, Proposals& proposals) {
  constexpr std::size_t kMostCrossings = 8;
  const std::vector<Area>& areas = view.mesh().areas;
  const BoxGrid grid = gridOf(areas, [](const Area& area) { return area.bounds(); });
  std::vector<Crossing> crossings;
  for (const AreaIndex start : membersOf(from)) {
    grid.touching(view.area(start).bounds().grown(kFatalDrop), [&](std::uint32_t end) {
      if (!to[end] || view.network->linkBetween(start, AreaIndex(end)) != nullptr) return;
      if (const auto crossing = crossingBetween(*view.space, view.area(start), areas[end]))
        crossings.push_back(*crossing);
    });
  }
  std::ranges::sort(crossings, {}, [](const Crossing& each) { return std::tuple(each.effort(), each.from, each.to); });
  crossings.resize(std::min(crossings.size(), kMostCrossings));
  for (const Crossing& crossing : crossings) {
    proposals.add(fmt::format("join area {} to area {}", crossing.from, crossing.to),
                  [=](Proposal& proposal) { join(proposal, crossing); });
  }
}

void proposeFloorUnder(const View& view, const Bounds& landmark, Proposals& proposals) {
  const std::optional<Floor> floor = view.space->ground({Vec2(landmark.centre()), landmark.low.z});
  if (!floor || !standOn(*view.space, floor->point)) return;
  const Vec3 centre = glm::round(floor->point) + 0.0F;
  proposals.add(fmt::format("draw an area at {} and join it to the mesh", formatPoint(centre)),
                [=](Proposal& proposal) {
                  constexpr Vec3 kHalf{kGrid / 2, kGrid / 2, 0};
                  proposal.create(centre - kHalf, centre + kHalf);
                  const Mesh& mesh = proposal.view.mesh();
                  std::optional<Crossing> best;
                  for (const Area& other : std::span(mesh.areas).first(mesh.areas.size() - 1)) {
                    const auto crossing = crossingBetween(*proposal.view.space, mesh.areas.back(), other);
                    if (crossing && (!best || crossing->effort() < best->effort())) best = crossing;
                  }
                  if (!best) refuse("no area is near enough");
                  join(proposal, *best);
                });
}

}  // namespace nodescope::navmesh
