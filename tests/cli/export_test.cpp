#include <QByteArray>
#include <QXmlStreamReader>
#include <QtEndian>

#include "tests/cli/run_command.h"
#include "tests/support/text_map.h"

namespace nodescope::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

/// A ground floor, and a gallery that cannot be walked to. A zombie with markup for a name stands in the wall.
TextMap gallery() {
  TextMap map;
  map.room({{-512, -256, 0}, {512, 256, 400}}).box({{128, -256, 0}, {512, 256, 192}});
  for (const float y : {-150.0F, 0.0F, 150.0F}) map.node({-300, y, 16}).node({300, y, 208});
  return map.point("monster_zombie", {0, 250, 0}, {{"targetname", "<b>&"}});
}

class Export : public ::testing::Test {
 protected:
  std::string path(const std::string& name) const { return pathToUtf8(folder.path() / name); }
  std::string read(const std::string& name) const {
    return std::string(asText(diskFile(folder.path() / name).read().value()));
  }
  Outcome run(const std::string& name, std::vector<std::string> options = {}) const {
    options.insert(options.begin(), {"export", map, "--json", "-o", path(name)});
    return runCommand(options);
  }
  std::pair<int, int> sizeOfPng(const std::string& name) const {
    const std::string png = read(name);
    return {qFromBigEndian<int>(&png.at(16)), qFromBigEndian<int>(&png.at(20))};
  }

  ScratchFolder folder;
  std::string map = pathToUtf8(folder.write("a&b.map", asBytes(gallery().text())));
};

TEST_F(Export, TheSameCommandGivesTheSameBytes) {
  for (const std::string name : {"plan.png", "plan.svg"}) {
    ASSERT_EQ(run(name, {"--size", "640x480", "--numbers"}).status, 0);
    const std::string first = read(name);
    run(name, {"--size", "640x480", "--numbers"});
    EXPECT_TRUE(read(name) == first);
  }
  EXPECT_EQ(sizeOfPng("plan.png"), std::pair(640, 480));
}

TEST_F(Export, TheListedOptionsEachGiveAnotherPicture) {
  std::set<std::string> pictures;
  for (std::vector<std::string> options : std::initializer_list<std::vector<std::string>>{
           {},
           {"--view", "front"},
           {"--view", "side"},
           {"--layers", "walk"},
           {"--hull", "human"},
           {"--at", "9"},
           {"--heights", "100,300"},
           {"--overlay-only"},
           {"--overlay-only", "--position", "0,0,300", "--angles", "40,180,5"},
           {"--numbers"},
           {"--line-width", "3"},
           {"--light"},
           {"--colour-blind"},
           {"--title", "Other"},
           {"--no-title"},
           {"--no-legend"},
           {"--no-scale-bar"},
           {"--why", "nrp:0", "nrp:1"},
           {"--from", "nrp:0", "--to", "nrp:4"},
           {"--ask", "islands"},
           {"--findings"},
           {"--finding", "1"}}) {
    SCOPED_TRACE(::testing::PrintToString(options));
    options.insert(options.end(), {"--size", "480x320"});
    ASSERT_EQ(run("x.png", options).status, 0);
    EXPECT_TRUE(pictures.insert(read("x.png")).second);
  }
}

TEST_F(Export, WritesSeries) {
  EXPECT_EQ(run("s.png", {"--story", "--size", "400x300"}).json()["files"].size(), 7U);
  EXPECT_EQ(sizeOfPng("s.png"), std::pair(400, 450));
  EXPECT_EQ(sizeOfPng("s-6-all.png"), std::pair(400, 300));
  EXPECT_EQ(run("f.svg", {"--floors"}).json()["files"],
            nlohmann::json::array({path("f-floor-1.svg"), path("f-floor-2.svg")}));
  EXPECT_THAT(read("f-floor-2.svg"), HasSubstr("From z = 160"));
  EXPECT_EQ(run("p.svg", {"--frames", "12"}).json()["files"].size(), 12U);
  EXPECT_NE(read("p-0001.svg"), read("p-0012.svg"));
}

TEST_F(Export, MapTextStaysTextInSvg) {
  ASSERT_EQ(run("x.svg", {"--layers", "monsters,monster-names", "--story"}).status, 0);
  for (const char* name : {"x.svg", "x-6-all.svg"}) {
    QXmlStreamReader reader(QByteArray::fromStdString(read(name)));
    QString text;
    while (!reader.atEnd()) {
      if (reader.readNext() == QXmlStreamReader::Characters) text += reader.text();
    }
    EXPECT_FALSE(reader.hasError()) << reader.errorString().toStdString();
    EXPECT_TRUE(text.contains("<b>&"));
  }
}

TEST_F(Export, TheReportHasAPictureForEachFindingAndNoMarkupFromTheMap) {
  const auto findings = runCommand({"check", map, "--json", "-o", path("report.html")}).json()["findings"];
  ASSERT_THAT(findings.dump(), HasSubstr("<b>&"));
  const std::string page = read("report.html");
  EXPECT_EQ(QByteArray::fromStdString(page).count("src=\"data:image/png;base64,iVBOR"), std::ssize(findings) + 1);
  EXPECT_THAT(page, HasSubstr("&lt;b&gt;&amp;"));
  EXPECT_THAT(page, Not(HasSubstr("<b>")));
  EXPECT_THAT(page, Not(HasSubstr("a&b")));
}

TEST_F(Export, APointFileHasOnePointOnEachLine) {
  ASSERT_EQ(run("walk.pts", {"--why", "nrp:0", "nrp:1"}).status, 0);
  EXPECT_THAT(read("walk.pts"), ::testing::MatchesRegex("-300 -150 [0-9.]+\n([-0-9.]+ [-0-9.]+ [-0-9.]+\n)+"));
}

TEST_F(Export, WritesAGlbFile) {
  ASSERT_EQ(run("level.glb").status, 0);
  EXPECT_TRUE(read("level.glb").starts_with("glTF"));
}

TEST_F(Export, RefusesWrongUsageAndWritesNothing) {
  for (const std::vector<std::string>& options :
       std::initializer_list<std::vector<std::string>>{{"--size", "20000x100"},
                                                       {"--size", "big"},
                                                       {"--layers", "purple"},
                                                       {"--at", "99999999"},
                                                       {"--why", "0"},
                                                       {"--why", "0", "77"},
                                                       {"--ask", "weather"},
                                                       {"--from", "0"},
                                                       {"--story", "--floors"},
                                                       {"--fov", "90"},
                                                       {"--heights", "1"},
                                                       {"--finding", "99"},
                                                       {"--line-width", "0"}}) {
    EXPECT_EQ(run("x.png", options).status, 2) << ::testing::PrintToString(options);
  }
  EXPECT_EQ(run("x.jpg").status, 2);
  EXPECT_EQ(run("x.pts").status, 2);
  EXPECT_EQ(run("x.svg", {"--view", "3d"}).status, 2);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST_F(Export, AnUnwritablePathIsAnError) {
  const Outcome outcome = run("missing/x.png", {"--size", "64x64"});
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.errors, HasSubstr("x.png: cannot be written"));
}

TEST_F(Export, WithoutADisplay3dSaysHowToGetOneAndKeepsTheOldFile) {
#ifndef Q_OS_LINUX
  GTEST_SKIP() << "there is always a display";
#endif
  for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY"}) qunsetenv(variable);
  qputenv("QT_QPA_PLATFORM", "xcb");
  folder.write("x.png", asBytes("old"));
  const Outcome outcome = run("x.png", {"--view", "3d"});
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.errors, HasSubstr("xvfb-run"));
  EXPECT_EQ(read("x.png"), "old");
}

}  // namespace
}  // namespace nodescope::testing
