#include "render/content/axes.h"

namespace nodescope {

Overlay axesAt(Vec2 pixel, const Projection& view) {
  constexpr float kPixels = 30;
  constexpr float kDistance = 4096;
  // The editors' colours, but none of the stages'.
  constexpr std::array<std::uint32_t, 3> kColours{0xC6605A, 0x6DB866, 0x5B8DE0};
  const auto pointAt = [&](Vec2 at) { return view.rayThrough(at).at(kDistance); };
  Overlay overlay;
  for (int axis = 0; axis < 3; ++axis) {
    const Vec2 along = -Vec2(view.axes.left[axis], view.axes.up[axis]) * kPixels;
    if (glm::length(along) < kPixels / 8) continue;
    const Mark mark{Colour::fromHex(kColours[axis])};
    overlay.lines.push_back({pointAt(pixel), pointAt(pixel + along), 2, false, mark});
    overlay.labels.push_back({pointAt(pixel + along + Vec2(-4, 6)), std::string(1, "xyz"[axis]), mark});
  }
  return overlay;
}

}  // namespace nodescope
