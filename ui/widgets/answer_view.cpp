#include "ui/widgets/answer_view.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QToolButton>

#include "ui/conversions.h"
#include "ui/widgets/answer_charts.h"
#include "ui/widgets/answer_table.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

namespace nodescope {
namespace {

/// The player aims to take this long, within limits on the time of one step.
constexpr int kPlayMilliseconds = 6000;
constexpr int kReplayMilliseconds = 2000;
constexpr int kShortestStep = 30;
constexpr int kLongestStep = 400;

QLabel* selectable(QLabel* label) {
  label->setTextInteractionFlags(Qt::TextSelectableByMouse);
  // A long name without spaces must not widen the panel.
  label->setMinimumWidth(1);
  return label;
}

}  // namespace

AnswerView::AnswerView() : scroller_(new QScrollArea) {
  scroller_->setWidgetResizable(true);
  scroller_->setFrameShape(QFrame::NoFrame);
  scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  player_ = makePlayer();

  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  layout->addWidget(scroller_, 1);
  layout->addWidget(player_);
  player_->hide();
}

QWidget* AnswerView::makePlayer() {
  play_ = new QAction(themeIcon("play"), tr("Play or pause these steps"), this);
  play_->setObjectName("playSteps");
  step_ = new QSlider(Qt::Horizontal);
  step_->setObjectName("answerStep");
  step_->setAccessibleName(tr("Step"));
  step_->setPageStep(1);
  caption_ = new ElidedLabel;
  setTextColour(*caption_, theme::kQuietText);

  connect(play_, &QAction::triggered, this, [this] { setPlaying(!timer_.isActive()); });
  connect(step_, &QSlider::valueChanged, this, &AnswerView::showStep);
  connect(step_, &QSlider::actionTriggered, this, [this] { setPlaying(false); });
  connect(&timer_, &QTimer::timeout, this, [this] {
    step_->setValue(step_->value() + 1);
    if (step_->value() >= lastToPlay_) setPlaying(false);
  });

  auto* player = new QWidget;
  auto* layout = new QGridLayout(player);
  layout->setContentsMargins(6, 4, 10, 4);
  layout->setVerticalSpacing(0);
  layout->addWidget(actionButton(play_), 0, 0, 2, 1);
  layout->addWidget(step_, 0, 1);
  layout->addWidget(caption_, 1, 1);
  return player;
}

void AnswerView::showHint(const QString& hint) {
  answer_ = nullptr;
  QLabel* label = quietLabel(hint);
  label->setObjectName("hint");
  label->setAlignment(Qt::AlignCenter);
  label->setMargin(24);
  setPage(label);
}

void AnswerView::updateAnswer(std::shared_ptr<const Answer> answer) {
  const int scrolled = scroller_->verticalScrollBar()->value();
  showAnswer(std::move(answer));
  scroller_->verticalScrollBar()->setValue(scrolled);
}

void AnswerView::showAnswer(std::shared_ptr<const Answer> answer) {
  answer_ = std::move(answer);
  auto* page = new QWidget;
  auto* layout = new QVBoxLayout(page);
  layout->setContentsMargins(10, 10, 10, 6);
  layout->setSpacing(5);

  QLabel* headline = selectable(plainLabel(toQt(answer_->headline)));
  headline->setObjectName("headline");
  setBold(*headline);
  setTextColour(*headline, toneColour(answer_->tone));
  layout->addWidget(headline);
  for (const std::string& note : answer_->notes) layout->addWidget(selectable(quietLabel(toQt(note))));

  if (!answer_->offers.empty()) layout->addLayout(makeOffers());
  if (answer_->grid) {
    layout->addWidget(sectionHeading(toQt(answer_->grid->title)));
    layout->addWidget(makeGridView(*answer_->grid));
  }
  if (answer_->plot) {
    layout->addWidget(sectionHeading(toQt(answer_->plot->title)));
    layout->addWidget(makePlotView(*answer_->plot));
  }
  bool filled = false;
  for (const Table& table : answer_->tables) {
    if (table.rows.empty()) continue;
    if (!table.title.empty()) layout->addWidget(sectionHeading(toQt(table.title)));
    auto* view = new AnswerTable({answer_, &table});
    connect(view, &AnswerTable::rowChosen, this, &AnswerView::chooseRow);
    connect(view, &AnswerTable::replayChosen, this, &AnswerView::replay);
    layout->addWidget(view, view->scrolls() ? 1 : 0);
    filled = filled || view->scrolls();
  }
  if (!filled) layout->addStretch(1);
  setPage(page);
}

QLayout* AnswerView::makeOffers() {
  auto* buttons = new QGridLayout;
  for (const Offer& offer : answer_->offers) {
    auto* button = new QPushButton(plainCaption(toQt(offer.title)));
    button->setObjectName("offer");
    button->setToolTip(plainToolTip(toQt(offer.title)));
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(button, &QPushButton::clicked, this, [this, offer] { emit offerTaken(offer); });
    buttons->addWidget(button, buttons->count() / 2, buttons->count() % 2);
  }
  return buttons;
}

void AnswerView::setPage(QWidget* page) {
  // A click on one of the old page's rows may be what brought the new one.
  if (QWidget* old = scroller_->takeWidget()) old->deleteLater();
  scroller_->setWidget(page);

  setPlaying(false);
  const int steps = answer_ ? static_cast<int>(lastStep(answer_->drawing)) : 0;
  player_->setVisible(steps > 0);
  {
    const QSignalBlocker quiet(step_);
    step_->setRange(0, steps);
    step_->setValue(steps);
  }
  showStep();
}

Highlight AnswerView::highlight() const {
  return highlightOf(answer_, static_cast<PlaybackPosition>(step_->value()));
}

void AnswerView::chooseRow(const TableRow& row) {
  if (row.step) {
    setPlaying(false);
    step_->setValue(static_cast<int>(*row.step));
  }
  if (row.item) emit itemChosen(row.item);
}

void AnswerView::setPlaying(bool playing) {
  play_->setIcon(themeIcon(playing ? "pause" : "play"));
  if (!playing) {
    timer_.stop();
    return;
  }
  if (step_->value() == step_->maximum()) step_->setValue(0);
  lastToPlay_ = step_->maximum();
  timer_.start(std::clamp(kPlayMilliseconds / std::max(step_->maximum(), 1), kShortestStep, kLongestStep));
}

void AnswerView::replay(StepRange steps) {
  setPlaying(false);
  step_->setValue(static_cast<int>(steps.first));
  if (steps.last <= steps.first) return;
  lastToPlay_ = static_cast<int>(steps.last);
  play_->setIcon(themeIcon("pause"));
  timer_.start(std::clamp(kReplayMilliseconds / (lastToPlay_ - step_->value()), kShortestStep, kLongestStep));
}

bool AnswerView::isAtRest() const {
  return step_->value() == step_->maximum();
}

void AnswerView::showStep() {
  const auto step = static_cast<std::size_t>(step_->value());
  caption_->setText(step == 0 ? tr("Before the first step") : toQt(answer_->drawing.steps[step - 1]));
  emit highlightChanged();
}

}  // namespace nodescope
