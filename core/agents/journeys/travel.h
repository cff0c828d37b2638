#pragma once

#include "core/agents/journeys/journey.h"
#include "core/agents/routes/table_lookup.h"

namespace nodescope {

/// Lets one monster carry out its orders, alone in a fresh run of the map. There must be at least one. The same request
/// always gives the same journey. Throws Cancelled if asked to stop.
Journey travel(const Habitat& habitat, JourneyRequest request, const Progress& progress = {});

/// Between the nodes that a leg looked for at its start, if it did.
TableLookup lookUpRoute(const Habitat& habitat, const Species& species, const Leg& leg);
/// How a leg got its first route, or why it got none.
RouteOutcome outcomeOf(const Habitat& habitat, const Species& species, const Leg& leg);

/// Where triggers and gravity have left a monster that has stood for a few seconds.
struct RestingPlace {
  Vec3 origin{};
  EntityId carrier;  ///< The push or teleporter that moved it, if any.
};
RestingPlace comeToRest(const Habitat& habitat, const Species& species, Vec3 start);

}  // namespace nodescope
