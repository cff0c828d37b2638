#include "core/systems/nodegraph/system/graph_overlay.h"

#include <algorithm>

#include "core/agents/monsters.h"
#include "core/model/overlay/palette.h"
#include "core/systems/nodegraph/explain/places.h"

namespace nodescope {
namespace {

constexpr Colour kStoredColour = Colour::fromHex(0x8FE388);
constexpr Colour kAddedColour = colours::kGood;
constexpr Colour kLostColour = colours::kInfo;
constexpr Colour kChangedColour = colours::kHighlight;
constexpr Colour kMonsterColour = Colour::fromHex(0x7BD88F);
constexpr Colour kScriptColour = Colour::fromHex(0x9CCFFF);
constexpr std::array kNodeKinds{NodeKind::Land, NodeKind::Air, NodeKind::Water};

Colour colourOf(NodeKind kind) {
  return Colour::fromHex(kind == NodeKind::Land ? 0xF2C879 : kind == NodeKind::Air ? 0xB9A5FF : 0x4FC3D9);
}

LayerIndex addLayer(Overlay& overlay, Layer layer) {
  overlay.layers.push_back(std::move(layer));
  return static_cast<LayerIndex>(overlay.layers.size() - 1);
}

struct NodeLayers {
  explicit NodeLayers(Overlay& overlay)
      : nodes(addLayer(overlay, {"nodes", "Nodes", colourOf(NodeKind::Land)})),
        numbers(addLayer(overlay, {"numbers", "Node numbers", colours::kText, false})) {}

  void add(Overlay& overlay, Vec3 position, NodeKind kind, int number, PlaybackPosition from, Item item) const {
    overlay.markers.push_back({position,
                               shapeOf(kind),
                               kind == NodeKind::Land ? 9.0F : 12.0F,
                               {.colour = colourOf(kind), .layer = nodes, .from = from, .item = item}});
    overlay.labels.push_back(
        {position, std::to_string(number), {.colour = colours::kText, .layer = numbers, .from = from, .item = item}});
  }

  LayerIndex nodes;
  LayerIndex numbers;
};

/// Each direction is the half from its source to the middle, so that the two can differ in colour.
void addStagedLinks(const Recording& build, Overlay& overlay) {
  overlay.stagedLines.reserve(build.candidates.size());
  for (const Candidate& link : build.candidates) {
    const Vec3 start = build.node(link.from).position;
    const Vec3 end = build.node(link.to).position;
    const Candidate* back = build.findCandidate(link.to, link.from);
    overlay.stagedLines.push_back({.start = start,
                                   .end = back != nullptr ? (start + end) * 0.5F : end,
                                   .hulls = link.bits,
                                   .arrow = !build.stop && (back == nullptr || link.fate > back->fate),
                                   .item = {ItemKind::Link, build.indexOf(link)}});
  }
  PlaybackPosition position = 0;
  for (const Event& event : build.events) {
    ++position;
    if (event.kind == EventKind::Linked) overlay.stagedLines[event.subject].reached[0] = position;
    if (event.kind == EventKind::WalkKept) overlay.stagedLines[event.subject].reached[1] = position;
    if (event.kind == EventKind::InlineKept) overlay.stagedLines[event.subject].reached[2] = position;
    if (event.kind > EventKind::InlineRejected) break;
  }
}

void addStoredLinks(const MapGraphs& graphs, LayerIndex layer, float lift, Overlay& overlay) {
  const Graph& graph = graphs.stored()->graph;
  for (const GraphLink& link : graph.links) {
    const Vec3 start = raised(graph.node(link.from).peek, lift);
    const Vec3 end = raised(graph.node(link.to).peek, lift);
    const bool twoWay = graph.findLink(link.to, link.from) != nullptr;
    overlay.lines.push_back({start,
                             twoWay ? (start + end) * 0.5F : end,
                             1.5F,
                             !twoWay,
                             {.colour = overlay.layers[layer].colour,
                              .layer = layer,
                              .hulls = link.bits,
                              .item = {ItemKind::StoredLink, static_cast<std::uint32_t>(graph.indexOf(link))}}});
  }
}

void addStages(const Recording& build, Overlay& overlay) {
  addLayer(overlay, {"initial", "Initial links", stageColour(1, Palette::Standard)});
  addLayer(overlay, {"walk", "Passed the walk", stageColour(2, Palette::Standard)});
  addLayer(overlay, {"inline", "Passed inline rejection", stageColour(4, Palette::Standard)});
  addStagedLinks(build, overlay);

  const NodeLayers layers(overlay);
  for (std::uint32_t index = 0; index < build.nodes.size(); ++index) {
    const PlacedNode& node = build.nodes[index];
    layers.add(overlay, node.position, node.kind, build.label(NodeIndex(index)), index + 1, {ItemKind::Node, index});
  }
  for (const PlacedNode& node : build.dropped) {
    overlay.markers.push_back({node.position,
                               shapeOf(node.kind),
                               8,
                               {.colour = colours::kMuted, .layer = layers.nodes, .item = entityItem(node.entity)}});
  }
  if (build.stop && build.stop->node) {
    const Mark mark{.colour = colours::kWarning,
                    .from = static_cast<PlaybackPosition>(build.events.size()),
                    .item = nodeItem(build.stop->node)};
    overlay.markers.push_back({build.node(build.stop->node).position, MarkerShape::Ring, 26, mark});
    overlay.labels.push_back({raised(build.node(build.stop->node).position, 32), "bad node", mark});
  }
}

void addChanges(const MapGraphs& graphs, Overlay& overlay) {
  const LayerIndex layer = addLayer(overlay, {"changes", "Stored against rebuilt", kChangedColour, false});
  for (const auto& [stored, rebuilt] : graphs.comparison()->differences) {
    const Item item =
        stored != nullptr ? graphs.itemOf(GraphSource::Stored, *stored) : graphs.itemOf(GraphSource::Rebuilt, *rebuilt);
    const auto [from, to] = endsOfLink(graphs, item);
    const Colour colour = stored == nullptr ? kAddedColour : rebuilt == nullptr ? kLostColour : kChangedColour;
    overlay.lines.push_back(
        {raised(from, 3), raised(to, 3), 4, true, {.colour = colour, .layer = layer, .item = item}});
  }
}

void addMonsters(const Site& site, Overlay& overlay) {
  const std::vector<Monster> monsters = findMonsters(site);
  if (monsters.empty()) return;
  const LayerIndex layer = addLayer(overlay, {"monsters", "Monsters and scripts", kMonsterColour});
  const LayerIndex names = addLayer(overlay, {"monster-names", "Their names and boxes", kMonsterColour, false});
  for (const Monster& monster : monsters) {
    Mark mark{.colour = kMonsterColour, .layer = layer, .item = entityItem(monster.entity)};
    overlay.markers.push_back({raised(monster.origin, 12), MarkerShape::Square, 9, mark});
    mark.layer = names;
    overlay.boxes.push_back({boxOf(monster.rules.hull).moved(monster.origin), 1, mark});
    overlay.labels.push_back({raised(monster.origin, 12), monster.describe(), mark});
  }
  for (const WalkScript& script : findWalkScripts(site, monsters)) {
    Mark mark{.colour = kScriptColour, .layer = layer, .item = entityItem(script.entity)};
    overlay.markers.push_back({script.origin, MarkerShape::Cross, 11, mark});
    mark.layer = names;
    overlay.labels.push_back({script.origin, site.level->entity(script.entity).describe(), mark});
    for (const std::size_t actor : script.actors)
      overlay.lines.push_back({monsters[actor].origin, script.origin, 1, true, mark});
  }
}

void addStored(const MapGraphs& graphs, Overlay& overlay) {
  addStoredLinks(graphs, addLayer(overlay, {"links", "Stored links", Colour{}}), 0, overlay);
  const NodeLayers layers(overlay);
  const auto& nodes = graphs.stored()->graph.nodes;
  for (std::uint32_t number = 0; number < nodes.size(); ++number) {
    layers.add(overlay, nodes[number].peek, nodes[number].kind, static_cast<int>(number), 0,
               {ItemKind::StoredNode, number});
  }
}

/// What a colour means depends on which stages are shown, and on how far the playback has come.
std::string titleOfStages(StageSet stages, const OverlayFilter& filter, bool finished) {
  if ((stages & 4U) != 0) return "Final";
  const bool showsWalk = (filter.layers & 2U) != 0;
  const bool showsInline = (filter.layers & 4U) != 0;
  if ((stages & 2U) != 0) return finished && showsInline ? "Inline rejected" : "Passed the walk";
  if (!finished || (!showsWalk && !showsInline)) return "In sight";
  if (filter.hulls != ~0U) return "Not for this hull";
  return showsWalk ? "Walk rejected" : "Rejected";
}

}  // namespace

MarkerShape shapeOf(NodeKind kind) {
  return kind == NodeKind::Land  ? MarkerShape::Disc
         : kind == NodeKind::Air ? MarkerShape::Triangle
                                 : MarkerShape::Diamond;
}

Overlay makeStageOverlay(const Recording& build) {
  Overlay overlay;
  addStages(build, overlay);
  return overlay;
}

Overlay makeGraphOverlay(const MapGraphs& graphs, GraphSource shown) {
  Overlay overlay;
  if (shown == GraphSource::Stored) addStored(graphs, overlay);
  if (shown == GraphSource::Rebuilt) addStages(*graphs.recording(), overlay);
  if (shown == GraphSource::Rebuilt && graphs.stored() != nullptr) {
    // Raised a little, so that it shows beside the rebuild where the two agree.
    addStoredLinks(graphs, addLayer(overlay, {"stored", "Stored graph (.nod)", kStoredColour, false}), 6, overlay);
    if (!graphs.comparison()->differences.empty()) addChanges(graphs, overlay);
  }
  if (graphs.site() != nullptr) addMonsters(*graphs.site(), overlay);
  return overlay;
}

std::vector<LegendEntry> makeGraphLegend(const Overlay& overlay, const OverlayFilter& filter) {
  std::vector<LegendEntry> legend;
  std::array<std::size_t, 8> counts{};
  PlaybackPosition lastChange = 0;
  for (const StagedLine& line : overlay.stagedLines) {
    ++counts[filter.stagesOf(line)];
    if (line.reached[2] != kNever) lastChange = std::max(lastChange, line.reached[2]);
  }
  const bool finished = lastChange > 0 && filter.position >= lastChange;
  StageSet last = 0;
  for (const unsigned reached : {1U, 3U, 7U}) {
    const auto stages = static_cast<StageSet>(reached & filter.layers);
    if (stages == last || overlay.stagedLines.empty()) continue;
    last = stages;
    legend.push_back({titleOfStages(stages, filter, finished), counts[stages], {}, stages});
  }

  const auto addLines = [&](std::string title, Colour colour) {
    const auto count = std::ranges::count_if(
        overlay.lines, [&](const Line& line) { return line.mark.colour == colour && filter.shows(line.mark); });
    if (count > 0) legend.push_back({std::move(title), static_cast<std::size_t>(count), colour});
  };
  addLines("Stored links", overlay.layers.front().id == "links" ? Colour{} : kStoredColour);
  addLines("Added by the rebuild", kAddedColour);
  addLines("Lost in the rebuild", kLostColour);
  addLines("Changed in the rebuild", kChangedColour);

  const auto addMarkers = [&](std::string title, Colour colour, MarkerShape shape) {
    const auto count = std::ranges::count_if(overlay.markers, [&](const Marker& marker) {
      return marker.mark.colour == colour && filter.shows(marker.mark);
    });
    if (count > 0) legend.push_back({std::move(title), static_cast<std::size_t>(count), colour, 0, shape});
  };
  for (const NodeKind kind : kNodeKinds) {
    addMarkers(kind == NodeKind::Land  ? "Land nodes"
               : kind == NodeKind::Air ? "Air nodes"
                                       : "Water nodes",
               colourOf(kind), shapeOf(kind));
  }
  addMarkers("Monsters", kMonsterColour, MarkerShape::Square);
  addMarkers("Walk-to scripts", kScriptColour, MarkerShape::Cross);
  addMarkers("Dropped nodes", colours::kMuted, MarkerShape::Disc);
  return legend;
}

}  // namespace nodescope
