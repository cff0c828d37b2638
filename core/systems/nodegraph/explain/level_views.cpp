#include "core/systems/nodegraph/explain/level_views.h"

#include <fmt/format.h>

#include "core/agents/floor_flood.h"
#include "core/agents/routes/nearest_node.h"
#include "core/base/io/parallel.h"
#include "core/base/io/text.h"
#include "core/level/collision/hull_surfaces.h"
#include "core/model/overlay/palette.h"
#include "core/systems/nodegraph/explain/link_story.h"

namespace nodescope {

Answer answerBlindFloor(const Site& site, const Graph& graph, Hull hull, const Progress& progress) {
  std::vector<Vec3> seeds = floorSeeds(site);
  for (const GraphNode& node : graph.nodes) {
    if (node.kind == NodeKind::Land) seeds.push_back(node.peek);
  }
  const FloorFlood flood = floodFloor(site, Species::asBuilt(hull), seeds, progress);
  std::vector<std::uint8_t> blind(flood.cells.size());
  parallelFor(blind.size(), progress, "Looking for nodes", [&](std::size_t cell) {
    blind[cell] = nearestNode(graph, &site.world, NodeKind::Land, flood.cells[cell].origin) ? 0 : 1;
  });
  Answer answer;
  auto& squares = answer.drawing.overlay.polygons;
  constexpr float kHalf = FloorFlood::kSpacing / 2;
  for (std::size_t cell = 0; cell < blind.size(); ++cell) {
    if (blind[cell] == 0) continue;
    const Vec3 at = raised(flood.cells[cell].origin, 1);
    squares.push_back({{at + Vec3{-kHalf, -kHalf, 0}, at + Vec3{kHalf, -kHalf, 0}, at + Vec3{kHalf, kHalf, 0},
                        at + Vec3{-kHalf, kHalf, 0}},
                       {Colour::fromHex(0xFFB020, 130)}});
  }
  answer.headline = fmt::format(
      "No node is in sight from {:.1f}% of the floor that the {} hull can walk.",
      100.0 * static_cast<double>(squares.size()) / static_cast<double>(std::max<std::size_t>(blind.size(), 1)),
      nameOf(hull));
  if (!squares.empty())
    answer.drawing.overlay.keys = {{"Floor with no node in sight", colours::kWarning, MarkerShape::Square}};
  answer.tone = squares.empty() ? Tone::Good : Tone::Warning;
  answer.notes = {"A monster on the shaded floor cannot use the graph, and none can be routed to it.",
                  fmt::format("{} of {} samples, 32 units apart, walked from the spawn points, monsters and nodes.",
                              squares.size(), blind.size())};
  return answer;
}

Answer answerClipHull(const Site& site, Hull hull, Vec3 centre) {
  Answer answer{fmt::format("What stops the {} hull round {}.", nameOf(hull), formatPoint(centre))};
  answer.notes.emplace_back(
      "These surfaces bound where the hull's origin can be: walls stand out by the box's reach, and clip "
      "brushes appear. Amber blocks, and green is floor. Ceilings are left out.");
  const Bounds region{centre - Vec3{320, 320, 96}, centre + Vec3{320, 320, 96}};
  const SweepFilter filter = hull == Hull::Fly ? SweepFilter::Sight : SweepFilter::WorldBrushes;
  Overlay& overlay = answer.drawing.overlay;
  overlay.keys = {{"Blocks the hull", colours::kWarning, MarkerShape::Square},
                  {"The hull's floor", colours::kGood, MarkerShape::Square}};
  for (HullSurface& surface : findHullSurfaces(site.world, boxOf(hull), region, filter)) {
    if (surface.normal.z < -0.7F) continue;
    const bool floor = surface.normal.z > 0.7F;
    for (std::size_t corner = 0; !floor && corner < surface.corners.size(); ++corner) {
      overlay.lines.push_back({surface.corners[corner],
                               surface.corners[(corner + 1) % surface.corners.size()],
                               1,
                               false,
                               {colours::kWarning}});
    }
    overlay.polygons.push_back(
        {std::move(surface.corners), {floor ? Colour::fromHex(0x4CD97B, 50) : Colour::fromHex(0xFFB020, 45)}});
  }
  return answer;
}

Answer answerFragileLinks(const MapGraphs& graphs, const Progress& progress) {
  const Site& site = *graphs.site();
  const Recording& build = *graphs.recording();
  std::vector<std::string> reasons(build.candidates.size());
  parallelFor(reasons.size(), progress, "Walking links again", [&](std::size_t index) {
    const Candidate& link = build.candidates[index];
    if (link.fate == Fate::InlineRejected || link.fate == Fate::Untested) return;
    const PlacedNode& from = build.node(link.from);
    const PlacedNode& to = build.node(link.to);
    if (const EntityId mover = findDecidingMover(site, from, to)) {
      reasons[index] = site.level->entity(mover).describe() + " moves as the map starts";
    } else if (const HullBits fragile = from.kind == NodeKind::Air ? 0 : fragileHulls(site, from, to)) {
      reasons[index] = "the heading's rounding, for " + describeHulls(fragile);
    }
  });
  Answer answer;
  Table table{"Fragile links", {"Link", "Hangs on"}};
  for (std::uint32_t index = 0; index < reasons.size(); ++index) {
    if (reasons[index].empty()) continue;
    const Candidate& link = build.candidates[index];
    const Item item{ItemKind::Link, index};
    table.rows.push_back(
        {{fmt::format("{} → {}", build.label(link.from), build.label(link.to)), reasons[index]}, Tone::Plain, item});
    answer.drawing.overlay.lines.push_back({build.node(link.from).position,
                                            build.node(link.to).position,
                                            2.5F,
                                            true,
                                            {.colour = colours::kWarning, .item = item}});
  }
  if (!table.rows.empty()) answer.drawing.overlay.keys = {{"Fragile link", colours::kWarning}};
  answer.headline =
      counted(table.rows.size(), "link") + " may come out differently in another engine or on another run.";
  answer.tables.push_back(std::move(table));
  return answer;
}

}  // namespace nodescope
