#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/systems/navmesh/checks/checks.h"
#include "core/systems/navmesh/generate/steps.h"
#include "core/systems/navmesh/landmarks.h"
#include "core/systems/navmesh/view/mesh_overlay.h"

namespace nodescope::navmesh {
namespace {

constexpr float kMostPointsAlong = 24;

void checkSize(const View& view, std::vector<Finding>& findings) {
  if (!view.isStale()) return;
  findings.push_back({.code = "mesh-stale",
                      .severity = Severity::Warning,
                      .message = fmt::format("The mesh is for a BSP of {} bytes, and this one has {}.",
                                             *view.mesh().bspSize, *view.bspSize),
                      .effect = "The game warns, and uses it although the map has changed.",
                      .advice = "Generate the mesh again.",
                      .weight = std::numeric_limits<float>::max()});
}

void checkLandmarks(const View& view, std::vector<Finding>& findings) {
  for (const Landmark& landmark : findLandmarks(*view.space)) {
    if (floorOf(landmark, *view.network)) continue;
    const Vec3 at = landmark.bounds.centre();
    findings.push_back(
        {landmark.isSpawn() ? "spawn-off-mesh" : "objective-off-mesh", Severity::Error,
         fmt::format("{} at {} is off the mesh.", view.space->level().entity(landmark.entity).describe(),
                     formatPoint(at)),
         landmark.isSpawn() ? "A bot that spawns there has no area to start from." : "Bots cannot find a route to it.",
         "Draw an area there with the mesh tools (F4), or move it.", at, entityItem(landmark.entity), landmark.bounds});
    findings.back().overlay.boxes.push_back({landmark.bounds.grown(kHalfWidth), 3, {colours::kBad}});
  }
}

enum class Passage : std::uint8_t { Open, Clipped, Solid };

/// The best that any place along the portal offers.
Passage passageOf(const Space& space, const Area& from, Direction side, const Area& to) {
  const auto [first, second] = from.portal(side, to);
  const int points = static_cast<int>(std::clamp(planDistance(first, second) / (kGrid / 2), 1.0F, kMostPointsAlong));
  Passage best = Passage::Solid;
  for (int point = 0; point <= points; ++point) {
    const Vec3 edge = glm::mix(first, second, static_cast<float>(point) / static_cast<float>(points));
    const Vec3 start = from.nearestTo(edge - vectorOf(side) * (kGrid / 2));
    const Vec3 end = to.nearestTo(to.nearestTo(edge) + vectorOf(side) * (kGrid / 2));
    const float top = std::max({start.z, edge.z, end.z});
    // Crawling, walking, and over a railing.
    const bool seen = std::ranges::any_of(std::array{kStep, kHalfHeight, kHeight}, [&](float height) {
      return space.lineThroughPassables({Vec2(start), top + height}, {Vec2(end), top + height}).clear();
    });
    if (!seen) continue;
    if (standOn(space, {Vec2(edge), top}) || standOn(space, {Vec2(edge), top + kHalfHeight})) return Passage::Open;
    best = Passage::Clipped;
  }
  return best;
}

void checkConnections(const View& view, std::vector<Finding>& findings) {
  for (std::uint32_t index = 0; index < view.links.size(); ++index) {
    const auto& [from, link] = view.links[index];
    if (link->twoWay && link->to < from) continue;
    if (view.area(from).isDegenerate() || view.area(link->to).isDegenerate()) continue;
    const Passage passage = passageOf(*view.space, view.area(from), link->side(), view.area(link->to));
    if (passage == Passage::Open) continue;
    const std::string name = fmt::format("The connection from {} to {}", view.nameOf(from), view.nameOf(link->to));
    Finding finding = passage == Passage::Solid
                          ? Finding{"connection-through-solid", Severity::Warning, name + " passes through a solid.",
                                    "Bots run against it and stick.", "Disconnect the areas with the mesh tools (F4)."}
                          : Finding{"connection-too-tight", Severity::Note,
                                    name + " has no room for a player, for a clip brush or a narrow gap.",
                                    "Bots that are routed through it stick.",
                                    "Disconnect the areas with the mesh tools (F4), or generate with box sampling."};
    findings.push_back(aboutAreas(std::move(finding), view, std::array{from, link->to}));
    findings.back().item = {ItemKind::Link, index};
    findings.back().position = view.area(from).portalMiddle(link->side(), view.area(link->to));
    blameItsItem(view, findings.back());
  }
}

/// A ceiling under which a player fits only crouched, over a quarter of the area or right across it.
bool needsCrouch(const Space& space, const Area& area) {
  const glm::ivec2 points = glm::clamp(glm::round(area.size() / kGrid), 1.0F, kMostPointsAlong);
  std::vector<int> inColumn(points.x);
  std::vector<int> inRow(points.y);
  int low = 0;
  for (int point = 0; point < points.x * points.y; ++point) {
    const glm::ivec2 cell(point % points.x, point / points.x);
    const Vec3 floor = area.nearestTo(Vec2(area.low) + (Vec2(cell) + 0.5F) * area.size() / Vec2(points));
    const Sweep up =
        space.lineThroughPassables(raised(floor, kStep), raised(floor, space.heightOf(Stance::Standing) - 1));
    if (up.startSolid || up.fraction == 1 || up.end.z - floor.z < kHalfHeight) continue;
    ++low;
    if (++inColumn[cell.x] == points.y || ++inRow[cell.y] == points.x) return true;
  }
  return 4 * low >= points.x * points.y;
}

void checkCrouchMarks(const View& view, std::vector<Finding>& findings) {
  for (AreaIndex index(0); index.index() < view.network->size(); ++index.value) {
    const Area& area = view.area(index);
    if (area.isDegenerate() || area.has(attribute::kCrouch | attribute::kJump) || !needsCrouch(*view.space, area))
      continue;
    findings.push_back(aboutAreas({"crouch-missing", Severity::Warning,
                                   fmt::format("Area {} is too low to stand in, but has no crouch mark.", area.id),
                                   "Bots walk into the ceiling's edge and stick.",
                                   "Mark it as crouch with the mesh tools (F4), or raise the ceiling."},
                                  view, {&index, 1}));
    blameItsItem(view, findings.back());
  }
}

}  // namespace

void checkAgainstMap(const View& view, std::vector<Finding>& findings) {
  checkSize(view, findings);
  checkLandmarks(view, findings);
  checkConnections(view, findings);
  checkCrouchMarks(view, findings);
}

}  // namespace nodescope::navmesh
