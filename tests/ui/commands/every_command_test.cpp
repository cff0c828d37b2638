#include <gmock/gmock.h>

#include <QActionGroup>
#include <QApplication>
#include <QDialog>
#include <QInputDialog>
#include <QMenuBar>
#include <QPointer>
#include <QSignalSpy>
#include <QTest>
#include <QToolButton>
#include <map>
#include <set>

#include "tests/ui/window_fixture.h"
#include "ui/export/camera_menu.h"

namespace nodescope::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

/// By their paths, such as "File > Open…".
using MenuCommands = std::multimap<std::string, QAction*>;

void collectCommands(const QWidget& menu, const std::string& path, MenuCommands& commands) {
  for (QAction* action : menu.actions()) {
    if (action->isSeparator() || !action->isVisible()) continue;
    const std::string title = path + action->text().remove('&').toStdString();
    if (QMenu* inner = action->menu()) {
      emit inner->aboutToShow();
      collectCommands(*inner, title + " > ", commands);
    } else {
      commands.emplace(title, action);
    }
  }
}

MenuCommands commandsIn(const QWidget& menu) {
  MenuCommands commands;
  collectCommands(menu, "", commands);
  return commands;
}

/// Qt tells only subclasses who listens.
struct Listeners : QObject {
  static int of(const QObject& sender, const char* signal) { return (sender.*&Listeners::receivers)(signal); }
};

/// Each menu, button and group that holds an action listens to it, which does not count.
bool isConnected(const QAction& action) {
  int listeners = Listeners::of(action, SIGNAL(triggered(bool))) + Listeners::of(action, SIGNAL(toggled(bool)));
  for (const QObject* holder : action.associatedObjects())
    listeners -= holder->inherits("QMenu") || holder->inherits("QToolButton") ? 1 : 0;
  if (const QActionGroup* group = action.actionGroup())
    listeners += Listeners::of(*group, SIGNAL(triggered(QAction*))) - 1;
  return listeners > 0;
}

std::vector<std::string> faultsIn(const QWidget& window, const QWidget& menu) {
  std::vector<std::string> faults;
  const MenuCommands commands = commandsIn(menu);
  std::set<const QAction*> all;
  for (const auto& [path, action] : commands) {
    if (!isConnected(*action)) faults.push_back(path + " is connected to nothing");
    if (commands.find(path)->second != action) faults.push_back(path + " is there twice");
    all.insert(action);
  }
  // Shortcuts also come from buttons' actions, and from the letters of the menu bar.
  for (const QAction* action : window.findChildren<QAction*>()) {
    if (action->isVisible() && !action->associatedObjects().isEmpty()) all.insert(action);
  }
  // The view takes these as plain key presses, so a shortcut would hide them.
  std::map<QKeySequence, QStringList> owners;
  for (const char* key : {"W", "A", "S", "D", "Q", "E", "Z", "Left", "Right", "Up", "Down"})
    owners[QKeySequence(key)] << "the view";
  for (const QAction* title : menu.actions()) owners[QKeySequence::mnemonic(title->text())] << title->iconText();
  for (const QAction* action : all) {
    for (const QKeySequence& key : action->shortcuts()) owners[key] << action->iconText();
  }
  for (auto& [key, names] : owners) {
    names.sort();
    if (!key.isEmpty() && names.size() > 1)
      faults.push_back((key.toString() + " is " + names.join(" and ")).toStdString());
  }
  return faults;
}

TEST(MenuCheck, FindsADeadActionAndTwins) {
  QWidget window;
  QMenu menu(&window);
  menu.addAction("Dead");
  menu.addAction("One", QKeySequence("Alt+1"), [] {});
  menu.addAction("Two", QKeySequence("Alt+1"), [] {});
  menu.addAction("Two", [] {});
  EXPECT_THAT(faultsIn(window, menu),
              ElementsAre("Dead is connected to nothing", "Two is there twice", "Alt+1 is One and Two"));
}

class EveryCommand : public WindowTest, public ::testing::WithParamInterface<SystemId> {
 protected:
  void SetUp() override {
    WindowTest::SetUp();
    if (GetParam() == SystemId::Waypoints) {
      scratch.write("yard.bsp", *builtInFile("sample/maps/source_sample.bsp").read());
      open("yard.bsp");
    }
    child<CameraMenu>("cameras").saveCamera("The first");
    showSystem();
    // The plan is much quicker to draw without a graphics card.
    document->view().setMode(ViewMode::Plan);
    QObject::connect(&dismisser_, &QTimer::timeout, [] {
      if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) dialog->reject();
    });
    dismisser_.start(10);
  }

  /// With something selected, which many commands need.
  void showSystem() {
    workbench().choose(GetParam());
    finishWork();
    ASSERT_EQ(document->shown()->choice.system, GetParam());
    const std::vector<Marker>& markers = system().overlay().markers;
    const auto marker = std::ranges::find_if(markers, [](const Marker& each) { return bool(each.mark.item); });
    if (marker != markers.end()) document->selection().select(marker->mark.item);
  }

  /// Commands make their menus anew, so each is looked up when its turn comes. Null if it cannot be used now.
  QAction* usable(const std::string& path) {
    QCoreApplication::sendPostedEvents();
    const MenuCommands commands = commandsIn(*window->menuBar());
    const auto found = commands.find(path);
    return found != commands.end() && found->second->isEnabled() ? found->second : nullptr;
  }

  void settle() {
    ASSERT_TRUE(eventually([] { return QApplication::activeModalWidget() == nullptr; }));
    // The manual and the editor's set-up are windows of their own, and would take the keys a moment later.
    // Waiting for one deletes the dialogs that have been closed.
    const QWidgetList windows = QApplication::topLevelWidgets();
    for (const QPointer<QWidget>& other : QList<QPointer<QWidget>>(windows.begin(), windows.end())) {
      if (!other || other == window.get() || !other->isVisible() || other->windowType() == Qt::ToolTip) continue;
      other->activateWindow();
      ASSERT_TRUE(QTest::qWaitForWindowActive(other)) << other->objectName().toStdString();
      other->close();
    }
    finishWork();
    if (document->shown()->choice.system != GetParam() &&
        std::ranges::count(document->workspace()->systems(), GetParam()))
      showSystem();
  }

 private:
  QTimer dismisser_;
};

TEST_P(EveryCommand, IsConnectedHasNoTwinAndRuns) {
  EXPECT_THAT(faultsIn(*window, *window->menuBar()), IsEmpty());

  const MenuCommands commands = commandsIn(*window->menuBar());
  int keysPressed = 0;
  for (const auto& [path, unused] : commands) {
    const QAction* action = usable(path);
    const QList<QKeySequence> keys = action != nullptr ? action->shortcuts() : QList<QKeySequence>();
    for (const QKeySequence& key : keys) {
      window->activateWindow();
      ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
      QAction* current = usable(path);
      if (current == nullptr || !current->shortcuts().contains(key) || path == "File > Quit") continue;
      viewport().setFocus();
      const QSignalSpy triggered(current, &QAction::triggered);
      QTest::keySequence(window->windowHandle(), key);
      EXPECT_EQ(triggered.count(), 1) << path << " by " << key.toString().toStdString();
      ++keysPressed;
      settle();
    }
  }
  EXPECT_GT(keysPressed, 30);

  // These come last, since they leave the map.
  const std::vector<std::string> leaving{"File > Open the sample", "File > Quit"};
  for (const auto& [path, unused] : commands) {
    QAction* action = usable(path);
    if (action == nullptr || !action->shortcut().isEmpty() || std::ranges::count(leaving, path) > 0) continue;
    action->trigger();
    settle();
  }
  workbench().setChanges({}, "take back");
  for (const std::string& path : leaving) {
    finishWork();
    ASSERT_NE(usable(path), nullptr) << path;
    usable(path)->trigger();
  }
  EXPECT_FALSE(window->isVisible());
}

INSTANTIATE_TEST_SUITE_P(Systems, EveryCommand,
                         ::testing::Values(SystemId::Nodes, SystemId::Waypoints, SystemId::NavMesh, SystemId::Sectors,
                                           SystemId::Senses),
                         [](const auto& each) { return std::string(nameOf(each.param)); });

using SavingACamera = WindowTest;

TEST_F(SavingACamera, AsksForItsNameAndListsIt) {
  QTimer::singleShot(0, window.get(), [] {
    auto* dialog = qobject_cast<QInputDialog*>(QApplication::activeModalWidget());
    ASSERT_NE(dialog, nullptr);
    dialog->setTextValue("The ramp");
    dialog->accept();
  });
  child<QAction>("saveCamera").trigger();
  const QAction* listed = child<CameraMenu>("cameras").actions().constLast();
  EXPECT_EQ(listed->text(), "The ramp");
  EXPECT_EQ(listed->shortcut(), QKeySequence("Ctrl+Alt+1"));
}

}  // namespace
}  // namespace nodescope::testing
