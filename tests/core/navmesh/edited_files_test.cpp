// Edits of whole meshes: through the workspace, into files, and back.
#include <fmt/format.h>

#include <random>
#include <set>

#include "core/level/source/source_data.h"
#include "core/model/overlay/legend.h"
#include "core/systems/navmesh/files/find_nav.h"
#include "core/systems/navmesh/files/nav_file.h"
#include "core/systems/navmesh/system/navmesh_system.h"
#include "core/systems/navmesh/system/saving.h"
#include "tests/core/navmesh/mesh_fixture.h"

namespace nodescope::testing {
namespace {

using namespace navmesh;

SystemPtr meshSystemOf(const Workspace& workspace) {
  return workspace.system(SystemId::NavMesh).value().system;
}

const Mesh& meshIn(const SystemPtr& system) {
  return dynamic_cast<const NavMeshSystem&>(*system).view().mesh();
}

Mesh savedMeshOf(const SystemPtr& system) {
  return loadNav(binaryFile("a.nav", system->encode().value())).value();
}

Change randomEdit(const Mesh& mesh, std::mt19937& random) {
  const Area& area = mesh.areas[random() % mesh.areas.size()];
  const std::vector<AreaId>& side = area.connections[random() % 4];
  const std::string own = std::to_string(area.id);
  const std::string next = std::to_string(side.empty() ? area.id : side[random() % side.size()]);
  const std::string any = std::to_string(mesh.areas[random() % mesh.areas.size()].id);
  const auto point = [](Vec3 at) { return fmt::format("{},{},{}", at.x, at.y, at.z); };
  const std::string ways = random() % 2 == 0 ? "one" : "both";
  const auto edits =
      std::to_array<Change>({{"split", {{"area", own}}},
                             {"merge", {{"areas", own + ';' + next}}},
                             {"splice", {{"from", own}, {"to", any}}},
                             {"connect", {{"from", own}, {"to", any}, {"ways", ways}}},
                             {"connect", {{"from", own}, {"to", "ladder:0"}}},
                             {"disconnect", {{"from", own}, {"to", next}, {"ways", ways}}},
                             {"delete", {{"areas", own + ';' + next}}},
                             {"create", {{"from", point(area.high)}, {"to", point(area.high + Vec3{50, -50, 0})}}},
                             {"reshape", {{"areas", own}, {"part", kAreaCorners[random() % 4]}, {"by", "25,-25,3"}}},
                             {"mark", {{"areas", own}, {"attribute", "no jump"}}},
                             {"place", {{"areas", own + ';' + any}, {"name", "Place" + ways}}}});
  return edits[random() % edits.size()];
}

/// Every id that the mesh names and does not have.
std::vector<std::uint32_t> looseIdsOf(const Mesh& mesh) {
  std::set<std::uint32_t> areas;
  std::set<std::uint32_t> spots;
  std::set<std::uint32_t> ladders;
  std::vector<std::uint32_t> loose;
  for (const Area& area : mesh.areas) {
    if (area.id == 0 || !areas.insert(area.id).second) loose.push_back(area.id);
    for (const Spot& spot : area.spots) spots.insert(spot.id);
  }
  const auto need = [&](const std::set<std::uint32_t>& known, std::uint32_t id) {
    if (!known.contains(id)) loose.push_back(id);
  };
  const auto mayNeed = [&](std::initializer_list<AreaId> ids) {
    for (const AreaId id : ids) need(areas, id == 0 ? mesh.areas[0].id : id);
  };
  for (const Ladder& ladder : mesh.ladders) {
    ladders.insert(ladder.id);
    mayNeed({ladder.bottomArea, ladder.topAreas[0], ladder.topAreas[1], ladder.topAreas[2], ladder.topAreas[3]});
  }
  for (const Area& area : mesh.areas) {
    for (const auto& side : area.connections) std::ranges::for_each(side, std::bind_front(need, std::cref(areas)));
    for (const auto& way : area.source.ladders) std::ranges::for_each(way, std::bind_front(need, std::cref(ladders)));
    for (const Approach& each : area.approaches) mayNeed({each.here, each.previous, each.next});
    for (const SourceFields::Seen& seen : area.source.seen) need(areas, seen.area);
    mayNeed({area.source.seesAs});
    for (const Encounter& encounter : area.encounters) {
      for (const AreaId id : {encounter.from, encounter.to}) need(areas, id);
      for (const auto& sighting : encounter.sightings) need(spots, sighting.spot);
    }
  }
  return loose;
}

/// Gives the tools that were used.
std::set<std::string> editAtRandom(const FileRef& file, std::uint32_t seed, std::size_t count) {
  SCOPED_TRACE(file.name());
  std::mt19937 random(seed);
  std::set<std::string> used;
  Workspace workspace = workspaceOf(file);
  while (workspace.changes().size() < count) {
    const Change edit = randomEdit(meshIn(meshSystemOf(workspace)), random);
    workspace = workspace.withChange(SystemId::NavMesh, edit).value_or(workspace);
    if (!workspace.changes().empty()) used.insert(workspace.changes().back().change.tool);
  }
  const SystemPtr edited = meshSystemOf(workspace);
  const Bytes bytes = edited->encode().value();
  Mesh read = loadNav(binaryFile("a.nav", bytes)).value();
  EXPECT_TRUE(encodeNav(read) == bytes);
  EXPECT_THAT(looseIdsOf(read), ::testing::IsEmpty());
  EXPECT_EQ(read.version, std::max(loadNav(file)->version, kLastGoldSrcVersion));
  if (!read.isSource()) read.ladders = meshIn(edited).ladders;
  EXPECT_TRUE(haveSameAreas(read, meshIn(edited)));
  // As a project does it, and as undo does.
  EXPECT_TRUE(haveSameAreas(meshIn(meshSystemOf(workspaceOf(file).withChanges(workspace.changes()))), meshIn(edited)));
  EXPECT_TRUE(meshSystemOf(workspace.withChanges({}))->encode().value() == *file.read());
  return used;
}

/// A map with its mesh beside it.
class MappedMesh : public ::testing::Test {
 protected:
  Workspace with(const Workspace& workspace, const Change& change) const {
    return workspace.withChange(SystemId::NavMesh, change).value();
  }

  const TextMap map_ = hallWithLadder().box({{-60, -210, 48}, {60, 0, 400}});
  ScratchFolder scratch_;
  const FileRef nav_ = diskFile(scratch_.write("a.nav", openMesh(map_).value()->encode().value()));
  const FileRef file_ = diskFile(scratch_.write("a.map", asBytes(map_.text())));
};

TEST_F(MappedMesh, SeededEditsReadBackWithValidIdsAndUndoToTheSameBytes) {
  for (std::uint32_t seed = 1; seed <= 5; ++seed) EXPECT_GE(editAtRandom(nav_, seed, 12).size(), 3U);
}

TEST(RealMeshEdits, SeededEditsReadBackWithValidIdsAndUndoToTheSameBytes) {
  SKIP_WITHOUT_REAL_MAPS();
  std::set<std::string> used;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(realMapsFolder())) {
    if (entry.path().extension() == ".nav")
      used.merge(editAtRandom(diskFile(entry.path()), static_cast<std::uint32_t>(entry.file_size()), 60));
  }
  EXPECT_EQ(used.size(), 10U);
}

TEST_F(MappedMesh, SavingBringsTheAnalysisUpToDate) {
  const SystemPtr edited = meshSystemOf(with(workspaceOf(file_), {"split", {{"area", "-300,0,0"}}}));
  ASSERT_TRUE(edited->isIncomplete());
  const Mesh saved = savedMeshOf(edited);
  for (const Area& area : saved.areas) {
    std::size_t ways = 0;
    for (const auto& side : area.connections) ways += side.size();
    EXPECT_EQ(area.encounters.size(), ways * (ways - 1)) << area.id;
  }
  const SystemPtr whole = edited->completed({});
  EXPECT_FALSE(whole->isIncomplete());
  EXPECT_EQ(whole->encode().value(), edited->encode().value());
  EXPECT_THAT(edited->warningOnSaving(), ::testing::HasSubstr("No game has loaded"));
}

TEST_F(MappedMesh, EachMeshKeepsItsOwnEditsAndPlaceNamesCarryOver) {
  Workspace workspace = with(workspaceOf(file_), {"place", {{"areas", "300,0,240"}, {"name", "Loft"}}});
  workspace = with(workspace, {"delete", {{"areas", "-300,0,0"}}});
  ASSERT_EQ(workspace.graphOf(SystemId::NavMesh), GraphSource::Stored);
  const std::size_t stored = meshIn(meshSystemOf(workspace)).areas.size();
  const auto placeAt = [&](Vec3 point) {
    const Network network(meshIn(meshSystemOf(workspace)));
    return std::string(network.mesh.placeOf(network.area(network.areaNear(point, 50))));
  };

  workspace = with(workspace, {"generate", {{"sampling", "exact"}}});
  EXPECT_EQ(meshIn(meshSystemOf(workspace)).areas.size(), stored + 1);
  EXPECT_EQ(placeAt({300, 0, 240}), "Loft");
  workspace = with(workspace, {"place", {{"areas", "-300,0,0"}, {"name", "Hall"}}});
  workspace = with(workspace, {"generate", {{"sampling", "box"}}});
  EXPECT_EQ(placeAt({300, 0, 240}) + placeAt({-300, 0, 0}), "LoftHall");

  const OpenSystem back = workspace.withGraph(GraphSource::Stored).system(SystemId::NavMesh).value();
  EXPECT_THAT(back.skipped, ::testing::IsEmpty());
  EXPECT_EQ(meshIn(back.system).areas.size(), stored);
  EXPECT_EQ(meshIn(back.system).places.size(), 1U);
}

TEST(SourceMeshes, AreFoundInTheGamesOrderAndAPackedOneIsNeverStale) {
  const ScratchFolder scratch;
  const FileRef map =
      diskFile(scratch.copy(builtInFile("sample/maps/source_sample.bsp"), "cstrike/download/maps/a.bsp"));
  const Bytes nav = encodeNav({.bspSize = 1, .areas = {{{{0, 0, 0}, {50, 50, 0}}, 1}}});
  Level level = *workspaceOf(map).level();
  const auto data = std::make_shared<SourceData>(*level.source);
  const auto pakfile = std::make_shared<MemorySource>();
  data->pakfile = {pakfile, {}};
  level.source = data;
  EXPECT_FALSE(findSourceNav(map, level));
  for (const char* name : {"maps/embed.nav", "maps/a.nav"}) {
    pakfile->add(name, nav);
    EXPECT_THAT(findSourceNav(map, level).value().path, ::testing::EndsWith(name));
  }
  const auto isStale = [&] {
    const SystemInput input{map,     std::make_shared<Level>(level), workspaceOf(map).files().models,
                            nullptr, findSourceNav(map, level),      GraphSource::Stored};
    return std::ranges::count(openNavMesh(input, {}).value()->findings(), "mesh-stale", &Finding::code) > 0;
  };
  EXPECT_FALSE(isStale());
  for (const char* name : {"cstrike/download/maps/a.nav", "cstrike/maps/A.NAV", "cstrike/custom/bots/maps/a.nav"}) {
    scratch.write(name, nav);
    EXPECT_THAT(findSourceNav(map, level).value().path, ::testing::EndsWith(name));
  }
  EXPECT_TRUE(isStale());
}

TEST(RealMeshEdits, TheLegendCountsCrouchAndJumpAreasAsInfoDoes) {
  SKIP_WITHOUT_REAL_MAPS();
  const SystemPtr system = firstSystemOf(realFile("counter-strike/maps/cs_mansion.nav"));
  const std::vector<LegendEntry> legend = legendOf(system->overlay(), {});
  const auto count = [&](const char* title) { return std::ranges::find(legend, title, &LegendEntry::title)->count; };
  EXPECT_EQ(count("Crouch areas"), 33U);
  EXPECT_EQ(count("Jump areas"),
            std::ranges::count_if(meshIn(system).areas, [](const Area& area) { return area.has(attribute::kJump); }));
}

TEST(RealMeshEdits, ALadderThatEndsHighUpIsJoinedAsInTheGamesMesh) {
  SKIP_WITHOUT_REAL_MAPS();
  const SystemPtr generated = meshSystemOf(
      workspaceOf(realFile("counter-strike-source/maps/gg_fy_funtimes.bsp")).withGraph(GraphSource::Rebuilt));
  EXPECT_THAT(meshIn(generated).ladders, ::testing::SizeIs(4));
  for (const Finding& finding : generated->findings())
    EXPECT_THAT(finding.code, ::testing::Not(::testing::AnyOf("ladder-loose", "mesh-island"))) << finding.message;
}

}  // namespace
}  // namespace nodescope::testing
