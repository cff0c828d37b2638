#include "core/agents/monsters.h"

#include "core/base/io/text.h"
#include "core/level/spawn_poses.h"

namespace nodescope {

std::string Monster::describe() const {
  return displayText(className) + (name.empty() ? "" : " \"" + displayText(name) + "\"");
}

MonsterClass rulesOf(const GameProfile& profile, std::string_view className) {
  const MonsterClass* known = profile.monsterClass(className);
  return known != nullptr ? *known : MonsterClass{};
}

Vec3 dropToFloor(const CollisionWorld& world, Hull hull, Vec3 origin) {
  const Sweep fall = world.sweep(boxOf(hull), raised(origin, 1), raised(origin, -1024), SweepFilter::Sight);
  return fall.startSolid || fall.fraction == 1 ? raised(origin, 1) : fall.end;
}

std::vector<Monster> findMonsters(const Site& site) {
  std::vector<Monster> monsters;
  for (std::size_t index = 0; index < site.level->entities.size(); ++index) {
    const Entity& entity = site.level->entities[index];
    const bool maker = entity.className() == "monstermaker" || entity.className() == "squadmaker";
    const std::string_view className = maker ? entity.text("monstertype") : entity.className();
    if (!className.starts_with("monster_") && site.profile.monsterClass(className) == nullptr) continue;
    const MonsterClass rules = rulesOf(site.profile, className);
    if (!rules.routes) continue;
    const bool walks = rules.nodes == NodeKind::Land;
    monsters.push_back({EntityId(index), std::string(className),
                        std::string(maker ? entity.text("netname") : entity.name()), rules,
                        walks ? dropToFloor(site.world, rules.body(), entity.origin()) : entity.origin()});
  }
  return monsters;
}

std::vector<Vec3> findPlacements(const Site& site, const Monster& monster) {
  constexpr int kTakesMonsters = 1;
  constexpr int kMovesAtOnce = 4;
  std::vector<Vec3> places;
  for (const Entity& entity : site.level->entities) {
    if (entity.className() == "trigger_teleport" && entity.hasFlag(kTakesMonsters)) {
      if (const Entity* destination = findNamed(*site.level, entity.text("target")))
        places.push_back(destination->origin());
    } else if (entity.className().ends_with("scripted_sequence") && entity.integer("m_fMoveTo") == kMovesAtOnce &&
               monster.answersTo(entity.text("m_iszEntity"))) {
      places.push_back(entity.origin());
    }
  }
  for (Vec3& place : places) place = dropToFloor(site.world, monster.rules.body(), place);
  return places;
}

std::vector<WalkScript> findWalkScripts(const Site& site, const std::vector<Monster>& monsters) {
  std::vector<WalkScript> scripts;
  for (std::size_t index = 0; index < site.level->entities.size(); ++index) {
    const Entity& entity = site.level->entities[index];
    if (entity.className() != "scripted_sequence" && entity.className() != "aiscripted_sequence") continue;
    if (entity.integer("m_fMoveTo") != 1 && entity.integer("m_fMoveTo") != 2) continue;
    WalkScript script{EntityId(index), entity.origin()};
    const std::string_view wanted = entity.text("m_iszEntity");
    for (std::size_t monster = 0; monster < monsters.size() && !wanted.empty(); ++monster) {
      const bool inRadius = glm::distance(monsters[monster].origin, script.origin) <= entity.number("m_flRadius");
      if (monsters[monster].name == wanted || (monsters[monster].className == wanted && inRadius)) {
        script.actors.push_back(monster);
      }
    }
    scripts.push_back(std::move(script));
  }
  return scripts;
}

}  // namespace nodescope
