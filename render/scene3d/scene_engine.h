#pragma once

#include <QImage>
#include <memory>

#include "core/model/overlay/projection.h"
#include "render/content/content.h"

namespace nodescope {

/// Draws the 3D view into an image, and only when told to. It has no window: one embedded among widgets stays black
/// under Wine, and takes the mouse for itself on Wayland.
class SceneEngine {
 public:
  /// Only where `whyNoOpenGl` has no objection.
  SceneEngine();
  ~SceneEngine();

  /// Images up to this size then share one set of buffers. A driver keeps replaced buffers for as long as it likes.
  void reserve(QSize pixels);
  /// `tile` is the part of the picture to draw, and `pixels` the size of its image.
  void update(const Content& content, const Projection& picture, const Projection& tile, QSize pixels,
              qreal pixelRatio);
  /// A new engine needs some frames after its first update. `draw` runs those that the caller has not run one by one.
  bool isStarting() const;
  void continueStarting();
  /// Null if Qt3D gives no frame.
  QImage draw();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace nodescope
