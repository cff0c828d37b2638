#pragma once

#include <QPointF>
#include <QString>

#include "render/content/ink.h"

namespace nodescope {

struct PlacedLabel {
  Vec3 position{};
  QString text;
  Colour colour;
  QPoint anchor;     ///< The pixel of its position.
  QPointF baseline;  ///< Where its text starts.
  bool inScene = false;
};

/// Finds room for words, the foreground's first. Those that find none, or repeat others at the same place, are left
/// out.
std::vector<PlacedLabel> layOutLabels(const Ink& scene, const Ink& foreground, const Content& content,
                                      const Projection& view);

}  // namespace nodescope
