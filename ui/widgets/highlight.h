#pragma once

#include <algorithm>
#include <memory>

#include "core/model/answer.h"

namespace nodescope {

/// A drawing at one of its steps, ready for one of the viewport's highlight slots.
struct Highlight {
  std::shared_ptr<const Overlay> overlay;  ///< Null: nothing to draw.
  PlaybackPosition step = kEndOfPlayback;
  std::shared_ptr<const Answer> answer;  ///< Whose drawing it is, if any.
};

inline PlaybackPosition lastStep(const Drawing& drawing) {
  return static_cast<PlaybackPosition>(drawing.steps.size());
}

/// The highlight shares ownership of the answer.
inline Highlight highlightOf(const std::shared_ptr<const Answer>& answer, PlaybackPosition step = kEndOfPlayback) {
  if (!answer) return {};
  const Drawing& drawing = answer->drawing;
  return {
      {answer, &drawing.overlay}, drawing.steps.empty() ? kEndOfPlayback : std::min(step, lastStep(drawing)), answer};
}

}  // namespace nodescope
