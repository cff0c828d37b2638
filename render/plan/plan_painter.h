#pragma once

#include <QImage>

#include "render/plan/floor_plan.h"

namespace nodescope {

/// Paints a whole plan on any device, over what is there already. It needs no display.
void paintPlan(QPainter& painter, const Content& content, const Projection& view);

/// Paints plan after plan. It keeps the level's picture and the overlay's, and redraws only the one that has changed.
class PlanPainter {
 public:
  void paint(QPainter& painter, const Content& content, const Projection& view, qreal pixelRatio);

 private:
  struct LevelKey {
    Projection view;
    float cutHeight = 0;
    qreal pixelRatio = 1;
    bool operator==(const LevelKey&) const = default;
  };
  struct OverlayKey {
    std::shared_ptr<const Overlay> overlay;
    OverlayFilter filter;
    Palette palette = Palette::Standard;
    bool dimmed = false;
    bool operator==(const OverlayKey&) const = default;
  };

  ShownLevel shown_;
  FloorPlan floors_;
  std::optional<LevelKey> levelKey_;
  QImage level_;
  std::optional<OverlayKey> overlayKey_;
  QImage levelAndOverlay_;
};

}  // namespace nodescope
