#include <fmt/format.h>
#include <gmock/gmock.h>

#include <set>

#include "core/level/loaders/map_source_loader.h"
#include "core/level/source/source_data.h"
#include "core/level/vmf/vmf_map.h"
#include "core/model/editing/to_source.h"
#include "core/model/editing/write_back.h"
#include "core/systems/waypoints/build/builder.h"
#include "tests/support/test_files.h"

namespace nodescope::testing {
namespace {

std::vector<FileRef> realVmfs() {
  std::vector<FileRef> found;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(realMapsFolder() / "editors")) {
    if (entry.path().extension() == ".vmf") found.push_back(diskFile(entry.path()));
  }
  std::ranges::sort(found, {}, &FileRef::path);
  return found;
}

/// By Node IDs, since Hammer may have reordered the entities.
struct RebuiltGraph {
  std::multiset<std::tuple<int, float, float, float, waypoints::NodeType>> nodes;
  std::map<std::pair<int, int>, std::array<waypoints::Moves, waypoints::kMaxHulls>> links;

  explicit RebuiltGraph(const FileRef& map) {
    const waypoints::Graph graph = waypoints::buildGraph(*workspaceOf(map).level(), waypoints::Game::HalfLife2).graph;
    for (const waypoints::Node& node : graph.nodes)
      nodes.emplace(node.editorId, node.origin.x, node.origin.y, node.origin.z, node.type);
    for (const waypoints::Link& link : graph.links)
      links[std::minmax(graph.nodes[link.from.index()].editorId, graph.nodes[link.to.index()].editorId)] = link.moves;
  }
};

TEST(RealVmfs, EachOpensAndDeletingAnAddedNodeGivesItsBytesBack) {
  SKIP_WITHOUT_REAL_MAPS();
  ASSERT_GE(realVmfs().size(), 15U);
  for (const FileRef& file : realVmfs()) {
    const Result<Workspace> workspace = Workspace::ofFile(file);
    ASSERT_TRUE(workspace) << workspace.error().message();
    EXPECT_TRUE(workspace->system(SystemId::Waypoints)) << file.path;
    const Level& level = *workspace->level();
    EXPECT_THAT(level.warnings, ::testing::Each(::testing::Not(::testing::HasSubstr("Left out")))) << file.path;
    EXPECT_FALSE(level.source->vmf.lacksInstances) << file.path;

    const Vec3 place{12345, 0, 8};
    const FileRef added =
        binaryFile("a.vmf", editedMapFile(file, level, {{unusedId(level, {}), newNode(place)}}).value());
    const Level after = loadSourceEntities(added).value();
    ASSERT_EQ(after.entities.back().origin(), place);
    const NodeChanges deletion{{EntityId(after.entities.size() - 1), std::nullopt}};
    EXPECT_TRUE(editedMapFile(added, after, deletion).value() == file.read().value()) << file.path;
  }
}

TEST(RealVmfs, AtTheCompilesVersionTheNodesAreEqualAndNearlyAllLinks) {
  SKIP_WITHOUT_REAL_MAPS();
  int pairs = 0;
  for (const FileRef& file : realVmfs()) {
    const std::optional<FileRef> compiled = findCompileOf(file);
    if (!compiled || loadLevel(*compiled).value().source->revision != loadLevel(file).value().source->revision)
      continue;
    ++pairs;
    const RebuiltGraph own(file);
    const RebuiltGraph wanted(*compiled);
    EXPECT_EQ(own.nodes, wanted.nodes) << file.path;
    const auto equal = static_cast<std::size_t>(std::ranges::count_if(wanted.links, [&](const auto& link) {
      return own.links.contains(link.first) && own.links.at(link.first) == link.second;
    }));
    fmt::print("{}: {} nodes; {} of {} links equal for every hull, and {} from the source\n", file.name(),
               own.nodes.size(), equal, wanted.links.size(), own.links.size());
    EXPECT_GT(equal, 0U) << file.path;
    EXPECT_GE(equal * 100, std::max(own.links.size(), wanted.links.size()) * 95) << file.path;
  }
  EXPECT_GE(pairs, 6);
}

TEST(RealVmfs, TheDisplacementsAreTheCompilers) {
  SKIP_WITHOUT_REAL_MAPS();
  const auto own = loadLevel(realFile("editors/vmf/dd_01.vmf")).value().source;
  const auto compiled = loadLevel(realFile("editors/vmf/dd_01.bsp")).value().source;
  ASSERT_EQ(own->terrain.size(), compiled->terrain.size());
  ASSERT_FALSE(own->terrain.empty());
  const auto isInSource = [&](const TerrainTriangle& wanted) {
    return std::ranges::any_of(own->terrain, [&](const TerrainTriangle& each) {
      return std::ranges::equal(each.corners, wanted.corners,
                                [](Vec3 a, Vec3 b) { return glm::distance(a, b) < 0.1F; });
    });
  };
  EXPECT_EQ(std::ranges::count_if(compiled->terrain, isInSource), std::ssize(compiled->terrain));
}

TEST(RealVmfs, EveryCompiledNodeIsMovedInItsSourceOnce) {
  SKIP_WITHOUT_REAL_MAPS();
  for (const char* name : {"dd_01", "interrogation", "snowcomp1", "test_combat"}) {
    const FileRef map = realFile(fmt::format("editors/vmf/{}.bsp", name));
    const Level compiled = loadLevel(map).value();
    NodeChanges changes;
    for (EntityId id(0); id.index() < compiled.entities.size(); ++id.value) {
      const Entity& node = compiled.entity(id);
      if (isSourceNode(node)) changes[id] = movedTo(node, raised(node.origin(), 4));
    }
    const FileRef file = findSourceOf(map).value();
    const Level source = loadSourceEntities(file).value();
    const SourceChanges carried = carryToSource(compiled, changes, source);
    EXPECT_EQ(carried.carried.size(), changes.size()) << name;
    const Level after =
        loadSourceEntities(binaryFile("a.vmf", editedMapFile(file, source, carried.changes).value())).value();
    EXPECT_EQ(carryToSource(compiled, changes, after).alreadyThere.size(), changes.size()) << name;
  }
}

}  // namespace
}  // namespace nodescope::testing
