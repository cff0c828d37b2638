#pragma once

#include "core/model/editing/fix.h"
#include "core/systems/nodegraph/fixing/trial.h"

namespace nodescope {

/// Puts a proof into words, changes and a picture.
Fix describeFix(const TriedMap& before, const Trouble& trouble, const Proof& proof);

struct FailedSearch {
  std::size_t tried = 0;
  Objection objection;  ///< To the proposal that would have gained most.
};

/// What to do about a cause that no change to nodes has mended.
std::string adviseInstead(const TriedMap& map, const Trouble& trouble, const FailedSearch& search);

}  // namespace nodescope
