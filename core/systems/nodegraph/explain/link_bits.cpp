#include "core/systems/nodegraph/explain/link_bits.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/agents/walk_drawing.h"
#include "core/base/io/text.h"
#include "core/nodegraph/stages/inline_rule.h"
#include "core/nodegraph/stages/lookup_tables.h"
#include "core/systems/nodegraph/explain/link_story.h"

namespace nodescope {
namespace {

std::string titleOf(const LinkDirection& link) {
  return fmt::format("{} → {}", link.from, link.to);
}

std::string_view sayBit(const LinkDirection& link, HullBits bit) {
  return !link.item ? "–" : link.fate == Fate::Untested ? "?" : (link.bits & bit) != 0 ? "yes" : "no";
}

/// One direction's cells, from its walks taken again.
class BitsColumn {
 public:
  BitsColumn(const MapGraphs& graphs, const LinkDirection& link) : link_(link) {
    if (link.fromIndex && link.toIndex && link.fromIndex != link.toIndex)
      story_ = explainLink(graphs, graphs.inGame(), link.fromIndex, link.toIndex);
  }

  std::string cellOf(Hull hull) const {
    const std::string_view bit = sayBit(link_, bitOf(hull));
    if (bit == "yes" || bit == "?" || !story_) return std::string(bit);
    const WalkStory* test = decidingTest(hull);
    if (test == nullptr) return "no: " + std::string(sightFault());
    if (test->passed()) return "no, but it passes in a rebuild";
    return test->hull == hull ? "no: " + test->brief() : fmt::format("no: not tried, as {} failed", nameOf(test->hull));
  }

  void drawWalks(Drawing& drawing) {
    if (!story_) return;
    for (const WalkStory& test : story_->tests) {
      const std::size_t first = drawing.steps.size();
      drawWalk(test, {.stays = false, .withLines = false}, drawing);
      if (drawing.steps.size() == first) continue;
      for (std::size_t step = first; step < drawing.steps.size(); ++step)
        drawing.steps[step].insert(0, titleOf(link_) + ": ");
      steps_[static_cast<std::size_t>(test.hull)] =
          StepRange{static_cast<PlaybackPosition>(first + 1), static_cast<PlaybackPosition>(drawing.steps.size())};
    }
  }

  std::optional<StepRange> replayOf(Hull hull) const {
    const WalkStory* test = decidingTest(hull);
    return test == nullptr ? std::nullopt : steps_[static_cast<std::size_t>(test->hull)];
  }

  /// The failure that matters to the monsters that use such nodes; null if there is none.
  const WalkStory* mainFailure(NodeKind kind) const {
    const WalkStory* test = decidingTest(kind == NodeKind::Land ? Hull::Large : Hull::Fly);
    return test != nullptr && !test->passed() ? test : nullptr;
  }

 private:
  /// The hull's own test, or that of the smaller walker after whose failure the game tries no more.
  const WalkStory* decidingTest(Hull hull) const {
    if (!story_ || story_->tests.empty()) return nullptr;
    const auto own = std::ranges::find(story_->tests, hull, &WalkStory::hull);
    return own != story_->tests.end() ? &*own : &*std::ranges::find(story_->tests, false, &WalkStory::passed);
  }

  std::string_view sightFault() const {
    if (story_->verdict == LinkVerdict::DifferentKinds) return "the kinds of node differ";
    if (story_->verdict == LinkVerdict::StartsInSolid) return "starts in solid";
    return story_->verdict == LinkVerdict::TwoEntities ? "two entities in the way" : "not in sight";
  }

  const LinkDirection& link_;
  std::optional<LinkStory> story_;
  std::array<std::optional<StepRange>, kHulls.size()> steps_;
};

std::string nameOfBit(Hull hull) {
  return fmt::format("{} ({})", nameOf(hull), int{bitOf(hull)});
}

Tone toneOfBit(const LinkDirection& there, const LinkDirection& back, HullBits bit) {
  if (there.fate == Fate::Untested) return Tone::Plain;
  const int passing = (sayBit(there, bit) == "yes" ? 1 : 0) + (sayBit(back, bit) == "yes" ? 1 : 0);
  return std::array{Tone::Bad, Tone::Warning, Tone::Good}[static_cast<std::size_t>(passing)];
}

void addLinkFields(const LinkDirection& there, const LinkDirection& back, Table& table) {
  const auto addRow = [&](std::string name, auto cell, bool compared = true) {
    TableRow row{{std::move(name), there.item ? cell(there) : "–", back.item ? cell(back) : "–"}};
    if (compared && row.cells[1] != row.cells[2]) row.tone = Tone::Warning;
    table.rows.push_back(std::move(row));
  };
  addRow("disabled (16)", [](const LinkDirection& link) { return std::string(sayBit(link, kDisabledBit)); });
  addRow("Stage", [](const LinkDirection& link) { return std::string(nameOf(link.fate)); });
  addRow("Weight", [](const LinkDirection& link) { return fmt::format("{:.1f}", link.weight); });
  addRow("Entity", [](const LinkDirection& link) { return link.entity.empty() ? "none" : link.entity; });
  addRow(
      "Hash slot", [](const LinkDirection& link) { return link.hashSlot ? std::to_string(*link.hashSlot) : "none"; },
      false);
}

}  // namespace

std::string_view nameOf(Fate fate) {
  return std::array{"untested", "fell at walk", "fell at inline", "final"}[static_cast<std::size_t>(fate)];
}

LinkDirection rebuiltDirection(const MapGraphs& graphs, NodeIndex from, NodeIndex to) {
  const Recording& build = *graphs.recording();
  LinkDirection direction{.from = build.label(from), .to = build.label(to), .fromIndex = from, .toIndex = to};
  const Candidate* link = build.findCandidate(from, to);
  if (link == nullptr) return direction;
  direction.item = {ItemKind::Link, build.indexOf(*link)};
  direction.bits = link->bits;
  direction.fate = link->fate;
  direction.weight = Bearing(build, from, to).distance;
  if (link->entity) direction.entity = graphs.site()->level->entity(link->entity).describe();
  if (link->fate == Fate::Final) {
    direction.hashSlot =
        findHashSlot(build.graph, *build.graph.findLink(build.numbers[from.index()], build.numbers[to.index()]));
  }
  return direction;
}

LinkDirection storedDirection(const MapGraphs& graphs, NodeNumber from, NodeNumber to) {
  const Graph& graph = graphs.stored()->graph;
  LinkDirection direction{.from = from.value,
                          .to = to.value,
                          .fromIndex = graphs.indexOf(graphs.itemOf(GraphSource::Stored, from)),
                          .toIndex = graphs.indexOf(graphs.itemOf(GraphSource::Stored, to))};
  const GraphLink* link = graph.findLink(from, to);
  if (link == nullptr) return direction;
  const EntityId entity = graphs.entityOf(GraphSource::Stored, *link);
  direction.item = {ItemKind::StoredLink, static_cast<std::uint32_t>(graph.indexOf(*link))};
  direction.bits = link->bits;
  direction.weight = link->weight;
  direction.entity = entity            ? graphs.site()->level->entity(entity).describe()
                     : link->hasEntity ? "model " + displayText(link->model)
                                       : "";
  direction.hashSlot = findHashSlot(graph, *link);
  return direction;
}

void addLinkBits(const MapGraphs& graphs, const LinkDirection& there, const LinkDirection& back, Replays replays,
                 Answer& answer) {
  BitsColumn out(graphs, there);
  BitsColumn in(graphs, back);
  Drawing& drawing = answer.drawing;
  if (replays == Replays::With) {
    out.drawWalks(drawing);
    in.drawWalks(drawing);
    // The drawing rests at its last step, which belongs to no walk.
    if (!drawing.steps.empty()) drawing.steps.emplace_back("Click a cell of the link bits to replay its walk");
  }
  const WalkStory* failure =
      there.fromIndex ? out.mainFailure(graphs.recording()->node(there.fromIndex).kind) : nullptr;
  if (failure != nullptr)
    drawEndOfWalk(*failure, static_cast<PlaybackPosition>(drawing.steps.size()), kNever, drawing.overlay);

  Table table{"Link bits", {"Hull", titleOf(there), titleOf(back)}};
  for (const Hull hull : kHulls) {
    table.rows.push_back({.cells = {nameOfBit(hull), out.cellOf(hull), in.cellOf(hull)},
                          .tone = toneOfBit(there, back, bitOf(hull)),
                          .replays = {std::nullopt, out.replayOf(hull), in.replayOf(hull)}});
  }
  addLinkFields(there, back, table);
  answer.tables.push_back(std::move(table));
}

Table tableOfBits(std::string title, const LinkDirection& there, const LinkDirection& back) {
  Table table{std::move(title), {"Hull", titleOf(there), titleOf(back)}};
  for (const Hull hull : kHulls) {
    const HullBits bit = bitOf(hull);
    table.rows.push_back({{nameOfBit(hull), std::string(sayBit(there, bit)), std::string(sayBit(back, bit))},
                          toneOfBit(there, back, bit)});
  }
  addLinkFields(there, back, table);
  return table;
}

}  // namespace nodescope
