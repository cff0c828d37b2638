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

  explicit RebuiltGraph(const Level& level) {
    const waypoints::Graph graph = waypoints::buildGraph(level, waypoints::Game::HalfLife2).graph;
    for (const waypoints::Node& node : graph.nodes)
      nodes.emplace(node.editorId, node.origin.x, node.origin.y, node.origin.z, node.type);
    for (const waypoints::Link& link : graph.links)
      links[std::minmax(graph.nodes[link.first.index()].editorId, graph.nodes[link.second.index()].editorId)] =
          link.moves;
  }

  std::size_t linksAlsoIn(const RebuiltGraph& other) const {
    return static_cast<std::size_t>(std::ranges::count_if(links, [&](const auto& link) {
      return other.links.contains(link.first) && other.links.at(link.first) == link.second;
    }));
  }
};

std::vector<Entity> nodesOf(const Level& level) {
  std::vector<Entity> nodes;
  std::ranges::copy_if(level.entities, std::back_inserter(nodes), isSourceNode);
  return nodes;
}

Level withNodeOrderOf(const Level& compiled, Level source) {
  const std::vector<Entity> own = nodesOf(source);
  auto slot = source.entities.begin();
  for (const Entity& wanted : nodesOf(compiled)) {
    slot = std::find_if(slot, source.entities.end(), isSourceNode);
    *slot++ =
        *std::ranges::find(own, wanted.text("hammerid"), [](const Entity& each) { return each.text("hammerid"); });
  }
  return source;
}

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

TEST(RealVmfs, AtTheCompilesVersionTheNodesAreEqualAndInItsOrderTheLinksToo) {
  SKIP_WITHOUT_REAL_MAPS();
  std::map<std::string, std::pair<std::size_t, std::size_t>> agreeing;
  for (const FileRef& file : realVmfs()) {
    const std::optional<FileRef> map = findCompileOf(file);
    if (!map) continue;
    const Level source = *workspaceOf(file).level();
    const Level compiled = *workspaceOf(*map).level();
    if (compiled.source->revision != source.source->revision) continue;
    const RebuiltGraph own(source);
    const RebuiltGraph wanted(compiled);
    ASSERT_EQ(own.nodes, wanted.nodes) << file.path;
    EXPECT_EQ(RebuiltGraph(withNodeOrderOf(compiled, source)).links, wanted.links) << file.path;
    agreeing[file.stem()] = {wanted.linksAlsoIn(own), std::max(own.links.size(), wanted.links.size())};
  }
  // Hammer has saved the nodes of dd_01 in another order since its compile, and the game's build depends on that.
  const decltype(agreeing) expected{{"dd_01", {51, 55}},       {"snowcomp1", {44, 44}},
                                    {"test_combat", {15, 15}}, {"testmap_synth", {31, 31}},
                                    {"testroom_tank", {0, 0}}, {"testroom_pplatform", {159, 159}}};
  EXPECT_EQ(agreeing, expected);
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
