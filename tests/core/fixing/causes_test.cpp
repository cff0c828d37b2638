#include <gmock/gmock.h>

#include "core/model/cause.h"
#include "tests/support/faulty_maps.h"
#include "tests/support/has_match.h"
#include "tests/support/test_files.h"

namespace nodescope::testing {
namespace {

std::vector<Cause> causesIn(const FileRef& file) {
  return groupByCause(firstSystemOf(file)->findings());
}

std::vector<std::string> codesOfEffects(const Cause& cause) {
  std::vector<std::string> codes;
  for (const Finding& effect : cause.effects) codes.push_back(effect.code);
  return codes;
}

TEST(Causes, ANodeInLineIsOneProblemWithItsEffectsUnderIt) {
  const SystemPtr system = firstSystemOf(corridorWithANodeInLine().file());
  const Cause cause = groupByCause(system->findings()).front();
  EXPECT_THAT(codesOfEffects(cause), ::testing::IsSupersetOf({"inline-cut", "route-erased", "one-way-link"}));
  EXPECT_EQ(cause.root().code, "inline-cut");
  EXPECT_EQ(cause.severity, Severity::Warning);
  EXPECT_EQ(cause.blame.culprit, system->locate("ent:2")->item);
  EXPECT_THAT(cause.blame.title, ::testing::MatchesRegex("info_node . at 250 -35 40 is in line .*"));
  EXPECT_EQ(drawCause(cause).markers.back().position, system->boundsOf(cause.blame.culprit).centre());
}

TEST(Causes, EveryFindingIsUnderOneCauseAndEveryButtonAnswers) {
  const SystemPtr system = firstSystemOf(sampleMap());
  const std::vector<Finding> findings = system->findings();
  std::size_t all = 0;
  for (const Finding& finding : findings) all += 1 + finding.more.size();
  std::size_t effects = 0;
  for (const Cause& cause : groupByCause(findings)) {
    effects += cause.effects.size();
    for (const Finding& effect : cause.effects) {
      EXPECT_THAT(effect.advice, ::testing::Not(HasMatch("[Aa]sk (why|for)")));
      if (!effect.followUp) continue;
      EXPECT_TRUE(system->ask(effect.followUp->question, effect.followUp->arguments)) << effect.message;
    }
  }
  EXPECT_EQ(effects, all);
}

TEST(Causes, EachCrowdOfNodesIsOneProblem) {
  const std::vector<Cause> causes = causesIn(testData("made/maps/sees_128.bsp"));
  ASSERT_EQ(causes.size(), 1U);
  EXPECT_EQ(causes.front().effects.size(), 129U);

  TextMap halls = TextMap().room({{-1024, -512, 0}, {1024, 512, 128}}).box({{-16, -512, 0}, {16, 512, 128}});
  for (int node = 0; node < 2 * 129; ++node) {
    const int place = node / 2;
    halls.node(Vec3(glm::ivec3((node % 2 == 0 ? 1 : -1) * (100 + place % 12 * 64), place / 12 * 64 - 400, 16)));
  }
  EXPECT_EQ(causesIn(halls.file()).size(), 2U);
}

TEST(Causes, TheToursCureGetsTheGuardToHisScript) {
  const Cause cause = causesIn(sampleMap()).front();
  EXPECT_EQ(cause.severity, Severity::Error);
  EXPECT_THAT(cause.blame.title, ::testing::StartsWith("momentary_door \"shutter\" at 992 408 64"));
  EXPECT_THAT(codesOfEffects(cause), ::testing::Contains("script-unreachable"));
  EXPECT_THAT(cause.root().advice, ::testing::HasSubstr("change its class to func_door"));

  std::string text(asText(sampleMap().read().value()));
  text.replace(text.find("momentary_door"), std::string_view("momentary_door").size(), "func_door");
  for (const Finding& finding : firstSystemOf(textFile("cured.map", text))->findings())
    EXPECT_NE(finding.code, "script-unreachable") << finding.message;
}

TEST(Causes, OnNextTheErasedRoutesTheInlineCutAndTheIslandAreOne) {
  SKIP_WITHOUT_REAL_MAPS();
  const Cause cause = causesIn(realFile("half-life/justfight/maps/next.bsp")).front();
  EXPECT_THAT(codesOfEffects(cause), ::testing::IsSupersetOf({"inline-cut", "route-erased", "island"}));
  EXPECT_THAT(cause.effects[1].message, ::testing::StartsWith("14 → 20 has no way back"));
}

}  // namespace
}  // namespace nodescope::testing
