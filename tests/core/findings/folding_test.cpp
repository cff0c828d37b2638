#include <gmock/gmock.h>

#include "core/model/finding.h"

namespace nodescope::testing {
namespace {

using ::testing::ElementsAre;

Finding weighing(std::string code, Severity severity, int weight) {
  return {.code = code,
          .severity = severity,
          .message = code + std::to_string(weight),
          .weight = static_cast<double>(weight)};
}

/// Each listed message, followed by those that are folded under it.
std::vector<std::string> rowsOf(std::vector<Finding> findings) {
  std::vector<std::string> rows;
  for (const Finding& listed : rankAndFold(std::move(findings))) {
    rows.push_back(listed.message);
    for (const Finding& folded : listed.more) rows.back() += " " + folded.message;
  }
  return rows;
}

TEST(RankAndFold, RanksBySeverityThenWeightThenAsGiven) {
  using enum Severity;
  EXPECT_THAT(rowsOf({weighing("a", Note, 9), weighing("z", Warning, 1), weighing("b", Warning, 1),
                      weighing("c", Warning, 2), weighing("d", Error, 0)}),
              ElementsAre("d0", "c2", "z1", "b1", "a9"));
}

TEST(RankAndFold, ListsTwoWarningsOrElseOneNoteOfACode) {
  using enum Severity;
  EXPECT_THAT(
      rowsOf({weighing("w", Warning, 1), weighing("w", Warning, 2), weighing("w", Warning, 3), weighing("n", Note, 1),
              weighing("n", Note, 2), weighing("m", Note, 7), weighing("m", Warning, 0)}),
      ElementsAre("w3", "w2 w1", "m0 m7", "n2 n1"));
}

TEST(RankAndFold, NeverFoldsAnErrorNorAnythingUnderOne) {
  using enum Severity;
  EXPECT_THAT(
      rowsOf({weighing("e", Note, 9), weighing("e", Error, 1), weighing("e", Error, 2), weighing("e", Error, 3)}),
      ElementsAre("e3", "e2", "e1", "e9"));
}

}  // namespace
}  // namespace nodescope::testing
