#include <gmock/gmock.h>
#include <zlib.h>

#include <algorithm>
#include <numeric>
#include <random>

#include "core/nodegraph/builder.h"
#include "core/nodegraph/files/nod_file.h"
#include "core/nodegraph/routing/row_pool.h"
#include "tests/support/damage.h"
#include "tests/support/test_files.h"
#include "tests/support/text_map.h"

namespace nodescope::testing {
namespace {

using ::testing::ElementsAre;

/// Two rooms of six nodes each, with a door between them.
std::shared_ptr<const Site> twoRooms() {
  TextMap map;
  map.room({{-512, -256, 0}, {512, 256, 256}}).brushEntity("func_door", {{-8, -256, 0}, {8, 256, 256}});
  for (const float x : {-400.0F, 130.0F, -150.0F, 390.0F}) {
    for (const float y : {170.0F, -160.0F, 10.0F}) map.node({x, y, 16});
  }
  return map.site();
}

Result<StoredGraph> load(Bytes bytes) {
  return loadNod(binaryFile("test.nod", std::move(bytes)));
}

TEST(RouteRow, FollowsTheGamesRunLengthCode) {
  const auto encode = [](const NextHops& hops, int from) { return encodeRow(hops, NodeNumber(from)); };
  EXPECT_THAT(encode({0, 1, 2, 3}, 0), ElementsAre(-4));
  EXPECT_THAT(encode({0, 1, 1, 1}, 0), ElementsAre(-2, 1, 1));
  // A straight run of one turns into a repeat.
  EXPECT_THAT(encode({0, 0, 0, 3}, 3), ElementsAre(2, -3, -1));
}

TEST(RouteRow, WrapsLongHopsAndDropsThoseThatDoNotFit) {
  EXPECT_THAT(encodeRow(NextHops(200, 199), NodeNumber(0)), ElementsAre(126, -1, 72, -1));
  EXPECT_THAT(encodeRow(NextHops(400, 200), NodeNumber(0)), ElementsAre(126, 126, 126, 18));
}

TEST(RouteRow, DecodesToWhatWasEncoded) {
  std::mt19937 random(1);
  for (int round = 0; round < 200; ++round) {
    Graph graph;
    graph.nodes.resize(1 + random() % 256);
    const auto anyNode = [&] { return static_cast<std::int16_t>(random() % graph.nodes.size()); };
    NextHops hops;
    while (hops.size() < graph.nodes.size()) {
      const std::int16_t next = anyNode();
      const bool straight = random() % 2 == 0;
      for (auto run = 1 + random() % (1 + round); run > 0 && hops.size() < graph.nodes.size(); --run) {
        hops.push_back(straight ? static_cast<std::int16_t>(hops.size()) : next);
      }
    }
    const NodeNumber from(anyNode());
    graph.routeBytes = encodeRow(hops, from);
    ASSERT_EQ(decodeRow(graph, {}, from), hops);
  }
}

TEST(RowPool, SharesRowsAsASearchOfEveryPlaceWould) {
  std::mt19937 random(2);
  RowPool pool;
  RowBytes plain;
  for (int round = 0; round < 1500; ++round) {
    RowBytes row(1 + random() % 14);
    for (std::int8_t& byte : row) byte = static_cast<std::int8_t>(random() % 2);
    // A match must end before the pool's last byte.
    const auto end = plain.empty() ? plain.end() : plain.end() - 1;
    const auto found = std::search(plain.begin(), end, row.begin(), row.end());
    ASSERT_EQ(pool.add(row), (found == end ? plain.end() : found) - plain.begin());
    if (found == end) plain.insert(plain.end(), row.begin(), row.end());
  }
  EXPECT_EQ(std::move(pool).take(), plain);
}

TEST(Builder, GivesTheSameEventsAndFileOnOneThreadAsOnFour) {
  const auto site = twoRooms();
  const Recording one = buildGraph(*site, {.threads = 1});
  const Recording many = buildGraph(*site, {.threads = 4});
  EXPECT_EQ(one.events, many.events);
  EXPECT_EQ(encodeNod(one.graph), encodeNod(many.graph));
}

TEST(Builder, RoutesThroughADoorOnlyForThoseWhoOpenIt) {
  const Recording build = buildGraph(*twoRooms());
  const auto endOf = [&](bool doors) {
    return followTable(build.graph, {Hull::Human, doors}, build.numbers[0], build.numbers[11]).end;
  };
  EXPECT_EQ(endOf(true), RouteEnd::Arrives);
  EXPECT_EQ(endOf(false), RouteEnd::NoRoute);
}

class NodFile : public ::testing::Test {
 protected:
  Graph built = buildGraph(*twoRooms()).graph;
  Bytes bytes = encodeNod(built);
  Graph read = load(bytes).value().graph;
};

TEST_F(NodFile, ReadsBackWhatWasWritten) {
  EXPECT_EQ(bytes.size(), 8400 + (88 + 16) * built.nodes.size() + 24 * built.links.size() + built.routeBytes.size() +
                              2 * (3 * built.links.size() / 2 + 3));
  EXPECT_EQ(read.nodes, built.nodes);
  EXPECT_EQ(read.links, built.links);
  EXPECT_EQ(read.routeBytes, built.routeBytes);
  EXPECT_EQ(encodeNod(read), bytes);
}

TEST_F(NodFile, TheGameFindsEveryLinkInTheHash) {
  const std::size_t size = read.hash.entries.size();
  for (const std::int32_t stride : read.hash.strides) EXPECT_EQ(std::gcd(static_cast<std::size_t>(stride), size), 1U);
  for (const GraphLink& link : read.links) {
    const std::array<Bytef, 4> key{static_cast<Bytef>(link.from.value), 0, static_cast<Bytef>(link.to.value), 0};
    const uLong crc = crc32(0, key.data(), key.size());
    std::size_t slot = (crc >> 4) % size;
    for (std::size_t probes = 0; std::cmp_not_equal(read.hash.entries[slot], read.indexOf(link)); ++probes) {
      ASSERT_NE(read.hash.entries[slot], -1);
      ASSERT_LT(probes, size);
      slot = (slot + read.hash.strides[crc & 15]) % size;
    }
  }
}

TEST_F(NodFile, TheGameFindsEveryNodeInItsRegion) {
  const RegionIndex& regions = read.regions;
  for (int number = 0; std::cmp_less(number, read.nodes.size()); ++number) {
    for (int axis = 0; axis < 3; ++axis) {
      const auto low = static_cast<int>(regions.range.low[axis]);
      const int region = 256 * (static_cast<int>(read.nodes[number].peek[axis]) - low) /
                         (static_cast<int>(regions.range.high[axis]) - low + 1);
      ASSERT_EQ(read.nodes[number].region[axis], region);
      int found = 0;
      for (int place = regions.first[axis][region]; place <= regions.last[axis][region]; ++place) {
        EXPECT_EQ(read.nodes.at(regions.order.at(place)[axis]).region[axis], region);
        found += regions.order[place][axis] == number ? 1 : 0;
      }
      EXPECT_EQ(found, 1);
    }
  }
}

TEST_F(NodFile, NamesThePlaceOfDamage) {
  const auto expect = [](Bytes damaged, const char* place, const char* cause) {
    expectError(load(std::move(damaged)), "test.nod", place, cause);
  };
  const std::size_t nodes = 8400;
  const std::size_t links = nodes + 88 * built.nodes.size();
  const std::size_t lists = links + 24 * built.links.size();
  expect(firstBytes(bytes, 5000), "header", "cut short");
  expect(firstBytes(bytes, nodes + 10), "nodes", "cut short");
  expect(firstBytes(bytes, links + 10), "links", "cut short");
  expect(firstBytes(bytes, lists + 10), "region lists", "cut short");
  expect(firstBytes(bytes, lists + 16 * built.nodes.size() + 1), "route bytes", "cut short");
  expect(firstBytes(bytes, bytes.size() - 6), "link hash", "cut short");
  expect(patched(bytes, 0, 15), "header", "unknown graph version 15");
  expect(patched(bytes, 28, 1 << 30), "header", "more than a graph can hold");
  expect(patched(bytes, 32, -1), "links", "damaged");
  expect(patched(bytes, 8388, 0), "byte", "no slots");
  expect(patched(bytes, nodes, std::numeric_limits<float>::infinity()), "nodes", "coordinate");
  expect(patched(bytes, nodes + 28, 0), "nodes", "not a kind of node");
  expect(patched(bytes, nodes + 36, 9999), "nodes", "does not exist");
  expect(patched(bytes, nodes + 40, 99999), "nodes", "route byte 99999 does not exist");
  expect(patched(bytes, links, 5), "links", "does not list it");
  expect(patched(bytes, links + 4, 12), "links", "node 12 does not exist");
  expect(patched(bytes, links + 20, -1.0F), "links", "not a length");
}

}  // namespace
}  // namespace nodescope::testing
