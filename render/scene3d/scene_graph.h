#pragma once

#include <memory>

#include "core/model/overlay/projection.h"
#include "render/content/content.h"
#include "render/scene3d/batch.h"

namespace nodescope {

/// The 3D picture as Qt3D entities and frame graph branches.
class SceneGraph {
 public:
  /// Adds its entities and branches below these nodes, which own them.
  explicit SceneGraph(Batch::Place place);
  ~SceneGraph();

  /// Draws a tile of a picture, or all of it, in perspective. A change of focus leaves the scene's buffers as they are.
  void update(const Content& content, const Projection& picture, const Projection& tile, qreal pixelRatio);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace nodescope
