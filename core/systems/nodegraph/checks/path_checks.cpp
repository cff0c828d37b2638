// Patrols, and the Gonarch's path.
#include <fmt/format.h>

#include <algorithm>

#include "core/agents/journeys/errands.h"
#include "core/agents/journeys/travel.h"
#include "core/systems/nodegraph/checks/walk_findings.h"
#include "core/systems/nodegraph/journeys/diagnosis.h"

namespace nodescope {
namespace {

class PathUnreachable final : public Check {
  void run(const CheckContext& context, std::vector<Symptom>& findings) const override {
    if (!context.habitat) return;
    const Habitat& habitat = *context.habitat;
    const Removables removables(habitat);
    for (const Monster& monster : context.monsters) {
      for (const std::vector<Order>& orders : {patrolOf(habitat, monster), gonarchPathOf(habitat, monster)}) {
        if (orders.empty() || !monster.matters()) continue;
        const Journey journey = travel(habitat, requestFor(monster, orders), context.progress);
        if (!journey.arrives()) findings.push_back(describe(context, removables, monster, journey));
      }
    }
  }

  static Symptom describe(const CheckContext& context, const Removables& removables, const Monster& monster,
                          const Journey& journey) {
    const Habitat& habitat = *context.habitat;
    const Leg& leg = journey.last();
    const bool patrols = leg.order.kind == OrderKind::Patrol;
    const EntityId goal = patrols ? leg.order.corners[leg.aim.corner] : leg.order.entity;
    Doubt doubt = findDoubt(context, removables, monster, journey);
    const auto& entities = context.site->level->entities;
    const auto animates = [&](const Leg& each) {
      return each.order.entity && (habitat.entity(each.order.entity).has("reachsequence") ||
                                   habitat.entity(each.order.entity).has("presequence"));
    };
    if (doubt.reason.empty() &&
        (std::ranges::any_of(journey.legs, animates) ||
         std::ranges::any_of(entities, [&](const Entity& each) { return isStagedBy(each, monster); }))) {
      doubt = {Severity::Note, "an animation may move it first"};
    }
    Symptom finding = context.about(entityItem(goal), patrols ? "path-corner-unreachable" : "gonarch-node-unreachable",
                                    std::max(doubt.severity, Severity::Warning));
    finding.message = fmt::format("{} is out of reach: {} {}.", introduce(habitat, goal), introduce(habitat, monster),
                                  tellEnding(habitat, journey));
    finding.effect =
        patrols ? "Its patrol ends there" : "It goes no further, and what that node should set off never happens";
    finding.effect += doubt.reason.empty() ? "." : ", but " + doubt.reason + ".";
    showJourney(context, journey, {"Watch it walk", "play", {{"from", fmt::format("ent:{}", monster.entity.value)}}},
                finding);
    return finding;
  }
};

}  // namespace

Checks pathChecks() {
  return makeChecks<PathUnreachable>();
}

}  // namespace nodescope
