#include <gmock/gmock.h>

#include "core/level/collision/tracer.h"
#include "core/systems/waypoints/build/build_site.h"
#include "core/systems/waypoints/build/builder.h"
#include "core/systems/waypoints/explain/link_story.h"
#include "core/systems/waypoints/explain/prop_doubt.h"
#include "tests/support/model_writer.h"
#include "tests/support/test_files.h"
#include "tests/support/vbsp_writer.h"

namespace nodescope::waypoints {
namespace {

using namespace nodescope::testing;
using ::testing::AllOf;
using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::Not;

/// A low hall with nodes at x = -150 and 150.
class HallWithProp : public ::testing::Test {
 protected:
  HallWithProp() {
    map_.addModel(std::to_array<Block>({{{{-512, -512, -16}, {512, 512, 0}}}, {{{-512, -512, 128}, {512, 512, 144}}}}));
    map_.addEntity({{"classname", "worldspawn"}});
    for (const char* origin : {"-150 0 8", "150 0 8"}) map_.addEntity({{"classname", "info_node"}, {"origin", origin}});
  }

  void put(Vec3 position, const Bounds& shape, Vec3 angles = {}) {
    map_.addStaticProp({position, angles, 1, "models/thing.mdl"});
    files_->add("mod/models/thing.phy", phyOf(shape));
  }
  FileRef file() {
    files_->add("mod/maps/a.bsp", map_.write());
    return {files_, "mod/maps/a.bsp"};
  }
  MapFiles load() { return loadMapFiles(file()).value(); }
  Recording build(Game game = Game::HalfLife2) { return buildGraph(*load().level, game); }
  Answer ask() { return explainLink(build(), NodeId(0), NodeId(1), kHumanHull); }
  std::string humanTests() { return ask().tables.at(1).rows.at(kHumanHull).cells.at(2); }

  VbspWriter map_;
  std::shared_ptr<MemorySource> files_ = std::make_shared<MemorySource>();
};

TEST_F(HallWithProp, AWallOfItBlocksSightAndPlayers) {
  put({0, 0, 0}, {{-100, -4, 0}, {100, 4, 128}}, {0, 90, 0});
  EXPECT_THAT(ask().headline, AllOf(HasSubstr("sight lines"), HasSubstr("by static prop models/thing.mdl")));
  EXPECT_FALSE(ask().drawing.overlay.polygons.empty());
  const MapFiles files = load();
  const auto tracer = makeTracer(*files.level, files.models, std::vector<bool>(files.level->entities.size()));
  EXPECT_TRUE(tracer->lineThroughPassables({-50, 0, 8}, {50, 0, 8}).blocked());
}

TEST_F(HallWithProp, ItBlocksWalksAndJumps) {
  put({0, 0, 0}, {{-4, -100, 0}, {4, 100, 70}});
  const std::string tests = humanTests();
  EXPECT_THAT(tests.substr(0, tests.find(';')), HasSubstr("by static prop models/thing.mdl"));
  EXPECT_EQ(ask().tone, Tone::Warning) << "small hulls jump over it";
}

TEST_F(HallWithProp, AHullDoesNotFitBesideIt) {
  put({150, 12, 0}, {{-4, -4, 0}, {4, 4, 128}});
  EXPECT_EQ(humanTests(), "it does not fit at node 1, because of static prop models/thing.mdl");
}

TEST_F(HallWithProp, ANodeLandsOnIt) {
  put({150, 0, 0}, {{-64, -64, 0}, {64, 64, 4}});
  EXPECT_NEAR(build().graph.nodes[1].offsets[kHumanHull], -3.87, 0.01);
  EXPECT_THAT(ask().notes, Contains("At node 1, the human hull lands on static prop models/thing.mdl."));
}

TEST_F(HallWithProp, ABoxPassesCloseBesideASlantedEdge) {
  put({0, 0, 64}, {{-50, -1, -1}, {50, 1, 1}}, {35, 45, 20});
  const Recording recording = build();
  const Bounds box{Vec3{-10}, Vec3{10}};
  EXPECT_FALSE(recording.site->world.fits({8, -8, 64}, box, kStaticMask));
  EXPECT_TRUE(recording.site->world.fits({11.5F, -11.5F, 64}, box, kStaticMask));
}

TEST_F(HallWithProp, AGrateLetsTheFluidHullThrough) {
  put({0, 0, 0}, {{-4, -100, 0}, {4, 100, 70}});
  files_->add("mod/models/thing.mdl", mdlOf({Vec3{0}, Vec3{1}}, contents::kGrate));
  const Link link = build(Game::AlienSwarm).graph.links.at(0);
  EXPECT_EQ(link.moves[10], kWalk);
  EXPECT_EQ(link.moves[kHumanHull] & kWalk, 0);
}

TEST_F(HallWithProp, AMissingModelMakesAnswersNearItUnsure) {
  map_.addStaticProp({.position = {0, 400, 0}, .model = "models/far.mdl"});
  EXPECT_THAT(ask().notes, Not(Contains(HasSubstr("unsure"))));
  map_.addStaticProp({.position = {0, 30, 0}, .model = "models/near.mdl"});
  EXPECT_EQ(ask().tone, Tone::Good);
  EXPECT_THAT(ask().notes.at(0), HasSubstr("unsure: static prop models/near.mdl"));
  EXPECT_THAT(doubtAlong(*load().level, std::array{Vec3{0, 380, 0}}).value_or(""), HasSubstr("far.mdl"));
  EXPECT_EQ(load().notes.size(), 1);
}

TEST_F(HallWithProp, ItIsDrawnAndInspected) {
  put({0, 200, 0}, {{-50, -1, 0}, {50, 1, 40}});
  map_.addStaticProp({.position = {0, 400, 0}, .model = "models/far.mdl"});
  const SystemPtr system = firstSystemOf(file());
  const Item shaped{ItemKind::Object, 0};
  const auto isShaped = [&](const auto& primitive) { return primitive.mark.item == shaped; };
  EXPECT_EQ(system->overlay().polygons.size(), 6);
  EXPECT_TRUE(std::ranges::all_of(system->overlay().polygons, isShaped));
  EXPECT_EQ(std::ranges::count_if(system->overlay().lines, isShaped), 1) << "or a plan would not show it";
  EXPECT_THAT(system->inspect(shaped).notes, Contains(HasSubstr("It blocks")));
  EXPECT_THAT(system->inspect({ItemKind::Object, 1}).notes, Contains(HasSubstr("not found")));
}

TEST_F(HallWithProp, APhysboxBlocksTooUnlikeOtherBrushEntities) {
  const Block wall{{{-4, -100, 0}, {4, 100, 128}}};
  map_.addEntity({{"classname", "func_brush"}, {"model", map_.addModel({&wall, 1})}});
  EXPECT_EQ(ask().tone, Tone::Good);
  map_.addEntity({{"classname", "func_physbox"}, {"model", map_.addModel({&wall, 1})}});
  EXPECT_THAT(ask().headline, HasSubstr("by the func_physbox ent:4"));
}

}  // namespace
}  // namespace nodescope::waypoints
