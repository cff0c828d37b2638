#include "ui/panels/stage_caption.h"

#include <algorithm>
#include <span>

#include "ui/conversions.h"
#include "ui/document/document.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

namespace nodescope {
namespace {

/// In a very narrow panel, the view's room matters more than the last words.
constexpr int kMostCaptionLines = 4;

QString captionAt(std::span<const Stage> stages, PlaybackPosition position) {
  QStringList lines;
  for (const Stage& stage : stages) {
    const QString title = toQt(stage.title);
    if (position == stage.first + stage.count) {
      lines << StageCaption::tr("%1, done: %2").arg(title, toQt(stage.outcome));
    } else if (position == stage.first) {
      lines << StageCaption::tr("Next, %1: %2").arg(title, toQt(stage.purpose));
    } else if (position > stage.first && position < stage.first + stage.count) {
      lines << StageCaption::tr("%1: %2").arg(title, toQt(stage.purpose));
    }
  }
  return lines.join('\n');
}

std::span<const Stage> stagesShownIn(const Document& document) {
  return document.system() ? std::span(document.system()->stages()) : std::span<const Stage>();
}

}  // namespace

StageCaption::StageCaption(Document& document) : document_(document) {
  setObjectName("stageCaption");
  setTextFormat(Qt::PlainText);
  setWordWrap(true);
  setAlignment(Qt::AlignLeft | Qt::AlignTop);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  setIndent(0);
  setTextColour(*this, theme::kQuietText);
  const auto showSystem = [this] {
    fitHeight();
    showText();
  };
  connect(&document, &Document::systemChanged, this, showSystem);
  connect(&document.playback(), &Playback::moved, this, &StageCaption::showText);
  showSystem();
}

void StageCaption::showText() {
  setText(captionAt(stagesShownIn(document_), document_.playback().position()));
}

void StageCaption::resizeEvent(QResizeEvent* event) {
  QLabel::resizeEvent(event);
  fitHeight();
}

void StageCaption::fitHeight() {
  const std::span<const Stage> stages = stagesShownIn(document_);
  const QRect room(0, 0, width(), 0);
  int tallest = 0;
  for (const Stage& stage : stages) {
    for (const PlaybackPosition position : {stage.first, stage.first + stage.count})
      tallest =
          std::max(tallest, fontMetrics().boundingRect(room, Qt::TextWordWrap, captionAt(stages, position)).height());
  }
  setFixedHeight(std::min(tallest, kMostCaptionLines * fontMetrics().lineSpacing()));
}

}  // namespace nodescope
