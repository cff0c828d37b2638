// Whether the stored graph belongs to this map.
#include <fmt/format.h>

#include <set>

#include "core/base/io/text.h"
#include "core/nodegraph/stages/sight.h"
#include "core/systems/nodegraph/checks/check_context.h"
#include "core/systems/nodegraph/explain/differences.h"

namespace nodescope {
namespace {

/// It counts only what no moving entity can explain.
class StaleGraph final : public Check {
  void run(const CheckContext& context, std::vector<Symptom>& findings) const override {
    if (context.graphs.comparison() == nullptr || context.graphs.comparison()->agrees()) return;
    std::vector<std::string> signs;
    if (context.build->stop) {
      signs.emplace_back("the map as it is now does not build");
    } else {
      addNodeSigns(context, signs);
      addModelSigns(context, signs);
      addWallSigns(context, signs);
    }
    if (signs.empty()) return;
    Symptom finding = context.aboutMap("stale-graph", Severity::Warning);
    finding.message = fmt::format("The stored graph is from another compile: {}.", listed(signs));
    finding.effect = "Monsters follow the old map's links, and ask the wrong entities whether they can pass.";
    finding.advice = fmt::format("Delete {} and start the map, or write a new one with \"nodescope-cli build\".",
                                 displayText(context.graphs.stored()->file.name()));
    finding.weight = 1e9;
    if (context.site->level->format == LevelFormat::MapSource && context.source == GraphSource::Rebuilt) {
      finding.severity = Severity::Note;
      finding.effect = "None once this source is compiled: the game then builds the graph anew.";
      finding.advice = "Compile the map.";
    }
    findings.push_back(std::move(finding));
  }

  static void addNodeSigns(const CheckContext& context, std::vector<std::string>& signs) {
    if (const std::size_t count = context.graphs.comparison()->unpairedNodes()) {
      signs.push_back(counted(count, "node") + " in only one of map and graph (a moved node counts twice)");
    }
  }

  static void addModelSigns(const CheckContext& context, std::vector<std::string>& signs) {
    if (context.site->level->format == LevelFormat::MapSource) return;
    const Graph& graph = context.graphs.stored()->graph;
    std::set<std::string> wrong;
    for (const auto& [stored, rebuilt] : context.graphs.comparison()->differences) {
      if (stored == nullptr || !stored->hasEntity || (rebuilt != nullptr && rebuilt->model == stored->model)) continue;
      const PlacedModel* named = context.site->placed(context.site->entityWithModel(stored->model));
      const Bounds link = Bounds::between(graph.node(stored->from).peek, graph.node(stored->to).peek);
      // A door may have stood a little way off, and a train anywhere.
      const bool near =
          named != nullptr &&
          named->reach.grown(named->role == ModelRole::Door && rebuilt == nullptr ? 256 : 0).touches(link);
      const bool mayHaveCome =
          named != nullptr && (named->moved || named->role == ModelRole::Mover || named->solidity == Solidity::Box);
      const bool rebuiltHasOther = rebuilt != nullptr && rebuilt->hasEntity;
      if (!near && (rebuiltHasOther || !mayHaveCome)) wrong.insert(displayText(stored->model));
    }
    if (!wrong.empty())
      signs.push_back("its links name models that are not there (" + listed({wrong.begin(), wrong.end()}, 4) + ")");
  }

  static void addWallSigns(const CheckContext& context, std::vector<std::string>& signs) {
    const Graph& graph = context.graphs.stored()->graph;
    std::size_t throughWalls = 0;
    std::size_t unexplained = 0;
    for (const LinkDifference& difference : context.graphs.comparison()->differences) {
      if (const GraphLink* link = difference.stored; link != nullptr && difference.rebuilt == nullptr) {
        const Sweep line = context.site->world.sight(graph.node(link->from).peek, graph.node(link->to).peek);
        if (!line.clear() && line.entity == kWorldEntity) ++throughWalls;
      }
      if (!context.site->profile.estimate && !explainDifference(context.graphs, difference).culprit) ++unexplained;
    }
    if (throughWalls >= 2) signs.push_back(counted(throughWalls, "link") + " through walls");
    // Other engines and compilers round differently, which changes up to a few links in a hundred.
    if (signs.empty() && unexplained * 10 > context.graphs.comparison()->total()) {
      signs.push_back(counted(unexplained, "link") + " that a rebuild gives differently");
    }
  }
};

class GraphOlderThanMap final : public Check {
  void run(const CheckContext& context, std::vector<Symptom>& findings) const override {
    const StoredGraph* stored = context.graphs.stored();
    if (stored == nullptr || context.site == nullptr || context.site->level->format == LevelFormat::MapSource) return;
    if (!isOlderThanMap(stored->file, context.graphs.mapFile())) return;
    Symptom finding = context.aboutMap("graph-older-than-map", Severity::Note);
    finding.message =
        "By file time the graph is older than the map, so the game will rebuild it (\"Node Graph out of Date\").";
    finding.effect = "Monsters cannot route during the map's first seconds, once.";
    finding.advice = "Ship the graph with a later file time than the map's.";
    findings.push_back(std::move(finding));
  }
};

}  // namespace

Checks stalenessChecks() {
  return makeChecks<StaleGraph, GraphOlderThanMap>();
}

}  // namespace nodescope
