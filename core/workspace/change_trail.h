#pragma once

#include <span>
#include <vector>

#include "core/model/navigation_system.h"

namespace nodescope {

/// A change that could not be made, as when its item is gone from the map.
struct SkippedChange {
  Change change;
  Error why;
  std::size_t index = 0;  ///< Among the changes to its system.
};

/// A system with a list of changes made to it. Another list is reached from the last state that the two share, so a
/// further change, an undo and each moment of a drag cost one step at most.
class ChangeTrail {
 public:
  explicit ChangeTrail(SystemPtr unchanged) : unchanged_(std::move(unchanged)) {}

  const SystemPtr& unchanged() const { return unchanged_; }
  const SystemPtr& system() const { return states_.empty() ? unchanged_ : states_.back(); }
  const std::vector<SkippedChange>& skipped() const { return skipped_; }

  ChangeTrail with(std::span<const Change> wanted, const Progress& progress = {}) const;

 private:
  SystemPtr unchanged_;
  std::vector<Change> changes_;
  std::vector<SystemPtr> states_;  ///< After each change. All but the last few are null, to save memory.
  std::vector<SkippedChange> skipped_;
};

}  // namespace nodescope
