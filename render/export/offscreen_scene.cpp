#include "render/export/offscreen_scene.h"

#include <QOffscreenSurface>
#include <QPainter>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetOutput>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QTexture>

#include "render/export/gui_thread.h"
#include "render/plan/look.h"
#include "render/scene3d/scene_engine.h"

namespace nodescope {
namespace {

using namespace Qt3DRender;

/// Qt3D takes some frames to load new shaders and textures before it draws with them.
constexpr int kFramesToSettle = 3;
constexpr int kMostFramesForCapture = 8;
/// Up to this many pixels, a picture is drawn at twice its size and halved, which smooths the level's edges.
constexpr qint64 kMostSmoothedPixels = qint64{2560} * 1440;

QRenderTarget* makeTarget(QSize size) {
  auto* target = new QRenderTarget;
  const auto attach = [&](QRenderTargetOutput::AttachmentPoint point, QAbstractTexture::TextureFormat format) {
    auto* texture = new QTexture2D;
    texture->setSize(size.width(), size.height());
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

/// Tiles of one even size that waste little.
int tileLength(int whole, int most) {
  const int tiles = (whole + most - 1) / most;
  return ((whole + tiles - 1) / tiles + 1) / 2 * 2;
}

}  // namespace

struct OffscreenScene::Engine {
  explicit Engine(QSize tileSize) : size(tileSize) {
    surface.setFormat(QSurfaceFormat::defaultFormat());
    surface.create();
    auto* selector = new QRenderSurfaceSelector;
    selector->setSurface(&surface);
    selector->setExternalRenderTargetSize(size);
    auto* target = new QRenderTargetSelector(selector);
    target->setTarget(makeTarget(size));
    qt3d.start(selector, target);
  }

  QImage grab() {
    const std::unique_ptr<QRenderCaptureReply> reply(qt3d.capture->requestCapture());
    for (int frame = 0; frame < kMostFramesForCapture && !reply->isComplete(); ++frame) qt3d.aspects.processFrame();
    return reply->image();
  }

  QSize size;
  QOffscreenSurface surface;
  SceneEngine qt3d;  ///< After the surface, which must outlive it.
};

OffscreenScene::OffscreenScene(int tileSide) : tileSide_(tileSide) {}

OffscreenScene::~OffscreenScene() = default;

bool OffscreenScene::draw(const Content& content, const Projection& view, float magnification, QImage& image,
                          const Progress& progress) {
  const int samples = qint64{image.width()} * image.height() <= kMostSmoothedPixels ? 2 : 1;
  const QSize tile(tileLength(image.width(), tileSide_ / samples), tileLength(image.height(), tileSide_ / samples));
  const auto step = [&progress](const std::function<void()>& work) { onGuiThread(work, progress); };
  step([&] {
    if (!engine_ || engine_->size != tile * samples) {
      engine_.reset();
      engine_ = std::make_unique<Engine>(tile * samples);
    }
    engine_->qt3d.clear->setClearColor(look::toQt(look::background(content.theme)));
  });

  QPainter painter(&image);
  for (int top = 0; top < image.height(); top += tile.height()) {
    for (int left = 0; left < image.width(); left += tile.width()) {
      Projection part = view;
      part.size = Vec2(tile.width(), tile.height()) / magnification;
      part.centre -= Vec2(left, top) / magnification;
      step([&] { engine_->qt3d.scene->update(content, view, part, magnification * static_cast<float>(samples)); });
      for (int frame = 0; frame < kFramesToSettle && top == 0 && left == 0; ++frame)
        step([&] { engine_->qt3d.aspects.processFrame(); });
      QImage pixels;
      step([&] { pixels = engine_->grab(); });
      if (pixels.isNull()) return false;
      painter.drawImage(left, top, pixels.scaled(tile, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
  }
  return true;
}

}  // namespace nodescope
