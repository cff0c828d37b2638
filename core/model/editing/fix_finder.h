#pragma once

#include "core/base/io/progress.h"
#include "core/model/cause.h"
#include "core/model/editing/fix.h"

namespace nodescope {

/// Finds changes that fix a system's problems, by trying them. Both functions throw Cancelled if asked to stop.
class FixFinder {
 public:
  virtual ~FixFinder() = default;

  /// Up to three, each tried on the map.
  virtual FixChoices fixesFor(const Cause& cause, const Progress& progress) const = 0;
  /// One on top of another, the worst problem first. `skipped` are left alone.
  virtual FixChain fixAll(std::size_t mostChanges, std::span<const Cause> skipped, const Progress& progress) const = 0;
};

}  // namespace nodescope
