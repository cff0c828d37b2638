#include "core/model/presentation.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>

#include "core/model/overlay/legend.h"
#include "tests/support/test_files.h"
#include "tests/support/text_map.h"

namespace nodescope::testing {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::IsSupersetOf;
using ::testing::Key;
using ::testing::Not;
using ::testing::Pair;
using ::testing::UnorderedElementsAre;

/// Three nodes in a row, a fourth behind a narrow door, and two air nodes high above them.
class Presented : public ::testing::Test {
 protected:
  static TextMap twoRooms() {
    TextMap map;
    map.room({{0, -128, 0}, {1024, 128, 400}})
        .box({{600, -128, 0}, {616, -24, 400}})
        .box({{600, 24, 0}, {616, 128, 400}});
    map.brushEntity("func_door", {{604, -24, 0}, {612, 24, 100}}, {{"targetname", "gate"}});
    for (const float x : {100.0F, 300.0F, 500.0F}) map.node({x, 0, 16});
    map.node({700, 0, 16}).airNode({100, 0, 300}).airNode({400, 0, 300});
    map.point("monster_human_grunt", {200, 80, 1}, {{"angle", "90"}}).point("monster_cockroach", {250, 80, 1});
    return map.point("info_player_start", {900, 0, 40});
  }

  Overlay shown(const Presentation& presentation = {}) const {
    return present(*system, workspace.level().get(), workspace.files().models, presentation);
  }
  Item node(float x) const {
    const std::vector<Marker>& markers = system->overlay().markers;
    return std::ranges::find(markers, Vec3(x, 0, 8),
                             [](const Marker& each) {
                               return each.mark.item.kind == ItemKind::Node ? glm::round(each.position) : Vec3(-1);
                             })
        ->mark.item;
  }
  static OverlayFilter atFirst(const Overlay& overlay) { return {.layers = defaultLayers(overlay)}; }
  static std::map<std::string, std::size_t> counts(const Overlay& overlay, const OverlayFilter& filter) {
    std::map<std::string, std::size_t> byId;
    for (const LegendEntry& row : layerRowsOf(overlay, filter)) {
      if (row.count > 0) byId[overlay.layers[row.layer].id] = row.count;
    }
    return byId;
  }
  static std::map<std::string, std::size_t> counts(const Overlay& overlay) { return counts(overlay, atFirst(overlay)); }
  static std::vector<std::string> labelsOf(const Overlay& overlay) {
    std::vector<std::string> texts;
    for (const Label& label : overlay.labels) texts.push_back(label.text);
    return texts;
  }

  Workspace workspace = workspaceOf(twoRooms().file());
  SystemPtr system = workspace.system(SystemId::Nodes).value().system;
};

TEST_F(Presented, EveryRowCountsWhatIsShownAndCrittersAreHiddenAtFirst) {
  const std::map<std::string, std::size_t> rows = counts(shown());
  EXPECT_THAT(rows, IsSupersetOf({Pair("initial", 14U), Pair("final", 8U), Pair("inline-rejected", 6U),
                                  Pair("land", 4U), Pair("air", 2U), Pair("through-doors", 2U), Pair("soldiers", 1U),
                                  Pair("doors", 1U), Pair("starts", 1U)}));
  EXPECT_THAT(rows, Not(Contains(Key("critters"))));
  EXPECT_THAT(counts(shown(), {}), Contains(Pair("critters", 1U)));
}

TEST_F(Presented, AKindsSwitchTakesItsLinksAlongAndARowCanBeAlone) {
  const Overlay overlay = shown();
  OverlayFilter filter = atFirst(overlay);
  filter.layers &= ~setOf(overlay.layerWithId("air"));
  EXPECT_THAT(counts(overlay, filter), IsSupersetOf({Pair("final", 6U), Pair("nodes", 4U)}));
  filter.alone = overlay.layerWithId("rejected");
  EXPECT_THAT(counts(overlay, filter),
              UnorderedElementsAre(Key("initial"), Key("walk"), Pair("rejected", 6U), Pair("inline-rejected", 6U)));
}

TEST_F(Presented, ALegendHasEachColourOnceAndOnlyWhatIsInThePicture) {
  const Overlay overlay = shown();
  OverlayFilter filter = atFirst(overlay);
  filter.layers &= ~setOf(2);
  std::map<std::string, std::size_t> legend;
  for (const LegendEntry& entry : legendOf(overlay, filter, Palette::Standard, {.lowHeight = 200}))
    legend[entry.title] = entry.count;
  EXPECT_THAT(legend, UnorderedElementsAre(Key("Final links"), Pair("Air nodes", 2U)));
  EXPECT_EQ(legendOf(overlay, filter).front().title, "Passed the walk");
  EXPECT_EQ(legendOf(overlay, filter).front().count, 14U);
}

TEST_F(Presented, FocusLabelsTheNodesThatANodeReallyLinksTo) {
  const Overlay overlay = shown();
  const Item first = node(100);
  const Overlay focus = focusOf(overlay, {&first, 1}, atFirst(overlay));
  EXPECT_EQ(focus.stagedLines.size(), 6U);
  EXPECT_THAT(labelsOf(focus), ElementsAre(system->reference(first), system->reference(node(300))));
}

TEST_F(Presented, ADoorsFocusHasTheLinksThroughIt) {
  const Overlay overlay = shown();
  const Item gate = system->locate("gate").value().item;
  const Overlay focus = focusOf(overlay, {&gate, 1}, atFirst(overlay));
  EXPECT_THAT(labelsOf(focus),
              UnorderedElementsAre(HasSubstr("gate"), system->reference(node(500)), system->reference(node(700))));
}

TEST_F(Presented, TheSpotlightDashesOnlyWhatIsStillToBeTested) {
  const Overlay overlay = shown();
  const Stage& walk = system->stages().at(2);
  std::vector<std::ptrdiff_t> dashed;
  for (PlaybackPosition position = walk.first + 1; system->facts(position - 1).node == system->facts(walk.first).node;
       ++position) {
    const Overlay spotlight = spotlightOf(overlay, turnAt(*system, position).value(), {position});
    ASSERT_EQ(spotlight.stagedLines.size(), 3U);
    ASSERT_EQ(spotlight.labels.size(), 2U);
    dashed.push_back(std::ranges::count(spotlight.stagedLines, LineStyle::Dashed, &StagedLine::style));
  }
  dashed.erase(std::unique(dashed.begin(), dashed.end()), dashed.end());
  EXPECT_THAT(dashed, ElementsAre(2, 1, 0));
  EXPECT_FALSE(turnAt(*system, walk.first + walk.count));
}

TEST_F(Presented, IsolatingKeepsWhatBelongsAndHidingTakesLinksAlong) {
  EXPECT_THAT(counts(shown({.isolated = {node(700)}})),
              AllOf(IsSupersetOf({Pair("initial", 6U), Pair("nodes", 4U)}), Not(Contains(Key("soldiers")))));
  EXPECT_THAT(counts(shown({.hidden = {node(700)}})),
              IsSupersetOf({Pair("initial", 8U), Pair("nodes", 5U), Pair("soldiers", 1U)}));
}

TEST_F(Presented, LinksAreColouredByHullByIslandAndAsAMonster) {
  EXPECT_THAT(counts(shown({"hull"})), IsSupersetOf({Pair("large-hull", 4U), Pair("human-hull", 2U)}));
  EXPECT_THAT(counts(shown({"island"})), IsSupersetOf({Pair("island-1", 4U), Pair("island-2", 2U)}));
  constexpr std::uint32_t kLargeHull = 4;
  EXPECT_THAT(counts(shown({"island", kLargeHull})), IsSupersetOf({Pair("island-1", 3U), Pair("unlinked", 3U)}));
  EXPECT_THAT(counts(shown({"monster_human_grunt"})), IsSupersetOf({Pair("usable", 4U), Pair("usable-opened", 2U)}));
  EXPECT_THAT(counts(shown({"monster_headcrab"})), AllOf(IsSupersetOf({Pair("usable", 4U), Pair("unusable-nodes", 1U)}),
                                                         Not(Contains(Key("usable-opened")))));
  EXPECT_THAT(catchErrors([&] { return shown({"nobody"}); }).error().cause, HasSubstr("monster_human_grunt"));
}

TEST_F(Presented, AWalkerIsShownAirNodesOnlyOnRequest) {
  const Overlay overlay = shown({"monster_human_grunt"});
  EXPECT_THAT(counts(overlay), AllOf(Not(Contains(Key("air"))), Not(Contains(Key("unusable-nodes")))));
  EXPECT_THAT(counts(overlay, {}), Contains(Pair("other-kinds", 2U)));
}

TEST(Colourings, AWideDoorStillCutsOffTheLargeHull) {
  TextMap map;
  map.room({{0, -128, 0}, {1024, 128, 200}}).brushEntity("func_door", {{604, -128, 0}, {612, 128, 200}});
  for (const float x : {100.0F, 300.0F, 500.0F, 700.0F, 900.0F}) map.node({x, 0, 16});
  const Overlay overlay = present(*firstSystemOf(map.file()), nullptr, {}, {"hull"});
  const auto linksOn = [&](const char* row) {
    return std::ranges::count(overlay.lines, overlay.layerWithId(row),
                              [](const Line& line) { return line.mark.layer; });
  };
  EXPECT_EQ(linksOn("large-hull"), 4);
  EXPECT_EQ(linksOn("large-hull-door"), 2);
  EXPECT_EQ(linksOn("large-hull-apart"), 2);
}

TEST(Colourings, LinksThatFitButCannotBeReachedStandApart) {
  TextMap map;
  map.room({{0, -128, 0}, {1024, 128, 200}})
      .box({{600, -128, 0}, {616, -24, 200}})
      .box({{600, 24, 0}, {616, 128, 200}});
  for (const float x : {100.0F, 300.0F, 500.0F, 700.0F, 900.0F}) map.node({x, 0, 16});
  const SystemPtr system = firstSystemOf(map.file());
  const auto apartIn = [&](const char* mode) {
    return std::ranges::count(present(*system, nullptr, {}, {mode}).lines, kApartColour,
                              [](const Line& line) { return line.mark.colour; });
  };
  EXPECT_EQ(apartIn("hull"), 2);
  EXPECT_EQ(apartIn("monster_alien_grunt"), 2);
  EXPECT_EQ(apartIn("monster_human_grunt"), 0);
}

TEST(Colourings, OfTwoEqualPartsNeitherIsCutOff) {
  TextMap map;
  map.room({{0, -128, 0}, {1024, 128, 200}}).box({{500, -128, 0}, {516, 128, 200}});
  for (const float x : {100.0F, 300.0F, 700.0F, 900.0F}) map.node({x, 0, 16});
  const Overlay overlay = present(*firstSystemOf(map.file()), nullptr, {}, {"monster_human_grunt"});
  EXPECT_EQ(std::ranges::count(overlay.lines, overlay.layerWithId("usable"),
                               [](const Line& line) { return line.mark.layer; }),
            4);
}

TEST(EverySystem, HasUniqueRowsAndItsItemsCanBeInFocusInEveryColourMode) {
  const Workspace workspace = workspaceOf(sampleMap());
  for (const SystemId id : workspace.systems()) {
    const SystemPtr system = workspace.system(id).value().system;
    for (const ColourMode& mode : colourModesOf(*system)) {
      if (mode.isMonster && mode.id != "monster_barney") continue;
      SCOPED_TRACE(system->name() + " by " + mode.id);
      const Overlay overlay = present(*system, workspace.level().get(), workspace.files().models, {mode.id});
      for (LayerIndex layer = 0; std::size_t{layer} < overlay.layers.size(); ++layer)
        EXPECT_EQ(overlay.layerWithId(overlay.layers[layer].id), layer);
      const Item item = overlay.joins.empty() ? overlay.markers.at(0).mark.item : overlay.joins.front().from;
      EXPECT_THAT(focusOf(overlay, {&item, 1}, {}).labels, Not(IsEmpty()));
    }
  }
}

}  // namespace
}  // namespace nodescope::testing
