#include <iomanip>
#include <regex>

#include "app/process/quotes.h"
#include "tests/cli/workspace/work_folder.h"

namespace nodescope::testing {
namespace {

using EditorSetups = WorkFolder;
using ::testing::HasSubstr;

/// As an editor would fill in its variables and split the line.
std::vector<std::string> wordsOfStep(std::string parameters, const std::string& game) {
  for (const auto& [variable, value] : {std::pair<std::string, std::string>{R"(\$bspdir)", game + "/my mod/maps"},
                                        {R"(\$file|\$\{MAP_BASE_NAME\})", "first map"},
                                        {R"(\$\{GAME_DIR_PATH\})", game},
                                        {R"(\$\{MODS\[-1\]\})", "my mod"}})
    parameters = std::regex_replace(parameters, std::regex(variable), value);
  std::istringstream line(parameters);
  std::vector<std::string> words;
  for (std::string word; line >> std::quoted(word);) words.push_back(word);
  return words;
}

TEST_F(EditorSetups, EachEditorsStepsCheckTheMapAndWriteItsGraphInANewMod) {
  const nlohmann::json editors = jsonOf({"setup"})["editors"];
  ASSERT_EQ(editors.size(), 3U);
  for (const nlohmann::json& editor : editors) {
    const std::string game = editor["editor"].get<std::string>() + " für Ян";
    folder.copy(testData("terrain.bsp"), game + "/my mod/maps/first map.bsp");
    ASSERT_EQ(editor["steps"].size(), 2U);
    for (const nlohmann::json& step : editor["steps"]) {
      const std::filesystem::path program = pathFromUtf8(step["program"].get<std::string>());
      EXPECT_TRUE(program.is_absolute() && std::filesystem::is_regular_file(program)) << program;
      const Outcome outcome = runCommand(wordsOfStep(step["parameters"], at(game)));
      EXPECT_EQ(outcome.status, 0) << step << outcome.errors;
    }
    EXPECT_GT(jsonOf({"info", at(game + "/my mod/maps/first map.bsp")})["nodes"], 0);
    EXPECT_FALSE(folder.text(game + "/my mod/maps/graphs/first map.nod").empty());
  }
}

TEST_F(EditorSetups, OneEditorIsChosenInAnyCaseAndTheProfileGoesIntoItsSteps) {
  const Outcome outcome = runCommand({"setup", "TrenchBroom", "--game", "Exact-Heading"});
  EXPECT_THAT(outcome.out, HasSubstr("${MAP_BASE_NAME}.bsp\" --game exact-heading --graph rebuilt"));
  EXPECT_THAT(outcome.out, ::testing::Not(HasSubstr("Hammer")));
  EXPECT_THAT(errorOf({"setup", "radiant"}, 2), HasSubstr("trenchbroom"));
}

TEST_F(EditorSetups, APathMayArriveWithItsQuotes) {
  jsonOf({"build", "\"\"" + hall + "\"\"", "-o", '"' + at("\"hall\".nod\"")});
  EXPECT_FALSE(folder.text("hall.nod").empty());
  EXPECT_TRUE(jsonOf({"route", '"' + hall + '"', "--from", R"("origin" "-100 0 16")", "--to", "-120,0,16"})["found"]);
}

TEST_F(EditorSetups, AFileWhoseNameHasQuotesKeepsThem) {
  const std::filesystem::path before = std::filesystem::current_path();
  std::filesystem::current_path(folder.write("\"odd\"", {}).parent_path());
  EXPECT_EQ(withoutQuotes("\"odd\""), "\"odd\"");
  EXPECT_EQ(withoutQuotes("\"even\""), "even");
  std::filesystem::current_path(before);
}

TEST(WindowsCommandLine, DoubledQuotesBecomeOnePair) {
  EXPECT_EQ(withSingleQuoting(R"(cli check ""C:\my maps\a.bsp"" --all)"), R"(cli check "C:\my maps\a.bsp" --all)");
  EXPECT_EQ(withSingleQuoting(R"(cli ""C:\my maps"/"a b".bsp" -o ""C:\my maps"/graphs/a.nod")"),
            R"(cli "C:\my maps/a b.bsp" -o "C:\my maps/graphs/a.nod")");
  EXPECT_EQ(withSingleQuoting(R"(cli ""C:\my mod\"" --all)"), R"(cli "C:\my mod/" --all)");
}

TEST(WindowsCommandLine, AllElseStays) {
  for (const char* line : {R"("C:\Program Files\cli.exe"  check "a b.bsp")", R"(cli --title "" -o "a b.png")",
                           R"(cli --title "say ""hi"" now")", R"(cli --title "a \" ""b"" c")", R"(cli ""open)", ""})
    EXPECT_EQ(withSingleQuoting(line), line);
}

}  // namespace
}  // namespace nodescope::testing
