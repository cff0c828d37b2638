#include "core/level/spawn_poses.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <glm/trigonometric.hpp>
#include <set>

#include "core/base/io/text.h"

namespace nodescope {
namespace {

void placeOnTrack(const Level& level, const Entity& entity, PlacedModel& placed) {
  const Entity* first = findNamed(level, entity.text("target"));
  if (first == nullptr) return;
  placed.origin = raised(first->origin(), entity.number("height"));
  const Entity* second = findNamed(level, first->text("target"));
  const Vec3 along = second != nullptr ? second->origin() - first->origin() : Vec3{0};
  placed.angles = {0, glm::degrees(std::atan2(along.y, along.x)) + 180, 0};
}

void pose(const Level& level, const Entity& entity, Behaviour behaviour, PlacedModel& placed) {
  const Model& model = level.models[placed.model];
  switch (behaviour) {
    case Behaviour::AsPlaced:
    case Behaviour::Rotating:
    case Behaviour::Pendulum:
      break;
    case Behaviour::Unturned:
    case Behaviour::WallToggle:
      placed.angles = Vec3{0};
      break;
    case Behaviour::Breakable:
      placed.angles.y = 0;
      if (entity.integer("material") == kUnbreakableGlass && entity.integer("rendermode") != 0) {
        placed.solidity = Solidity::WorldBrush;
      }
      break;
    case Behaviour::Door:
      if (entity.integer("skin") != 0) placed.solidity = Solidity::None;
      [[fallthrough]];
    case Behaviour::MomentaryDoor:
      placed.angles = Vec3{0};
      if (entity.hasFlag(kStartsOpen)) placed.origin += doorTravel(entity, model);
      break;
    case Behaviour::RotatingDoor:
      // The engine sorted it before it was turned, and is never told.
      placed.reach = reachOf(model, placed.origin, placed.angles);
      if (entity.hasFlag(kStartsOpen)) placed.angles += doorTurn(entity);
      return;
    case Behaviour::Platform:
      placed.angles = startsLowered(entity) ? Vec3{0} : platformTurn(entity);
      if (startsLowered(entity)) placed.origin.z -= platformDrop(entity, model);
      break;
    case Behaviour::Train:
      if (const Entity* corner = findNamed(level, entity.text("target"))) {
        placed.origin = corner->origin() - model.bounds.centre();
      }
      break;
    case Behaviour::TrackTrain:
      placeOnTrack(level, entity, placed);
      break;
    case Behaviour::Pushable:
      placed.angles = Vec3{0};
      placed.origin.z += 1;
      break;
  }
  placed.reach = reachOf(model, placed.origin, placed.angles);
}

PlacedModel spawn(const Level& level, EntityId id, std::size_t model, const BrushClass& rules) {
  const Entity& entity = level.entity(id);
  PlacedModel placed{id, model, rules.role, rules.solidity, 0, entity.origin(), entity.angles()};
  if (entity.hasFlag(rules.notSolidFlag) || (rules.onlySolidFlag != 0 && !entity.hasFlag(rules.onlySolidFlag))) {
    placed.solidity = Solidity::None;
  }
  pose(level, entity, rules.behaviour, placed);
  if (placed.solidity == Solidity::None && rules.role != ModelRole::Trigger) {
    placed.contents =
        rules.role == ModelRole::Ladder ? static_cast<int>(Contents::Ladder) : std::min(entity.integer("skin"), 0);
    if (placed.contents <= static_cast<int>(Contents::Water) && placed.contents >= static_cast<int>(Contents::Lava)) {
      placed.role = ModelRole::Liquid;
    }
    // A wall that is switched off is invisible too.
    if (rules.behaviour == Behaviour::WallToggle) placed.role = ModelRole::Trigger;
  }
  return placed;
}

}  // namespace

Bounds reachOf(const Model& model, Vec3 origin, Vec3 angles) {
  if (angles == Vec3{0}) return model.bounds.moved(origin).grown(1);
  const Vec3 farthest = glm::max(glm::abs(model.bounds.low), glm::abs(model.bounds.high));
  return Bounds{origin, origin}.grown(glm::length(farthest) + 1);
}

Vec3 moveDirection(Vec3 angles) {
  if (angles == Vec3{0, -1, 0}) return {0, 0, 1};
  if (angles == Vec3{0, -2, 0}) return {0, 0, -1};
  return Frame::fromAngles(angles).forward;
}

bool refusesMonsters(const Entity& door) {
  // The game does not look at "monsters can't" on a door that is use-only.
  return door.hasFlag(kDoorRefusesMonsters) && !door.hasFlag(kDoorIsUseOnly);
}

Vec3 doorTravel(const Entity& entity, const Model& model) {
  const Vec3 direction = moveDirection(entity.angles());
  const Vec3 along = glm::abs(direction * (model.bounds.size() - 2.0F));
  return direction * (along.x + along.y + along.z - entity.number("lip"));
}

Vec3 turningAxis(const Entity& entity) {
  return entity.hasFlag(64) ? Vec3{0, 0, 1} : entity.hasFlag(128) ? Vec3{1, 0, 0} : Vec3{0, 1, 0};
}

Vec3 doorTurn(const Entity& entity) {
  return turningAxis(entity) * (entity.hasFlag(2) ? -entity.number("distance") : entity.number("distance"));
}

float platformDrop(const Entity& entity, const Model& model) {
  const float height = entity.number("height");
  return height != 0 ? height : model.bounds.size().z - 8;
}

Vec3 platformTurn(const Entity& entity) {
  return entity.className() == "func_platrot" ? turningAxis(entity) * entity.number("rotation") : Vec3{0};
}

bool startsLowered(const Entity& platform) {
  return platform.name().empty();
}

const Entity* findNamed(const Level& level, std::string_view name) {
  if (name.empty()) return nullptr;
  const auto found = std::ranges::find(level.entities, name, &Entity::name);
  return found == level.entities.end() ? nullptr : &*found;
}

std::vector<PlacedModel> spawnModels(const Level& level, const GameProfile& profile, std::vector<std::string>& notes) {
  std::vector<PlacedModel> models{{kWorldEntity, 0, ModelRole::World, Solidity::WorldBrush}};
  models[0].reach = level.models[0].bounds;
  std::set<std::string> guessed;
  std::vector<std::string> modelless;
  for (std::size_t index = 1; index < level.entities.size(); ++index) {
    const Entity& entity = level.entities[index];
    const auto model = entity.brushModel();
    if (!model) continue;
    if (*model < 1 || *model >= std::ssize(level.models)) {
      modelless.push_back(entity.describe());
      continue;
    }
    BrushClass rules{Solidity::None, ModelRole::Trigger};
    if (const BrushClass* known = profile.brushClass(entity.className())) {
      rules = *known;
    } else if (entity.className().starts_with("func_")) {
      rules = {};
      guessed.insert(displayText(entity.className()));
    }
    models.push_back(spawn(level, EntityId(index), static_cast<std::size_t>(*model), rules));
  }
  if (!guessed.empty()) {
    notes.push_back(
        fmt::format("The {} profile does not know {}. Guessed: blocks sight but not walks, like a door. A "
                    "game profile can say otherwise.",
                    profile.title, listed({guessed.begin(), guessed.end()}, 20)));
  }
  if (!modelless.empty()) notes.push_back("Left out, because the map has no such model: " + listed(modelless) + ".");
  return models;
}

}  // namespace nodescope
