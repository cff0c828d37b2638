#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/systems/navmesh/fixing/remedies.h"

namespace nodescope::navmesh {
namespace {

bool hasRoomAt(const Space& space, const Area& area, Vec2 point) {
  const Vec3 floor{point, area.heightAt(point)};
  return space.fits(raised(floor, kStep), Stance::Crouching) || space.fits(raised(floor, 2), Stance::Crouching);
}

/// The box round all that hangs together with the obstacle within the area, where a player's centre cannot be. It is
/// measured along both axes, from the obstacle and then from the middle of each stretch that was found.
Bounds footprintOf(const Space& space, const Area& area, Vec3 obstacle) {
  constexpr float kStride = 2;
  constexpr int kMostStrides = 1024;
  const Bounds limit = area.bounds().grown(kHalfWidth);
  const auto endTowards = [&](Vec3 point, Direction side) {
    for (int stride = 0; stride < kMostStrides && !hasRoomAt(space, area, point); ++stride) {
      if (!limit.contains({Vec2(point), limit.centre().z})) break;
      point += vectorOf(side) * kStride;
    }
    return glm::round(point);
  };
  Bounds footprint;
  for (const Direction side : kDirections) footprint.add(endTowards(obstacle, side));
  const Vec3 middle = footprint.centre();
  for (const Direction side : kDirections) footprint.add(endTowards(middle, side));
  return footprint;
}

/// The area, and those of its neighbours that reach into the box too.
std::vector<AreaId> areasInto(const View& view, AreaIndex index, const Bounds& box) {
  constexpr std::size_t kMostAreas = 5;
  const Quad outline{box.low, box.high};
  std::vector ids{view.area(index).id};
  for (const Link& link : view.network->linksOf(index)) {
    const Area& other = view.area(link.to);
    if (ids.size() < kMostAreas && other.overlapsAlong(0, outline) && other.overlapsAlong(1, outline) &&
        std::abs(other.heightAt(box.centre()) - box.centre().z) < kJump && std::ranges::count(ids, other.id) == 0)
      ids.push_back(other.id);
  }
  return ids;
}

/// Also deletes the scraps that the cut leaves without a way in or out.
void cutOut(Proposal& proposal, std::span<const AreaId> ids, const Bounds& box, int axis) {
  const AreaId newest = std::ranges::max_element(proposal.view.mesh().areas, {}, &Area::id)->id;
  std::vector<AreaId> parts;
  for (const AreaId id : ids) parts.push_back(proposal.isolate(id, box, axis));
  proposal.remove(parts);
  std::vector<AreaId> scraps;
  const Network& network = *proposal.view.network;
  for (const Area& area : network.mesh.areas) {
    if (area.id > newest && network.linksOf(network.withId(area.id)).empty()) scraps.push_back(area.id);
  }
  if (!scraps.empty()) proposal.remove(scraps);
}

}  // namespace

void proposeCuttingOut(const View& view, AreaIndex area, Vec3 obstacle, Proposals& proposals) {
  if (view.area(area).isDegenerate() || hasRoomAt(*view.space, view.area(area), obstacle)) return;
  const Bounds footprint = footprintOf(*view.space, view.area(area), obstacle);
  const int thinAxis = footprint.size().x <= footprint.size().y ? 0 : 1;
  // Bots aim far ahead, and do not see clip brushes. To keep them from cutting the corner, the way past may have to be
  // nearly as long as they look.
  struct Berth {
    int axis;
    float before;
    float beside;
  };
  for (const Berth& berth : {Berth{thinAxis, 0, 0},
                             {thinAxis, kGrid, kGrid},
                             {thinAxis, 3 * kGrid, kGrid},
                             {thinAxis, 3 * kGrid, 2 * kGrid},
                             {thinAxis, 6 * kGrid, kGrid},
                             {1 - thinAxis, 3 * kGrid, kGrid},
                             {thinAxis, 6 * kGrid, 2 * kGrid},
                             {1 - thinAxis, 6 * kGrid, 2 * kGrid}}) {
    const int axis = berth.axis;
    Vec3 margin{berth.beside, berth.beside, 0};
    margin[axis] = berth.before;
    const Bounds box{footprint.low - margin, footprint.high + margin};
    const auto add = [&](const std::vector<AreaId>& ids) {
      std::vector<std::string> names;
      for (const AreaId id : ids) names.push_back(std::to_string(id));
      proposals.add(fmt::format("cut the floor from {:g} {:g} to {:g} {:g} out of {} {}", box.low.x, box.low.y,
                                box.high.x, box.high.y, ids.size() == 1 ? "area" : "areas", listed(names)),
                    [=](Proposal& proposal) { cutOut(proposal, ids, box, axis); });
    };
    add({view.area(area).id});
    add(areasInto(view, area, box));
  }
}

}  // namespace nodescope::navmesh
