#pragma once

#include <array>
#include <string>
#include <string_view>

#include "core/level/game_profile.h"

namespace nodescope {

inline constexpr std::array<Hull, 4> kHulls{Hull::Small, Hull::Human, Hull::Large, Hull::Fly};
inline constexpr std::array<Hull, 3> kWalkingHulls{Hull::Small, Hull::Human, Hull::Large};

/// A link's bits: one per hull, and one for "disabled".
using HullBits = std::uint8_t;
inline constexpr HullBits kAllHulls = 15;
inline constexpr HullBits kDisabledBit = 16;

constexpr HullBits bitOf(Hull hull) {
  return static_cast<HullBits>(1U << static_cast<unsigned>(hull));
}

/// Relative to the monster's origin.
constexpr Bounds boxOf(Hull hull) {
  constexpr std::array<Bounds, 4> kBoxes{{{{-12, -12, 0}, {12, 12, 24}},
                                          {{-16, -16, 0}, {16, 16, 72}},
                                          {{-32, -32, 0}, {32, 32, 64}},
                                          {{-32, -32, -32}, {32, 32, 32}}}};
  return kBoxes[static_cast<std::size_t>(hull)];
}

constexpr std::string_view nameOf(Hull hull) {
  return std::array{"small", "human", "large", "fly"}[static_cast<std::size_t>(hull)];
}

constexpr std::string_view nameOf(NodeKind kind) {
  return kind == NodeKind::Land ? "land" : kind == NodeKind::Air ? "air" : "water";
}

/// From this many nodes in sight, a node is close to being a bad one: 100 of Half-Life's 128.
inline std::uint32_t crowdedLinkCount(const GameProfile& profile) {
  return static_cast<std::uint32_t>(profile.maxLinksPerNode) * 100 / 128;
}

/// "32 × 32 × 72"
std::string describeSize(const Bounds& box);
/// "small, human and fly", "all hulls", "no hull"
std::string describeHulls(HullBits bits);

}  // namespace nodescope
