#include "render/content/corner_marks.h"

#include "core/model/overlay/palette.h"

namespace nodescope {

Overlay axesAt(Vec2 pixel, const Projection& view) {
  constexpr float kPixels = 30;
  // The editors' colours, but none of the stages'.
  constexpr std::array<std::uint32_t, 3> kColours{0xC6605A, 0x6DB866, 0x5B8DE0};
  Overlay overlay;
  for (int axis = 0; axis < 3; ++axis) {
    const Vec2 along = -Vec2(view.axes.left[axis], view.axes.up[axis]) * kPixels;
    if (glm::length(along) < kPixels / 8) continue;
    const Mark mark{Colour::fromHex(kColours[axis])};
    overlay.lines.push_back({view.pointAt(pixel), view.pointAt(pixel + along), 2, false, mark});
    overlay.labels.push_back({view.pointAt(pixel + along + Vec2(-4, 6)), std::string(1, "xyz"[axis]), mark});
  }
  return overlay;
}

Overlay keysInCorner(std::span<const LegendKey> keys, const Projection& view) {
  constexpr float kRowPixels = 18;
  constexpr float kLetterPixels = 6.4F;
  Overlay overlay;
  Vec2 at(20, kRowPixels);
  for (const LegendKey& key : keys) {
    // A broad line is the row's ground, since fills would lie under the other lines.
    const float width = 26 + kLetterPixels * static_cast<float>(key.title.size());
    overlay.lines.push_back({view.pointAt(at - Vec2(14, 0)),
                             view.pointAt(at + Vec2(width - 4, 0)),
                             kRowPixels,
                             false,
                             {Colour::fromHex(0x0F1116, 225)}});
    const Mark mark{faded(key.colour, 255)};
    if (key.shape) {
      overlay.markers.push_back({view.pointAt(at), *key.shape, 10, mark});
    } else {
      overlay.lines.push_back(
          {view.pointAt(at - Vec2(9, 0)), view.pointAt(at + Vec2(9, 0)), 2.5F * key.weight, false, mark, key.style});
    }
    overlay.labels.push_back({view.pointAt(at + Vec2(15, 0)), key.title, {colours::kText}});
    at.y += kRowPixels;
  }
  return overlay;
}

}  // namespace nodescope
