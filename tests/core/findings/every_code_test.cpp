#include <gmock/gmock.h>

#include <algorithm>
#include <regex>
#include <set>

#include "core/base/io/text.h"
#include "core/workspace/workspace.h"
#include "tests/core/findings/provocation.h"
#include "tests/support/test_files.h"

namespace nodescope::testing {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::HasSubstr;
using Codes = std::set<std::string>;

std::vector<Finding> findingsIn(const Trouble& trouble, std::string_view systemId) {
  const ScratchFolder folder;
  OpenOptions options;
  for (const Trouble::File& file : trouble.files) {
    const std::filesystem::path path = folder.write(file.name, file.bytes);
    if (file.old) last_write_time(path, last_write_time(path) - std::chrono::hours(1));
    if (file.name == "game.json") options.game = pathToUtf8(path);
  }
  const Workspace workspace = Workspace::ofFile(diskFile(folder.path() / trouble.files.front().name), options).value();
  SystemPtr system = workspace.system(systemNamed(systemId).value()).value().system;
  for (const Change& change : trouble.changes) system = system->changed(change, {}).value();
  return system->findings();
}

struct CodeCase : Provocation {
  std::string system;
};

void PrintTo(const CodeCase& each, std::ostream* out) {
  *out << each.system;
}

std::vector<CodeCase> allCodeCases() {
  std::vector<CodeCase> cases;
  for (const auto& [system, provocations] : {std::pair("nodes", nodeGraphProvocations()),
                                             {"waypoints", waypointProvocations()},
                                             {"navmesh", meshProvocations()},
                                             {"sectors", sectorProvocations()},
                                             {"senses", sensesProvocations()}}) {
    for (const Provocation& each : provocations) cases.push_back({each, system});
  }
  return cases;
}

class FindingCode : public ::testing::TestWithParam<CodeCase> {};

TEST_P(FindingCode, IsGivenForItsTroubleWithItsSeverityAndMessage) {
  const CodeCase& expected = GetParam();
  std::vector<std::string> lines;
  for (const Finding& finding : findingsIn(expected.make(), expected.system))
    lines.push_back(finding.code + ", " + std::string(nameOf(finding.severity)) + ": " + finding.message);
  const std::string start = expected.code + ", " + std::string(nameOf(expected.severity));
  EXPECT_THAT(lines, Contains(AllOf(::testing::StartsWith(start), HasSubstr(expected.words))));
}

INSTANTIATE_TEST_SUITE_P(Findings, FindingCode, ::testing::ValuesIn(allCodeCases()), [](const auto& each) {
  std::string name = each.param.code;
  std::ranges::replace(name, '-', '_');
  return name;
});

Codes provokedCodes() {
  Codes codes;
  for (const CodeCase& each : allCodeCases()) codes.insert(each.code);
  return codes;
}

void addMatches(std::string_view text, const std::regex& pattern, Codes& codes) {
  for (std::cregex_iterator match(text.data(), text.data() + text.size(), pattern), end; match != end; ++match)
    codes.insert(match->str(1));
}

TEST(FindingCodes, ThoseInTheManualAreThoseThatAreProvoked) {
  const Bytes page = diskFile(sourceFolder() / "docs" / "findings.md").read().value();
  const std::regex code("`([^`]+)`");
  Codes documented;
  for (const std::string_view line : split(asText(page), "\n")) {
    if (line.starts_with("| `")) addMatches(line.substr(0, line.find('|', 1)), code, documented);
  }
  EXPECT_THAT(documented, ::testing::ContainerEq(provokedCodes()));
}

// It knows a code as a literal in a statement that names a severity or sets a `code`, which is how all are written.
TEST(FindingCodes, ThoseInTheSourceAreThoseThatAreProvoked) {
  const std::regex code(R"re("([a-z][a-z-]*)"(?=,| :|$))re");
  Codes written;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(sourceFolder() / "core")) {
    if (entry.path().extension() != ".cpp") continue;
    const Bytes source = diskFile(entry.path()).read().value();
    if (asText(source).find("Severity::") == std::string_view::npos) continue;
    for (const std::string_view statement : split(asText(source), ";")) {
      if (statement.find("Severity::") != std::string_view::npos || statement.find("code = ") != std::string_view::npos)
        addMatches(statement, code, written);
    }
  }
  EXPECT_THAT(written, ::testing::ContainerEq(provokedCodes()));
}

}  // namespace
}  // namespace nodescope::testing
