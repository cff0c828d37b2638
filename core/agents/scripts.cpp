#include "core/agents/scripts.h"

#include <algorithm>

#include "core/level/spawn_poses.h"

namespace nodescope {
namespace {

/// By name if any has it, and else by class within the radius.
std::vector<std::size_t> actorsOf(const Entity& script, std::span<const Monster> monsters) {
  const std::string_view wanted = script.text("m_iszEntity");
  std::vector<std::size_t> named;
  std::vector<std::size_t> near;
  for (std::size_t index = 0; index < monsters.size() && !wanted.empty(); ++index) {
    const Monster& monster = monsters[index];
    if (monster.name == wanted) named.push_back(index);
    if (monster.className == wanted && isInRadius(script, monster.species.box().moved(monster.origin)))
      near.push_back(index);
  }
  return named.empty() ? near : named;
}

}  // namespace

bool isScript(const Entity& entity) {
  return entity.className() == "scripted_sequence" || entity.className() == "aiscripted_sequence";
}

Approach approachOf(const Entity& script) {
  switch (script.integer("m_fMoveTo")) {
    case 1:
      return Approach::Walks;
    case 2:
      return Approach::Runs;
    case 4:
      return Approach::IsPutThere;
    case 5:
      return Approach::Turns;
    default:
      return Approach::Stays;
  }
}

bool isInRadius(const Entity& script, const Bounds& box) {
  const Bounds grown = box.grown(1);
  return glm::distance(script.origin(), glm::clamp(script.origin(), grown.low, grown.high)) <=
         script.number("m_flRadius");
}

std::vector<Script> findScripts(const Site& site, std::span<const Monster> monsters) {
  std::vector<Script> scripts;
  for (EntityId id(0); id.index() < site.level->entities.size(); ++id.value) {
    const Entity& entity = site.level->entity(id);
    if (isScript(entity)) scripts.push_back({id, entity.origin(), approachOf(entity), actorsOf(entity, monsters)});
  }
  return scripts;
}

bool waitsInScript(const Site& site, EntityId monster) {
  const Entity& own = site.level->entity(monster);
  const Bounds box = Species::of(site.profile, own.className()).box().moved(own.origin());
  return std::ranges::any_of(site.level->entities, [&](const Entity& script) {
    const std::string_view wanted = script.text("m_iszEntity");
    // A script without a name plays at once, and then lets its monster go.
    return !wanted.empty() && isScript(script) && !script.text("m_iszIdle").empty() &&
           (!script.name().empty() || script.text("m_iszPlay").empty()) &&
           (wanted == own.name() || (wanted == own.className() && isInRadius(script, box)));
  });
}

std::vector<Vec3> findPlacements(const Site& site, const Monster& monster) {
  std::vector<Vec3> places;
  for (const Entity& entity : site.level->entities) {
    if (entity.className() == "trigger_teleport" && entity.hasFlag(kTriggerTakesMonsters)) {
      if (const Entity* destination = findNamed(*site.level, entity.text("target")))
        places.push_back(destination->origin());
    } else if (isScript(entity) && approachOf(entity) == Approach::IsPutThere &&
               monster.answersTo(entity.text("m_iszEntity"))) {
      places.push_back(entity.origin());
    }
  }
  for (Vec3& place : places) place = dropToFloor(site.world, monster.species, place);
  return places;
}

}  // namespace nodescope
