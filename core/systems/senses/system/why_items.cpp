#include "core/systems/senses/system/why_items.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/systems/senses/system/why_not.h"
#include "core/systems/senses/system/words.h"

namespace nodescope::senses {
namespace {

constexpr double kSupposedTime = 1;

bool isCause(const Cast& cast, Item item) {
  if (item.kind == ItemKind::Entity) return usageOf(cast.site(), EntityId(item.index)) != Usage::None;
  return item.kind == ItemKind::Sound || item.kind == ItemKind::Spot || item.kind == ItemKind::Object;
}

/// The first that is of the entity, or that makes it explode.
UseId useOf(const Cast& cast, EntityId entity) {
  const auto own = std::ranges::find(cast.scenario.uses, entity, &Use::entity);
  if (own != cast.scenario.uses.end()) return UseId(own - cast.scenario.uses.begin());
  const auto effect = std::ranges::find(cast.effects, entity, &Effect::entity);
  return effect == cast.effects.end() ? UseId{} : effect->use;
}

/// The entity's own, or else the first that the use sets off.
SourceId explosionOf(const Cast& cast, UseId use, EntityId entity) {
  const auto effect = std::ranges::find_if(
      cast.effects, [&](const Effect& each) { return each.use == use && each.kind == Effect::Kind::Explosion; });
  for (const SourceId id : cast.inTimeOrder) {
    if (entity && cast.source(id).entity == entity) return id;
  }
  if (effect == cast.effects.end()) return {};
  const auto source = std::ranges::find_if(
      cast.sources, [&](const Source& each) { return each.entity == effect->entity && each.time == effect->time; });
  return SourceId(source - cast.sources.begin());
}

Answer explainCause(const Run& run, MonsterId monster, Item cause, std::optional<Tick> tick) {
  const Cast& cast = run.cast();
  if (cause.kind == ItemKind::Sound) return explainReaction(run, monster, {SourceId(cause.index)}, tick);
  if (cause.kind == ItemKind::Spot)
    return explainReaction(run, monster, {.player = cast.point(cause.index).script.player()}, tick);
  const EntityId entity = cause.kind == ItemKind::Entity ? EntityId(cause.index) : EntityId{};
  const UseId use = entity ? useOf(cast, entity) : UseId(cause.index);
  if (const SourceId source = explosionOf(cast, use, entity)) return explainReaction(run, monster, {source}, tick);
  Answer answer{fmt::format("{} has nothing to react to: {}, and that makes no sound or scent for monsters.",
                            cast.monster(monster).name, useText(cast, use)),
                Tone::Warning};
  answer.facts = {{"verdict", std::string("no-event")}, Fact::number("time", cast.use(use).time)};
  return answer;
}

}  // namespace

Answer explainItems(const Run& run, Item monster, Item cause, std::optional<Tick> tick, const Progress& progress) {
  const Cast& cast = run.cast();
  if (cause.kind == ItemKind::Actor) std::swap(monster, cause);
  if (monster.kind != ItemKind::Actor || !isCause(cast, cause))
    refuse("this takes a monster that listens or its maker, and an event, a player or something that can be used");

  const MonsterId id(monster.index);
  std::vector<Use> supposed;
  if (!cast.monster(id).takesPart()) supposed.push_back({0, cast.monster(id).entry.entity});
  if (cause.kind == ItemKind::Entity && !useOf(cast, EntityId(cause.index)))
    supposed.push_back({tick ? secondsAt(*tick) : kSupposedTime, EntityId(cause.index)});
  if (supposed.empty()) return explainCause(run, id, cause, tick);

  Scenario scenario = cast.scenario;
  scenario.uses.insert(scenario.uses.end(), supposed.begin(), supposed.end());
  Answer answer = explainCause(Run(Cast(cast.setting, std::move(scenario), progress), progress), id, cause, tick);
  for (const Use& use : supposed) {
    answer.notes.insert(answer.notes.begin(),
                        fmt::format("The scenario leaves {} alone. This is as if it were set off at {} s.",
                                    cast.habitat().entity(use.entity).describe(), use.time));
  }
  return answer;
}

}  // namespace nodescope::senses
