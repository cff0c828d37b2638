#pragma once

#include "core/systems/navmesh/network.h"

namespace nodescope::navmesh {

/// A flag for each area.
using AreaSet = std::vector<bool>;

/// Where a healthy bot finds routes: it takes no deadly fall, and no step from one jump area to another.
class Reach {
 public:
  explicit Reach(const Network& network);

  /// Supposes one more way.
  void add(AreaIndex from, AreaIndex to);
  /// Both include the given areas, and skip any that is none.
  AreaSet from(std::span<const AreaIndex> starts) const { return spread(forward_, starts); }
  AreaSet to(std::span<const AreaIndex> goals) const { return spread(backward_, goals); }

 private:
  using Ways = std::vector<std::vector<AreaIndex>>;
  static AreaSet spread(const Ways& ways, std::span<const AreaIndex> starts);

  Ways forward_;
  Ways backward_;
};

std::vector<AreaIndex> membersOf(const AreaSet& set);

}  // namespace nodescope::navmesh
