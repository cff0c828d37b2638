#include "core/systems/senses/cast.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/agents/scripts.h"
#include "core/base/io/text.h"
#include "core/model/item_key.h"
#include "core/model/level_places.h"

namespace nodescope::senses {
namespace {

/// With the first player at the map's start, if the scenario has no points for that one.
std::vector<PathPoint> pointsOf(const Scenario& scenario, const Level& level) {
  if (!scenario.path.empty() && scenario.path.front().player == kFirstPlayer) return scenario.path;
  Scenario standing{.path = scenario.path};
  PathPoint& point = *standing.path.emplace(standing.path.begin());
  for (const std::string_view start : {"info_player_deathmatch", "info_player_start"}) {
    const auto found = std::ranges::find(level.entities, start, &Entity::className);
    if (found != level.entities.end()) point.at = raised(found->origin(), -kPlayerOriginHeight);
  }
  giveKeys(standing);
  return standing.path;
}

void identify(const KeyTable& entities, EntityId& entity, std::string& text) {
  if (const auto key = ItemKey::parse(text)) {
    const Item found = entities.find(*key);
    entity = found ? EntityId(found.index) : EntityId{};
  } else if (const auto known = entities.keyOf(entityItem(entity))) {
    text = known->text();
  }
}

/// Everything gets its key, and whatever names one of the map's entities gets that too.
Scenario identified(Scenario scenario, const Level& level) {
  if (!scenario.uses.empty() || !std::ranges::all_of(scenario.monsters, &MonsterEntry::isAdded)) {
    KeyTable entities;
    entities.addEntities(level);
    for (MonsterEntry& entry : scenario.monsters) identify(entities, entry.entity, entry.entityKey);
    for (Use& use : scenario.uses) {
      identify(entities, use.entity, use.entityKey);
      if (use.entity && use.entityKey.empty())
        refuse(fmt::format("a use names entity {}, but the map has only {}", use.entity.value, level.entities.size()));
    }
  }
  giveKeys(scenario);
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
  listener.fromMaker = entity && makesMonsters(site.level->entity(entity));
  // A scenario that moves it or rouses it has taken it out of its script.
  listener.waitsInScript = entity && !listener.fromMaker && listener.entry.mood == Mood::Idle &&
                           listener.entry.at == site.level->entity(entity).origin() && waitsInScript(site, entity);
  listener.name = displayText(className.substr(className.starts_with("monster_") ? className.find('_') + 1 : 0));
  if (!name.empty()) listener.name += " \"" + displayText(name) + '"';
  if (listener.fromMaker) listener.name += " (from a maker)";
  if (listener.species.rules.routes) listener.entry.at = dropToFloor(site.world, listener.species, *listener.entry.at);
  return listener;
}

/// With what the scenario says of it, if anything.
MonsterEntry entryFor(const Cast& cast, EntityId id, std::string_view className) {
  const Entity& entity = cast.site().level->entity(id);
  const auto setUp = std::ranges::find(cast.scenario.monsters, id, &MonsterEntry::entity);
  MonsterEntry entry = setUp != cast.scenario.monsters.end() ? *setUp : MonsterEntry{id};
  entry.className = className;
  entry.at = entry.at.value_or(entity.origin());
  if (entry.yaw == 0) entry.yaw = entity.angles().y;
  return entry;
}

void addMapMonsters(Cast& cast) {
  const Site& site = cast.site();
  for (EntityId id(0); id.index() < site.level->entities.size(); ++id.value) {
    const Entity& entity = site.level->entity(id);
    if (!listens(site.profile, entity.className())) continue;
    if (!cast.scenario.mapMonsters && std::ranges::count(cast.scenario.monsters, id, &MonsterEntry::entity) == 0)
      continue;
    if (cast.monsters.size() == Scenario::kMostMonsters) {
      return cast.notes.push_back(fmt::format("Only the map's first {} monsters listen.", Scenario::kMostMonsters));
    }
    cast.monsters.push_back(listenerOf(site, entryFor(cast, id, entity.className()), entity.name()));
  }
}

void addMakers(Cast& cast) {
  const Site& site = cast.site();
  const std::size_t most = cast.monsters.size() + Scenario::kMostMonsters;
  for (EntityId id(0); id.index() < site.level->entities.size(); ++id.value) {
    const Entity& maker = site.level->entity(id);
    if (!makesMonsters(maker) || !listens(site.profile, maker.text("monstertype"))) continue;
    if (cast.monsters.size() == most)
      return cast.notes.push_back(fmt::format("Only the map's first {} makers work.", Scenario::kMostMonsters));
    cast.monsters.push_back(listenerOf(site, entryFor(cast, id, maker.text("monstertype")), maker.text("netname")));
    const auto making = std::ranges::find(cast.effects, id, &Effect::entity);
    if (making != cast.effects.end()) cast.monsters.back().making = *making;
  }
}

void addLandingsAndExplosions(Cast& cast) {
  for (const PlayerScript& player : cast.players) {
    for (std::size_t index = 0; index < player.path().size(); ++index) {
      const PathPoint& point = player.path()[index];
      if (point.action != Action::HardLanding) continue;
      cast.sources.push_back(
          Source::of(SourceKind::Landing, player.arrival(index), raised(point.at, kPlayerOriginHeight)));
    }
  }
  for (const Effect& effect : cast.effects) {
    if (effect.kind != Effect::Kind::Explosion) continue;
    cast.sources.push_back(Source::of(SourceKind::Explosion, effect.time, cast.placeOf(effect.entity)));
    cast.sources.back().entity = effect.entity;
  }
}

void addNotes(Cast& cast) {
  if (!cast.site().level->visibility) {
    cast.notes.emplace_back(
        "This map has no visibility data, so everything counts as visible and every monster listens.");
  }
  if (cast.scenario.light && !cast.setting->light.hasLightmaps()) cast.notes.emplace_back(kNoLightmaps);
  for (const Use& use : cast.scenario.uses) {
    if (!use.entity)
      cast.notes.push_back(fmt::format("The map no longer has {}, so it is not used.", displayText(use.entityKey)));
  }
  std::set<std::string> unknown;
  for (const Listener& monster : cast.monsters) {
    if (!monster.species.known && monster.takesPart()) unknown.insert(displayText(monster.entry.className));
  }
  if (!unknown.empty()) {
    cast.notes.push_back(
        fmt::format("The profile does not know {}, so the default mask is used: world, combat and player.",
                    listed({unknown.begin(), unknown.end()})));
  }
  for (const MonsterEntry& entry : cast.scenario.monsters) {
    if (!entry.entity && !entry.isAdded())
      cast.notes.push_back(fmt::format("The map no longer has {}, so it is left out.", displayText(entry.entityKey)));
    if (entry.entity && !cast.monsterOfEntity(entry.entity)) {
      cast.notes.push_back(
          fmt::format("Entity {} is not a monster that listens, so it is left out.", entry.entity.value));
    }
  }
}

}  // namespace

Setting::Setting(std::shared_ptr<const MapGraphs> mapGraphs)
    : graphs(std::move(mapGraphs)),
      habitat(*graphs, graphs->inGame()),
      ways(graphs->site()->world),
      light(*graphs->site()->level) {}

Cast::Cast(std::shared_ptr<const Setting> map, Scenario played, const Progress& progress)
    : setting(std::move(map)),
      scenario(identified(std::move(played), *site().level)),
      players(scriptsOf(pointsOf(scenario, *site().level), setting->ways, progress)),
      effects(effectsOf(habitat(), scenario.uses, scenario.seconds, progress)),
      sources(scenario.events) {
  addMapMonsters(*this);
  for (const MonsterEntry& entry : scenario.monsters) {
    if (entry.isAdded()) monsters.push_back(listenerOf(site(), entry, {}));
  }
  addMakers(*this);
  addLandingsAndExplosions(*this);
  for (std::size_t index = 0; index < sources.size(); ++index) inTimeOrder.emplace_back(index);
  std::ranges::stable_sort(inTimeOrder, {}, [this](SourceId id) { return source(id).time; });
  addNotes(*this);
}

UseId Cast::useBehind(SourceId id) const {
  const auto found = std::ranges::find_if(
      effects, [&](const Effect& each) { return each.entity == source(id).entity && each.time == source(id).time; });
  return found == effects.end() ? UseId{} : found->use;
}

std::size_t Cast::monsterCount() const {
  return static_cast<std::size_t>(std::ranges::count_if(monsters, &Listener::takesPart));
}

MonsterId Cast::monsterOfEntity(EntityId entity) const {
  const auto found = std::ranges::find(monsters, entity, [](const Listener& each) { return each.entry.entity; });
  return !entity || found == monsters.end() ? MonsterId{} : MonsterId(found - monsters.begin());
}

std::size_t Cast::pointCount() const {
  return firstPointOf(PlayerId(Scenario::kMostPlayers));
}

PointRef Cast::point(std::size_t number) const {
  auto player = players.begin();
  while (number >= player->path().size()) number -= player++->path().size();
  return {*player, number};
}

std::size_t Cast::firstPointOf(PlayerId player) const {
  std::size_t before = 0;
  for (const PlayerScript& each : players) before += each.player() < player ? each.path().size() : 0;
  return before;
}

std::optional<std::size_t> Cast::indexOf(PlayerId player) const {
  const auto found = std::ranges::find(players, player, &PlayerScript::player);
  return found == players.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - players.begin()));
}

Vec3 Cast::placeOf(EntityId entity) const {
  return boundsOfEntity(*site().level, site().models, entity).centre();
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

VisibleSet::VisibleSet(const Cast& cast, std::vector<LeafId> from) : from_(std::move(from)) {
  if (!cast.site().level->visibility) return;
  for (const LeafId leaf : from_) {
    std::vector<bool> seen = cast.site().level->visibility->seenFrom(leaf);
    for (std::size_t index = 0; index < seen_.size(); ++index) seen[index] = seen[index] || seen_[index];
    seen_ = std::move(seen);
  }
}

}  // namespace nodescope::senses
