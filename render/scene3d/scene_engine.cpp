#include "render/scene3d/scene_engine.h"

#include <Qt3DCore/QCoreAspect>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QViewport>

#include "render/plan/look.h"

namespace nodescope {

using namespace Qt3DRender;

void SceneEngine::start(QFrameGraphNode* top, QFrameGraphNode* target) {
  auto* root = new Qt3DCore::QEntity;
  auto* viewport = new QViewport(target);
  clear = new QClearBuffers(viewport);
  clear->setBuffers(QClearBuffers::ColorDepthBuffer);
  clear->setClearColor(look::toQt(look::kBackground));
  new QNoDraw(clear);
  scene = std::make_unique<SceneGraph>(Batch::Place{root, viewport});
  capture = new QRenderCapture(viewport);
  new QNoDraw(capture);

  auto* settings = new QRenderSettings(root);
  settings->setRenderPolicy(QRenderSettings::OnDemand);
  settings->setActiveFrameGraph(top);
  root->addComponent(settings);

  // Left to itself, Qt3D would run its jobs sixty times a second even with nothing to draw.
  aspects.setRunMode(Qt3DCore::QAspectEngine::Manual);
  aspects.registerAspect(new Qt3DCore::QCoreAspect);
  aspects.registerAspect(new QRenderAspect);
  aspects.setRootEntity(Qt3DCore::QEntityPtr(root));
}

}  // namespace nodescope
