#pragma once

#include <QImage>

#include "core/base/io/progress.h"
#include "core/model/overlay/projection.h"
#include "render/content/content.h"
#include "render/scene3d/scene_engine.h"

namespace nodescope {

/// Draws the 3D view tile by tile, so that a picture may be larger than any texture.
class OffscreenScene {
 public:
  static constexpr int kUsualTileSide = 2048;

  /// Only where `whyNoOpenGl` has no objection.
  explicit OffscreenScene(int tileSide = kUsualTileSide);
  ~OffscreenScene();

  /// Fills the image, which is `magnification` times the view's size. False if Qt3D gave no frame. From a worker, each
  /// frame is one short step on the application's thread.
  bool draw(const Content& content, const Projection& view, float magnification, QImage& image,
            const Progress& progress);

 private:
  int tileSide_;
  std::unique_ptr<SceneEngine> engine_;
};

}  // namespace nodescope
