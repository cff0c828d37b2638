#include <fmt/core.h>

#include <glm/trigonometric.hpp>

#include "core/model/overlay/palette.h"
#include "core/systems/sectors/system/parts.h"

namespace nodescope::sectors {
namespace {

const MergeEvent& mergeAt(const View& view, EventIndex event) {
  return view.map().events[event - view.firstMerge()];
}
LinkIndex linkAt(const View& view, EventIndex event) {
  return view.built->shownLinks[event - view.firstLink()];
}
const Run::Tick& tickAt(const View& view, EventIndex event) {
  return view.run.ticks[event - view.firstTick()];
}

/// The sector that most of a shape ends up in.
Item sectorOf(const SectorMap& map, ShapeIndex shape) {
  while (shape >= map.surfaces.size()) shape = map.events[map.shapes[shape].born - 1].a;
  return {ItemKind::Area, map.patches[shape].sector};
}

std::string tellMerge(const View& view, const MergeEvent& event) {
  const Ground& a = view.map().shapes[event.a].ground;
  const Ground& b = view.map().shapes[event.b].ground;
  const auto apart = [&](const std::string& why) {
    return fmt::format("Pieces {} and {} stay apart: {}.", event.a, event.b, why);
  };
  switch (event.verdict) {
    case Verdict::Merged:
      return fmt::format("Pieces {} and {} merge into piece {}.", event.a, event.b, event.result);
    case Verdict::Recut:
      return fmt::format("Piece {} is cut and shared between {} and {}: three become two.", event.cut, event.a,
                         event.b);
    case Verdict::OtherFooting:
      return apart(fmt::format("one is {}, the other {}", nameOf(a.footing), nameOf(b.footing)));
    case Verdict::Breakable:
      return apart("one is breakable, the other solid");
    case Verdict::OtherBody:
      return apart(fmt::format("one belongs to {}, the other to {}", view.arrangement().body(a.body).title,
                               view.arrangement().body(b.body).title));
    case Verdict::Step:
      return apart("a step, a crack or a low beam lies between them");
    case Verdict::Obstructed:
      return apart("a part of their edge cannot be crossed");
    case Verdict::NotConvex:
      break;
  }
  return apart("together they would not be convex");
}

void drawActor(const View& view, const Run::Tick& tick, Overlay& overlay) {
  const Order& order = view.run.orders[tick.atom];
  const Exact3 place = order.placeAt(tick.share);
  const Mark mark{colours::kHighlight};
  const Vec3 half(view.run.radius, view.run.radius, 0);
  const Settings& settings = view.map().settings;
  const Exact3 top = above(place, order.gait == Gait::Crawl ? settings.crawlHeadroom : settings.headroom);
  overlay.boxes.push_back({{Vec3(place) - half, Vec3(top) + half}, 2, mark});
  overlay.lines.push_back({above(place, 8), above(place + Exact3(order.facing * 48.0, 0), 8), 2.5F, true, mark});
  overlay.labels.push_back({top, describe(view.run.atoms[tick.atom]), mark});
  overlay.markers.push_back({above(order.to, 2), MarkerShape::Ring, 18, mark});
}

}  // namespace

std::vector<Stage> listStages(const View& view) {
  std::vector<Stage> stages;
  EventIndex first = 0;
  const auto addUntil = [&](std::string title, std::size_t end) {
    if (end > first) stages.push_back({std::move(title), first, static_cast<EventIndex>(end - first)});
    first = static_cast<EventIndex>(end);
  };
  addUntil("Surfaces", view.firstMerge());
  const std::vector<Pass>& passes = view.map().passes;
  for (std::size_t pass = 0; pass < passes.size(); ++pass) {
    addUntil(fmt::format("{} {}", passes[pass].recuts ? "Recut" : "Merge", pass + 1),
             pass + 1 < passes.size() ? view.firstMerge() + passes[pass + 1].firstEvent : view.firstLink());
  }
  addUntil("Links", view.firstTick());
  addUntil("Actor", view.firstTick() + view.run.ticks.size());
  return stages;
}

EventFacts factsOfEvent(const View& view, EventIndex event) {
  const SectorMap& map = view.map();
  if (event < view.firstMerge())
    return {sectorOf(map, event), sectorOf(map, event), {}, Tone::Plain, boundsAround(map.surfaces[event].outline)};
  if (event < view.firstLink()) {
    const MergeEvent& merge = mergeAt(view, event);
    Bounds where = boundsAround(map.shapes[merge.a].outline);
    where.add(boundsAround(map.shapes[merge.b].outline));
    return {sectorOf(map, merge.a), sectorOf(map, merge.a), sectorOf(map, merge.b),
            merge.verdict <= Verdict::Recut ? Tone::Plain : Tone::Warning, where};
  }
  if (event < view.firstTick()) {
    const Item item{ItemKind::Link, linkAt(view, event)};
    const Link& link = map.links[item.index];
    return {{ItemKind::Area, link.from}, item, {ItemKind::Area, link.to}, Tone::Plain, view.boundsOf(item)};
  }
  const Run::Tick& tick = tickAt(view, event);
  const Vec3 place = view.run.orders[tick.atom].placeAt(tick.share);
  // Stepping by node then goes from atom to atom.
  return {{ItemKind::Actor, tick.atom}, {}, {}, Tone::Plain, {place, place}};
}

std::string tellEvent(const View& view, EventIndex event) {
  if (event < view.firstMerge()) {
    const Surface& surface = view.map().surfaces[event];
    return fmt::format("Surface {} slopes by {:.0f}° and is {}.", event,
                       glm::degrees(std::acos(std::min(surface.plane.normal.z, 1.0))), view.describe(surface.ground));
  }
  if (event < view.firstLink()) return tellMerge(view, mergeAt(view, event));
  if (event < view.firstTick()) {
    const Link& link = view.map().links[linkAt(view, event)];
    return fmt::format("Sector {} gets {} {} link to sector {}{}.", link.from,
                       link.kind == LinkKind::Elevator ? "an" : "a", nameOf(link.kind), link.to,
                       link.portal ? ", and back"
                       : link.hint ? ", from a hint"
                                   : "");
  }
  const Run::Tick& tick = tickAt(view, event);
  const Order& order = view.run.orders[tick.atom];
  return fmt::format("{:.1f} s, atom {} of {}: {}.", order.begins + order.seconds * tick.share, tick.atom + 1,
                     view.run.atoms.size(), describe(view.run.atoms[tick.atom]));
}

Drawing drawEvent(const View& view, EventIndex event) {
  const SectorMap& map = view.map();
  Overlay overlay;
  if (event < view.firstMerge()) {
    drawArea(map.surfaces[event].outline, colours::kHighlight, overlay);
  } else if (event < view.firstLink()) {
    const MergeEvent& merge = mergeAt(view, event);
    for (const ShapeIndex shape : {merge.a, merge.b}) {
      drawArea(map.shapes[shape].outline, merge.verdict <= Verdict::Recut ? colours::kGood : colours::kBad, overlay);
      overlay.labels.push_back({centreOf(map.shapes[shape].outline), std::to_string(shape), {colours::kText}});
    }
    if (merge.verdict == Verdict::Recut) drawArea(map.shapes[merge.cut].outline, colours::kHighlight, overlay);
  } else if (event < view.firstTick()) {
    drawLink(map.links[linkAt(view, event)], 4, {colours::kHighlight}, overlay);
  } else {
    drawActor(view, tickAt(view, event), overlay);
  }
  return {std::move(overlay)};
}

std::optional<Answer> tellMoment(const View& view, PlaybackPosition position) {
  if (view.run.ticks.empty()) return std::nullopt;
  Answer answer{"The actor has not set off yet."};
  Table atoms = tableOfAtoms(view.run.atoms, view.run.orders.front().from);
  if (position > view.firstTick()) {
    const auto last = static_cast<EventIndex>(view.firstTick() + view.run.ticks.size() - 1);
    const EventIndex event = std::min(position - 1, last);
    answer.headline = tellEvent(view, event);
    TableRow& current = atoms.rows[tickAt(view, event).atom];
    current.tone = Tone::Good;
    current.cells.front() += " now";
  }
  answer.tables.push_back(std::move(atoms));
  return answer;
}

}  // namespace nodescope::sectors
