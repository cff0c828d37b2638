#include "core/base/io/text.h"
#include "core/level/spawn_poses.h"
#include "core/model/level_places.h"
#include "core/systems/sectors/scene/sources.h"

namespace nodescope::sectors {
namespace {

constexpr std::size_t kMostStops = 256;

/// Whether firing the entity reaches the name, through a few relays and managers at most.
bool fires(const Level& level, const Entity& entity, std::string_view name, int relays) {
  const auto reaches = [&](std::string_view target) {
    if (equalsIgnoringCase(target, name)) return true;
    const Entity* next = relays > 0 ? findNamed(level, target) : nullptr;
    return next != nullptr && !next->brushModel() && fires(level, *next, name, relays - 1);
  };
  const bool manager = entity.className() == "multi_manager";
  // The game's own managers have room for 16 targets, and later ones for 64.
  const auto keys = std::span(entity.keys).first(std::min<std::size_t>(entity.keys.size(), 72));
  return std::ranges::any_of(keys, [&](const KeyValue& pair) {
    if (manager) return reaches(std::string_view(pair.key).substr(0, pair.key.find('#')));
    if (pair.key == "target") return reaches(pair.value);
    // A Source output starts with its target.
    return pair.key.starts_with("On") &&
           reaches(std::string_view(pair.value).substr(0, pair.value.find_first_of(",\x1b")));
  });
}

/// Up to the first that comes again.
std::vector<const Entity*> cornersOf(const Level& level, const Entity& train) {
  std::vector<const Entity*> corners;
  for (const Entity* corner = findNamed(level, train.text("target"));
       corner != nullptr && std::ranges::count(corners, corner) == 0 && corners.size() < kMostStops;
       corner = findNamed(level, corner->text("target"))) {
    corners.push_back(corner);
  }
  return corners;
}

std::vector<Exact3> trackOf(const Level& level, const Entity& train, Vec3 offset) {
  std::vector<Exact3> stops;
  for (const Entity* corner : cornersOf(level, train)) stops.emplace_back(corner->origin() + offset);
  return stops;
}

bool isTrain(const Entity& entity) {
  return entity.className().ends_with("train") || entity.className() == "func_vehicle";
}

std::vector<Exact3> travelOf(const Level& level, const Entity& entity, const Model& model) {
  const std::string_view name = entity.className();
  const Vec3 origin = entity.origin();
  if (name.starts_with("func_plat")) return {raised(origin, -platformDrop(entity, model)), origin};
  if (name == "func_train") return trackOf(level, entity, -model.bounds.centre());
  if (name == "func_tracktrain" || name == "func_vehicle")
    return trackOf(level, entity, {0, 0, entity.number("height")});
  if (name != "func_door" && name != "momentary_door" && name != "func_movelinear") return {};
  if (!entity.has("movedir")) return {origin, origin + doorTravel(entity, model)};
  Entity turned = entity;
  turned.set("angles", std::string(entity.text("movedir")));
  const Vec3 slide = Frame::fromAngles(turned.angles()).forward * entity.number("movedistance");
  return {origin, origin + (name == "func_movelinear" ? slide : doorTravel(turned, model))};
}

}  // namespace

void readMachine(const Level& level, std::span<const PlacedModel> models, const PlacedModel& placed, Body& body) {
  const Entity& entity = level.entity(placed.entity);
  body.travel = travelOf(level, entity, level.models[placed.model]);
  const auto wild = [](const Exact3& stop) { return !(glm::length(stop) < 1e6); };
  if (body.travel.size() < 2 || std::ranges::any_of(body.travel, wild)) body.travel.clear();
  if (isTrain(entity) && !body.travel.empty()) {
    const std::vector<const Entity*> corners = cornersOf(level, entity);
    const bool loops = findNamed(level, corners.back()->text("target")) == corners.front();
    body.course = loops ? Course::Round : Course::Once;
  }
  if (entity.number("speed") >= 1) body.speed = entity.number("speed");
  if (entity.name().empty() || body.travel.empty()) return;
  for (const PlacedModel& other : models) {
    const Entity& button = level.entity(other.entity);
    if (button.className().ends_with("_button") && fires(level, button, entity.name(), 2))
      body.buttons.push_back(boundsOfEntity(level, models, other.entity));
  }
}

}  // namespace nodescope::sectors
