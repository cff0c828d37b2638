#include "ui/window/docks.h"

#include <QAction>
#include <QBoxLayout>
#include <QDataStream>
#include <QDockWidget>
#include <QIODevice>
#include <QMainWindow>
#include <utility>

#include "ui/document/commands.h"
#include "ui/document/document.h"
#include "ui/panels/answer_panels.h"
#include "ui/panels/events_panel.h"
#include "ui/panels/inspector_panel.h"
#include "ui/panels/layers_panel.h"
#include "ui/panels/problems_panel.h"
#include "ui/panels/question_panel.h"
#include "ui/panels/timeline_panel.h"
#include "ui/panels/tools_panel.h"
#include "ui/widgets/focus.h"
#include "ui/window/go_commands.h"

namespace nodescope {
namespace {

constexpr int kLayersWidth = 256;
constexpr int kTabsWidth = 400;

/// An empty title bar, for a dock whose tab or contents already say what it is.
void hideTitle(QDockWidget* dock) {
  auto* bar = new QWidget;
  (new QHBoxLayout(bar))->setContentsMargins({});
  dock->setTitleBarWidget(bar);
}

}  // namespace

Docks::Docks(QMainWindow& window, Document& document, const Commands& commands, const GoCommands& go,
             QWidget* startPage)
    : QObject(&window), window_(window), document_(document) {
  auto* limits = new LimitsPanel(document);
  auto* questions = new QuestionPanel(document, Topic::General);
  auto* routing = new QuestionPanel(document, Topic::Routing);
  auto* tools = new ToolsPanel(document);
  auto* moment = new MomentPanel(document);
  auto* problems = new ProblemsPanel(document);
  layers_ = add(tr("Layers"), new LayersPanel(document, commands));
  QDockWidget* inspectorDock = add(tr("Inspector"), new InspectorPanel(document));
  QDockWidget* problemsDock = add(problems->windowTitle(), problems);
  QDockWidget* routingDock = add(tr("Routing"), routing);
  QDockWidget* limitsDock = add(tr("Bad nodes"), limits);
  QDockWidget* questionsDock = add(tr("Ask"), questions);
  QDockWidget* toolsDock = add(tr("Tools"), tools);
  moment_ = add(tr("Now"), moment);
  events_ = add(tr("Events"), new EventsPanel(document));
  events_->toggleViewAction()->setObjectName("showEvents");
  events_->toggleViewAction()->setShortcut(Qt::CTRL | Qt::Key_L);
  timeline_ = add(tr("Timeline"), new TimelinePanel(document, commands, go.breakpoints, events_->toggleViewAction()));
  start_ = add(tr("Start"), startPage);
  tabs_ = {inspectorDock, problemsDock, routingDock, limitsDock, questionsDock, toolsDock, start_};
  optionalTabs_ = {{routingDock, routing}, {limitsDock, limits}, {questionsDock, questions}, {toolsDock, tools}};

  startPage_ = makeFocusAction(start_, tr("S&tart page"), Qt::CTRL | Qt::Key_N);
  focusActions_ = {makeAction(this, "focusView", tr("The &view"), {}, Qt::Key_F6),
                   makeFocusAction(inspectorDock, tr("&Inspector"), Qt::CTRL | Qt::Key_1),
                   makeFocusAction(problemsDock, tr("&Problems"), Qt::CTRL | Qt::Key_2),
                   makeFocusAction(routingDock, tr("R&outing"), Qt::CTRL | Qt::Key_R),
                   makeFocusAction(questionsDock, tr("&Ask"), Qt::CTRL | Qt::Key_3),
                   makeFocusAction(toolsDock, tr("&Tools"), Qt::CTRL | Qt::Key_4),
                   makeFocusAction(limitsDock, tr("&Bad nodes"), Qt::CTRL | Qt::Key_5),
                   makeFocusAction(layers_, tr("La&yers"), Qt::CTRL | Qt::Key_6)};
  connect(focusActions_.front(), &QAction::triggered, this,
          [this] { window_.findChild<Viewport*>("viewport")->setFocus(); });
  // It is there for as long as the user has opened nothing of their own.
  connect(&document, &Document::opened, this, [this, &document, startPage, inspectorDock] {
    if (document.origin().map.isEmpty()) return;
    // Qt would bring up its neighbour Tools, where a click in the view adds a node.
    if (!startPage->visibleRegion().isEmpty()) inspectorDock->raise();
    start_->hide();
  });

  for (QDockWidget* dock : tabs_ + QList{layers_, timeline_, events_, moment_}) hideTitle(dock);

  for (const OptionalTab& tab : std::as_const(optionalTabs_))
    connect(tab.dock, &QDockWidget::visibilityChanged, tab.panel, &AnswerPanel::setInFront);
  connect(problemsDock, &QDockWidget::visibilityChanged, problems, &AnswerPanel::setInFront);
  connect(&document, &Document::systemChanged, this, &Docks::hideEmptyTabs);
  connect(&document, &Document::systemChanged, this, &Docks::showMoment);
  connect(&document.playback(), &Playback::moved, this, &Docks::sizeMoment);
  connect(problems, &QWidget::windowTitleChanged, problemsDock, &QWidget::setWindowTitle);
  connect(&document.selection(), &Selection::pairChosen, this, [questionsDock, questions] {
    if (!questions->hasSomethingToOffer()) return;
    questionsDock->show();
    questionsDock->raise();
  });
  for (const auto& [panel, dock] : {std::pair(routing, routingDock), {questions, questionsDock}}) {
    connect(panel, &QuestionPanel::wantsFront, this, [this, dock = dock] {
      dock->show();
      dock->raise();
      // A field of the form would swallow the playback keys.
      focusActions_.front()->trigger();
    });
  }
  connect(tools, &ToolsPanel::wantsFront, this, [toolsDock] {
    toolsDock->show();
    toolsDock->raise();
  });
  connect(tools, &ToolsPanel::proposalApplied, inspectorDock, &QWidget::raise);
  connect(&document, &Document::opened, this, [limits, limitsDock, inspectorDock] {
    if (limits->buildFailed()) {
      limitsDock->show();
      limitsDock->raise();
    } else if (limits->inFront()) {
      inspectorDock->raise();
    }
  });
  connect(&document.selection(), &Selection::picked, this,
          [inspectorDock, routing, questions, tools](const Pick& pick) {
            if (pick.item && !routing->inFront() && !questions->inFront() && !tools->inFront()) inspectorDock->raise();
          });

  // The start page would hide the Inspector, which follows the events and the selection.
  const auto leaveStartPage = [startPage, inspectorDock] {
    if (!startPage->visibleRegion().isEmpty()) inspectorDock->raise();
  };
  connect(&document.playback(), &Playback::moved, this, leaveStartPage);
  connect(&document.selection(), &Selection::changed, this, leaveStartPage);

  window.setDockOptions(QMainWindow::AllowTabbedDocks);
  window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
  arrange();
}

QDockWidget* Docks::add(const QString& title, QWidget* panel) {
  auto* dock = new QDockWidget(title, &window_);
  dock->setObjectName(panel->objectName() + "Dock");
  dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
  dock->setWidget(panel);
  connect(dock, &QDockWidget::visibilityChanged, panel, [panel](bool visible) {
    if (!visible) dropFocusWithin(*panel);
  });
  all_.append(dock);
  return dock;
}

QDockWidget* Docks::addBesideLayers(const QString& title, QWidget* panel, const QKeySequence& key) {
  QDockWidget* dock = add(title, panel);
  hideTitle(dock);
  besideLayers_.append(dock);
  focusActions_.append(makeFocusAction(dock, title, key));
  arrange();
  return dock;
}

QAction* Docks::makeFocusAction(QDockWidget* dock, const QString& text, const QKeySequence& key) {
  QAction* action = makeAction(this, qPrintable("focus-" + dock->widget()->objectName()), text, {}, key);
  connect(action, &QAction::triggered, dock, [dock] {
    dock->show();
    dock->raise();
    const QList<QWidget*> parts = dock->widget()->findChildren<QWidget*>();
    const auto takesKeys = [dock](const QWidget* part) {
      return (part->focusPolicy() & Qt::TabFocus) != 0 && part->isEnabled() && part->isVisibleTo(dock);
    };
    // The field that waits, or else a list or a form, is what the panel is for. Its switches come last.
    const auto rank = [&](const QWidget* part) {
      if (!takesKeys(part) || part->window() != dock->window()) return 0;
      if (part->property("armed").toBool()) return 3;
      const bool chooser = part->objectName().endsWith("question", Qt::CaseInsensitive) || part->objectName() == "tool";
      return chooser || part->inherits("QAbstractItemView") ? 2 : 1;
    };
    const auto part = std::ranges::max_element(parts, {}, rank);
    if (part != parts.end()) (*part)->setFocus(Qt::ShortcutFocusReason);
  });
  return action;
}

void Docks::placeNewcomers(const QByteArray& layout) {
  for (QDockWidget* dock : tabs_ + besideLayers_) {
    QByteArray name;
    QDataStream stream(&name, QIODevice::WriteOnly);
    stream << dock->objectName();
    if (layout.isEmpty() || layout.contains(name)) continue;
    QDockWidget* first = tabs_.contains(dock) ? tabs_.front() : layers_;
    window_.tabifyDockWidget(first, dock);
    first->raise();
  }
  start_->hide();
  showMoment();
  for (OptionalTab& tab : optionalTabs_) tab.withheld = tab.withheld && layout.isEmpty();
  hideEmptyTabs();
}

QByteArray Docks::layoutToStore() {
  for (OptionalTab& tab : optionalTabs_) {
    if (std::exchange(tab.withheld, false)) tab.dock->show();
  }
  const QByteArray layout = window_.saveState();
  hideEmptyTabs();
  return layout;
}

void Docks::hideEmptyTabs() {
  for (OptionalTab& tab : optionalTabs_) {
    // While the first map loads they all stay, so that the one that was in front last time still is.
    const bool wanted = !document_.system() || tab.panel->hasSomethingToOffer();
    tab.dock->toggleViewAction()->setEnabled(wanted);
    findChild<QAction*>("focus-" + tab.panel->objectName())->setEnabled(wanted);
    if (wanted) {
      if (std::exchange(tab.withheld, false)) tab.dock->show();
    } else if (!tab.dock->isHidden()) {
      if (tab.panel->inFront()) tabs_.front()->raise();
      tab.withheld = true;
      tab.dock->hide();
    }
  }
}

void Docks::showMoment() {
  if (moment_->isHidden()) momentAtEnd_.reset();
  moment_->setVisible(static_cast<MomentPanel*>(moment_->widget())->hasMoments());
  // Later, since the window may not have its size yet.
  QTimer::singleShot(0, this, &Docks::sizeMoment);
}

void Docks::sizeMoment() {
  const bool atEnd = document_.playback().atEnd();
  if (moment_->isHidden() || momentAtEnd_ == atEnd) return;
  if (momentAtEnd_) momentHeights_[*momentAtEnd_] = moment_->height();
  momentAtEnd_ = atEnd;
  const int usual = atEnd ? window_.height() / 6 : window_.height() * 2 / 5;
  const int height = momentHeights_.try_emplace(atEnd, usual).first->second;
  // Given one height alone, Qt shares the difference out among both.
  const int above = std::max(moment_->geometry().bottom() - window_.centralWidget()->y() - height, 1);
  window_.resizeDocks({tabs_.front(), moment_}, {above, height}, Qt::Vertical);
}

void Docks::arrange() {
  window_.addDockWidget(Qt::LeftDockWidgetArea, layers_);
  for (QDockWidget* dock : std::as_const(besideLayers_)) {
    window_.addDockWidget(Qt::LeftDockWidgetArea, dock);
    window_.tabifyDockWidget(layers_, dock);
  }
  window_.addDockWidget(Qt::BottomDockWidgetArea, timeline_);
  window_.addDockWidget(Qt::BottomDockWidgetArea, events_, Qt::Vertical);
  window_.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
  for (qsizetype tab = 0; tab < tabs_.size(); ++tab) {
    window_.addDockWidget(Qt::RightDockWidgetArea, tabs_[tab]);
    if (tab > 0) window_.tabifyDockWidget(tabs_[tab - 1], tabs_[tab]);
  }
  window_.addDockWidget(Qt::RightDockWidgetArea, moment_, Qt::Vertical);
  for (QDockWidget* dock : std::as_const(all_)) dock->setVisible(dock != events_ && dock != moment_ && dock != start_);
  showMoment();
  layers_->raise();
  hideEmptyTabs();
  tabs_.front()->raise();
  window_.resizeDocks({layers_, tabs_.front()}, {kLayersWidth, kTabsWidth}, Qt::Horizontal);
}

}  // namespace nodescope
