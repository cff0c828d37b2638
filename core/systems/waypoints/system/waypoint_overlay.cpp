#include "core/systems/waypoints/system/waypoint_overlay.h"

#include <algorithm>
#include <bit>

#include "core/base/io/text.h"
#include "core/base/math/frame.h"
#include "core/model/overlay/rows.h"
#include "core/systems/waypoints/system/obstacles.h"
#include "core/systems/waypoints/system/static_props.h"
#include "core/systems/waypoints/system/wiring.h"

namespace nodescope::waypoints {
namespace {

constexpr Colour kStoredLinkColour = Colour::fromHex(0xDDE3EE);
constexpr Colour kUnusableColour = Colour::fromHex(0xE5383B);
constexpr Colour kGroundBoxColour = Colour::fromHex(0xF29E4C);
constexpr Colour kAirBoxColour = Colour::fromHex(0x8FD3FF);
constexpr Colour kOnColour = Colour::fromHex(0xC6F432);
constexpr Colour kOffColour = Colour::fromHex(0xFF8A1F);
constexpr Colour kStaleColour = Colour::fromHex(0xFF5C7A);
constexpr Colour kFlaggedColour = Colour::fromHex(0xFF9ECF);
constexpr Colour kHintColour = Colour::fromHex(0x9CCFFF);
/// As `kMoveNames`.
constexpr std::array<std::uint32_t, 6> kMoveColours{0x3DDC6B, 0x4D8DFF, 0x5FE3E0, 0xE066FF, 0xB9A5FF, 0xF5D547};
constexpr std::array<const char*, 6> kMoveTitles{"Walk", "Jump", "Fly", "Climb", "Swim", "Crawl"};

constexpr std::array<std::uint32_t, 10> kZoneColours{0x4E9FE5, 0xF28E2B, 0x59C14F, 0xE15799, 0xEDC948,
                                                     0x9C7BEA, 0x46C7C2, 0xC98B62, 0xFFB3BA, 0xA7C957};

struct NodeLook {
  const char* id;
  const char* title;
  MarkerShape shape;
  Colour colour;
};
/// As NodeType.
constexpr std::array<NodeLook, 6> kNodeLooks{
    {{"untyped", "Untyped nodes", MarkerShape::Disc, colours::kText},
     {"deleted", "Deleted or fallen nodes", MarkerShape::Cross, colours::kBad},
     {"ground", "Ground nodes", MarkerShape::Disc, Colour::fromHex(0xF2C879)},
     {"air", "Air nodes", MarkerShape::Triangle, Colour::fromHex(0xB9A5FF)},
     {"climb", "Climb nodes", MarkerShape::Square, Colour::fromHex(0xF0A3FF)},
     {"water", "Water nodes", MarkerShape::Diamond, Colour::fromHex(0x4FC3D9)}}};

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
      const LayerIndex layer = addLinkLayer("links", "Stored links", kStoredLinkColour);
      for (std::size_t link = 0; link < view_.graph().links.size(); ++link)
        addLink(LinkId(link), kStoredLinkColour, layer, 2);
    }
    addJoins();
    addNodes();
    addZones();
    addDynamicLinks();
    addWires(view_, overlay_);
    addObstacles(view_, overlay_);
    if (view_.level() != nullptr) addEntities(*view_.level());
    addOldPlaces();
    return std::move(overlay_);
  }

 private:
  LayerIndex addLayer(Layer layer) { return overlay_.addLayer(std::move(layer)); }
  LayerIndex addLinkLayer(const char* id, std::string title, Colour colour) {
    return addLayer({.id = id, .title = std::move(title), .colour = colour, .role = LayerRole::Links});
  }

  void addJoins() {
    for (std::size_t index = 0; index < view_.graph().links.size(); ++index) {
      const LinkId id(index);
      const Link& link = view_.graph().link(id);
      const std::vector<const LinkSwitch*> switches = network_.switchesOf(id);
      const bool open = view_.seenBy ? static_cast<bool>(network_.eitherPassage(id, *view_.seenBy))
                                     : (network_.flags(id) & kOff) == 0;
      overlay_.joins.push_back({itemOf(id), itemOf(link.first), itemOf(link.second),
                                switches.empty() ? Item{} : entityItem(switches.front()->entity), open, true});
    }
    overlay_.joins.insert(overlay_.joins.end(), appearance_.rejected.begin(), appearance_.rejected.end());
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
    overlay_.stagedLines = appearance_.stagedLines;
    addStageLayers(overlay_,
                   {{"Candidates", "Survive pruning", "Some hull passes"}, "Final links", "Pruned", "No hull passes"});
  }

  void addMoves(const Traveller& traveller) {
    const LayerIndex usable = addLinkLayer("links", "Links by move type", colourOfMove(kWalk));
    const LayerIndex unusable =
        addLinkLayer("unusable", "Not for " + titleOf(traveller, network_.hulls()), kUnusableColour);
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
    for (std::size_t bit = 0; bit < kMoveTitles.size(); ++bit) {
      addRowByColour(overlay_, overlay_.lines,
                     kindRow("move-" + lowerCase(kMoveTitles[bit]), kMoveTitles[bit],
                             Colour::fromHex(kMoveColours[bit]), {}, usable));
    }
    const LayerIndex boxes = addLayer({"boxes", "Its box at nodes", kGroundBoxColour, false, MarkerShape::Frame});
    for (std::size_t node = 0; node < view_.graph().nodes.size(); ++node) {
      Box box = hullBoxAt(view_, NodeId(node), traveller.hull);
      box.mark.layer = boxes;
      box.mark.from = when(appearance_.nodes, node, 0);
      overlay_.boxes.push_back(box);
    }
    addRowByColour(overlay_, overlay_.boxes,
                   kindRow("ground-boxes", "Box on the ground", kGroundBoxColour, MarkerShape::Frame, boxes));
    addRowByColour(overlay_, overlay_.boxes,
                   kindRow("air-boxes", "Box in the air", kAirBoxColour, MarkerShape::Frame, boxes));
  }

  void addNodes() {
    const LayerIndex nodes = addLayer({"nodes", "Nodes", kNodeLooks[2].colour, true, MarkerShape::Disc});
    const LayerIndex numbers = addLayer({"numbers", "Node numbers", colours::kText, false, MarkerShape::Text});
    const LayerIndex yaws = addLayer({"yaw", "Facing of nodes", kNodeLooks[2].colour, false});
    const LayerIndex hints = addLayer({"hints", "Hints", kHintColour, true, MarkerShape::Ring});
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
    for (const NodeLook& look : kNodeLooks)
      addRowByColour(overlay_, overlay_.markers, kindRow(look.id, look.title, look.colour, look.shape, nodes));
    for (std::size_t index = 0; view_.level() != nullptr && index < view_.level()->entities.size(); ++index) {
      const Entity& entity = view_.level()->entities[index];
      if (entity.className() != "info_hint") continue;
      overlay_.markers.push_back({entity.origin(),
                                  MarkerShape::Ring,
                                  11,
                                  {.colour = kHintColour, .layer = hints, .item = entityItem(EntityId(index))}});
    }
  }

  void addOldPlaces() {
    Mark mark{colours::kMuted};
    for (const auto& [id, edited] : view_.live->edits().nodes) {
      if (view_.live->edits().addedKeys.contains(id)) continue;
      const Vec3 place = view_.live->map().level()->entity(id).origin();
      if (edited && edited->origin() == place) continue;
      if (mark.layer == kNoLayer) mark.layer = addLayer({"ghosts", "Old places", mark.colour, true, MarkerShape::Ring});
      overlay_.markers.push_back({place, edited ? MarkerShape::Ring : MarkerShape::Cross, 11, mark});
      if (const NodeId node = network_.nodeOf(id))
        overlay_.lines.push_back({place, view_.at(node), 1.5F, false, mark, LineStyle::Dashed});
    }
  }

  void addZones() {
    const LayerIndex layer = addLayer({"zones", "Zones", colourOfZone(kFirstZone), false, MarkerShape::Disc});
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
    const std::size_t count = countZones(zones);
    for (std::size_t index = 0; index < std::min(count, kZoneColours.size()); ++index) {
      const auto zone = static_cast<Zone>(kFirstZone + index);
      const std::string number = std::to_string(zone);
      const char* others = index + kZoneColours.size() < count ? " and every tenth after" : "";
      addRowByColour(
          overlay_, overlay_.markers,
          kindRow("zone-" + number, "Zone " + number + others, colourOfZone(zone), MarkerShape::Disc, layer));
    }
    addRowByColour(overlay_, overlay_.markers,
                   kindRow("no-zone", "In no zone", colours::kMuted, MarkerShape::Disc, layer));
  }

  void addDynamicLinks() {
    const LayerIndex layer = addLayer({"dynamic", "Dynamic and flagged links", kOffColour});
    for (std::size_t index = 0; index < view_.graph().links.size(); ++index) {
      const LinkId id(index);
      if (network_.flags(id) == 0 && network_.wear(id).danger == 0 && network_.switchesOf(id).empty()) continue;
      Line& line = addLink(id, lookInPlay(network_, id).colour, layer, 5, 2);
      line.mark.from = appearance_.end;
      if (!view_.seenBy) continue;
      // Only the middle, so that the move's colour still shows.
      const Vec3 third = (line.end - line.start) * 0.38F;
      line.start += third;
      line.end -= third;
    }
    addRowByColour(overlay_, overlay_.lines, kindRow("switched-on", "Dynamic, on", kOnColour, {}, layer));
    addRowByColour(overlay_, overlay_.lines, kindRow("switched-off", "Switched off", kOffColour, {}, layer));
    addRowByColour(overlay_, overlay_.lines, kindRow("stale", "Stale", kStaleColour, {}, layer));
    addRowByColour(overlay_, overlay_.lines, kindRow("flagged", "Flagged", kFlaggedColour, {}, layer));
    for (NodeId id(0); id.index() < view_.graph().nodes.size(); ++id.value) {
      if (network_.isLocked(id))
        overlay_.markers.push_back(
            {view_.at(id), MarkerShape::Ring, 21, {.colour = kFlaggedColour, .layer = layer, .item = itemOf(id)}});
    }
    addRowByColour(overlay_, overlay_.markers,
                   kindRow("locked", "Locked nodes", kFlaggedColour, MarkerShape::Ring, layer));
    for (const LinkSwitch& each : network_.switches()) {
      const Vec3 at = placeOf(view_, each);
      const Mark mark{.colour = each.on ? kOnColour : kOffColour, .layer = layer, .item = entityItem(each.entity)};
      overlay_.markers.push_back({at, MarkerShape::Diamond, 14, mark});
      overlay_.labels.push_back({at, view_.level()->entity(each.entity).describe(), mark, true});
      if (!each.region.empty()) overlay_.boxes.push_back({each.region, 1.5F, mark});
    }
  }

  void addEntities(const Level& level) {
    const LayerIndex npcs = addLayer({"monsters", "NPCs", kMonsterColour, true, MarkerShape::Person});
    for (std::size_t index = 0; index < level.entities.size(); ++index) {
      const Entity& entity = level.entities[index];
      const std::optional<Traveller> traveller = view_.travellerOf(entity);
      if (!entity.className().starts_with("npc_") && !traveller) continue;
      const bool hasBox = traveller && traveller->hull < network_.hulls().size();
      const Vec3 at = raised(entity.origin(), 12);
      const Mark mark =
          addMonster(overlay_, npcs,
                     {traveller ? std::string_view(traveller->className) : entity.className(), at, entity.angles().y,
                      hasBox ? network_.hulls()[traveller->hull].box.moved(entity.origin()) : Bounds(),
                      entityItem(EntityId(index))});
      overlay_.labels.push_back({at, entity.describe(), mark, true});
    }
    addStaticProps(level, view_.graph(), overlay_);
  }

  const View& view_;
  const Network& network_;
  const Appearance& appearance_;
  Overlay overlay_;
};

}  // namespace

Colour colourOfMove(Moves move) {
  return move == 0 ? kUnusableColour : Colour::fromHex(kMoveColours[static_cast<std::size_t>(std::countr_zero(move))]);
}

LegendKey lookInPlay(const Network& network, LinkId link) {
  const LinkFlags flags = network.flags(link);
  if ((flags & kOff) != 0) return {"Switched off", kOffColour};
  if ((flags & kStale) != 0) return {"Stale", kStaleColour};
  return flags != 0 || network.wear(link).danger > 0 ? LegendKey{"Flagged", kFlaggedColour}
                                                     : LegendKey{"On", kOnColour};
}

Colour colourOfZone(Zone zone) {
  return zone < kFirstZone
             ? colours::kMuted
             : Colour::fromHex(kZoneColours[static_cast<std::size_t>(zone - kFirstZone) % kZoneColours.size()]);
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

}  // namespace nodescope::waypoints
