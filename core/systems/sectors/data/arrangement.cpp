#include "core/systems/sectors/data/arrangement.h"

#include <fmt/format.h>

#include "core/base/math/convex_solid.h"
#include "core/base/math/polyline.h"

namespace nodescope::sectors {
namespace {

constexpr Bounds kVehicleBed{{-80, -40, 0}, {80, 40, 40}};
constexpr Bounds kVehicleCab{{32, -40, 40}, {80, 40, 72}};

}  // namespace

const Body& Arrangement::body(BodyIndex index) const {
  if (const auto other = replaced.find(index); other != replaced.end()) return *other->second;
  return index < scene->bodies.size() ? scene->bodies[index] : *vehicles[index - scene->bodies.size()];
}

Placement Arrangement::placementOf(BodyIndex index) const {
  const auto found = placements.find(index);
  return found == placements.end() ? Placement{} : found->second;
}

Pose Arrangement::poseOf(BodyIndex index) const {
  return poseOf(index, placementOf(index));
}

Pose Arrangement::poseOf(BodyIndex index, const Placement& placement) const {
  const Body& own = body(index);
  Pose pose = own.pose;
  if (placement == Placement{}) return pose;
  if (placement.travelled) pose.origin = pointAlong(own.travel, lengthOf(own.travel) * *placement.travelled);
  const Exact3 middle = pose.toWorld(Exact3(own.bounds.centre())) + placement.moved;
  if (placement.overturned) pose.frame = {pose.frame.forward, -pose.frame.left, -pose.frame.up};
  const Frame turn = Frame::fromAngles({0, placement.yaw, 0});
  pose.frame = {turn.toWorld(pose.frame.forward), turn.toWorld(pose.frame.left), turn.toWorld(pose.frame.up)};
  pose.origin = middle - pose.turn(own.bounds.centre());
  return pose;
}

Soup Arrangement::assemble() const {
  Soup all = body(0).soup;
  Winding outline;
  for (BodyIndex index = 1; index < bodyCount(); ++index) {
    const Pose pose = poseOf(index);
    const Soup& own = body(index).soup;
    for (const Facet& facet : own.facets) {
      outline.clear();
      for (const Exact3& corner : own.outlineOf(facet)) outline.push_back(pose.toWorld(corner));
      all.add(outline, pose.turn(facet.plane.normal), facet.kind, index);
    }
  }
  return all;
}

void Arrangement::addHint(Hint hint) {
  hints.emplace(hints.empty() ? 0 : hints.rbegin()->first + 1, std::move(hint));
}

BodyIndex Arrangement::addVehicle(Body vehicle) {
  if (vehicle.title.empty()) vehicle.title = fmt::format("vehicle {}", vehicles.size());
  vehicle.mobility = Mobility::Vehicle;
  vehicles.push_back(std::make_shared<const Body>(std::move(vehicle)));
  return bodyCount() - 1;
}

BodyIndex Arrangement::addTruck(const Exact3& ground, double yaw) {
  Body vehicle;
  std::vector<Bounds> boxes;
  for (const Bounds& box : {kVehicleBed, kVehicleCab}) {
    std::vector<ExactPlane> planes;
    for (const auto& facet : ConvexSolid::fromBounds(box).facets) planes.push_back(facet.plane);
    boxes.push_back(vehicle.addBrush(std::move(planes), FacetKind::Solid));
    vehicle.bounds.add(box);
  }
  vehicle.brushGrid = BoxGrid(boxes);
  vehicle.pose = {ground, Frame::fromAngles({0, yaw, 0})};
  const BodyIndex truck = addVehicle(std::move(vehicle));
  addHint({LinkKind::Jump, {{-24, 80, 0}, {-24, -80, 0}, {-120, 0, 0}}, {-24, 0, 40}, true, truck});
  return truck;
}

void Arrangement::removeVehicle(BodyIndex index) {
  replaced.erase(index);
  // An empty body keeps the numbers of the later ones.
  if (index >= scene->bodies.size()) vehicles[index - scene->bodies.size()] = std::make_shared<const Body>();
  placements.erase(index);
  std::erase_if(hints, [index](const auto& entry) { return entry.second.body == index; });
  std::erase_if(linkEdits, [index](const auto& entry) { return entry.second.body == index; });
}

void Arrangement::hollow(BodyIndex index) {
  const Body& own = body(index);
  replaced[index] = std::make_shared<const Body>(Body{.entity = own.entity,
                                                      .title = own.title,
                                                      .mobility = own.mobility,
                                                      .bounds = own.bounds,
                                                      .pose = own.pose,
                                                      .travel = own.travel,
                                                      .course = own.course,
                                                      .speed = own.speed});
}

}  // namespace nodescope::sectors
