#include <gmock/gmock.h>

#include "core/base/io/byte_reader.h"
#include "core/base/io/byte_writer.h"
#include "core/base/io/bzip2.h"
#include "core/level/loaders/bsp_lumps.h"
#include "core/nodegraph/builder.h"
#include "core/workspace/open_workspace.h"
#include "tests/support/damage.h"
#include "tests/support/editor_writer.h"
#include "tests/support/graph_file.h"
#include "tests/support/small_files.h"
#include "tests/support/test_files.h"
#include "tests/support/text_map.h"

namespace nodescope::testing {
namespace {

using namespace std::string_view_literals;
using ::testing::AllOf;
using ::testing::HasSubstr;

TextMap twoNodeRoom() {
  return TextMap().room({{-256, -256, 0}, {256, 256, 128}}).node({-99, 0, 16}).node({99, 0, 16});
}

Bytes narrowMap() {
  return testData("cases/files/narrow.bsp").read().value();
}

/// Empty if it opens.
std::string whyNotOpened(const std::string& name, ByteSpan bytes) {
  const Result<Workspace> workspace = Workspace::ofFile(binaryFile(name, {bytes.begin(), bytes.end()}));
  if (!workspace) return workspace.error().message();
  const Result<OpenSystem> system = workspace->system(workspace->systems().front());
  return system ? "" : system.error().message();
}

TEST(ForeignFiles, AreNamedWithTheWayOnWhateverTheyAreCalled) {
  struct Case {
    std::string_view start;
    const char* kind;
    const char* wayOn;
  };
  const std::string tar = std::string("maps/").append(252, '\0') + "ustar";
  const std::string phy = std::string("\x10").append(19, '\0') + "VPHY";
  for (const Case& each : std::initializer_list<Case>{
           {"7z\xBC\xAF\x27\x1C", "7z archive", "unpack it"},
           {"Rar!\x1A\x07\x01", "RAR archive", "unpack it"},
           {"\x1F\x8B\x08", "gzip", "unpack it"},
           {tar, "tar archive", "unpack it"},
           {"GMAD\x03", "Garry's Mod addon", "gmad"},
           {"\x34\x12\xAA\x55\x02", "VPK", "unpack it"},
           {"PK\x03\x04", "ZIP archive", "ends in .zip"},
           {"PACK", "PAK archive", "ends in .pak"},
           {"BZh91AY", "bzip2", "add .bz2"},
           {"versioninfo\r\n{\r\n}\r\nworld\r\n{\r\n\"classname\" \"worldspawn\"", "VMF", "ends in .vmf"},
           {"\x1D", "Quake map (BSP version 29)", ".obj"},
           {"BSP2", "Quake map (BSP2)", ".obj"},
           {"IBSP\x26", "Quake II map", ".obj"},
           {"IBSP\x2E", "Quake III map", ".obj"},
           {"WAD3", "WAD file", "WAD folders"},
           {"IDST\x0A", "model", "open the map"},
           {phy, "collision shapes", "open the map"},
           {"\x89PNG\r\n", "PNG picture", "open a map"},
           {"\xFF\xD8\xFF\xE0", "JPEG picture", "open a map"},
           {"BM\x36\x03", "BMP picture", "open a map"},
           {"\0\0\x02"sv, "TGA picture", "open a map"},
           {"\r\n<!-- nginx -->\n<HTML><head><title>404", "web page", "download failed"},
           {"<?xml version=\"1.0\"?>\n<Error><Code>NoSuchKey", "web page", "download failed"},
           {"", "zero bytes", "again"},
           {"\xC1\xC2\xC3\xC4\xC5", "nor any other file that Nodescope knows", "again"}}) {
    const std::string content = std::string(each.start).append(200, '\0');
    for (const std::string name : {"a.bsp", "a.nod", "a.ain", "a.nav", "a.download"}) {
      EXPECT_THAT(whyNotOpened(name, asBytes(content)),
                  AllOf(::testing::StartsWith(name + ": this is "), HasSubstr(each.kind), HasSubstr(each.wayOn)));
    }
  }
  for (const char* name : {"a.bsp", "a.map", "a.rmf", "a.nod", "a.ain", "a.nav", "a.bsp.bz2"})
    EXPECT_THAT(whyNotOpened(name, {}), HasSubstr("the file is empty"));
}

TEST(ForeignFiles, AnEditorsDamagedFileIsNamedToo) {
  EXPECT_THAT(whyNotOpened("a.rmf", firstBytes(EditorWriter::usual().rmf(), 20)), HasSubstr("this Hammer source"));
  EXPECT_THAT(whyNotOpened("a.jmf", firstBytes(EditorWriter::usual().jmf(), 20)), HasSubstr("this J.A.C.K. source"));
}

TEST(RenamedFiles, ACompiledMapOpensAndOthersAreToldTheirName) {
  for (const char* name : {"a.map", "a.rmf", "a.bsp.old", "a"}) EXPECT_EQ(whyNotOpened(name, narrowMap()), "") << name;
  const std::string source = twoNodeRoom().text();
  const Bytes graph = graphFileOf(twoNodeRoom());
  EXPECT_THAT(whyNotOpened("a.nod", narrowMap()), AllOf(HasSubstr("compiled map"), HasSubstr("ends in .bsp")));
  EXPECT_THAT(whyNotOpened("a.bsp", asBytes(source)), AllOf(HasSubstr("map source"), HasSubstr("ends in .map")));
  EXPECT_THAT(whyNotOpened("a.rmf", asBytes(source)), HasSubstr("ends in .map"));
  EXPECT_THAT(whyNotOpened("a.rmx", EditorWriter::usual().rmf()), HasSubstr("ends in .rmf"));
  EXPECT_THAT(whyNotOpened("a.bsp", EditorWriter::usual().jmf()), HasSubstr("ends in .jmf"));
  for (const char* name : {"a.bsp", "a.map", "a.ain", "a.nav"})
    EXPECT_THAT(whyNotOpened(name, graph), AllOf(HasSubstr("node graph"), HasSubstr("ends in .nod")));
  EXPECT_THAT(whyNotOpened("a.nod", navOfVersion(5)), HasSubstr("ends in .nav"));
  EXPECT_THAT(whyNotOpened("a.ent", asBytes("{\n\"classname\" \"worldspawn\"\n}\n")), HasSubstr("list of entities"));
}

/// Xash3D's layout: a second header after the table, and clipnodes of 12 bytes if there are more than 32,767. The new
/// ones come first, so that the real ones have indices beyond 16 bits.
Bytes asBsp30ext(const Bytes& narrow, std::int32_t addedClipNodes) {
  constexpr std::size_t kHeaderBytes = 228;
  const BspLumps lumps(narrow, "narrow.bsp");
  const auto moved = [&](std::int32_t child) { return child < 0 ? child : child + addedClipNodes; };
  ByteWriter header;
  ByteWriter body;
  header.write<std::int32_t>(30);
  for (std::size_t index = 0; index < BspLumps::kCount; ++index) {
    const std::size_t start = body.size();
    const auto which = static_cast<Lump>(index);
    ByteReader lump = lumps[which];
    if (which == Lump::ClipNodes && addedClipNodes > 0) {
      for (int added = 0; added < addedClipNodes; ++added) body.write<std::array<std::int32_t, 3>>({0, -1, -2});
      while (lump.remaining() > 0)
        body.write<std::array<std::int32_t, 3>>({lump.i32(), moved(lump.i16()), moved(lump.i16())});
    }
    while (which == Lump::Models && lump.remaining() > 0) {
      body.append(lump.bytes(40));
      for (int hull = 1; hull < 4; ++hull) body.write<std::int32_t>(moved(lump.i32()));
      body.append(lump.bytes(12));
    }
    body.append(lump.bytes(lump.remaining()));
    header.write<std::uint32_t>(static_cast<std::uint32_t>(kHeaderBytes + start));
    header.write<std::uint32_t>(static_cast<std::uint32_t>(body.size() - start));
  }
  header.append(asBytes("XASH\x04"));
  header.zerosUpTo(kHeaderBytes);
  header.append(std::move(body).take());
  return std::move(header).take();
}

TEST(Bsp30ext, GivesTheGraphOfTheSameMapInThePlainFormat) {
  const auto graphOf = [](Bytes map) {
    return buildGraph(*loadMapFiles(binaryFile("a.bsp", std::move(map))).value().site).graph;
  };
  constexpr int kOwnClipNodes = 524;
  const Graph plain = graphOf(narrowMap());
  EXPECT_EQ(plain.links.size(), 18U);
  for (const int added : {0, 32'768 - kOwnClipNodes, 70'000})
    EXPECT_EQ(encodeNod(graphOf(asBsp30ext(narrowMap(), added))), encodeNod(plain)) << added;
}

TEST(PackedMaps, HaveTheNameAndTheFilesOfTheirMap) {
  const ScratchFolder folder;
  const FileRef packed = diskFile(folder.write("maps/Yard.v2.BSP.BZ2", bzip2Of(narrowMap())));
  const FileRef graph = diskFile(folder.write("maps/graphs/yard.v2.nod", graphFileOf(twoNodeRoom())));
  folder.write("maps/yard.v2.nav.bz2", bzip2Of(navOfVersion(5)));
  const Workspace workspace = workspaceOf(packed);
  EXPECT_EQ(workspace.level()->name, "Yard.v2");
  EXPECT_EQ(workspace.storedFile(SystemId::Nodes)->path, graph.path);
  EXPECT_THAT(workspace.system(SystemId::NavMesh).value().system->summary(), HasSubstr("Stored mesh: 1 area"));
  EXPECT_EQ(workspaceOf(graph).files().mapFile.path, packed.path);
}

TEST(PackedMaps, MayBeSourceMapsOrAlreadyUnpacked) {
  const Bytes source = builtInFile("sample/maps/source_sample.bsp").read().value();
  EXPECT_EQ(workspaceOf(binaryFile("a.bsp.bz2", bzip2Of(source))).naturalSystem(), SystemId::Waypoints);
  EXPECT_EQ(whyNotOpened("a.bsp.bz2", narrowMap()), "");
  EXPECT_EQ(whyNotOpened("a.bsp (1).bz2", bzip2Of(narrowMap())), "");
  EXPECT_THAT(whyNotOpened("a.bsp.bz2", asBytes("<html>404</html>")), HasSubstr("web page"));
}

TEST(PackedMaps, AreReadAcrossStreamsAndRefusedIfDamagedOrHuge) {
  const Bytes map = narrowMap();
  Bytes streams = bzip2Of(ByteSpan(map).first(1000));
  std::ranges::copy(bzip2Of(ByteSpan(map).subspan(1000)), std::back_inserter(streams));
  EXPECT_EQ(binaryFile("a.bsp.bz2", streams).read().value(), map);

  const Bytes packed = bzip2Of(map);
  for (const Bytes& damaged : {firstBytes(packed, 3), firstBytes(packed, packed.size() - 1), patched(packed, 900, 0)})
    expectError(binaryFile("a.bsp.bz2", damaged).read(), "a.bsp.bz2", "", "damaged or cut short");

  constexpr std::size_t kLimit = std::size_t{1} << 20;
  EXPECT_EQ(unpackBzip2(bzip2Of(Bytes(kLimit)), kLimit).size(), kLimit);
  expectError(catchErrors([] { return unpackBzip2(bzip2Of(Bytes(kLimit + 1)), kLimit); }), "", "", "limit of 1 MB");
}

TEST(StoredGraphs, OfVersion160GetANote) {
  SKIP_WITHOUT_REAL_MAPS();
  int found = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(realMapsFolder() / "other-layouts")) {
    if (entry.path().extension() != ".nod") continue;
    const MapFiles files = loadMapFiles(diskFile(entry.path())).value();
    const bool isXash = files.stored->graph.version == 160;
    found += isXash ? 1 : 0;
    EXPECT_THAT(files.notes, ::testing::Contains(HasSubstr("only 64-bit Xash3D")).Times(isXash ? 1 : 0));
  }
  EXPECT_GT(found, 0);
}

}  // namespace
}  // namespace nodescope::testing
