#pragma once

#include <Qt3DCore/QAspectEngine>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QRenderCapture>
#include <memory>

#include "render/scene3d/scene_graph.h"

namespace nodescope {

/// The Qt3D machinery that the window and off-screen pictures share. It draws a frame only when told to.
struct SceneEngine {
  /// `top` is the frame graph's root, which chooses the surface. Drawing hangs below `target`, which may be `top`.
  void start(Qt3DRender::QFrameGraphNode* top, Qt3DRender::QFrameGraphNode* target);

  Qt3DCore::QAspectEngine aspects;
  std::unique_ptr<SceneGraph> scene;
  Qt3DRender::QClearBuffers* clear = nullptr;
  Qt3DRender::QRenderCapture* capture = nullptr;
};

}  // namespace nodescope
