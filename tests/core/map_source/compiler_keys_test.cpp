// The keys and entities that only a compiler reads.
#include <gmock/gmock.h>

#include <cmath>

#include "core/model/editing/write_back.h"
#include "core/systems/nodegraph/editing/edits.h"
#include "tests/core/map_source/source_text.h"
#include "tests/support/editor_writer.h"

namespace nodescope::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

std::vector<std::string> namesAndModels(const Level& level) {
  std::vector<std::string> lines;
  for (const Entity& entity : std::span(level.entities).subspan(2))
    lines.push_back(fmt::format("{}={}", entity.name(), entity.text("model")));
  return lines;
}

Bounds drawnBounds(const Level& level, std::size_t model) {
  return level.models.at(model).bounds.grown(-1);
}

std::string ownWall(const char* name) {
  return entityOf("func_wall", {{"targetname", name}}, boxText(kCube) + originText(Vec3{0}));
}

std::string borrower(const char* name, const char* lender) {
  return entityOf("func_wall", {{"targetname", name}, {"zhlt_usemodel", lender}},
                  boxText(kCube.moved({100, 0, 0})) + originText({100, 8, 0}));
}

TEST(UseModel, TakesNoNumberAndFollowsItsLender) {
  const Level level = roomWith(borrower("a", "two") + borrower("b", "one") + borrower("c", "two") + ownWall("one") +
                               borrower("d", "NULL") + ownWall("two") + ownWall("two") + borrower("e", "one"));
  EXPECT_THAT(namesAndModels(level), ElementsAre("one=*1", "b=*1", "d=", "two=*2", "a=*2", "c=*2", "two=*3", "e=*1"));
  EXPECT_EQ(level.models.size(), 4U);
  EXPECT_EQ(level.entities[3].origin(), Vec3(100, 8, 0));
  EXPECT_THAT(level.warnings, IsEmpty());
}

TEST(UseModel, APointEntityBorrowsAtItsOrigin) {
  const auto site = TextMap()
                        .room({Vec3{-256}, Vec3{256}})
                        .brushEntity("func_illusionary", kCube, {{"targetname", "shape"}})
                        .point("func_wall", {100, 0, 0}, {{"zhlt_usemodel", "shape"}})
                        .site();
  const Sweep sweep = site->world.sight({-100, 0, 0}, {200, 0, 0});
  EXPECT_EQ(sweep.entity, EntityId(2));
  EXPECT_NEAR(sweep.end.x, 84, 0.1);
}

TEST(UseModel, WhatCannotLendIsNamedInANote) {
  const Level level =
      roomWith(borrower("a", "b") + borrower("b", "a") + borrower("self", "self") + borrower("lost", "nobody") +
               entityOf("info_target", {{"targetname", "spot"}}) + borrower("bare", "spot"));
  EXPECT_THAT(namesAndModels(level), ElementsAre("a=", "b=", "self=", "lost=", "spot=", "bare="));
  EXPECT_THAT(level.warnings, ElementsAre(AllOf(HasSubstr("Entity 2"), HasSubstr("func_wall \"a\""), HasSubstr("too")),
                                          HasSubstr("func_wall \"b\""), HasSubstr("func_wall \"self\""),
                                          AllOf(HasSubstr("\"lost\""), HasSubstr("\"nobody\", but no entity")),
                                          AllOf(HasSubstr("\"bare\""), HasSubstr("has no model"))));
}

TEST(UseModel, ManyFaultsMakeFewNotes) {
  std::string entities;
  for (int count = 0; count < 60; ++count) entities += entityOf("func_wall", {{"zhlt_usemodel", "nobody"}});
  const Level level = roomWith(entities);
  ASSERT_EQ(level.warnings.size(), 51U);
  EXPECT_THAT(level.warnings.back(), HasSubstr("10 further notes"));
}

TEST(UseModel, ANodeEditChangesNothingElseInAReorderedMap) {
  const auto source = [](const char* first, const char* second) {
    return roomFileWith(borrower("a", "one") + entityOf("info_node", {{"zhlt_usemodel", "one"}, {"origin", first}}) +
                        entityOf("info_hullshape", {}, boxText(kCube) + originText(Vec3{0})) +
                        entityOf("info_node", {{"origin", second}}) + ownWall("one"));
  };
  const FileRef file = source("0 64 0", "0 128 0");
  const Level level = loadMapSource(file).value();
  EXPECT_THAT(level.warnings, ElementsAre(HasSubstr("ignored on a node")));
  const NodeChanges changes{{EntityId(2), movedTo(level.entities[2], {8, 64, 0})},
                            {EntityId(3), movedTo(level.entities[3], {16, 128, 0})}};
  EXPECT_EQ(editedMapFile(file, level, changes).value(), source("8 64 0", "16 128 0").read().value());
}

TEST(UseModel, ANodeEditChangesNothingElseInAReorderedEditorFile) {
  EditorWriter before;
  before.points = {{"cycler", {0, 0, 32}, {{"zhlt_usemodel", "statue"}}},
                   {"info_hullshape", {0, 0, 32}},
                   {"info_node", {-80, 0, 16}},
                   {"cycler", {0, 0, 64}, {{"targetname", "statue"}, {"model", "models/a.mdl"}}}};
  EditorWriter after = before;
  after.points[2].origin = {-72, 8, 16};
  for (const auto& [name, write] : {std::pair("a.rmf", &EditorWriter::rmf), {"a.jmf", &EditorWriter::jmf}}) {
    const FileRef file = binaryFile(name, (before.*write)());
    const Level level = loadMapSource(file).value();
    EXPECT_THAT(namesAndModels(level), ElementsAre("=", "statue=models/a.mdl", "=models/a.mdl"));
    EXPECT_EQ(editedMapFile(file, level, {{EntityId(2), movedTo(level.entities[2], {-72, 8, 16})}}).value(),
              (after.*write)());
  }
}

Level transformedWall(const char* transform) {
  return roomWith(entityOf("func_wall", {{"targetname", "w"}, {"zhlt_transform", transform}},
                           boxText({{100, 0, 0}, {116, 32, 8}}) + originText({100, 0, 0})));
}

TEST(Transform, ScalesAboutTheOriginAndThenMoves) {
  for (const auto& [transform, bounds] : {std::pair("2", Bounds{{0, 0, 0}, {32, 64, 16}}),
                                          {"8 -8 +4", {{8, -8, 4}, {24, 24, 12}}},
                                          {" 0.5 8 -8 4 ", {{8, -8, 4}, {16, 8, 8}}},
                                          {"", {{0, 0, 0}, {16, 32, 8}}}}) {
    const Level level = transformedWall(transform);
    EXPECT_EQ(drawnBounds(level, 1), bounds) << transform;
    EXPECT_EQ(level.entities[2].origin(), Vec3(100, 0, 0));
    EXPECT_EQ(solidFor(level, 1, ClipHull::Standing, kEast, bounds.centre()), bounds.size().x / 2 + 16);
    EXPECT_THAT(level.warnings, IsEmpty());
  }
}

TEST(Transform, AlsoMovesWhatJoinsTheWorld) {
  const Level level = roomWith(entityOf("func_detail", {{"zhlt_transform", "2 100 0 0"}}, boxText(kCube)));
  EXPECT_EQ(contentsIn(level, 0, ClipHull::Point, Vec3{0}), Contents::Empty);
  EXPECT_EQ(solidFor(level, 0, ClipHull::Point, kEast, {100, 0, 0}), 32);
}

TEST(Transform, AFaultyOneIsANoteAndChangesNothing) {
  for (const auto& [transform, cause] : {std::pair("1 2", "three or four numbers"),
                                         {"1 2 3 4 5", "three or four numbers"},
                                         {"big", "three or four numbers"},
                                         {"nan", "three or four numbers"},
                                         {"inf 0 0", "three or four numbers"},
                                         {"0", "not above 0"},
                                         {"-1 0 0 0", "not above 0"},
                                         {"1e308", "beyond the limit"},
                                         {"0 0 1e9", "beyond the limit"},
                                         {"1e-300", "to nothing"}}) {
    const Level level = transformedWall(transform);
    EXPECT_EQ(drawnBounds(level, 1), (Bounds{Vec3{0}, {16, 32, 8}})) << transform;
    EXPECT_THAT(level.warnings, ElementsAre(AllOf(HasSubstr("func_wall \"w\""), HasSubstr(cause)))) << transform;
  }
}

TEST(BoundingBox, ReplacesTheBoundsAndHoldsNothing) {
  const Level level =
      roomWith(entityOf("func_door", {{"zhlt_transform", "2"}},
                        boxText({{0, 0, 32}, {8, 8, 64}}, {"BoundingBox"}) + boxText(kCube) + originText({4, 0, 0})));
  EXPECT_EQ(drawnBounds(level, 1), (Bounds{{-8, 0, 64}, {8, 16, 128}}));
  EXPECT_EQ(contentsIn(level, 1, ClipHull::Point, {0, 8, 100}), Contents::Empty);
  EXPECT_EQ(contentsIn(level, 1, ClipHull::Standing, {0, 8, 100}), Contents::Empty);
  EXPECT_EQ(level.models[1].faceCount, 6U);
}

TEST(BoundingBox, MisplacedMarkersAreNotes) {
  const std::string box = boxText(kCube, {"BOUNDINGBOX"});
  const Level level = roomWith(entityOf("func_button", {}, originText(Vec3{0})) + entityOf("func_group", {}, box) +
                               entityOf("func_wall", {}, boxText(kCube) + box + box));
  EXPECT_EQ(drawnBounds(level, 0), drawnBounds(roomWith(""), 0));
  EXPECT_THAT(level.warnings, ElementsAre(HasSubstr("func_button, has only an ORIGIN brush"),
                                          HasSubstr("func_group, has a BOUNDINGBOX brush"),
                                          HasSubstr("func_wall, has more than one BOUNDINGBOX brush")));
}

/// It reaches 4 west of its origin and 12 east, and 2 every other way.
std::string lopsidedShape(const TextMap::Keys& keys) {
  return entityOf("info_hullshape", keys, boxText({{196, -2, -2}, {212, 2, 2}}) + originText({200, 0, 0}));
}

/// A prism, 16 high, whose sides are this far from its origin at 0 0 0. The first faces north-east.
std::string prismShape(const TextMap::Keys& keys, int sides, double radius) {
  std::string brush = boxText({{-99, -99, -8}, {99, 99, 8}});
  brush.erase(brush.rfind('}'));
  for (int side = 0; side < sides; ++side) {
    const double angle = std::atan(1.0) * (1 + 8.0 * side / sides);
    const double x = std::cos(angle);
    const double y = std::sin(angle);
    brush += fmt::format("( {0} {1} 0 ) ( {0} {1} 1 ) ( {2} {3} 0 ) wall 0 0 0 1 1\n", x * radius, y * radius,
                         x * radius - y, y * radius + x);
  }
  return entityOf("info_hullshape", keys, brush + "}\n" + originText(Vec3{0}));
}

TEST(HullShapes, AnEntityGrowsByTheOneThatItNames) {
  const Level level = roomWith(entityOf("func_wall", {{"zhlt_hull2", "s"}}, boxText(kCube)) +
                               lopsidedShape({{"targetname", "s"}}) + ownWall("other"));
  EXPECT_THAT(namesAndModels(level), ElementsAre("=*1", "other=*2"));
  EXPECT_EQ(solidFor(level, 1, ClipHull::Large, -kEast), 28);
  EXPECT_EQ(solidFor(level, 1, ClipHull::Large, kEast), 20);
  EXPECT_EQ(solidFor(level, 1, ClipHull::Large, kUpwards), 18);
  EXPECT_EQ(solidFor(level, 1, ClipHull::Standing, kEast), 32);
  EXPECT_EQ(solidFor(level, 2, ClipHull::Large, kEast), 48);
  EXPECT_THAT(level.warnings, IsEmpty());
}

TEST(HullShapes, ADefaultHoldsForAllThatNameNoOther) {
  const Level level = roomWith(entityOf("func_detail", {{"zhlt_hull3", "off"}}, boxText(kCube)) +
                               lopsidedShape({{"defaulthulls", "10"}}) +
                               lopsidedShape({{"targetname", "off"}, {"disabled", "1"}}) + ownWall("w"));
  EXPECT_EQ(solidFor(level, 0, ClipHull::Standing, kEast), 20);
  EXPECT_EQ(solidFor(level, 0, ClipHull::Large, kEast), 48);
  EXPECT_EQ(solidFor(level, 0, ClipHull::Crouching, kEast), 32);
  EXPECT_EQ(solidFor(level, 1, ClipHull::Crouching, kEast), 20);
}

TEST(HullShapes, ASlantedOneCutsCorners) {
  const Level level = roomWith(prismShape({{"defaulthulls", "2"}}, 8, 16) + ownWall("w"));
  EXPECT_EQ(solidFor(level, 1, ClipHull::Standing, kEast), 32);
  EXPECT_NEAR(solidFor(level, 1, ClipHull::Standing, glm::normalize(kEast + kNorth)), 16 * std::sqrt(2) + 16, 0.3);
  EXPECT_EQ(solidFor(level, 1, ClipHull::Standing, kUpwards), 24);
}

TEST(HullShapes, OneWithoutABrushBlocksNothing) {
  const Level level = roomWith(entityOf("info_hullshape", {{"defaulthulls", "4"}}, originText(Vec3{0})) + ownWall("w"));
  EXPECT_EQ(contentsIn(level, 1, ClipHull::Large, Vec3{0}), Contents::Empty);
  EXPECT_EQ(contentsIn(level, 1, ClipHull::Standing, Vec3{0}), Contents::Solid);
}

TEST(HullShapes, AFaultLeavesTheBoxAndANote) {
  const TextMap::Keys named{{"targetname", "s"}};
  for (const auto& [shape, note] :
       {std::pair<std::string, const char*>("", "func_wall, has zhlt_hull1 \"s\", but no info_hullshape"),
        {entityOf("info_hullshape", named, boxText(kCube) + boxText(kCube)), "\"s\", has more than one brush"},
        {prismShape(named, 70, 8), "\"s\", has more than 64 sides"}}) {
    const Level level = roomWith(shape + entityOf("func_wall", {{"zhlt_hull1", "s"}}, boxText(kCube)));
    EXPECT_EQ(solidFor(level, 1, ClipHull::Standing, kUpwards), 52);
    EXPECT_THAT(level.warnings, ElementsAre(HasSubstr(note)));
  }
}

}  // namespace
}  // namespace nodescope::testing
