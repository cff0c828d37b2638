#include <set>

#include "tests/core/explaining/explaining_fixture.h"
#include "tests/support/has_match.h"

namespace nodescope::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

Stage stageTitled(const NavigationSystem& system, std::string_view title) {
  const auto found = std::ranges::find(system.stages(), title, &Stage::title);
  if (found == system.stages().end()) throw std::runtime_error("no stage " + std::string(title));
  return *found;
}

/// The first event whose sentence has these words.
Overlay highlightOfEvent(const NavigationSystem& system, std::string_view words) {
  for (EventIndex event = 0; event < system.eventCount(); ++event) {
    if (system.tell(event).find(words) != std::string::npos) return system.highlight(event).overlay;
  }
  throw std::runtime_error("no event says " + std::string(words));
}

/// Three nodes in line, of which the middle one comes last in the map.
SystemPtr threeInLine() {
  return firstSystemOf(TextMap()
                           .room({{-320, -128, 0}, {320, 128, 192}})
                           .node({-200, 0, 16})
                           .node({200, 0, 16})
                           .node({0, 0, 16})
                           .file());
}

TEST(Teaching, EverySystemHasAnOverviewAndEveryStageItsWords) {
  std::set<SystemId> systems;
  for (const FileRef& file : {sampleMap(), fileNamed("sample:source_sample.bsp")}) {
    const Workspace workspace = workspaceOf(file).withGraph(GraphSource::Rebuilt);
    for (const SystemId id : workspace.systems()) {
      const SystemPtr system = workspace.system(id).value().system;
      SCOPED_TRACE(system->name());
      systems.insert(id);
      EXPECT_THAT(system->overview().tables, Not(IsEmpty()));
      ASSERT_THAT(system->stages(), Not(IsEmpty()));
      for (const Stage& stage : system->stages()) {
        SCOPED_TRACE(stage.title);
        EXPECT_EQ(std::ranges::count(stage.purpose, '.'), 2);
        EXPECT_THAT(stage.outcome, HasMatch("[0-9]"));
        const Overlay last = system->highlight(stage.first + stage.count - 1).overlay;
        EXPECT_THAT(last.labels, Not(IsEmpty()));
        EXPECT_THAT(last.keys, Not(IsEmpty()));
      }
    }
  }
  EXPECT_EQ(systems.size(), 5U);
}

TEST(Teaching, AStageEndsWithItsCounts) {
  const SystemPtr system = threeInLine();
  EXPECT_THAT(stageTitled(*system, "Initial links").outcome, HasSubstr("6 links"));
  EXPECT_EQ(stageTitled(*system, "Inline rejection").outcome, "2 links removed, 4 final.");
  EXPECT_EQ(stageTitled(*system, "Renumber").outcome, "2 of 3 nodes got a new number.");
}

TEST(Teaching, TheCauseStandsAtTheSpotAndNoLineCoversTheLink) {
  const Overlay stopped = highlightOfEvent(*firstSystemOf(narrowDoorway().file()), "0 → 1: the large hull stops");
  EXPECT_THAT(labelsAt(stopped), ElementsAre("large hull hits a wall", "the link stays for small and human"));
  EXPECT_NEAR(stopped.labels.at(0).position.x, -32, 16);
  EXPECT_THAT(stopped.lines, IsEmpty());
  EXPECT_THAT(stopped.keys, Contains(::testing::Field(&LegendKey::title, "Footstep")));

  const Overlay inLine = highlightOfEvent(*threeInLine(), "is nearer");
  EXPECT_THAT(labelsAt(inLine), Contains("1 is nearer, 0.0° off the line"));
  EXPECT_THAT(inLine.lines, IsEmpty());
}

TEST(Teaching, RenumberShowsOldNumbersGivingWayToNew) {
  const SystemPtr system = threeInLine();
  const EventIndex first = stageTitled(*system, "Renumber").first;
  EXPECT_THAT(labelsAt(system->highlight(first).overlay), ElementsAre("keeps its number", "2", "1"));
  EXPECT_THAT(labelsAt(system->highlight(first + 2).overlay), ElementsAre("1 becomes 2", "1 (was 2)", "0"));
}

TEST(Teaching, LookUpShowsTheRegionGridOverAllNodes) {
  const Overlay grid = highlightOfEvent(*threeInLine(), "sorted by region");
  EXPECT_EQ(grid.lines.size(), 2U * 17);
  EXPECT_NEAR(grid.lines.front().start.x, -200, 1);
  EXPECT_NEAR(grid.lines.back().end.x, 200, 1);
  EXPECT_THAT(labelsAt(grid), Contains("node 0 is in region 0, 0, 0"));
}

TEST(Teaching, RoutingShowsTheTreeOfNextHops) {
  const Overlay tree = highlightOfEvent(*threeInLine(), "human hull, no doors: node 0");
  ASSERT_EQ(tree.lines.size(), 2U);
  EXPECT_EQ(tree.lines[0].end, tree.lines[1].start);
  EXPECT_EQ(tree.lines[1].end.x, 200);
  EXPECT_THAT(labelsAt(tree), Contains("via 1"));

  const Overlay cutOff = highlightOfEvent(*firstSystemOf(narrowDoorway().file()), "large hull, no doors: node 0");
  EXPECT_THAT(cutOff.lines, IsEmpty());
  EXPECT_EQ(std::ranges::count(cutOff.markers, MarkerShape::Cross, &Marker::shape), 1);
}

}  // namespace
}  // namespace nodescope::testing
