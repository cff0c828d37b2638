#include "core/systems/nodegraph/system/inspection.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/base/io/text.h"
#include "core/model/legend_keys.h"
#include "core/model/level_places.h"
#include "core/model/overlay/palette.h"
#include "core/nodegraph/stages/place.h"
#include "core/systems/nodegraph/explain/link_bits.h"
#include "core/systems/nodegraph/explain/link_entity.h"
#include "core/systems/nodegraph/explain/link_story.h"
#include "core/systems/nodegraph/explain/narration.h"
#include "core/systems/nodegraph/explain/places.h"
#include "core/systems/nodegraph/journeys/monster_story.h"

namespace nodescope {
namespace {

/// "SH·F", with a D for the disabled bit.
std::string lettersOf(const LinkDirection& link) {
  if (!link.item) return "–";
  if (link.fate == Fate::Untested) return "?";
  std::string letters;
  for (const Hull hull : kHulls)
    letters += (link.bits & bitOf(hull)) != 0 ? std::string(1, "SHLF"[static_cast<int>(hull)]) : "·";
  return letters + ((link.bits & kDisabledBit) != 0 ? "D" : "");
}

void addLinkRow(Table& table, const LinkDirection& out, const LinkDirection& in) {
  const LinkDirection& shown = out.item ? out : in;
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
  return {"Link bits (Small, Human, Large, Fly, Disabled)", {"Node", "Out", "In", "Weight", "Stage"}};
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

void ringNode(Answer& answer, Vec3 position) {
  answer.drawing.overlay.markers.push_back({position, MarkerShape::Ring, 20, {colours::kHighlight}});
}

/// Who may use a link, and what its entity does to them.
void addLinkUsers(const MapGraphs& graphs, NodeKind kind, const LinkDirection& link, EntityId entity, Answer& answer) {
  if (graphs.site() == nullptr) return;
  if (entity) {
    answer.tables.push_back(describePassage(*graphs.site(), entity));
    answer.drawing.overlay.boxes.push_back({boundsOfItem(graphs, entityItem(entity)), 2, {colours::kInfo}});
    addKey(answer.drawing.overlay, {"The entity on the link", colours::kInfo, MarkerShape::Frame});
  }
  if (link.fate == Fate::Final) answer.tables.push_back(describeUsers(*graphs.site(), kind, link.bits, entity));
}

/// A land node is drawn where it falls to, so raising it in an editor would seem to do nothing.
void drawPlacing(const Site& site, const PlacedNode& node, Overlay& overlay) {
  constexpr float kLeastFall = 12;
  if (std::abs(node.authored.z - node.position.z) > kLeastFall) {
    overlay.markers.push_back({node.authored, MarkerShape::Frame, 8, {colours::kHighlight}});
    overlay.lines.push_back({node.authored, node.position, 1.5F, false, {colours::kHighlight}, LineStyle::Dotted});
    addKey(overlay, {"As placed, before it falls", colours::kHighlight, MarkerShape::Frame});
  }
  if (node.entity.index() >= site.level->entities.size() || site.level->entity(node.entity).origin() == node.authored)
    return;
  const Vec3 old = placeNode(site, node.entity, site.level->entity(node.entity))->position;
  overlay.markers.push_back({old, MarkerShape::Ring, 11, {colours::kText}});
  overlay.lines.push_back({old, node.position, 1.5F, false, {colours::kText}, LineStyle::Dashed});
  addKey(overlay, {"Its old place", colours::kText, MarkerShape::Ring});
}

Answer inspectNode(const MapGraphs& graphs, NodeIndex index) {
  const Recording& build = *graphs.recording();
  const PlacedNode& node = build.node(index);
  Answer answer{fmt::format("Node {}, {}, at {}", build.label(index), nameOf(node.kind), formatPoint(node.authored))};
  ringNode(answer, node.position);
  drawPlacing(*graphs.site(), node, answer.drawing.overlay);

  std::set<NodeIndex> neighbours;
  for (const Candidate& link : build.candidates) {
    if (link.from == index || link.to == index) neighbours.insert(link.from == index ? link.to : link.from);
  }
  std::vector<std::pair<LinkDirection, LinkDirection>> pairs;
  for (const NodeIndex other : neighbours) {
    pairs.emplace_back(rebuiltDirection(graphs, index, other), rebuiltDirection(graphs, other, index));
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
  if (build.label(index) != build.gameNumber(index))
    addProperty(facts, "With your edits", fmt::format("the game numbers it {}", build.gameNumber(index)));
  addProperty(facts, "Held at", formatPoint(node.position));
  addProperty(facts, "Sees",
              fmt::format("{} ({})", build.seenCounts[index.index()], tellLinkLimit(graphs.site()->profile)));
  addHints(facts, node.hintType, node.activity, node.yaw);
  if (!build.stop) addRegion(facts, build.graph.node(build.numbers[index.index()]));
  answer.tables = {std::move(facts), std::move(links)};
  return answer;
}

Answer inspectStoredNode(const MapGraphs& graphs, NodeNumber number) {
  const Graph& graph = graphs.stored()->graph;
  const GraphNode& node = graph.node(number);
  Answer answer{fmt::format("Stored node {}, {}, at {}", number.value, nameOf(node.kind), formatPoint(node.origin))};
  ringNode(answer, node.peek);
  std::set<NodeNumber> neighbours;
  for (const GraphLink& link : graph.links) {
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

Answer inspectLink(const MapGraphs& graphs, const Candidate& link, Replays replays) {
  const Recording& build = *graphs.recording();
  const LinkDirection there = rebuiltDirection(graphs, link.from, link.to);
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
  addLinkBits(graphs, there, rebuiltDirection(graphs, link.to, link.from), replays, answer);
  addLinkUsers(graphs, build.node(link.from).kind, there, link.entity, answer);
  if (graphs.comparison() != nullptr && !graphs.comparison()->agrees()) {
    const NodeNumber from = graphs.numberIn(GraphSource::Stored, nodeItem(link.from));
    const NodeNumber to = graphs.numberIn(GraphSource::Stored, nodeItem(link.to));
    if (from && to) {
      answer.tables.push_back(
          tableOfBits("In the stored graph", storedDirection(graphs, from, to), storedDirection(graphs, to, from)));
    }
  }
  if (link.fate == Fate::InlineRejected)
    markInlineRejection(build, link, std::to_string(build.label(link.through)), answer.drawing.overlay);
  return answer;
}

Answer inspectStoredLink(const MapGraphs& graphs, const GraphLink& link, Replays replays) {
  const Graph& graph = graphs.stored()->graph;
  Answer answer{fmt::format("Stored link {} → {}, for {}", link.from.value, link.to.value, describeHulls(link.bits))};
  const LinkDirection there = storedDirection(graphs, link.from, link.to);
  addLinkBits(graphs, there, storedDirection(graphs, link.to, link.from), replays, answer);
  addLinkUsers(graphs, graph.node(link.from).kind, there, graphs.entityOf(GraphSource::Stored, link), answer);
  if (graphs.site() == nullptr) answer.notes.emplace_back("The reasons need the map, which was not found.");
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
      const LinkDirection there = rebuiltDirection(graphs, link.from, link.to);
      links.rows.push_back(
          {{fmt::format("{} → {}", there.from, there.to), lettersOf(there), std::string(nameOf(link.fate))},
           Tone::Plain,
           there.item});
    }
    if (!links.rows.empty()) answer.tables.insert(answer.tables.begin(), std::move(links));
  }
  const PlacedModel* model = site.placed(id);
  if (model != nullptr && id != kWorldEntity && model->solidity != Solidity::None &&
      model->solidity != Solidity::MonsterClip) {
    answer.tables.insert(answer.tables.begin(), describePassage(site, id))->title = "On a link";
  }
  if (const std::optional<Monster> monster = monsterOf(site, id)) addMonster(graphs, *monster, answer);
  addPlayButton(site, id, answer);
  return answer;
}

}  // namespace

Answer inspectItem(const MapGraphs& graphs, Item item) {
  switch (item.kind) {
    case ItemKind::Node:
      return inspectNode(graphs, NodeIndex(item.index));
    case ItemKind::Link:
      return inspectLink(graphs, graphs.recording()->candidates[item.index], Replays::Without);
    case ItemKind::StoredNode:
      return inspectStoredNode(graphs, NodeNumber(item.index));
    case ItemKind::StoredLink:
      return inspectStoredLink(graphs, graphs.stored()->graph.links[item.index], Replays::Without);
    case ItemKind::Entity:
      return inspectEntity(graphs, EntityId(item.index));
    default:
      break;
  }
  return {};
}

std::optional<Answer> inspectItemClosely(const MapGraphs& graphs, Item item, const Progress& progress) {
  if (graphs.site() == nullptr) return std::nullopt;
  if (item.kind == ItemKind::Link)
    return inspectLink(graphs, graphs.recording()->candidates[item.index], Replays::With);
  if (item.kind == ItemKind::StoredLink)
    return inspectStoredLink(graphs, graphs.stored()->graph.links[item.index], Replays::With);
  const std::optional<Monster> monster =
      item.kind == ItemKind::Entity ? monsterOf(*graphs.site(), EntityId(item.index)) : std::nullopt;
  if (!monster) return std::nullopt;
  Answer answer = inspectEntity(graphs, monster->entity);
  addReach(graphs, *monster, answer, progress);
  return answer;
}

}  // namespace nodescope
