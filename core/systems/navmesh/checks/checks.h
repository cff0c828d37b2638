#pragma once

#include "core/systems/navmesh/bots/stuck_places.h"
#include "core/systems/navmesh/checks/ladder_faults.h"

namespace nodescope::navmesh {

/// All that the checks find, with the runs of the bots that they sent.
struct Examination {
  std::vector<Finding> findings;  ///< In no order, and not folded.
  std::vector<Trip> trips;
  std::vector<StuckPlace> places;
};

/// What is wrong with the mesh, found without sending a bot.
std::vector<Finding> checkWithoutBots(const View& view, const Progress& progress);
/// Adds what the usual crowd finds to those findings.
Examination checkWithBots(const View& view, std::vector<Finding> findings, const Progress& progress);
/// Both: worst first, with the lesser ones of each code folded together.
std::vector<Finding> runChecks(const View& view, const Progress& progress);

/// What the mesh alone shows: islands, traps, areas without floor, and ids that name nothing.
void checkConnectivity(const View& view, std::span<const LadderFault> ladders, std::vector<Finding>& findings);
// These need the map.
void checkAgainstMap(const View& view, std::vector<Finding>& findings);
void checkInsides(const View& view, const Progress& progress, std::vector<Finding>& findings);
void checkTeams(const View& view, std::span<const LadderFault> ladders, std::vector<Finding>& findings);

/// Makes the finding frame and draw these areas, and weigh as much as their floor.
Finding aboutAreas(Finding finding, const View& view, std::span<const AreaIndex> areas);
/// The same for an area, a ladder, or a connection and its way back, in any state of the mesh.
std::string blameKeyOf(const View& view, Item item);
/// Makes the finding the root of a cause, whose culprit is its item.
void blameItsItem(const View& view, Finding& finding);
/// Makes the finding an effect of another's cause.
void blameOn(const Finding& root, Finding& effect);
/// None if the areas are not connected that way.
Item connectionItem(const View& view, AreaIndex from, AreaIndex to);

}  // namespace nodescope::navmesh
