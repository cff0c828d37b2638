#include <fmt/format.h>

#include "core/base/io/text.h"
#include "core/base/math/polyline.h"
#include "core/model/overlay/palette.h"
#include "core/systems/sectors/data/hint_rules.h"
#include "core/systems/sectors/system/parts.h"

namespace nodescope::sectors {
namespace {

Tone toneOf(const Milestone& milestone) {
  return std::array{Tone::Plain, Tone::Good, Tone::Bad}[static_cast<std::size_t>(milestone.kind)];
}

/// The last of a tick; null if it has none.
const Milestone* milestoneAt(const Timeline& timeline, std::size_t tick) {
  const auto next = std::ranges::upper_bound(timeline.milestones, tick, {}, &Milestone::tick);
  return next != timeline.milestones.begin() && next[-1].tick == tick ? &next[-1] : nullptr;
}

/// A plan is made as its tick begins, and all else comes about as it ends.
double secondsOf(const Milestone& milestone) {
  return Timeline::secondsAt(milestone.tick) - (milestone.kind == Milestone::Kind::Plans ? kTickSeconds : 0);
}

Table tableOfMilestones(const Timeline& timeline, std::size_t lastTick) {
  Table table{"What happens", {"At (s)", "The actor"}};
  for (const Milestone& each : timeline.milestones) {
    if (each.tick > lastTick) break;
    const Vec3 place = timeline.ticks[each.tick].actor.value_or(ActorState{}).place;
    table.rows.push_back({.cells = {fmt::format("{:.1f}", secondsOf(each)), each.text},
                          .tone = toneOf(each),
                          .place = Bounds{place, place}.grown(128)});
  }
  return table;
}

/// In the numbers of the build that is shown, which has no ground where the objects stand at first.
std::string tellSector(const View& view, const Exact3& point) {
  const std::optional<Spot> spot = view.map().groundAt(point, 1, 1);
  return spot ? fmt::format("sector {}", spot->sector) : "uncovered ground";
}

/// What it carries out, without the atoms of the plans that it drops, and the links that they come from.
void addDeeds(const Timeline& timeline, Answer& answer) {
  std::vector<std::string> atoms;
  std::vector<std::string> links;
  for (std::size_t index = 0; index < timeline.plans.size(); ++index) {
    const Plan& plan = timeline.plans[index];
    const double until =
        index + 1 < timeline.plans.size() ? timeline.plans[index + 1].begins : Timeline::secondsAt(timeline.decided);
    for (std::size_t atom = 0; atom <= plan.atomAfter(until - plan.begins); ++atom) {
      const std::optional<LinkIndex> link = plan.atoms[atom].link;
      if (link && (atom == 0 || plan.atoms[atom - 1].link != link))
        links.emplace_back(nameOf(plan.ground->map.links[*link].kind));
      atoms.push_back(describe(plan.atoms[atom]));
    }
  }
  answer.facts.insert(answer.facts.end(), {{"atoms", atoms}, {"links", links}});
}

}  // namespace

std::vector<MappedTakeOff> takeOffsAt(const View& view, std::size_t tick) {
  const Timeline& timeline = view.timeline();
  const std::map<BodyIndex, Placement>& placements = timeline.ticks[tick].placements;
  std::vector<MappedTakeOff> all;
  for (const auto& [number, hint] : view.arrangement().hints) {
    const auto placement = placements.find(hint.body.value_or(0));
    if (placement == placements.end() || placement->second.overturned) continue;
    const Pose pose = view.arrangement().poseOf(placement->first, placement->second);
    for (const Exact3& local : hint.takeOffs) {
      const TakeOff takeOff = findTakeOff(timeline.ground->map, hint, local, pose);
      all.push_back({number, takeOff.point, pose.toWorld(hint.landing), takeOff.spot.has_value(),
                     takeOff.spot ? tellSector(view, takeOff.point) : std::string(takeOff.whyNot)});
    }
  }
  return all;
}

EventFacts factsOfTick(const View& view, std::size_t index) {
  const Tick& tick = view.timeline().ticks[index];
  EventFacts facts;
  if (tick.actor) {
    // Stepping by node then goes from atom to atom.
    facts.node = {ItemKind::Actor, tick.actor->plan * kMostAtoms + tick.actor->atom.value_or(kMostAtoms - 1)};
    facts.where.add(Vec3(tick.actor->place));
  } else {
    for (const auto& [body, placement] : tick.placements)
      facts.where.add(view.arrangement().poseOf(body, placement).toWorld(view.arrangement().body(body).bounds));
  }
  const Milestone* milestone = milestoneAt(view.timeline(), index);
  if (milestone != nullptr && milestone->kind == Milestone::Kind::Fails) facts.tone = Tone::Warning;
  return facts;
}

std::string tellTick(const View& view, std::size_t index) {
  const Timeline& timeline = view.timeline();
  const Tick& tick = timeline.ticks[index];
  const Milestone* milestone = milestoneAt(timeline, index);
  std::string text = fmt::format("{:.1f} s", Timeline::secondsAt(index));
  if (tick.actor && tick.actor->atom) {
    const std::vector<Atom>& atoms = timeline.plans[tick.actor->plan].atoms;
    text +=
        fmt::format(", atom {} of {}: {}.", *tick.actor->atom + 1, atoms.size(), describe(atoms[*tick.actor->atom]));
  } else if (milestone != nullptr) {
    text += '.';
  } else if (index + 1 == timeline.ticks.size()) {
    text += ": the timeline ends.";
  } else {
    std::vector<std::string> moving;
    for (const auto& [body, placement] : tick.placements) {
      const Placement earlier =
          index == 0 ? view.arrangement().placementOf(body) : timeline.ticks[index - 1].placements.at(body);
      if (placement != earlier) moving.push_back(view.arrangement().body(body).title);
    }
    text += moving.empty() ? ": nothing moves."
                           : fmt::format(": {} on the move.", listed(moving, 3) + (moving.size() > 1 ? " are" : " is"));
  }
  return milestone != nullptr ? text + ' ' + milestone->text : text;
}

std::string tellOutcome(const Timeline& timeline) {
  if (timeline.outcome == Timeline::Outcome::NoActor) {
    return timeline.ticks.empty() ? "Nothing moves. Draw a vehicle's path, run a lift or a train, or run an actor."
                                  : fmt::format("{} for {:.1f} s.", counted(timeline.tracks.size(), "moving object"),
                                                Timeline::secondsAt(timeline.ticks.size() - 1));
  }
  const std::string& text = milestoneAt(timeline, timeline.decided)->text;
  return fmt::format("{}, at {:.1f} s.", text.substr(0, text.size() - 1), Timeline::secondsAt(timeline.decided));
}

std::optional<Answer> tellMoment(const View& view, PlaybackPosition position) {
  const Timeline& timeline = view.timeline();
  if (timeline.ticks.empty()) return std::nullopt;
  if (position <= view.firstTick()) return Answer{"Nothing has set off yet. Time runs in the timeline's last stage."};
  const std::size_t index = std::min<std::size_t>(position - 1 - view.firstTick(), timeline.ticks.size() - 1);
  Answer answer{tellTick(view, index)};
  const std::optional<ActorState>& actor = timeline.ticks[index].actor;
  if (actor && actor->atom) {
    const Plan& plan = timeline.plans[actor->plan];
    Table& atoms = answer.tables.emplace_back(Table{"Its plan", {"Starts (s)", "Atom"}});
    for (std::size_t atom = 0; atom < plan.atoms.size(); ++atom) {
      const bool isNow = atom == actor->atom;
      atoms.rows.push_back({{fmt::format("{:.1f}{}", plan.begins + plan.orders[atom].begins, isNow ? " now" : ""),
                             describe(plan.atoms[atom])},
                            isNow ? Tone::Good : Tone::Plain});
    }
  }
  if (actor) answer.tables.push_back(tableOfMilestones(timeline, index));
  Table points{"Take-off points", {"Hint", "At", "On"}};
  for (const MappedTakeOff& each : takeOffsAt(view, index)) {
    points.rows.push_back({{std::to_string(each.hint), formatPoint(glm::round(each.point)), each.where},
                           each.usable ? Tone::Plain : Tone::Warning});
  }
  if (!points.rows.empty()) answer.tables.push_back(std::move(points));
  return answer;
}

Answer tellRun(const View& view, const Timeline& timeline) {
  constexpr std::array kOutcomes{"no-actor", "found", "found", "no-way", "overturned", "never-met"};
  const bool hasActor = timeline.outcome != Timeline::Outcome::NoActor;
  Answer answer{tellOutcome(timeline), !hasActor ? Tone::Plain : timeline.succeeds() ? Tone::Good : Tone::Bad};
  std::vector<Exact3> track;
  if (!timeline.plans.empty()) track.push_back(timeline.plans.front().orders.front().from);
  for (std::size_t tick = 0; hasActor && tick <= timeline.decided; ++tick)
    track.push_back(timeline.ticks[tick].actor.value_or(ActorState{}).place);
  std::vector<double> sectors;
  for (const Exact3& place : track) {
    const std::optional<Spot> spot = view.map().groundAt(place, 1, 1);
    if (spot && (sectors.empty() || sectors.back() != spot->sector)) sectors.push_back(spot->sector);
  }
  answer.path.assign(track.begin(), track.end());
  answer.facts = {{"found", timeline.succeeds()},
                  {"outcome", std::string(kOutcomes[static_cast<std::size_t>(timeline.outcome)])},
                  {"length", lengthOf(track)},
                  {"seconds", hasActor ? Timeline::secondsAt(timeline.decided) : 0.0},
                  {"path", answer.path},
                  {"sectors", sectors},
                  Fact::number("plans", timeline.plans.size())};
  addDeeds(timeline, answer);
  if (!hasActor) return answer;
  answer.tables.push_back(tableOfMilestones(timeline, timeline.ticks.size()));
  Overlay& overlay = answer.drawing.overlay;
  drawTrack(track, 4, {colours::kHighlight}, overlay);
  overlay.markers = {
      {above(track.front(), 2), MarkerShape::Disc, 14, {colours::kHighlight}},
      {above(track.back(), 2), MarkerShape::Ring, 18, {timeline.succeeds() ? colours::kHighlight : colours::kBad}}};
  overlay.keys.push_back({"The actor's way, from the disc to the ring", colours::kHighlight});
  for (const auto& entry : timeline.tracks) drawTrack(entry.second, 2, {colours::kWarning}, overlay);
  if (!timeline.tracks.empty()) overlay.keys.push_back({"The path of an object", colours::kWarning});
  return answer;
}

}  // namespace nodescope::sectors
