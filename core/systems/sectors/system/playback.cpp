#include <fmt/format.h>

#include <glm/trigonometric.hpp>

#include "core/model/legend_keys.h"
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

std::string briefOf(Verdict verdict) {
  return std::array{
      "merged",       "three become two", "other footing", "one is breakable",
      "other object", "a step between",   "edge blocked",  "would not be convex"}[static_cast<std::size_t>(verdict)];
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
  overlay.keys = {{"The actor", mark.colour, MarkerShape::Square},
                  {"Where its atom ends", mark.colour, MarkerShape::Ring}};
}

}  // namespace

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
    const Surface& surface = map.surfaces[event];
    overlay.labels.push_back(
        {centreOf(surface.outline), std::string(nameOf(surface.ground.footing)), {colours::kHighlight}});
    addKey(overlay, {"The new surface", colours::kHighlight, MarkerShape::Square});
  } else if (event < view.firstLink()) {
    const MergeEvent& merge = mergeAt(view, event);
    const bool joins = merge.verdict <= Verdict::Recut;
    const Colour colour = joins ? colours::kGood : colours::kBad;
    const Exact3 between = (centreOf(map.shapes[merge.a].outline) + centreOf(map.shapes[merge.b].outline)) * 0.5;
    overlay.labels.push_back({between, briefOf(merge.verdict), {colour}});
    addKey(overlay, {joins ? "Pieces that join" : "Pieces that stay apart", colour, MarkerShape::Square});
    for (const ShapeIndex shape : {merge.a, merge.b}) {
      drawArea(map.shapes[shape].outline, colour, overlay);
      overlay.labels.push_back({centreOf(map.shapes[shape].outline), std::to_string(shape), {colours::kText}});
    }
    if (merge.verdict == Verdict::Recut) {
      drawArea(map.shapes[merge.cut].outline, colours::kHighlight, overlay);
      addKey(overlay, {"The piece that is shared out", colours::kHighlight, MarkerShape::Square});
    }
  } else if (event < view.firstTick()) {
    const Link& link = map.links[linkAt(view, event)];
    drawLink(link, 4, {colours::kHighlight}, overlay);
    overlay.labels.push_back({view.boundsOf({ItemKind::Link, linkAt(view, event)}).centre(),
                              std::string(nameOf(link.kind)),
                              {colours::kHighlight}});
    addKey(overlay, {"The new link", colours::kHighlight});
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
