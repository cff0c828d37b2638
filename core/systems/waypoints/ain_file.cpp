#include "core/systems/waypoints/ain_file.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/byte_reader.h"
#include "core/base/io/byte_writer.h"
#include "core/base/io/impostor.h"
#include "core/base/limits.h"
#include "core/systems/waypoints/hulls.h"

namespace nodescope::waypoints {
namespace {

constexpr std::array kVersions{35, 37, 41, 42};
/// Far more than 30 for each of the most nodes that a file can number.
constexpr std::int64_t kMostLinks = 1'000'000;

bool hasRevision(int version) {
  return version > 35;
}

bool hasWideInfo(int version) {
  return version >= 41;
}

std::size_t nodeBytes(const Graph& graph) {
  return 19 + 4 * graph.hullCount + (hasWideInfo(graph.version) ? 4 : 2);
}

int readVersion(ByteReader& reader, ByteSpan bytes, const FileRef& file) {
  const std::string_view text = asText(bytes);
  if (text.starts_with("Ver")) reader.fail("this is an obsolete text graph, which is not supported");
  if (text.size() > 3 && text.starts_with(std::string_view("\0\0\0", 3)) && text[3] != 0) {
    reader.fail("this is a console (big-endian) graph, which is not supported");
  }
  if (!mayBeVersionOf(FileType::Waypoints, bytes)) throw InputError(wrongKindOfFile(file, bytes, "a waypoint graph"));
  const std::int32_t version = reader.i32();
  if (std::ranges::find(kVersions, version) != kVersions.end()) return version;
  reader.fail(fmt::format("graph version {} is not supported; versions 35, 37, 41 and 42 are", version));
}

bool sizeFits(ByteReader reader, const Graph& graph, std::size_t nodeCount) {
  if (nodeCount * nodeBytes(graph) + 4 > reader.remaining()) return false;
  reader.skip(nodeCount * nodeBytes(graph));
  const std::int64_t links = reader.i32();
  return links >= 0 && links <= kMostLinks &&
         reader.remaining() == static_cast<std::size_t>(links) * (4 + graph.hullCount) + 4 * nodeCount;
}

Node readNode(ByteReader& reader, const Graph& graph) {
  Node node;
  node.origin = reader.point();
  node.yaw = reader.coordinate();
  for (std::size_t hull = 0; hull < graph.hullCount; ++hull) node.offsets[hull] = reader.coordinate();
  node.type = static_cast<NodeType>(reader.checkedIndex(reader.u8(), 6, "node type"));
  node.info = hasWideInfo(graph.version) ? reader.u32() : reader.u16();
  node.zone = reader.i16();
  return node;
}

Graph readBody(ByteReader reader, Graph graph, std::size_t nodeCount) {
  ByteReader nodes = reader.records(static_cast<std::int64_t>(nodeCount), nodeBytes(graph), "nodes");
  while (nodes.remaining() > 0) graph.nodes.push_back(readNode(nodes, graph));
  const std::int32_t linkCount = reader.i32();
  ByteReader links = reader.records(linkCount, 4 + graph.hullCount, "links");
  graph.links.resize(static_cast<std::size_t>(linkCount));
  for (Link& link : graph.links) {
    link.first = NodeId(links.checkedIndex(links.i16(), nodeCount, "node"));
    link.second = NodeId(links.checkedIndex(links.i16(), nodeCount, "node"));
    for (std::size_t hull = 0; hull < graph.hullCount; ++hull)
      link.moves[hull] = translateMoves(links.u8(), graph.version);
  }
  for (Node& node : graph.nodes) node.editorId = reader.i32();
  return graph;
}

/// A file that is cut short can look whole with fewer hulls, where a run of zeros reads as "no links".
bool fitsByChance(const Graph& graph) {
  return graph.links.empty() &&
         std::ranges::any_of(graph.nodes, [](const Node& node) { return node.zone != kSoloZone; });
}

Graph readGraph(ByteSpan bytes, const FileRef& file) {
  ByteReader reader(bytes, file.describe());
  Graph graph;
  graph.version = readVersion(reader, bytes, file);
  if (hasRevision(graph.version)) graph.revision = reader.i32();
  const std::int32_t count = reader.i32();
  if (count < 0 || count > limits::kNodes) {
    reader.fail(fmt::format("the node count {} is not between 0 and {}", count, limits::kNodes));
  }
  const auto nodeCount = static_cast<std::size_t>(count);

  // The game's own count comes first, since an empty graph fits any.
  const std::size_t usual = hullsOf(gameOfVersion(graph.version)).size();
  std::optional<Error> firstError;
  for (std::size_t attempt = 0; attempt <= kMaxHulls; ++attempt) {
    graph.hullCount = attempt == 0 ? usual : attempt;
    if (!sizeFits(reader, graph, nodeCount)) continue;
    Result<Graph> whole = catchErrors([&] { return readBody(reader, graph, nodeCount); });
    if (whole && attempt > 0 && fitsByChance(*whole)) continue;
    if (whole) return std::move(*whole);
    if (!firstError) firstError = whole.error();
  }
  throw InputError(firstError.value_or(
      Error{file.describe(),
            {},
            fmt::format("the file is cut short or damaged: its {} bytes do not fit {} nodes with any number of hulls",
                        bytes.size(), count)}));
}

}  // namespace

Result<Graph> loadAin(const FileRef& file) {
  return catchErrors([&] { return readGraph(file.read().value(), file); });
}

Bytes encodeAin(const Graph& graph) {
  ByteWriter writer;
  writer.write<std::int32_t>(graph.version);
  if (hasRevision(graph.version)) writer.write<std::int32_t>(graph.revision);
  writer.write<std::int32_t>(static_cast<std::int32_t>(graph.nodes.size()));
  for (const Node& node : graph.nodes) {
    for (const float value : {node.origin.x, node.origin.y, node.origin.z, node.yaw}) writer.write<float>(value);
    for (std::size_t hull = 0; hull < graph.hullCount; ++hull) writer.write<float>(node.offsets[hull]);
    writer.write<std::uint8_t>(static_cast<std::uint8_t>(node.type));
    if (hasWideInfo(graph.version)) {
      writer.write<std::uint32_t>(node.info);
    } else {
      writer.write<std::uint16_t>(static_cast<std::uint16_t>(node.info));
    }
    writer.write<std::int16_t>(node.zone);
  }
  writer.write<std::int32_t>(static_cast<std::int32_t>(graph.links.size()));
  for (const Link& link : graph.links) {
    for (const NodeId end : {link.first, link.second}) writer.write<std::int16_t>(static_cast<std::int16_t>(end.value));
    for (std::size_t hull = 0; hull < graph.hullCount; ++hull) {
      writer.write<std::uint8_t>(translateMoves(link.moves[hull], graph.version));
    }
  }
  for (const Node& node : graph.nodes) writer.write<std::int32_t>(node.editorId);
  return std::move(writer).take();
}

}  // namespace nodescope::waypoints
