#include <fstream>
#include <iomanip>
#include <regex>

#include "core/base/io/text.h"
#include "tests/cli/run_command.h"

namespace nodescope::testing {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> pages() {
  std::vector<fs::path> all{sourceFolder() / "README.md"};
  for (const fs::path& page : fs::directory_iterator(sourceFolder() / "docs")) all.push_back(page);
  std::ranges::sort(all);
  return all;
}

std::vector<std::string> linesOf(const fs::path& page) {
  std::vector<std::string> lines;
  std::ifstream file(page);
  for (std::string line; std::getline(file, line);) lines.push_back(line);
  return lines;
}

/// A folder with the files that the manual's examples name.
class Manual : public ::testing::Test {
 protected:
  Manual() {
    for (const char* map : {"maps/c1a0.bsp", "maps/c1a1.bsp"}) folder_.write(map, *testData("terrain.bsp").read());
    fs::create_directories(folder_.path() / "maps" / "graphs");
    fs::current_path(folder_.path());
    runCommand({"build", "maps/c1a0.bsp", "-o", "maps/graphs/c1a0.nod", "--zip", "mod.zip"});
  }
  ~Manual() override { fs::current_path(before_); }

  /// False if the line is not one of our commands.
  static bool run(std::string_view line, bool mayFindFaults = false) {
    constexpr std::string_view kProgram = "nodescope-cli ";
    line = trimmed(line);
    if (line.starts_with("build/bin/")) line.remove_prefix(line.find("nodescope"));
    if (!line.starts_with(kProgram)) return false;
    std::istringstream text{std::string(line.substr(kProgram.size()))};
    std::vector<std::string> words;
    for (std::string word; text >> std::quoted(word) && word != "#";) words.push_back(word);
    const Outcome outcome = runCommand(words);
    if (!mayFindFaults || outcome.status != 1) {
      EXPECT_EQ(outcome.status, line.find("exits with 1") != line.npos ? 1 : 0) << line << '\n' << outcome.errors;
    }
    return true;
  }

 private:
  fs::path before_ = fs::current_path();
  ScratchFolder folder_;
};

TEST_F(Manual, EveryCommandInItRuns) {
  int commands = 0;
  for (const fs::path& page : pages()) {
    for (const std::string& line : linesOf(page)) commands += run(line) ? 1 : 0;
  }
  EXPECT_GT(commands, 20);
}

TEST_F(Manual, EveryPlanInTheTableOfPicturesIsExported) {
  const std::regex row(R"(^\|[^|]*\| `(-o [^`]*)`)");
  int commands = 0;
  fs::create_directory("frames");
  for (const std::string& line : linesOf(sourceFolder() / "docs" / "pictures.md")) {
    const bool needsDisplay = line.find("--view 3d") != line.npos || line.find("--position") != line.npos;
    if (std::smatch match; !needsDisplay && std::regex_search(line, match, row))
      commands += run("nodescope-cli export sample:sample.map " + match.str(1)) ? 1 : 0;
  }
  EXPECT_GT(commands, 8);
}

TEST_F(Manual, EveryExampleInTheHelpRuns) {
  for (const char* command : {"info", "build", "compare", "check", "why", "route", "ask", "suggest", "export",
                              "navmesh", "sectors", "listen", "setup"}) {
    const std::string help = runCommand({command, "--help"}).out;
    const std::vector<std::string_view> lines = split(help, "\n");
    EXPECT_EQ(std::ranges::count_if(lines, [](std::string_view line) { return run(line, true); }), 1) << command;
  }
}

bool hasHeading(const fs::path& page, const std::string& anchor) {
  return std::ranges::any_of(linesOf(page), [&](const std::string& line) {
    if (!line.starts_with('#')) return false;
    std::string name = lowerCase(trimmed(line.substr(line.find(' '))));
    std::ranges::replace(name, ' ', '-');
    std::erase_if(name,
                  [](char letter) { return letter != '-' && std::isalnum(static_cast<unsigned char>(letter)) == 0; });
    return name == anchor;
  });
}

TEST_F(Manual, EveryLinkLeadsSomewhere) {
  const std::regex link(R"(\]\(([^):#]*)#?([^):]*)\))");
  for (const fs::path& page : pages()) {
    for (const std::string& line : linesOf(page)) {
      for (std::sregex_iterator match(line.begin(), line.end(), link), end; match != end; ++match) {
        const fs::path target = match->length(1) == 0 ? page : page.parent_path() / match->str(1);
        EXPECT_TRUE(fs::exists(target) && (match->length(2) == 0 || hasHeading(target, match->str(2))))
            << page << match->str();
      }
    }
  }
}

}  // namespace
}  // namespace nodescope::testing
