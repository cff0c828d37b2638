#pragma once

#include <map>

#include "core/nodegraph/data/recording.h"

namespace nodescope {

/// The numbers that one build shows, kept for later builds of the same map. The game numbers nodes by their links, so
/// any edit can change them all.
class NodeLabels {
 public:
  /// Added nodes have the entity ids from `entityCount` on.
  NodeLabels(const Recording& build, std::size_t entityCount);

  /// A node that the first build lacks gets a number above all of that build's.
  int of(EntityId node) const;
  void applyTo(Recording& build) const;

 private:
  std::map<EntityId, int> known_;
  int firstFree_ = 0;
  EntityId firstAdded_;
};

}  // namespace nodescope
