#pragma once

#include <QImage>

#include "render/export/offscreen_scene.h"
#include "render/picture/picture_maker.h"
#include "render/plan/floor_plan.h"

namespace nodescope {

/// Draws pictures on any one thread at a time, but is destroyed on the application's. Only a level in perspective needs
/// a display, and for that the application's thread must be handling events.
/// It keeps what it has made of the last level, so a series costs little more than its overlays.
class PicturePainter final : public PictureMaker {
 public:
  explicit PicturePainter(int tileSide = OffscreenScene::kUsualTileSide) : scene_(tileSide) {}

  /// A draft is the same picture shrunk to fit `draftSize`, for a preview.
  Result<QImage> draw(std::span<const Picture> cells, int columns, std::optional<QSize> draftSize = {},
                      const Progress& progress = {});

  Result<Bytes> encodeSheet(std::span<const Picture> cells, int columns, PictureFormat format,
                            const Progress& progress) override;

 private:
  QImage drawOne(const Picture& picture, float shrink, const Progress& progress);
  QByteArray drawSvg(const Picture& picture, QPoint place);
  /// All that Qt3D does not draw.
  void paintFlatParts(QPainter& painter, const Picture& picture);

  ShownLevel shown_;
  FloorPlan floors_;
  OffscreenScene scene_;
};

}  // namespace nodescope
