#include "core/model/legend_keys.h"
#include "core/model/overlay/palette.h"
#include "core/systems/sectors/system/layers.h"
#include "core/systems/sectors/system/parts.h"

namespace nodescope::sectors {
namespace {

/// Where it stands in the build, its sectors are its top.
enum class Top : std::uint8_t { Open, Closed };

Vec3 summitOf(const Bounds& bounds) {
  return {Vec2(bounds.centre()), bounds.high.z + 2};
}

Colour colourOf(const Placement& placement) {
  return placement.overturned ? colours::kBad : colours::kWarning;
}

void drawBody(const View& view, BodyIndex index, const Placement& placement, Top top, Mark mark, Overlay& overlay) {
  // The edges of a detailed mesh would blot it out.
  constexpr std::size_t kMostOutlined = 200;
  const Body& body = view.arrangement().body(index);
  const Pose pose = view.arrangement().poseOf(index, placement);
  mark.colour = colourOf(placement);
  Mark fill = mark;
  fill.colour.alpha = 70;
  for (const Facet& facet : body.soup.facets) {
    Winding outline;
    for (const Exact3& corner : body.soup.outlineOf(facet)) outline.push_back(pose.toWorld(corner));
    if (body.soup.facets.size() <= kMostOutlined) drawOutline(outline, 1.5F, mark, overlay);
    const double upward = pose.turn(facet.plane.normal).z;
    if (upward > -0.5 && (top == Top::Closed || upward < 0.5))
      overlay.polygons.push_back({{outline.begin(), outline.end()}, fill});
  }
  overlay.labels.push_back(
      {summitOf(pose.toWorld(body.bounds)), body.title + (placement.overturned ? ", overturned" : ""), mark});
}

void drawHints(const View& view, Overlay& overlay) {
  const auto markOf = [&](std::uint32_t number, Colour colour) {
    return Mark{.colour = colour,
                .layer = layerOf(Part::Objects),
                .until = setsOff(view, view.arrangement().hints.at(number).body.value_or(0)),
                .item = {ItemKind::Spot, number}};
  };
  for (const auto& [number, hint] : view.arrangement().hints)
    overlay.markers.push_back(
        {above(view.landingOf(hint), 2), MarkerShape::Diamond, 11, markOf(number, colourOf(hint.kind))});
  for (const VoidHint& each : view.map().voidHints) {
    const Mark mark = markOf(each.hint, colours::kBad);
    overlay.markers.push_back({above(each.where, 2), MarkerShape::Cross, 13, mark});
    if (!each.impossible) continue;
    drawTrack(std::array{each.where, view.landingOf(view.arrangement().hints.at(each.hint))}, 2, mark, overlay);
    overlay.lines.back().style = LineStyle::Dotted;
    overlay.labels.push_back({overlay.markers.back().position, "impossible: " + each.why, mark});
  }
}

void drawTakeOff(const View& view, const MappedTakeOff& takeOff, Mark mark, Overlay& overlay) {
  const LinkKind kind = view.arrangement().hints.at(takeOff.hint).kind;
  mark.colour = takeOff.usable ? colourOf(kind) : colours::kBad;
  overlay.markers.push_back(
      {above(takeOff.point, 2), takeOff.usable ? MarkerShape::Diamond : MarkerShape::Cross, 11, mark});
  if (takeOff.usable)
    drawTrack(trackOf(takeOff.point, atomsFor(kind, takeOff.point, takeOff.landing)), 2, mark, overlay);
}

/// While time runs, the current event draws what moves. These stay when it has ended.
void drawFinalPlaces(const View& view, Overlay& overlay) {
  const Timeline& timeline = view.timeline();
  if (timeline.ticks.empty()) return;
  Mark mark{.layer = layerOf(Part::Objects), .from = view.firstTick() + static_cast<EventIndex>(timeline.ticks.size())};
  for (const auto& [body, placement] : timeline.ticks.back().placements) {
    mark.item = {ItemKind::Object, body};
    mark.colour = colourOf(placement);
    drawBody(view, body, placement, Top::Closed, mark, overlay);
    overlay.markers.push_back({overlay.labels.back().position, MarkerShape::Square, 10, mark});
  }
  for (const MappedTakeOff& takeOff : takeOffsAt(view, timeline.ticks.size() - 1)) {
    mark.item = {ItemKind::Spot, takeOff.hint};
    drawTakeOff(view, takeOff, mark, overlay);
  }
}

void drawActor(const View& view, const ActorState& actor, Overlay& overlay) {
  const Mark mark{colours::kGood};
  const double radius = readActor(view.errand.value_or(Values())).radius;
  const Vec3 half(radius, radius, 0);
  const Settings& settings = view.map().settings;
  const Exact3 top = above(actor.place, actor.gait == Gait::Crawl ? settings.crawlHeadroom : settings.headroom);
  overlay.boxes.push_back({{Vec3(actor.place) - half, Vec3(top) + half}, 2, mark});
  overlay.lines.push_back(
      {above(actor.place, 8), above(actor.place + Exact3(actor.facing * 48.0, 0), 8), 2.5F, true, mark});
  addKey(overlay, {"The actor", mark.colour, MarkerShape::Square});
  if (!actor.atom) return;
  const Plan& plan = view.timeline().plans[actor.plan];
  const Atom& atom = plan.atoms[*actor.atom];
  const bool goes = atom.kind == Atom::Kind::GoTo;
  overlay.labels.push_back({top, !goes ? describe(atom) : atom.name.empty() ? "go on" : "go to " + atom.name, mark});
  if (*actor.atom >= plan.firstBoarding) return;
  const std::vector<Exact3> ahead =
      trackOf(actor.place, std::span(plan.atoms).first(plan.firstBoarding).subspan(*actor.atom));
  const std::size_t first = overlay.lines.size();
  if (atom.kind != Atom::Kind::Wait || !atom.link) drawTrack(ahead, 2, mark, overlay);
  for (Line& line : std::span(overlay.lines).subspan(first)) line.style = LineStyle::Dashed;
  overlay.markers.push_back({above(plan.orders[plan.firstBoarding - 1].to, 2), MarkerShape::Ring, 18, mark});
  addKey(overlay, {"Where it plans to go", mark.colour, MarkerShape::Ring});
}

}  // namespace

bool isDrawnApart(const View& view, BodyIndex body) {
  return view.arrangement().body(body).mobility == Mobility::Vehicle || view.arrangement().placements.contains(body) ||
         view.movesInTime(body);
}

void drawObjects(const View& view, Overlay& overlay) {
  const Arrangement& arrangement = view.arrangement();
  for (BodyIndex index = 1; index < arrangement.bodyCount(); ++index) {
    if (!view.isObject(index)) continue;
    const Mark mark{.colour = colourOf(arrangement.placementOf(index)),
                    .layer = layerOf(Part::Objects),
                    .until = setsOff(view, index),
                    .item = {ItemKind::Object, index}};
    overlay.markers.push_back({summitOf(arrangement.boundsOf(index)), MarkerShape::Square, 10, mark});
    if (isDrawnApart(view, index)) drawBody(view, index, arrangement.placementOf(index), Top::Open, mark, overlay);
  }
  for (const auto& [body, track] : view.timeline().tracks) {
    Mark mark{.colour = colours::kWarning, .layer = layerOf(Part::Paths), .item = {ItemKind::Object, body}};
    drawTrack(track, 2, mark, overlay);
    if (track.size() > 1) overlay.lines.back().arrow = true;
    for (const Exact3& point : track) overlay.markers.push_back({above(point, 2), MarkerShape::Disc, 7, mark});
    if (const std::optional<Exact3> wall = firstWallOnPath(view, body)) {
      mark.colour = colours::kBad;
      overlay.markers.push_back({*wall, MarkerShape::Cross, 13, mark});
      overlay.labels.push_back({*wall, "through a wall", mark});
    }
  }
  drawHints(view, overlay);
  drawFinalPlaces(view, overlay);
}

void drawRun(const View& view, Overlay& overlay) {
  const Timeline& timeline = view.timeline();
  std::optional<Exact3> here;
  if (!timeline.plans.empty()) here = timeline.plans.front().orders.front().from;
  Mark mark{colours::kGood, layerOf(Part::Actor), view.firstTick()};
  for (const Tick& tick : timeline.ticks) {
    ++mark.from;
    if (!tick.actor) return;
    if (here && here != tick.actor->place) drawTrack(std::array{*here, tick.actor->place}, 3, mark, overlay);
    here = tick.actor->place;
  }
  if (!here) return;
  overlay.markers.push_back({above(*here, 2), MarkerShape::Disc, 14, mark});
  if (!timeline.succeeds()) overlay.labels.push_back({above(*here, 8), "gives up", mark});
}

void drawTick(const View& view, std::size_t index, Overlay& overlay) {
  const Tick& tick = view.timeline().ticks[index];
  for (const auto& [body, placement] : tick.placements) {
    drawBody(view, body, placement, Top::Closed, {}, overlay);
    addKey(overlay, {placement.overturned ? "An overturned object" : "A moving object", colourOf(placement),
                     MarkerShape::Square});
  }
  for (const MappedTakeOff& takeOff : takeOffsAt(view, index)) {
    drawTakeOff(view, takeOff, {}, overlay);
    const Marker& marker = overlay.markers.back();
    if (takeOff.usable) overlay.labels.push_back({marker.position, takeOff.where, marker.mark});
    addKey(overlay, {takeOff.usable ? "A take-off point" : "A take-off point that cannot be used", marker.mark.colour,
                     marker.shape});
  }
  if (tick.actor) drawActor(view, *tick.actor, overlay);
}

}  // namespace nodescope::sectors
