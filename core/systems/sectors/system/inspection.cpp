#include <fmt/format.h>

#include "core/base/io/text.h"
#include "core/model/level_places.h"
#include "core/model/overlay/palette.h"
#include "core/systems/sectors/system/parts.h"

namespace nodescope::sectors {
namespace {

/// One row for each node, indented by its depth. The nodes of `way` are marked.
void listTree(const SectorMap& map, std::uint32_t index, const std::string& indent, const std::string& branch,
              std::span<const std::uint32_t> way, Table& table) {
  const TreeNode& node = map.trees[index];
  const Tone tone = std::ranges::count(way, index) > 0 ? Tone::Good : Tone::Plain;
  if (node.patch) {
    const SectorIndex sector = map.patches[*node.patch].sector;
    return table.rows.push_back({{indent + branch, fmt::format("sector {}", sector)}, tone, {ItemKind::Area, sector}});
  }
  table.rows.push_back(
      {{indent + branch, fmt::format("is {:.3g} x + {:.3g} y at least {:.1f}?", node.cut.normal.x + 0.0,
                                     node.cut.normal.y + 0.0, node.cut.distance)},
       tone});
  listTree(map, node.front, indent + "· ", "yes", way, table);
  listTree(map, node.back, indent + "· ", "no", way, table);
}

Answer inspectSector(const View& view, SectorIndex index) {
  const SectorMap& map = view.map();
  const Sector& sector = map.sectors[index];
  Answer answer{fmt::format("Sector {}: {}", index, view.describe(sector.ground))};
  answer.notes.push_back(fmt::format("{}, {:.0f} square units, {}, from {}.", counted(sector.outline.size(), "corner"),
                                     planArea(sector.outline), sector.flat ? "flat" : "uneven",
                                     counted(sector.patches.size(), "surface")));
  addLinks(
      view, [&](const Link& link) { return link.from == index; }, answer);
  const Exact3 middle = view.middleOf(index);
  const std::optional<Spot> spot = map.groundAt(middle, 1, 1);
  std::vector<std::uint32_t> way;
  if (spot) map.sectorOn(spot->surface, middle, &way);
  Table trees{"Surfaces' trees, with the way of the sector's middle", {"Node", "Test or sector"}};
  std::vector<SurfaceIndex> surfaces;
  for (const PatchIndex patch : sector.patches) {
    drawArea(map.patches[patch].outline, colours::kInfo, answer.drawing.overlay);
    surfaces.push_back(map.patches[patch].surface);
  }
  std::ranges::sort(surfaces);
  surfaces.erase(std::unique(surfaces.begin(), surfaces.end()), surfaces.end());
  for (const SurfaceIndex surface : surfaces)
    listTree(map, surface, "", fmt::format("surface {}", surface), way, trees);
  answer.tables.push_back(std::move(trees));
  if (view.isObject(sector.ground.body)) offerMoves(view, sector.ground.body, answer);
  if (!view.isObject(sector.ground.body) && sector.ground.body != 0)
    answer.offers.push_back(offerOfVehicle({ItemKind::Area, index}));
  return answer;
}

}  // namespace

Answer inspectItem(const View& view, Item item) {
  if (view.boundsOf(item).empty()) return {};
  if (item.kind == ItemKind::Area) return inspectSector(view, item.index);
  if (item.kind == ItemKind::Link) return inspectLink(view, item.index);
  if (item.kind == ItemKind::Atom) return inspectAtom(view, item.index / kMostAtoms, item.index % kMostAtoms);
  if (item.kind == ItemKind::StoredLink) return inspectEdit(view, item.index);
  if (item.kind == ItemKind::Spot) return inspectHint(view, item.index);
  if (const std::optional<BodyIndex> body = view.objectOf(item)) return inspectObject(view, *body);
  Answer answer = describeEntity(*view.input->level, view.input->models, EntityId(item.index));
  if (view.input->level->entity(EntityId(item.index)).brushModel()) answer.offers.push_back(offerOfVehicle(item));
  return answer;
}

Answer describeBuild(const View& view) {
  const SectorMap& map = view.map();
  Answer answer{fmt::format("{} from {} and {} climbable", counted(map.sectors.size(), "sector"),
                            counted(map.walkableSurfaces(), "walkable surface"),
                            map.surfaces.size() - map.walkableSurfaces())};
  Table table{"Counts"};
  const auto add = [&](std::string name, std::string title, auto count) {
    answer.facts.push_back(Fact::number(std::move(name), count));
    table.rows.push_back({{std::move(title), std::to_string(count)}});
  };
  const auto events = [&](Verdict verdict) { return std::ranges::count(map.events, verdict, &MergeEvent::verdict); };
  add("surfaces", "Walkable surfaces", map.walkableSurfaces());
  add("triangles", "The same, as triangles", map.walkableTriangles());
  add("climbableSurfaces", "Climbable surfaces", map.surfaces.size() - map.walkableSurfaces());
  add("breakableSurfaces", "Of these, breakable",
      std::ranges::count_if(map.surfaces, [](const Surface& each) { return each.ground.breakable; }));
  add("unfit.low", "Unfit: no headroom", std::ranges::count(map.unfit, Unfit::Why::NoHeadroom, &Unfit::why));
  add("unfit.narrow", "Unfit: narrow islands", std::ranges::count(map.unfit, Unfit::Why::Narrow, &Unfit::why));
  add("unfit.harmful", "Unfit: in lava or slime", std::ranges::count(map.unfit, Unfit::Why::Harmful, &Unfit::why));
  if (map.settings.reachable) {
    add("unfit.unreachable", "Unfit: unreachable", std::ranges::count(map.unfit, Unfit::Why::Unreachable, &Unfit::why));
    add("unfit.noRoom", "Unfit: too narrow for the actor",
        std::ranges::count(map.unfit, Unfit::Why::NoRoom, &Unfit::why));
  }
  add("sectors", "Sectors", map.sectors.size());
  add("passes", "Passes", map.passes.size());
  add("merges", "Merges", events(Verdict::Merged));
  add("recuts", "Recuts", events(Verdict::Recut));
  add("refusals", "Refusals", std::ssize(map.events) - events(Verdict::Merged) - events(Verdict::Recut));
  for (std::size_t kind = 0; kind < kLinkNames.size(); ++kind) {
    add(fmt::format("links.{}", kLinkNames[kind]), fmt::format("One-way links: {}", kLinkNames[kind]),
        std::ranges::count(map.links, static_cast<LinkKind>(kind), &Link::kind));
  }
  answer.facts.push_back({"split", map.settings.split});
  answer.facts.push_back({"reachable", map.settings.reachable});
  answer.tables.push_back(std::move(table));
  Table objects{"Objects"};
  for (BodyIndex body = 1; body < view.arrangement().bodyCount(); ++body) {
    const Item item{ItemKind::Object, body};
    if (view.isObject(body))
      objects.rows.push_back({{referenceTo(item), view.arrangement().body(body).title}, Tone::Plain, item});
  }
  if (!objects.rows.empty()) answer.tables.push_back(std::move(objects));
  return answer;
}

Answer tellLookup(const View& view, const Values& values) {
  const SectorMap& map = view.map();
  const std::optional<Spot> spot = view.spotArgument(values, "at");
  if (!spot) return {"There is no sector at that point.", Tone::Warning};
  std::vector<std::uint32_t> way;
  map.sectorOn(spot->surface, spot->point, &way);
  Answer answer{fmt::format("{} is on surface {}, whose tree gives sector {} after {}.", formatPoint(spot->point),
                            spot->surface, spot->sector, counted(way.size() - 1, "test"))};
  answer.facts = {Fact::number("surface", spot->surface), Fact::number("sector", spot->sector),
                  Fact::number("tests", way.size() - 1)};
  answer.tables.push_back({"The surface's tree", {"Node", "Test or sector"}});
  listTree(map, spot->surface, "", fmt::format("surface {}", spot->surface), way, answer.tables.back());
  Overlay& overlay = answer.drawing.overlay;
  Winding cell = map.surfaces[spot->surface].outline;
  for (std::size_t depth = 1; depth < way.size(); ++depth) {
    drawOutline(cell, 2, {colours::kInfo}, overlay);
    const TreeNode& node = map.trees[way[depth - 1]];
    Winding next = clipBehind(cell, way[depth] == node.front ? node.cut.flipped() : node.cut);
    if (!next.empty()) cell = std::move(next);
  }
  drawArea(cell, colours::kHighlight, overlay);
  overlay.markers.push_back({above(spot->point, 2), MarkerShape::Cross, 14, {colours::kHighlight}});
  return answer;
}

}  // namespace nodescope::sectors
