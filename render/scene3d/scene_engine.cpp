#include "render/scene3d/scene_engine.h"

#include <QOffscreenSurface>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QCoreAspect>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetOutput>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QViewport>
#include <algorithm>

#include "render/plan/look.h"
#include "render/scene3d/scene_graph.h"

namespace nodescope {
namespace {

using namespace Qt3DRender;

/// Qt3D takes some frames to load its shaders before it draws with them.
constexpr int kFramesToStart = 3;
constexpr int kMostFramesForCapture = 8;

QRenderTarget* makeTarget() {
  auto* target = new QRenderTarget;
  const auto attach = [&](QRenderTargetOutput::AttachmentPoint point, QAbstractTexture::TextureFormat format) {
    auto* texture = new QTexture2D;
    texture->setFormat(format);
    auto* output = new QRenderTargetOutput;
    output->setAttachmentPoint(point);
    output->setTexture(texture);
    target->addOutput(output);
  };
  attach(QRenderTargetOutput::Color0, QAbstractTexture::RGBA8_UNorm);
  attach(QRenderTargetOutput::Depth, QAbstractTexture::D24);
  // Given a single colour output, Qt3D 6.7 draws to none. Which release began that is not known.
  if constexpr (QT_VERSION >= QT_VERSION_CHECK(6, 5, 0))
    attach(QRenderTargetOutput::Color1, QAbstractTexture::R8_UNorm);
  return target;
}

/// The lower left corner, where OpenGL's pixels begin. Qt3D takes it in shares from the top, and rounds down.
QRectF cornerShare(QSize corner, QSize whole) {
  constexpr qreal kAgainstRounding = 0.25;
  const qreal height = std::min((corner.height() + kAgainstRounding) / whole.height(), 1.0);
  return {0, 1 - height, std::min((corner.width() + kAgainstRounding) / whole.width(), 1.0), height};
}

}  // namespace

struct SceneEngine::Parts {
  Parts() {
    surface.setFormat(QSurfaceFormat::defaultFormat());
    surface.create();
    selector->setSurface(&surface);
    auto* targetSelector = new QRenderTargetSelector(selector);
    targetSelector->setTarget(target);

    auto* root = new Qt3DCore::QEntity;
    viewport = new QViewport(targetSelector);
    clear = new QClearBuffers(viewport);
    clear->setBuffers(QClearBuffers::ColorDepthBuffer);
    new QNoDraw(clear);
    scene = std::make_unique<SceneGraph>(Batch::Place{root, viewport});
    capture = new QRenderCapture(viewport);
    new QNoDraw(capture);

    auto* settings = new QRenderSettings(root);
    settings->setRenderPolicy(QRenderSettings::OnDemand);
    settings->setActiveFrameGraph(selector);
    root->addComponent(settings);

    // Left to itself, Qt3D would run its jobs sixty times a second even with nothing to draw.
    aspects.setRunMode(Qt3DCore::QAspectEngine::Manual);
    aspects.registerAspect(new Qt3DCore::QCoreAspect);
    aspects.registerAspect(new QRenderAspect);
    aspects.setRootEntity(Qt3DCore::QEntityPtr(root));
  }

  QOffscreenSurface surface;
  Qt3DCore::QAspectEngine aspects;  ///< After the surface, which must outlive it. It owns the nodes below.
  QRenderSurfaceSelector* selector = new QRenderSurfaceSelector;
  QRenderTarget* target = makeTarget();
  QViewport* viewport = nullptr;
  QClearBuffers* clear = nullptr;
  QRenderCapture* capture = nullptr;
  std::unique_ptr<SceneGraph> scene;
  int framesToStart = kFramesToStart;
  QSize reserved;
  QSize pixels;
};

SceneEngine::SceneEngine() : parts_(std::make_unique<Parts>()) {}

SceneEngine::~SceneEngine() = default;

void SceneEngine::reserve(QSize pixels) {
  parts_->reserved = pixels;
}

void SceneEngine::update(const Content& content, const Projection& picture, const Projection& tile, QSize pixels,
                         qreal pixelRatio) {
  const QSize room = pixels.expandedTo(parts_->reserved);
  parts_->pixels = pixels;
  parts_->selector->setExternalRenderTargetSize(room);
  for (const QRenderTargetOutput* output : parts_->target->outputs())
    output->texture()->setSize(room.width(), room.height());
  parts_->viewport->setNormalizedRect(cornerShare(pixels, room));
  parts_->clear->setClearColor(look::toQt(look::background(content.theme)));
  parts_->scene->update(content, picture, tile, pixelRatio);
}

bool SceneEngine::isStarting() const {
  return parts_->framesToStart > 0;
}

void SceneEngine::continueStarting() {
  --parts_->framesToStart;
  parts_->aspects.processFrame();
}

QImage SceneEngine::draw() {
  while (isStarting()) continueStarting();
  const std::unique_ptr<QRenderCaptureReply> reply(parts_->capture->requestCapture(QRect({}, parts_->pixels)));
  for (int frame = 0; frame < kMostFramesForCapture && !reply->isComplete(); ++frame) parts_->aspects.processFrame();
  return reply->image();
}

}  // namespace nodescope
