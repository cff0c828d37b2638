#include "core/systems/navmesh/view/mesh_overlay.h"

#include <algorithm>
#include <map>

#include "core/model/overlay/rows.h"

namespace nodescope::navmesh {
namespace {

enum LayerName : LayerIndex {
  Areas,
  Places,
  Connections,
  OneWay,
  Drops,
  Ladders,
  HidingSpots,
  SniperSpots,
  Numbers,
  Samples,
  Refused
};

constexpr Colour kPlain = Colour::fromHex(0x3FA7D6);
constexpr Colour kCrouch = Colour::fromHex(0xB388FF);
constexpr Colour kJumpArea = Colour::fromHex(0xF2C14E);
constexpr Colour kMarked = Colour::fromHex(0xF78FB3);
constexpr Colour kTwoWay = Colour::fromHex(0xC9E4F2);
constexpr Colour kLadder = Colour::fromHex(0x2EE6C5);
constexpr Colour kIdeal = Colour::fromHex(0xFF5C8A);
constexpr Colour kGoodSniper = Colour::fromHex(0xFFA8C0);
constexpr std::array kRefusalColours{Colour{}, Colour::fromHex(0xE5484D), Colour::fromHex(0xFFD23F),
                                     Colour::fromHex(0xD96BFF), Colour::fromHex(0xFF9640)};
constexpr std::array<std::uint32_t, 8> kPlaceColours{0xE69F00, 0x56B4E9, 0x009E73, 0xF0E442,
                                                     0x7A8CFF, 0xD55E00, 0xCC79A7, 0x9BD770};
constexpr std::uint8_t kFill = 56;

Colour colourOf(std::uint32_t attributes) {
  if ((attributes & attribute::kJump) != 0) return kJumpArea;
  if ((attributes & attribute::kCrouch) != 0) return kCrouch;
  return attributes != 0 ? kMarked : kPlain;
}

Layer crouchRow() {
  return kindRow("crouch-areas", "Crouch areas", kCrouch, MarkerShape::Square, Areas);
}

Layer jumpRow() {
  return kindRow("jump-areas", "Jump areas", kJumpArea, MarkerShape::Square, Areas);
}

LayerIndex rowOf(Overlay& overlay, const Layer& row) {
  const LayerIndex index = overlay.layerWithId(row.id);
  return index != kNoLayer ? index : overlay.addLayer(row);
}

/// When things appear. For a stored mesh, all are there from the start.
class Times {
 public:
  explicit Times(const Recording* recording) {
    for (std::size_t index = 0; recording != nullptr && index < recording->events.size(); ++index) {
      const Event& event = recording->events[index];
      const auto position = static_cast<PlaybackPosition>(index + 1);
      if (event.kind >= Event::Kind::JumpArea) times_[{event.kind, event.subject, event.other}] = position;
      if (event.kind <= Event::Kind::Rectangle) claimed = position;
      if (event.kind <= Event::Kind::Refused) sampled = position;
      if (event.kind <= Event::Kind::Drop) connected = position;
      if (event.kind <= Event::Kind::Cut) shaped = position;
    }
  }
  PlaybackPosition of(Event::Kind kind, std::size_t subject, std::size_t other = 0) const {
    const auto found = times_.find({kind, subject, other});
    return found == times_.end() ? 0 : found->second;
  }

  PlaybackPosition sampled = 0;
  PlaybackPosition claimed = 0;
  PlaybackPosition connected = 0;
  PlaybackPosition shaped = 0;

 private:
  std::map<std::tuple<Event::Kind, std::size_t, std::size_t>, PlaybackPosition> times_;
};

void addHistory(const Recording& recording, const Times& times, Overlay& overlay) {
  // A sample goes when its rectangle comes, or it would hide that.
  const QuadGrid rectangles({recording.shapes.begin(), recording.shapes.begin() + (times.claimed - times.sampled)});
  for (std::size_t index = 0; index < times.connected; ++index) {
    const Event& event = recording.events[index];
    const auto from = static_cast<PlaybackPosition>(index + 1);
    if (event.kind == Event::Kind::Seed || event.kind == Event::Kind::Step) {
      const Sample& sample = recording.samples[event.subject];
      const AreaIndex owner = rectangles.under(sample.position, kStep);
      const PlaybackPosition until = owner ? recording.shapes[owner.index()].from : times.claimed;
      overlay.markers.push_back({raised(sample.position, kLift),
                                 MarkerShape::Square,
                                 4,
                                 {sample.crouch ? kCrouch : kTwoWay, Samples, from, until}});
    } else if (event.kind == Event::Kind::Refused) {
      const Vec3 start = raised(recording.samples[event.subject].position, kLift);
      overlay.lines.push_back(
          {start,
           start + vectorOf(event.direction) * (0.6F * kGrid),
           2,
           false,
           {kRefusalColours[static_cast<std::size_t>(event.refusal)], Refused, from, times.sampled + 1}});
    } else if (event.kind != Event::Kind::Rectangle) {
      const auto [start, end] =
          crossingOf(recording.shapes[event.subject], event.direction, recording.shapes[event.other]);
      const bool drop = event.kind == Event::Kind::Drop;
      overlay.lines.push_back(
          {start, end, 1.5F, drop, {drop ? colours::kBad : kTwoWay, drop ? Drops : Connections, from, times.shaped}});
    }
  }
  for (const Shape& shape : recording.shapes) {
    if (shape.until != kNever)
      drawQuad(overlay, shape, {colourOf(shape.attributes), Areas, shape.from, shape.until}, 1, kFill);
  }
}

void addAreas(const View& view, const Times& times, Overlay& overlay) {
  std::map<std::uint16_t, const Area*> largestOfPlace;
  for (AreaIndex index(0); index.index() < view.network->size(); ++index.value) {
    const Area& area = view.area(index);
    Mark mark{.colour = colourOf(area.attributes), .layer = Areas, .item = areaItem(index)};
    if (view.playback() != nullptr) mark.from = view.recording->shapes[view.recording->shapeOfArea[index.index()]].from;
    overlay.labels.push_back({raised(area.centre(), kLift),
                              std::to_string(area.id),
                              {colours::kText, Numbers, mark.from, kNever, ~0U, mark.item}});
    if (const PlaybackPosition marked = times.of(Event::Kind::JumpArea, index.index())) {
      drawQuad(overlay, area, {colourOf(area.attributes & ~attribute::kJump), Areas, mark.from, marked, ~0U, mark.item},
               1, kFill);
      mark.from = marked;
    }
    if (area.has(attribute::kCrouch) && area.has(attribute::kJump)) {
      // Both rows count it, as `info` does.
      mark.kinds = setOf(rowOf(overlay, crouchRow())) | setOf(rowOf(overlay, jumpRow()));
      drawQuad(overlay, area, mark, 1, kFill);
      overlay.polygons.back().mark.colour = faded(kCrouch, kFill);
    } else {
      drawQuad(overlay, area, mark, 1, kFill);
    }
    if (view.placeOf(area).empty()) continue;
    drawQuad(overlay, area,
             {.colour = Colour::fromHex(kPlaceColours[(area.place - 1U) % kPlaceColours.size()]),
              .layer = Places,
              .item = mark.item},
             1, 120);
    const Area*& largest = largestOfPlace[area.place];
    if (largest == nullptr || area.size().x * area.size().y > largest->size().x * largest->size().y) largest = &area;
  }
  for (const auto& [place, area] : largestOfPlace)
    overlay.labels.push_back({raised(area->centre(), kLift), view.placeOf(*area), {colours::kText, Places}});
}

void addLinks(const View& view, const Times& times, Overlay& overlay) {
  for (std::uint32_t index = 0; index < view.links.size(); ++index) {
    const auto& [from, link] = view.links[index];
    if (link->twoWay && link->to < from) continue;
    const auto [start, end] =
        crossingOf(view.area(from), link->side(), view.area(link->to), link->twoWay ? 7.0F : 20.0F);
    Mark mark{kTwoWay, Connections, times.shaped, kNever, ~0U, {ItemKind::Link, index}};
    if (!link->twoWay) {
      const bool drop = start.z - end.z > kCrouchJump;
      mark.colour = drop ? colours::kBad : colours::kWarning;
      mark.layer = drop ? Drops : OneWay;
    }
    overlay.lines.push_back({start, end, link->twoWay ? 1.0F : 1.5F, !link->twoWay, mark});
    overlay.joins.push_back({mark.item, areaItem(from), areaItem(link->to), {}, true, link->twoWay});
  }
  for (AreaIndex from(0); from.index() < view.network->size(); ++from.value) {
    for (const Link& link : view.network->linksOf(from)) {
      if (link.byLadder())
        overlay.joins.push_back({{ItemKind::Ladder, link.ladder}, areaItem(from), areaItem(link.to)});
    }
  }
  for (std::uint32_t index = 0; index < view.mesh().ladders.size(); ++index) {
    const Ladder& ladder = view.mesh().ladders[index];
    const Mark mark{kLadder, Ladders, times.of(Event::Kind::Ladder, index), kNever, ~0U, {ItemKind::Ladder, index}};
    const Vec3 out = vectorOf(ladder.facing) * 4.0F;
    overlay.lines.push_back({ladder.bottom + out, ladder.top + out, 4, false, mark});
    overlay.markers.push_back({ladder.top + out, MarkerShape::Triangle, 12, mark});
  }
}

void addSpots(const View& view, const Times& times, Overlay& overlay) {
  for (std::uint32_t index = 0; index < view.spots.size(); ++index) {
    const auto& [area, spot] = view.spots[index];
    const auto place = static_cast<std::size_t>(spot - view.area(area).spots.data());
    const Vec3 at = raised(spot->position, 2 * kLift);
    const Item item{ItemKind::Spot, index};
    overlay.joins.push_back({.from = areaItem(area), .to = item});
    overlay.markers.push_back({at,
                               MarkerShape::Disc,
                               6,
                               {(spot->flags & Spot::kInCover) != 0 ? colours::kGood : colours::kMuted, HidingSpots,
                                times.of(Event::Kind::Spot, area.index(), place), kNever, ~0U, item}});
    if ((spot->flags & Spot::kSniper) == 0) continue;
    overlay.markers.push_back({at,
                               MarkerShape::Ring,
                               11,
                               {(spot->flags & Spot::kIdealSniper) != 0 ? kIdeal : kGoodSniper, SniperSpots,
                                times.of(Event::Kind::Sniper, area.index(), place), kNever, ~0U, item}});
  }
}

void addKinds(Overlay& overlay) {
  using enum MarkerShape;
  addRowByColour(overlay, overlay.markers, kindRow("upright-samples", "Upright samples", kTwoWay, Square, Samples));
  addRowByColour(overlay, overlay.markers, kindRow("crouch-samples", "Crouch samples", kCrouch, Square, Samples));
  for (const Refusal refusal : {Refusal::Wall, Refusal::TooHigh, Refusal::TooFar, Refusal::TooSteep}) {
    std::string id = "refused " + std::string(nameOf(refusal));
    std::ranges::replace(id, ' ', '-');
    addRowByColour(overlay, overlay.lines,
                   kindRow(id, "Refused: " + std::string(nameOf(refusal)),
                           kRefusalColours[static_cast<std::size_t>(refusal)], {}, Refused));
  }
  for (const Layer& row : {kindRow("plain-areas", "Plain areas", kPlain, Square, Areas), crouchRow(), jumpRow(),
                           kindRow("marked-areas", "Areas with other marks", kMarked, Square, Areas)}) {
    addRowByColour(overlay, overlay.polygons, row);
    addRowByColour(overlay, overlay.lines, row);
  }
  addRowByColour(overlay, overlay.markers,
                 kindRow("covered-spots", "Spots in cover", colours::kGood, Disc, HidingSpots));
  addRowByColour(overlay, overlay.markers,
                 kindRow("exposed-spots", "Exposed spots", colours::kMuted, Disc, HidingSpots));
  addRowByColour(overlay, overlay.markers, kindRow("ideal-spots", "Ideal sniper spots", kIdeal, Ring, SniperSpots));
  addRowByColour(overlay, overlay.markers, kindRow("good-spots", "Good sniper spots", kGoodSniper, Ring, SniperSpots));
}

}  // namespace

void drawQuad(Overlay& overlay, const Quad& quad, const Mark& mark, float pixels, std::uint8_t fill) {
  std::array corners = quad.corners();
  for (Vec3& corner : corners) corner.z += kLift;
  overlay.polygons.push_back({{corners.begin(), corners.end()}, mark});
  overlay.polygons.back().mark.colour.alpha = fill;
  for (std::size_t side = 0; side < corners.size(); ++side)
    overlay.lines.push_back({corners[side], corners[(side + 1) % 4], pixels, false, mark});
}

void drawPath(Overlay& overlay, std::span<const Vec3> points, const Mark& mark, float pixels) {
  for (std::size_t index = 1; index < points.size(); ++index)
    overlay.lines.push_back({raised(points[index - 1], 3 * kLift), raised(points[index], 3 * kLift), pixels,
                             index + 1 == points.size(), mark});
}

std::array<Vec3, 2> crossingOf(const Quad& from, Direction side, const Quad& to, float reach) {
  const Vec3 middle = from.portalMiddle(side, to);
  const Vec3 half = vectorOf(side) * reach;
  return {raised(from.nearestTo(middle - half), 2 * kLift),
          raised(to.nearestTo(to.nearestTo(middle) + half), 2 * kLift)};
}

Overlay makeOverlay(const View& view) {
  Overlay overlay{{{"areas", "Areas", kPlain, true, MarkerShape::Square},
                   {"places", "Places", Colour::fromHex(kPlaceColours[0]), false, MarkerShape::Square},
                   {"connections", "Two-way connections", kTwoWay, true, {}, LayerRole::Links},
                   {"one-way", "One-way connections", colours::kWarning, true, {}, LayerRole::Links},
                   {"drops", "Drops", colours::kBad, true, {}, LayerRole::Links},
                   {"ladders", "Ladders", kLadder, true, MarkerShape::Triangle},
                   {"hiding-spots", "Hiding spots", colours::kGood, true, MarkerShape::Disc},
                   {"sniper-spots", "Sniper spots", kIdeal, true, MarkerShape::Ring},
                   {"numbers", "Area ids", colours::kText, false, MarkerShape::Text}}};
  const Times times(view.playback());
  if (view.playback() != nullptr) {
    overlay.layers.push_back({"samples", "Samples", kTwoWay, true, MarkerShape::Square});
    overlay.layers.push_back({"refused", "Refused steps", kRefusalColours[1]});
    addHistory(*view.recording, times, overlay);
  }
  addAreas(view, times, overlay);
  addLinks(view, times, overlay);
  addSpots(view, times, overlay);
  addKinds(overlay);
  return overlay;
}

}  // namespace nodescope::navmesh
