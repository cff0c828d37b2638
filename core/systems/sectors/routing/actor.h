#pragma once

#include "core/systems/sectors/data/sector_map.h"

namespace nodescope::sectors {

/// Who a route is for.
struct Actor {
  static constexpr unsigned kEverything = (1U << kLinkNames.size()) - 1;

  double radius = 16;
  unsigned abilities = kEverything;  ///< Bit n is LinkKind n. Everyone walks.

  static constexpr unsigned bitOf(LinkKind kind) { return 1U << static_cast<unsigned>(kind); }
  bool can(LinkKind kind) const { return kind == LinkKind::Walk || (abilities & bitOf(kind)) != 0; }
  bool standsOn(Footing footing) const {
    return footing == Footing::Walk || can(footing == Footing::Crawl ? LinkKind::Crawl : LinkKind::Climb);
  }
  bool operator==(const Actor&) const = default;
};

constexpr Gait gaitOn(Footing footing) {
  return footing == Footing::Walk ? Gait::Walk : footing == Footing::Crawl ? Gait::Crawl : Gait::Climb;
}

/// Units a second. Nothing is faster than walking, which A*'s estimate relies on.
constexpr double speedOf(Gait gait) {
  return std::array{200.0, 80.0, 70.0, 200.0}[static_cast<std::size_t>(gait)];
}

}  // namespace nodescope::sectors
