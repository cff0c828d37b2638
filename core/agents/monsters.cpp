#include "core/agents/monsters.h"

#include <map>

#include "core/base/io/text.h"
#include "core/level/spawn_poses.h"

namespace nodescope {
namespace {

bool makesMonsters(const Entity& entity) {
  return entity.className() == "monstermaker" || entity.className() == "squadmaker";
}

/// Empty unless the entity is or makes a monster that uses the graph.
std::string_view routingClassOf(const GameProfile& profile, const Entity& entity) {
  const std::string_view className = makesMonsters(entity) ? entity.text("monstertype") : entity.className();
  if (!className.starts_with("monster_") && profile.monsterClass(className) == nullptr) return {};
  return rulesOf(profile, className).routes ? className : std::string_view();
}

}  // namespace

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

std::optional<Monster> monsterOf(const Site& site, EntityId id) {
  const Entity& entity = site.level->entity(id);
  const std::string_view className = routingClassOf(site.profile, entity);
  if (className.empty()) return std::nullopt;
  const MonsterClass rules = rulesOf(site.profile, className);
  const bool walks = rules.nodes == NodeKind::Land;
  return Monster{id, std::string(className),
                 std::string(makesMonsters(entity) ? entity.text("netname") : entity.name()), rules,
                 walks ? dropToFloor(site.world, rules.body(), entity.origin()) : entity.origin()};
}

std::vector<MonsterCount> countMonsters(const Site& site) {
  std::map<std::string_view, MonsterCount> classes;
  for (std::size_t index = 0; index < site.level->entities.size(); ++index) {
    const std::string_view className = routingClassOf(site.profile, site.level->entities[index]);
    if (className.empty()) continue;
    MonsterCount& known = classes[className];
    if (known.count == 0) known = {displayText(className), rulesOf(site.profile, className), 0, EntityId(index)};
    ++known.count;
  }
  std::vector<MonsterCount> counts;
  for (auto& [className, each] : classes) counts.push_back(std::move(each));
  return counts;
}

std::vector<Monster> findMonsters(const Site& site) {
  std::vector<Monster> monsters;
  for (std::size_t index = 0; index < site.level->entities.size(); ++index) {
    if (auto monster = monsterOf(site, EntityId(index))) monsters.push_back(std::move(*monster));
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
