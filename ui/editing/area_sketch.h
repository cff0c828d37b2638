#pragma once

#include "core/model/editing/mesh_editor.h"

/// What edit mode draws over a bot mesh, and where its handles and cuts lie.
namespace nodescope {

using AreaCorners = std::array<Vec3, 4>;

struct AreaHandle {
  std::string_view part;  ///< As the `reshape` tool names it.
  Vec3 position{0};
  Vec2 freedom{1, 1};  ///< 1 for each axis along which it moves.
};
std::array<AreaHandle, 8> handlesOf(const AreaCorners& corners);

struct AreaCut {
  int axis = 0;  ///< The coordinate that is the same all along it.
  Vec3 start{0};
  Vec3 end{0};
};
/// It starts at the side that is nearest, and lies on the grid if the area has room for that.
AreaCut cutThrough(const AreaCorners& corners, Vec2 point, float grid);

void sketchArea(Overlay& overlay, const AreaCorners& corners, Colour colour, std::uint8_t fill);
void sketchHandles(Overlay& overlay, const AreaCorners& corners);
void sketchCut(Overlay& overlay, const AreaCut& cut);
/// Level, at the height of the first point, and with its size.
void sketchNewArea(Overlay& overlay, Vec3 from, Vec3 to);

}  // namespace nodescope
