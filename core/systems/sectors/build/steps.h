#pragma once

#include "core/systems/sectors/data/sector_map.h"

/// The steps of a build, in their order.
namespace nodescope::sectors {

/// Cuts the facets that face up by what stands on or hangs over them. Fills in the surfaces, with a patch for each.
void findSurfaces(SectorMap& map, const Progress& progress);

enum class Joint : std::uint8_t {
  Seam,  ///< The ground simply goes on.
  Step,  ///< Up, down or over a crack.
  Low,   ///< Under something that has to be ducked.
};

/// Where an actor can pass between two patches.
struct Contact {
  PatchIndex a = 0;
  PatchIndex b = 0;
  Portal portal;  ///< On leaving `a`.
  Joint joint = Joint::Seam;
};

/// A part of a patch's edge, which has the patch to its left.
struct Rim {
  Exact3 start{0};
  Exact3 end{0};
  PatchIndex patch = 0;
};

struct Adjacency {
  std::vector<Contact> contacts;
  std::vector<Rim> rims;  ///< What has no contact.
};

/// Edges are matched by how they overlap, not by their corners, so T-junctions need no care.
Adjacency findAdjacency(const SectorMap& map);

/// By surface, why it is to be left out, if it is.
using Dropped = std::vector<std::optional<Unfit::Why>>;

/// Makes them unfit, and their neighbours' contacts with them rims. Each surface must still be one patch.
void dropSurfaces(const Dropped& dropped, SectorMap& map, Adjacency& adjacency);

/// What only the neighbours can tell: a steep face no taller than a step is walkable, and an island that is too narrow
/// to stand on is unfit.
void reviewSurfaces(SectorMap& map, Adjacency& adjacency);

struct MergeRules {
  bool split = false;        ///< A surface may be shared among sectors.
  bool acrossSteps = false;  ///< A staircase may be one sector.
  bool regroup = false;      ///< Groups merge, and a sector may be shared out by whole surfaces.
};

/// Fills in the sectors, the trees and the record. Splitting changes the patches, and with them the adjacency.
void mergeSectors(SectorMap& map, Adjacency& adjacency, const MergeRules& rules, const Progress& progress);

}  // namespace nodescope::sectors
