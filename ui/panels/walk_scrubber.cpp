#include "ui/panels/walk_scrubber.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

#include "ui/conversions.h"
#include "ui/document/answer_drawings.h"
#include "ui/panels/scrubber_look.h"
#include "ui/widgets/theme.h"

namespace nodescope {

WalkScrubber::WalkScrubber(AnswerDrawings& drawings) : drawings_(drawings) {
  setObjectName("walkScrubber");
  setAccessibleName(tr("Time in the walk"));
  giveScrubberLook(*this);
  connect(&drawings, &AnswerDrawings::walkChanged, this, qOverload<>(&QWidget::update));
}

QRectF WalkScrubber::track() const {
  return scrubberTrack(*this);
}

double WalkScrubber::xOf(double step) const {
  return track().left() + step / drawings_.walk()->end() * track().width();
}

void WalkScrubber::paintEvent(QPaintEvent* /*event*/) {
  const StepPlayer* walk = drawings_.walk();
  if (walk == nullptr) return;
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const double head = xOf(walk->position());
  fillScrubberPart(painter, track(), theme::kRaised);
  fillScrubberPart(painter, QRectF(track().topLeft(), QPointF(head, track().bottom())), theme::kSelected.darker(115));
  for (const GameClock::Milestone& milestone : walk->gameClock()->milestones) {
    // Trouble is told by height as well as by colour.
    const double inset = milestone.tone == Tone::Plain ? track().height() / 3 : 2;
    painter.setPen(QPen(toneColour(milestone.tone), milestone.tone == Tone::Plain ? 1.5 : 3));
    painter.drawLine(QPointF(xOf(milestone.step), track().top() + inset),
                     QPointF(xOf(milestone.step), track().bottom() - inset));
  }
  drawScrubberHandle(painter, head, height());
}

void WalkScrubber::mousePressEvent(QMouseEvent* event) {
  mouseMoveEvent(event);
}

void WalkScrubber::mouseMoveEvent(QMouseEvent* event) {
  StepPlayer* walk = drawings_.walk();
  if (walk == nullptr || !event->buttons().testFlag(Qt::LeftButton)) return;
  const double share = std::clamp((event->position().x() - track().left()) / track().width(), 0.0, 1.0);
  walk->seek(static_cast<PlaybackPosition>(std::lround(share * walk->end())));
}

bool WalkScrubber::event(QEvent* event) {
  constexpr double kReachPixels = 6;
  if (const StepPlayer* walk = drawings_.walk(); walk != nullptr && event->type() == QEvent::ToolTip) {
    QString tip;
    for (const GameClock::Milestone& milestone : walk->gameClock()->milestones) {
      if (std::abs(xOf(milestone.step) - static_cast<QHelpEvent*>(event)->x()) < kReachPixels)
        tip = plainToolTip(toQt(walk->answer()->drawing.steps[milestone.step - 1]));
    }
    setToolTip(tip);
  }
  return QWidget::event(event);
}

}  // namespace nodescope
