#include "core/navmesh/files/nav_file.h"

#include "core/io/byte_writer.h"
#include "tests/core/navmesh/mesh_fixture.h"
#include "tests/support/damage.h"

namespace nodescope::testing {
namespace {

using namespace navmesh;

Result<Mesh> load(Bytes bytes) {
  return loadNav(binaryFile("a.nav", std::move(bytes)));
}

/// One crouch area with one hiding spot, and from version 6 one ladder.
Bytes fileOfVersion(std::uint32_t version) {
  ByteWriter out;
  const auto u32 = [&](std::uint32_t value) { out.write<std::uint32_t>(value); };
  const auto zerosFrom = [&](std::uint32_t first, std::size_t count) { out.zeros(version >= first ? count : 0); };
  u32(0xFEEDFACE);
  u32(version);
  for (const auto& [first, count] : {std::pair(10, 4), {4, 4}, {14, 1}, {5, 2}, {12, 1}}) zerosFrom(first, count);
  u32(1);
  u32(7);
  out.write<std::uint8_t>(1);
  zerosFrom(9, 1);
  zerosFrom(13, 2);
  out.write<Vec3>({0, 0, 0});
  out.write<Vec3>({50, 25, 0});
  out.zeros(8 + 16);
  out.write<std::uint8_t>(1);
  if (version > 1) u32(1);
  out.write<Vec3>({12, 13, 0});
  if (version > 1) out.write<std::uint8_t>(1);
  out.zeros(version <= 14 ? 5 : 4);
  for (const auto& [first, count] : {std::pair(5, 2), {7, 8}, {8, 8}, {11, 16}, {16, 8}}) zerosFrom(first, count);
  if (version >= 6) u32(1);
  zerosFrom(6, version == 6 ? 61 : 60);
  return std::move(out).take();
}

TEST(NavFile, ReadsEveryVersion) {
  for (std::uint32_t version = 1; version <= 16; ++version) {
    SCOPED_TRACE(version);
    const Mesh mesh = load(fileOfVersion(version)).orThrow();
    EXPECT_EQ(mesh.areas.at(0).attributes, attribute::kCrouch);
    EXPECT_EQ(mesh.areas[0].spots.at(0).position, Vec3(12, 13, 0));
    EXPECT_EQ(mesh.areas[0].spots[0].flags, Spot::kInCover);
    EXPECT_EQ(mesh.ladders.size(), version >= 6 ? 1U : 0U);
    EXPECT_TRUE(mesh.trailing.empty());
  }
}

TEST(NavFile, WritesBackTheSameBytesEvenWithTrailingOnes) {
  Bytes bytes = encodeNav(Meshed(hallWithCrawlway()).made.network.mesh);
  bytes.insert(bytes.end(), {1, 2, 3});
  EXPECT_EQ(encodeNav(load(bytes).orThrow()), bytes);
}

TEST(NavFile, DamageIsAnError) {
  const Bytes good = fileOfVersion(5);
  expectError(load(patched(good, 0, 1)), "a.nav", "", "not a bot mesh");
  expectError(load(patched(good, 4, 17)), "a.nav", "", "version 17");
  expectError(load(patched(good, 14, 1 << 30)), "a.nav", "", "do not fit");
  expectError(load(patched(good, 23, 900.0F)), "a.nav", "", "swapped");
  EXPECT_FALSE(load(patched(good, 23, std::numeric_limits<float>::quiet_NaN())));
  for (std::size_t size = 0; size < good.size(); ++size) EXPECT_FALSE(load(firstBytes(good, size))) << size;
}

TEST(NavFile, RealFilesParseAndVersion5WritesBack) {
  SKIP_WITHOUT_REAL_MAPS();
  int written = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(realMapsFolder())) {
    if (entry.path().extension() != ".nav") continue;
    const FileRef file = diskFile(entry.path());
    const Mesh mesh = loadNav(file).orThrow();
    if (mesh.version != 5) continue;
    EXPECT_TRUE(encodeNav(mesh) == *file.read()) << file.name();
    ++written;
  }
  EXPECT_GE(written, 10);
}

}  // namespace
}  // namespace nodescope::testing
