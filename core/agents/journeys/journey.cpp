#include "core/agents/journeys/journey.h"

#include <algorithm>

namespace nodescope {

bool Journey::plays(EntityId script) const {
  return std::ranges::any_of(
      legs, [&](const Leg& leg) { return leg.order.entity == script && leg.arrives() && !leg.endsOnAnotherFloor(); });
}

bool Journey::did(Choice choice, EntityId entity) const {
  return std::ranges::any_of(
      decisions, [&](const Decision& each) { return each.choice == choice && (!entity || each.entity == entity); });
}

}  // namespace nodescope
