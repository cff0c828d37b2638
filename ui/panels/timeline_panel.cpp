#include "ui/panels/timeline_panel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QToolButton>
#include <algorithm>

#include "ui/conversions.h"
#include "ui/document/commands.h"
#include "ui/document/document.h"
#include "ui/panels/scrubber.h"
#include "ui/panels/stage_caption.h"
#include "ui/panels/walk_scrubber.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

namespace nodescope {
namespace {

struct Sentence {
  QString text;
  Tone tone = Tone::Plain;
};

Sentence sentenceAt(Document& document) {
  const NavigationSystem* system = document.system().get();
  const Playback& playback = document.playback();
  if (system == nullptr) return {};
  if (const StepPlayer* walk = document.drawings().walk()) {
    Sentence sentence{walk->position() == 0 ? TimelinePanel::tr("Nothing has happened yet.") : toQt(walk->caption())};
    for (const GameClock::Milestone& milestone : walk->gameClock()->milestones) {
      if (milestone.step <= walk->position()) sentence.tone = milestone.tone;
    }
    return sentence;
  }
  if (playback.end() == 0)
    return {TimelinePanel::tr("A stored file has no build to play. With its map, “Rebuilt” above the view has one.")};
  if (playback.position() == 0) return {TimelinePanel::tr("Nothing is built yet. Press Play, or step forward.")};
  const EventIndex event = playback.position() - 1;
  const Tone tone = system->facts(event).tone;
  if (playback.atEnd() && tone != Tone::Bad) {
    return {TimelinePanel::tr("This is the end result. Press Play to watch it come about.")};
  }
  return {toQt(system->tell(event)), tone};
}

QString counterText(Document& document) {
  if (const StepPlayer* walk = document.drawings().walk()) {
    const auto secondsAt = [walk](PlaybackPosition step) {
      return (std::max(step, 1U) - 1) / walk->gameClock()->stepsPerSecond;
    };
    return TimelinePanel::tr("%L1 of %L2 s")
        .arg(secondsAt(walk->position()), 0, 'f', 1)
        .arg(secondsAt(walk->end()), 0, 'f', 1);
  }
  const Playback& playback = document.playback();
  return playback.end() == 0 ? QString()
                             : TimelinePanel::tr("Event %L1 of %L2").arg(playback.position()).arg(playback.end());
}

QToolButton* menuButton(const QString& text, const QList<QAction*>& actions) {
  auto* button = new QToolButton;
  button->setText(text + "…");
  button->setFocusPolicy(Qt::TabFocus);
  button->setPopupMode(QToolButton::InstantPopup);
  button->setMenu(new QMenu(button));
  button->menu()->addActions(actions);
  return button;
}

QLayout* makeTransport(const Commands& commands) {
  auto* transport = new QHBoxLayout;
  transport->setSpacing(1);
  for (QAction* action : commands.transport) {
    QToolButton* button = actionButton(action);
    button->setIconSize({18, 18});
    button->setAutoRepeat(action != commands.play);
    if (action == commands.play) button->setMinimumWidth(44);
    transport->addWidget(button);
  }
  transport->addStretch();
  return transport;
}

}  // namespace

TimelinePanel::TimelinePanel(Document& document, const Commands& commands, const QList<QAction*>& breakpoints,
                             QAction* eventList)
    : document_(document),
      speed_(new QComboBox),
      walkSpeed_(new QComboBox),
      outcome_(quietLabel()),
      sentence_(new ElidedLabel),
      footstep_(new ElidedLabel),
      counter_(quietLabel()),
      follow_(actionButton(commands.follow)),
      controls_(new QBoxLayout(QBoxLayout::LeftToRight)) {
  setObjectName("timeline");
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  sentence_->setObjectName("sentence");
  footstep_->setObjectName("footstep");
  setTextColour(*footstep_, theme::kQuietText);
  counter_->setWordWrap(false);
  speed_->setObjectName("speed");
  speed_->setToolTip(tr("Playback speed"));
  speed_->setFocusPolicy(Qt::TabFocus);
  for (const PlaybackSpeed& speed : playbackSpeeds()) speed_->addItem(tr(speed.title));

  walkSpeed_->setObjectName("walkSpeed");
  walkSpeed_->setToolTip(speed_->toolTip());
  walkSpeed_->setFocusPolicy(Qt::TabFocus);
  for (const double speed : kWalkSpeeds)
    walkSpeed_->addItem(speed == 1 ? tr("As in the game") : tr("%L1 × as fast").arg(speed));
  outcome_->setAlignment(Qt::AlignLeft | Qt::AlignTop);
  outcome_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  QAction* leaveWalk = makeAction(this, "leaveWalk", tr("Back to the build"));
  connect(leaveWalk, &QAction::triggered, &document.drawings(), &AnswerDrawings::leaveWalk);
  QWidget* runTo = menuButton(tr("Run to"), breakpoints);
  QWidget* events = actionButton(eventList);
  QWidget* leave = actionButton(leaveWalk);
  QWidget* scrubber = new Scrubber(document);
  QWidget* walkScrubber = new WalkScrubber(document.drawings());
  QWidget* stageCaption = new StageCaption(document);
  buildParts_ = {speed_, runTo, events, scrubber, stageCaption};
  walkParts_ = {walkSpeed_, leave, walkScrubber, outcome_};

  follow_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  auto* options = new QHBoxLayout;
  options->setSpacing(1);
  options->addWidget(speed_);
  options->addWidget(walkSpeed_);
  options->addSpacing(10);
  options->addWidget(follow_);
  for (QWidget* button : {runTo, events, leave}) options->addWidget(button);
  options->addSpacing(14);
  options->addWidget(footstep_, 1);
  controls_->setSpacing(6);
  controls_->addLayout(makeTransport(commands));
  controls_->addLayout(options, 1);
  auto* eventRow = new QHBoxLayout;
  eventRow->addWidget(sentence_, 1);
  eventRow->addWidget(counter_);

  sentence_->setContentsMargins(5, 0, 5, 0);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(8, 6, 8, 6);
  layout->setSpacing(3);
  layout->addLayout(eventRow);
  layout->addWidget(scrubber);
  layout->addWidget(walkScrubber);
  auto* stageRow = new QHBoxLayout;
  stageRow->setContentsMargins(sentence_->contentsMargins());
  stageRow->addWidget(stageCaption);
  stageRow->addWidget(outcome_);
  layout->addLayout(stageRow);
  layout->addLayout(controls_);
  followDocument();
}

void TimelinePanel::followDocument() {
  Playback& playback = document_.playback();
  AnswerDrawings& drawings = document_.drawings();
  connect(walkSpeed_, &QComboBox::activated, this,
          [&drawings](int index) { drawings.walk()->setSpeed(static_cast<std::size_t>(index)); });
  connect(&drawings, &AnswerDrawings::walkChanged, this, &TimelinePanel::showWalk);
  connect(speed_, &QComboBox::activated, this,
          [&playback](int index) { playback.setSpeed(static_cast<std::size_t>(index)); });
  connect(&playback, &Playback::stateChanged, this, &TimelinePanel::showState);
  connect(&playback, &Playback::moved, this, &TimelinePanel::showSentence);
  connect(&playback, &Playback::highlightChanged, this, &TimelinePanel::showFootstep);
  const auto showAll = [this] {
    showState();
    showWalk();
    showFootstep();
  };
  connect(&document_, &Document::systemChanged, this, showAll);
  showAll();
}

QSize TimelinePanel::minimumSizeHint() const {
  // The main window does not shrink the dock beside this one to make room for it, so it asks only for two rows' width.
  const int transport = controls_->itemAt(0)->minimumSize().width();
  const int options =
      controls_->itemAt(1)->minimumSize().width() - follow_->sizeHint().width() + follow_->sizeHint().height();
  const QMargins margins = layout()->contentsMargins();
  return {std::max(transport, options) + margins.left() + margins.right(), QWidget::minimumSizeHint().height()};
}

void TimelinePanel::resizeEvent(QResizeEvent* event) {
  QWidget::resizeEvent(event);
  if (controls_->direction() == QBoxLayout::LeftToRight) oneRowWidth_ = layout()->minimumSize().width();
  const bool fits = width() >= oneRowWidth_;
  controls_->setDirection(fits ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
  follow_->setToolButtonStyle(fits ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
}

void TimelinePanel::showState() {
  speed_->setCurrentIndex(static_cast<int>(document_.playback().speed()));
  speed_->setEnabled(document_.playback().end() > 0);
}

void TimelinePanel::showSentence() {
  const Sentence sentence = sentenceAt(document_);
  sentence_->setText(sentence.text);
  setTextColour(*sentence_, toneColour(sentence.tone));
  counter_->setText(counterText(document_));
}

void TimelinePanel::showWalk() {
  const StepPlayer* walk = document_.drawings().walk();
  // The view above must not change its size under the cursor.
  if (walk != nullptr && outcome_->isHidden()) outcome_->setFixedHeight(findChild<StageCaption*>()->height());
  for (QWidget* part : std::as_const(walk != nullptr ? buildParts_ : walkParts_)) part->hide();
  for (QWidget* part : std::as_const(walk != nullptr ? walkParts_ : buildParts_)) part->show();
  if (walk != nullptr) {
    walkSpeed_->setCurrentIndex(static_cast<int>(walk->speed()));
    outcome_->setText(toQt(walk->answer()->headline));
  }
  showSentence();
}

void TimelinePanel::showFootstep() {
  footstep_->setText(toQt(document_.playback().footstepCaption()));
}

}  // namespace nodescope
