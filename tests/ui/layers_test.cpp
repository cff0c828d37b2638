#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QSlider>
#include <QTest>

#include "core/model/overlay/legend.h"
#include "tests/ui/window_fixture.h"

namespace nodescope::testing {
namespace {

class Looking : public WindowTest {
 protected:
  static constexpr QRgb kFinalWhite = 0xFFFFFF;

  std::size_t countOf(std::string_view id) const {
    const Overlay& overlay = document->view().overlay();
    for (const LegendEntry& row : layerRowsOf(overlay, document->filter())) {
      if (overlay.layers[row.layer].id == id) return row.count;
    }
    return 0;
  }
  int whitePixels() const { return countPixels(viewport().capture(), kFinalWhite); }
  void altClick(const char* name) const {
    QTest::mouseClick(&child<QCheckBox>(name), Qt::LeftButton, Qt::AltModifier, {8, 8});
  }
  void chooseColours(const char* id) const {
    auto& modes = child<QComboBox>("colourMode");
    modes.setCurrentIndex(modes.findData(QByteArray(id)));
    emit modes.activated(modes.currentIndex());
  }
  /// A room with a floor of nodes, and another floor of them above it.
  void openTwoStoreys() {
    TextMap map;
    map.room({{0, 0, 0}, {512, 512, 400}}).box({{0, 0, 160}, {512, 512, 176}});
    for (const float z : {16.0F, 192.0F}) map.node({128, 256, z}).node({256, 300, z}).node({384, 256, z});
    scratch.write("storeys.map", asBytes(map.text()));
    open("storeys.map");
  }
};

TEST_F(Looking, AltClickShowsARowAloneAndAgainBringsTheRestBack) {
  const std::size_t finals = countOf("final");
  EXPECT_GT(whitePixels(), 0);
  altClick("layer-rejected");
  EXPECT_EQ(whitePixels(), 0);
  EXPECT_EQ(countOf("nodes"), 0U);
  EXPECT_GT(countOf("rejected"), 0U);
  EXPECT_FALSE(child<QCheckBox>("layer-nodes").isChecked());
  altClick("layer-rejected");
  EXPECT_EQ(countOf("final"), finals);
}

TEST_F(Looking, ASelectionOrARestingCursorGreysTheRest) {
  const int all = whitePixels();
  // One link, since all of a node's links in focus are about as much white as the thinned whole.
  const Item link{ItemKind::Link, shownBuild().linkCandidates.front()};
  document->selection().select(link);
  const int selected = whitePixels();
  EXPECT_GT(selected, 0);
  EXPECT_LT(selected, all / 2);
  document->selection().select({});
  EXPECT_EQ(whitePixels(), all);
  document->selection().hoverOver({link});
  EXPECT_TRUE(eventually([&] { return whitePixels() < all / 2; }));
}

TEST_F(Looking, IsolateHideAndShowAllOutlastAnEdit) {
  const std::size_t nodes = countOf("nodes");
  document->selection().select(itemAt("3"));
  trigger("isolate");
  EXPECT_LT(countOf("nodes"), nodes);
  EXPECT_GT(countOf("nodes"), 1U);
  press("showAll");
  trigger("hide");
  EXPECT_EQ(countOf("nodes"), nodes - 1);
  EXPECT_TRUE(document->selection().all().empty());
  edit({moveNode("0", system().boundsOf(itemAt("0")).centre() + Vec3(8, 0, 8))});
  EXPECT_EQ(countOf("nodes"), nodes - 1);
  trigger("showAll");
  EXPECT_EQ(countOf("nodes"), nodes);
}

TEST_F(Looking, AColourModeBringsItsRowsAndPlaybackBringsTheStagesBack) {
  chooseColours("monster_human_grunt");
  EXPECT_EQ(whitePixels(), 0);
  EXPECT_TRUE(child<QCheckBox>("layer-usable").isVisible());
  EXPECT_EQ(window->findChild<QCheckBox*>("layer-initial"), nullptr);
  playback().seek(10);
  EXPECT_TRUE(child<QCheckBox>("layer-initial").isVisible());
  chooseColours("hull");
  EXPECT_TRUE(playback().atEnd());
}

TEST_F(Looking, OfAHullFilterAndAMonstersColoursTheLaterChoiceStays) {
  chooseColours("monster_human_grunt");
  const std::size_t usable = countOf("usable");
  document->view().setHull(2);
  EXPECT_EQ(child<QComboBox>("colourMode").currentIndex(), 0);
  chooseColours("island");
  EXPECT_EQ(document->view().hull(), 2);
  chooseColours("monster_human_grunt");
  EXPECT_EQ(child<QComboBox>("hullFilter").currentIndex(), 0);
  EXPECT_EQ(countOf("usable"), usable);
}

TEST_F(Looking, EscapeAndANewColourModeEndTheFocus) {
  document->selection().select(itemAt("3"));
  window->activateWindow();
  ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
  viewport().setFocus();
  QTest::keyClick(window->windowHandle(), Qt::Key_Escape);
  EXPECT_TRUE(document->selection().all().empty());
  document->selection().select(itemAt("3"));
  chooseColours("hull");
  EXPECT_TRUE(document->selection().all().empty());
}

TEST_F(Looking, AFollowingCameraMovesInOnceFromFarAway) {
  document->view().setMode(ViewMode::Plan);
  const Bounds far = system().extent().grown(8192);
  viewport().frame(far);
  const float farScale = viewport().projection().scale;
  playback().seek(3);
  trigger("follow");
  EXPECT_GT(viewport().projection().scale, 4 * farScale);
  viewport().frame(far);
  playback().seek(4);
  EXPECT_EQ(viewport().projection().scale, farScale);
}

TEST_F(Looking, AFloorsButtonShowsThatFloorAlone) {
  openTwoStoreys();
  press("floor-2");
  EXPECT_NEAR(document->view().style().lowHeight, 144, 1);
  EXPECT_FALSE(viewport().pickAt(viewport().toScreen(system().boundsOf(itemAt("nrp:0")).centre()).value()).item ==
               itemAt("nrp:0"));
  press("floor-1");
  EXPECT_NEAR(document->view().style().cutHeight, 144, 1);
  press("floor-0");
  EXPECT_EQ(document->view().style(), ViewStyle());
}

TEST_F(Looking, GoingToSomethingIndoorsCutsAwayWhatHidesItUntilEverythingIsFramed) {
  openTwoStoreys();
  const float before = document->view().style().cutHeight;
  document->framing().selectAndFrame(itemAt("nrp:1"));
  EXPECT_LT(document->view().style().cutHeight, 160);
  document->framing().selectAndFrame(itemAt("nrp:4"));
  EXPECT_EQ(document->view().style().cutHeight, before);
  document->framing().selectAndFrame(itemAt("nrp:1"));
  trigger("frameAll");
  EXPECT_EQ(document->view().style().cutHeight, before);
}

TEST_F(Looking, TheSlidersSetWeightAndBrightnessAndAreRemembered) {
  const auto meanGrey = [this] {
    return qGray(viewport().capture().scaled(1, 1, {}, Qt::SmoothTransformation).pixel(0, 0));
  };
  const int white = whitePixels();
  child<QSlider>("linkWeight").triggerAction(QSlider::SliderToMaximum);
  EXPECT_GT(whitePixels(), 2 * white);
  const int grey = meanGrey();
  child<QSlider>("brightness").triggerAction(QSlider::SliderToMaximum);
  EXPECT_GT(meanGrey(), grey + 10);
  start();
  EXPECT_EQ(document->view().style().linkWeight, 4);
  EXPECT_EQ(document->view().style().brightness, 2);
}

}  // namespace
}  // namespace nodescope::testing
