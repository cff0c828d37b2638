// What is damaged or beyond a limit is refused by file and cause. The maps and graphs have theirs beside their readers'
// other tests.
#include "core/base/io/archive.h"
#include "core/level/loaders/map_source_loader.h"
#include "core/level/loaders/wad.h"
#include "core/nodegraph/files/nrp_reader.h"
#include "core/systems/senses/scenario.h"
#include "core/workspace/project.h"
#include "core/workspace/workspace.h"
#include "tests/support/damage.h"
#include "tests/support/small_files.h"
#include "tests/support/test_files.h"
#include "tests/support/text_map.h"

namespace nodescope::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

std::string repeated(std::string_view text, int times) {
  std::string all;
  for (; times > 0; --times) all += text;
  return all;
}

TEST(Refusal, OfAMapBeyondTheLimits) {
  const auto expect = [](const std::string& text, const char* cause) {
    expectError(loadMapSource(textFile("a.map", text)), "a.map", "line 1", cause);
  };
  expect(repeated("{}", 100'001), "more than 100000 entities");
  expect("{" + repeated("a b ", 10'001), "more than 10000 keys");
  expect("{ wad " + repeated("a;", 32'769), "longer than 65536 characters");
  expect("{" + repeated("{}", 65'537), "more than 65536 brushes");
  expect("{{" + repeated("(0 0 0)(0 1 0)(0 0 1) wall 0 0 0 1 1 ", 257), "more than 256 sides");
  expect("{{ (0 0 nan)", "expected a number");
  expect("{{ (0 0 1,5)", "expected a number");
}

TEST(Refusal, OfJsonBeyondTheLimits) {
  const auto expect = [](const std::string& text, const char* cause) {
    const FileRef file = textFile("a.json", text);
    expectError(loadProject(file, {}), "a.json", "", cause);
    expectError(loadGameProfile(file), "a.json", "", cause);
    expectError(senses::loadScenario(file), "a.json", "", cause);
  };
  expect(repeated("[", 1000), "nested more than 32 deep");
  expect(repeated(R"({"a":)", 1000), "nested more than 32 deep");
  expect(R"({"version": 1e999})", "overflow");
  expect(R"({"version": NaN})", "line 1");
  expect("", "empty");
  expect(std::string("\xFF\xFE{\0}\0", 6), "save it as UTF-8");
  expectError(loadProject(binaryFile("a.json", Bytes((16 << 20) + 1)), {}), "a.json", "", "limit of 16 MB");
}

TEST(Refusal, OfAScenarioInWhichTooMuchHappens) {
  senses::Scenario scenario{.seconds = 3600};
  scenario.monsters.resize(500, {{}, "monster_zombie", Vec3{0}});
  for (int shot = 0; shot < 1000; ++shot) {
    scenario.events.push_back(senses::Source::of(senses::SourceKind::Gunshot, shot / 100.0, {0, 0, 32}));
  }
  const ScratchFolder folder;
  folder.write("a.map", asBytes(TextMap().room({{-64, -64, 0}, {64, 64, 128}}).text()));
  const FileRef file = diskFile(folder.write("a.scenario", asBytes(encodeScenario(scenario))));
  expectError(workspaceOf(file).system(SystemId::Senses), file.path.c_str(), "", "more than 250000 entries in the log");
}

TEST(Refusal, OfADamagedReport) {
  const auto expect = [](const std::string& text, const char* place, const char* cause) {
    expectError(loadNrp(textFile("a.nrp", "Node Graph Report\n" + text)), "a.nrp", place, cause);
  };
  const std::string nodes = "Location 0,0,0\nLocation 9,0,0\nLinkVisibleNodes\n";
  expect("Location nan,0,0\n", "line 2", "three numbers");
  expect("Location 1e30,0,0\n", "line 2", "three numbers");
  expect(nodes + "1\n", "line 5", "before its node");
  expect(nodes + "Node # 2:\n", "line 5", "does not have");
  expect(nodes + "Node # 0:\n99999999999\n", "line 6", "does not have");
  expect(nodes + "Node # 0:\n1\n1\n", "line 7", "listed twice");
  expect(nodes + "Walk Rejection\nWalk Rejection\n", "line 6", "listed twice");
  expect(nodes + "Walk Rejection\nNode 0\nRejected Node 1\n", "line 7", "no initial link");
}

TEST(Refusal, OfADamagedPak) {
  const auto open = [](Bytes bytes) { return openPak(binaryFile("a.pak", std::move(bytes))); };
  const Bytes good = pakOf({"a.bsp"});
  EXPECT_EQ(asText(open(good).value().at(0).read().value()), "data");
  expectError(open(patched(good, 4, -1)), "a.pak", "directory", "cut short");
  expectError(open(patched(good, 8, 1 << 30)), "a.pak", "directory", "cut short");
  expectError(open(patched(good, 8, 63)), "a.pak", "directory", "64-byte records");
  expectError(open(patched(good, 72, -1)).value().at(0).read(), "a.pak/a.bsp", "", "ends before this entry");
  expectError(open(pakOf(std::vector(7200, repeated("a/", 28)))), "a.pak", "directory", "more than 200000 parts");
}

TEST(Refusal, OfADamagedWadCostsOnlyItsTextures) {
  std::string text = TextMap().box({Vec3{0}, Vec3{64}}).text();
  const Level plain = loadMapSource(textFile("a.map", text.insert(text.find('{') + 1, "\nwad a.wad"))).value();
  const auto noteOn = [&](Bytes wad) {
    Level level = plain;
    return loadWadTextures(level, std::array{binaryFile("mod/a.wad", std::move(wad)).folder()}).value_or("");
  };
  const Bytes good = smallWad();
  EXPECT_EQ(noteOn(good), "");
  EXPECT_THAT(noteOn(patched(good, 0, 0)), AllOf(HasSubstr("a.wad"), HasSubstr("not a Half-Life WAD")));
  EXPECT_THAT(noteOn(patched(good, 4, 1 << 30)), AllOf(HasSubstr("a.wad: directory"), HasSubstr("cut short")));
  EXPECT_THAT(noteOn(patched(good, 8, -1)), AllOf(HasSubstr("a.wad"), HasSubstr("offset -1")));
  EXPECT_THAT(noteOn(patched(good, good.size() - 32, 1 << 30)), AllOf(HasSubstr("a.wad"), HasSubstr("outside")));
  EXPECT_THAT(noteOn(patched(good, 28, std::array{4096, 4096})), HasSubstr("plain for 1 texture"));
}

}  // namespace
}  // namespace nodescope::testing
