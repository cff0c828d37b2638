#include "core/model/outline.h"

#include <gmock/gmock.h>

#include <set>

#include "core/base/io/text.h"
#include "tests/support/test_files.h"
#include "tests/support/text_map.h"

namespace nodescope::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

std::vector<OutlineEntry> outlineOfGuardedHall() {
  const Workspace workspace =
      workspaceOf(TextMap()
                      .room({{-256, -256, 0}, {256, 256, 128}})
                      .point("monster_barney", {0, 100, 1}, {{"targetname", "Guard2"}})
                      .point("monster_barney", {0, -100, 1}, {{"targetname", "guard"}})
                      .point("scripted_sequence", {50, 100, 1}, {{"targetname", "wave"}})
                      .brushEntity("func_door", {{200, -32, 0}, {208, 32, 96}}, {{"targetname", "gate"}})
                      .point("info_player_start", {-200, 0, 37})
                      .point("light", {0, 0, 100})
                      .node({-100, 0, 16})
                      .node({100, 0, 16})
                      .file());
  return outlineOf(*workspace.system(SystemId::Nodes).value().system, workspace.level().get());
}

std::vector<std::string> referencesFor(std::string_view search) {
  std::vector<std::string> references;
  for (const OutlineEntry& entry : searchOutline(outlineOfGuardedHall(), search)) references.push_back(entry.reference);
  return references;
}

TEST(Outline, ListsEachThingOnceInItsGroup) {
  std::vector<std::string> rows;
  for (const OutlineEntry& entry : outlineOfGuardedHall())
    rows.push_back(std::string(titleOf(entry.group)) + ' ' + entry.className + ' ' + entry.reference);
  EXPECT_THAT(rows,
              ElementsAre("Nodes info_node 0", "Nodes info_node 1", "Monsters monster_barney ent:1",
                          "Monsters monster_barney ent:2", "Scripts scripted_sequence ent:3", "Doors func_door ent:4",
                          "Starts info_player_start ent:5", "Everything else light ent:6"));
}

TEST(Outline, IsSearchedByClassNameAndNumberWithExactMatchesFirst) {
  EXPECT_THAT(referencesFor("DOOR"), ElementsAre("ent:4"));
  EXPECT_THAT(referencesFor("guard"), ElementsAre("ent:2", "ent:1"));
  EXPECT_THAT(referencesFor("1"), ElementsAre("1", "ent:1"));
  EXPECT_THAT(referencesFor("node 1"), ElementsAre("1"));
  EXPECT_THAT(referencesFor("ent:5"), ElementsAre("ent:5"));
  EXPECT_THAT(referencesFor("barney gate"), IsEmpty());
}

TEST(Outline, EverySystemsOwnItemsAreListedAndHaveAPlace) {
  std::set<SystemId> seen;
  for (const char* name : {"sample/maps/sample.map", "sample/maps/source_sample.bsp"}) {
    const Workspace workspace = workspaceOf(builtInFile(name));
    for (const SystemId id : workspace.systems()) {
      if (!seen.insert(id).second) continue;
      const SystemPtr system = workspace.system(id).value().system;
      const std::vector<OutlineEntry> outline = outlineOf(*system, workspace.level().get());
      std::set<Item> items;
      for (const OutlineEntry& entry : outline) {
        EXPECT_TRUE(items.insert(entry.item).second) << nameOf(id) << ' ' << entry.reference;
        EXPECT_FALSE(system->boundsOf(entry.item).empty()) << nameOf(id) << ' ' << entry.reference;
      }
      EXPECT_TRUE(std::ranges::any_of(items, [](Item item) { return item.kind != ItemKind::Entity; })) << nameOf(id);
    }
  }
  EXPECT_EQ(seen.size(), 5U);
}

TEST(PastedPoints, AreTakenAsGamesEditorsAndWebPagesWriteThem) {
  for (const char* pasted : {"setpos 1.000000 -2.5 3;setang 10 90 0", "setpos_exact 1 -2.5 3; setang_exact 0 0 0\n",
                             "SetPos 1 -2.5 3;", "(1, -2.5, 3)", "[1 -2.5 3]", "<1,-2.5,3>", "'1 -2.5 3'", "“1 -2.5 3”",
                             R"("origin" "1 -2.5 3")", "1 −2.5 3", "1\u00A0–2.5\t3"}) {
    EXPECT_EQ(parsePoint(pasted), Vec3(1, -2.5, 3)) << pasted;
  }
  for (const char* bad : {"setang 1 2 3", "setpos 1 2;setang 3", "1 2 3;4 5 6", "gate 1 2 3", "()", "1 2 3\xFF"})
    EXPECT_FALSE(parsePoint(bad)) << bad;
}

TEST(PastedPoints, FillAFieldThatTakesSeveral) {
  const Form form{"seed", "Seed", {}, {{"at", "At", ParameterKind::Points}}};
  EXPECT_THAT(Values(form, {{"at", "setpos 1 2 3;setang 0 90 0"}}).points("at"), ElementsAre(Vec3(1, 2, 3)));
  EXPECT_THAT(Values(form, {{"at", "(1 2 3); (4 5 6)"}}).points("at"), ElementsAre(Vec3(1, 2, 3), Vec3(4, 5, 6)));
}

}  // namespace
}  // namespace nodescope::testing
