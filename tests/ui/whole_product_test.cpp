#include <gmock/gmock.h>

#include <QApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QTest>
#include <QTextBrowser>

#include <random>
#ifdef __GLIBC__
#include <malloc.h>
#include <QScopeGuard>
#include <QThread>
#endif

#include "core/workspace/samples.h"
#include "tests/support/text_map.h"
#include "tests/ui/window_fixture.h"
#include "ui/conversions.h"

namespace nodescope::testing {
namespace {

using WholeProduct = WindowTest;

void collect(const QList<QAction*>& actions, QSet<QAction*>& all) {
  for (QAction* action : actions) {
    all.insert(action);
    if (action->menu() != nullptr) collect(action->menu()->actions(), all);
  }
}

TEST_F(WholeProduct, EveryShortcutHasOneMenuEntry) {
  QSet<QAction*> inMenus;
  collect(window->menuBar()->actions(), inMenus);
  QSet<QKeySequence> taken;
  for (const QAction* action : inMenus) {
    for (const QKeySequence& key : action->shortcuts()) {
      EXPECT_FALSE(taken.contains(key)) << key.toString().toStdString();
      taken.insert(key);
    }
  }
  QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
  for (QAction* action : window->findChildren<QAction*>()) {
    EXPECT_TRUE(action->shortcut().isEmpty() || inMenus.contains(action)) << action->text().toStdString();
  }
}

TEST_F(WholeProduct, TheStartPageOpensASampleAndLeavesForTheUsersFile) {
  window->showStartPage();
  auto& list = child<QListWidget>("startList");
  emit list.itemActivated(list.findItems("Source", Qt::MatchStartsWith).at(0));
  finishWork();
  EXPECT_EQ(document->workspace()->opened().name(), "source_sample.bsp");
  EXPECT_TRUE(list.isVisible());

  scratch.write("mine.map", *sampleMap().read());
  document->opener().open(scratchPath("mine.map"));
  finishWork();
  EXPECT_FALSE(list.isVisible());
  EXPECT_TRUE(eventually([this] { return !child<QWidget>("inspector").visibleRegion().isEmpty(); }));
  window->showStartPage();
  EXPECT_EQ(list.findItems("mine.map", Qt::MatchExactly).size(), 1);
}

TEST_F(WholeProduct, TheManualFindsEachOfTheGamesMessages) {
  child<QAction>("showManual").trigger();
  for (const char* message :
       {"Node Graph out of Date", "Graph not ready!", "No Path from", "Unhandled Ent in Path", "Nodes need sorting"}) {
    child<QLineEdit>("manualSearch").setText(message);
    EXPECT_EQ(required<QTextBrowser>(child<QWidget>("manual")).textCursor().selectedText().toStdString(), message);
  }
}

TEST_F(WholeProduct, PanelsTakeTheKeyboard) {
  window->activateWindow();
  for (const QString panel : {"problems", "questions", "layers"}) {
    child<QAction>("focus-" + panel).trigger();
    EXPECT_TRUE(child<QWidget>(panel).isAncestorOf(window->focusWidget())) << panel.toStdString();
  }
  child<QAction>("focus-questions").trigger();
  EXPECT_EQ(window->focusWidget()->objectName().toStdString(), "from");
  child<QAction>("focusView").trigger();
  EXPECT_EQ(window->focusWidget(), &viewport());
  const float yaw = viewport().viewpoint().camera->yaw;
  QTest::keyClick(&viewport(), Qt::Key_Left);
  EXPECT_NE(viewport().viewpoint().camera->yaw, yaw);
}

TEST_F(WholeProduct, AHundredMapsLeaveNothingBehind) {
  std::mt19937 random(1);
  const auto openSome = [&](int count) {
    for (int round = 0; round < count; ++round) {
      // Each is replaced, cancelled or switched at some moment of its build.
      for (int interruption = 0; interruption < 2; ++interruption) {
        document->opener().open(toQt(samples()[random() % samples().size()].path()));
        QTest::qWait(static_cast<int>(random() % 12));
        document->workbench().choose(static_cast<SystemId>(random() % 5));
        if (random() % 2 == 0)
          (random() % 2 == 0 ? document->opener().loader() : document->workbench().builder()).cancel();
      }
      document->opener().open(toQt(samples()[static_cast<std::size_t>(round) % samples().size()].path()));
      finishWork();
    }
    document->opener().openSample();
    finishWork();
    viewport().capture();
    ASSERT_TRUE(eventually([this] { return document->findings().all().has_value(); }));
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
  };
  openSome(15);
#ifdef __GLIBC__
  const auto used = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
  const double before = used();
  openSome(100);
  // One open sample takes more than this.
  EXPECT_LT(used() - before, 2e6);
#endif
  EXPECT_EQ(document->system(), document->workspace()->system(SystemId::Nodes).value().system);
}

TEST_F(WholeProduct, QuittingCancelsTheWorkOfEveryWorker) {
  const std::vector<Worker*> workers{&document->opener().loader(), &document->opener().reloader(),
                                     &workbench().builder(),       &document->findings().checker(),
                                     &document->saving().maker(),  &document->asker()};
  std::atomic<std::size_t> running = 0;
  const auto workUntilCancelled = [&running](const Progress& progress) -> int {
    ++running;
    const QScopeGuard leave([&running] { --running; });
    for (;; QThread::msleep(1)) progress.checkCancelled();
  };
  for (Worker* worker : workers) worker->run("Endless", worker, workUntilCancelled, [](int) {});
  ASSERT_TRUE(eventually([&] { return running == workers.size(); }));
  EXPECT_TRUE(window->close());
  EXPECT_TRUE(eventually([&] { return running == 0; }));
}

}  // namespace
}  // namespace nodescope::testing
