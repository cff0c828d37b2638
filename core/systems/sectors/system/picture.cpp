#include <algorithm>

#include "core/model/overlay/rows.h"
#include "core/systems/sectors/system/layers.h"
#include "core/systems/sectors/system/parts.h"

namespace nodescope::sectors {
namespace {

constexpr std::uint8_t kFill = 150;
constexpr std::array kQuiet{Colour::fromHex(0x4F86B8, kFill), Colour::fromHex(0x55A08E, kFill),
                            Colour::fromHex(0x8A9E62, kFill), Colour::fromHex(0x8497B5, kFill),
                            Colour::fromHex(0x6FB0C4, kFill), Colour::fromHex(0xA8A184, kFill),
                            Colour::fromHex(0x4A7780, kFill)};
constexpr Colour kLow = Colour::fromHex(0xA070C0, kFill);
constexpr Colour kSteep = Colour::fromHex(0xB87848, kFill);
constexpr Colour kBreakable = Colour::fromHex(0xC06068, kFill);
constexpr Colour kMoving = Colour::fromHex(0xD0B050, kFill);
constexpr Colour kOutline = Colour::fromHex(0xD5DEEA, 150);
constexpr Colour kUnfit = Colour::fromHex(0xFF6A3D, 90);

constexpr std::array<const char*, 7> kLinkTitles{"Walking links", "Elevators", "Ladders", "Jumps",
                                                 "Climbs",        "Vaults",    "Crawls"};

/// Nothing for plain ground.
std::optional<Colour> colourOf(const View& view, const Ground& ground) {
  if (ground.footing != Footing::Walk) return ground.footing == Footing::Crawl ? kLow : kSteep;
  if (ground.breakable) return kBreakable;
  return view.isObject(ground.body) ? std::optional(kMoving) : std::nullopt;
}

/// Each sector takes a colour that no neighbour has, and the shapes that it was made from take the same.
std::vector<Colour> colourShapes(const View& view) {
  const SectorMap& map = view.map();
  std::vector<std::vector<SectorIndex>> earlier(map.sectors.size());
  for (const Link& link : map.links) {
    if (link.portal && link.to < link.from) earlier[link.from].push_back(link.to);
  }
  std::vector<Colour> colours(map.shapes.size());
  for (SectorIndex index = 0; index < map.sectors.size(); ++index) {
    const auto taken = [&](std::size_t choice) {
      return std::ranges::any_of(earlier[index], [&](SectorIndex other) {
        return colours[map.sectors[other].shape] == kQuiet[choice % kQuiet.size()];
      });
    };
    std::size_t choice = index;
    while (choice < index + kQuiet.size() && taken(choice)) ++choice;
    colours[map.sectors[index].shape] =
        colourOf(view, map.sectors[index].ground).value_or(kQuiet[choice % kQuiet.size()]);
  }
  for (std::size_t shape = map.shapes.size(); shape-- > 0;) {
    if (map.shapes[shape].ended) colours[shape] = colours[map.shapes[shape].heir];
  }
  return colours;
}

Polygon polygonOf(Outline outline, const Mark& mark) {
  Polygon polygon{{}, mark};
  polygon.corners.reserve(outline.size());
  for (const Exact3& corner : outline) polygon.corners.emplace_back(above(corner, 1));
  return polygon;
}

Mark markOf(const View& view, ShapeIndex index, Colour colour, Part part) {
  const Shape& shape = view.map().shapes[index];
  return {colour, layerOf(part), index < view.firstMerge() ? index + 1 : view.firstMerge() + shape.born,
          shape.ended ? view.firstMerge() + *shape.ended : setsOff(view, shape.ground.body)};
}

/// One polygon would cut through uneven ground, so this draws the patches and their outer edges.
void drawUneven(const SectorMap& map, const Sector& sector, const Mark& fill, const Mark& edge, Overlay& overlay) {
  for (const PatchIndex patch : sector.patches) {
    const Winding& outline = map.patches[patch].outline;
    overlay.polygons.push_back(polygonOf(outline, fill));
    for (std::size_t corner = 0; corner < outline.size(); ++corner) {
      const std::array ends{outline[corner], after(outline, corner)};
      if (partInside(sector.outline, ends[0], ends[1], 0.5).length() <= 0) drawTrack(ends, 1, edge, overlay);
    }
  }
}

void drawSectors(const View& view, Overlay& overlay) {
  const SectorMap& map = view.map();
  const std::vector<Colour> colours = colourShapes(view);
  const auto draw = [&](ShapeIndex shape, Item item) {
    Mark fill = markOf(view, shape, colours[shape], Part::Sectors);
    fill.item = item;
    Mark edge = markOf(view, shape, kOutline, Part::Outlines);
    edge.item = item;
    if (item && !map.sectors[item.index].flat) return drawUneven(map, map.sectors[item.index], fill, edge, overlay);
    overlay.polygons.push_back(polygonOf(map.shapes[shape].outline, fill));
    drawOutline(map.shapes[shape].outline, 1, edge, overlay);
  };
  for (ShapeIndex shape = 0; shape < map.shapes.size(); ++shape) {
    if (map.shapes[shape].ended) draw(shape, {});
  }
  for (SectorIndex index = 0; index < map.sectors.size(); ++index) {
    const Item item{ItemKind::Area, index};
    draw(map.sectors[index].shape, item);
    Mark named = markOf(view, map.sectors[index].shape, colours::kText, Part::Sectors);
    named.item = item;
    overlay.labels.push_back({boundsAround(map.sectors[index].outline).centre(), std::to_string(index), named, true});
  }
  for (const Unfit& unfit : map.unfit)
    overlay.polygons.push_back(polygonOf(unfit.outline, {kUnfit, layerOf(Part::Unfit)}));
  // A plan paints them in order, so upper floors must come later.
  std::ranges::stable_sort(overlay.polygons, {}, [](const Polygon& each) { return each.corners.front().z; });
}

void addKindsOfSector(Overlay& overlay) {
  const auto add = [&](const char* id, const char* title, std::span<const Colour> colours) {
    const LayerIndex row =
        overlay.addLayer(kindRow(id, title, faded(colours.front(), 255), MarkerShape::Square, layerOf(Part::Sectors)));
    for (Polygon& polygon : overlay.polygons) {
      if (std::ranges::count(colours, polygon.mark.colour) > 0) polygon.mark.kinds |= setOf(row);
    }
  };
  add("walkable", "Walkable sectors", kQuiet);
  add("low", "Low sectors", {&kLow, 1});
  add("climbable", "Climbable sectors", {&kSteep, 1});
  add("breakable", "Breakable sectors", {&kBreakable, 1});
  add("moving", "Moving sectors", {&kMoving, 1});
}

/// Each direction counts, as it does on the command line.
void drawLinks(const View& view, Overlay& overlay) {
  const SectorMap& map = view.map();
  PlaybackPosition position = view.firstLink();
  for (LinkIndex index = 0; index < map.links.size(); ++index) {
    const Link& link = map.links[index];
    const bool isWayBack = link.portal && index % 2 == 1;
    position += isWayBack ? 0 : 1;
    const bool rare = link.hint || link.edit || link.kind == LinkKind::Elevator || link.kind == LinkKind::Ladder;
    const Item item{ItemKind::Link, index};
    drawLink(link, rare ? 2.5F : 1.5F,
             {.colour = colourOf(link.kind),
              .layer = layerOf(link.kind),
              .from = position,
              .until = std::min(setsOff(view, map.sectors[link.from].ground.body),
                                setsOff(view, map.sectors[link.to].ground.body)),
              .item = item},
             overlay);
    overlay.joins.push_back({item, {ItemKind::Area, link.from}, {ItemKind::Area, link.to}});
  }
  for (const auto& [number, edit] : map.arrangement.linkEdits) {
    if (edit.atoms && std::ranges::count(map.lostEdits, number) == 0) continue;
    const Item item{ItemKind::StoredLink, number};
    const Mark mark{.colour = colours::kText, .layer = layerOf(Part::Deleted), .from = position, .item = item};
    const Pose pose = map.arrangement.spaceOf(edit.body);
    drawTrack(std::array{pose.toWorld(edit.start), pose.toWorld(edit.end)}, 2, mark, overlay);
    overlay.lines.back().style = LineStyle::Dotted;
    overlay.markers.push_back({above(view.boundsOf(item).centre(), 2), MarkerShape::Cross, 10, mark});
  }
}

/// Where an object stood, the timeline shows the ground that it hid.
void drawUncovered(const View& view, Overlay& overlay) {
  const SectorMap& ground = view.timeline().ground->map;
  for (const auto& entry : view.schedules) {
    if (!ground.arrangement.body(entry.first).soup.facets.empty()) continue;
    const Pose pose = view.arrangement().poseOf(entry.first);
    const Bounds& own = view.arrangement().body(entry.first).bounds;
    Bounds box = pose.toWorld(own);
    box.low.z -= static_cast<float>(ground.settings.headroom);
    box.high.z -= 1;
    ground.surfaceGrid.touching(box, [&](SurfaceIndex surface) {
      Ring part(ground.surfaces[surface].outline);
      for (const int axis : {0, 1}) {
        const Exact3 normal = axis == 0 ? pose.frame.forward : pose.frame.left;
        const double offset = glm::dot(normal, pose.origin);
        part.keepBehind({normal, offset + own.high[axis]});
        part.keepBehind({-normal, -offset - own.low[axis]});
      }
      if (part.size() >= 3)
        overlay.polygons.push_back(polygonOf(part, {kQuiet.front(), layerOf(Part::Objects), view.firstTick() + 1}));
    });
  }
}

}  // namespace

Colour colourOf(LinkKind kind) {
  constexpr std::array<std::uint32_t, 7> kColours{0xB9C2D0, 0x3FE0E0, 0xFFE066, 0xFF8FB8, 0xFF9A4D, 0xA6E857, 0xD0A0FF};
  return Colour::fromHex(kColours[static_cast<std::size_t>(kind)]);
}

void drawTrack(Outline points, float pixels, const Mark& mark, Overlay& overlay) {
  for (std::size_t index = 1; index < points.size(); ++index)
    overlay.lines.push_back({above(points[index - 1], 1.5), above(points[index], 1.5), pixels, false, mark});
}

void drawOutline(Outline outline, float pixels, const Mark& mark, Overlay& overlay) {
  drawTrack(outline, pixels, mark, overlay);
  drawTrack(std::array{outline.back(), outline.front()}, pixels, mark, overlay);
}

void drawArea(Outline outline, Colour colour, Overlay& overlay) {
  drawOutline(outline, 2.5F, {colour}, overlay);
  colour.alpha = 90;
  overlay.polygons.push_back(polygonOf(outline, {colour}));
  for (Vec3& corner : overlay.polygons.back().corners) corner.z += 0.25F;
}

void drawLink(const Link& link, float pixels, const Mark& mark, Overlay& overlay) {
  if (link.portal) {
    // On its own side of the edge, so that both directions can be picked.
    const Exact3 inward = -planeOfEdge(link.portal->right, link.portal->left).normal;
    return drawTrack(std::array{link.portal->right + inward, link.portal->left + inward}, pixels, mark, overlay);
  }
  const std::vector<Exact3> track = trackOf(link.start, link.atoms);
  drawTrack(track, pixels, mark, overlay);
  if (track.size() > 1) overlay.lines.back().arrow = true;
}

Overlay makeOverlay(const View& view) {
  Overlay overlay{{{"sectors", "Sectors", Colour::fromHex(0x4F86B8), true, MarkerShape::Square},
                   {"outlines", "Outlines", colours::kText},
                   {"unfit", "Ground that is unfit", colours::kBad, false, MarkerShape::Square},
                   {"objects", "Objects and hints", colours::kWarning, true, MarkerShape::Square},
                   {"actor", "Actor", colours::kGood, true, MarkerShape::Disc},
                   {"paths", "Paths of objects", colours::kWarning},
                   {"deleted", "Deleted links", colours::kText, true, MarkerShape::Cross}}};
  for (std::size_t kind = 0; kind < kLinkNames.size(); ++kind)
    overlay.layers.push_back({std::string(kLinkNames[kind]),
                              kLinkTitles[kind],
                              colourOf(static_cast<LinkKind>(kind)),
                              kind > 0,
                              {},
                              LayerRole::Links});
  drawSectors(view, overlay);
  addKindsOfSector(overlay);
  drawUncovered(view, overlay);
  drawLinks(view, overlay);
  drawObjects(view, overlay);
  drawRun(view, overlay);
  return overlay;
}

}  // namespace nodescope::sectors
