#include "core/nodegraph/files/nod_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/io/byte_reader.h"
#include "core/base/io/byte_writer.h"
#include "core/base/io/impostor.h"
#include "core/base/limits.h"

namespace nodescope {
namespace {

/// The file is a dump of the game's memory, so its layout follows each game's compiler and changes.
struct Layout {
  int version;
  NodWriter writer;
  std::int64_t countsAt;
  std::int64_t nodesAt;
  std::int64_t hashSizeAt;
  std::size_t nodeSize;
  std::size_t linkSize;
  std::size_t pointerSize;
  std::size_t afterLinkPointer;
};

constexpr std::array<Layout, 6> kLayouts{{
    {16, {"Half-Life", "half-life"}, 28, 8400, 8388, 88, 24, 4, 0},
    {17, {"Half-Life Enhanced", "heading-rounded-down"}, 20, 8392, 8380, 88, 24, 4, 0},
    {18, {"Sven Co-op 3", "sven-coop-3"}, 28, 8400, 8388, 88, 24, 4, 0},
    {21, {"Sven Co-op 4", "sven-coop-4"}, 36, 8412, 8396, 92, 24, 4, 0},
    {23, {"Sven Co-op 5", "sven-coop-5"}, 24, 8400, 8384, 96, 28, 4, 4},
    {160, {"64-bit Xash3D", "half-life"}, 44, 8436, 8420, 88, 32, 8, 0},
}};
constexpr const Layout& kHalfLife = kLayouts[0];
/// A repaired graph says so in the header's three pointers, which the game overwrites when it loads the file.
constexpr std::size_t kPointersAt = 16;
constexpr std::string_view kRepairMark = "NSrepaired/1";
constexpr std::size_t kStridesSize = 64;
constexpr std::size_t kCacheSize = 2048;
constexpr std::size_t kSearchScratchSize = 60;
constexpr std::size_t kRegionListsSize = 2 * 3 * 256 * 4;
constexpr std::size_t kRegionRangeSize = 24;

void readNodes(ByteReader in, const Layout& layout, std::size_t links, std::size_t routeBytes, Graph& graph) {
  graph.nodes.resize(in.recordCount(layout.nodeSize));
  std::size_t claimed = 0;
  for (GraphNode& node : graph.nodes) {
    node.origin = in.point();
    node.peek = in.point();
    node.region = in.read<std::array<std::uint8_t, 3>>();
    in.skip(1);
    const std::int32_t kind = in.i32();
    if ((kind & 7) == 0) in.fail(fmt::format("{} is not a kind of node", kind));
    node.kind = (kind & 4) != 0 ? NodeKind::Water : (kind & 1) != 0 ? NodeKind::Land : NodeKind::Air;
    in.skip(layout.nodeSize - kHalfLife.nodeSize);
    node.linkCount = in.u32();
    node.firstLink = in.u32();
    if (node.linkCount == 0) node.firstLink = std::min(node.firstLink, static_cast<std::uint32_t>(links));
    if (node.linkCount > 0) in.checkedIndex(std::int64_t{node.firstLink} + node.linkCount - 1, links, "link");
    claimed += node.linkCount;
    if (claimed > links) in.fail("the nodes claim more links than there are");
    for (std::uint32_t& row : node.rows) {
      row = in.u32();
      if (routeBytes > 0) in.checkedIndex(row, routeBytes, "route byte");
    }
    in.skip(8);
    node.hintType = in.i16();
    node.activity = in.i16();
    node.yaw = in.f32();
  }
}

void readLinks(ByteReader in, const Layout& layout, Graph& graph) {
  graph.links.resize(in.recordCount(layout.linkSize));
  for (GraphLink& link : graph.links) {
    const std::size_t end = in.position() + layout.linkSize;
    link.from = NodeNumber(in.checkedIndex(in.i32(), graph.nodes.size(), "node"));
    link.to = NodeNumber(in.checkedIndex(in.i32(), graph.nodes.size(), "node"));
    const GraphNode& source = graph.node(link.from);
    if (graph.indexOf(link) - source.firstLink >= source.linkCount) {
      in.fail(fmt::format("link {} starts at node {}, which does not list it", graph.indexOf(link), link.from.value));
    }
    link.hasEntity = std::ranges::any_of(in.bytes(layout.pointerSize), [](std::uint8_t byte) { return byte != 0; });
    in.skip(layout.afterLinkPointer);
    link.model = in.name(4);
    if (!link.hasEntity) link.model.clear();
    link.bits = static_cast<HullBits>(in.i32() & (kAllHulls | kDisabledBit));
    link.weight = in.f32();
    if (!(link.weight >= 0 && std::isfinite(link.weight))) in.fail(fmt::format("{} is not a length", link.weight));
    in.skip(end - in.position());
  }
}

/// Games differ in what lies between these parts, but each keeps its distance to the one that it is found from.
void readHeaderTables(ByteReader in, const Layout& layout, Graph& graph) {
  const auto stridesAt = layout.hashSizeAt - static_cast<std::int64_t>(layout.pointerSize + kStridesSize);
  in.seek(stridesAt - static_cast<std::int64_t>(kCacheSize + kRegionRangeSize + kSearchScratchSize + kRegionListsSize));
  graph.regions.first = in.read<decltype(graph.regions.first)>();
  graph.regions.last = in.read<decltype(graph.regions.last)>();
  in.skip(kSearchScratchSize);
  graph.regions.range = {in.read<Vec3>(), in.read<Vec3>()};
  in.seek(stridesAt);
  graph.hash.strides = in.read<decltype(graph.hash.strides)>();
}

void readHash(ByteReader& in, std::int64_t slots, StoredGraph& stored) {
  if (slots <= 0) in.fail("the link hash has no slots, which crashes the game");
  const std::int64_t missing = 2 * slots - static_cast<std::int64_t>(in.remaining());
  // Some games write the file a few bytes short. Anything more is a broken file.
  if (missing > 0 && missing <= 4) {
    stored.warnings.push_back(
        fmt::format("{} lacks its last {} bytes, which belong to the link hash. Nodes, links and "
                    "routes are whole, but the game may crash on it.",
                    stored.file.name(), missing));
    slots = static_cast<std::int64_t>(in.remaining() / 2);
  }
  ByteReader hash = in.records(slots, 2, "link hash");
  while (hash.remaining() > 0) stored.graph.hash.entries.push_back(hash.i16());
  if (missing > 0) stored.graph.hash.entries.resize(static_cast<std::size_t>(slots + (missing + 1) / 2), -1);
  if (missing < 0) {
    stored.warnings.push_back(fmt::format("{} has {} extra bytes at its end.", stored.file.name(), -missing));
  }
}

/// Some version 21 files are 4 bytes short because their header is. The first node's kind is then one word early.
bool hasShortHeader(ByteReader in, const Layout& layout) {
  constexpr std::int64_t kKindAt = 28;
  if (layout.version != 21 || std::cmp_less(in.size(), layout.nodesAt + kKindAt + 4)) return false;
  in.seek(layout.nodesAt + kKindAt - 4);
  const auto [early, usual] = in.read<std::array<std::int32_t, 2>>();
  return (early & 7) != 0 && usual == 0;
}

StoredGraph readGraph(const FileRef& file) {
  const Bytes bytes = file.read().value();
  if (auto impostor = describeImpostor(bytes)) throw InputError({file.describe(), {}, "not a graph: " + *impostor});
  ByteReader in(bytes, file.describe());
  StoredGraph stored{file};
  Graph& graph = stored.graph;
  graph.version = in.i32();
  const auto* layout = std::ranges::find(kLayouts, graph.version, &Layout::version);
  if (layout == kLayouts.end()) {
    throw InputError({file.describe(), "header",
                      fmt::format("unknown graph version {}; known are 16, 17, 18, 21, 23 and 160", graph.version)});
  }
  ByteReader header = in.section(0, layout->nodesAt, "header");
  graph.repaired = asText(bytes).substr(kPointersAt).starts_with(kRepairMark);
  header.seek(layout->countsAt);
  const std::int32_t nodes = header.i32();
  if (nodes > limits::kNodes) header.fail(fmt::format("{} nodes are more than a graph can hold", nodes));
  const std::int32_t links = header.i32();
  const std::int32_t routeBytes = header.i32();
  header.seek(layout->hashSizeAt);
  const std::int32_t slots = header.i32();
  readHeaderTables(header, *layout, graph);

  const bool shortHeader = hasShortHeader(in, *layout);
  if (shortHeader) {
    stored.warnings.push_back(file.name() +
                              " is 4 bytes short for its version, because its header is. It is read whole.");
  }
  in.seek(layout->nodesAt - (shortHeader ? 4 : 0));
  const ByteReader nodePart = in.records(nodes, layout->nodeSize, "nodes");
  const ByteReader linkPart = in.records(links, layout->linkSize, "links");
  ByteReader lists = in.records(nodes, 16, "region lists");
  ByteReader routes = in.records(routeBytes, 1, "route bytes");
  readNodes(nodePart, *layout, static_cast<std::size_t>(links), routes.size(), graph);
  readLinks(linkPart, *layout, graph);
  for (; lists.remaining() > 0; lists.skip(4)) graph.regions.order.push_back(lists.read<std::array<std::int32_t, 3>>());
  const ByteSpan rows = routes.bytes(routes.size());
  graph.routeBytes.assign(rows.begin(), rows.end());
  readHash(in, slots, stored);
  return stored;
}

void writeCount(ByteWriter& out, std::size_t count) {
  out.write<std::int32_t>(static_cast<std::int32_t>(count));
}

void writeHeader(ByteWriter& out, const Graph& graph) {
  out.write<std::array<std::int32_t, 4>>({kHalfLife.version, 1, 1, 1});
  if (graph.repaired) out.append(asBytes(kRepairMark));
  out.zerosUpTo(kHalfLife.countsAt);
  writeCount(out, graph.nodes.size());
  writeCount(out, graph.links.size());
  writeCount(out, graph.routeBytes.size());
  out.zeros(kHalfLife.pointerSize);
  out.write<decltype(graph.regions.first)>(graph.regions.first);
  out.write<decltype(graph.regions.last)>(graph.regions.last);
  out.zeros(kSearchScratchSize);
  out.write<Bounds>(graph.regions.range);
  out.zeros(kCacheSize);
  out.write<decltype(graph.hash.strides)>(graph.hash.strides);
  out.zerosUpTo(kHalfLife.hashSizeAt);
  writeCount(out, graph.hash.entries.size());
  out.zerosUpTo(kHalfLife.nodesAt);
}

}  // namespace

Result<StoredGraph> loadNod(const FileRef& file) {
  return catchErrors([&] { return readGraph(file); });
}

Bytes encodeNod(const Graph& graph) {
  assert(!graph.routeBytes.empty());
  ByteWriter out;
  writeHeader(out, graph);
  for (const GraphNode& node : graph.nodes) {
    out.write<Vec3>(node.origin);
    out.write<Vec3>(node.peek);
    out.append(node.region);
    out.zeros(1);
    out.write<std::array<std::uint32_t, 3>>({static_cast<std::uint32_t>(node.kind), node.linkCount, node.firstLink});
    out.write<std::array<std::uint32_t, TableId::kCount>>(node.rows);
    out.zeros(8);
    out.write<std::array<std::int16_t, 2>>({node.hintType, node.activity});
    out.write<float>(node.yaw);
  }
  for (const GraphLink& link : graph.links) {
    out.write<std::array<std::int32_t, 3>>({link.from.value, link.to.value, link.hasEntity ? 1 : 0});
    out.append(asBytes(link.model));
    out.zeros(4 - link.model.size());
    out.write<std::int32_t>(link.bits);
    out.write<float>(link.weight);
  }
  for (const auto& entry : graph.regions.order)
    out.write<std::array<std::int32_t, 4>>({entry[0], entry[1], entry[2], 0});
  out.append({reinterpret_cast<const std::uint8_t*>(graph.routeBytes.data()), graph.routeBytes.size()});
  for (const std::int16_t slot : graph.hash.entries) out.write<std::int16_t>(slot);
  return std::move(out).take();
}

std::optional<std::string> warnOfNodFormat(const GameProfile& profile) {
  if (!profile.ownGraphFormat) return std::nullopt;
  return fmt::format(
      "The .nod that Nodescope writes is Half-Life's, and not for {}, which has a format of its own. Send your node "
      "edits to the map instead, and compile it: the game then builds its graph anew.",
      profile.title);
}

NodWriter writerOf(int version) {
  const auto* layout = std::ranges::find(kLayouts, version, &Layout::version);
  return layout == kLayouts.end() ? kHalfLife.writer : layout->writer;
}

}  // namespace nodescope
