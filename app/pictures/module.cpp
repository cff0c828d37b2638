#include <QGuiApplication>
#include <QLoggingCategory>

#include "render/export/picture_painter.h"
#include "render/scene3d/opengl.h"

namespace nodescope {
namespace {

/// Qt ends the process if it cannot open a display, unless it has another platform to fall back on.
QByteArray platformsToTry([[maybe_unused]] bool wantsDisplay) {
#if defined(Q_OS_WIN)
  return "windows";
#elif defined(Q_OS_MACOS)
  return "cocoa";
#else
  return wantsDisplay ? qEnvironmentVariable("QT_QPA_PLATFORM", "xcb;wayland").toUtf8() + ";offscreen" : "offscreen";
#endif
}

/// A painter with the application object that fonts and OpenGL need.
class StandAloneMaker final : public PictureMaker {
 public:
  explicit StandAloneMaker(bool wantsDisplay)
      : words_{"nodescope-cli", "-platform", platformsToTry(wantsDisplay)},
        arguments_{words_[0].data(), words_[1].data(), words_[2].data(), nullptr},
        application_(count_, arguments_.data()) {}

  Result<Bytes> encodeSheet(std::span<const Picture> cells, int columns, PictureFormat format,
                            const Progress& progress) override {
    return painter_.encodeSheet(cells, columns, format, progress);
  }

 private:
  std::array<QByteArray, 3> words_;
  std::array<char*, 4> arguments_;
  int count_ = 3;
  QGuiApplication application_;
  PicturePainter painter_;
};

}  // namespace
}  // namespace nodescope

extern "C" Q_DECL_EXPORT nodescope::PictureMaker* nodescopeMakePictureMaker(bool wantsDisplay) {
  // A missing display gets a message of our own, and a missing desktop session is no concern here.
  QLoggingCategory::setFilterRules("qt.qpa.*=false\ndefault.warning=false");
  nodescope::prepareOpenGl();
  return new nodescope::StandAloneMaker(wantsDisplay);
}
