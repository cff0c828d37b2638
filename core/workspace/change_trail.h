#pragma once

#include <span>

#include "core/model/navigation_system.h"

namespace nodescope {

/// A system with a list of changes made to it. Another list is reached from the last state that the two share, so a
/// further change, an undo and each moment of a drag cost one step at most.
class ChangeTrail {
 public:
  explicit ChangeTrail(SystemPtr unchanged) : unchanged_(std::move(unchanged)) {}

  const SystemPtr& system() const { return states_.empty() ? unchanged_ : states_.back(); }
  const std::vector<Change>& changes() const { return changes_; }
  /// A change that cannot be made is left out, and its error is added to `failures`.
  ChangeTrail with(std::span<const Change> wanted, std::vector<Error>& failures, const Progress& progress = {}) const;

 private:
  SystemPtr unchanged_;
  std::vector<Change> changes_;
  std::vector<SystemPtr> states_;  ///< After each change. All but the last few are null, to save memory.
};

}  // namespace nodescope
