#include <gmock/gmock.h>

#include "core/base/io/text.h"
#include "core/level/loaders/map_source_loader.h"
#include "core/model/editing/to_source.h"
#include "core/model/editing/write_back.h"
#include "tests/support/test_files.h"
#include "tests/support/vmf_writer.h"

namespace nodescope::testing::vmf {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::SizeIs;

const std::string kCameras = block("cameras", pairs({{"activecamera", "-1"}}));
const std::string kTwoNodes = room() + node(10, 1, {-100, 0, 8}) + node(11, 2, {100, 0, 8});

FileRef fileOfText(const std::string& text) {
  return files({{"a.vmf", text}, {"b.vmf", world("") + node(2, 7, {0, 200, 8})}});
}

Level entitiesOfText(const std::string& text) {
  return loadSourceEntities(fileOfText(text)).value();
}

std::string patched(const std::string& text, const NodeChanges& changes) {
  const Result<Bytes> bytes = editedMapFile(fileOfText(text), entitiesOfText(text), changes);
  return bytes ? std::string(asText(*bytes)) : bytes.error().message();
}

std::string replaced(std::string text, std::string_view old, std::string_view fresh) {
  for (std::size_t at = text.find(old); at != text.npos; at = text.find(old, at + fresh.size()))
    text.replace(at, old.size(), fresh);
  return text;
}

Entity withKey(Entity changed, const char* key, const char* value) {
  changed.set(key, value);
  return changed;
}

Entity linkBetween(const char* from, const char* to) {
  return {{{"classname", "info_node_link"}, {"startnode", from}, {"endnode", to}, {"origin", "0 0 64"}}};
}

/// Also checks that applying the changes again would write nothing.
std::string applied(const Level& compiled, const NodeChanges& changes, const std::string& source) {
  std::string written = patched(source, carryToSource(compiled, changes, entitiesOfText(source)).changes);
  EXPECT_THAT(carryToSource(compiled, changes, entitiesOfText(written)).carried, IsEmpty());
  return written;
}

TEST(VmfWriteBack, AnAddedNodeGetsIdsAboveTheHiddenOnes) {
  const std::string before = kTwoNodes + block("hidden", node(30, 3, {}));
  EXPECT_EQ(patched(before + kCameras, {{EntityId(3), withKey(newNode({1, 2, 3}), "nodeid", "3")}}),
            before + node(31, 4, {1, 2, 3}) + kCameras);
}

TEST(VmfWriteBack, LinksFollowTheFreshIds) {
  const Level level = entitiesOfText(
      patched(kTwoNodes + block("hidden", node(30, 3, {})), {{EntityId(3), withKey(newNode({1, 2, 3}), "nodeid", "3")},
                                                             {EntityId(4), withKey(newNode({4, 5, 6}), "nodeid", "4")},
                                                             {EntityId(5), linkBetween("3", "4")},
                                                             {EntityId(6), linkBetween("1", "3")}}));
  const auto endsOf = [&](std::size_t index) {
    return std::pair(level.entities.at(index).integer("startnode"), level.entities.at(index).integer("endnode"));
  };
  EXPECT_EQ(endsOf(5), std::pair(4, 5));
  EXPECT_EQ(endsOf(6), std::pair(1, 4));
  EXPECT_FALSE(level.entities[5].has("nodeid"));
}

TEST(VmfWriteBack, OnlyTheChangedValuesAreTouched) {
  const std::string text = replaced(kTwoNodes, "\"nodeid\" \"1\"", "\"NodeID\"   \"1\" // mine\n\t\"Group\" \"a\"");
  Entity moved = withKey(movedTo(entitiesOfText(text).entities[1], {1e-5F, 0.5F, 8}), "hinttype", "12");
  std::erase_if(moved.keys, [](const KeyValue& pair) { return pair.key == "group"; });
  EXPECT_EQ(patched(text, {{EntityId(1), moved}}),
            replaced(text, "\"Group\" \"a\"\n\t\"origin\" \"-100 0 8\"",
                     "\"hinttype\" \"12\"\n\t\"origin\" \"0.0000 0.5000 8.0000\""));
  EXPECT_THAT(patched(text, {{EntityId(1), withKey(moved, "message", "a\"b")}}), HasSubstr("takes no quotes"));
}

TEST(VmfWriteBack, LineEndsIndentsAndTheMarkStayAndDeletingUndoesAdding) {
  const auto withCrLf = [](const std::string& text) { return "\xEF\xBB\xBF" + replaced(text, "\n", "\r\n"); };
  const auto withSpaces = [](const std::string& text) { return replaced(text, "\t", "  "); };
  const auto withoutEnd = [&](const std::string& text) { return std::string(trimmed(withCrLf(text))); };
  for (const auto& restyled :
       std::vector<std::function<std::string(const std::string&)>>{withCrLf, withSpaces, withoutEnd}) {
    const std::string added = patched(restyled(kTwoNodes), {{EntityId(3), newNode({1, 2, 3})}});
    EXPECT_EQ(added, restyled(kTwoNodes + node(12, 3, {1, 2, 3})));
    EXPECT_EQ(patched(added, {{EntityId(3), std::nullopt}}), restyled(kTwoNodes));
    EXPECT_EQ(patched(added, {{EntityId(2), std::nullopt}, {EntityId(3), std::nullopt}, {EntityId(4), newNode({})}}),
              restyled(room() + node(10, 1, {-100, 0, 8}) + node(13, 4, {})));
  }
}

TEST(VmfWriteBack, AFileWhoseNodesHaveChangedIsRefusedButOneInAnotherOrderIsNot) {
  const Level level = entitiesOfText(kTwoNodes);
  const NodeChanges deletion{{EntityId(1), std::nullopt}};
  const Result<Bytes> stale = editedMapFile(fileOfText(replaced(kTwoNodes, "-100", "-90")), level, deletion);
  EXPECT_THAT(stale.error().message(), HasSubstr("reload it first"));
  const std::string reordered = room() + node(11, 2, {100, 0, 8}) + node(10, 1, {-100, 0, 8});
  EXPECT_EQ(asText(editedMapFile(fileOfText(reordered), level, deletion).value()), room() + node(11, 2, {100, 0, 8}));
}

TEST(VmfWriteBack, ANodeOfAnInstanceIsToldAndNeverWritten) {
  const std::string text = kTwoNodes + instance(12, "b.vmf", {});
  const Level level = entitiesOfText(text);
  const NodeChanges changes{{EntityId(1), std::nullopt},
                            {EntityId(3), movedTo(level.entities[3], {9, 9, 9})},
                            {EntityId(4), linkBetween("2", "7")}};
  EXPECT_THAT(patched(text, changes), HasSubstr("belongs to the instance b.vmf"));
  EXPECT_THAT(patched(text, {*changes.rbegin()}), HasSubstr("belongs to the instance b.vmf"));
  EXPECT_THAT(carryToSource(level, changes, level).inInstances, ElementsAre(HasSubstr("b.vmf"), HasSubstr("b.vmf")));
  EXPECT_EQ(applied(level, changes, text), replaced(text, node(10, 1, {-100, 0, 8}), ""));

  // Without the instance, its node's raised ID is that of a node that the mapper has added since.
  const Level later = entitiesOfText(kTwoNodes + instance(12, "gone.vmf", {}) + node(14, 3, {0, -200, 8}));
  ASSERT_EQ(level.entities[3].text("hammerid"), "14");
  EXPECT_THAT(carryToSource(level, {{EntityId(3), std::nullopt}}, later).unpaired, SizeIs(1));
}

TEST(VmfCarrying, HammersIdFindsANodeThatHasMovedSinceTheCompile) {
  const Level compiled = entitiesOfText(kTwoNodes);
  const std::string source = room() + node(11, 2, {-100, 0, 8}) + node(10, 1, {0, 64, 8});
  EXPECT_EQ(applied(compiled, {{EntityId(1), movedTo(compiled.entities[1], {5, 5, 8})}}, source),
            replaced(source, "0 64 8", "5 5 8"));
}

TEST(VmfCarrying, NodesThatTakeEachOthersPlacesAreWrittenOnceWithOrWithoutIds) {
  for (const bool hasIds : {true, false}) {
    Level compiled = entitiesOfText(kTwoNodes);
    for (Entity& each : compiled.entities)
      std::erase_if(each.keys, [&](const KeyValue& pair) { return !hasIds && pair.key == "hammerid"; });
    const NodeChanges changes{{EntityId(1), std::nullopt},
                              {EntityId(2), movedTo(compiled.entities[2], {-100, 0, 8})},
                              {EntityId(3), withKey(newNode({100, 0, 8}), "nodeid", "3")}};
    EXPECT_EQ(applied(compiled, changes, kTwoNodes), room() + node(11, 2, {-100, 0, 8}) + node(12, 3, {100, 0, 8}));
  }
}

TEST(VmfCarrying, ClassAndPlaceFindANodeWhoseIdsHaveChangedAndLinksUseTheSourcesIds) {
  const std::string source = room() + node(20, 3, {-100, 0, 8}) + node(21, 4, {100, 0, 8});
  const NodeChanges changes{{EntityId(2), std::nullopt},
                            {EntityId(3), withKey(newNode({0, 99, 8}), "nodeid", "3")},
                            {EntityId(4), linkBetween("1", "3")}};
  const Level level = entitiesOfText(applied(entitiesOfText(kTwoNodes), changes, source));
  ASSERT_THAT(level.entities, SizeIs(4));
  EXPECT_EQ(level.entities[2].integer("nodeid"), 5);
  EXPECT_EQ(level.entities[3].integer("startnode"), 3);
  EXPECT_EQ(level.entities[3].integer("endnode"), 5);
}

TEST(VmfCarrying, ALinkToANodeThatIsGoneIsLeftOutAndALinkThatLosesItsNodeIsTold) {
  const Level compiled = entitiesOfText(kTwoNodes);
  const Level source = entitiesOfText(room() + node(10, 1, {-100, 0, 8}) + link(12, 1, 9));
  EXPECT_THAT(carryToSource(compiled, {{EntityId(3), linkBetween("1", "2")}}, source).unpaired, SizeIs(1));
  EXPECT_THAT(carryToSource(compiled, {{EntityId(1), std::nullopt}}, source).carried,
              ElementsAre(HasSubstr("Node ID 1 is still named by info_node_link from Node ID 1 to 9")));
}

TEST(VmfCarrying, TheSourceAndTheCompileFindEachOther) {
  for (const char* path : {"game/mod/maps/a.vmf", "game/mod/mapsrc/a.vmf", "game/sdk_content/maps/a.vmf",
                           "game/sourcesdk_content/mod/mapsrc/a.vmf"}) {
    const FileRef map = files({{"game/mod/maps/a.bsp", "VBSP"}, {"game/mod/maps/a.map", "{}"}, {path, kTwoNodes}});
    EXPECT_EQ(findSourceOf(map).value().path, path);
    EXPECT_EQ(findCompileOf({map.source, path}).value().path, map.path);
  }
  EXPECT_FALSE(findSourceOf(files({{"a.bsp", "\x1E"}, {"a.vmf", kTwoNodes}})));
}

}  // namespace
}  // namespace nodescope::testing::vmf
