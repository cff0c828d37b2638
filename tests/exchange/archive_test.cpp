#include <gmock/gmock.h>
#include <quazip/quazipfile.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "app/cli/command_line.h"
#include "core/base/io/byte_writer.h"
#include "core/exchange/collection.h"
#include "core/level/loaders/wad.h"
#include "core/workspace/map_files.h"
#include "tests/support/graph_file.h"
#include "tests/support/test_files.h"

namespace nodescope::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// Names and contents. Names are written byte for byte.
using Files = std::vector<std::pair<std::string, std::string>>;

TextMap twoNodes() {
  return TextMap().room({{-256, -256, 0}, {256, 256, 128}}).node({-100, 0, 16}).node({100, 0, 16});
}

std::string mapText() {
  std::string text = twoNodes().text();
  return text.insert(text.find('{') + 1, "\n\"wad\" \"C:\\games\\valve\\stock.wad;/home/me/Own.WAD\"");
}

std::string graphBytes() {
  return std::string(asText(graphFileOf(twoNodes())));
}

void writeName(ByteWriter& out, std::string name, std::size_t size) {
  name.resize(size);
  out.append(asBytes(name));
}

/// One texture, "WALL", of 8 by 8 pixels of this red.
std::string wadBytes(std::uint8_t red) {
  ByteWriter out;
  writeName(out, "WAD3", 4);
  for (const int value : {1, 12, 44, 0, 0, 0x43}) out.write<std::int32_t>(value);
  for (int copy = 0; copy < 2; ++copy) writeName(out, "WALL", 16);
  for (const int value : {8, 8, 40, 104, 120, 124}) out.write<std::int32_t>(value);
  out.zeros(85 + 2);
  out.write<std::uint8_t>(red);
  out.zeros(767);
  return std::string(asText(std::move(out).take()));
}

class Archives : public ::testing::Test {
 protected:
  std::filesystem::path zip(const Files& files, const char* password = nullptr) const {
    std::filesystem::path path = scratch.path() / "mod.zip";
    QuaZip archive(QString::fromStdString(pathToUtf8(path)));
    archive.setFileNameCodec("ISO-8859-1");
    EXPECT_TRUE(archive.open(QuaZip::mdCreate));
    for (const auto& [name, contents] : files) {
      QuaZipFile entry(&archive);
      EXPECT_TRUE(entry.open(QIODevice::WriteOnly, QuaZipNewInfo(QString::fromLatin1(name.c_str())), password));
      entry.write(contents.data(), static_cast<qint64>(contents.size()));
    }
    return path;
  }
  /// Overwrites bytes of the first entry's record in the directory.
  std::filesystem::path patchedZip(std::size_t offset, std::string_view patch) const {
    std::string bytes(asText(diskFile(zip({{"a.map", mapText()}})).read().value()));
    bytes.replace(bytes.find("PK\x01\x02") + offset, patch.size(), patch);
    return scratch.write("patched.zip", asBytes(bytes));
  }
  void put(const Files& files) const {
    for (const auto& [name, contents] : files) scratch.write(name, asBytes(contents));
  }
  static MapFiles load(const std::filesystem::path& path, std::string_view name, OpenOptions options = {}) {
    options.textures = true;
    return loadMapFiles(openCollection(path).value().choose(name).value(), options).value();
  }
  static std::string refusal(const std::filesystem::path& path) {
    const auto files = catchErrors([&] { return load(path, ""); });
    return files ? "accepted" : files.error().message();
  }
  static std::vector<std::string> names(const std::filesystem::path& path) {
    const Collection collection = openCollection(path).value();
    std::vector<std::string> found;
    for (const FileRef& map : collection.maps) found.push_back(collection.nameOf(map));
    return found;
  }
  static int redOfWall(const MapFiles& files) {
    const Bytes& pixels = files.site->level->geometry.textures.front().rgba;
    return pixels.empty() ? -1 : pixels.front();
  }
  ExitStatus run(std::vector<std::string> arguments) {
    std::ostringstream out;
    std::ostringstream errors;
    arguments.emplace_back("--json");
    const ExitStatus status = runCommandLine(std::move(arguments), {out, errors});
    json = nlohmann::json::parse(out.str());
    return status;
  }

  ScratchFolder scratch;
  nlohmann::json json;
};

TEST_F(Archives, AMapOpensWithItsGraphAndWadsWhateverTheSpelling) {
  const auto path = zip({{"a\\b\\MyMod\\Maps\\Caf\x82.MAP", mapText()},
                         {"A/b/mymod/MAPS/Graphs/caf\xC3\xA9.nod", graphBytes()},
                         {"a/b/mymod/own.wad", wadBytes(200)},
                         {"__MACOSX/a/._junk.bsp", "junk"}});
  EXPECT_THAT(names(path), ElementsAre("a/b/MyMod/Maps/Café.MAP"));
  const MapFiles files = load(path, "café");
  ASSERT_TRUE(files.stored);
  EXPECT_EQ(files.stored->graph.nodes.size(), 2U);
  EXPECT_EQ(redOfWall(files), 200);
  EXPECT_THAT(files.notes, IsEmpty());
}

TEST_F(Archives, NamesCannotLeaveTheArchiveAndNothingIsWritten) {
  const auto path = zip({{"../../up.map", mapText()}, {"/root.map", mapText()}});
  EXPECT_THAT(names(path), ElementsAre("root.map", "up.map"));
  EXPECT_TRUE(load(path, "up").site);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 1);
}

TEST_F(Archives, BadOnesAreRefusedWithTheirCause) {
  EXPECT_THAT(refusal(zip({{"a.map", mapText()}}, "secret")), HasSubstr("mod.zip/a.map: it is encrypted"));
  EXPECT_THAT(refusal(zip({{"readme.txt", "hello"}})), HasSubstr("holds no maps"));
  EXPECT_THAT(refusal(patchedZip(24, "\xF0\xFF\xFF\x7F")), HasSubstr("limit of 512 MB"));
  EXPECT_THAT(refusal(patchedZip(24, std::string("\x10\0\0\0", 4))), HasSubstr("damaged"));
  EXPECT_THAT(refusal(patchedZip(16, "crc!")), HasSubstr("damaged"));
  EXPECT_THAT(refusal(patchedZip(10, "\x0E")), HasSubstr("method 14"));
  put({{"cut.zip", "PK\x03\x04 and no more"}, {"page.pk3", "<html>"}, {"cut.pak", "PACK\x7F\x7F\x7F\x7F@@@@"}});
  EXPECT_THAT(refusal(scratch.path() / "cut.zip"), HasSubstr("cut short"));
  EXPECT_THAT(refusal(scratch.path() / "page.pk3"), HasSubstr("web page"));
  EXPECT_THAT(refusal(scratch.path() / "cut.pak"), HasSubstr("cut.pak"));
  EXPECT_THAT(refusal(scratch.path() / "absent.zip"), HasSubstr("no such file"));
}

TEST_F(Archives, APakIsPartOfItsFolder) {
  const std::string map = mapText();
  ByteWriter pak;
  writeName(pak, "PACK", 4);
  for (const int value : {12, 64}) pak.write<std::int32_t>(value);
  writeName(pak, "maps/a.map", 56);
  for (const std::size_t value : {std::size_t{76}, map.size()}) pak.write<std::int32_t>(static_cast<int>(value));
  pak.append(asBytes(map));
  const auto path = scratch.write("mod/pak0.pak", std::move(pak).take());
  put({{"mod/maps/graphs/a.nod", graphBytes()}, {"valve/stock.wad", wadBytes(7)}});
  const MapFiles files = load(path, "A");
  EXPECT_THAT(files.mapFile.describe(), ::testing::EndsWith("pak0.pak/maps/a.map"));
  EXPECT_TRUE(files.stored);
  EXPECT_EQ(redOfWall(files), 7);
}

TEST_F(Archives, SeveralGraphsGetANoteOnWhichIsUsed) {
  put({{"mod_downloads/maps/a.map", mapText()},
       {"mod/maps/graphs/a.nod", graphBytes()},
       {"mod/liblist.gam", "game \"Mod\"\r\nfallback_dir \"gearbox\"\r\n"},
       {"gearbox/own.wad", wadBytes(9)},
       {"valve/maps/graphs/a.nod", graphBytes()}});
  const MapFiles files = load(scratch.path(), "a");
  EXPECT_EQ(redOfWall(files), 9);
  EXPECT_THAT(files.notes, ElementsAre(::testing::ContainsRegex("mod/maps/graphs/a.nod, not .*valve/maps/graphs")));
}

TEST_F(Archives, MissingWadsGetOneNoteUntilTheirFolderIsAdded) {
  put({{"mods/mod/maps/a.map", mapText()}, {"mods/mod/own.wad", "WAD3 broken"}, {"game/valve/stock.wad", wadBytes(3)}});
  const MapFiles without = load(scratch.path(), "");
  EXPECT_EQ(redOfWall(without), -1);
  EXPECT_THAT(without.notes, ElementsAre(AllOf(HasSubstr("Not found: stock.wad"), HasSubstr("own.wad"))));
  const MapFiles with = load(scratch.path(), "", {.assetFolders = {scratch.path() / "game"}});
  EXPECT_EQ(redOfWall(with), 3);
  EXPECT_THAT(with.notes, IsEmpty());
}

TEST_F(Archives, TheCommandLineListsChoosesAndChecks) {
  const std::string path = pathToUtf8(zip({{"one/maps/a.map", mapText()},
                                           {"one/maps/graphs/a.nod", graphBytes()},
                                           {"one/maps/broken.bsp", "no map"},
                                           {"two/maps/a.map", mapText()}}));
  ASSERT_EQ(run({"info", path}), ExitStatus::Fine);
  EXPECT_EQ(json["maps"][0], (nlohmann::json{{"map", "one/maps/a.map"}, {"nodes", 2}, {"graph", "stored"}}));
  EXPECT_TRUE(json["maps"][1].contains("error"));
  EXPECT_EQ(json["maps"][2]["graph"], "none");

  EXPECT_EQ(run({"build", path}), ExitStatus::WrongUsage);
  EXPECT_EQ(run({"build", path, "--map", "a"}), ExitStatus::WrongUsage);
  EXPECT_THAT(json["error"].get<std::string>(), HasSubstr("one/maps/a.map and two/maps/a.map"));
  EXPECT_EQ(run({"compare", path, "--map", "ONE\\maps\\a"}), ExitStatus::Fine);
  EXPECT_EQ(json["agreeing"], 2);
  EXPECT_EQ(run({"check", path}), ExitStatus::FileProblem);
  EXPECT_EQ(json["maps"].size(), 2U) << "a broken map does not stop the others";
}

TEST_F(Archives, RealOnesAreListed) {
  SKIP_WITHOUT_REAL_MAPS();
  EXPECT_THAT(names(realMapsFolder() / "odd/archives/fy_iceworld.zip"), ElementsAre("fy_iceworld.bsp"));
  EXPECT_THAT(names(realMapsFolder() / "odd/archives/pak0.pak"), ::testing::Contains(::testing::EndsWith(".bsp")));
}

TEST_F(Archives, AZippedModHasTheTexturesOfItsWads) {
  SKIP_WITHOUT_REAL_MAPS();
  Files files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(realMapsFolder() / "half-life/halogs")) {
    if (entry.is_directory()) continue;
    files.emplace_back(pathToUtf8(entry.path().lexically_relative(realMapsFolder())),
                       asText(diskFile(entry).read().value()));
  }
  const MapFiles map = load(zip(files), "ff_amber_clad");
  EXPECT_TRUE(map.stored);
  const TextureCount count = countTextures(map.site->level->geometry);
  EXPECT_EQ(count.found, 7U);
  EXPECT_EQ(count.total, 25U);
}

}  // namespace
}  // namespace nodescope::testing
