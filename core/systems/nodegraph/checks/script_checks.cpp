// Scripted sequences: who plays them, and whether they get there.
#include <fmt/format.h>

#include <algorithm>

#include "core/agents/journeys/errands.h"
#include "core/agents/journeys/travel.h"
#include "core/agents/scripts.h"
#include "core/base/io/parallel.h"
#include "core/base/io/text.h"
#include "core/systems/nodegraph/checks/walk_findings.h"
#include "core/systems/nodegraph/explain/link_story.h"
#include "core/systems/nodegraph/journeys/diagnosis.h"
#include "core/systems/nodegraph/journeys/journey_story.h"

namespace nodescope {
namespace {

constexpr double kScriptWeight = 1e6;

/// Whether one slip of the fingers, or the letters' case, turns one name into the other.
bool isMisspelling(std::string_view wanted, std::string_view name) {
  const std::string a = lowerCase(wanted);
  const std::string b = lowerCase(name);
  const auto [aDiffers, bDiffers] = std::mismatch(a.begin(), a.end(), b.begin(), b.end());
  const auto [aEnd, bEnd] =
      std::mismatch(a.rbegin(), std::make_reverse_iterator(aDiffers), b.rbegin(), std::make_reverse_iterator(bDiffers));
  const std::string aRest(aDiffers, aEnd.base());
  const std::string bRest(bDiffers, bEnd.base());
  // "guard2" is another monster than "guard1".
  if ((aRest + bRest).find_first_of("0123456789") != std::string::npos) return false;
  return !name.empty() && ((aRest.size() <= 1 && bRest.size() <= 1) ||
                           (aRest.size() == 2 && aRest == std::string(bRest.rbegin(), bRest.rend())));
}

class ScriptWithoutActor final : public Check {
  void run(const CheckContext& context, std::vector<Symptom>& findings) const override {
    if (!context.habitat) return;
    const std::vector<Entity>& entities = context.site->level->entities;
    const std::set<std::string_view> actors = namesOfActors(context);
    const bool hasNeighbours = std::ranges::count(entities, "trigger_changelevel", &Entity::className) > 0;
    for (EntityId id(0); id.index() < entities.size(); ++id.value) {
      const std::string_view wanted = entities[id.index()].text("m_iszEntity");
      if (!isScript(entities[id.index()]) || actors.contains(wanted)) continue;
      const auto meant =
          std::ranges::find_if(actors, [&](std::string_view name) { return isMisspelling(wanted, name); });
      const bool mayFollow = hasNeighbours && !wanted.empty() && meant == actors.end();
      Symptom finding = context.about(entityItem(id), "script-without-actor",
                                      mayFollow       ? Severity::Note
                                      : hasNeighbours ? Severity::Warning
                                                      : Severity::Error);
      finding.message = wanted.empty() ? fmt::format("{} names no monster.", introduce(*context.habitat, id))
                                       : fmt::format("{} calls \"{}\", but no such monster exists in the map.",
                                                     introduce(*context.habitat, id), displayText(wanted));
      finding.effect = mayFollow ? "It plays only if that monster comes along from another map."
                                 : "The script never plays, and whatever it should set off never happens.";
      finding.advice = meant != actors.end() ? fmt::format("Did you mean \"{}\"?", displayText(*meant))
                                             : "Give its m_iszEntity the targetname or the class of a monster.";
      finding.weight = kScriptWeight;
      findings.push_back(std::move(finding));
    }
  }

  /// Also of monsters that use no routes, and of a mod's own.
  static std::set<std::string_view> namesOfActors(const CheckContext& context) {
    std::set<std::string_view> names;
    for (const Entity& entity : context.site->level->entities) {
      const std::string_view className = entity.className();
      if (makesMonsters(entity)) names.insert({entity.text("netname"), entity.text("monstertype")});
      const bool mayAct = !entity.brushModel() && !isScript(entity) && !makesMonsters(entity) &&
                          std::ranges::none_of(std::array{"info_", "path_", "trigger_", "env_", "multi", "light",
                                                          "ambient_", "scripted_"},
                                               [&](const char* start) { return className.starts_with(start); });
      if (mayAct) names.insert({className, entity.name()});
      if (const MonsterClass* rules = mayAct ? context.site->profile.monsterClass(className) : nullptr)
        names.insert(rules->makes);
    }
    names.erase("");
    return names;
  }
};

class ScriptFreezes final : public Check {
  void run(const CheckContext& context, std::vector<Symptom>& findings) const override {
    if (!context.habitat) return;
    for (const Script& script : findScripts(*context.site, context.monsters)) {
      const Entity& entity = context.habitat->entity(script.entity);
      if (script.approach != Approach::IsPutThere || script.actors.empty() || !entity.text("m_iszPlay").empty() ||
          !entity.text("m_iszIdle").empty()) {
        continue;
      }
      const Monster& actor = context.monsters[script.actors.front()];
      // Shipped maps bring their monsters in by such scripts, but with one of these flags.
      constexpr int kNoInterruptionsOrOverridesAi = 32 | 64;
      if (entity.hasFlag(kNoInterruptionsOrOverridesAi) || !actor.roams() ||
          nextScript(*context.habitat, actor, script.entity))
        continue;
      Symptom finding = context.about(entityItem(script.entity), "script-freezes", Severity::Warning);
      finding.message =
          fmt::format("{} is instantaneous and has no animation.", introduce(*context.habitat, script.entity));
      finding.effect = fmt::format(
          "Mappers report that such a script leaves its monster frozen, here {}. Nodescope does not simulate that.",
          introduce(*context.habitat, actor));
      finding.advice = "Give it a short action animation, such as an idle one.";
      findings.push_back(std::move(finding));
    }
  }
};

class ScriptUnreachable final : public Check {
  /// A script's best journey so far.
  struct Attempt {
    const Monster* actor = nullptr;
    std::shared_ptr<const Journey> journey;

    bool isGood() const { return journey && journey->arrives() && !journey->last().endsOnAnotherFloor(); }
    void offer(Attempt other) {
      if (!journey || (!isGood() && other.isGood()) || (!journey->arrives() && other.journey->arrives()))
        *this = std::move(other);
    }
  };

  void run(const CheckContext& context, std::vector<Symptom>& findings) const override {
    if (!context.habitat) return;
    const std::vector<Script> scripts = findScripts(*context.site, context.monsters);
    std::vector<std::map<std::size_t, Attempt>> byActor(context.monsters.size());
    parallelFor(byActor.size(), {.cancelled = context.progress.cancelled}, {},
                [&](std::size_t actor) { byActor[actor] = follow(context, actor, scripts); });
    std::map<std::size_t, Attempt> best;
    for (auto& attempts : byActor) {
      for (auto& [script, attempt] : attempts) best[script].offer(std::move(attempt));
    }
    const Removables removables(*context.habitat);
    for (const auto& [script, attempt] : best) {
      reportFragile(context, attempt, findings);
      if (!attempt.isGood() && !playsInItsChain(context, attempt)) {
        findings.push_back(attempt.journey->arrives() ? describeJump(context, attempt)
                                                      : describe(context, removables, attempt));
      }
    }
  }

  /// A script is tried from the one that sets it off, or else from where the monster starts. The player decides what
  /// comes when, so if that fails, it is tried from every other place that the monster can be in.
  static std::map<std::size_t, Attempt> follow(const CheckContext& context, std::size_t actor,
                                               const std::vector<Script>& scripts) {
    const Habitat& habitat = *context.habitat;
    const Monster& monster = context.monsters[actor];
    std::vector<std::size_t> walks;
    std::map<EntityId, Vec3> usualStarts;
    for (std::size_t index = 0; index < scripts.size(); ++index) {
      const Script& script = scripts[index];
      if (std::ranges::count(script.actors, actor) == 0) continue;
      const OrderKind kind = scriptOrder(habitat, monster.species, script.entity).kind;
      if (kind == OrderKind::Script) walks.push_back(index);
      if (kind != OrderKind::Performance)
        usualStarts.emplace(nextScript(habitat, monster, script.entity),
                            dropToFloor(context.site->world, monster.species, script.origin));
    }
    std::map<std::size_t, Attempt> attempts;
    if (walks.empty()) return attempts;
    std::vector<Vec3> starts = findPlacements(*context.site, monster);
    starts.insert(starts.begin(), {monster.origin, comeToRest(habitat, monster.species, monster.origin).origin});
    const auto tryFrom = [&](Vec3 start, std::size_t script) {
      Attempt& attempt = attempts[script];
      if (attempt.isGood() || (attempt.journey && attempt.journey->request.start == start)) return;
      const bool hadArrived = attempt.journey && attempt.journey->arrives();
      if (hadArrived && start == attempt.journey->thinks.back().origin) return;
      const Order order = scriptOrder(habitat, monster.species, scripts[script].entity);
      attempt.offer({&monster, std::make_shared<const Journey>(travel(
                                   habitat, {monster.species, start, {order}, monster.entity}, context.progress))});
      if (!hadArrived && attempt.journey->arrives()) starts.push_back(attempt.journey->thinks.back().origin);
    };
    for (const std::size_t script : walks) {
      const auto usual = usualStarts.find(scripts[script].entity);
      tryFrom(usual != usualStarts.end() ? usual->second : monster.origin, script);
    }
    for (std::size_t start = 0; start < starts.size(); ++start) {  // NOLINT(modernize-loop-convert): it grows.
      for (const std::size_t script : walks) {
        if (!usualStarts.contains(scripts[script].entity)) tryFrom(starts[start], script);
      }
    }
    return attempts;
  }

  static void reportFragile(const CheckContext& context, const Attempt& attempt, std::vector<Symptom>& findings) {
    const Leg& leg = attempt.journey->last();
    if (leg.plan.way != Way::Nodes) return;
    const std::vector<NodeNumber> nodes = lookUpRoute(*context.habitat, attempt.actor->species, leg).route.nodes;
    for (std::size_t hop = 1; hop < nodes.size(); ++hop) {
      const NodeIndex from = context.graphs.indexOf(context.graphs.itemOf(context.source, nodes[hop - 1]));
      const NodeIndex to = context.graphs.indexOf(context.graphs.itemOf(context.source, nodes[hop]));
      const GraphLink* link = context.checked()->graph().findLink(nodes[hop - 1], nodes[hop]);
      if (!from || !to || link == nullptr) continue;
      if ((fragileHulls(*context.site, context.build->node(from), context.build->node(to)) &
           bitOf(attempt.actor->table().hull)) == 0)
        continue;
      Symptom finding = context.about(context.graphs.itemOf(context.source, *link), "fragile-link", Severity::Note);
      finding.message = fmt::format(
          "The route to {} uses {} → {}, which is fragile: it passes or fails with the heading's rounding.",
          introduce(*context.habitat, leg.order.entity), context.label(link->from), context.label(link->to));
      finding.effect = "Under an engine that rounds differently, " + introduce(*context.habitat, *attempt.actor) +
                       " may never get there.";
      finding.advice = "Move one of the two nodes so that the walk has more room.";
      findings.push_back(std::move(finding));
      return;
    }
  }

  /// The scripts before it may open its way.
  static bool playsInItsChain(const CheckContext& context, const Attempt& attempt) {
    const EntityId script = attempt.journey->last().order.entity;
    const std::vector<Order> chain = workingChain(*context.habitat, *attempt.actor, script, context.progress);
    return travel(*context.habitat, requestFor(*attempt.actor, chain), context.progress).plays(script);
  }

  /// An animation can carry a monster a long way: over a ledge, or out of a vent.
  static bool isMovedByAnother(const CheckContext& context, const Attempt& attempt) {
    const Entity& own = context.habitat->entity(attempt.journey->last().order.entity);
    return std::ranges::any_of(context.site->level->entities, [&](const Entity& other) {
      return &other != &own && isStagedBy(other, *attempt.actor);
    });
  }

  static bool standsOnAMover(const CheckContext& context, const Removables& removables, const Monster& actor) {
    const EntityId ground =
        context.site->world
            .drop(actor.species.box(), actor.origin, actor.origin.z, actor.origin.z - 2, actor.species.filter())
            .entity;
    return ground && (removables.isSwitched(ground) || context.site->placed(ground)->role == ModelRole::Mover);
  }

  static Symptom describe(const CheckContext& context, const Removables& removables, const Attempt& attempt) {
    const Habitat& habitat = *context.habitat;
    const Journey& journey = *attempt.journey;
    const EntityId script = journey.last().order.entity;
    Doubt doubt = findDoubt(context, removables, *attempt.actor, journey);
    if (doubt.reason.empty() && isMovedByAnother(context, attempt))
      doubt = {Severity::Warning, "another script's animation may move it first"};
    if (doubt.reason.empty() && standsOnAMover(context, removables, *attempt.actor))
      doubt = {Severity::Warning, "what it stands on may carry or drop it first"};
    const char* code = "script-unreachable";
    Symptom finding = context.about(entityItem(script), code, doubt.severity);
    finding.message = fmt::format("{} is out of reach: {} {}.", introduce(habitat, script),
                                  introduce(habitat, *attempt.actor), tellEnding(habitat, journey));
    finding.effect = doubt.reason.empty() ? "The script never plays, and whatever it should set off never happens."
                                          : "As the map starts the script cannot play, but " + doubt.reason + ".";
    showJourney(context, journey, watchAgain(*attempt.actor, journey.request), finding);
    finding.weight = kScriptWeight;
    return finding;
  }

  static Symptom describeJump(const CheckContext& context, const Attempt& attempt) {
    const Habitat& habitat = *context.habitat;
    const Leg& leg = attempt.journey->last();
    const float gap = leg.order.goal.z - leg.end.z;
    // A mark that only hangs above the floor that the monster walks to moves it nowhere new.
    const bool changesFloor = std::abs(attempt.journey->thinks.back().origin.z - leg.end.z) > kArrivalDistance;
    Symptom finding = context.about(entityItem(leg.order.entity), "script-other-floor",
                                    changesFloor ? Severity::Warning : Severity::Note);
    finding.message = fmt::format("{} takes its actor from another floor: {} stops {:.0f} units {} the mark.",
                                  introduce(habitat, leg.order.entity), introduce(habitat, *attempt.actor),
                                  std::abs(gap), gap > 0 ? "below" : "above");
    finding.effect =
        "The way to a script ignores height, so the monster jumps onto the mark from there, in plain sight.";
    finding.advice = changesFloor
                         ? "Lead it there by a script on the stairs first, or move the mark from over the other floor."
                         : "Lower the script to the floor.";
    showJourney(context, *attempt.journey, watchAgain(*attempt.actor, attempt.journey->request), finding);
    return finding;
  }
};

}  // namespace

Checks scriptChecks() {
  return makeChecks<ScriptWithoutActor, ScriptUnreachable, ScriptFreezes>();
}

}  // namespace nodescope
