// The map's own monsters and scripts.
#include <fmt/core.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/model/overlay/palette.h"
#include "core/systems/nodegraph/checks/check_context.h"
#include "core/systems/nodegraph/explain/journey_story.h"
#include "core/systems/nodegraph/explain/link_story.h"

namespace nodescope {
namespace {

std::string introduce(const Monster& monster) {
  return fmt::format("{} (ent:{})", monster.describe(), monster.entity.value);
}

/// Whether a script plays an animation on it or puts it somewhere, so that where it starts says little.
bool stages(const Entity& script, const Monster& monster) {
  return script.className().ends_with("scripted_sequence") && monster.answersTo(script.text("m_iszEntity")) &&
         (!script.text("m_iszPlay").empty() || script.integer("m_fMoveTo") == 4);
}

bool standsOverTeleporter(const Site& site, const Monster& monster) {
  const Bounds fall = Bounds::between(monster.origin, site.level->entity(monster.entity).origin()).grown(32);
  return std::ranges::any_of(site.models, [&](const PlacedModel& placed) {
    return site.level->entity(placed.entity).className() == "trigger_teleport" && placed.reach.touches(fall);
  });
}

/// Vermin, props and actors, which need not go anywhere by themselves.
bool isExtra(const CheckContext& context, const Monster& monster) {
  return !monster.matters() || context.site->profile.monsterClass(monster.className) == nullptr ||
         std::ranges::any_of(context.site->level->entities,
                             [&](const Entity& entity) { return stages(entity, monster); });
}

bool seesNodeThroughEntities(const CheckContext& context, const Monster& monster) {
  const Tree& world = context.site->world.world().trees[0];
  return std::ranges::any_of(context.checked()->graph().nodes, [&](const GraphNode& node) {
    return node.kind == monster.rules.nodes && world.sweep(monster.origin, node.peek).clear();
  });
}

class MonsterStranded final : public Check {
  void run(const CheckContext& context, std::vector<Finding>& findings) const override {
    if (context.checked() == nullptr) return;
    for (std::size_t index = 0; index < context.monsters.size(); ++index) {
      const Monster& monster = context.monsters[index];
      if (context.checked()->nodeOf(index)) continue;
      // Monsters are often kept in a box, or behind a door, until their moment.
      const bool shutIn = seesNodeThroughEntities(context, monster);
      const bool harmless = shutIn || isExtra(context, monster) || standsOverTeleporter(*context.site, monster);
      Finding finding =
          context.about(entityItem(monster.entity), "monster-stranded", harmless ? Severity::Note : Severity::Warning);
      finding.message = fmt::format("{} sees no {} node from its feet{}.", introduce(monster),
                                    nameOf(monster.rules.nodes), shutIn ? " until an entity is out of the way" : "");
      finding.effect = "It can only go straight at its goal, and stands still if that fails.";
      finding.advice = adviceFor(context, monster);
      findings.push_back(std::move(finding));
    }
  }

  static std::string adviceFor(const CheckContext& context, const Monster& monster) {
    if (monster.rules.nodes == NodeKind::Water) {
      const NodeNumber air =
          nearestVisibleNode(context.checked()->graph(), context.site, NodeKind::Air, monster.origin);
      if (air && context.site->world.contentsAt(context.checked()->graph().node(air).peek) == Contents::Water) {
        return fmt::format("Node {} is an info_node_air under water, which stays an air node. Make it an info_node.",
                           air.value);
      }
      return "Place info_node entities in the water near it.";
    }
    return monster.rules.nodes == NodeKind::Air ? "Place info_node_air entities in its sight."
                                                : "Place an info_node that can be seen from the floor where it stands.";
  }
};

class MonsterStuck final : public Check {
  void run(const CheckContext& context, std::vector<Finding>& findings) const override {
    for (const Monster& monster : context.monsters) {
      if (!isStuck(context.site->world, monster.rules, monster.origin)) continue;
      Finding finding = context.about(entityItem(monster.entity), "hull-does-not-fit",
                                      isExtra(context, monster) ? Severity::Note : Severity::Warning);
      finding.message = fmt::format("The box of {} starts inside a clip hull.", introduce(monster));
      finding.effect = "It cannot take a step until a script or a toggled wall frees it.";
      finding.advice = "Move it away from the wall or the clip brush; the clip hull view shows what it touches.";
      finding.overlay.boxes.push_back(
          {testedBox(boxOf(monster.rules.body())).moved(monster.origin), 2, {colours::kWarning}});
      findings.push_back(std::move(finding));
    }
  }
};

class ScriptUnreachable final : public Check {
  void run(const CheckContext& context, std::vector<Finding>& findings) const override {
    if (context.site == nullptr) return;
    const std::vector<WalkScript> scripts = findWalkScripts(*context.site, context.monsters);
    std::vector<std::optional<Journey>> journeys(scripts.size());
    for (std::size_t monster = 0; monster < context.monsters.size(); ++monster)
      follow(context, monster, scripts, journeys);
    for (std::size_t index = 0; index < scripts.size(); ++index) {
      const WalkScript& script = scripts[index];
      if (!journeys[index]) continue;
      if (journeys[index]->arrives()) {
        reportFragile(context, script, *journeys[index], findings);
      } else {
        findings.push_back(describe(context, script, context.monsters[script.actors.front()], *journeys[index]));
      }
    }
  }

  /// Scripts lead a monster from one to the next, so each that it reaches is a start for the others. A script keeps
  /// its first journey, unless a later one arrives.
  static void follow(const CheckContext& context, std::size_t actor, const std::vector<WalkScript>& scripts,
                     std::vector<std::optional<Journey>>& journeys) {
    const auto calls = [&](const WalkScript& script) { return std::ranges::count(script.actors, actor) > 0; };
    if (std::ranges::none_of(scripts, calls)) return;
    const Monster& monster = context.monsters[actor];
    std::vector<Vec3> starts = findPlacements(*context.site, monster);
    starts.insert(starts.begin(), monster.origin);
    for (std::size_t start = 0; start < starts.size(); ++start) {
      for (std::size_t index = 0; index < scripts.size(); ++index) {
        if (!calls(scripts[index]) || (journeys[index] && journeys[index]->arrives())) continue;
        const Vec3 goal = scripts[index].origin;
        Journey journey =
            planJourney(context.graphs, {context.source, introduce(monster), monster.rules, {starts[start]}, {goal}});
        if (journey.arrives()) starts.push_back(dropToFloor(context.site->world, monster.rules.body(), goal));
        if (journey.arrives() || !journeys[index]) journeys[index] = std::move(journey);
      }
    }
  }

  static std::string introduceScript(const CheckContext& context, const WalkScript& script) {
    return fmt::format("{} (ent:{})", context.site->level->entity(script.entity).describe(), script.entity.value);
  }

  static void reportFragile(const CheckContext& context, const WalkScript& script, const Journey& journey,
                            std::vector<Finding>& findings) {
    const std::vector<NodeNumber>& nodes = journey.route.nodes;
    for (std::size_t hop = 1; hop < nodes.size(); ++hop) {
      const NodeIndex from = context.graphs.indexOf(context.graphs.itemOf(context.source, nodes[hop - 1]));
      const NodeIndex to = context.graphs.indexOf(context.graphs.itemOf(context.source, nodes[hop]));
      if (!from || !to) continue;
      if ((fragileHulls(*context.site, context.build->node(from), context.build->node(to)) &
           bitOf(journey.request.rules.hull)) == 0)
        continue;
      const GraphLink& link = *context.checked()->graph().findLink(nodes[hop - 1], nodes[hop]);
      Finding finding = context.about(context.graphs.itemOf(context.source, link), "fragile-link", Severity::Note);
      finding.message =
          fmt::format("The route to {} uses {} → {}, which is fragile: it passes or fails with the heading's rounding.",
                      introduceScript(context, script), link.from.value, link.to.value);
      finding.effect = "Under an engine that rounds differently, " + journey.request.who + " may never get there.";
      finding.advice = "Move one of the two nodes so that the walk has more room.";
      findings.push_back(std::move(finding));
      return;
    }
  }

  /// Why it may get there all the same, in play; empty if we see no way.
  static std::string findDoubt(const CheckContext& context, const WalkScript& script, const Monster& monster,
                               const Journey& journey) {
    const Site& site = *context.site;
    if (site.profile.estimate || site.profile.monsterClass(monster.className) == nullptr)
      return "its game or class is not fully known";
    const auto passes = [&](Vec3 from, Vec3 to) {
      return tryStraight(site, monster.rules, from, to, SweepFilter::WorldBrushes);
    };
    const WalkStory straight = passes(monster.origin, script.origin);
    if (straight.passed()) return "it can go straight there once a door or a breakable is out of the way";
    if (const EntityId blocker = straight.footsteps.empty() ? EntityId{} : straight.footsteps.back().blocker;
        blocker && !site.level->entity(blocker).name().empty()) {
      return site.level->entity(blocker).describe() + " may be switched off by then";
    }
    if (isMovedByAnother(site, script, monster)) return "another script's animation may move it first";
    if (journey.outcome == JourneyOutcome::NoNodeAtStart && seesNodeThroughEntities(context, monster))
      return "an entity that hides the nodes may be gone by then";
    if (journey.outcome == JourneyOutcome::StuckAtStart) return {};
    // The game's detour goes a little to either side of the obstacle.
    const Vec3 obstacle = straight.footsteps.empty() ? monster.origin : straight.footsteps.back().origin;
    const Vec3 along = glm::normalize(Vec3{Vec2(script.origin - monster.origin) + 1e-3F, 0});
    for (const float aside : {48.0F, -48.0F, 96.0F, -96.0F, 144.0F, -144.0F}) {
      const WalkStory first = passes(monster.origin, obstacle + along * 32.0F + Vec3{-along.y, along.x, 0} * aside);
      if (first.passed() && !first.footsteps.empty() && passes(first.footsteps.back().origin, script.origin).passed()) {
        return "a small detour, which is not modelled, may get it there";
      }
    }
    return {};
  }

  static bool isMovedByAnother(const Site& site, const WalkScript& script, const Monster& monster) {
    const Entity& own = site.level->entity(script.entity);
    return std::ranges::any_of(site.level->entities,
                               [&](const Entity& other) { return &other != &own && stages(other, monster); });
  }

  static Finding describe(const CheckContext& context, const WalkScript& script, const Monster& monster,
                          const Journey& journey) {
    const std::string doubt = findDoubt(context, script, monster, journey);
    Finding finding = context.about(entityItem(script.entity), "script-unreachable",
                                    doubt.empty() ? Severity::Error : Severity::Warning);
    finding.message = fmt::format("{} is out of reach: {} {}.", introduceScript(context, script), journey.request.who,
                                  tellOutcome(context.graphs, journey));
    finding.effect = doubt.empty() ? "The script never plays, and whatever it should set off never happens."
                                   : "From where the monster starts the script never plays, but " + doubt + ".";
    finding.advice =
        "Ask for the route from the monster to the script. A node in sight of each, with links between, mends it.";
    if (journey.outcome == JourneyOutcome::NoRoute) {
      const NearMiss miss = findNearMisses(context.graphs, journey, 1).front();
      finding.advice = fmt::format("The nearest miss is {} → {}: {}.", miss.from.value, miss.to.value, miss.why);
    }
    finding.bounds.add(monster.origin);
    finding.overlay.lines.push_back({monster.origin, script.origin, 2.5F, true, {colours::kBad}});
    finding.overlay.boxes.push_back({boxOf(monster.rules.hull).moved(monster.origin), 2, {colours::kHighlight}});
    finding.weight = 1e6;
    return finding;
  }
};

}  // namespace

Checks monsterChecks() {
  return makeChecks<MonsterStranded, MonsterStuck, ScriptUnreachable>();
}

}  // namespace nodescope
