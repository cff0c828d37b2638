#include "render/plan/label_layout.h"

#include <QFontMetricsF>
#include <QMultiHash>
#include <algorithm>
#include <span>

#include "render/plan/label_space.h"
#include "render/plan/look.h"

namespace nodescope {
namespace {

class LabelLayout {
 public:
  LabelLayout(const Content& content, const Projection& view)
      : content_(content), view_(view), space_(QRectF(0, 0, view.size.x, view.size.y)) {}

  void avoid(std::span<const Dot> dots) {
    for (const Dot& dot : dots) {
      const QPointF reach(dot.pixels / 3, dot.pixels / 3);
      if (const std::optional<QPoint> at = pixelOf(dot.position)) space_.addMarker({*at - reach, *at + reach});
    }
  }

  void place(std::span<const Words> all, bool inScene) {
    for (const Words& words : all) {
      const std::optional<QPoint> at = pixelOf(words.position);
      const QString text = QString::fromStdString(words.text);
      if (!at || repeats(text, *at)) continue;
      const QSizeF size(metrics_.horizontalAdvance(text) + 2, metrics_.capHeight() + 4);
      std::optional<QRectF> box = words.givesWay ? space_.takeBeside(*at, size) : space_.takeAt(*at, size);
      // A cause among its footsteps matters more than the footsteps that it covers.
      if (!box && !inScene) box = space_.takeBeside(*at, size, LabelSpace::Markers::MayCover);
      if (!box) continue;
      written_.insert(text, *at);
      Colour colour = content_.theme == Theme::Light ? look::blend(look::kOutline, words.colour, 0.3F) : words.colour;
      if (inScene && content_.standsBack()) colour = look::blend(look::background(content_.theme), colour, 0.55F);
      placed.push_back({words.position, text, colour, *at, box->bottomLeft() + QPointF(1, -2), inScene});
    }
  }

  std::vector<PlacedLabel> placed;

 private:
  std::optional<QPoint> pixelOf(Vec3 position) const {
    const std::optional<Vec2> at = view_.toScreen(position);
    if (!at || *at != glm::clamp(*at, Vec2(0), view_.size)) return std::nullopt;
    return QPointF(at->x, at->y).toPoint();
  }

  bool repeats(const QString& text, QPoint at) const {
    constexpr int kSamePlace = 12;
    const auto [first, last] = written_.equal_range(text);
    return std::any_of(first, last, [at](QPoint other) { return (other - at).manhattanLength() < kSamePlace; });
  }

  const Content& content_;
  const Projection& view_;
  QFontMetricsF metrics_{look::labelFont()};
  LabelSpace space_;
  QMultiHash<QString, QPoint> written_;
};

}  // namespace

std::vector<PlacedLabel> layOutLabels(const Ink& scene, const Ink& foreground, const Content& content,
                                      const Projection& view) {
  LabelLayout layout(content, view);
  layout.avoid(foreground.dots);
  layout.place(foreground.words, false);
  if (!scene.words.empty()) layout.avoid(scene.dots);
  layout.place(scene.words, true);
  return std::move(layout.placed);
}

}  // namespace nodescope
