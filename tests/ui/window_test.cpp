#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QSlider>
#include <QTabBar>
#include <QTest>

#include <fmt/format.h>

#include <set>
#include <thread>

#include "core/model/overlay/legend.h"
#include "tests/support/small_files.h"
#include "tests/ui/window_fixture.h"
#include "ui/conversions.h"
#include "ui/panels/answer_panels.h"
#include "ui/widgets/answer_table.h"
#include "ui/widgets/answer_view.h"
#include "ui/widgets/theme.h"
#include "ui/window/file_commands.h"

namespace nodescope::testing {
namespace {

constexpr QRgb kRed = 0xFF0000;
constexpr QRgb kPink = 0xFF00FF;
constexpr QRgb kWhite = 0xFFFFFF;
constexpr QRgb kBlue = 0x0000FF;
constexpr QRgb kCyan = 0x00FFFF;

/// A floor with a square of nodes that all see each other.
std::string openFloor(int nodesPerSide) {
  std::string text = R"({
"classname" "worldspawn"
{
( -64 0 0 ) ( -64 1 0 ) ( -64 0 1 ) floor 0 0 0 1 1
( 0 -64 0 ) ( 0 -64 1 ) ( 1 -64 0 ) floor 0 0 0 1 1
( 0 0 -16 ) ( 1 0 -16 ) ( 0 1 -16 ) floor 0 0 0 1 1
( 0 0 0 ) ( 0 1 0 ) ( 1 0 0 ) floor 0 0 0 1 1
( 0 1024 0 ) ( 1 1024 0 ) ( 0 1024 1 ) floor 0 0 0 1 1
( 1024 0 0 ) ( 1024 0 1 ) ( 1024 1 0 ) floor 0 0 0 1 1
}
}
)";
  for (int node = 0; node < nodesPerSide * nodesPerSide; ++node) {
    text += fmt::format("{{\n\"classname\" \"info_node\"\n\"origin\" \"{} {} 16\"\n}}\n", node % nodesPerSide * 64,
                        node / nodesPerSide * 64);
  }
  return text;
}

class Window : public WindowTest {
 protected:
  void openText(const char* name, std::string_view text) {
    scratch.write(name, asBytes(text));
    document->opener().open(scratchPath(name));
    finishWork();
  }
  Item node(const char* number) const { return system().locate(number).value().item; }
  QString layerBox(std::size_t layer) const { return "layer-" + toQt(system().overlay().layers.at(layer).id); }
};

/// Near enough that the links in it have room.
constexpr Bounds kUncrowdedRoom{{-1120, -340, 0}, {-760, 80, 64}};

class EitherView : public Window, public ::testing::WithParamInterface<const char*> {};

TEST_P(EitherView, ShowsUncrowdedLinksInTheExactColours) {
  ASSERT_TRUE(viewport().whyNo3d().isEmpty()) << viewport().whyNo3d().toStdString();
  child<QAction>(GetParam()).trigger();
  viewport().frame(kUncrowdedRoom);
  const QImage all = viewport().capture();
  for (const QRgb colour : {kRed, kPink, kWhite}) EXPECT_GT(countPixels(all, colour), 50) << std::hex << colour;
  for (const QRgb colour : {kBlue, kCyan}) EXPECT_EQ(countPixels(all, colour), 0) << std::hex << colour;

  press(layerBox(0));
  const QImage withoutRed = viewport().capture();
  for (const QRgb colour : {kBlue, kCyan}) EXPECT_GT(countPixels(withoutRed, colour), 50) << std::hex << colour;
  for (const QRgb colour : {kRed, kPink}) EXPECT_EQ(countPixels(withoutRed, colour), 0) << std::hex << colour;

  press(layerBox(0));
  press("colourBlind");
  const QImage safe = viewport().capture();
  EXPECT_EQ(countPixels(safe, kRed), 0);
  EXPECT_GT(countPixels(safe, toQt(stageColour(1, Palette::ColourBlind)).rgb() & RGB_MASK), 50);
}

TEST_P(EitherView, AClickSelectsAndInspects) {
  child<QAction>(GetParam()).trigger();
  raise("limits");
  clickOn(node("3"));
  EXPECT_EQ(document->selection().current().item, node("3"));
  EXPECT_EQ(textOf("headline", "inspector").toStdString(), system().inspect(node("3")).headline);
  EXPECT_TRUE(eventually([this] { return !child<AnswerPanel>("limits").inFront(); }));
}

INSTANTIATE_TEST_SUITE_P(Window, EitherView, ::testing::Values("view3d", "viewPlan"));

TEST_F(Window, OpensAtTheEndAndFitsASmallScreen) {
  EXPECT_TRUE(playback().atEnd());
  EXPECT_EQ(playback().highlight().overlay, nullptr);
  EXPECT_EQ(textOf("summary").toStdString(), system().summary());
  EXPECT_EQ(child<QTabBar>("system").isVisible(), document->workspace()->systems().size() > 1);
  EXPECT_LE(window->minimumSizeHint().width(), 1300);
  EXPECT_LE(window->minimumSizeHint().height(), 680);
}

TEST_F(Window, StepsByStageNodeAndEventInBothDirections) {
  press("toStart");
  EXPECT_EQ(playback().position(), 0U);
  EXPECT_EQ(countPixels(viewport().capture(), kRed), 0);
  for (const Stage& stage : system().stages()) {
    press("stageForward");
    EXPECT_EQ(playback().position(), stage.first + stage.count);
  }
  press("stageBack");
  EXPECT_EQ(playback().position(), system().stages().back().first);

  const EventIndex first = system().stages().at(1).first;
  playback().seek(first);
  press("eventForward");
  EXPECT_EQ(textOf("sentence").toStdString(), system().tell(first));
  press("nodeForward");
  const PlaybackPosition turn = playback().position();
  EXPECT_EQ(system().facts(turn - 1).node, system().facts(first).node);
  EXPECT_NE(system().facts(turn).node, system().facts(first).node);
  press("eventBack");
  EXPECT_EQ(playback().position(), turn - 1);
  press("nodeBack");
  EXPECT_EQ(playback().position(), first);
}

TEST_F(Window, SteppingOntoAWalkShowsEveryFootstep) {
  EventIndex walk = 0;
  while (walk < system().eventCount() && system().highlight(walk).steps.size() < 4) ++walk;
  ASSERT_LT(walk, system().eventCount());
  const std::vector<std::string> steps = system().highlight(walk).steps;
  playback().seek(walk);

  std::set<PlaybackPosition> seen;
  QObject::connect(&playback(), &Playback::highlightChanged, window.get(),
                   [&] { seen.insert(playback().highlight().step); });
  press("eventForward");
  ASSERT_TRUE(eventually([&] { return playback().highlight().step == steps.size(); }));
  EXPECT_EQ(seen.size(), steps.size());
  EXPECT_EQ(textOf("footstep").toStdString(), steps.back());
}

TEST_F(Window, PlayStartsAgainFromTheEndAndStopsThere) {
  press("play");
  EXPECT_TRUE(playback().playing());
  EXPECT_LT(playback().position(), system().stages().front().count);
  playback().seek(playback().end() - 1);
  EXPECT_TRUE(eventually([this] { return !playback().playing(); }));
  EXPECT_TRUE(playback().atEnd());
}

TEST_F(Window, TheScrubberMovesPlaybackAndTheLegendFollows) {
  const auto counts = [this] {
    QStringList texts;
    for (const QLabel* label : window->findChildren<QLabel*>("legendCount")) texts.append(label->text());
    return texts;
  };
  const QStringList finished = counts();
  auto& scrubber = child<QWidget>("scrubber");
  QTest::mouseClick(&scrubber, Qt::LeftButton, {}, {30, 10});
  EXPECT_GT(playback().position(), 0U);
  EXPECT_LT(playback().position(), system().stages().front().count);
  EXPECT_NE(counts(), finished);
  QTest::mouseClick(&scrubber, Qt::LeftButton, {}, {scrubber.width() - 1, 10});
  EXPECT_EQ(counts(), finished);
}

TEST_F(Window, TheHullFilterAndTheHeightSliderHideLinks) {
  const auto finalLinks = [this] { return legendOf(document->view().overlay(), document->filter()).front().count; };
  const std::size_t all = finalLinks();
  QTest::keyClick(&child<QComboBox>("hullFilter"), Qt::Key_Down);
  QTest::keyClick(&child<QComboBox>("hullFilter"), Qt::Key_Down);
  EXPECT_EQ(document->filter().hulls, 2U);
  EXPECT_LT(finalLinks(), all);
  const int oneHull = countPixels(viewport().capture(), kWhite);
  auto& heights = child<QWidget>("heights");
  QTest::mousePress(&heights, Qt::LeftButton, {}, {heights.width() - 8, 10});
  QTest::mouseMove(&heights, {0, 10});
  QTest::mouseRelease(&heights, Qt::LeftButton, {}, {0, 10});
  EXPECT_LT(countPixels(viewport().capture(), kWhite), oneHull);
}

TEST_F(Window, TwoClicksGiveARouteAndAThirdStartsAgain) {
  openText("floor.map", openFloor(3));
  raise("routing");
  const auto field = [this](const char* name) -> QLineEdit& {
    return required<QLineEdit>(child<QWidget>("routing"), name);
  };
  clickOn(node("0"));
  clickOn(node("8"));
  finishWork();
  EXPECT_EQ(field("from").text().toStdString(), system().reference(node("0")));
  EXPECT_EQ(field("to").text().toStdString(), system().reference(node("8")));
  const Answer& answer = *required<AnswerView>(child<QWidget>("routing")).answer();
  EXPECT_GE(answer.path.size(), 3U);
  EXPECT_EQ(document->drawings().shown().overlay.get(), &answer.drawing.overlay);

  raise("inspector");
  EXPECT_EQ(document->drawings().shown().overlay, nullptr);
  raise("routing");
  clickOn(node("4"));
  EXPECT_EQ(field("from").text().toStdString(), system().reference(node("4")));
  EXPECT_TRUE(field("to").text().isEmpty());
}

TEST_F(Window, AFieldForANodeTakesANearMissAndSaysWhatIsNoNode) {
  openText("floor.map", openFloor(3));
  raise("questions");
  clickOn(node("4"));
  auto& to = required<QLineEdit>(child<QWidget>("questions"), "to");
  document->selection().click({{}, system().boundsOf(node("2")).centre() + Vec3(10, 10, 0)});
  EXPECT_EQ(to.text().toStdString(), system().reference(node("2"))) << "where only a node will do, a near miss counts";

  QTest::keyClicks(&to, "999");
  finishWork();
  EXPECT_TRUE(textOf("headline", "questions").contains("999"));
}

TEST_F(Window, ABadNodeRaisesItsPanelAndAClickGoesThere) {
  openText("crowd.map", openFloor(12));
  auto& panel = child<AnswerPanel>("limits");
  ASSERT_TRUE(eventually([&] { return panel.inFront(); }));
  const Answer limits = system().limits();
  EXPECT_EQ(limits.tone, Tone::Bad);
  EXPECT_EQ(textOf("headline", "limits").toStdString(), limits.headline);

  AnswerTable* table = panel.findChildren<AnswerTable*>().constLast();
  QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(table->model()->index(0, 0)).center());
  ASSERT_TRUE(document->selection().current().item);
  EXPECT_EQ(document->selection().current().item, limits.tables.back().rows.front().item);
  EXPECT_TRUE(panel.inFront());
}

TEST_F(Window, AFailedOpenKeepsTheMapAndSaysWhy) {
  const NavigationSystem* before = &system();
  openText("broken.bsp", "not a map");
  EXPECT_EQ(&system(), before);
  EXPECT_TRUE(child<QLabel>("problem").isVisible());
  EXPECT_TRUE(textOf("problem").contains("broken.bsp"));
  EXPECT_TRUE(settings->recentFiles().isEmpty());
  openText("floor.map", openFloor(2));
  EXPECT_FALSE(child<QLabel>("problem").isVisible());
}

TEST_F(Window, OpensADroppedFile) {
  scratch.write("floor.map", asBytes(openFloor(2)));
  QMimeData data;
  data.setUrls({QUrl::fromLocalFile(scratchPath("floor.map"))});
  QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
  QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
  QApplication::sendEvent(window.get(), &enter);
  QApplication::sendEvent(window.get(), &drop);
  finishWork();
  EXPECT_TRUE(window->windowTitle().startsWith("floor.map"));
}

TEST_F(Window, OpensAPackedMapThatIsDropped) {
  const ScratchFolder folder;
  const auto packed = folder.write("terrain.bsp.bz2", bzip2Of(testData("terrain.bsp").read().value()));
  QMimeData data;
  data.setUrls({QUrl::fromLocalFile(QString::fromStdString(pathToUtf8(packed)))});
  QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
  QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
  QApplication::sendEvent(window.get(), &enter);
  QApplication::sendEvent(window.get(), &drop);
  finishWork();
  EXPECT_TRUE(window->windowTitle().startsWith("terrain.bsp.bz2"));
}

TEST_F(Window, ExportsTheViewAsPng) {
  auto& files = required<FileCommands>(*window);
  viewport().frame(kUncrowdedRoom);
  files.exportPngTo(scratchPath("view.png"));
  const QImage picture(scratchPath("view.png"), "PNG");
  EXPECT_EQ(picture.size(), viewport().size() * viewport().devicePixelRatio());
  EXPECT_GT(countPixels(picture, kPink), 50);

  files.exportPngTo(scratchPath("view.png/inside.png"));
  EXPECT_TRUE(textOf("problem").contains("inside.png"));
}

TEST_F(Window, RemembersSettingsLayoutAndRecentFiles) {
  const auto& layers = system().overlay().layers;
  const auto hidden = static_cast<LayerIndex>(std::ranges::find(layers, false, &Layer::shownAtFirst) - layers.begin());
  press(layerBox(hidden));
  press(layerBox(0));
  press("colourBlind");
  press("follow");
  child<QAction>("viewPlan").trigger();
  playback().setSpeed(1);
  child<QDockWidget>("timelineDock").close();
  openText("floor.map", openFloor(2));

  start();
  EXPECT_TRUE(document->view().layerShown(hidden));
  EXPECT_TRUE(document->view().layerShown(0)) << "a file opens with all stages shown";
  EXPECT_TRUE(child<QCheckBox>("colourBlind").isChecked());
  EXPECT_EQ(viewport().mode(), ViewMode::Plan);
  EXPECT_TRUE(playback().cameraFollows());
  EXPECT_EQ(playback().speed(), 1U);
  EXPECT_EQ(settings->recentFiles(), QStringList{scratchPath("floor.map")});
  EXPECT_FALSE(child<QDockWidget>("timelineDock").isVisible());
  child<QAction>("resetLayout").trigger();
  EXPECT_TRUE(child<QDockWidget>("timelineDock").isVisible());
}

TEST(Settings, AnotherFormatVersionIsNeitherReadNorChanged) {
  const ScratchFolder folder;
  const std::string_view text = "[General]\nformatVersion=2\n[files]\nrecent=a.bsp\n";
  const auto path = folder.write("settings.ini", asBytes(text));
  {
    Settings settings(toQt(pathToUtf8(path)));
    EXPECT_TRUE(settings.recentFiles().isEmpty());
    settings.addRecentFile("b.bsp");
  }
  EXPECT_EQ(asText(diskFile(path).read().value()), text);
}

int workUntilCancelled(const Progress& progress) {
  for (;;) progress.report("Waiting", 0.5F);
}

TEST(Worker, ANewerRequestCancelsTheRunningOne) {
  Worker worker;
  std::vector<int> results;
  const auto keep = [&results](int result) { results.push_back(result); };
  worker.run("First", &worker, workUntilCancelled, keep);
  ASSERT_TRUE(eventually([&] { return worker.task() == "Waiting"; }));
  worker.run("Second", &worker, workUntilCancelled, keep);
  worker.run(
      "Third", &worker, [](const Progress&) { return 3; }, keep);
  ASSERT_TRUE(eventually([&] { return !worker.busy(); }));
  EXPECT_EQ(results, std::vector{3});
}

TEST(Worker, TheResultOfWorkThatWasCancelledTooLateIsFreed) {
  Worker worker;
  std::atomic<bool> finished = false;
  const auto map = std::make_shared<int>();
  const auto work = [&](const Progress&) {
    std::shared_ptr<const int> result = map;
    finished = true;
    return result;
  };
  worker.run("Quick", &worker, work, [](const std::shared_ptr<const int>&) { ADD_FAILURE(); });
  // No events are handled here, so the result is not yet delivered.
  while (!finished) std::this_thread::yield();
  worker.cancel();
  EXPECT_TRUE(eventually([&] { return map.use_count() == 1; }));
}

TEST(Theme, AnIconIsMadeOnce) {
  EXPECT_FALSE(themeIcon("play").pixmap(18).isNull());
  EXPECT_EQ(themeIcon("play").cacheKey(), themeIcon("play").cacheKey());
}

TEST_F(Window, CancelStopsSlowWorkAndSoDoesQuitting) {
  document->opener().loader().run("Slow", document.get(), workUntilCancelled, [](int) {});
  ASSERT_TRUE(eventually([this] { return child<QAbstractButton>("cancelOpening").isVisible(); }));
  press("cancelOpening");
  EXPECT_FALSE(document->opener().loader().busy());

  document->opener().loader().run("Slow", document.get(), workUntilCancelled, [](int) {});
  window->close();
  EXPECT_FALSE(document->opener().loader().busy());
}

}  // namespace
}  // namespace nodescope::testing
