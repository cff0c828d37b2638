#include "core/systems/senses/cast.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/agents/scripts.h"
#include "core/base/io/text.h"
#include "core/model/item_key.h"

namespace nodescope::senses {
namespace {

std::vector<PathPoint> pathOf(const Scenario& scenario, const Level& level) {
  if (!scenario.path.empty()) return scenario.path;
  Scenario standing{.path = {PathPoint{}}};
  for (const std::string_view start : {"info_player_deathmatch", "info_player_start"}) {
    const auto found = std::ranges::find(level.entities, start, &Entity::className);
    if (found != level.entities.end()) standing.path[0].at = raised(found->origin(), -kPlayerOriginHeight);
  }
  giveKeys(standing);
  return standing.path;
}

/// Everything gets its key, and each of the map's monsters its entity too.
Scenario identified(Scenario scenario, const Level& level) {
  giveKeys(scenario);
  if (std::ranges::all_of(scenario.monsters, &MonsterEntry::isAdded)) return scenario;
  KeyTable entities;
  entities.addEntities(level);
  for (MonsterEntry& entry : scenario.monsters) {
    if (const auto key = ItemKey::parse(entry.entityKey)) {
      const Item found = entities.find(*key);
      entry.entity = found ? EntityId(found.index) : EntityId{};
    } else if (const auto known = entities.keyOf(entityItem(entry.entity))) {
      entry.entityKey = known->text();
    }
  }
  return scenario;
}

bool listens(const GameProfile& profile, std::string_view className) {
  const MonsterClass* rules = profile.monsterClass(className);
  return rules != nullptr ? rules->routes || rules->senses.mask : className.starts_with("monster_");
}

Listener listenerOf(const Site& site, MonsterEntry entry, std::string_view name) {
  Listener listener{std::move(entry)};
  const std::string_view className = listener.entry.className;
  const EntityId entity = listener.entry.entity;
  const std::optional<Monster> own = entity ? monsterOf(site, entity) : std::nullopt;
  listener.species = own ? own->species : Species::of(site.profile, className);
  // A scenario that moves it or rouses it has taken it out of its script.
  listener.waitsInScript = entity && listener.entry.mood == Mood::Idle &&
                           listener.entry.at == site.level->entity(entity).origin() && waitsInScript(site, entity);
  listener.name = displayText(className.substr(className.starts_with("monster_") ? className.find('_') + 1 : 0));
  if (!name.empty()) listener.name += " \"" + displayText(name) + '"';
  if (listener.species.rules.routes) listener.entry.at = dropToFloor(site.world, listener.species, *listener.entry.at);
  return listener;
}

void addMapMonsters(Cast& cast) {
  const Site& site = cast.site();
  const std::vector<MonsterEntry>& entries = cast.scenario.monsters;
  for (EntityId id(0); id.index() < site.level->entities.size(); ++id.value) {
    const Entity& entity = site.level->entity(id);
    if (!listens(site.profile, entity.className())) continue;
    const auto setUp = std::ranges::find(entries, id, &MonsterEntry::entity);
    if (setUp == entries.end() && !cast.scenario.mapMonsters) continue;
    if (cast.monsters.size() == Scenario::kMostMonsters) {
      return cast.notes.push_back(fmt::format("Only the map's first {} monsters listen.", Scenario::kMostMonsters));
    }
    MonsterEntry entry = setUp != entries.end() ? *setUp : MonsterEntry{id};
    entry.className = entity.className();
    entry.at = entry.at.value_or(entity.origin());
    if (entry.yaw == 0) entry.yaw = entity.angles().y;
    cast.monsters.push_back(listenerOf(site, std::move(entry), entity.name()));
  }
}

void addNotes(Cast& cast) {
  if (!cast.site().level->visibility) {
    cast.notes.emplace_back(
        "This map has no visibility data, so everything counts as visible and every monster listens.");
  }
  std::set<std::string> unknown;
  for (const Listener& monster : cast.monsters) {
    if (!monster.species.known) unknown.insert(displayText(monster.entry.className));
  }
  if (!unknown.empty()) {
    cast.notes.push_back(
        fmt::format("The profile does not know {}, so the default mask is used: world, combat and player.",
                    listed({unknown.begin(), unknown.end()})));
  }
  for (const MonsterEntry& entry : cast.scenario.monsters) {
    if (!entry.entity && !entry.isAdded())
      cast.notes.push_back(fmt::format("The map no longer has {}, so it is left out.", displayText(entry.entityKey)));
    const auto isIt = [&](const Listener& monster) { return monster.entry.entity == entry.entity; };
    if (entry.entity && std::ranges::none_of(cast.monsters, isIt)) {
      cast.notes.push_back(
          fmt::format("Entity {} is not a monster that listens, so it is left out.", entry.entity.value));
    }
  }
}

}  // namespace

Cast::Cast(std::shared_ptr<const MapGraphs> mapGraphs, Scenario played)
    : graphs(std::move(mapGraphs)),
      habitat(std::make_shared<const Habitat>(*graphs, graphs->inGame())),
      scenario(identified(std::move(played), *site().level)),
      player(pathOf(scenario, *site().level)),
      sources(scenario.events) {
  addMapMonsters(*this);
  for (const MonsterEntry& entry : scenario.monsters) {
    if (entry.isAdded()) monsters.push_back(listenerOf(site(), entry, {}));
  }
  for (std::size_t index = 0; index < player.path().size(); ++index) {
    const PathPoint& point = player.path()[index];
    if (point.action != Action::HardLanding) continue;
    sources.push_back(Source::of(SourceKind::Landing, player.arrival(index), raised(point.at, kPlayerOriginHeight)));
  }
  for (std::size_t index = 0; index < sources.size(); ++index) inTimeOrder.emplace_back(index);
  std::ranges::stable_sort(inTimeOrder, {}, [this](SourceId id) { return source(id).time; });
  addNotes(*this);
}

LeafId Cast::leafAt(Vec3 point) const {
  const Level& level = *site().level;
  return level.visibility ? level.visibility->leafAt(level.hullNodes, level.models[0].root(ClipHull::Point), point)
                          : LeafId{};
}

LeafId Cast::leafOf(const Listener& listener, Vec3 origin) const {
  // The height of its ears is an estimate, and may lie in a low ceiling.
  const LeafId atEars = leafAt(listener.ears(origin));
  return atEars.value == 0 ? leafAt(raised(origin, 1)) : atEars;
}

VisibleSet::VisibleSet(const Cast& cast, LeafId from) : from_(from) {
  if (from) seen_ = cast.site().level->visibility->seenFrom(from);
}

}  // namespace nodescope::senses
