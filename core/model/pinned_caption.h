#pragma once

#include <span>
#include <string_view>

#include "core/base/io/error.h"
#include "core/model/overlay/overlay.h"

namespace nodescope {

/// A user's words at a place in the map.
struct PinnedCaption {
  static constexpr int kMostLetters = 100;

  Vec3 place{0};
  std::string text;  ///< One line of plain text.

  /// Refuses text that is empty or too long for a line of a picture.
  static Result<PinnedCaption> of(Vec3 place, std::string_view text);
  bool operator==(const PinnedCaption&) const = default;
};

Overlay drawCaptions(std::span<const PinnedCaption> captions);

}  // namespace nodescope
