#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/base/math/strong_id.h"
#include "core/base/math/vec.h"

namespace nodescope::waypoints {

using NodeId = StrongId<struct WaypointTag>;
using LinkId = StrongId<struct WaypointLinkTag>;

inline constexpr std::size_t kMaxHulls = 32;
/// The stock game's limits.
inline constexpr std::size_t kMaxNodes = 1500;
inline constexpr std::size_t kMaxLinksPerNode = 30;

enum class NodeType : std::uint8_t { Any, Deleted, Ground, Air, Climb, Water };
std::string_view nameOf(NodeType type);

/// Bits of `Node::info`.
namespace info {
inline constexpr std::uint32_t kClimbFoot = 0x1;
inline constexpr std::uint32_t kClimbOn = 0x2;
inline constexpr std::uint32_t kExitForward = 0x4;
inline constexpr std::uint32_t kExitLeft = 0x8;
inline constexpr std::uint32_t kExitRight = 0x10;
inline constexpr std::uint32_t kExits = kExitForward | kExitLeft | kExitRight;
/// The entity's spawnflags lie from here up. Spawnflag h waives the fit test for hull h.
inline constexpr int kSpawnFlagShift = 5;
inline constexpr std::uint32_t kNoDrop = 0x4000;
/// Versions from 41 repeat kNoDrop here.
inline constexpr std::uint32_t kNoDropMirror = 1U << 27;
}  // namespace info

/// Ways to move, with the bits of version 37 whatever the file's version.
using Moves = std::uint8_t;
inline constexpr Moves kWalk = 1;
inline constexpr Moves kJump = 2;
inline constexpr Moves kFly = 4;
inline constexpr Moves kClimb = 8;
inline constexpr Moves kSwim = 16;
inline constexpr Moves kCrawl = 32;
/// By bit.
inline constexpr std::array<std::string_view, 6> kMoveNames{"walk", "jump", "fly", "climb", "swim", "crawl"};
/// "walk and jump", or "none".
std::string describeMoves(Moves moves);
/// Turns a game's bits into ours, and back: versions from 41 exchange swim and crawl.
Moves translateMoves(Moves moves, int version);

using Zone = std::int16_t;
inline constexpr Zone kUnknownZone = 0;
inline constexpr Zone kSoloZone = 1;
inline constexpr Zone kUniversalZone = 3;
inline constexpr Zone kFirstZone = 4;

struct Node {
  Vec3 origin{0};
  float yaw = 0;
  std::array<float, kMaxHulls> offsets{};  ///< By hull: how far above the origin it stands.
  NodeType type = NodeType::Ground;
  std::uint32_t info = 0;
  Zone zone = kUnknownZone;
  std::int32_t editorId = -1;  ///< The entity's `nodeid`; -1 for a generated climb exit.

  /// It found no floor near enough, and gets no links.
  bool fallen() const { return type == NodeType::Ground && offsets[1] < -100; }
  bool operator==(const Node&) const = default;
};

/// Serves both directions.
struct Link {
  NodeId first;
  NodeId second;
  std::array<Moves, kMaxHulls> moves{};  ///< By hull.

  NodeId other(NodeId end) const { return end == first ? second : first; }
  /// Bit h: hull h has some way along it.
  std::uint32_t hulls() const;
  bool operator==(const Link&) const = default;
};

struct Graph {
  int version = 37;
  std::int32_t revision = 0;  ///< The map's, when the graph was built. Version 35 has none.
  std::size_t hullCount = 10;
  std::vector<Node> nodes;
  std::vector<Link> links;

  const Node& node(NodeId id) const { return nodes[id.index()]; }
  const Link& link(LinkId id) const { return links[id.index()]; }
  /// In either order. It looks at every link.
  LinkId findLink(NodeId a, NodeId b) const;
  /// The first node with this editor id.
  NodeId findEditorId(std::int32_t editorId) const;
  bool operator==(const Graph&) const = default;
};

/// By node: kSoloZone without links, else its connected part, numbered from kFirstZone in order of lowest nodes.
std::vector<Zone> computeZones(std::size_t nodeCount, std::span<const Link> links);
void assignZones(Graph& graph);
/// By node, in the graph's order.
std::vector<std::vector<LinkId>> linksByNode(const Graph& graph);

}  // namespace nodescope::waypoints
