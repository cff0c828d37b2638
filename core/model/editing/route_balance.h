#pragma once

#include <cstddef>

namespace nodescope {

/// What a change does to a graph's routes. A route is an ordered pair of nodes and a hull.
struct RouteBalance {
  std::size_t before = 0;
  std::size_t gained = 0;
  std::size_t lost = 0;
  bool losesAny = false;  ///< Even one that is not counted, as between nodes of different kinds.

  std::size_t after() const { return before + gained - lost; }
};

}  // namespace nodescope
