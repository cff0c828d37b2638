#pragma once

#include "core/model/navigation_system.h"

namespace nodescope {

/// Chooses events by their facts, which are cheap enough to try on a million of them.
struct EventFilter {
  Tone leastTone = Tone::Plain;  ///< Warning for rejections, Bad for the event that stops the build.
  Item about;                    ///< A node or a link; none for any.

  bool accepts(const EventFacts& facts) const {
    return facts.tone >= leastTone && (!about || about == facts.subject || about == facts.node || about == facts.other);
  }
};

}  // namespace nodescope
