// Files as people really have them give the same result as clean ones.
#include <gmock/gmock.h>

#include <clocale>

#include "core/base/io/text.h"
#include "core/nodegraph/builder.h"
#include "core/nodegraph/files/nrp_reader.h"
#include "core/nodegraph/files/nrp_writer.h"
#include "core/systems/nodegraph/editing/edit_tools.h"
#include "core/systems/senses/scenario.h"
#include "core/workspace/map_files.h"
#include "core/workspace/project.h"
#include "tests/support/graph_file.h"
#include "tests/support/test_files.h"
#include "tests/support/text_map.h"
#include "tests/support/vbsp_writer.h"

namespace nodescope::testing {
namespace {

namespace fs = std::filesystem;

TextMap hall() {
  return TextMap()
      .room({{-128, -128, 0}, {128.5, 128, 128}})
      .node({-80.25, 0, 16})
      .node({80.5, 8.75, 16})
      .brushEntity("func_door", {{-4, -128, 0}, {4, 128, 128}}, {{"targetname", "Tür"}});
}

std::string reportOf(const Site& site) {
  return encodeNrp(buildGraph(site), *site.level);
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

struct TextFormat {
  const char* name;
  std::string (*clean)();
  /// All that is read from the text, in a form that can be compared.
  std::string (*read)(const std::string& text);
};

constexpr std::array kFormats{
    TextFormat{"map", [] { return hall().text(); },
               [](const std::string& text) {
                 const MapFiles files = loadMapFiles(textFile("a.map", text)).value();
                 return files.level->entities.back().describe() +
                        std::string(asText(encodeNod(buildGraph(*files.site).graph)));
               }},
    TextFormat{"entities", [] { return std::string("// Tür\n{\n\"classname\" \"Tür\"\n\"origin\" \"1.5 2 3\"\n}\n"); },
               [](const std::string& text) {
                 VbspWriter map = sourceSample();
                 map.setLump(SourceLump::Entities, asBytes(text));
                 const Entity entity = loadLevel(binaryFile("a.bsp", map.write())).value().entities.at(0);
                 return entity.describe() + formatPoint(entity.origin());
               }},
    TextFormat{"nrp", [] { return reportOf(*hall().site()); },
               [](const std::string& text) {
                 const GameReport report = loadNrp(textFile("a.nrp", text)).value();
                 std::string all = report.complete ? "complete" : "";
                 for (const Vec3 node : report.nodes) all += formatPoint(node);
                 for (const auto& link : report.links) all += link.entity + std::to_string(static_cast<int>(link.fate));
                 return all;
               }},
    TextFormat{"project",
               [] {
                 Project project{"maps/a.bsp", "Tür"};
                 project.changes = {{SystemId::Nodes, moveNode("info_node@-80.25,0,16", {1.5, 2, 3})}};
                 return encodeProject(project, {});
               },
               [](const std::string& text) { return encodeProject(loadProject(textFile("a", text), {}).value(), {}); }},
    TextFormat{"profile",
               [] { return std::string("// A mod\n{\"version\": 1,\n\"title\": \"Tür\",\n\"nodeLift\": 7.5}\n"); },
               [](const std::string& text) {
                 const GameProfile profile = loadGameProfile(textFile("a.json", text)).value();
                 return profile.title + formatPoint(Vec3(profile.nodeLift));
               }},
    TextFormat{
        "scenario",
        [] {
          return std::string("{\"version\": 1, // One\n\"monsters\": [{\"class\": \"Tür\", \"at\": [1.5, 2, 3]}]}\n");
        },
        [](const std::string& text) { return encodeScenario(senses::loadScenario(textFile("a", text)).value()); }},
};

class EverydayText : public ::testing::TestWithParam<std::size_t> {
 protected:
  ~EverydayText() override { std::locale::global(std::locale::classic()); }

  const TextFormat& format = kFormats.at(GetParam());
  const std::string clean = format.clean();
  const std::string expected = format.read(clean);
};

TEST_P(EverydayText, ReadsTheSameHoweverItWasSaved) {
  EXPECT_THAT(expected, ::testing::HasSubstr("Tür"));
  EXPECT_EQ(format.read("\xEF\xBB\xBF" + clean), expected);
  EXPECT_EQ(format.read(replaced(clean, "\n", "\r\n")), expected);
  EXPECT_EQ(format.read(replaced(clean, "\n", "\r")), expected);
  EXPECT_EQ(format.read(replaced(clean, "\n", " \t\n\n")), expected);
  EXPECT_EQ(format.read(replaced(clean, "ü", "\xFC")), expected);
  EXPECT_EQ(format.read(std::string(trimmed(clean))), expected);
}

TEST_P(EverydayText, IsWrittenAndReadTheSameWithDecimalCommas) {
  struct Commas : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
  };
  std::locale::global(std::locale(std::locale::classic(), new Commas));
  if (std::setlocale(LC_ALL, "de_DE") == nullptr) GTEST_SKIP() << "needs the locale de_DE, which ctest supplies";
  ASSERT_STREQ(std::localeconv()->decimal_point, ",");
  EXPECT_EQ(format.clean(), clean);
  EXPECT_EQ(format.read(clean), expected);
}

INSTANTIATE_TEST_SUITE_P(HardInputs, EverydayText, ::testing::Range(std::size_t{0}, kFormats.size()),
                         [](const auto& each) { return std::string(kFormats[each.param].name); });

TEST(EverydayPaths, MayHaveSpacesAnyScriptAnyCaseAndNoRightToWrite) {
  const ScratchFolder scratch;
  const std::string folder = "Mes modèles (1)/Карты 地図/MAPS/";
  const fs::path map = scratch.write(folder + "Große Halle.MAP", asBytes(hall().text()));
  const fs::path graph = scratch.write(folder + "GROßE HALLE.Nod", graphFileOf(hall()));
  const fs::path project = scratch.path() / pathFromUtf8("Мой проект.nodescope");
  Saver saver;
  saveProject({map}, project, saver).value();
  const auto written = fs::last_write_time(map.parent_path());
  for (const fs::path& path : {map, graph, map.parent_path()}) {
    fs::permissions(path, fs::perms::owner_write, fs::perm_options::remove);
  }

  for (const fs::path& path : {loadProject(project).value().map, graph}) {
    EXPECT_EQ(firstSystemOf(diskFile(path))->summary(),
              path == graph ? "Stored graph: 2 nodes, 2 links; a rebuild agrees"
                            : "Rebuilt graph: 2 nodes, 2 links; the stored graph agrees");
  }
  // Permissions do not bind an administrator, so the folder's time is the proof that nothing was written.
  EXPECT_TRUE(fs::last_write_time(map.parent_path()) == written);
  fs::permissions(map.parent_path(), fs::perms::owner_write, fs::perm_options::add);
}

TEST(TypedWords, AScenariosGaitMayHaveCapitalsAndSpaces) {
  const FileRef file = textFile("a", R"({"version": 1, "player": {"path": [{"at": [0, 0, 0], "move": " Walk"}]}})");
  EXPECT_EQ(senses::loadScenario(file).value().path.at(0).gait, senses::Gait::Walk);
}

TEST(CodePageText, IsNotTakenForUtf8ThatNoEncoderWrites) {
  EXPECT_EQ(displayText("\xE0\x80\x80"), "à€€");
  EXPECT_EQ(displayText("\xED\xA9\xA9"), "í©©");
  EXPECT_EQ(displayText("\xF4\x99\x99\x99"), "ô™™™");
  EXPECT_EQ(displayText("ก한😀"), "ก한😀");
}

}  // namespace
}  // namespace nodescope::testing
