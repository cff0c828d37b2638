#include "ui/document/commands.h"

#include <QAction>
#include <QActionGroup>

#include "ui/document/document.h"
#include "ui/widgets/theme.h"

namespace nodescope {
namespace {

void setTextAndTip(QAction& action, const QString& text) {
  action.setText(text);
  if (!action.shortcut().isEmpty())
    action.setToolTip(
        QString("%1  ( %2 )").arg(action.iconText(), action.shortcut().toString(QKeySequence::NativeText)));
}

}  // namespace

QAction* makeAction(QObject* owner, const char* name, const QString& text, const QString& icon,
                    const QKeySequence& shortcut) {
  auto* action = new QAction(text, owner);
  action->setObjectName(name);
  if (!icon.isEmpty()) action->setIcon(themeIcon(icon));
  action->setIconVisibleInMenu(false);
  action->setShortcut(shortcut);
  setTextAndTip(*action, text);
  return action;
}

Commands::Commands(Document& document, QObject* parent) : QObject(parent), document_(document) {
  addPlayback();
  addView();
  addHiding();
  addStyle();
}

template <class Action>
void Commands::withPlayer(const Action& action) {
  StepPlayer* walk = document_.drawings().walk();
  walk != nullptr ? action(*walk) : action(document_.playback());
}

void Commands::step(StepSize size, StepDirection direction) {
  StepPlayer* walk = document_.drawings().walk();
  if (walk == nullptr) return document_.playback().step(size, direction);
  const bool forward = direction == StepDirection::Forward;
  if (size == StepSize::Node) return walk->stepToMilestone(forward);
  if (size == StepSize::All) return walk->seek(forward ? walk->end() : 0);
  const int steps = size == StepSize::Stage ? static_cast<int>(walk->gameClock()->stepsPerSecond) : 1;
  walk->stepBy(forward ? steps : -steps);
}

void Commands::addPlayback() {
  Playback& playback = document_.playback();
  const auto addStep = [&](QAction* action, StepSize size, StepDirection direction) {
    connect(action, &QAction::triggered, this, [this, size, direction] { step(size, direction); });
    transport.append(action);
  };
  using enum StepDirection;
  addStep(makeAction(this, "toStart", tr("To the &start"), "to-start", Qt::Key_Home), StepSize::All, Back);
  addStep(makeAction(this, "stageBack", tr("Back a stage"), "stage-back", Qt::Key_PageUp), StepSize::Stage, Back);
  addStep(makeAction(this, "nodeBack", tr("Back a node"), "node-back", Qt::CTRL | Qt::Key_Comma), StepSize::Node, Back);
  addStep(makeAction(this, "eventBack", tr("Back an event"), "event-back", Qt::Key_Comma), StepSize::Event, Back);
  play = makeAction(this, "play", tr("&Play or pause"), "play", Qt::Key_Space);
  play->setAutoRepeat(false);
  transport.append(play);
  addStep(makeAction(this, "eventForward", tr("Forward an event"), "event-forward", Qt::Key_Period), StepSize::Event,
          Forward);
  addStep(makeAction(this, "nodeForward", tr("Forward a node"), "node-forward", Qt::CTRL | Qt::Key_Period),
          StepSize::Node, Forward);
  addStep(makeAction(this, "stageForward", tr("Forward a stage"), "stage-forward", Qt::Key_PageDown), StepSize::Stage,
          Forward);
  addStep(makeAction(this, "toEnd", tr("To the &end"), "to-end", Qt::Key_End), StepSize::All, Forward);

  slower = makeAction(this, "slower", tr("S&lower"), {}, Qt::Key_Minus);
  faster = makeAction(this, "faster", tr("&Faster"));
  faster->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
  follow = makeAction(this, "follow", tr("Follow with &camera"), "follow", Qt::Key_C);
  follow->setCheckable(true);

  connect(play, &QAction::triggered, this,
          [this] { withPlayer([](auto& player) { player.setPlaying(!player.playing()); }); });
  connect(slower, &QAction::triggered, this,
          [this] { withPlayer([](auto& player) { player.setSpeed(player.speed() - 1); }); });
  connect(faster, &QAction::triggered, this,
          [this] { withPlayer([](auto& player) { player.setSpeed(player.speed() + 1); }); });
  connect(&document_.drawings(), &AnswerDrawings::walkChanged, this, &Commands::showPlayback);
  connect(follow, &QAction::triggered, &playback, &Playback::setCameraFollows);
  connect(&playback, &Playback::stateChanged, this, &Commands::showPlayback);
  connect(&document_, &Document::systemChanged, this, &Commands::showPlayback);
  showPlayback();
}

void Commands::showPlayback() {
  const bool walks = document_.drawings().walk() != nullptr;
  const QStringList units = walks ? QStringList{tr("a tenth of a second"), tr("a decision"), tr("a second")}
                                  : QStringList{tr("an event"), tr("a node"), tr("a stage")};
  const qsizetype middle = transport.indexOf(play);
  for (qsizetype unit = 0; unit < units.size(); ++unit) {
    setTextAndTip(*transport[middle - 1 - unit], tr("Back %1").arg(units[unit]));
    setTextAndTip(*transport[middle + 1 + unit], tr("Forward %1").arg(units[unit]));
  }
  withPlayer([&](const auto& player) {
    for (QAction* action : std::as_const(transport)) action->setEnabled(player.end() > 0);
    play->setIcon(themeIcon(player.playing() ? "pause" : "play"));
    slower->setEnabled(player.speed() > 0);
    faster->setEnabled(player.speed() + 1 < (walks ? kWalkSpeeds.size() : playbackSpeeds().size()));
    follow->setEnabled(player.end() > 0);
  });
  follow->setChecked(document_.playback().cameraFollows());
}

void Commands::addView() {
  auto* modes = new QActionGroup(this);
  const auto modeSwitch = [&](QAction* action, ViewMode mode) {
    action->setCheckable(true);
    modes->addAction(action);
    const auto show = [this, action, mode] { action->setChecked(document_.view().mode() == mode); };
    connect(action, &QAction::triggered, this, [this, mode] { document_.view().setMode(mode); });
    connect(&document_.view(), &ViewState::modeChanged, this, show);
    show();
    return action;
  };
  view3d = modeSwitch(makeAction(this, "view3d", tr("&3D"), "view-3d", Qt::Key_F2), ViewMode::Perspective);
  viewPlan = modeSwitch(makeAction(this, "viewPlan", tr("&Plan"), "view-plan", Qt::Key_F3), ViewMode::Plan);
  viewFront =
      modeSwitch(makeAction(this, "viewFront", tr("F&ront (y/z)"), {}, Qt::SHIFT | Qt::Key_F2), ViewMode::Front);
  viewSide = modeSwitch(makeAction(this, "viewSide", tr("Si&de (x/z)"), {}, Qt::SHIFT | Qt::Key_F3), ViewMode::Side);
  viewFront->setIconText(tr("Front"));
  viewSide->setIconText(tr("Side"));
  twoViews = makeAction(this, "twoViews", tr("T&wo views"), "two-views", Qt::Key_F5);
  twoViews->setCheckable(true);
  connect(twoViews, &QAction::triggered, this, [this](bool two) {
    ViewState& view = document_.view();
    view.setSecondMode(two ? std::optional(view.mode() == ViewMode::Perspective ? ViewMode::Plan : view.mode())
                           : std::nullopt);
    if (two) view.setMode(ViewMode::Perspective);
  });
  const auto showTwo = [this] { twoViews->setChecked(document_.view().secondMode().has_value()); };
  connect(&document_.view(), &ViewState::modeChanged, this, showTwo);
  showTwo();

  frameSelection = makeAction(this, "frameSelection", tr("&Frame the selection"), "frame", Qt::Key_F);
  frameAll = makeAction(this, "frameAll", tr("Frame &everything"), "frame-all", Qt::CTRL | Qt::Key_0);
  selectNothing = makeAction(this, "selectNothing", tr("Select &nothing"));
  selectNothing->setShortcuts({Qt::Key_Escape, Qt::CTRL | Qt::SHIFT | Qt::Key_A});
  connect(frameSelection, &QAction::triggered, &document_.framing(), &Framing::frameSelection);
  connect(frameAll, &QAction::triggered, &document_.framing(), &Framing::frameAll);
  connect(selectNothing, &QAction::triggered, this, [this] { document_.selection().select({}); });
}

// The keys are TrenchBroom's.
void Commands::addHiding() {
  isolate = makeAction(this, "isolate", tr("Is&olate"), {}, Qt::CTRL | Qt::Key_I);
  hide = makeAction(this, "hide", tr("&Hide"), {}, Qt::CTRL | Qt::ALT | Qt::Key_I);
  showAll = makeAction(this, "showAll", tr("&Show all"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_I);
  connect(isolate, &QAction::triggered, this, [this] { document_.view().isolate(document_.selectedItems()); });
  connect(hide, &QAction::triggered, this, [this] {
    const std::vector<Item> items = document_.selectedItems();
    document_.selection().select({});
    document_.selection().clearHover();
    document_.view().hide(items);
  });
  connect(showAll, &QAction::triggered, &document_.view(), &ViewState::showAll);
  const auto enable = [this] {
    for (QAction* action : {isolate, hide}) action->setEnabled(!document_.selection().all().empty());
    showAll->setEnabled(document_.view().hidesAnything());
  };
  connect(&document_, &Document::systemChanged, this, enable);
  connect(&document_.selection(), &Selection::changed, this, enable);
  connect(&document_.view(), &ViewState::filterChanged, this, enable);
  enable();
}

template <class Value>
QAction* Commands::styleSwitch(QAction* action, Value ViewStyle::*member, Value off, Value on) {
  action->setCheckable(true);
  connect(action, &QAction::triggered, this, [this, member, off, on](bool checked) {
    ViewStyle style = document_.view().style();
    style.*member = checked ? on : off;
    document_.view().setStyle(style);
  });
  const auto show = [this, action, member, on] { action->setChecked(document_.view().style().*member == on); };
  connect(&document_.view(), &ViewState::styleChanged, this, show);
  show();
  return action;
}

void Commands::addStyle() {
  const auto flag = [this](const char* name, const QString& text, bool ViewStyle::*member) {
    return styleSwitch(makeAction(this, name, text), member, false, true);
  };
  colourBlind = styleSwitch(makeAction(this, "colourBlind", tr("&Colour-blind palette")), &ViewStyle::palette,
                            Palette::Standard, Palette::ColourBlind);
  auto* group = new QActionGroup(this);
  const auto surfaces = [this, group](const char* name, const QString& text, SurfaceMode mode) {
    return styleSwitch(group->addAction(makeAction(this, name, text)), &ViewStyle::surfaces, mode, mode);
  };
  surfaceModes = {surfaces("textured", tr("Te&xtured and lit"), SurfaceMode::Textured),
                  surfaces("lit", tr("&Lit, without textures"), SurfaceMode::Lit),
                  surfaces("plain", tr("Pla&in surfaces"), SurfaceMode::Plain)};
  levelSwitches = {
      flag("showLevel", tr("&Walls and floors"), &ViewStyle::showLevel),
      flag("showBrushEntities", tr("&Brush entities"), &ViewStyle::showBrushEntities),
      flag("showToolBrushes", tr("&Triggers and monster clips"), &ViewStyle::showToolBrushes),
      flag("seeThroughWalls", tr("Links through w&alls"), &ViewStyle::seeThroughWalls),
  };
}

}  // namespace nodescope
