#include "core/nodegraph/builder.h"

#include <algorithm>

#include "core/base/io/parallel.h"
#include "core/nodegraph/repair/link_repair.h"
#include "core/nodegraph/repair/numbering.h"
#include "core/nodegraph/repair/repair_summary.h"
#include "core/nodegraph/repair/sound_tables.h"
#include "core/nodegraph/routing/routing_tables.h"
#include "core/nodegraph/stages/inline_rule.h"
#include "core/nodegraph/stages/lookup_tables.h"
#include "core/nodegraph/stages/place.h"
#include "core/nodegraph/stages/seen_nodes.h"
#include "core/nodegraph/stages/walk_stage.h"

namespace nodescope {
namespace {

/// Sweeps run in parallel first. Their results are then replayed in the game's order, which gives the events.
class Builder {
 public:
  Builder(const Site& site, const BuildOptions& options, const Progress& progress)
      : site_(site), options_(options), progress_(progress) {}

  Recording run(std::vector<PlacedNode> nodes) && {
    out_.distances = site_.profile.distances;
    place(std::move(nodes));
    if (!out_.stop) linkVisible();
    if (out_.stop) return std::move(out_);
    rejectUnwalkable();
    rejectInline();
    if (options_.repair) repair();
    renumber();
    assembleGraph();
    if (options_.tables && out_.nodes.size() <= kMostRoutedNodes) route();
    return std::move(out_);
  }

 private:
  void record(EventKind kind, std::size_t subject, std::size_t detail = 0) {
    out_.events.push_back({kind, static_cast<std::uint8_t>(detail), static_cast<std::uint32_t>(subject)});
  }

  void stopAt(StopReason reason, std::size_t node) {
    for (Candidate& link : out_.candidates) link = {link.from, link.to, link.entity};
    out_.stop = BuildStop{reason, NodeIndex(node)};
    record(EventKind::Stopped, node);
  }

  /// The game's removal: the last link moves into the gap and is examined next.
  template <class Keep>
  static void filterLinks(std::vector<std::uint32_t>& links, Keep keep) {
    for (std::size_t slot = 0; slot < links.size();) {
      if (keep(links[slot])) {
        ++slot;
      } else {
        links[slot] = links.back();
        links.pop_back();
      }
    }
  }

  void place(std::vector<PlacedNode> nodes) {
    out_.nodes = std::move(nodes);
    if (std::ssize(out_.nodes) > site_.profile.nodeCap()) {
      out_.dropped.assign(out_.nodes.begin() + site_.profile.nodeCap(), out_.nodes.end());
      out_.nodes.resize(site_.profile.nodeCap());
    }
    for (std::size_t node = 0; node < out_.nodes.size(); ++node) record(EventKind::Placed, node);
    if (out_.nodes.empty()) out_.stop = BuildStop{StopReason::NoNodes};
  }

  void linkVisible() {
    const auto& nodes = out_.nodes;
    const std::size_t limit = options_.repair ? nodes.size() : static_cast<std::size_t>(site_.profile.linkCap());
    SeenNodes seen = findSeenNodes(site_, nodes, limit, options_.earlier, progress_);
    out_.seenCounts = std::move(seen.counts);
    links_.resize(nodes.size());
    for (std::size_t from = 0; from < nodes.size(); ++from) {
      for (const Candidate& candidate : seen.links[from]) {
        links_[from].push_back(static_cast<std::uint32_t>(out_.candidates.size()));
        record(EventKind::Linked, out_.candidates.size());
        out_.candidates.push_back(candidate);
      }
      if (seen.links[from].size() == limit) return stopAt(StopReason::TooManyLinks, from);
    }
    if (out_.candidates.empty()) stopAt(StopReason::NoLinks, 0);
  }

  void rejectUnwalkable() {
    testUntestedLinks(site_, out_, progress_);
    constexpr std::size_t kMostLaterEventsOfALink = kHulls.size() + 2;
    out_.events.reserve(out_.events.size() + kMostLaterEventsOfALink * out_.candidates.size());
    for (auto& links : links_) filterLinks(links, [&](std::uint32_t index) { return recordWalks(index); });
  }

  bool recordWalks(std::uint32_t index) {
    Candidate& link = out_.candidates[index];
    const auto recordHull = [&](Hull hull) {
      const bool passed = (link.bits & bitOf(hull)) != 0;
      record(passed ? EventKind::HullPassed : EventKind::HullFailed, index, static_cast<std::size_t>(hull));
      return passed;
    };
    for (const Hull hull : kWalkingHulls) {
      if (!recordHull(hull)) break;
    }
    recordHull(Hull::Fly);
    link.fate = link.bits == 0 ? Fate::WalkRejected : Fate::Final;
    record(link.bits == 0 ? EventKind::WalkRejected : EventKind::WalkKept, index);
    return link.bits != 0;
  }

  void rejectInline() {
    progress_.report("Rejecting inline links", 0);
    bearings_.reserve(out_.candidates.size());
    for (const Candidate& link : out_.candidates) bearings_.emplace_back(out_, link.from, link.to);
    for (auto& links : links_) {
      filterLinks(links, [&](std::uint32_t index) {
        for (const std::uint32_t other : links) {
          if (!bearings_[index].isRejectedBy(bearings_[other])) continue;
          out_.candidates[index].fate = Fate::InlineRejected;
          out_.candidates[index].through = out_.candidates[other].to;
          record(EventKind::InlineRejected, index);
          return false;
        }
        record(EventKind::InlineKept, index);
        return true;
      });
    }
  }

  /// Repair revises inline rejection's verdicts, so the events and the link lists follow it.
  void repair() {
    repairLinks(out_, site_, progress_);
    for (auto& links : links_) links.clear();
    for (Event& event : out_.events) {
      if (event.kind != EventKind::InlineKept && event.kind != EventKind::InlineRejected) continue;
      const Candidate& link = out_.candidates[event.subject];
      event.kind = link.fate == Fate::Final ? EventKind::InlineKept : EventKind::InlineRejected;
      if (link.fate == Fate::Final) links_[link.from.index()].push_back(event.subject);
    }
    out_.graph.repaired = true;
  }

  void renumber() {
    std::vector<bool> numbered(out_.nodes.size());
    const auto number = [&](NodeIndex node) {
      if (!numbered[node.index()]) out_.indices.push_back(node);
      numbered[node.index()] = true;
    };
    number(NodeIndex(0));
    for (const auto& links : links_) {
      for (const std::uint32_t index : links) number(out_.candidates[index].to);
    }
    for (std::size_t node = 0; node < out_.nodes.size(); ++node) number(NodeIndex(node));
    if (options_.repair) out_.indices = chooseNumbering(out_, site_, out_.indices, progress_);

    out_.numbers.resize(out_.nodes.size());
    for (std::size_t place = 0; place < out_.indices.size(); ++place) {
      out_.numbers[out_.indices[place].index()] = NodeNumber(place);
      record(EventKind::Renumbered, out_.indices[place].index());
    }
  }

  void assembleGraph() {
    Graph& graph = out_.graph;
    graph.nodes.resize(out_.nodes.size());
    for (std::size_t old = 0; old < out_.nodes.size(); ++old) {
      const PlacedNode& placed = out_.nodes[old];
      graph.nodes[out_.numbers[old].index()] = {
          .origin = raised(placed.position, placed.kind == NodeKind::Land ? -site_.profile.nodeLift : 0),
          .peek = placed.position,
          .kind = placed.kind,
          .firstLink = static_cast<std::uint32_t>(graph.links.size()),
          .linkCount = static_cast<std::uint32_t>(links_[old].size()),
          .hintType = placed.hintType,
          .activity = placed.activity,
          .yaw = placed.yaw};
      for (const std::uint32_t index : links_[old]) {
        const Candidate& link = out_.candidates[index];
        const std::string_view model = link.entity ? site_.level->entity(link.entity).text("model") : "";
        graph.links.push_back({out_.numbers[old], out_.numbers[link.to.index()], link.bits, bool(link.entity),
                               std::string(model.substr(0, 4)), bearings_[index].distance});
        out_.linkCandidates.push_back(index);
      }
    }
    graph.hash = buildLinkHash(graph.links);
    record(EventKind::HashBuilt, 0);
    graph.regions = buildRegions(graph.nodes);
    record(EventKind::RegionsBuilt, 0);
  }

  void route() {
    if (options_.repair) {
      std::ranges::move(buildSoundTables(out_.graph, passagesOf(out_, site_), progress_),
                        std::back_inserter(out_.repairNotes));
    } else {
      out_.faults = buildRoutingTables(out_.graph, passagesOf(out_, site_), progress_);
    }
    for (std::size_t table = 0; table < TableId::kCount; ++table) {
      for (const NodeIndex node : out_.indices) record(EventKind::RowWritten, node.index(), table);
    }
  }

  const Site& site_;
  const BuildOptions& options_;
  const Progress& progress_;
  Recording out_;
  std::vector<std::vector<std::uint32_t>> links_;  ///< Each node's remaining candidates, in the game's order.
  std::vector<Bearing> bearings_;                  ///< By candidate.
};

}  // namespace

Recording buildGraph(const Site& site, const BuildOptions& options, const Progress& progress) {
  return buildGraph(site, placeNodes(site), options, progress);
}

Recording buildGraph(const Site& site, std::vector<PlacedNode> nodes, const BuildOptions& options,
                     const Progress& progress) {
  Recording recording;
  withThreads(options.threads, [&] { recording = Builder(site, options, progress).run(std::move(nodes)); });
  if (options.labels != nullptr) options.labels->applyTo(recording);
  if (options.repair && options.tables && !recording.stop) {
    const Recording game =
        buildGraph(site, recording.nodes, {.threads = options.threads, .earlier = &recording}, progress);
    std::ranges::move(summariseRepair(recording, game, progress), std::back_inserter(recording.repairNotes));
    if (recording.repairNotes.empty())
      recording.repairNotes.emplace_back("The game's own graph denies no route, so repair adds none.");
  }
  return recording;
}

}  // namespace nodescope
