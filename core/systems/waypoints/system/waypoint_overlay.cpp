#include "core/systems/waypoints/system/waypoint_overlay.h"

#include <algorithm>
#include <bit>
#include <set>

#include "core/base/math/frame.h"
#include "core/level/source/source_data.h"
#include "core/model/overlay/palette.h"

namespace nodescope::waypoints {
namespace {

constexpr Colour kStoredLinkColour = Colour::fromHex(0xDDE3EE);
constexpr Colour kUnusableColour = Colour::fromHex(0xE5383B);
constexpr Colour kGroundBoxColour = Colour::fromHex(0xF29E4C);
constexpr Colour kAirBoxColour = Colour::fromHex(0x8FD3FF);
constexpr Colour kOnColour = Colour::fromHex(0xC6F432);
constexpr Colour kOffColour = Colour::fromHex(0xFF8A1F);
constexpr Colour kFlaggedColour = Colour::fromHex(0xFF9ECF);
constexpr Colour kHintColour = Colour::fromHex(0x9CCFFF);
constexpr Colour kNpcColour = Colour::fromHex(0x7BD88F);
constexpr Colour kPropColour = Colour::fromHex(0xA08C74);
/// As `kMoveNames`.
constexpr std::array<std::uint32_t, 6> kMoveColours{0x3DDC6B, 0x4D8DFF, 0x5FE3E0, 0xE066FF, 0xB9A5FF, 0xF5D547};
constexpr std::array<const char*, 6> kMoveTitles{"Walk", "Jump", "Fly", "Climb", "Swim", "Crawl"};

struct NodeLook {
  const char* title;
  MarkerShape shape;
  Colour colour;
};
/// As NodeType.
constexpr std::array<NodeLook, 6> kNodeLooks{{{"Untyped nodes", MarkerShape::Disc, colours::kText},
                                              {"Deleted or fallen nodes", MarkerShape::Cross, colours::kBad},
                                              {"Ground nodes", MarkerShape::Disc, Colour::fromHex(0xF2C879)},
                                              {"Air nodes", MarkerShape::Triangle, Colour::fromHex(0xB9A5FF)},
                                              {"Climb nodes", MarkerShape::Square, Colour::fromHex(0xF0A3FF)},
                                              {"Water nodes", MarkerShape::Diamond, Colour::fromHex(0x4FC3D9)}}};

PlaybackPosition when(const std::vector<PlaybackPosition>& positions, std::size_t index, PlaybackPosition otherwise) {
  return index < positions.size() ? positions[index] : otherwise;
}

class Painter {
 public:
  Painter(const View& view, const Appearance& appearance)
      : view_(view), network_(*view.network), appearance_(appearance) {}

  Overlay paint() && {
    if (view_.seenBy) {
      addMoves(*view_.seenBy);
    } else if (view_.source == GraphSource::Rebuilt) {
      addStages();
    } else {
      const LayerIndex layer = addLayer({"links", "Stored links", kStoredLinkColour});
      for (std::size_t link = 0; link < view_.graph().links.size(); ++link)
        addLink(LinkId(link), kStoredLinkColour, layer, 1.5F);
    }
    addNodes();
    addZones();
    addDynamicLinks();
    if (view_.level() != nullptr) addEntities(*view_.level());
    return std::move(overlay_);
  }

 private:
  LayerIndex addLayer(Layer layer) {
    overlay_.layers.push_back(std::move(layer));
    return static_cast<LayerIndex>(overlay_.layers.size() - 1);
  }

  Line& addLink(LinkId id, Colour colour, LayerIndex layer, float pixels, float lift = 0) {
    const Link& link = view_.graph().link(id);
    overlay_.lines.push_back({raised(view_.at(link.first), lift),
                              raised(view_.at(link.second), lift),
                              pixels,
                              false,
                              {.colour = colour,
                               .layer = layer,
                               .from = when(appearance_.links, id.index(), appearance_.end),
                               .item = itemOf(id)}});
    return overlay_.lines.back();
  }

  void addStages() {
    addLayer({"initial", "Candidates", stageColour(1, Palette::Standard)});
    addLayer({"walk", "Survive pruning", stageColour(2, Palette::Standard)});
    addLayer({"inline", "Some hull passes", stageColour(4, Palette::Standard)});
    overlay_.stagedLines = appearance_.stagedLines;
  }

  void addMoves(const Traveller& traveller) {
    const LayerIndex usable = addLayer({"links", "Links by move type", colourOfMove(kWalk)});
    const LayerIndex unusable = addLayer({"unusable", "Links that it cannot use", kUnusableColour});
    // Usable links come last, to lie on top.
    for (const bool wanted : {false, true}) {
      for (std::size_t index = 0; index < view_.graph().links.size(); ++index) {
        const LinkId id(index);
        const bool there = static_cast<bool>(network_.passage(id, view_.graph().link(id).first, traveller));
        const bool back = static_cast<bool>(network_.passage(id, view_.graph().link(id).second, traveller));
        if ((there || back) != wanted) continue;
        Line& line = wanted ? addLink(id, colourOfMove(network_.eitherPassage(id, traveller).move), usable, 2.2F)
                            : addLink(id, kUnusableColour, unusable, 1);
        line.arrow = there != back;
        if (back && !there) std::swap(line.start, line.end);
      }
    }
    const LayerIndex boxes = addLayer({"boxes", "Its box at nodes", kGroundBoxColour, false});
    for (std::size_t node = 0; node < view_.graph().nodes.size(); ++node) {
      Box box = hullBoxAt(view_, NodeId(node), traveller.hull);
      box.mark.layer = boxes;
      box.mark.from = when(appearance_.nodes, node, 0);
      overlay_.boxes.push_back(box);
    }
  }

  void addNodes() {
    const LayerIndex nodes = addLayer({"nodes", "Nodes", kNodeLooks[2].colour});
    const LayerIndex numbers = addLayer({"numbers", "Node numbers", colours::kText, false});
    const LayerIndex yaws = addLayer({"yaw", "Facing of nodes", kNodeLooks[2].colour, false});
    const LayerIndex hints = addLayer({"hints", "Hints", kHintColour});
    for (std::size_t index = 0; index < view_.graph().nodes.size(); ++index) {
      const NodeId id(index);
      const Node& node = view_.graph().node(id);
      const NodeLook& look = kNodeLooks[static_cast<std::size_t>(node.fallen() ? NodeType::Deleted : node.type)];
      const auto mark = [&](Colour colour, LayerIndex layer) {
        return Mark{.colour = colour, .layer = layer, .from = when(appearance_.nodes, index, 0), .item = itemOf(id)};
      };
      const Vec3 at = view_.at(id);
      overlay_.markers.push_back(
          {at, look.shape, look.shape == MarkerShape::Disc ? 9.0F : 11.0F, mark(look.colour, nodes)});
      overlay_.labels.push_back({at, std::to_string(index), mark(colours::kText, numbers)});
      overlay_.lines.push_back(
          {at, at + Frame::fromAngles({0, node.yaw, 0}).forward * 32.0F, 1.5F, true, mark(look.colour, yaws)});
      if (const EntityId entity = network_.entityOf(id);
          entity && view_.level()->entity(entity).integer("hinttype") != 0) {
        overlay_.markers.push_back({at, MarkerShape::Ring, 17, mark(kHintColour, hints)});
      }
    }
    for (std::size_t index = 0; view_.level() != nullptr && index < view_.level()->entities.size(); ++index) {
      const Entity& entity = view_.level()->entities[index];
      if (entity.className() != "info_hint") continue;
      overlay_.markers.push_back({entity.origin(),
                                  MarkerShape::Ring,
                                  11,
                                  {.colour = kHintColour, .layer = hints, .item = entityItem(EntityId(index))}});
    }
  }

  void addZones() {
    const LayerIndex layer = addLayer({"zones", "Zones", colourOfZone(kFirstZone), false});
    const std::vector<Zone> zones = view_.seenBy ? network_.zonesFor(*view_.seenBy) : network_.zones();
    for (std::size_t index = 0; index < view_.graph().links.size(); ++index) {
      const LinkId id(index);
      if (view_.seenBy ? !network_.eitherPassage(id, *view_.seenBy) : (network_.flags(id) & kOff) != 0) continue;
      const std::size_t node = view_.graph().link(id).first.index();
      addLink(id, colourOfZone(zones[node]), layer, 3, 1).mark.from = when(appearance_.zones, node, 0);
    }
    for (std::size_t node = 0; node < zones.size(); ++node) {
      overlay_.markers.push_back({raised(view_.at(NodeId(node)), 1),
                                  MarkerShape::Disc,
                                  13,
                                  {.colour = colourOfZone(zones[node]),
                                   .layer = layer,
                                   .from = when(appearance_.zones, node, 0),
                                   .item = itemOf(NodeId(node))}});
    }
  }

  void addDynamicLinks() {
    const LayerIndex layer = addLayer({"dynamic", "Dynamic and flagged links", kOffColour});
    const LayerIndex wiring = addLayer({"wiring", "What switches them", kHintColour});
    for (std::size_t index = 0; index < view_.graph().links.size(); ++index) {
      const LinkId id(index);
      const LinkFlags flags = network_.flags(id);
      if (flags == 0 && network_.switchesOf(id).empty()) continue;
      const Colour colour = (flags & kOff) != 0 ? kOffColour : flags != 0 ? kFlaggedColour : kOnColour;
      Line& line = addLink(id, colour, layer, 5, 2);
      line.mark.from = appearance_.end;
      if (!view_.seenBy) continue;
      // Only the middle, so that the move's colour still shows.
      const Vec3 third = (line.end - line.start) * 0.38F;
      line.start += third;
      line.end -= third;
    }
    std::set<EntityId> marked;
    for (const LinkSwitch& each : network_.switches()) {
      const Vec3 at = each.region.empty() ? view_.level()->entity(each.entity).origin() : each.region.centre();
      const Mark mark{.colour = each.on ? kOnColour : kOffColour, .layer = layer, .item = entityItem(each.entity)};
      overlay_.markers.push_back({at, MarkerShape::Diamond, 14, mark});
      if (!each.region.empty()) overlay_.boxes.push_back({each.region, 1.5F, mark});
      for (const Trigger& trigger : each.triggers) {
        const Mark wire{.colour = kHintColour, .layer = wiring, .item = entityItem(trigger.source)};
        const Vec3 source = view_.boundsOf(wire.item).centre();
        overlay_.lines.push_back({source, at, 1, true, wire});
        if (!marked.insert(trigger.source).second) continue;
        overlay_.markers.push_back({source, MarkerShape::Cross, 11, wire});
        overlay_.labels.push_back({source, view_.level()->entity(trigger.source).describe(), wire});
      }
    }
  }

  void addEntities(const Level& level) {
    const LayerIndex npcs = addLayer({"monsters", "NPCs", kNpcColour});
    for (std::size_t index = 0; index < level.entities.size(); ++index) {
      if (!level.entities[index].className().starts_with("npc_") && !view_.travellerOf(level.entities[index])) continue;
      overlay_.markers.push_back({raised(level.entities[index].origin(), 12),
                                  MarkerShape::Square,
                                  9,
                                  {.colour = kNpcColour, .layer = npcs, .item = entityItem(EntityId(index))}});
    }
    const LayerIndex props = addLayer({"props", "Static props", kPropColour});
    for (std::uint32_t index = 0; level.source && index < level.source->staticProps.size(); ++index) {
      overlay_.markers.push_back({level.source->staticProps[index].position,
                                  MarkerShape::Cross,
                                  7,
                                  {.colour = kPropColour, .layer = props, .item = {ItemKind::Object, index}}});
    }
  }

  const View& view_;
  const Network& network_;
  const Appearance& appearance_;
  Overlay overlay_;
};

void addStageEntries(const Overlay& overlay, const OverlayFilter& filter, std::vector<LegendEntry>& legend) {
  std::array<std::size_t, 8> counts{};
  PlaybackPosition lastChange = 0;
  for (const StagedLine& line : overlay.stagedLines) {
    ++counts[filter.stagesOf(line)];
    if (line.reached[2] != kNever) lastChange = std::max(lastChange, line.reached[2]);
  }
  const bool settled = lastChange > 0 && filter.position >= lastChange && (filter.layers & 7U) == 7U;
  StageSet last = 0;
  for (const unsigned reached : {1U, 3U, 7U}) {
    const auto stages = static_cast<StageSet>(reached & filter.layers);
    if (stages == last) continue;
    last = stages;
    const char* title = reached == 7   ? "Some hull passes"
                        : reached == 3 ? (settled ? "No hull passes" : "Survive pruning")
                                       : (settled ? "Pruned" : "Candidates");
    legend.push_back({title, counts[stages], {}, stages});
  }
}

}  // namespace

Colour colourOfMove(Moves move) {
  return move == 0 ? kUnusableColour : Colour::fromHex(kMoveColours[static_cast<std::size_t>(std::countr_zero(move))]);
}

Colour colourOfZone(Zone zone) {
  constexpr std::array<std::uint32_t, 10> kColours{0x4E9FE5, 0xF28E2B, 0x59C14F, 0xE15799, 0xEDC948,
                                                   0x9C7BEA, 0x46C7C2, 0xC98B62, 0xFFB3BA, 0xA7C957};
  return zone < kFirstZone ? colours::kMuted
                           : Colour::fromHex(kColours[static_cast<std::size_t>(zone - kFirstZone) % kColours.size()]);
}

Box hullBoxAt(const View& view, NodeId node, std::size_t hull) {
  return {view.network->hulls()[hull].box.moved(view.network->position(node, hull)),
          1.2F,
          {view.graph().node(node).type == NodeType::Air ? kAirBoxColour : kGroundBoxColour}};
}

void markNode(const View& view, NodeId node, Overlay& overlay, Colour colour) {
  overlay.markers.push_back({view.at(node), MarkerShape::Ring, 20, {colour}});
  overlay.labels.push_back({view.at(node), std::to_string(node.value), {colour}});
}

void markLink(const View& view, LinkId link, Overlay& overlay, Colour colour, float pixels) {
  overlay.lines.push_back(
      {view.at(view.graph().link(link).first), view.at(view.graph().link(link).second), pixels, false, {colour}});
}

Overlay makeOverlay(const View& view, const Appearance& appearance) {
  return Painter(view, appearance).paint();
}

std::vector<LegendEntry> makeLegend(const View& view, const Overlay& overlay, const OverlayFilter& filter) {
  std::vector<LegendEntry> legend;
  if (!overlay.stagedLines.empty()) addStageEntries(overlay, filter, legend);
  const auto add = [&](const auto& primitives, std::string_view layer, std::string title, Colour colour,
                       std::optional<MarkerShape> shape = {}) {
    const auto count = std::ranges::count_if(primitives, [&](const auto& each) {
      return each.mark.colour == colour && filter.shows(each.mark) && overlay.layers[each.mark.layer].id == layer;
    });
    if (count > 0) legend.push_back({std::move(title), static_cast<std::size_t>(count), colour, 0, shape});
  };
  add(overlay.lines, "links", "Stored links", kStoredLinkColour);
  for (std::size_t bit = 0; bit < kMoveTitles.size(); ++bit)
    add(overlay.lines, "links", kMoveTitles[bit], Colour::fromHex(kMoveColours[bit]));
  if (view.seenBy)
    add(overlay.lines, "unusable", "Not for " + titleOf(*view.seenBy, view.network->hulls()), kUnusableColour);
  add(overlay.lines, "dynamic", "Dynamic, on", kOnColour);
  add(overlay.lines, "dynamic", "Switched off", kOffColour);
  add(overlay.lines, "dynamic", "Flagged", kFlaggedColour);
  add(overlay.boxes, "boxes", "Box on the ground", kGroundBoxColour, MarkerShape::Square);
  add(overlay.boxes, "boxes", "Box in the air", kAirBoxColour, MarkerShape::Square);
  const std::size_t zoneCount = countZones(view.seenBy ? view.network->zonesFor(*view.seenBy) : view.network->zones());
  for (std::size_t index = 0; index < std::min<std::size_t>(zoneCount, 10); ++index) {
    const auto zone = static_cast<Zone>(kFirstZone + index);
    add(overlay.markers, "zones",
        "Zone " + std::to_string(zone) + (index + 10 < zoneCount ? " and every tenth after:" : ":"), colourOfZone(zone),
        MarkerShape::Disc);
  }
  add(overlay.markers, "zones", "In no zone", colours::kMuted, MarkerShape::Disc);
  for (const NodeLook& look : kNodeLooks) add(overlay.markers, "nodes", look.title, look.colour, look.shape);
  add(overlay.markers, "hints", "Hints", kHintColour, MarkerShape::Ring);
  add(overlay.markers, "monsters", "NPCs", kNpcColour, MarkerShape::Square);
  add(overlay.markers, "props", "Static props", kPropColour, MarkerShape::Cross);
  return legend;
}

}  // namespace nodescope::waypoints
