#pragma once

#include "core/agents/journeys/habitat.h"
#include "core/base/io/progress.h"
#include "core/nodegraph/map_graphs.h"
#include "core/nodegraph/routing/connectivity.h"
#include "core/systems/nodegraph/checks/symptom.h"

namespace nodescope {

/// One graph's islands for every table, and which of the map's monsters stand on them.
class GraphSurvey {
 public:
  GraphSurvey(const MapGraphs& graphs, GraphSource source, const std::vector<Monster>& monsters);

  GraphSource source() const { return source_; }
  const Graph& graph() const { return graph_; }
  const UsableLinks& links(TableId table) const { return links_[table.index()]; }
  const Connectivity& reach(TableId table) const { return reach_[table.index()]; }
  /// None if the monster sees no node.
  NodeNumber nodeOf(std::size_t monster) const { return monsterNodes_[monster]; }
  /// The monsters that use a table and can get to a node.
  std::vector<const Monster*> monstersReaching(TableId table, NodeNumber node) const;

 private:
  GraphSource source_;
  const Graph& graph_;
  const std::vector<Monster>& monsters_;
  std::vector<UsableLinks> links_;
  std::vector<Connectivity> reach_;
  std::vector<NodeNumber> monsterNodes_;
};

/// What every check may look at. A pointer is null where that part is missing.
class CheckContext {
 public:
  CheckContext(const MapGraphs& all, GraphSource checked, const Progress& cancelling);
  CheckContext(const CheckContext&) = delete;
  CheckContext& operator=(const CheckContext&) = delete;

  const MapGraphs& graphs;
  const Site* site;
  const Recording* build;
  GraphSource source;
  const Progress& progress;
  std::optional<Habitat> habitat;  ///< With the site.
  std::vector<Monster> monsters;

  /// The graph being checked.
  const GraphSurvey* checked() const { return checked_ ? &*checked_ : nullptr; }
  /// The rebuild, for what only it can show.
  const GraphSurvey* rebuilt() const {
    return rebuilt_ ? &*rebuilt_ : source == GraphSource::Rebuilt ? checked() : nullptr;
  }

  /// A node's number in the graph being checked.
  std::string label(NodeIndex node) const;
  int label(NodeNumber node) const { return checked()->graph().label(node); }
  /// A button that asks why one node of the rebuild does not link to another; none if either is missing.
  std::optional<FollowUp> askWhy(NodeIndex from, NodeIndex to) const;
  std::optional<FollowUp> askWhy(NodeNumber from, NodeNumber to) const;
  /// Findings that select, frame and mark their culprit.
  Symptom about(Item item, std::string code, Severity severity) const;
  Symptom aboutMap(std::string code, Severity severity) const;

 private:
  std::optional<GraphSurvey> checked_;
  std::optional<GraphSurvey> rebuilt_;
};

/// "2 monster_zombie and 1 monster_barney"
std::string describeMonsters(std::vector<const Monster*> monsters);

/// Looks for one kind of trouble. To add a check, write one and list it in run_checks.cpp.
class Check {
 public:
  virtual ~Check() = default;
  virtual void run(const CheckContext& context, std::vector<Symptom>& findings) const = 0;
};
using Checks = std::vector<std::unique_ptr<const Check>>;

template <class... Kinds>
Checks makeChecks() {
  Checks checks;
  (checks.push_back(std::make_unique<Kinds>()), ...);
  return checks;
}

Checks limitChecks();
Checks placementChecks();
Checks linkChecks();
Checks tableChecks();
Checks stalenessChecks();
Checks monsterChecks();
Checks scriptChecks();
Checks pathChecks();
Checks obstacleChecks();

}  // namespace nodescope
