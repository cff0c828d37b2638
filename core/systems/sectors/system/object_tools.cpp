#include <fmt/format.h>

#include "core/base/io/text.h"
#include "core/base/limits.h"
#include "core/systems/sectors/data/hint_rules.h"
#include "core/systems/sectors/system/tools.h"

namespace nodescope::sectors {
namespace {

/// They depend on its sectors, so it is built first. One that has hints already keeps those alone.
void giveJumpHints(BodyIndex body, Draft& draft) {
  const std::vector<Hint> hints = jumpsOnto(draft.build(), body);
  if (std::ranges::any_of(draft.next.arrangement().hints, [&](const auto& entry) { return entry.second.body == body; }))
    return;
  for (const Hint& hint : hints) draft.arrangement().addHint(hint);
}

Body readMeshVehicle(const SystemInput& input, const Values& values) {
  constexpr std::size_t kMostFacets = 20'000;
  constexpr float kLongest = 4096;
  const FileRef file = diskFile(pathFromUtf8(values.text("mesh")));
  const auto fail = [&](std::string cause) { throw InputError({file.describe(), {}, std::move(cause)}); };
  if (!input.readMesh) fail("this program reads no meshes");
  Body body = bodyOfMesh(input.readMesh(file).value(), values.number("length"));
  if (body.soup.facets.empty()) fail("it has no triangles");
  if (body.soup.facets.size() > kMostFacets)
    fail(fmt::format("a vehicle may have {} triangles; use its collision mesh", kMostFacets));
  const float length = std::max(body.bounds.size().x, body.bounds.size().z);
  if (length > kLongest) fail(fmt::format("it would be {:.0f} units in size; give it a length", length));
  return body;
}

void placeVehicle(const Values& values, Draft& draft) {
  const Exact3 ground = requireGround(draft.seen, values, "at");
  const double yaw = values.number("degrees").value_or(0);
  if (!values.has("mesh")) {
    draft.next.inHand = draft.arrangement().addTruck(ground, yaw);
    return;
  }
  Body body = readMeshVehicle(*draft.seen.input, values);
  body.pose = {ground, Frame::fromAngles({0, yaw, 0})};
  const BodyIndex index = draft.arrangement().addVehicle(std::move(body));
  draft.next.inHand = index;
  giveJumpHints(index, draft);
}

void makeVehicle(const Values& values, Draft& draft) {
  const View& view = draft.seen;
  const Item item = view.locationArgument(values, "entity").item;
  BodyIndex index = view.bodyOf(item);
  if (index != 0) {
    Body body = view.arrangement().body(index);
    if (body.mobility == Mobility::Vehicle) refuse(body.title + " is a vehicle already");
    // It stays where it has been sent, and from now on goes only where it is driven.
    Placement& placement = draft.arrangement().placements[index];
    body.pose = view.arrangement().poseOf(index, {.travelled = std::exchange(placement.travelled, std::nullopt)});
    if (placement == Placement{}) draft.arrangement().placements.erase(index);
    body.mobility = Mobility::Vehicle;
    body.travel.clear();
    draft.arrangement().replaced[index] = std::make_shared<const Body>(std::move(body));
    draft.next.schedules[index].runs = false;
  } else {
    const std::vector<PlacedModel>& models = view.input->models;
    const auto placed =
        std::ranges::find(models, item, [](const PlacedModel& each) { return entityItem(each.entity); });
    if (placed == models.end() || placed->model == 0) refuse("that is not a brush entity");
    Body body = readBody(view.input->level, *placed);
    if (body.soup.facets.empty()) refuse(body.title + " has no solid brush");
    index = draft.arrangement().addVehicle(std::move(body));
  }
  draft.next.inHand = index;
  giveJumpHints(index, draft);
}

void removeVehicle(const Values& values, Draft& draft) {
  const BodyIndex body = draft.seen.objectArgument(values);
  if (draft.seen.arrangement().body(body).mobility != Mobility::Vehicle) refuse("that is not a vehicle");
  draft.arrangement().removeVehicle(body);
  View& next = draft.next;
  next.schedules.erase(body);
  if (next.inHand == body) next.inHand.reset();
  const auto names = [&](const char* id) {
    return draft.seen.locationArgument(*next.errand, id).item == Item{ItemKind::Object, body};
  };
  if (next.errand && (names("from") || names("to"))) next.errand.reset();
}

Placement& placementIn(const Values& values, Draft& draft) {
  return draft.arrangement().placements[draft.seen.objectArgument(values)];
}

void moveObject(const Values& values, Draft& draft) {
  Placement& placement = placementIn(values, draft);
  const std::optional<Vec3> by = parsePoint(values.text("by"));
  if (!by) refuse("by takes x,y,z");
  placement.moved += Exact3(*by);
  if (glm::length(placement.moved) > limits::kCoordinate) refuse("that is too far");
  for (Exact3& point : draft.next.schedules[draft.seen.objectArgument(values)].path) point += Exact3(*by);
}

void turnObject(const Values& values, Draft& draft) {
  Placement& placement = placementIn(values, draft);
  placement.yaw = std::fmod(placement.yaw + values.number("degrees").value_or(45), 360);
}

void overturnObject(const Values& values, Draft& draft) {
  if (values.has("time")) {
    draft.next.schedules[draft.seen.objectArgument(values)].overturns = values.number("time");
    return;
  }
  Placement& placement = placementIn(values, draft);
  placement.overturned = !placement.overturned;
}

void sendObject(const Values& values, Draft& draft) {
  const Body& body = draft.seen.arrangement().body(draft.seen.objectArgument(values));
  if (body.travel.empty()) refuse(body.title + " has no travel of its own");
  placementIn(values, draft).travelled = values.number("percent").value_or(100) / 100;
}

void resetObject(const Values& values, Draft& draft) {
  draft.arrangement().placements.erase(draft.seen.objectArgument(values));
}

}  // namespace

std::vector<SectorTool> vehicleTools() {
  using enum ParameterKind;
  const Parameter object = objectParameter();
  return {{{"vehicle",
            "Place a vehicle",
            "It is a truck unless you choose a mesh first, and comes with jump hints for boarding.",
            {{"mesh", "Mesh", File, {".obj", ".gltf", ".glb", ".fbx"}},
             numberParameter("length", "Its length", 16, 4096),
             numberParameter("degrees", "Heading", -360, 360, 0),
             {"at", "At", Floor}}},
           placeVehicle},
          {{"make-vehicle",
            "Make a brush entity a vehicle",
            "Pick any brush entity. It gets a jump hint from each side.",
            {{"entity", "Entity", Entity}}},
           makeVehicle},
          {{"remove-vehicle", "Remove a vehicle", "Pick a vehicle. A brush entity becomes what it was.", {object}},
           removeVehicle}};
}

std::vector<SectorTool> placementTools() {
  using enum ParameterKind;
  const Parameter object = objectParameter();
  return {{{"move",
            "Move an object",
            "Pick a vehicle, a platform or a train. They can also be dragged.",
            {object, {"by", "By x,y,z", Text}}},
           moveObject},
          {{"turn",
            "Turn an object",
            "Pick an object. It turns left about its middle.",
            {object, numberParameter("degrees", "Degrees", -360, 360, 45)}},
           turnObject},
          {{"flip",
            "Overturn an object",
            "Give a time, and it overturns then on the timeline. Without one it lies overturned from the start, and a "
            "second use sets it upright.",
            {object, numberParameter("time", "At second", 0, kLatestTime)}},
           overturnObject},
          {{"travel",
            "Send along its travel",
            "Pick a platform or a train.",
            {object, numberParameter("percent", "Percent", 0, 100, 100)}},
           sendObject},
          {{"reset", "Put an object back", "Pick an object that was moved.", {object}}, resetObject}};
}

}  // namespace nodescope::sectors
