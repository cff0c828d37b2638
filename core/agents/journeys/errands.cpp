#include "core/agents/journeys/errands.h"

#include <algorithm>
#include <set>

#include "core/agents/journeys/travel.h"
#include "core/agents/scripts.h"
#include "core/level/spawn_poses.h"

namespace nodescope {
namespace {

constexpr std::size_t kLongestErrand = 256;

bool calls(const Entity& entity, const Monster& monster) {
  return isScript(entity) && monster.answersTo(entity.text("m_iszEntity"));
}

/// The entities of one class that `target` leads along from a name.
std::vector<EntityId> followTargets(const Level& level, std::string_view first, std::string_view className) {
  std::vector<EntityId> path;
  const Entity* entity = findNamed(level, first);
  while (entity != nullptr && entity->className() == className && path.size() < kLongestErrand) {
    path.emplace_back(entity - level.entities.data());
    if (std::ranges::count(path, path.back()) > 1) break;
    entity = findNamed(level, entity->text("target"));
  }
  return path;
}

}  // namespace

Order scriptOrder(const Habitat& habitat, const Species& species, EntityId script) {
  const Entity& entity = habitat.entity(script);
  const Approach approach = approachOf(entity);
  const bool goes = approach == Approach::Walks || (approach == Approach::Runs && species.canRun());
  const OrderKind kind = approach == Approach::Stays || approach == Approach::Turns ? OrderKind::Performance
                         : goes                                                     ? OrderKind::Script
                                                                                    : OrderKind::Placement;
  return {entity.origin(), approach == Approach::Runs ? Pace::Run : Pace::Walk, kind, script};
}

EntityId nextScript(const Habitat& habitat, const Monster& monster, EntityId script) {
  std::vector<std::string_view> names{habitat.entity(script).text("target")};
  std::set<EntityId> seen{script};
  for (std::size_t next = 0; next < names.size() && next < kLongestErrand; ++next) {
    for (const EntityId id : habitat.wiring().named(names[next])) {
      if (!seen.insert(id).second) continue;
      const Entity& entity = habitat.entity(id);
      if (calls(entity, monster)) return id;
      if (entity.className() == "trigger_relay") names.push_back(entity.text("target"));
      if (entity.className() != "multi_manager") continue;
      std::vector<ManagedTarget> targets = targetsOfManager(entity);
      std::ranges::stable_sort(targets, {}, &ManagedTarget::delay);
      for (const ManagedTarget& target : targets) names.push_back(target.name);
    }
  }
  return {};
}

std::vector<Order> scriptChain(const Habitat& habitat, const Monster& monster, EntityId script) {
  std::map<EntityId, EntityId> before;
  for (EntityId id(0); id.index() < habitat.site().level->entities.size(); ++id.value) {
    if (calls(habitat.entity(id), monster)) before.emplace(nextScript(habitat, monster, id), id);
  }
  std::vector<EntityId> chain{script};
  const auto isNew = [&](EntityId id) {
    return id && chain.size() < kLongestErrand && std::ranges::count(chain, id) == 0;
  };
  for (EntityId id = nextScript(habitat, monster, script); isNew(id); id = nextScript(habitat, monster, id))
    chain.push_back(id);
  for (EntityId id = before[script]; isNew(id); id = before[id]) chain.insert(chain.begin(), id);
  std::vector<Order> orders;
  for (const EntityId id : chain) orders.push_back(scriptOrder(habitat, monster.species, id));
  return orders;
}

std::vector<Order> workingChain(const Habitat& habitat, const Monster& monster, EntityId script,
                                const Progress& progress) {
  constexpr std::size_t kMostChainsTried = 8;
  const auto works = [&](const std::vector<Order>& orders) {
    return travel(habitat, requestFor(monster, orders), progress).plays(script);
  };
  std::vector<Order> own = scriptChain(habitat, monster, script);
  if (works(own)) return own;
  const std::vector<EntityId> starts = chainStartsOf(habitat, monster);
  for (const EntityId start : std::span(starts).first(std::min(starts.size(), kMostChainsTried))) {
    if (std::ranges::count(own, start, &Order::entity) > 0) continue;
    std::vector<Order> both = scriptChain(habitat, monster, start);
    both.insert(both.end(), own.begin(), own.end());
    if (works(both)) return both;
  }
  return own;
}

std::vector<EntityId> chainStartsOf(const Habitat& habitat, const Monster& monster) {
  std::vector<EntityId> starts;
  std::set<EntityId> seen;
  for (const Script& script : findScripts(habitat.site(), {&monster, 1})) {
    if (script.actors.empty() || !script.makesActorWalk() || seen.contains(script.entity)) continue;
    const std::vector<Order> chain = scriptChain(habitat, monster, script.entity);
    starts.push_back(chain.front().entity);
    for (const Order& order : chain) seen.insert(order.entity);
  }
  return starts;
}

std::vector<Order> patrolOf(const Habitat& habitat, const Monster& monster) {
  const std::vector<EntityId> corners = cornersOf(*habitat.site().level, monster);
  if (corners.empty()) return {};
  return {{habitat.entity(corners.back()).origin(), Pace::Walk, OrderKind::Patrol, {}, corners}};
}

std::vector<Order> gonarchPathOf(const Habitat& habitat, const Monster& monster) {
  std::vector<Order> orders;
  for (const EntityId node : gonarchNodesOf(*habitat.site().level, monster))
    orders.push_back({habitat.entity(node).origin(), Pace::Walk, OrderKind::GonarchNode, node});
  return orders;
}

std::optional<Employment> employmentOf(const Site& site, std::span<const Monster> monsters, EntityId entity) {
  if (!entity) return std::nullopt;
  for (std::size_t index = 0; index < monsters.size(); ++index) {
    const Monster& monster = monsters[index];
    for (const std::vector<EntityId>& path : {cornersOf(*site.level, monster), gonarchNodesOf(*site.level, monster)}) {
      if (monster.entity == entity ? !path.empty() : std::ranges::count(path, entity) > 0) return Employment{index};
    }
  }
  for (const Script& script : findScripts(site, monsters)) {
    for (const std::size_t actor : script.actors) {
      if (script.entity == entity || (monsters[actor].entity == entity && script.makesActorWalk()))
        return Employment{actor, script.entity};
    }
  }
  return std::nullopt;
}

std::vector<Order> ordersOf(const Habitat& habitat, const Employment& employment, const Progress& progress) {
  const Monster& monster = habitat.monsters()[employment.monster];
  if (employment.script) return workingChain(habitat, monster, employment.script, progress);
  std::vector<Order> patrol = patrolOf(habitat, monster);
  return patrol.empty() ? gonarchPathOf(habitat, monster) : patrol;
}

std::vector<EntityId> cornersOf(const Level& level, const Monster& monster) {
  // A maker's target is what it sets off, not where its monsters go.
  return followTargets(level, monster.isMade ? "" : level.entity(monster.entity).text("target"), "path_corner");
}

std::vector<EntityId> gonarchNodesOf(const Level& level, const Monster& monster) {
  return followTargets(level, monster.isMade ? "" : level.entity(monster.entity).text("netname"), "info_bigmomma");
}

}  // namespace nodescope
