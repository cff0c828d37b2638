#include "render/scene3d/opengl.h"

#include <QOpenGLContext>

namespace nodescope {
namespace {

QSurfaceFormat sceneFormat() {
  QSurfaceFormat format;
  format.setRenderableType(QSurfaceFormat::OpenGL);
  format.setVersion(3, 3);
  format.setProfile(QSurfaceFormat::CoreProfile);
  format.setDepthBufferSize(24);
  return format;
}

}  // namespace

void prepareOpenGl() {
  // The default back end does not take GLSL 330.
  qputenv("QT3D_RENDERER", "opengl");
  QSurfaceFormat::setDefaultFormat(sceneFormat());
}

QString whyNoOpenGl() {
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

}  // namespace nodescope
