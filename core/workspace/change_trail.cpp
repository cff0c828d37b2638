#include "core/workspace/change_trail.h"

#include <algorithm>

namespace nodescope {
namespace {

constexpr std::size_t kStatesKept = 6;

}  // namespace

ChangeTrail ChangeTrail::with(std::span<const Change> wanted, const Progress& progress) const {
  auto shared = static_cast<std::size_t>(std::ranges::mismatch(changes_, wanted).in1 - changes_.begin());
  while (shared > 0 && !states_[shared - 1]) --shared;
  ChangeTrail next = *this;
  next.changes_.resize(shared);
  next.states_.resize(shared);
  std::erase_if(next.skipped_, [shared](const SkippedChange& each) { return each.index >= shared; });
  for (const Change& change : wanted.subspan(shared)) {
    progress.checkCancelled();
    const Result<SystemPtr> state = next.system()->changed(change, progress);
    if (!state) next.skipped_.push_back({change, state.error(), next.changes_.size()});
    next.changes_.push_back(change);
    next.states_.push_back(state.value_or(next.system()));
    if (next.states_.size() > kStatesKept) next.states_[next.states_.size() - kStatesKept - 1] = nullptr;
  }
  return next;
}

}  // namespace nodescope
