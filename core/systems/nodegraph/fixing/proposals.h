#pragma once

#include "core/systems/nodegraph/fixing/tried_map.h"

namespace nodescope {

/// Changes that are worth trying.
struct Proposal {
  NodeChanges changes;
  float cost = 0;  ///< How much a mapper has to look at: a move costs its length.
};

/// Collects proposals for one state of a map. Nodes land on the grid, in the open, and where the hulls fit.
class Proposals {
 public:
  /// Nodes whose entities come at `firstFixed` or later are left alone.
  Proposals(const TriedMap& map, EntityId firstFixed) : map_(map), firstFixed_(firstFixed) {}

  const TriedMap& map() const { return map_; }

  /// In eight directions, up to 64 units. With a hull, only to where that one fits too.
  void moveAround(const PlacedNode& node, std::optional<Hull> mustFit = {});
  /// Also upwards, or down to the floor, and through what it is stuck in.
  void moveIntoTheOpen(const PlacedNode& node);
  /// On the floor at this place, and in rings round it.
  void addAround(Vec3 place, NodeKind kind, Hull hull);
  void addBetween(const PlacedNode& first, const PlacedNode& second, Hull hull);
  /// All of them together, or none if one has no room.
  void addAll(std::span<const Vec3> places, NodeKind kind, Hull hull);
  void deleteAll(std::span<const EntityId> nodes);

  /// The cheapest first.
  std::vector<Proposal> take() &&;

 private:
  bool isSound(const PlacedNode& node, NodeKind kind) const;
  std::optional<PlacedNode> placedAt(const PlacedNode& node, Vec3 origin) const;
  void move(const PlacedNode& node, Vec3 to);

  const TriedMap& map_;
  EntityId firstFixed_;
  std::vector<Proposal> all_;
};

}  // namespace nodescope
