#include "core/systems/navmesh/view/inspection.h"

#include <fmt/format.h>

#include "core/base/io/text.h"
#include "core/model/legend_keys.h"
#include "core/model/level_places.h"
#include "core/systems/navmesh/analysis/analysis.h"
#include "core/systems/navmesh/view/mesh_overlay.h"

namespace nodescope::navmesh {
namespace {

constexpr std::size_t kMostEncountersDrawn = 400;
constexpr std::size_t kMostSightLines = 24;

std::string wayOf(How how) {
  if (how < How::LadderUp) return std::string(nameOf(static_cast<Direction>(how)));
  return how == How::LadderUp ? "up a ladder" : how == How::LadderDown ? "down a ladder" : "otherwise";
}

std::string kindOf(const View& view, AreaIndex from, const Link& link) {
  if (link.twoWay) return "two-way";
  if (link.byLadder()) return "one-way";
  const auto [start, end] = crossingOf(view.area(from), link.side(), view.area(link.to));
  return start.z - end.z > kCrouchJump ? fmt::format("a drop of {:.0f}", start.z - end.z) : "one-way";
}

Answer inspectArea(const View& view, AreaIndex index) {
  const Area& area = view.area(index);
  Answer answer{fmt::format("Area {}", area.id)};
  Table own{"Area"};
  own.rows = {{{"Corners", formatPoint(area.low) + " to " + formatPoint(area.high)}},
              {{"Size", fmt::format("{:.0f} × {:.0f}", area.size().x, area.size().y)}},
              {{"Attributes", area.attributes != 0 ? describeAttributes(area.attributes) : "none"}},
              {{"Encounters", std::to_string(area.encounters.size())}}};
  if (const std::string place = view.placeOf(area); !place.empty()) own.rows.push_back({{"Place", place}});
  Table ways{"Ways out", {"To", "Going", "Kind"}};
  for (const Link& link : view.network->linksOf(index)) {
    ways.rows.push_back({{view.nameOf(link.to), wayOf(link.how), kindOf(view, index, link)},
                         link.twoWay ? Tone::Plain : Tone::Warning,
                         areaItem(link.to)});
    drawQuad(answer.drawing.overlay, view.area(link.to), {link.twoWay ? colours::kInfo : colours::kWarning}, 1.5F, 50);
  }
  if (ways.rows.empty()) answer.notes.emplace_back("It has no way out.");
  Table spots{"Hiding spots", {"Spot", "Kind"}};
  for (std::uint32_t spot = 0; spot < view.spots.size(); ++spot) {
    if (view.spots[spot].area == index)
      spots.rows.push_back({{std::to_string(view.spots[spot].spot->id), describeSpot(*view.spots[spot].spot)},
                            Tone::Plain,
                            {ItemKind::Spot, spot}});
  }
  Table approaches{"Approaches: where enemies come into view", {"At", "Leading to", "Going"}};
  for (const Approach& each : area.approaches) {
    approaches.rows.push_back(
        {{fmt::format("area {}", each.here), fmt::format("area {}", each.next), wayOf(each.intoNext)},
         Tone::Plain,
         areaItem(view.network->withId(each.here))});
  }
  drawQuad(answer.drawing.overlay, area, {colours::kHighlight});
  drawApproaches(view, area, answer.drawing.overlay);
  drawEncounters(view, area, answer.drawing);
  for (const Table* table : {&own, &ways, &spots, &approaches}) {
    if (!table->rows.empty()) answer.tables.push_back(*table);
  }
  return answer;
}

Answer inspectSpot(const View& view, const View::SpotRef& ref) {
  const Spot& spot = *ref.spot;
  Answer answer{fmt::format("Hiding spot {}: {}", spot.id, describeSpot(spot))};
  Table table{"Spot"};
  table.rows = {{{"Position", formatPoint(spot.position)}},
                {{"In", view.nameOf(ref.area)}, Tone::Plain, areaItem(ref.area)}};
  answer.drawing.overlay.markers.push_back({spot.position, MarkerShape::Ring, 20, {colours::kHighlight}});
  if (view.space) {
    const Cover cover = coverAt(*view.space, spot.position);
    const auto hits =
        std::count_if(cover.rays.begin() + 1, cover.rays.end(), [](const Cover::Ray& ray) { return ray.hit; });
    table.rows.push_back({{"Cover", fmt::format("{} of 16 rays hit; 8 are needed{}", hits,
                                                cover.rays[0].hit ? ", or the low ceiling that it has" : "")}});
    drawCover(*view.space, spot, answer.drawing.overlay);
    const float range = drawSightLines(view, spot, answer.drawing.overlay);
    table.rows.push_back({{"Longest sight line", range > 0 ? fmt::format("{:.0f}", range) : "under 1000"}});
  } else {
    answer.notes.emplace_back("Cover rays and sight lines need the map.");
  }
  answer.tables.push_back(std::move(table));
  return answer;
}

Answer inspectLink(const View& view, const View::LinkRef& ref) {
  const Link& link = *ref.link;
  Answer answer{fmt::format("From {} {} to {}: {}", view.nameOf(ref.from), wayOf(link.how), view.nameOf(link.to),
                            kindOf(view, ref.from, link))};
  const auto [first, second] = view.area(ref.from).portal(link.side(), view.area(link.to));
  answer.tables.push_back({"Connection",
                           {},
                           {{{"From", view.nameOf(ref.from)}, Tone::Plain, areaItem(ref.from)},
                            {{"To", view.nameOf(link.to)}, Tone::Plain, areaItem(link.to)},
                            {{"Portal's width", fmt::format("{:.0f}", planDistance(first, second))}}}});
  for (const AreaIndex area : {ref.from, link.to})
    drawQuad(answer.drawing.overlay, view.area(area), {colours::kInfo}, 1.5F);
  answer.drawing.overlay.lines.push_back(
      {raised(first, 2 * kLift), raised(second, 2 * kLift), 5, false, {colours::kHighlight}});
  return answer;
}

Answer inspectLadder(const View& view, std::uint32_t index) {
  const Ladder& ladder = view.mesh().ladders[index];
  Answer answer{fmt::format("Ladder {}: {:.0f} long, facing {}", index, ladder.length(), nameOf(ladder.facing))};
  Table table{"Areas"};
  const auto add = [&](std::string title, AreaId id) {
    const AreaIndex area = view.network->withId(id);
    table.rows.push_back({{std::move(title), area ? view.nameOf(area) : "none"}, Tone::Plain, areaItem(area)});
  };
  constexpr std::array kTops{"Top, forward", "Top, left", "Top, right", "Top, behind (only down)"};
  for (std::size_t top = 0; top < kTops.size(); ++top) add(kTops[top], ladder.topAreas[top]);
  add("Bottom", ladder.bottomArea);
  if (ladder.dangling) answer.notes.emplace_back("It ends too high above the floor, so it only leads down.");
  answer.tables.push_back(std::move(table));
  drawLadder(view, ladder, answer.drawing.overlay);
  return answer;
}

}  // namespace

void drawCover(const Space& space, const Spot& spot, Overlay& overlay) {
  addKey(overlay, {"A ray that meets cover", colours::kGood});
  addKey(overlay, {"A ray that meets none", colours::kWarning});
  const Cover cover = coverAt(space, spot.position);
  for (const Cover::Ray& ray : cover.rays)
    overlay.lines.push_back({cover.eye, ray.end, 2, false, {ray.hit ? colours::kGood : colours::kWarning}});
}

float drawSightLines(const View& view, const Spot& spot, Overlay& overlay) {
  const std::vector<Vec3> targets = sniperViewFrom(*view.space, view.mesh(), spot.position).targets;
  const Vec3 eye = raised(spot.position, kHalfHeight);
  if (targets.empty()) return 0;
  for (std::size_t index = 0; index < targets.size(); index += targets.size() / kMostSightLines + 1)
    overlay.lines.push_back({eye, targets[index], 1, false, {colours::kBad}});
  overlay.lines.push_back({eye, targets.back(), 3, true, {colours::kBad}});
  addKey(overlay, {"Lines of fire; the arrow is the longest", colours::kBad});
  return glm::distance(eye, targets.back());
}

void drawApproaches(const View& view, const Area& area, Overlay& overlay) {
  for (const Approach& approach : area.approaches) {
    const AreaIndex here = view.network->withId(approach.here);
    const AreaIndex next = view.network->withId(approach.next);
    if (!here || !next) continue;
    const Vec3 entry = raised(view.area(here).nearestTo(view.area(next).centre()), kHalfHeight);
    overlay.lines.push_back({raised(area.centre(), kHalfHeight), entry, 1, false, {colours::kBad}});
    overlay.markers.push_back({entry, MarkerShape::Diamond, 12, {colours::kBad}});
    addKey(overlay, {"Where enemies come into view", colours::kBad, MarkerShape::Diamond});
  }
}

void drawEncounters(const View& view, const Area& area, Drawing& drawing) {
  std::unordered_map<std::uint32_t, Vec3> spots;
  for (const View::SpotRef& ref : view.spots) spots[ref.spot->id] = raised(ref.spot->position, kHalfHeight);
  for (const Encounter& encounter : area.encounters) {
    const AreaIndex from = view.network->withId(encounter.from);
    const AreaIndex to = view.network->withId(encounter.to);
    if (!from || !to || drawing.steps.size() == kMostEncountersDrawn) continue;
    drawing.steps.push_back(fmt::format("Crossing from area {} to area {}, a bot checks {}.", encounter.from,
                                        encounter.to, counted(encounter.sightings.size(), "hiding spot")));
    const auto step = static_cast<PlaybackPosition>(drawing.steps.size());
    const auto [start, end] = encounterPath(area, encounter, view.area(from), view.area(to));
    drawing.overlay.lines.push_back({start, end, 4, true, {colours::kHighlight, kNoLayer, step, step + 1}});
    addKey(drawing.overlay, {"A way across the area", colours::kHighlight});
    if (!encounter.sightings.empty()) addKey(drawing.overlay, {"A look at a hiding spot", colours::kGood});
    for (const auto& sighting : encounter.sightings) {
      if (!spots.contains(sighting.spot)) continue;
      drawing.overlay.lines.push_back({glm::mix(start, end, static_cast<float>(sighting.along) / 255),
                                       spots[sighting.spot],
                                       1.5F,
                                       false,
                                       {colours::kGood, kNoLayer, step, step + 1}});
    }
  }
}

void drawLadder(const View& view, const Ladder& ladder, Overlay& overlay) {
  overlay.lines.push_back({ladder.bottom, ladder.top, 6, true, {colours::kHighlight}});
  overlay.markers.push_back({ladder.top, MarkerShape::Diamond, 14, {colours::kHighlight}});
  addKey(overlay, {"The ladder's top", colours::kHighlight, MarkerShape::Diamond});
  addKey(overlay, {"The areas that it joins", colours::kInfo, MarkerShape::Square});
  for (const AreaId id :
       {ladder.bottomArea, ladder.topAreas[0], ladder.topAreas[1], ladder.topAreas[2], ladder.topAreas[3]}) {
    if (const AreaIndex area = view.network->withId(id)) drawQuad(overlay, view.area(area), {colours::kInfo});
  }
}

Answer inspectItem(const View& view, Item item) {
  if (!view.has(item)) return {"Nothing is selected"};
  switch (item.kind) {
    case ItemKind::Area:
      return inspectArea(view, AreaIndex(item.index));
    case ItemKind::Spot:
      return inspectSpot(view, view.spots[item.index]);
    case ItemKind::Link:
      return inspectLink(view, view.links[item.index]);
    case ItemKind::Ladder:
      return inspectLadder(view, item.index);
    default:
      return describeEntity(*view.input->level, view.input->models, EntityId(item.index));
  }
}

}  // namespace nodescope::navmesh
