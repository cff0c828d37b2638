#pragma once

#include <span>

#include "core/model/finding.h"

namespace nodescope {

/// One thing to change in a map, with all that it does.
struct Cause {
  Blame blame;
  Severity severity = Severity::Note;  ///< Of its worst effect.
  std::vector<Finding> effects;        ///< The root, and then the worst first. None has others folded under it.

  const Finding& root() const { return effects.front(); }
};

/// Every finding, the folded ones too, under its cause. The cause with the worst effect comes first.
std::vector<Cause> groupByCause(std::span<const Finding> findings);

/// The effects' drawings, with the culprit marked and named.
Overlay drawCause(const Cause& cause);

}  // namespace nodescope
