#pragma once

#include "core/base/io/progress.h"

namespace nodescope {

/// For the steps inside one step of a task. They can be cancelled, and report only where that task stands, so that its
/// bar does not jump. It must not outlive `outer` or the text of `task`.
inline Progress innerProgress(const Progress& outer, std::string_view task, float share) {
  if (!outer.listener) return outer;
  return {[&outer, task, share](std::string_view, float) { outer.listener(task, share); }, outer.cancelled};
}

}  // namespace nodescope
