// Carrying a compiled map's node edits over to its source.
#include "core/model/editing/to_source.h"

#include <gmock/gmock.h>

#include "core/level/loaders/map_source_loader.h"
#include "core/model/editing/write_back.h"
#include "core/systems/nodegraph/editing/edits.h"
#include "core/workspace/map_files.h"
#include "tests/support/test_files.h"
#include "tests/support/text_map.h"

namespace nodescope::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::SizeIs;

TextMap floorOnly() {
  return TextMap().box({{-256, -256, -16}, {256, 256, 0}});
}

Level levelOfText(const TextMap& map) {
  return loadSourceEntities(map.file()).value();
}

Level afterWriting(const TextMap& source, const SourceChanges& carried) {
  return loadSourceEntities(
             binaryFile("a.map", editedMapFile(source.file(), levelOfText(source), carried.changes).value()))
      .value();
}

TEST(ToSource, PairsByClassAndPlaceAndKeepsTheSourcesKeys) {
  const Level compiled = levelOfText(floorOnly().node({0, 0, 16}).node({64, 0, 16}).node({128, 0, 16}));
  const TextMap source = floorOnly()
                             .airNode({0, 0, 16})
                             .node({64, 0, 16})
                             .point("info_node", {0, 0, 16}, {{"targetname", "newer"}})
                             .node({200, 0, 16});
  const NodeChanges changes{{EntityId(1), newNode({0, 32, 16})},
                            {EntityId(2), std::nullopt},
                            {EntityId(3), newNode({128, 32, 16})},
                            {EntityId(4), newNode({0, 99, 16})}};
  const SourceChanges carried = carryToSource(compiled, changes, levelOfText(source));
  EXPECT_THAT(carried.carried, ElementsAre("Move info_node at 0 0 16 to 0 32 16.", "Delete info_node at 64 0 16.",
                                           "Add info_node at 0 99 16."));
  EXPECT_THAT(carried.unpaired, ElementsAre("Move info_node at 128 0 16 to 128 32 16."));
  const Level written = afterWriting(source, carried);
  ASSERT_THAT(written.entities, SizeIs(5));
  EXPECT_EQ(written.entities[1].origin(), Vec3(0, 0, 16));
  EXPECT_EQ(written.entities[2].name(), "newer");
  EXPECT_EQ(written.entities[2].origin(), Vec3(0, 32, 16));
}

TEST(ToSource, ApplyingTwiceChangesNothingEvenWhereNodesTakeEachOthersPlaces) {
  const TextMap source = floorOnly().node({0, 0, 16}).node({64, 0, 16}).node({128, 0, 16}).node({192, 0, 16});
  const Level compiled = levelOfText(source);
  const NodeChanges changes{{EntityId(1), newNode({64, 0, 16})},
                            {EntityId(2), newNode({64, 64, 16})},
                            {EntityId(3), std::nullopt},
                            {EntityId(4), newNode({128, 0, 16})},
                            {EntityId(5), newNode({0, 99, 16})}};
  const SourceChanges first = carryToSource(compiled, changes, compiled);
  ASSERT_THAT(first.carried, SizeIs(5));
  const SourceChanges second = carryToSource(compiled, changes, afterWriting(source, first));
  EXPECT_THAT(second.changes, IsEmpty());
  EXPECT_THAT(second.alreadyThere, SizeIs(4));
}

TEST(ToSource, TwinsArePairedInOrderUnlessTheirNumberHasChanged) {
  const TextMap twins = floorOnly().node({0, 0, 16}).node({0, 0, 16});
  const NodeChanges changes{{EntityId(2), std::nullopt}};
  EXPECT_TRUE(carryToSource(levelOfText(twins), changes, levelOfText(twins)).changes.contains(EntityId(2)));
  EXPECT_THAT(carryToSource(levelOfText(twins), changes, levelOfText(floorOnly().node({0, 0, 16}))).unpaired,
              SizeIs(1));
}

TEST(ToSource, TheEditorsOwnFileWinsOverItsExport) {
  const ScratchFolder mod;
  const FileRef compiled = diskFile(mod.write("maps/a.bsp", {}));
  EXPECT_FALSE(findSourceOf(compiled));
  mod.write("maps/a.map", {});
  EXPECT_EQ(findSourceOf(compiled)->name(), "a.map");
  const std::filesystem::path older = mod.write("MapSrc/A.jmf", {});
  EXPECT_EQ(findSourceOf(compiled)->name(), "A.jmf");
  mod.write("maps/mapsrc/a.rmf", {});
  last_write_time(older, last_write_time(older) - std::chrono::hours(1));
  EXPECT_EQ(findSourceOf(compiled)->name(), "a.rmf");
}

TEST(ToSource, EveryNodeOfARealMapFindsItsPartner) {
  SKIP_WITHOUT_REAL_MAPS();
  for (const char* path :
       {"half-life/justfight/maps/next.bsp", "editors/jmf/sew03.bsp", "editors/rmf/cocoxixipilinha.bsp"}) {
    const Level compiled = loadLevel(realFile(path)).value();
    NodeChanges changes;
    for (EntityId id(0); id.index() < compiled.entities.size(); ++id.value) {
      if (isNodeEntity(compiled.entity(id)))
        changes[id] = movedTo(compiled.entity(id), raised(compiled.entity(id).origin(), 3));
    }
    const FileRef source = findSourceOf(realFile(path)).value();
    const Level entities = loadSourceEntities(source).value();
    const SourceChanges carried = carryToSource(compiled, changes, entities);
    EXPECT_EQ(carried.carried.size(), changes.size()) << path;
    const FileRef written = binaryFile(source.name(), editedMapFile(source, entities, carried.changes).value());
    EXPECT_EQ(carryToSource(compiled, changes, loadSourceEntities(written).value()).alreadyThere.size(), changes.size())
        << path;
  }
}

}  // namespace
}  // namespace nodescope::testing
