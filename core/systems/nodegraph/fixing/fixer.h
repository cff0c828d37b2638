#pragma once

#include <set>

#include "core/model/cause.h"
#include "core/model/editing/fix.h"
#include "core/systems/nodegraph/fixing/remedies.h"
#include "core/systems/nodegraph/fixing/trial.h"

namespace nodescope {

/// Finds changes to a map's nodes that mend its problems, by trying them. Any thread may use it, and all its functions
/// throw Cancelled if asked to stop.
class Fixer {
 public:
  /// `earlier` is any build of the same site, which spares work.
  Fixer(FileRef mapFile, const std::shared_ptr<const Site>& site, const NodeChanges& changes, NodeLabels labels,
        const Recording& earlier, const Progress& progress);

  /// Up to three, each for other nodes. The cause may be one of the stored graph's.
  FixChoices fixesFor(const Cause& cause, const Progress& progress = {}) const;
  /// Errors, then warnings, and then notes that cost routes. No route is lost, so no node that has one is deleted.
  FixChain fixAll(std::size_t mostChanges, std::set<std::string> skippedCauses = {},
                  const Progress& progress = {}) const;

 private:
  TrialGround ground_;
  std::shared_ptr<const TriedMap> start_;
  HullFloors floors_;
};

}  // namespace nodescope
