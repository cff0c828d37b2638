#include <QSettings>

#include "core/exchange/settings_file.h"
#include "core/workspace/project.h"
#include "tests/cli/run_command.h"
#include "tests/support/text_map.h"

namespace nodescope::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

/// Three nodes in a row. A zombie stands far from them, and a controller hovers high above.
TextMap longHall() {
  TextMap map;
  map.room({{-2048, -256, 0}, {512, 256, 600}});
  for (const float x : {-200.0F, 0.0F, 200.0F}) map.node({x, 0, 16});
  return map.point("monster_zombie", {-1900, 0, 1}, {{"targetname", "far"}})
      .point("monster_alien_controller", {0, 100, 500});
}

class Publishing : public ::testing::Test {
 protected:
  void SetUp() override {
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, QString::fromStdString(pathToUtf8(folder.path())));
  }
  Outcome run(std::vector<std::string> options) const {
    options.insert(options.begin(), {"export", file, "--size", "1440x810", "-o", pathToUtf8(folder.path() / "x.svg")});
    return runCommand(options);
  }
  /// Its text holds the title, the labels and the legend.
  std::string svg(std::vector<std::string> options) const {
    const Outcome outcome = run(std::move(options));
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    return folder.text("x.svg");
  }
  void expectRefusal(std::vector<std::string> options, const std::string& words) const {
    const Outcome outcome = run(std::move(options));
    EXPECT_EQ(outcome.status, 2) << words;
    EXPECT_THAT(outcome.errors, HasSubstr(words));
  }
  void useProject(Project project) {
    project.map = pathFromUtf8(file);
    file = pathToUtf8(folder.write("hall.nodescope", asBytes(encodeProject(project, folder.path()))));
  }

  ScratchFolder folder;
  std::string file = pathToUtf8(folder.write("hall.map", asBytes(longHall().text())));
};

TEST_F(Publishing, AWholePlanHoldsMonstersFarFromTheNodesAndAboveTheCut) {
  EXPECT_THAT(svg({}), AllOf(HasSubstr("Aliens and zombies  1"), HasSubstr("Flyers  1")));
  EXPECT_THAT(svg({"--heights", "0,200"}), Not(HasSubstr("Flyers")));
}

TEST_F(Publishing, HiddenRowsLeaveThePictureAndItsLegend) {
  EXPECT_THAT(svg({}), HasSubstr("#ff00ff"));
  EXPECT_THAT(svg({"--hide", "rejected,aliens"}),
              AllOf(Not(HasSubstr("#ff00ff")), Not(HasSubstr("zombies")), HasSubstr("Land nodes  3")));
  expectRefusal({"--hide", "nothing"}, "there are initial");
}

TEST_F(Publishing, AColourModeHasRowsOfItsOwn) {
  EXPECT_THAT(svg({"--colour-by", "Island"}), AllOf(HasSubstr("Island 1"), Not(HasSubstr("#ff00ff"))));
  expectRefusal({"--colour-by", "smell"}, "monster_zombie");
  expectRefusal({"--colour-by", "hull", "--story"}, "coloured by stage");
}

TEST_F(Publishing, AFocusIsNamedAndMovedInOn) {
  EXPECT_THAT(svg({"--focus", "0"}),
              AllOf(HasSubstr("In focus: Node 0"), HasSubstr("The rest"), HasSubstr(">64 units")));
  EXPECT_THAT(svg({"--focus", "0", "--whole-map"}), Not(HasSubstr(">64 units")));
  expectRefusal({"--focus", "99"}, "no node 99");
  expectRefusal({"--focus", "1,2,3"}, "only a place");
}

TEST_F(Publishing, CaptionsComeFromTheProjectAndTheOptionAsPlainText) {
  useProject({.captions = {{{0, 100, 0}, "Kept"}}});
  EXPECT_THAT(svg({"--caption", "far=<b>a=b&", "--caption", "(-200, 50, 0)=Here"}),
              AllOf(HasSubstr(">Kept<"), HasSubstr(">&lt;b&gt;a=b&amp;<"), HasSubstr(">Here<")));
  EXPECT_THAT(svg({"--no-captions"}), Not(HasSubstr("Kept")));
  expectRefusal({"--caption", "Words"}, "PLACE=TEXT");
  expectRefusal({"--caption", "0= "}, "some text");
  expectRefusal({"--caption", "0=" + std::string(101, 'a')}, "at most 100");
  expectRefusal({"--caption", "nobody=Words"}, "nobody");
}

TEST_F(Publishing, ACameraComesFromTheProjectOrTheSettingsAndTheLegendCountsWhatItSees) {
  expectRefusal({"--camera", "East"}, "Save this camera");
  {
    QSettings settings(QString::fromStdU16String(settings_file::usualPath().u16string()), QSettings::IniFormat);
    settings.setValue("cameras/hall", QStringList{"plan 3.4028234663852886e+38 120 -50 280 50 East end"});
  }
  EXPECT_THAT(svg({"--camera", "east end"}), HasSubstr("Land nodes  1"));
  useProject({.cameras = {{"Two", {}, {{-50, -50, 0}, {250, 50, 0}}}, {"Eye", Camera()}}});
  EXPECT_THAT(svg({"--camera", "Two"}), HasSubstr("Land nodes  2"));
  expectRefusal({"--camera", "Eye"}, "only be a .png");
  expectRefusal({"--camera", "West"}, R"("Two", "Eye" and "East end")");
  expectRefusal({"--camera", "Two", "--view", "side"}, "cannot be combined");
}

TEST_F(Publishing, TheStageSheetNamesTheMap) {
  EXPECT_THAT(svg({"--story"}), HasSubstr("hall · 2. Passed the walk"));
}

TEST_F(Publishing, APastedPositionBringsItsAngles) {
  const std::string typed = svg({"--overlay-only", "--position", "0,-200,64", "--angles", "10,90,0"});
  EXPECT_TRUE(svg({"--overlay-only", "--position", "setpos 0 -200 64;setang 10 90 0"}) == typed);
  EXPECT_FALSE(svg({"--overlay-only", "--position", "0,-200,64"}) == typed);
}

}  // namespace
}  // namespace nodescope::testing
