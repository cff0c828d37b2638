#include "core/systems/nodegraph/system/graph_overlay.h"

#include <set>
#include <utility>

#include "core/agents/journeys/errands.h"
#include "core/agents/scripts.h"
#include "core/model/overlay/rows.h"
#include "core/nodegraph/stages/place.h"
#include "core/systems/nodegraph/explain/places.h"
#include "core/systems/nodegraph/system/link_rows.h"

namespace nodescope {
namespace {

constexpr Colour kStoredColour = Colour::fromHex(0x8FE388);
constexpr Colour kAddedColour = colours::kGood;
constexpr Colour kLostColour = colours::kInfo;
constexpr Colour kChangedColour = colours::kHighlight;
constexpr Colour kScriptColour = Colour::fromHex(0x9CCFFF);
constexpr Colour kGhostColour = Colour::fromHex(0xA9B4C8);
/// Air links are long and many, and would hide the ground's.
constexpr float kAirWeight = 0.6F;

Colour colourOf(NodeKind kind) {
  return Colour::fromHex(kind == NodeKind::Land ? 0xF2C879 : kind == NodeKind::Air ? 0xB9A5FF : 0x4FC3D9);
}

/// A kind's row holds its links too.
class NodeLayers {
 public:
  explicit NodeLayers(Overlay& overlay)
      : overlay_(overlay),
        nodes_(overlay.addLayer({"nodes", "Nodes", colourOf(NodeKind::Land), true, MarkerShape::Disc})),
        numbers_(overlay.addLayer({"numbers", "Node numbers", colours::kText, false, MarkerShape::Text})),
        land_(addRow("land", "Land", NodeKind::Land)),
        air_(addRow("air", "Air", NodeKind::Air)),
        water_(addRow("water", "Water", NodeKind::Water)) {}

  LayerSet rowOf(NodeKind kind) const {
    return setOf(kind == NodeKind::Land ? land_ : kind == NodeKind::Air ? air_ : water_);
  }

  void add(Vec3 position, NodeKind kind, int number, PlaybackPosition from, Item item) {
    Mark mark{.colour = colourOf(kind), .layer = nodes_, .from = from, .item = item, .kinds = rowOf(kind)};
    overlay_.markers.push_back({position, shapeOf(kind), kind == NodeKind::Land ? 9.0F : 12.0F, mark});
    mark.colour = colours::kText;
    mark.layer = numbers_;
    overlay_.labels.push_back({position, std::to_string(number), mark});
  }

  void addDropped(std::span<const PlacedNode> dropped) {
    for (const PlacedNode& node : dropped) {
      overlay_.markers.push_back({node.position,
                                  shapeOf(node.kind),
                                  8,
                                  {.colour = colours::kMuted, .layer = nodes_, .item = entityItem(node.entity)}});
    }
    addRowByColour(overlay_, overlay_.markers,
                   kindRow("dropped", "Dropped nodes", colours::kMuted, MarkerShape::Disc, nodes_));
  }

 private:
  LayerIndex addRow(const char* id, const std::string& title, NodeKind kind) {
    return overlay_.addLayer(kindRow(id, title + " nodes", colourOf(kind), shapeOf(kind), nodes_));
  }

  Overlay& overlay_;
  LayerIndex nodes_;
  LayerIndex numbers_;
  LayerIndex land_;
  LayerIndex air_;
  LayerIndex water_;
};

/// Each direction is the half from its source to the middle, so that the two can differ in colour.
void addStagedLinks(const Recording& build, std::span<const DrawnLink> links, Overlay& overlay) {
  overlay.stagedLines.reserve(links.size());
  for (const DrawnLink& link : links) {
    const Candidate& candidate = build.candidates[link.join.link.index];
    const Candidate* back = build.findCandidate(candidate.to, candidate.from);
    overlay.stagedLines.push_back({.start = link.start,
                                   .end = back != nullptr ? (link.start + link.end) * 0.5F : link.end,
                                   .hulls = link.bits,
                                   .back = back != nullptr ? build.indexOf(*back) : StagedLine::kNoWayBack,
                                   .arrow = !build.stop && (back == nullptr || link.oneWay),
                                   .style = link.onlyFlown() ? LineStyle::Dotted : LineStyle::Solid,
                                   .weight = link.kind == NodeKind::Air ? kAirWeight : 1,
                                   .item = link.join.link});
    overlay.joins.push_back(link.join);
  }
  PlaybackPosition position = 0;
  for (const Event& event : build.events) {
    ++position;
    if (event.kind == EventKind::Linked) overlay.stagedLines[event.subject].reached[0] = position;
    if (event.kind == EventKind::WalkKept) overlay.stagedLines[event.subject].reached[1] = position;
    if (event.kind == EventKind::InlineKept) overlay.stagedLines[event.subject].reached[2] = position;
    if (event.kind == EventKind::WalkRejected || event.kind == EventKind::InlineRejected)
      overlay.stagedLines[event.subject].rejected = position;
    if (event.kind > EventKind::InlineRejected) break;
  }
}

Line storedLine(const DrawnLink& link, LayerIndex layer, Colour colour, float lift) {
  return {raised(link.start, lift),
          raised(link.oneWay ? link.end : (link.start + link.end) * 0.5F, lift),
          2 * (link.kind == NodeKind::Air ? kAirWeight : 1),
          link.oneWay,
          {.colour = colour, .layer = layer, .hulls = link.bits, .item = link.join.link},
          link.onlyFlown() ? LineStyle::Dotted : LineStyle::Solid};
}

void addStages(const Recording& build, const Site* site, Overlay& overlay) {
  const std::vector<DrawnLink> links = drawnLinksOf(build, site);
  addStagedLinks(build, links, overlay);
  addStageLayers(overlay, {{"Initial links", "Passed the walk", "Passed inline rejection"},
                           "Final links",
                           "Walk rejected",
                           "Inline rejected"});
  const std::vector<LayerSet> rows =
      addLinkRows(links, site, static_cast<PlaybackPosition>(build.nodes.size()), overlay);
  NodeLayers layers(overlay);
  for (std::size_t index = 0; index < links.size(); ++index)
    overlay.stagedLines[index].kinds = rows[index] | layers.rowOf(links[index].kind);
  for (std::uint32_t index = 0; index < build.nodes.size(); ++index) {
    const PlacedNode& node = build.nodes[index];
    layers.add(node.position, node.kind, build.label(NodeIndex(index)), index + 1, {ItemKind::Node, index});
  }
  layers.addDropped(build.dropped);
  if (build.stop && build.stop->node) {
    const Mark mark{.colour = colours::kWarning,
                    .from = static_cast<PlaybackPosition>(build.events.size()),
                    .item = nodeItem(build.stop->node)};
    overlay.markers.push_back({build.node(build.stop->node).position, MarkerShape::Ring, 26, mark});
    overlay.labels.push_back({raised(build.node(build.stop->node).position, 32), "bad node", mark});
  }
}

void addChanges(const MapGraphs& graphs, Overlay& overlay) {
  const LayerIndex layer = overlay.addLayer({"changes", "Stored against rebuilt", kChangedColour, false});
  for (const auto& [stored, rebuilt] : graphs.comparison()->differences) {
    const Item item =
        stored != nullptr ? graphs.itemOf(GraphSource::Stored, *stored) : graphs.itemOf(GraphSource::Rebuilt, *rebuilt);
    const auto [from, to] = endsOfLink(graphs, item);
    const Colour colour = stored == nullptr ? kAddedColour : rebuilt == nullptr ? kLostColour : kChangedColour;
    overlay.lines.push_back(
        {raised(from, 3), raised(to, 3), 4, true, {.colour = colour, .layer = layer, .item = item}});
  }
  addRowByColour(overlay, overlay.lines, kindRow("added", "Added by the rebuild", kAddedColour, {}, layer));
  addRowByColour(overlay, overlay.lines, kindRow("lost", "Lost in the rebuild", kLostColour, {}, layer));
  addRowByColour(overlay, overlay.lines, kindRow("changed", "Changed in the rebuild", kChangedColour, {}, layer));
}

/// The corners of patrols, and the Gonarch's nodes.
void addPaths(const Level& level, std::span<const Monster> monsters, LayerIndex layer, LayerIndex names,
              Overlay& overlay) {
  LayerIndex row = kNoLayer;
  std::set<EntityId> marked;
  for (const Monster& monster : monsters) {
    std::vector<EntityId> path = cornersOf(level, monster);
    if (path.empty()) path = gonarchNodesOf(level, monster);
    Vec3 from = monster.origin;
    for (const EntityId id : path) {
      if (row == kNoLayer)
        row = overlay.addLayer(kindRow("paths", "Their paths", kScriptColour, MarkerShape::Frame, layer));
      Mark mark{.colour = kScriptColour, .layer = layer, .item = entityItem(id), .kinds = setOf(row)};
      const Vec3 place = level.entity(id).origin();
      if (marked.insert(id).second) overlay.markers.push_back({place, MarkerShape::Frame, 8, mark});
      mark.layer = names;
      overlay.lines.push_back({std::exchange(from, place), place, 1, true, mark});
      overlay.joins.push_back({.from = entityItem(monster.entity), .to = mark.item});
    }
  }
}

void addMonsters(const Site& site, Overlay& overlay) {
  const std::vector<Monster> monsters = findMonsters(site);
  if (monsters.empty()) return;
  const LayerIndex layer =
      overlay.addLayer({"monsters", "Monsters and scripts", kMonsterColour, true, MarkerShape::Person});
  const LayerIndex names =
      overlay.addLayer({"monster-names", "Their names and boxes", kMonsterColour, false, MarkerShape::Text});
  for (const Monster& monster : monsters) {
    const Bounds box = monster.species.box().moved(monster.origin);
    const Vec3 at = raised(monster.origin, 12);
    Mark mark = addMonster(overlay, layer,
                           {monster.className, at, site.level->entity(monster.entity).angles().y, box,
                            entityItem(monster.entity), !monster.matters()});
    mark.layer = names;
    overlay.boxes.push_back({box, 1, mark});
    overlay.labels.push_back({at, monster.describe(), mark});
  }
  const LayerIndex scripts =
      overlay.addLayer(kindRow("scripts", "Walk-to scripts", kScriptColour, MarkerShape::Cross, layer));
  for (const Script& script : findScripts(site, monsters)) {
    if (!script.makesActorWalk()) continue;
    Mark mark{.colour = kScriptColour, .layer = layer, .item = entityItem(script.entity), .kinds = setOf(scripts)};
    overlay.markers.push_back({script.origin, MarkerShape::Cross, 11, mark});
    mark.layer = names;
    overlay.labels.push_back({script.origin, site.level->entity(script.entity).describe(), mark});
    for (const std::size_t actor : script.actors) {
      overlay.lines.push_back({monsters[actor].origin, script.origin, 1, true, mark});
      overlay.joins.push_back({.from = entityItem(monsters[actor].entity), .to = mark.item});
    }
  }
  addPaths(*site.level, monsters, layer, names, overlay);
}

void addStored(const MapGraphs& graphs, Overlay& overlay) {
  const LayerIndex layer = overlay.addLayer({.id = "links", .title = "Stored links", .role = LayerRole::Links});
  const std::vector<DrawnLink> links = drawnLinksOf(graphs, GraphSource::Stored);
  const std::vector<LayerSet> rows = addLinkRows(links, graphs.site(), 0, overlay);
  NodeLayers layers(overlay);
  for (std::size_t index = 0; index < links.size(); ++index) {
    overlay.lines.push_back(storedLine(links[index], layer, Colour{}, 0));
    overlay.lines.back().mark.kinds = rows[index] | layers.rowOf(links[index].kind);
    overlay.joins.push_back(links[index].join);
  }
  const auto& nodes = graphs.stored()->graph.nodes;
  for (std::uint32_t number = 0; number < nodes.size(); ++number)
    layers.add(nodes[number].peek, nodes[number].kind, static_cast<int>(number), 0, {ItemKind::StoredNode, number});
}

}  // namespace

MarkerShape shapeOf(NodeKind kind) {
  return kind == NodeKind::Land  ? MarkerShape::Disc
         : kind == NodeKind::Air ? MarkerShape::Triangle
                                 : MarkerShape::Diamond;
}

Overlay makeStageOverlay(const Recording& build) {
  Overlay overlay;
  addStages(build, nullptr, overlay);
  // A report does not say which kind a node is.
  overlay.layers[overlay.layerWithId("land")].role = LayerRole::Unlisted;
  return overlay;
}

Overlay makeGraphOverlay(const MapGraphs& graphs, GraphSource shown) {
  Overlay overlay;
  if (shown == GraphSource::Stored) addStored(graphs, overlay);
  if (shown == GraphSource::Rebuilt) addStages(*graphs.recording(), graphs.site(), overlay);
  if (shown == GraphSource::Rebuilt && graphs.stored() != nullptr) {
    // Raised a little, so that it shows beside the rebuild where the two agree.
    const LayerIndex layer = overlay.addLayer({"stored", "Stored graph (.nod)", kStoredColour, false});
    for (const DrawnLink& link : drawnLinksOf(graphs, GraphSource::Stored))
      overlay.lines.push_back(storedLine(link, layer, kStoredColour, 6));
    if (!graphs.comparison()->differences.empty()) addChanges(graphs, overlay);
  }
  if (graphs.site() != nullptr) addMonsters(*graphs.site(), overlay);
  return overlay;
}

void addGhosts(const MapGraphs& graphs, const NodeChanges& changes, Overlay& overlay) {
  const Site& site = *graphs.site();
  Mark mark{kGhostColour};
  for (const auto& [id, edited] : changes) {
    if (id.index() >= site.level->entities.size()) break;
    const Entity& original = site.level->entity(id);
    if (edited && edited->origin() == original.origin()) continue;
    if (mark.layer == kNoLayer)
      mark.layer = overlay.addLayer({"ghosts", "Old places", kGhostColour, true, MarkerShape::Ring});
    const Vec3 place = placeNode(site, id, original)->position;
    overlay.markers.push_back({place, edited ? MarkerShape::Ring : MarkerShape::Cross, 11, mark});
    if (edited)
      overlay.lines.push_back({place, placeNode(site, id, *edited)->position, 1.5F, false, mark, LineStyle::Dashed});
  }
}

}  // namespace nodescope
