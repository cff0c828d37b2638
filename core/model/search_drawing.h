#pragma once

#include <span>

#include "core/base/graph/a_star.h"
#include "core/model/answer.h"

namespace nodescope {

/// How a search's nodes are shown.
struct SearchLook {
  std::function<Vec3(std::uint32_t)> position;
  std::function<std::string(std::uint32_t)> name;  ///< "node 12"
};

/// One step for each node taken, with open nodes as rings and taken ones as discs, then a last step with the verdict
/// as its caption. What shows the result should appear from `steps.size()`.
Drawing drawSearch(std::span<const SearchStep> search, const SearchLook& look, std::string verdict);

}  // namespace nodescope
