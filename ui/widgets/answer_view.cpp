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
#include "ui/widgets/focus.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

namespace nodescope {
namespace {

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

  connect(play_, &QAction::triggered, this, [this] { steps_.setPlaying(!steps_.playing()); });
  connect(step_, &QSlider::valueChanged, this, [this](int step) { steps_.seek(static_cast<PlaybackPosition>(step)); });
  connect(&steps_, &StepPlayer::moved, this, &AnswerView::showStep);
  connect(&steps_, &StepPlayer::stateChanged, this,
          [this] { play_->setIcon(themeIcon(steps_.playing() ? "pause" : "play")); });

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
  if (!answer_->cause.empty()) {
    layout->addWidget(selectable(plainLabel(toQt(answer_->cause))));
    if (!answer_->advice.empty()) layout->addWidget(selectable(plainLabel(tr("Try: %1").arg(toQt(answer_->advice)))));
  }
  for (const std::string& note : answer_->notes) layout->addWidget(selectable(quietLabel(toQt(note))));

  if (!answer_->offers.empty() || !answer_->followUps.empty()) layout->addLayout(makeOffers());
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
    connect(view, &AnswerTable::replayChosen, &steps_, &StepPlayer::replay);
    layout->addWidget(view, view->scrolls() ? 1 : 0);
    filled = filled || view->scrolls();
  }
  if (!filled) layout->addStretch(1);
  setPage(page);
}

QLayout* AnswerView::makeOffers() {
  auto* buttons = new QGridLayout;
  const auto add = [&](const std::string& title, const QString& name) {
    auto* button = new QPushButton(plainCaption(toQt(title)));
    button->setObjectName(name);
    button->setToolTip(plainToolTip(toQt(title)));
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    buttons->addWidget(button, buttons->count() / 2, buttons->count() % 2);
    return button;
  };
  for (const Offer& offer : answer_->offers)
    connect(add(offer.title, "offer"), &QPushButton::clicked, this, [this, offer] { emit offerTaken(offer); });
  for (const FollowUp& followUp : answer_->followUps) {
    connect(add(followUp.title, "ask-" + toQt(followUp.question)), &QPushButton::clicked, this,
            [this, followUp] { emit followUpChosen(followUp); });
  }
  return buttons;
}

void AnswerView::setPage(QWidget* page) {
  if (scroller_->widget() != nullptr) dropFocusWithin(*scroller_->widget());
  // A click on one of the old page's rows may be what brought the new one.
  if (QWidget* old = scroller_->takeWidget()) old->deleteLater();
  scroller_->setWidget(page);

  steps_.reset(answer_);
  player_->setVisible(steps_.end() > 0 && steps_.gameClock() == nullptr);
}

Highlight AnswerView::highlight() const {
  return highlightOf(answer_, steps_.position());
}

void AnswerView::chooseRow(const TableRow& row) {
  if (row.step) steps_.seek(*row.step);
  if (row.item) emit itemChosen(row.item);
  if (!row.place.empty()) emit placeChosen(row.place);
  if (row.followUp) emit followUpChosen(*row.followUp);
}

bool AnswerView::isAtRest() const {
  return steps_.position() == steps_.end();
}

void AnswerView::showStep() {
  const QSignalBlocker quiet(step_);
  step_->setRange(0, static_cast<int>(steps_.end()));
  step_->setValue(static_cast<int>(steps_.position()));
  caption_->setText(steps_.position() == 0 ? tr("Before the first step") : toQt(steps_.caption()));
  if (steps_.gameClock() != nullptr) {
    for (AnswerTable* table : scroller_->widget()->findChildren<AnswerTable*>()) table->markStep(steps_.position());
  }
  emit highlightChanged();
}

}  // namespace nodescope
