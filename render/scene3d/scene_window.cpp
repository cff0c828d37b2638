#include "render/scene3d/scene_window.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QGuiApplication>
#include <QOpenGLContext>
#include <QPlatformSurfaceEvent>
#include <QThread>
#include <Qt3DRender/QRenderSurfaceSelector>

#include "render/scene3d/scene_engine.h"

namespace nodescope {
namespace {

using namespace Qt3DRender;

/// Qt3D takes a frame to load new shaders and textures before it draws with them. It skips frames that change nothing.
constexpr int kFramesToSettle = 4;
constexpr int kExposeWaitMilliseconds = 3000;

QSurfaceFormat sceneFormat() {
  QSurfaceFormat format;
  format.setRenderableType(QSurfaceFormat::OpenGL);
  format.setVersion(3, 3);
  format.setProfile(QSurfaceFormat::CoreProfile);
  format.setDepthBufferSize(24);
  return format;
}

}  // namespace

struct SceneWindow::Engine : SceneEngine {
  explicit Engine(QWindow* window) {
    auto* surface = new QRenderSurfaceSelector;
    surface->setSurface(window);
    start(surface, surface);
  }
};

void SceneWindow::prepareProcess() {
  // The default back end does not take GLSL 330.
  qputenv("QT3D_RENDERER", "opengl");
  QSurfaceFormat::setDefaultFormat(sceneFormat());
}

QString SceneWindow::whyUnavailable() {
  QOpenGLContext context;
  context.setFormat(sceneFormat());
  if (!context.create()) return "The 3D view needs OpenGL 3.3, which this display does not offer.";
  const QSurfaceFormat offered = context.format();
  if (!context.isOpenGLES() && offered.version() >= sceneFormat().version()) return {};
  return QString("The 3D view needs OpenGL 3.3, and this display offers only %1 %2.%3.")
      .arg(context.isOpenGLES() ? "OpenGL ES" : "OpenGL")
      .arg(offered.majorVersion())
      .arg(offered.minorVersion());
}

SceneWindow::SceneWindow() {
  setSurfaceType(OpenGLSurface);
  setFormat(sceneFormat());
  setFlags(flags() | Qt::WindowTransparentForInput | Qt::WindowDoesNotAcceptFocus);
  // Before Qt 6.6, Wayland ignores that flag. There a mask says only where input is taken, so this one lies outside.
  if (QGuiApplication::platformName().startsWith("wayland")) setMask(QRegion(-1, -1, 1, 1));
  nextFrame_.setSingleShot(true);
  connect(&nextFrame_, &QTimer::timeout, this, &SceneWindow::drawFrame);
}

SceneWindow::~SceneWindow() = default;

void SceneWindow::display(const Content& content, const Projection& view) {
  content_ = content;
  view_ = view;
  wake();
}

void SceneWindow::wake() {
  framesLeft_ = kFramesToSettle;
  if (!nextFrame_.isActive()) nextFrame_.start();
}

void SceneWindow::drawFrame() {
  if (!isExposed() || framesLeft_ == 0) return;
  if (!engine_) engine_ = std::make_unique<Engine>(this);
  if (framesLeft_ == kFramesToSettle) engine_->scene->update(content_, view_, view_, devicePixelRatio());
  if (--framesLeft_ > 0) nextFrame_.start();
  engine_->aspects.processFrame();
}

QImage SceneWindow::capture() {
  const QDeadlineTimer deadline(kExposeWaitMilliseconds);
  while (!isExposed() && isVisible() && !deadline.hasExpired()) {
    QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
    QThread::msleep(1);
  }
  if (!isExposed()) return {};
  wake();
  while (framesLeft_ > 0) drawFrame();
  const std::unique_ptr<QRenderCaptureReply> reply(engine_->capture->requestCapture());
  for (int frame = 0; frame < 2 * kFramesToSettle && !reply->isComplete(); ++frame) engine_->aspects.processFrame();
  QImage image = reply->image().convertToFormat(QImage::Format_RGB32);
  image.setDevicePixelRatio(devicePixelRatio());
  return image;
}

bool SceneWindow::event(QEvent* event) {
  if (event->type() == QEvent::Expose || event->type() == QEvent::Resize) {
    if (engine_) engine_->scene->invalidate();
    wake();
  } else if (event->type() == QEvent::PlatformSurface &&
             static_cast<QPlatformSurfaceEvent*>(event)->surfaceEventType() ==
                 QPlatformSurfaceEvent::SurfaceAboutToBeDestroyed) {
    engine_.reset();
  }
  return QWindow::event(event);
}

}  // namespace nodescope
