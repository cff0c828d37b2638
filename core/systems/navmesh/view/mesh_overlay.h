#pragma once

#include "core/model/overlay/palette.h"
#include "core/systems/navmesh/view/view.h"

namespace nodescope::navmesh {

/// Above the floor, so that the two do not flicker.
inline constexpr float kLift = 2;

/// A translucent face with its outline.
void drawQuad(Overlay& overlay, const Quad& quad, const Mark& mark, float pixels = 2.5F, std::uint8_t fill = 90);
void drawPath(Overlay& overlay, std::span<const Vec3> points, const Mark& mark, float pixels);
/// A short stroke across the portal, which ends on the other area.
std::array<Vec3, 2> crossingOf(const Quad& from, Direction side, const Quad& to, float reach = 7);

Overlay makeOverlay(const View& view);

}  // namespace nodescope::navmesh
