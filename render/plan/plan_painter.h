#pragma once

#include <QImage>

#include "render/content/ink.h"
#include "render/plan/floor_plan.h"

namespace nodescope {

/// Paints plan after plan. It keeps the level's picture and the overlay's, and redraws only the one that has changed.
class PlanPainter {
 public:
  void paint(QPainter& painter, const Content& content, const Projection& view, qreal pixelRatio);

 private:
  struct LevelKey {
    Projection view;
    float lowHeight = 0;
    float cutHeight = 0;
    float brightness = 1;
    float grid = 0;
    qreal pixelRatio = 1;
    bool operator==(const LevelKey&) const = default;
  };
  ShownLevel shown_;
  FloorPlan floors_;
  std::optional<LevelKey> levelKey_;
  QImage level_;
  SceneInk scene_;
  std::array<QImage, 2> withScene_;  ///< By Emphasis; null until it is needed.
};

}  // namespace nodescope
