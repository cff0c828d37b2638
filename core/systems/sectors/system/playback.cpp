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
  return view.built->toldLinks[event - view.firstLink()];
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
  return factsOfTick(view, event - view.firstTick());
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
  return tellTick(view, event - view.firstTick());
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
    drawTick(view, event - view.firstTick(), overlay);
  }
  return {std::move(overlay)};
}

}  // namespace nodescope::sectors
