#include "core/agents/monsters.h"

#include <map>

#include "core/base/io/text.h"

namespace nodescope {
namespace {

constexpr int kMonsterObeysClips = 4;
constexpr int kMakerObeysClips = 8;

/// Empty unless the entity is or makes a monster that uses the graph.
std::string_view routingClassOf(const GameProfile& profile, const Entity& entity) {
  const std::string_view className = makesMonsters(entity) ? entity.text("monstertype") : entity.className();
  const MonsterClass* rules = profile.monsterClass(className);
  if (rules == nullptr) return className.starts_with("monster_") ? className : std::string_view();
  if (!rules->routes) return {};
  return rules->makes.empty() ? className : rules->makes;
}

}  // namespace

std::string Monster::describe() const {
  return displayText(className) + (name.empty() ? "" : " \"" + displayText(name) + "\"") +
         (isMade ? " (from a maker)" : "");
}

bool makesMonsters(const Entity& entity) {
  return entity.className() == "monstermaker" || entity.className() == "squadmaker";
}

std::optional<Monster> monsterOf(const Site& site, EntityId id) {
  const Entity& entity = site.level->entity(id);
  const std::string_view className = routingClassOf(site.profile, entity);
  if (className.empty()) return std::nullopt;
  const bool isMade = className != entity.className();
  Species species = Species::of(site.profile, className);
  species.obeysClips = makesMonsters(entity) ? entity.hasFlag(kMakerObeysClips) : entity.hasFlag(kMonsterObeysClips);
  return Monster{id,
                 std::string(className),
                 std::string(isMade ? entity.text("netname") : entity.name()),
                 species,
                 dropToFloor(site.world, species, entity.origin()),
                 isMade};
}

std::vector<MonsterCount> countMonsters(const Site& site) {
  std::map<std::string_view, MonsterCount> classes;
  for (std::size_t index = 0; index < site.level->entities.size(); ++index) {
    const std::string_view className = routingClassOf(site.profile, site.level->entities[index]);
    if (className.empty()) continue;
    MonsterCount& known = classes[className];
    if (known.count == 0)
      known = {displayText(className), Species::of(site.profile, className).rules, 0, EntityId(index)};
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

}  // namespace nodescope
