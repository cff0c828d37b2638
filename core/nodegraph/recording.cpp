#include "core/nodegraph/recording.h"

#include <algorithm>

namespace nodescope {

std::span<const Candidate> Recording::candidatesOf(NodeIndex from) const {
  const auto range = std::ranges::equal_range(candidates, from, {}, &Candidate::from);
  return {range.begin(), range.end()};
}

const Candidate* Recording::findCandidate(NodeIndex from, NodeIndex to) const {
  const auto own = candidatesOf(from);
  const auto found = std::ranges::lower_bound(own, to, {}, &Candidate::to);
  return found != own.end() && found->to == to ? &*found : nullptr;
}

}  // namespace nodescope
