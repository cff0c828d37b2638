#include "core/level/collision/tracer.h"

#include <gmock/gmock.h>

#include "core/level/source/source_data.h"
#include "core/level/source/source_models.h"
#include "core/workspace/level_formats.h"
#include "tests/support/test_files.h"
#include "tests/support/text_map.h"
#include "tests/support/vbsp_writer.h"

namespace nodescope::testing {
namespace {

/// One level for either engine: a floor with a wall, a door, a clip brush and water, each in a lane along x.
class EitherTracer : public ::testing::TestWithParam<LevelFormat> {
 protected:
  static constexpr float kWallLane = -300;
  static constexpr float kDoorLane = -100;
  static constexpr float kClipLane = 100;
  static constexpr float kWaterLane = 300;
  static constexpr EntityId kDoor{1};
  static constexpr Bounds kPlayer{{-16, -16, 0}, {16, 16, 72}};

  static Bounds blockIn(float lane) { return {{0, lane - 64, 0}, {32, lane + 64, 128}}; }
  static Vec3 westOf(float lane) { return {-100, lane, 8}; }
  static Vec3 eastOf(float lane) { return {100, lane, 8}; }

  EitherTracer() {
    if (GetParam() == LevelFormat::SourceBsp) {
      VbspWriter map;
      map.addModel(std::to_array<Block>({{{{-400, -400, -16}, {400, 400, 0}}},
                                         {blockIn(kWallLane)},
                                         {.bounds = blockIn(kClipLane), .contents = contents::kPlayerClip},
                                         {.bounds = blockIn(kWaterLane), .contents = contents::kWater}}));
      map.addEntity({{"classname", "worldspawn"}});
      map.addEntity({{"classname", "func_door"}, {"model", map.addModel(std::array{Block{blockIn(kDoorLane)}})}});
      level = std::make_shared<const Level>(loadLevel(binaryFile("a.bsp", map.write())).value());
      tracer = makeTracer(*level, placeSourceModels(*level), {false, true});
    } else {
      const auto site = TextMap()
                            .room({{-400, -400, 0}, {400, 400, 256}})
                            .box(blockIn(kWallLane))
                            .box(blockIn(kClipLane), "clip")
                            .box(blockIn(kWaterLane), "!water")
                            .brushEntity("func_door", blockIn(kDoorLane))
                            .site();
      level = site->level;
      tracer = makeTracer(*level, site->models, {false, true});
    }
  }

  std::shared_ptr<const Level> level;
  std::unique_ptr<const Tracer> tracer;
};

TEST_P(EitherTracer, AWallStopsLinesAndBoxes) {
  const Sweep line = tracer->line(westOf(kWallLane), eastOf(kWallLane), {});
  EXPECT_NEAR(line.fraction, 0.5, 1e-3);
  EXPECT_EQ(line.normal, Vec3(-1, 0, 0));
  EXPECT_EQ(line.entity, kWorldEntity);
  EXPECT_FALSE(line.startSolid || line.allSolid);
  EXPECT_NEAR(tracer->move(kPlayer, westOf(kWallLane), eastOf(kWallLane)).end.x, -16, 0.1);
  const Sweep inside = tracer->line({8, kWallLane, 8}, {24, kWallLane, 8}, {});
  EXPECT_TRUE(inside.startSolid && inside.allSolid);
}

TEST_P(EitherTracer, APassableStopsOnlyALineThatDoesNotIgnoreIt) {
  const Vec3 from = westOf(kDoorLane);
  const Vec3 to = eastOf(kDoorLane);
  EXPECT_EQ(tracer->line(from, to, {}).entity, kDoor);
  EXPECT_TRUE(tracer->line(from, to, kDoor).clear());
  EXPECT_TRUE(tracer->lineThroughPassables(from, to).clear());
  EXPECT_TRUE(tracer->move(kPlayer, from, to).clear());
}

TEST_P(EitherTracer, AClipBrushStopsOnlyBoxes) {
  EXPECT_TRUE(tracer->line(westOf(kClipLane), eastOf(kClipLane), {}).clear());
  EXPECT_TRUE(tracer->move(kPlayer, westOf(kClipLane), eastOf(kClipLane)).blocked());
}

TEST_P(EitherTracer, WaterIsFoundAndStopsNothing) {
  EXPECT_TRUE(tracer->isWater(blockIn(kWaterLane).centre()));
  EXPECT_FALSE(tracer->isWater(westOf(kWaterLane)));
  EXPECT_TRUE(tracer->move(kPlayer, westOf(kWaterLane), eastOf(kWaterLane)).clear());
}

INSTANTIATE_TEST_SUITE_P(Engines, EitherTracer, ::testing::Values(LevelFormat::MapSource, LevelFormat::SourceBsp),
                         [](const auto& each) { return each.param == LevelFormat::SourceBsp ? "Source" : "GoldSrc"; });

}  // namespace
}  // namespace nodescope::testing
