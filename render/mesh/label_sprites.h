#pragma once

#include "render/mesh/glyph_atlas.h"
#include "render/mesh/overlay_mesh.h"
#include "render/plan/label_space.h"
#include "render/plan/overlay_painter.h"

namespace nodescope {

/// The labels as one view shows them. The nearest get room first, and one that finds none is left out.
std::vector<SpriteVertex> labelSprites(const Overlay& overlay, const OverlayStyle& style, const Projection& view,
                                       GlyphAtlas& glyphs, LabelSpace& space);

}  // namespace nodescope
