#include "core/systems/nodegraph/explain/event_drawing.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/agents/walk_drawing.h"
#include "core/base/io/text.h"
#include "core/model/legend_keys.h"
#include "core/model/level_places.h"
#include "core/model/overlay/palette.h"
#include "core/nodegraph/routing/connectivity.h"
#include "core/nodegraph/routing/route_rows.h"
#include "core/nodegraph/routing/usable_links.h"
#include "core/nodegraph/stages/lookup_tables.h"
#include "core/nodegraph/stages/sight.h"
#include "core/systems/nodegraph/explain/hop_tree.h"
#include "core/systems/nodegraph/explain/narration.h"

namespace nodescope {
namespace {

/// Only so many renumbered nodes keep their old number beside the new one.
constexpr std::size_t kLatestRenumbered = 5;
constexpr int kRegions = 256;
/// All 256 would be a solid sheet.
constexpr int kRegionsPerGridLine = 16;

class EventPainter {
 public:
  EventPainter(const Recording& build, const Site& site, const Event& event)
      : build_(build), site_(site), event_(event) {}

  Drawing paint() && {
    if (isAboutLink(event_.kind)) {
      drawLinkEvent(build_.candidates[event_.subject]);
    } else if (isAboutNode(event_.kind)) {
      drawNodeEvent(NodeIndex(event_.subject));
    } else {
      event_.kind == EventKind::HashBuilt ? drawHash() : drawRegions();
    }
    return std::move(drawing_);
  }

 private:
  Overlay& overlay() { return drawing_.overlay; }

  /// Labels that come first get the free places, so the cause is said before anything else.
  void say(Vec3 where, std::string words, Colour colour = colours::kHighlight) {
    overlay().labels.push_back({where, std::move(words), {colour}});
  }

  void ringTurn(NodeIndex node) {
    overlay().markers.push_back({build_.node(node).position, MarkerShape::Ring, 20, {colours::kHighlight}});
    addKey(overlay(), {"The node whose turn it is", colours::kHighlight, MarkerShape::Ring});
  }

  void drawNodeEvent(NodeIndex index) {
    const PlacedNode& node = build_.node(index);
    ringTurn(index);
    if (event_.kind == EventKind::Placed) {
      drawPlacing(node);
    } else if (event_.kind == EventKind::Renumbered) {
      drawRenumbering(index);
    } else if (event_.kind == EventKind::RowWritten) {
      drawRow(build_.numbers[index.index()], TableId::at(event_.detail));
    } else {
      say(node.position, fmt::format("sees {}: the build stops", counted(build_.seenCounts[index.index()], "node")),
          colours::kBad);
    }
  }

  void drawRow(NodeNumber source, TableId table) {
    const NextHops hops = decodeRow(build_.graph, table, source);
    const auto routes = hops.size() - static_cast<std::size_t>(std::ranges::count(hops, source.value));
    say(build_.graph.node(source).peek, fmt::format("{}: {}", table.describe(), counted(routes, "route")));
    // Every node has a row in every table, as an air node has in the walkers'. Crossing out the whole map says nothing.
    if (routes > 0 || isFor(table.hull, build_.graph.node(source).kind))
      drawHopTree(build_.graph, table, source, overlay());
  }

  void drawPlacing(const PlacedNode& node) {
    if (node.kind != NodeKind::Land) return say(node.position, fmt::format("stays in the {}", nameOf(node.kind)));
    overlay().lines.push_back({node.authored, node.position, 2, false, {colours::kHighlight}});
    if (!node.foundFloor) return say(node.position, "finds no floor", colours::kBad);
    say(node.position,
        fmt::format("drops {:.0f} to the floor", node.authored.z - node.position.z + site_.profile.nodeLift));
  }

  void drawRenumbering(NodeIndex current) {
    const NodeNumber number = build_.numbers[current.index()];
    say(build_.node(current).position,
        number.value == current.value ? "keeps its number" : fmt::format("{} becomes {}", current.value, number.value));
    // The latest come first, since a crowd of labels leaves no room for all.
    for (std::size_t done = number.index(); done-- > 0;) {
      const NodeIndex node = build_.indices[done];
      overlay().markers.push_back({build_.node(node).position, MarkerShape::Disc, 7, {colours::kGood}});
      const bool tellsOld = node.index() != done && done + kLatestRenumbered >= number.index();
      say(build_.node(node).position, tellsOld ? fmt::format("{} (was {})", done, node.value) : std::to_string(done),
          colours::kGood);
      addKey(overlay(), {"Has its new number", colours::kGood, MarkerShape::Disc});
    }
    for (std::size_t waiting = number.index() + 1; waiting < build_.indices.size(); ++waiting) {
      const NodeIndex node = build_.indices[waiting];
      say(build_.node(node).position, std::to_string(node.value), colours::kMuted);
      addKey(overlay(), {"Still has its old number", colours::kMuted, MarkerShape::Disc});
    }
  }

  void drawLinkEvent(const Candidate& link) {
    const PlacedNode& from = build_.node(link.from);
    const PlacedNode& to = build_.node(link.to);
    const Vec3 middle = (from.position + to.position) * 0.5F;
    ringTurn(link.from);
    switch (event_.kind) {
      case EventKind::Linked:
        link.entity ? drawCrossing(link) : say(middle, "in sight");
        break;
      case EventKind::WalkKept:
        say(middle, "kept for " + describeHulls(link.bits), colours::kGood);
        if (passageThrough(link.entity, site_) == Passage::Never)
          say(middle, "but nobody is routed through " + site_.level->entity(link.entity).describe(), colours::kWarning);
        break;
      case EventKind::WalkRejected:
        say(middle, "removed: no hull gets through");
        drawEndOfWalk(retellLinkTest(site_, from, to, from.kind == NodeKind::Air ? Hull::Fly : Hull::Small), 0, kNever,
                      overlay());
        break;
      case EventKind::InlineKept:
        say(middle, link.through ? "kept by repair" : "kept: no nearer node in line", colours::kGood);
        break;
      case EventKind::InlineRejected:
        markInlineRejection(build_, link, std::to_string(build_.label(link.through)), overlay());
        say(middle, link.wasPruned() ? "pruned by repair" : "removed");
        break;
      default:
        drawWalk(retellEvent(build_, site_, event_), {.withLines = false}, drawing_);
        if (event_.kind == EventKind::HullFailed && link.bits != 0 && link.fate != Fate::WalkRejected)
          say(middle, "the link stays for " + describeHulls(link.bits), colours::kGood);
    }
  }

  void drawCrossing(const Candidate& link) {
    const Sight sight = testSight(site_.world, build_.node(link.from).position, build_.node(link.to).position);
    say(sight.there.end, "in sight through " + site_.level->entity(link.entity).describe());
    overlay().boxes.push_back({boundsOfEntity(*site_.level, site_.models, link.entity), 1.5F, {colours::kWarning}});
    addKey(overlay(), {"The entity on the link", colours::kWarning, MarkerShape::Frame});
  }

  /// The slots of one node's links stand for all.
  void drawHash() {
    const Graph& graph = build_.graph;
    const NodeNumber example = busiestNode(graph);
    say(graph.node(example).peek, "each link gets a slot");
    for (const GraphLink& link : graph.linksOf(example)) {
      const std::optional<std::size_t> slot = findHashSlot(graph, link);
      if (!slot) continue;
      const Vec3 start = graph.node(link.from).peek;
      const Vec3 end = graph.node(link.to).peek;
      overlay().lines.push_back({start, end, 2, true, {colours::kInfo}});
      say(end, fmt::format("slot {}", *slot), colours::kInfo);
    }
    addKey(overlay(), {fmt::format("Node {}'s links, as an example", graph.label(example)), colours::kInfo});
  }

  void drawRegions() {
    const Graph& graph = build_.graph;
    const Bounds range = graph.regions.range;
    const Vec3 region = (range.size() + 1.0F) / static_cast<float>(kRegions);
    // The grid lies at the height of an example, whose cell is filled.
    const GraphNode& example = graph.nodes.front();
    const auto corner = [&](int x, int y) { return Vec3{Vec2(range.low) + Vec2(region) * Vec2(x, y), example.peek.z}; };
    say(example.peek,
        fmt::format("node 0 is in region {}, {}, {}", example.region[0], example.region[1], example.region[2]));
    const int x = example.region[0] / kRegionsPerGridLine * kRegionsPerGridLine;
    const int y = example.region[1] / kRegionsPerGridLine * kRegionsPerGridLine;
    overlay().polygons.push_back(
        {{corner(x, y), corner(x + kRegionsPerGridLine, y), corner(x + kRegionsPerGridLine, y + kRegionsPerGridLine),
          corner(x, y + kRegionsPerGridLine)},
         {faded(colours::kHighlight, 90)}});
    const Mark grid{colours::kInfo};
    for (int line = 0; line <= kRegions; line += kRegionsPerGridLine) {
      overlay().lines.push_back({corner(line, 0), corner(line, kRegions), 1, false, grid});
      overlay().lines.push_back({corner(0, line), corner(kRegions, line), 1, false, grid});
      if (line == 0 || line == kRegions || line % (4 * kRegionsPerGridLine) != 0) continue;
      say(corner(line, 0), fmt::format("x {}", line), colours::kInfo);
      say(corner(0, line), fmt::format("y {}", line), colours::kInfo);
    }
    overlay().boxes.push_back({range, 1.5F, grid});
    addKey(overlay(), {fmt::format("Region grid: a line every {} regions", kRegionsPerGridLine), colours::kInfo});
  }

  const Recording& build_;
  const Site& site_;
  const Event& event_;
  Drawing drawing_;
};

}  // namespace

Drawing drawEvent(const Recording& build, const Site& site, const Event& event) {
  return EventPainter(build, site, event).paint();
}

}  // namespace nodescope
