#include "ui/panels/stage_diagram.h"

#include <QPainter>

#include "ui/conversions.h"
#include "ui/widgets/theme.h"

namespace nodescope {
namespace {

constexpr int kSumHeight = 13;
constexpr int kTermWidth = 30;
constexpr int kBarWidth = 16;
constexpr int kSumIndent = 22;

}  // namespace

StageDiagram::StageDiagram() {
  setObjectName("stageDiagram");
  setFixedHeight(static_cast<int>(kStageCount) * kSumHeight + 4);
  setToolTip(tr("A link has the colour of every stage that it passed, and the colours add up like light"));
}

void StageDiagram::showSums(StageSet shown, Palette palette) {
  shown_ = shown;
  palette_ = palette;
  update();
}

void StageDiagram::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  QFont small = font();
  small.setPixelSize(11);
  painter.setFont(small);
  painter.setPen(theme::kQuietText);
  constexpr int kStages = kStageCount;
  for (int passed = kStages; passed > 0; --passed) {
    const int top = (kStages - passed) * kSumHeight;
    const auto drawTerm = [&](int column, int stages, const QString& sign) {
      const int left = kSumIndent + column * kTermWidth;
      const auto lit = static_cast<StageSet>(stages & shown_);
      painter.drawText(QRect(left + kBarWidth - kTermWidth, top, kTermWidth - kBarWidth, kSumHeight), Qt::AlignCenter,
                       sign);
      painter.fillRect(left, top + 5, kBarWidth, 4, lit != 0 ? toQt(stageColour(lit, palette_)) : theme::kLine);
    };
    for (int stage = 0; stage < passed; ++stage) drawTerm(stage, 1 << stage, stage > 0 ? "+" : "");
    drawTerm(kStages, (1 << passed) - 1, "=");
    const QString verdict = passed == kStages ? tr("passed all 3") : tr("passed %1 of 3").arg(passed);
    painter.drawText(QRect(kSumIndent + (kStages + 1) * kTermWidth - 8, top, width(), kSumHeight), Qt::AlignVCenter,
                     verdict);
  }
}

}  // namespace nodescope
