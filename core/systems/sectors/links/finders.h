#pragma once

#include "core/systems/sectors/build/steps.h"

/// Each adds its links to the map.
namespace nodescope::sectors {

/// Shared edges and steps. One that leads onto low or steep ground is a crawl or a climb.
void addPortalsAndWalls(SectorMap& map, const Adjacency& adjacency);
/// For each machine that travels up and down between two landings.
void addElevators(SectorMap& map);
void addLadders(SectorMap& map);
/// Jumps, climbs and vaults, tried from the walls.
void addLedgeLinks(SectorMap& map);
void addHints(SectorMap& map);
/// Deletes links and gives them other atoms, as the user has.
void applyLinkEdits(SectorMap& map);
/// One that finds the link again, and changes nothing yet.
LinkEdit editOf(const SectorMap& map, const Link& link);

/// Whether there is walkable ground all round, for an actor of the usual size.
bool hasStandingRoom(const SectorMap& map, const Spot& spot);

}  // namespace nodescope::sectors
