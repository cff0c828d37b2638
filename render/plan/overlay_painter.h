#pragma once

#include "render/content/content.h"

class QPainter;

namespace nodescope {

/// How one overlay is shown.
struct OverlayStyle {
  OverlayFilter filter;
  Palette palette = Palette::Standard;
  float cutHeight = std::numeric_limits<float>::max();
  bool dimmed = false;
  Theme theme = Theme::Dark;
  float lineWidth = 1;
  float lowHeight = std::numeric_limits<float>::lowest();
  bool draft = true;  ///< A great many lines may be drawn thin and jagged, for speed.
};

/// Paints in any projection, with nothing hidden by depth. A label that would cover another is left out.
void paintOverlay(QPainter& painter, const Overlay& overlay, const OverlayStyle& style, const Projection& view);

/// A box as lines.
std::array<Line, 12> edgesOf(const Box& box);

}  // namespace nodescope
