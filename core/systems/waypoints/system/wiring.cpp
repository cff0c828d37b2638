#include "core/systems/waypoints/system/wiring.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/base/io/text.h"

namespace nodescope::waypoints {
namespace {

constexpr Colour kWireColour = Colour::fromHex(0x9CCFFF);
constexpr std::size_t kMostCueButtons = 4;

bool isRadial(const LinkSwitch& which) {
  return which.kind == LinkSwitch::Kind::Radial;
}

FollowUp askToFire(std::string title, EntityId source, std::string_view output) {
  return {
      std::move(title), "fire", {{"entity", fmt::format("ent:{}", source.value)}, {"output", spelledOutput(output)}}};
}

void addSwitch(const View& view, const LinkSwitch& which, Answer& answer) {
  if (!which.unknownIds.empty()) {
    answer.tone = Tone::Bad;
    answer.notes.push_back(
        fmt::format("No node has the editor id {}, so the game discards it.", which.unknownIds.front()));
    return;
  }
  const std::string count = counted(which.links.size(), "link");
  answer.notes.push_back(isRadial(which) ? fmt::format("While its parent lies at rest, it makes {} stale.", count)
                                         : fmt::format("It is {}, and switches {}.", stateOf(which), count));
  Table links{"Its links", {"Link", "Flags"}};
  for (const LinkId link : which.links)
    links.rows.push_back(
        {{view.nameOfLink(link), describeFlags(view.network->flags(link))}, Tone::Plain, itemOf(link)});
  if (!links.rows.empty()) answer.tables.push_back(std::move(links));
  addTriggers(view, which, answer);
}

std::string tellEffects(const View& view, const Cue& cue) {
  std::vector<std::string> effects;
  for (const Cue::Effect& effect : cue.effects) {
    const Entity& target = view.level()->entity(effect.target);
    std::string text =
        fmt::format("{} {} after {:.3g} s", displayText(target.name().empty() ? target.className() : target.name()),
                    effect.on ? "on" : "off", effect.delay);
    if (std::ranges::count(effects, text) == 0) effects.push_back(std::move(text));
  }
  return listed(effects, 3);
}

}  // namespace

Vec3 placeOf(const View& view, const LinkSwitch& which) {
  return which.region.empty() ? view.level()->entity(which.entity).origin() : which.region.centre();
}

std::string stateOf(const LinkSwitch& which) {
  if (isRadial(which)) return which.on ? "parent not at rest" : "parent at rest";
  return which.on ? "on" : "off";
}

std::string roleOf(const Network& network, const LinkSwitch& which, LinkId link) {
  if (isRadial(which)) return which.on ? "Left alone by" : "Kept stale by";
  if (&which != network.deciderOf(link)) return "No longer decided by";
  return which.on ? "Kept on by" : "Kept off by";
}

Offer offerToSwitch(const View& view, const LinkSwitch& which) {
  const Entity& entity = view.level()->entity(which.entity);
  const auto namesakes = std::ranges::count_if(view.network->switches(), [&](const LinkSwitch& each) {
    return nameMatches(entity.name(), view.level()->entity(each.entity).name());
  });
  const std::string state = which.on ? "off" : "on";
  std::string title =
      fmt::format("Turn {} {}", displayText(entity.name().empty() ? entity.className() : entity.name()), state);
  if (isRadial(which)) title = which.on ? "Let its parent come to rest" : "Set its parent moving";
  if (namesakes > 1) title += fmt::format(" (all {})", namesakes);
  return {std::move(title),
          {"switch",
           {{"entity", namesakes > 1 ? std::string(entity.name()) : fmt::format("ent:{}", which.entity.value)},
            {"state", state}}}};
}

void addCuesOf(const View& view, const LinkSwitch& which, Answer& answer) {
  for (const Cue& cue : view.live->map().cues()) {
    const auto effect = std::ranges::find(cue.effects, which.entity, &Cue::Effect::target);
    if (effect == cue.effects.end() || effect->on == which.on) continue;
    const Entity& source = view.level()->entity(cue.source);
    FollowUp ask = askToFire(fmt::format("Fire {} of {}", spelledOutput(cue.output),
                                         displayText(source.name().empty() ? source.className() : source.name())),
                             cue.source, cue.output);
    if (answer.followUps.size() < kMostCueButtons &&
        std::ranges::count(answer.followUps, ask.arguments, &FollowUp::arguments) == 0)
      answer.followUps.push_back(std::move(ask));
  }
}

void addTriggers(const View& view, const LinkSwitch& which, Answer& answer) {
  const Level& level = *view.level();
  Table table{"Outputs that reach " + level.entity(which.entity).describe(), {"Entity", "Output", "Input", "Delay"}};
  for (const Trigger& trigger : which.triggers) {
    table.rows.push_back({{level.entity(trigger.source).describe(), spelledOutput(trigger.output),
                           displayText(trigger.input), fmt::format("{:g} s", trigger.delay)},
                          Tone::Plain,
                          entityItem(trigger.source)});
  }
  if (!table.rows.empty()) answer.tables.push_back(std::move(table));
  if (!which.allowed.empty()) {
    answer.notes.push_back(fmt::format("While it is off, {} \"{}\" may pass.", which.invertAllowed ? "all but" : "only",
                                       displayText(which.allowed)));
  }
  if (!which.links.empty()) addOffer(answer, offerToSwitch(view, which));
  addCuesOf(view, which, answer);
}

void addWiring(const View& view, EntityId entity, Answer& answer) {
  const Connections& connections = view.live->map().connections();
  for (const std::string& output : connections.outputsToLinks(entity))
    answer.followUps.push_back(askToFire("Fire " + spelledOutput(output), entity, output));
  Table table{"Its outputs that lead to links", {"Output", "Target", "Input", "Delay"}};
  for (const Connections::Wire& wire : connections.of(entity)) {
    if (!connections.leadsToLinks(wire)) continue;
    table.rows.push_back({{spelledOutput(wire.output), displayText(wire.target), displayText(wire.input),
                           fmt::format("{:g} s", wire.delay)},
                          Tone::Plain,
                          entityItem(wire.targets.front())});
  }
  if (!table.rows.empty()) answer.tables.push_back(std::move(table));
  for (const LinkSwitch& each : view.network->switches()) {
    if (each.entity == entity) addSwitch(view, each, answer);
    if (!each.links.empty() && std::ranges::count(each.triggers, entity, &Trigger::source) > 0)
      addOffer(answer, offerToSwitch(view, each));
  }
}

Table tableOfCues(const View& view) {
  Table table{"Outputs that switch links: click one to fire it", {"Entity", "Output", "Turns"}};
  for (const Cue& cue : view.live->map().cues()) {
    table.rows.push_back(
        {.cells = {view.level()->entity(cue.source).describe(), spelledOutput(cue.output), tellEffects(view, cue)},
         .followUp = askToFire("Fire", cue.source, cue.output)});
  }
  return table;
}

void addWires(const View& view, Overlay& overlay) {
  const LayerIndex layer = overlay.addLayer({"wiring", "What switches them", kWireColour});
  std::set<EntityId> marked;
  for (const LinkSwitch& each : view.network->switches()) {
    std::set<EntityId> sources;
    const auto addWire = [&](EntityId source, LineStyle style) {
      if (!sources.insert(source).second) return;
      const Mark mark{.colour = kWireColour, .layer = layer, .item = entityItem(source)};
      const Vec3 at = view.boundsOf(mark.item).centre();
      overlay.lines.push_back({at, placeOf(view, each), 1, true, mark, style});
      overlay.joins.push_back({.from = mark.item, .to = entityItem(each.entity)});
      if (!marked.insert(source).second) return;
      overlay.markers.push_back({at, MarkerShape::Cross, 11, mark});
      overlay.labels.push_back({at, view.level()->entity(source).describe(), mark, style != LineStyle::Solid});
    };
    for (const Trigger& trigger : each.triggers) addWire(trigger.source, LineStyle::Solid);
    for (const Cue& cue : view.live->map().cues()) {
      if (std::ranges::count(cue.effects, each.entity, &Cue::Effect::target) > 0)
        addWire(cue.source, LineStyle::Dotted);
    }
  }
}

}  // namespace nodescope::waypoints
