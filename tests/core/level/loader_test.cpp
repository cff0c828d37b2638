#include <gmock/gmock.h>

#include "core/base/io/byte_writer.h"
#include "core/level/entity_text.h"
#include "core/level/loaders/bsp_lumps.h"
#include "core/level/loaders/map_source_loader.h"
#include "core/model/editing/write_back.h"
#include "core/workspace/level_formats.h"
#include "tests/support/damage.h"
#include "tests/support/test_files.h"
#include "tests/support/text_map.h"

namespace nodescope::testing {
namespace {

template <class... Values>
Bytes packed(Values... values) {
  ByteWriter out;
  (out.write<Values>(values), ...);
  return std::move(out).take();
}

/// The least that a compiler could write: an endless floor at height 0.
class TinyBsp {
 public:
  TinyBsp() {
    using Pair = std::array<std::int16_t, 2>;
    using Zeros = std::array<std::int32_t, 6>;
    const std::string_view entities = "{\n\"classname\" \"worldspawn\"\n}\n";
    lump(Lump::Entities).assign(entities.begin(), entities.end());
    lump(Lump::Planes) = packed(Vec3(0, 0, 1), 0.0F, 2);
    lump(Lump::Nodes) = packed(0, Pair{-2, -1}, 0, 0, 0, 0);
    lump(Lump::ClipNodes) = packed(0, Pair{-1, -2});
    lump(Lump::Leaves) = packed(-2, Zeros{}, -1, Zeros{});
    lump(Lump::Models) = packed(Vec3(-64), Vec3(64), Vec3(0), Zeros{}, 0);
  }

  template <class Value>
  TinyBsp& with(Lump which, std::size_t offset, Value value) {
    lump(which) = patched(lump(which), offset, value);
    return *this;
  }
  TinyBsp& cut(Lump which, std::size_t size) {
    lump(which).resize(size);
    return *this;
  }
  /// Each clipnode leads to the next, on one side or on both.
  TinyBsp& withChain(int length, bool bothSides) {
    ByteWriter out;
    for (int node = 1; node <= length; ++node) {
      const auto next = static_cast<std::int16_t>(node < length ? node : -1);
      out.append(packed(0, next, bothSides ? next : std::int16_t{-2}));
    }
    lump(Lump::ClipNodes) = std::move(out).take();
    return *this;
  }
  TinyBsp& withAfterEntities(std::string_view bytes) {
    lump(Lump::Entities).insert(lump(Lump::Entities).end(), bytes.begin(), bytes.end());
    return *this;
  }
  TinyBsp& inBlueShiftOrder() {
    std::swap(lump(Lump::Entities), lump(Lump::Planes));
    return *this;
  }

  Bytes bytes() const {
    ByteWriter out;
    out.write<std::int32_t>(30);
    std::int32_t offset = 4 + 8 * BspLumps::kCount;
    for (const Bytes& each : lumps_) {
      out.append(packed(offset, static_cast<std::int32_t>(each.size())));
      offset += static_cast<std::int32_t>(each.size());
    }
    for (const Bytes& each : lumps_) out.append(each);
    return std::move(out).take();
  }

 private:
  Bytes& lump(Lump which) { return lumps_[static_cast<std::size_t>(which)]; }
  std::array<Bytes, BspLumps::kCount> lumps_;
};

Result<Level> load(Bytes bytes) {
  return loadLevel(binaryFile("tiny.bsp", std::move(bytes)));
}

TEST(EntityText, StrayBytesAreANoteOnlyAtTheVeryEnd) {
  std::vector<std::string> notes;
  Tokenizer ending("{\n\"classname\" \"worldspawn\"\n}\n\xB7\xB7", "a.bsp");
  EXPECT_EQ(readEntities(ending, notes).size(), 1U);
  EXPECT_THAT(notes, ::testing::ElementsAre(::testing::HasSubstr("stray bytes")));
  Tokenizer middle("{\n}\n\xB7\n{\n}\n", "a.bsp");
  EXPECT_THROW(readEntities(middle, notes), InputError);
}

TEST(BspLoader, NotesWhatIsOddAtTheEndOfTheEntities) {
  using ::testing::ElementsAre;
  using ::testing::HasSubstr;
  const auto notesWith = [](const std::string& ending) {
    return load(TinyBsp().withAfterEntities(ending).bytes()).value().warnings;
  };
  const std::string zero(1, '\0');
  EXPECT_THAT(notesWith(zero), ElementsAre());
  EXPECT_THAT(notesWith(zero + "{ left over"), ElementsAre());
  EXPECT_THAT(notesWith(""), ElementsAre(HasSubstr("final zero")));
  for (const char* stray : {"\xB7", "\xB7\xB7", "\xB7\n\xB7 x", "}", "\"", "\xFF(\xCD"})
    EXPECT_THAT(notesWith(stray + zero), ElementsAre(HasSubstr("stray bytes"))) << stray;
  expectError(load(TinyBsp().withAfterEntities("\"classname\" \"light\"\n}" + zero).bytes()), "tiny.bsp", "line 4",
              "expected an entity's");
}

TEST(BspLoader, NodesAreAddedToAMapWithStrayBytes) {
  const FileRef file = binaryFile("tiny.bsp", TinyBsp().withAfterEntities({"\xB7\0", 2}).bytes());
  const NodeChanges added{{EntityId(1), Entity{{{"classname", "info_node"}, {"origin", "0 0 8"}}}}};
  const Level edited = load(editedMapFile(file, loadLevel(file).value(), added).value()).value();
  EXPECT_EQ(edited.entities.at(1).className(), "info_node");
  EXPECT_THAT(edited.warnings, ::testing::IsEmpty());
}

TEST(BspLoader, OpensSvenCoopsMapWithAStrayByte) {
  SKIP_WITHOUT_REAL_MAPS();
  const Level level = loadLevel(realFile("other-layouts/v18/maps/gargfoot.bsp")).value();
  EXPECT_EQ(level.entities.size(), 90U);
  EXPECT_THAT(level.warnings, ::testing::ElementsAre(::testing::HasSubstr("stray bytes")));
}

TEST(BspLoader, ReadsBothLumpOrders) {
  for (const bool swapped : {false, true}) {
    const Level level = load(swapped ? TinyBsp().inBlueShiftOrder().bytes() : TinyBsp().bytes()).value();
    EXPECT_EQ(level.format, swapped ? LevelFormat::BlueShiftBsp : LevelFormat::GoldSrcBsp);
    EXPECT_EQ(level.entities.at(0).className(), "worldspawn");
    const Tree tree{level.hullNodes.data(), level.models.at(0).root(ClipHull::Point)};
    EXPECT_EQ(tree.contentsAt({0, 0, 1}), Contents::Empty);
    EXPECT_EQ(tree.contentsAt({0, 0, -1}), Contents::Solid);
  }
}

TEST(BspLoader, NamesThePlaceOfDamage) {
  const auto expect = [](const TinyBsp& bsp, const char* place, const char* cause) {
    expectError(load(bsp.bytes()), "tiny.bsp", place, cause);
  };
  using Short = std::int16_t;
  expect(TinyBsp().with(Lump::Nodes, 0, 7), "nodes lump", "plane 7 does not exist");
  expect(TinyBsp().with(Lump::Nodes, 4, Short{5}), "nodes lump", "node 5 does not exist");
  expect(TinyBsp().with(Lump::Nodes, 4, Short{-9}), "nodes lump", "leaf 8 does not exist");
  expect(TinyBsp().with(Lump::Nodes, 4, Short{0}), "collision trees", "leads back into itself");
  expect(TinyBsp().with(Lump::ClipNodes, 6, Short{0}), "collision trees", "leads back into itself");
  expect(TinyBsp().with(Lump::ClipNodes, 4, Short{3}), "clipnodes lump", "clipnode 3 does not exist");
  expect(TinyBsp().with(Lump::Leaves, 0, 4), "leaves lump", "not a kind of contents");
  expect(TinyBsp().with(Lump::Planes, 12, std::numeric_limits<float>::quiet_NaN()), "planes lump", "coordinate");
  expect(TinyBsp().with(Lump::Models, 36, 2), "models lump", "node 2 does not exist");
  expect(TinyBsp().with(Lump::Models, 60, 1), "models lump", "face 1 does not exist");
  expect(TinyBsp().cut(Lump::Planes, 19), "planes lump", "20-byte records");
  expect(TinyBsp().cut(Lump::Models, 0), "models lump", "no world model");
  expect(TinyBsp().cut(Lump::Nodes, 0), "nodes lump", "half compiled");
  expect(TinyBsp().cut(Lump::Entities, 27), "entities lump", "cut short");
  expectError(load(patched(TinyBsp().bytes(), 0, 31)), "tiny.bsp", "header", "version is 31");
  expectError(load(patched(TinyBsp().bytes(), 12, -4)), "tiny.bsp", "planes lump", "damaged");
}

TEST(BspLoader, RefusesTreesThatAreTooDeepOrShareTooMuch) {
  EXPECT_TRUE(load(TinyBsp().withChain(2048, false).bytes()));
  expectError(load(TinyBsp().withChain(2050, false).bytes()), "tiny.bsp", "collision trees",
              "more than 2048 nodes deep");
  expectError(load(TinyBsp().withChain(64, true).bytes()), "tiny.bsp", "collision trees", "more branches");
}

TEST(BspLoader, NamesTheDamageInFacesAndTextures) {
  const Bytes good = testData("air_water.bsp").read().value();
  const auto expect = [&](Lump lump, std::size_t offset, auto value, const char* place, const char* cause) {
    const std::size_t start = ByteReader(ByteSpan(good).subspan(4 + 8 * static_cast<std::size_t>(lump)), "").u32();
    expectError(load(patched(good, start + offset, value)), "tiny.bsp", place, cause);
  };
  expect(Lump::Faces, 0, std::int16_t{9999}, "faces lump", "plane 9999 does not exist");
  expect(Lump::Faces, 4, -9999, "faces lump", "surfedge");
  expect(Lump::Faces, 8, std::int16_t{9999}, "faces lump", "surfedge");
  expect(Lump::Faces, 10, std::int16_t{9999}, "faces lump", "texinfo 9999 does not exist");
  expect(Lump::SurfaceEdges, 0, std::numeric_limits<std::int32_t>::min(), "faces lump",
         "edge 2147483648 does not exist");
  expect(Lump::Edges, 4, std::array<std::int16_t, 2>{9999, 9999}, "faces lump", "vertex 9999 does not exist");
  expect(Lump::Vertices, 0, 1e30F, "vertices lump", "not a usable coordinate");
  expect(Lump::Textures, 0, 1 << 30, "textures lump", "more than 65,535 textures");
  expect(Lump::Textures, 0, 60'000, "textures lump", "cut short");
  expect(Lump::Textures, 4, 1 << 30, "textures lump", "outside");
}

TEST(BspLoader, RefusesEveryTruncation) {
  const Bytes whole = TinyBsp().bytes();
  for (std::size_t size = 1; size < whole.size(); ++size) {
    const Result<Level> level = load(firstBytes(whole, size));
    expectError(level, "tiny.bsp", size < 124 ? "header" : "lump", "cut short");
  }
}

TEST(MapLoader, ReadsTheStandardFormatAsValve220) {
  const auto siteIn = [](TextMap::Format format) {
    return TextMap(format).room({{-128, -128, 0}, {128, 128, 96}}).node({0, 0, 16}).site();
  };
  const auto standard = siteIn(TextMap::Format::Standard);
  const auto valve = siteIn(TextMap::Format::Valve220);
  EXPECT_THAT(standard->level->warnings, ::testing::IsEmpty());
  EXPECT_GE(standard->level->geometry.faces.size(), 6U);
  EXPECT_EQ(standard->level->geometry.faces.size(), valve->level->geometry.faces.size());
  EXPECT_NEAR(standard->world.sight({0, 0, 16}, {0, 0, 500}).end.z, 96, 0.1);
}

TEST(MapLoader, WarnsOfALeak) {
  const auto site = TextMap().box({{-64, -64, -16}, {64, 64, 0}}).node({0, 0, 16}).site();
  EXPECT_THAT(site->level->warnings, ::testing::ElementsAre(::testing::HasSubstr("leaks")));
}

TEST(MapLoader, NamesTheLineOfDamage) {
  const auto expect = [](const std::string& text, const char* place, const char* cause) {
    expectError(loadMapSource(textFile("bad.map", text)), "bad.map", place, cause);
  };
  const std::string world = "{\n\"classname\" \"worldspawn\"\n";
  expect("// nothing\n", "line", "no entities");
  expect(world, "line", "cut short");
  expect(world + "\"key\" }", "line", "has no value");
  expect(world + "{\n( 0 0 zero )", "line 4", "expected a number");
  expect(world + "{\n( 0 0 0 ) ( 0 1", "line 4", "cut short");
  expect(world + "{\n( 0 0 1e30 )", "line 4", "beyond the limit");
  expect(world + "{\n( 0 0 0 ) ( 0 1 0 ) ( 0 0 1 ) wall here", "line 4", "placement");
}

TEST(GameProfile, AllBuiltInOnesLoad) {
  EXPECT_THAT(builtInProfileNames(), ::testing::Contains("half-life"));
  for (const std::string& name : builtInProfileNames()) EXPECT_EQ(loadGameProfile(name).value().id, name);
  const GameProfile halfLife = loadGameProfile("half-life").value();
  EXPECT_EQ(halfLife.passage("func_breakable"), Passage::Always);
  EXPECT_EQ(halfLife.passage("func_door"), Passage::WithDoors);
  EXPECT_EQ(halfLife.passage("func_wall"), Passage::Never);
  EXPECT_EQ(halfLife.monsterClass("monster_headcrab")->hull, Hull::Small);
}

TEST(GameProfile, AModExtendsABuiltInOne) {
  const GameProfile mod =
      loadGameProfile(textFile("mod.json", R"({"version": 1, "extends": "half-life", "maxNodes": 2048})")).value();
  EXPECT_EQ(mod.maxNodes, 2048);
  EXPECT_EQ(mod.passage("func_door"), Passage::WithDoors);
}

TEST(GameProfile, NamesTheFieldThatIsWrong) {
  for (const auto& [text, word] :
       std::initializer_list<std::pair<const char*, const char*>>{{"{", "line 1"},
                                                                  {"{}", "version"},
                                                                  {R"({"version": 99})", "newer"},
                                                                  {R"({"version": 1, "extends": "doom"})", "extends"},
                                                                  {R"({"version": 1, "maxNodes": -1})", "maxNodes"},
                                                                  {R"({"version": 1, "maxNodez": 5})", "maxNodez"}}) {
    const Result<GameProfile> profile = loadGameProfile(textFile("mod.json", text));
    ASSERT_FALSE(profile) << text;
    EXPECT_THAT(profile.error().message(),
                ::testing::AllOf(::testing::StartsWith("mod.json"), ::testing::HasSubstr(word)));
  }
}

}  // namespace
}  // namespace nodescope::testing
