#include "core/model/pinned_caption.h"

#include <fmt/format.h>

#include "core/base/io/text.h"
#include "core/model/overlay/palette.h"

namespace nodescope {

Result<PinnedCaption> PinnedCaption::of(Vec3 place, std::string_view text) {
  const std::string line(trimmed(displayText(text)));
  if (line.empty()) return Failure(usageError("a caption needs some text"));
  if (letterCount(line) > kMostLetters) {
    return Failure(
        usageError(fmt::format("a caption has at most {} letters, and this has {}", kMostLetters, letterCount(line))));
  }
  return PinnedCaption{place, line};
}

Overlay drawCaptions(std::span<const PinnedCaption> captions) {
  Overlay overlay;
  for (const PinnedCaption& caption : captions) {
    overlay.markers.push_back({caption.place, MarkerShape::Diamond, 9, {colours::kInfo}});
    overlay.labels.push_back({caption.place, caption.text, {colours::kInfo}});
  }
  return overlay;
}

}  // namespace nodescope
