#include "core/nodegraph/data/recording.h"

#include <algorithm>

namespace nodescope {

std::span<const Candidate> Recording::candidatesOf(NodeIndex from) const {
  return {std::ranges::lower_bound(candidates, from, {}, &Candidate::from),
          std::ranges::upper_bound(candidates, from, {}, &Candidate::from)};
}

const Candidate* Recording::findCandidate(NodeIndex from, NodeIndex to) const {
  const auto own = candidatesOf(from);
  const auto found = std::ranges::lower_bound(own, to, {}, &Candidate::to);
  return found != own.end() && found->to == to ? &*found : nullptr;
}

}  // namespace nodescope
