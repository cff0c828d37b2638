#include "core/systems/nodegraph/checks/walk_findings.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/agents/journeys/travel.h"
#include "core/agents/scripts.h"
#include "core/base/io/text.h"
#include "core/level/spawn_poses.h"
#include "core/systems/nodegraph/journeys/diagnosis.h"
#include "core/systems/nodegraph/journeys/journey_drawing.h"
#include "core/systems/nodegraph/journeys/table_story.h"

namespace nodescope {
namespace {

bool opensOrVanishes(Behaviour behaviour) {
  return behaviour == Behaviour::Door || behaviour == Behaviour::RotatingDoor ||
         behaviour == Behaviour::MomentaryDoor || behaviour == Behaviour::Breakable ||
         behaviour == Behaviour::WallToggle;
}

bool playerClears(const Entity& entity, Behaviour behaviour) {
  constexpr int kBreaksOnlyByTrigger = 1;
  if (behaviour == Behaviour::Breakable)
    return !entity.hasFlag(kBreaksOnlyByTrigger) && entity.integer("material") != kUnbreakableGlass;
  if (behaviour == Behaviour::Door || behaviour == Behaviour::RotatingDoor)
    return entity.name().empty() || entity.hasFlag(kDoorIsUseOnly);
  return behaviour == Behaviour::Pushable;
}

/// Takes away what the map switches, one blocker after another, and then all of `candidates` that are not floors.
bool arrivesWithout(const CheckContext& context, const Removables& removables, const Journey& failed,
                    const std::vector<EntityId>& candidates) {
  constexpr int kMostBlockers = 4;
  JourneyRequest request = failed.request;
  request.orders.resize(failed.legs.size());
  Leg leg = failed.last();
  for (int round = 0; round < kMostBlockers && !leg.arrives(); ++round) {
    const EntityId blocker = leg.ending == Ending::NoRoute ? leg.plan.direct.blocker() : leg.culprit;
    if (!blocker || std::ranges::count(request.absent, blocker) > 0 ||
        (!removables.isSwitched(blocker) && std::ranges::count(candidates, blocker) == 0)) {
      break;
    }
    request.absent.push_back(blocker);
    leg = travel(*context.habitat, request, context.progress).last();
  }
  if (leg.arrives() || candidates.empty()) return leg.arrives();
  request.absent.insert(request.absent.end(), candidates.begin(), candidates.end());
  return travel(*context.habitat, request, context.progress).arrives();
}

}  // namespace

std::string introduce(const Habitat& habitat, const Monster& monster) {
  if (!monster.isMade) return introduce(habitat, monster.entity);
  return fmt::format("the {} made by {}", displayText(monster.className), introduce(habitat, monster.entity));
}

std::string introduce(const Habitat& habitat, EntityId entity) {
  return fmt::format("{} (ent:{})", habitat.entity(entity).describe(), entity.value);
}

Removables::Removables(const Habitat& habitat) : habitat_(habitat) {
  for (const Entity& entity : habitat.site().level->entities) {
    for (const char* key : {"target", "TriggerTarget", "message", "reachtarget", "netname", "m_iszNewTarget"})
      fired_.insert(entity.text(key));
    killed_.insert(entity.text("killtarget"));
    if (entity.className() != "multi_manager") continue;
    for (const ManagedTarget& target : targetsOfManager(entity)) fired_.insert(target.name);
  }
  fired_.erase("");
  killed_.erase("");
  for (const PlacedModel& placed : habitat.wiring().spawned().subspan(1)) {
    if (placed.solidity == Solidity::None) continue;
    const Entity& entity = habitat.entity(placed.entity);
    const Behaviour behaviour = habitat.wiring().behaviourOf(placed.entity);
    const bool switched = killed_.contains(entity.name()) || (opensOrVanishes(behaviour) && isSwitched(placed.entity));
    if (switched) byMap_.push_back(placed.entity);
    if (switched || playerClears(entity, behaviour)) byAnyone_.push_back(placed.entity);
  }
}

bool Removables::isSwitched(EntityId entity) const {
  const std::string_view name = habitat_.entity(entity).name();
  return killed_.contains(name) || (fired_.contains(name) && habitat_.wiring().modelOf(entity));
}

Doubt findDoubt(const CheckContext& context, const Removables& removables, const Monster& monster,
                const Journey& failed) {
  if (failed.did(Choice::IsTeleported))
    return {Severity::Note, "a teleporter takes it on the way, which may be the aim"};
  if (awaitsTransport(*context.habitat, monster)) return {Severity::Note, "a push or a teleporter may move it first"};
  if (arrivesWithout(context, removables, failed, removables.byMap()))
    return {Severity::Note, "it gets there once the map has opened or removed what is in the way"};
  if (arrivesWithout(context, removables, failed, removables.byAnyone()))
    return {Severity::Warning, "it gets there once the player or the map has cleared all that is in the way"};
  if (context.site->profile.estimate || context.site->profile.monstersGuessed || !failed.request.species.known)
    return {Severity::Warning, "this is a guess: its game or class is not fully known"};
  if (!failed.request.species.isOnFoot() && failed.last().ending != Ending::NoRoute)
    return {Severity::Warning, "a flyer's or a swimmer's path is only an estimate"};
  return {};
}

bool awaitsTransport(const Habitat& habitat, const Monster& monster) {
  const Bounds box = monster.species.box();
  Bounds fall = box.moved(monster.origin);
  fall.add(box.moved(habitat.entity(monster.entity).origin()));
  return std::ranges::any_of(habitat.site().models, [&](const PlacedModel& placed) {
    const Entity& entity = habitat.entity(placed.entity);
    return (entity.className() == "trigger_teleport" || entity.className() == "trigger_push") &&
           placed.reach.touches(fall.grown(16));
  });
}

bool isStagedBy(const Entity& script, const Monster& monster) {
  return isScript(script) && monster.answersTo(script.text("m_iszEntity")) &&
         (!script.text("m_iszPlay").empty() || approachOf(script) == Approach::IsPutThere);
}

void showJourney(const CheckContext& context, const Journey& journey, FollowUp replay, Symptom& finding) {
  const Habitat& habitat = *context.habitat;
  const Diagnosis diagnosis = diagnose(habitat, journey);
  if (!diagnosis.why.empty()) finding.advice = diagnosis.why + ' ' + diagnosis.advice;
  const Leg& leg = journey.last();
  const RouteOutcome outcome = outcomeOf(habitat, journey.request.species, leg);
  if (!journey.arrives()) finding.journey = std::make_shared<const Journey>(journey);
  if (outcome == RouteOutcome::NoRoute || outcome == RouteOutcome::TableFails) {
    finding.gaps = {{journey.request.species.table(), leg.plan.firstNode, leg.plan.lastNode}};
    finding.isVague = true;
  } else if (leg.culprit && diagnosis.fault != Fault::NoRoute && diagnosis.fault != Fault::Terrain) {
    finding.culprit = entityItem(leg.culprit);
  } else if (journey.request.self &&
             (outcome == RouteOutcome::NoNodeAtStart || outcome == RouteOutcome::StuckAtStart)) {
    finding.culprit = entityItem(journey.request.self);
  }
  if (outcome == RouteOutcome::NoRoute) {
    const NearMiss miss =
        findNearMisses(context.graphs, lookUpRoute(habitat, journey.request.species, journey.last()), 1).front();
    finding.advice +=
        fmt::format(" The nearest miss is {} → {}: {}.", context.label(miss.from), context.label(miss.to), miss.why);
  }
  drawJourneyAtRest(habitat, journey, finding.overlay);
  finding.bounds.add(journey.last().start);
  finding.bounds.add(journey.last().end);
  finding.followUp = std::move(replay);
}

}  // namespace nodescope
