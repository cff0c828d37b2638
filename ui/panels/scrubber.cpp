#include "ui/panels/scrubber.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

#include "ui/conversions.h"
#include "ui/document/document.h"
#include "ui/panels/scrubber_look.h"
#include "ui/widgets/theme.h"

namespace nodescope {

Scrubber::Scrubber(Document& document) : document_(document) {
  setObjectName("scrubber");
  setAccessibleName(tr("Playback position"));
  giveScrubberLook(*this);
  connect(&document, &Document::systemChanged, this, qOverload<>(&QWidget::update));
  connect(&document.playback(), &Playback::moved, this, qOverload<>(&QWidget::update));
}

QRectF Scrubber::track() const {
  return scrubberTrack(*this);
}

double Scrubber::xOf(double position) const {
  return track().left() + document_.playback().timeOf(position) * track().width();
}

QRectF Scrubber::rectOf(const Stage& stage) const {
  return {QPointF(xOf(stage.first) + 1, track().top()), QPointF(xOf(stage.first + stage.count) - 1, track().bottom())};
}

void Scrubber::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const Playback& playback = document_.playback();
  if (playback.end() == 0) {
    fillScrubberPart(painter, track(), theme::kBase);
    return;
  }

  const double head = xOf(playback.position());
  for (const Stage& stage : document_.system()->stages()) {
    const QRectF box = rectOf(stage);
    const bool stops = document_.system()->facts(stage.first + stage.count - 1).tone == Tone::Bad;
    fillScrubberPart(painter, box, theme::kRaised);
    painter.setClipRect(QRectF(0, 0, head, height()));
    fillScrubberPart(painter, box, stops ? toneColour(Tone::Bad).darker(220) : theme::kSelected.darker(115));
    painter.setClipping(false);
    painter.setPen(playback.position() > stage.first ? theme::kText : theme::kQuietText);
    const int room = static_cast<int>(box.width()) - 6;
    painter.drawText(box, Qt::AlignCenter, fontMetrics().elidedText(toQt(stage.title), Qt::ElideRight, room));
  }

  drawScrubberHandle(painter, head, height());
}

void Scrubber::mousePressEvent(QMouseEvent* event) {
  mouseMoveEvent(event);
}

void Scrubber::mouseMoveEvent(QMouseEvent* event) {
  if (!event->buttons().testFlag(Qt::LeftButton)) return;
  Playback& playback = document_.playback();
  const double time = (event->position().x() - track().left()) / track().width();
  playback.setPlaying(false);
  playback.seek(static_cast<PlaybackPosition>(std::ceil(playback.positionAt(time))));
}

bool Scrubber::event(QEvent* event) {
  if (event->type() == QEvent::ToolTip && document_.system()) {
    QString tip;
    for (const Stage& stage : document_.system()->stages()) {
      if (static_cast<QHelpEvent*>(event)->x() < xOf(stage.first)) break;
      tip = plainToolTip(tr("%1, %L2 events\n").arg(toQt(stage.title)).arg(stage.count) +
                         toQt(stage.purpose + '\n' + stage.outcome));
    }
    setToolTip(tip);
  }
  return QWidget::event(event);
}

}  // namespace nodescope
