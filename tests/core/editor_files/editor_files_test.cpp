// Reading and patching Hammer's .rmf and J.A.C.K.'s .jmf.
#include <gmock/gmock.h>

#include "core/base/io/text.h"
#include "core/level/editor_files/editor_file.h"
#include "core/level/loaders/map_source_loader.h"
#include "core/model/editing/write_back.h"
#include "core/nodegraph/builder.h"
#include "core/systems/nodegraph/editing/edits.h"
#include "core/workspace/map_files.h"
#include "tests/support/editor_writer.h"
#include "tests/support/test_files.h"

namespace nodescope::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

std::vector<FileRef> bothFormats(const EditorWriter& writer = EditorWriter::usual()) {
  return {binaryFile("a.rmf", writer.rmf()), binaryFile("a.jmf", writer.jmf())};
}

std::vector<FileRef> realEditorFiles() {
  std::vector<FileRef> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(realMapsFolder() / "editors")) {
    if (entry.path().extension() == ".rmf" || entry.path().extension() == ".jmf")
      files.push_back(diskFile(entry.path()));
  }
  return files;
}

/// "info_node 0 0 16"
std::vector<std::string> entityLines(const Level& level) {
  std::vector<std::string> lines;
  for (const Entity& entity : level.entities)
    lines.push_back(std::string(entity.className()) + ' ' + (entity.has("origin") ? formatPoint(entity.origin()) : "") +
                    std::string(entity.text("model")));
  return lines;
}

Level entitiesIn(const FileRef& file) {
  return loadSourceEntities(file).value();
}

FileRef patched(const FileRef& file, const NodeChanges& changes) {
  return binaryFile(file.name(), editedMapFile(file, entitiesIn(file), changes).value());
}

EntityId lastNodeOf(const Level& level) {
  EntityId last;
  for (EntityId id(0); id.index() < level.entities.size(); ++id.value)
    last = isNodeEntity(level.entity(id)) ? id : last;
  return last;
}

TEST(EditorFiles, OpenWithTheirDoorNodesAndPath) {
  for (const FileRef& file : bothFormats()) {
    const auto site = loadMapFiles(file).value().site;
    EXPECT_THAT(
        entityLines(*site->level),
        ElementsAre("worldspawn ", "func_door *1", "info_node -80 0 16", "info_node 80 0 16", "info_node 80 64 16",
                    "path_corner -96 64 8", "path_corner -64 64 8", "path_corner -32 64 8", "path_corner -64 64 8"));
    EXPECT_EQ(site->level->entities[7].text("target"), "way03");
    EXPECT_EQ(site->level->entities[8].text("target"), "way");
    EXPECT_THAT(site->level->warnings, ::testing::IsEmpty());
    const Graph graph = buildGraph(*site).graph;
    EXPECT_EQ(graph.links.size(), 6U);
    EXPECT_EQ(std::ranges::count_if(graph.links, &GraphLink::hasEntity), 4);
  }
}

TEST(EditorFiles, HiddenNodesAreIncludedAndCounted) {
  EditorWriter writer = EditorWriter::usual();
  writer.points[1].hidden = true;
  for (const FileRef& file : bothFormats(writer)) {
    EXPECT_EQ(entitiesIn(file).entities.size(), 9U);
    EXPECT_THAT(entitiesIn(file).warnings, Contains(HasSubstr("hides 1 node")));
  }
}

TEST(EditorFiles, AMoveChangesOnlyTheOriginsBytes) {
  for (const FileRef& file : bothFormats()) {
    const FileRef moved = patched(file, {{EntityId(2), movedTo(entitiesIn(file).entities[2], {-72, 8, 24})}});
    EXPECT_EQ(entitiesIn(moved).entities[2].origin(), Vec3(-72, 8, 24));
    Bytes expected = file.read().value();
    const Vec3 place{-72, 8, 24};
    std::memcpy(&expected[readEditorFile(expected, {}).entities[2].record->originAt], &place, sizeof place);
    EXPECT_EQ(moved.read().value(), expected);
  }
}

TEST(EditorFiles, KeysAndTheClassCanChange) {
  for (const FileRef& file : bothFormats()) {
    Entity node = entitiesIn(file).entities[2];
    std::erase_if(node.keys, [](const KeyValue& pair) { return pair.key == "hinttype"; });
    for (const KeyValue& pair :
         {KeyValue{"classname", "info_node_air"}, {"activity", "7"}, {"angles", "0 90 0"}, {"spawnflags", "2"}})
      node.set(pair.key, pair.value);
    const Entity read = entitiesIn(patched(file, {{EntityId(2), node}})).entities[2];
    EXPECT_EQ(read.keys.size(), node.keys.size());
    for (const KeyValue& pair : node.keys) EXPECT_EQ(read.text(pair.key), pair.value) << file.name();
  }
}

TEST(EditorFiles, DeletingAGroupsLastMemberMendsTheCounts) {
  for (const FileRef& file : bothFormats()) {
    const FileRef less = patched(file, {{EntityId(2), std::nullopt}});
    std::vector<std::string> expected = entityLines(entitiesIn(file));
    expected.erase(expected.begin() + 2);
    EXPECT_EQ(entityLines(entitiesIn(less)), expected);
    EXPECT_THAT(readEditorFile(less.read().value(), {}).groups, ::testing::IsEmpty());
  }
}

TEST(EditorFiles, ANewNodeHasTheEditorsOwnSize) {
  const std::vector<FileRef> files = bothFormats();
  const auto growthOf = [](const FileRef& file) {
    return patched(file, {{EntityId(99), newNode({0, 64, 16})}}).read().value().size() - file.read().value().size();
  };
  EXPECT_EQ(growthOf(files[0]), 76U);
  EXPECT_EQ(growthOf(files[1]), 268U);
}

TEST(EditorFiles, WhatCannotBeReadOrHeldIsRefusedByName) {
  for (const FileRef& file : bothFormats()) {
    Bytes bytes = file.read().value();
    bytes.resize(bytes.size() / 2);
    EXPECT_THAT(loadLevel(binaryFile(file.name(), bytes)).error().message(), HasSubstr(file.name()));
    EXPECT_THAT(loadLevel(textFile(file.name(), "{ }")).error().cause, HasSubstr("neither an .rmf"));
  }
  const FileRef rmf = bothFormats()[0];
  Entity wordy = newNode({0, 0, 16});
  wordy.set("targetname", std::string(255, 'a'));
  EXPECT_THAT(editedMapFile(rmf, entitiesIn(rmf), {{EntityId(99), wordy}}).error().cause, HasSubstr("254 characters"));
}

TEST(EditorFiles, GroupsWithoutEndAreRefused) {
  Bytes bytes = EditorWriter().rmf();
  const std::string_view group("\nCMapGroup\0\0\0\0\0\0\0\0\1\0\0\0", 22);
  const auto at = static_cast<std::ptrdiff_t>(asText(bytes).find(group));
  for (int depth = 0; depth < 300; ++depth) bytes.insert(bytes.begin() + at, group.begin(), group.end());
  EXPECT_THAT(loadLevel(binaryFile("a.rmf", bytes)).error().cause, HasSubstr("nested more than 256 deep"));
}

TEST(RealEditorFiles, AllOpenAndThoseThatMatchGiveTheirExportsGraph) {
  SKIP_WITHOUT_REAL_MAPS();
  int pairs = 0;
  for (const FileRef& file : realEditorFiles()) {
    SCOPED_TRACE(file.name());
    const auto own = loadMapFiles(file).value().site;
    const std::optional<FileRef> exportFile = file.folder().find(file.stem() + ".map");
    // J.A.C.K. has lost the order of its groups in this one.
    if (!exportFile || file.stem() == "l1a1b") continue;
    const auto exported = loadMapFiles(*exportFile).value().site;
    ++pairs;
    if (file.stem() != "cocoxixipilinha") {
      EXPECT_EQ(entityLines(*own->level), entityLines(*exported->level));
      EXPECT_EQ(own->level->hullNodes.size(), exported->level->hullNodes.size());
    }
    const Graph graph = buildGraph(*own).graph;
    const Graph expected = buildGraph(*exported).graph;
    EXPECT_TRUE(graph.nodes == expected.nodes && graph.links == expected.links &&
                graph.routeBytes == expected.routeBytes);
  }
  EXPECT_GE(pairs, 11);
}

TEST(RealEditorFiles, HaveTheFlagsThatTheirEditorExports) {
  SKIP_WITHOUT_REAL_MAPS();
  for (const char* path : {"jmf/test_trigger_script.jmf", "rmf/toysoliders.rmf"}) {
    const FileRef file = realFile(std::string("editors/") + path);
    const auto flagsOf = [](const Entity& entity) { return entity.integer("spawnflags"); };
    EXPECT_TRUE(std::ranges::equal(entitiesIn(file).entities,
                                   entitiesIn(*file.folder().find(file.stem() + ".map")).entities, {}, flagsOf,
                                   flagsOf))
        << path;
  }
}

TEST(RealEditorFiles, AddMoveAndDeleteReadBackAndRestoreTheBytes) {
  SKIP_WITHOUT_REAL_MAPS();
  for (const FileRef& file : realEditorFiles()) {
    SCOPED_TRACE(file.name());
    const Level level = entitiesIn(file);
    const FileRef added = patched(file, {{unusedId(level, {}), newNode({8, 16, 24})}});
    std::vector<std::string> lines = entityLines(level);
    lines.emplace_back("info_node 8 16 24");
    ASSERT_EQ(entityLines(entitiesIn(added)), lines);
    const EntityId node = lastNodeOf(entitiesIn(added));
    const FileRef moved = patched(added, {{node, newNode({-8, 0, 40})}});
    lines.back() = "info_node -8 0 40";
    EXPECT_EQ(entityLines(entitiesIn(moved)), lines);
    EXPECT_EQ(patched(moved, {{node, std::nullopt}}).read().value(), file.read().value());

    if (const EntityId own = lastNodeOf(level)) {
      lines = entityLines(level);
      lines.erase(lines.begin() + own.value);
      EXPECT_EQ(entityLines(entitiesIn(patched(file, {{own, std::nullopt}}))), lines);
    }
  }
}

}  // namespace
}  // namespace nodescope::testing
