#include "render/export/offscreen_scene.h"

#include <QPainter>

#include "render/export/gui_thread.h"

namespace nodescope {
namespace {

/// Up to this many pixels, a picture is drawn at twice its size and halved, which smooths the level's edges.
constexpr qint64 kMostSmoothedPixels = qint64{2560} * 1440;

/// Tiles of one even size that waste little.
int tileLength(int whole, int most) {
  const int tiles = (whole + most - 1) / most;
  return ((whole + tiles - 1) / tiles + 1) / 2 * 2;
}

}  // namespace

OffscreenScene::OffscreenScene(int tileSide) : tileSide_(tileSide) {}

OffscreenScene::~OffscreenScene() = default;

bool OffscreenScene::draw(const Content& content, const Projection& view, float magnification, QImage& image,
                          const Progress& progress) {
  const int samples = qint64{image.width()} * image.height() <= kMostSmoothedPixels ? 2 : 1;
  const QSize tile(tileLength(image.width(), tileSide_ / samples), tileLength(image.height(), tileSide_ / samples));
  const auto step = [&progress](const std::function<void()>& work) { onGuiThread(work, progress); };
  if (!engine_) step([&] { engine_ = std::make_unique<SceneEngine>(); });

  QPainter painter(&image);
  for (int top = 0; top < image.height(); top += tile.height()) {
    for (int left = 0; left < image.width(); left += tile.width()) {
      Projection part = view;
      part.size = Vec2(tile.width(), tile.height()) / magnification;
      part.centre -= Vec2(left, top) / magnification;
      step([&] { engine_->update(content, view, part, tile * samples, magnification * static_cast<float>(samples)); });
      while (engine_->isStarting()) step([&] { engine_->continueStarting(); });
      QImage pixels;
      step([&] { pixels = engine_->draw(); });
      if (pixels.isNull()) return false;
      painter.drawImage(left, top, pixels.scaled(tile, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
  }
  return true;
}

}  // namespace nodescope
