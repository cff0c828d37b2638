#pragma once

#include "core/model/operation.h"
#include "core/systems/senses/cast.h"

namespace nodescope::senses {

/// They hand a changed copy of the cast's scenario to `systemOf`.
std::vector<Tool> toolsOf(const Cast& cast, const std::function<SystemPtr(Scenario, const Progress&)>& systemOf);

/// The cast's scenario after a change. None if that fails, as it does where it names an item by its key.
std::optional<Scenario> tryChange(const Cast& cast, const Change& change);

/// What a change has put into a list; null if nothing.
template <class Thing>
const Thing* addedTo(const std::vector<Thing>& before, const std::vector<Thing>& after) {
  return after.size() > before.size() ? &*std::ranges::mismatch(before, after).in2 : nullptr;
}

}  // namespace nodescope::senses
