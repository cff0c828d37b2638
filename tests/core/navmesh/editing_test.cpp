// Each edit of a mesh, on a few rectangles.
#include "core/systems/navmesh/files/for_source.h"
#include "core/systems/navmesh/files/nav_file.h"
#include "tests/core/navmesh/mesh_fixture.h"

namespace nodescope::testing {
namespace {

using namespace navmesh;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// 1 is 200 by 100. South of it lie 2 and 3, side by side; 3 only leads into it. 4 lies apart, to the east and higher.
Mesh fourAreas() {
  const auto level = [](AreaId id, Vec2 low, Vec2 high, float z) { return Area{{{low, z}, {high, z}, z, z}, id}; };
  Mesh mesh{.areas = {level(1, {0, 0}, {200, 100}, 0), level(2, {0, 100}, {100, 200}, 0),
                      level(3, {100, 100}, {200, 200}, 0), level(4, {300, 50}, {400, 150}, 40)}};
  mesh.areas[0].connections[South] = {2};
  mesh.areas[1].connections[North] = {1};
  mesh.areas[2].connections[North] = {1};
  mesh.areas[0].spots = {{7, {187, 12, 0}, Spot::kInCover}};
  return mesh;
}

class MeshEdits : public ::testing::Test {
 protected:
  void use(const Mesh& mesh) { system_ = firstSystemOf(binaryFile("a.nav", encodeNav(mesh))); }
  void SetUp() override { use(fourAreas()); }

  /// As it is saved.
  Network after(const Change& change) {
    system_ = system_->changed(system_->asNewChange(change).value()).value();
    return Network(loadNav(binaryFile("a.nav", system_->encode().value())).value());
  }
  std::string refusalOf(const Change& change) const {
    const Result<SystemPtr> changed = system_->changed(change);
    return changed ? "" : changed.error().cause;
  }
  static const Area& area(const Network& network, AreaId id) {
    return network.mesh.areas.at(network.withId(id).index());
  }

  SystemPtr system_;
};

TEST_F(MeshEdits, ASplitPassesOnConnectionsInAndOutAndSpots) {
  const Network mesh = after({"split", {{"area", "1"}, {"at", "100,0,0"}, {"axis", "x"}}});
  EXPECT_FALSE(mesh.withId(1));
  EXPECT_EQ(area(mesh, 5).high, Vec3(100, 100, 0));
  EXPECT_THAT(area(mesh, 5).connections, ElementsAre(IsEmpty(), ElementsAre(6), ElementsAre(2), IsEmpty()));
  EXPECT_THAT(area(mesh, 6).connections, ElementsAre(IsEmpty(), IsEmpty(), IsEmpty(), ElementsAre(5)));
  EXPECT_THAT(area(mesh, 2).connections[North], ElementsAre(5));
  EXPECT_THAT(area(mesh, 3).connections[North], ElementsAre(6));
  EXPECT_EQ(area(mesh, 6).spots.at(0).id, 7U);
  EXPECT_THAT(refusalOf({"split", {{"area", "2"}, {"at", "1,0,0"}, {"axis", "x"}}}), HasSubstr("more than 1 unit"));
}

TEST_F(MeshEdits, AMergeNeedsARectangleAndKeepsTheFirstsId) {
  EXPECT_THAT(refusalOf({"merge", {{"areas", "1;2"}}}), HasSubstr("make a rectangle"));
  EXPECT_THAT(refusalOf({"merge", {{"areas", "1;4"}}}), HasSubstr("only if they touch"));
  after({"mark", {{"areas", "2"}, {"attribute", "crouch"}}});
  const Network two = after({"merge", {{"areas", "3;2"}}});
  EXPECT_EQ(area(two, 3).size(), Vec2(200, 100));
  EXPECT_EQ(area(two, 3).attributes, attribute::kCrouch);
  EXPECT_THAT(area(two, 1).connections[South], ElementsAre(3));
  const Network all = after({"merge", {{"areas", "3;1"}}});
  EXPECT_EQ(all.connectionCount(), 0U);
  EXPECT_EQ(area(all, 3).spots.size(), 1U);
}

TEST_F(MeshEdits, ASpliceSlopesAcrossTheSharedStretch) {
  EXPECT_THAT(refusalOf({"splice", {{"from", "1"}, {"to", "2"}}}), HasSubstr("no gap"));
  const Network mesh = after({"splice", {{"from", "4"}, {"to", "1"}}});
  EXPECT_THAT(area(mesh, 5).corners(),
              ElementsAre(Vec3(200, 50, 0), Vec3(300, 50, 40), Vec3(300, 100, 40), Vec3(200, 100, 0)));
  for (const AreaId id : {1, 4}) EXPECT_TRUE(mesh.linkBetween(mesh.withId(5), mesh.withId(id))->twoWay);
  after({"create", {{"from", "500,300,0"}, {"to", "600,400,0"}}});
  EXPECT_THAT(refusalOf({"splice", {{"from", "4"}, {"to", "6"}}}), HasSubstr("diagonally"));
}

TEST_F(MeshEdits, ConnectionsGoOneWayOrBoth) {
  Network mesh = after({"connect", {{"from", "4"}, {"to", "3"}, {"ways", "one"}}});
  EXPECT_THAT(area(mesh, 4).connections[West], ElementsAre(3));
  EXPECT_THAT(area(mesh, 3).connections[East], IsEmpty());
  mesh = after({"connect", {{"from", "4"}, {"to", "3"}}});
  EXPECT_THAT(area(mesh, 4).connections[West], ElementsAre(3));
  EXPECT_THAT(area(mesh, 3).connections[East], ElementsAre(4));
  EXPECT_EQ(after({"disconnect", {{"from", "3"}, {"to", "4"}, {"ways", "one"}}}).connectionCount(), 4U);
  mesh = after({"connect", {{"from", "3"}, {"to", "4"}, {"ways", "only"}}});
  EXPECT_THAT(area(mesh, 4).connections[West], IsEmpty());
  EXPECT_EQ(after({"disconnect", {{"from", "3"}, {"to", "4"}}}).connectionCount(), 3U);
  EXPECT_THAT(refusalOf({"disconnect", {{"from", "3"}, {"to", "4"}}}), HasSubstr("not connected"));
  EXPECT_EQ(after({"delete", {{"areas", "1"}}}).connectionCount(), 0U);
  EXPECT_THAT(refusalOf({"delete", {{"areas", "2;3;4"}}}), HasSubstr("last area"));
}

TEST_F(MeshEdits, ANewAreaJoinsWhatItTouchesAtItsHeight) {
  const Network mesh = after({"create", {{"from", "300,150,0"}, {"to", "200,50,0"}}});
  EXPECT_THAT(area(mesh, 5).connections, ElementsAre(IsEmpty(), IsEmpty(), IsEmpty(), ElementsAre(1, 3)));
  EXPECT_THAT(refusalOf({"create", {{"from", "10,10,0"}, {"to", "50,50,0"}}}), HasSubstr("area 1 is there already"));
}

TEST_F(MeshEdits, AReshapedAreaKeepsItsKeyAndLosesConnectionsThatItLeaves) {
  const ItemKey key = *system_->keyOf(system_->locate("1")->item);
  const Network mesh = after({"reshape", {{"areas", "1"}, {"part", "north-west"}, {"by", "125,-25,8"}}});
  EXPECT_THAT(area(mesh, 1).corners(),
              ElementsAre(Vec3(125, -25, 8), Vec3(200, -25, 0), Vec3(200, 100, 0), Vec3(125, 100, 0)));
  EXPECT_EQ(mesh.connectionCount(), 1U);
  EXPECT_EQ(system_->reference(system_->find(key)), "1");
  EXPECT_THAT(refusalOf({"reshape", {{"areas", "1"}, {"part", "east"}, {"by", "-75,0,0"}}}), HasSubstr("wide"));
}

TEST_F(MeshEdits, APlaceFloodsThroughItsOldNameAndUnusedNamesGo) {
  after({"place", {{"areas", "2"}, {"name", "Shed"}}});
  const Network mesh = after({"place", {{"areas", "3"}, {"name", "Yard"}, {"spread", "yes"}}});
  std::vector<std::string_view> names;
  for (const Area& each : mesh.mesh.areas) names.push_back(mesh.mesh.placeOf(each));
  EXPECT_THAT(names, ElementsAre("Yard", "Shed", "Yard", ""));
  EXPECT_THAT(after({"place", {{"areas", "2"}}}).mesh.places, ElementsAre(std::string("Yard") + '\0'));
  EXPECT_THAT(refusalOf({"place", {{"areas", "2"}, {"name", std::string(256, 'a')}}}), HasSubstr("255"));
}

TEST_F(MeshEdits, SourcesDataFollowsASplitAndOutlivesTheAreaThatItIsInheritedFrom) {
  Mesh source = convertedFor(SourceGame::TeamFortress, fourAreas());
  source.analysed = 1;
  source.areas[0].source = {.ladders = {{{9}, {}}}, .seen = {{1, 2}, {3, 1}, {4, 2}}, .gameFlags = 0x800};
  source.areas[1].source = {.seen = {{4, 0}}, .seesAs = 1};
  source.ladders = {{.top = {190, 0, 60}, .bottom = {190, 0, 0}, .bottomArea = 1, .id = 9, .storedLength = 77}};
  use(source);
  EXPECT_EQ(after({"place", {{"areas", "2"}, {"name", "Shed"}}}).mesh.analysed, 1);

  const Network mesh = after({"split", {{"area", "1"}}});
  EXPECT_EQ(std::tuple(mesh.mesh.version, mesh.mesh.subVersion, mesh.mesh.analysed), std::tuple(16U, 2U, 0));
  for (const AreaId half : {5, 6}) EXPECT_EQ(area(mesh, half).source.gameFlags, 0x800U);
  std::vector<AreaId> seen;
  for (const SourceFields::Seen& each : area(mesh, 2).source.seen) seen.push_back(each.area);
  EXPECT_THAT(seen, ElementsAre(3, 5, 6));
  EXPECT_EQ(std::pair(mesh.mesh.ladders[0].bottomArea, mesh.mesh.ladders[0].storedLength), std::pair(6U, 77.0F));
  EXPECT_THAT(area(mesh, 6).source.ladders[SourceFields::Up], ElementsAre(9));

  const Network joined = after({"connect", {{"from", "ladder:0"}, {"to", "4"}}});
  EXPECT_EQ(joined.mesh.ladders[0].topAreas[Ladder::Right], 4U);
  EXPECT_THAT(area(joined, 4).source.ladders[SourceFields::Down], ElementsAre(9));
}

TEST_F(MeshEdits, BadIdsAreMendedAndNeverReachASourceGame) {
  Mesh broken = fourAreas();
  broken.areas[1].connections[East] = {99};
  use(convertedFor(SourceGame::CounterStrike, broken));
  EXPECT_EQ(Network(loadNav(binaryFile("a.nav", system_->encode().value())).value()).connectionCount(), 3U);
  broken.areas[3].id = 1;
  use(broken);
  const Network mesh = after({"tidy", {}});
  EXPECT_EQ(mesh.connectionCount(), 3U);
  EXPECT_EQ(mesh.mesh.areas[3].id, 4U);
}

}  // namespace
}  // namespace nodescope::testing
