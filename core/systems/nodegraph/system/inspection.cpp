#include "core/systems/nodegraph/system/inspection.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "core/base/io/text.h"
#include "core/model/level_places.h"
#include "core/model/overlay/palette.h"
#include "core/nodegraph/stages/inline_rule.h"
#include "core/nodegraph/stages/lookup_tables.h"
#include "core/systems/nodegraph/explain/link_story.h"
#include "core/systems/nodegraph/explain/narration.h"
#include "core/systems/nodegraph/explain/places.h"

namespace nodescope {
namespace {

/// One direction of a link, whichever graph it is from.
struct Direction {
  int from = 0;
  int to = 0;
  Item item;  ///< None if there is no link this way.
  HullBits bits = 0;
  Fate fate = Fate::Final;
  float weight = 0;
  std::string entity;
  std::optional<std::size_t> hashSlot;
};

std::string_view nameOf(Fate fate) {
  return std::array{"untested", "fell at walk", "fell at inline", "final"}[static_cast<std::size_t>(fate)];
}

/// "SH·F", with a D for the disabled bit.
std::string lettersOf(const Direction& link) {
  if (!link.item) return "–";
  if (link.fate == Fate::Untested) return "?";
  std::string letters;
  for (const Hull hull : kHulls)
    letters += (link.bits & bitOf(hull)) != 0 ? std::string(1, "SHLF"[static_cast<int>(hull)]) : "·";
  return letters + ((link.bits & kDisabledBit) != 0 ? "D" : "");
}

Direction rebuiltDirection(const MapGraphs& graphs, NodeIndex from, NodeIndex to) {
  const Recording& build = *graphs.recording();
  Direction direction{build.label(from), build.label(to)};
  const Candidate* link = build.findCandidate(from, to);
  if (link == nullptr) return direction;
  direction.item = {ItemKind::Link, build.indexOf(*link)};
  direction.bits = link->bits;
  direction.fate = link->fate;
  direction.weight = Bearing(build.node(from).position, build.node(to).position).distance;
  if (link->entity) direction.entity = graphs.site()->level->entity(link->entity).describe();
  if (link->fate == Fate::Final) {
    direction.hashSlot =
        findHashSlot(build.graph, *build.graph.findLink(NodeNumber(direction.from), NodeNumber(direction.to)));
  }
  return direction;
}

Direction storedDirection(const MapGraphs& graphs, NodeNumber from, NodeNumber to) {
  const Graph& graph = graphs.stored()->graph;
  const GraphLink* link = graph.findLink(from, to);
  if (link == nullptr) return {from.value, to.value};
  const EntityId entity = graphs.entityOf(GraphSource::Stored, *link);
  return {from.value,
          to.value,
          {ItemKind::StoredLink, static_cast<std::uint32_t>(graph.indexOf(*link))},
          link->bits,
          Fate::Final,
          link->weight,
          entity            ? graphs.site()->level->entity(entity).describe()
          : link->hasEntity ? "model " + displayText(link->model)
                            : "",
          findHashSlot(graph, *link)};
}

Table bitsTable(std::string title, const Direction& there, const Direction& back) {
  Table table{std::move(title),
              {"", fmt::format("{} → {}", there.from, there.to), fmt::format("{} → {}", back.from, back.to)}};
  const auto addRow = [&](std::string name, auto cell, bool compared = true) {
    TableRow row{{std::move(name), there.item ? cell(there) : "–", back.item ? cell(back) : "–"}};
    if (compared && row.cells[1] != row.cells[2]) row.tone = Tone::Warning;
    table.rows.push_back(std::move(row));
  };
  const std::array names{"Small (1)", "Human (2)", "Large (4)", "Fly (8)", "Disabled (16)"};
  for (unsigned bit = 0; bit < names.size(); ++bit) {
    addRow(names[bit], [&](const Direction& link) -> std::string {
      return link.fate == Fate::Untested ? "?" : (link.bits >> bit & 1U) != 0 ? "yes" : "no";
    });
  }
  addRow("Stage", [](const Direction& link) { return std::string(nameOf(link.fate)); });
  addRow("Weight", [](const Direction& link) { return fmt::format("{:.1f}", link.weight); });
  addRow("Entity", [](const Direction& link) { return link.entity.empty() ? "none" : link.entity; });
  addRow(
      "Hash slot", [](const Direction& link) { return link.hashSlot ? std::to_string(*link.hashSlot) : "none"; },
      false);
  return table;
}

void addLinkRow(Table& table, const Direction& out, const Direction& in) {
  const Direction& shown = out.item ? out : in;
  std::string stage(nameOf(shown.fate));
  if (out.item && in.item && out.fate != in.fate) stage += fmt::format("; in: {}", nameOf(in.fate));
  if (!shown.entity.empty()) stage += ", " + shown.entity;
  const bool alike = lettersOf(out) == lettersOf(in) && out.fate == in.fate;
  table.rows.push_back(
      {{std::to_string(out.to), lettersOf(out), lettersOf(in), fmt::format("{:.0f}", shown.weight), stage},
       alike ? Tone::Plain : Tone::Warning,
       shown.item});
}

Table emptyLinkTable() {
  return {"Links (Small, Human, Large, Fly, Disabled)", {"Node", "Out", "In", "Weight", "Stage"}};
}

void addProperty(Table& table, std::string name, std::string value) {
  table.rows.push_back({{std::move(name), std::move(value)}});
}

void addHints(Table& table, int type, int activity, float yaw) {
  addProperty(table, "Hint", fmt::format("type {}, activity {}, yaw {:g}", type, activity, yaw));
}

void addRegion(Table& table, const GraphNode& node) {
  addProperty(table, "Region bytes", fmt::format("{} {} {}", node.region[0], node.region[1], node.region[2]));
}

void markNode(Answer& answer, Vec3 position, int number) {
  answer.drawing.overlay.markers.push_back({position, MarkerShape::Ring, 20, {colours::kInfo}});
  answer.drawing.overlay.labels.push_back({position, std::to_string(number), {colours::kText}});
}

void markLink(Answer& answer, Vec3 from, Vec3 to, float pixels) {
  answer.drawing.overlay.lines.push_back({from, to, pixels, true, {colours::kInfo}});
}

Answer inspectNode(const MapGraphs& graphs, NodeIndex index) {
  const Recording& build = *graphs.recording();
  const PlacedNode& node = build.node(index);
  Answer answer{fmt::format("Node {}, {}, at {}", build.label(index), nameOf(node.kind), formatPoint(node.authored))};
  markNode(answer, node.position, build.label(index));

  std::set<NodeIndex> neighbours;
  for (const Candidate& link : build.candidates) {
    if (link.from == index || link.to == index) neighbours.insert(link.from == index ? link.to : link.from);
  }
  std::vector<std::pair<Direction, Direction>> pairs;
  for (const NodeIndex other : neighbours) {
    pairs.emplace_back(rebuiltDirection(graphs, index, other), rebuiltDirection(graphs, other, index));
    const Direction& out = pairs.back().first;
    if (out.item && out.fate == Fate::Final) markLink(answer, node.position, build.node(other).position, 2);
  }
  std::ranges::sort(pairs, {}, [](const auto& pair) {
    return std::pair(-static_cast<int>((pair.first.item ? pair.first : pair.second).fate), pair.first.to);
  });
  Table links = emptyLinkTable();
  for (const auto& [out, in] : pairs) addLinkRow(links, out, in);

  Table facts;
  addProperty(facts, "Numbers",
              fmt::format("{}nrp:{}, ent:{}", build.stop ? "" : fmt::format("{}, ", build.label(index)), index.value,
                          node.entity.value));
  if (graphs.comparison() != nullptr && !graphs.comparison()->sameNumbers && !build.stop) {
    const NodeNumber stored = graphs.numberIn(GraphSource::Stored, nodeItem(index));
    addProperty(facts, "In the stored graph", stored ? std::to_string(stored.value) : "missing");
  }
  addProperty(facts, "Held at", formatPoint(node.position));
  addProperty(
      facts, "Sees",
      fmt::format("{} of at most {}", build.seenCounts[index.index()], graphs.site()->profile.maxLinksPerNode - 1));
  addHints(facts, node.hintType, node.activity, node.yaw);
  if (!build.stop) addRegion(facts, build.graph.node(build.numbers[index.index()]));
  answer.tables = {std::move(facts), std::move(links)};
  return answer;
}

Answer inspectStoredNode(const MapGraphs& graphs, NodeNumber number) {
  const Graph& graph = graphs.stored()->graph;
  const GraphNode& node = graph.node(number);
  Answer answer{fmt::format("Stored node {}, {}, at {}", number.value, nameOf(node.kind), formatPoint(node.origin))};
  markNode(answer, node.peek, number.value);
  std::set<NodeNumber> neighbours;
  for (const GraphLink& link : graph.links) {
    if (link.from == number) markLink(answer, node.peek, graph.node(link.to).peek, 2);
    if (link.from == number || link.to == number) neighbours.insert(link.from == number ? link.to : link.from);
  }
  Table links = emptyLinkTable();
  for (const NodeNumber other : neighbours) {
    addLinkRow(links, storedDirection(graphs, number, other), storedDirection(graphs, other, number));
  }
  Table facts;
  addHints(facts, node.hintType, node.activity, node.yaw);
  addRegion(facts, node);
  answer.tables = {std::move(facts), std::move(links)};
  return answer;
}

Answer inspectLink(const MapGraphs& graphs, const Candidate& link) {
  const Recording& build = *graphs.recording();
  const Direction there = rebuiltDirection(graphs, link.from, link.to);
  Answer answer{fmt::format("Link {} → {}: ", there.from, there.to)};
  answer.headline +=
      link.fate == Fate::Final ? "final, for " + describeHulls(link.bits)
      : link.fate == Fate::InlineRejected
          ? "removed, because " + tellInlineRejection(build, link, std::to_string(build.label(link.through)))
      : link.fate == Fate::WalkRejected ? "removed, because no hull gets through"
                                        : "in sight, but the build stopped before the walks";
  if (const EntityId mover = findDecidingMover(*graphs.site(), build.node(link.from), build.node(link.to))) {
    answer.notes.push_back(tellTiming(*graphs.site(), mover));
  }
  answer.tables.push_back(bitsTable("Link bits", there, rebuiltDirection(graphs, link.to, link.from)));
  if (graphs.comparison() != nullptr && !graphs.comparison()->agrees()) {
    const NodeNumber from = graphs.numberIn(GraphSource::Stored, nodeItem(link.from));
    const NodeNumber to = graphs.numberIn(GraphSource::Stored, nodeItem(link.to));
    if (from && to) {
      answer.tables.push_back(
          bitsTable("In the stored graph", storedDirection(graphs, from, to), storedDirection(graphs, to, from)));
    }
  }
  markLink(answer, build.node(link.from).position, build.node(link.to).position, 4);
  markNode(answer, build.node(link.from).position, there.from);
  markNode(answer, build.node(link.to).position, there.to);
  if (link.entity) {
    answer.drawing.overlay.boxes.push_back({boundsOfItem(graphs, entityItem(link.entity)), 2, {colours::kInfo}});
  }
  return answer;
}

Answer inspectStoredLink(const MapGraphs& graphs, const GraphLink& link) {
  const Graph& graph = graphs.stored()->graph;
  Answer answer{fmt::format("Stored link {} → {}, for {}", link.from.value, link.to.value, describeHulls(link.bits))};
  answer.tables.push_back(
      bitsTable("Link bits", storedDirection(graphs, link.from, link.to), storedDirection(graphs, link.to, link.from)));
  markLink(answer, graph.node(link.from).peek, graph.node(link.to).peek, 4);
  markNode(answer, graph.node(link.from).peek, link.from.value);
  markNode(answer, graph.node(link.to).peek, link.to.value);
  if (const EntityId entity = graphs.entityOf(GraphSource::Stored, link)) {
    answer.drawing.overlay.boxes.push_back({boundsOfItem(graphs, entityItem(entity)), 2, {colours::kInfo}});
  }
  return answer;
}

std::string_view describeSolidity(Solidity solidity) {
  return std::array{"nothing", "sight, but not walks", "sight and walks", "walks, but not sight",
                    "sight, with its bounding box"}[static_cast<std::size_t>(solidity)];
}

Answer inspectEntity(const MapGraphs& graphs, EntityId id) {
  const Site& site = *graphs.site();
  Answer answer = describeEntity(*site.level, site.models, id);
  if (const PlacedModel* placed = site.placed(id)) {
    answer.notes.push_back(fmt::format("While the graph is built it blocks {}.", describeSolidity(placed->solidity)));
    if (placed->moved)
      answer.notes.emplace_back("It moves in the map's first seconds, and is shown where the builder finds it.");
  }
  if (const Recording* build = graphs.recording()) {
    Table links{"Links through it", {"Link", "Hulls", "Stage"}};
    for (const Candidate& link : build->candidates) {
      if (link.entity != id) continue;
      const Direction there = rebuiltDirection(graphs, link.from, link.to);
      links.rows.push_back(
          {{fmt::format("{} → {}", there.from, there.to), lettersOf(there), std::string(nameOf(link.fate))},
           Tone::Plain,
           there.item});
      if (link.fate == Fate::Final) markLink(answer, build->node(link.from).position, build->node(link.to).position, 3);
    }
    if (!links.rows.empty()) answer.tables.insert(answer.tables.begin(), std::move(links));
  }
  return answer;
}

}  // namespace

Answer inspectItem(const MapGraphs& graphs, Item item) {
  switch (item.kind) {
    case ItemKind::Node:
      return inspectNode(graphs, NodeIndex(item.index));
    case ItemKind::Link:
      return inspectLink(graphs, graphs.recording()->candidates[item.index]);
    case ItemKind::StoredNode:
      return inspectStoredNode(graphs, NodeNumber(item.index));
    case ItemKind::StoredLink:
      return inspectStoredLink(graphs, graphs.stored()->graph.links[item.index]);
    case ItemKind::Entity:
      return inspectEntity(graphs, EntityId(item.index));
    default:
      break;
  }
  return {};
}

Answer inspectLimits(const MapGraphs& graphs) {
  if (graphs.recording() == nullptr) return {"Bad nodes show only in a rebuild, and that needs the map."};
  const Recording& build = *graphs.recording();
  const GameProfile& profile = graphs.site()->profile;
  const auto limit = static_cast<std::uint32_t>(profile.maxLinksPerNode);
  Answer answer;
  if (build.stop) {
    answer = {tellStop(build, profile), Tone::Bad};
    if (build.stop->reason == StopReason::TooManyLinks) {
      answer.notes.emplace_back(
          "Remove nodes from the open space round it, or break up its view, until every count is under the limit.");
    }
  } else if (std::ranges::max(build.seenCounts) >= limit) {
    answer = {"The game's own build would stop at a bad node. Repair has built past it.", Tone::Warning};
  } else {
    answer = {fmt::format("No bad node. The busiest node sees {} others, and the build stops at {}.",
                          std::ranges::max(build.seenCounts), limit),
              Tone::Good};
  }
  if (!build.dropped.empty()) {
    answer.tone = Tone::Bad;
    answer.notes.push_back(fmt::format("The game silently drops {} beyond its first {}.",
                                       counted(build.dropped.size(), "node"), profile.maxNodes));
  }
  std::vector<std::uint32_t> order(build.seenCounts.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater{}, [&](std::uint32_t node) { return build.seenCounts[node]; });
  Table table{"Nodes in sight", {"Node", "Sees", "Position"}};
  for (const std::uint32_t node : order) {
    const std::uint32_t count = build.seenCounts[node];
    table.rows.push_back({{labelOf(graphs, graphs.inGame(), NodeIndex(node)), fmt::format("{} / {}", count, limit),
                           formatPoint(build.nodes[node].authored)},
                          count >= limit                       ? Tone::Bad
                          : count >= crowdedLinkCount(profile) ? Tone::Warning
                                                               : Tone::Plain,
                          {ItemKind::Node, node}});
  }
  if (!table.rows.empty()) answer.tables.push_back(std::move(table));
  return answer;
}

}  // namespace nodescope
