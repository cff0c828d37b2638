#pragma once

#include "core/nodegraph/data/node_labels.h"
#include "core/systems/nodegraph/fixing/proposals.h"

namespace nodescope {

/// What all trials on one map share.
struct TrialGround {
  FileRef mapFile;
  std::shared_ptr<const Site> site;
  NodeLabels labels;
  EntityId firstAdded;  ///< From here on, nodes are the fixes' own, and their routes are no gain.

  std::shared_ptr<const MapGraphs> graphsOf(Recording build) const;
};

/// How much of a cause a proposal seems to mend.
struct Promise {
  bool isWhole = false;
  std::size_t joined = 0;  ///< Pairs of nodes that are newly on one island, in all tables.
};

/// A proposal that has passed every test.
struct Proof {
  Proposal proposal;
  std::shared_ptr<const TriedMap> after;
  RouteBalance routes;  ///< Between the nodes that stay.
  bool deletesRoutedNode = false;
  bool isWhole = false;           ///< The cause is gone.
  std::vector<Journey> journeys;  ///< Those that failed before, as they go now.
};

/// Why a proposal that seemed to help is no fix.
struct Objection {
  Blame newProblem;  ///< Its key is empty if the proposal fails otherwise.
  std::size_t routesGained = 0;
  bool tookAllChecks = true;  ///< Otherwise the tables were enough to refuse it.
};

/// Tests proposals against one cause. It refers to its arguments, and any thread may use it.
class Trial {
 public:
  Trial(const TrialGround& ground, const TriedMap& map, const Trouble& trouble, const Progress& progress);

  /// Quick. Nothing if it splits an island or does not help.
  std::optional<Promise> screen(const Proposal& proposal) const;
  /// Builds the tables and runs every check. It fails if it loses a route, or brings an error or a warning.
  tl::expected<Proof, Objection> prove(const Proposal& proposal) const;

 private:
  Recording buildWith(const Proposal& proposal, bool tables) const;
  std::optional<std::size_t> countJoined(const Recording& draft, std::span<const Connectivity> islands) const;
  bool mendsRoot(const Proposal& proposal, const Recording& draft, std::span<const Connectivity> islands) const;
  /// The size of the island that a gap starts from, in a draft.
  std::size_t sizeAfter(const Gap& gap, const Recording& draft, std::span<const Connectivity> islands) const;
  std::vector<Journey> walkAgain(const MapGraphs& graphs) const;
  /// Null if there is none.
  const Symptom* findNewTrouble(const TriedMap& after) const;

  const TrialGround& ground_;
  const TriedMap& map_;
  const Trouble& trouble_;
  std::vector<const Symptom*> journeys_;
  Progress quiet_;
};

}  // namespace nodescope
