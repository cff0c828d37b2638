#pragma once

#include "core/base/io/progress.h"
#include "core/level/world/site.h"
#include "core/model/change.h"
#include "core/nodegraph/data/recording.h"

namespace nodescope {

enum class SuggestionKind : std::uint8_t { Unstick, Cover, Join };

struct Suggestion {
  SuggestionKind kind = SuggestionKind::Cover;
  Vec3 origin{};
  EntityId moves;  ///< For Unstick: the node that should go there.

  /// "joins two islands"
  std::string_view reason() const;
};

struct Suggestions {
  std::vector<Suggestion> nodes;
  std::size_t floorSamples = 0;  ///< 0 if no spawn point or monster stands on a floor.
  std::size_t seenBefore = 0;    ///< The samples from which a node is in sight.
  std::size_t seenAfter = 0;
  std::size_t unjoined = 0;  ///< Gaps between islands on walkable floor that no row of nodes could bridge.
};

/// Floods the floor that a walking hull can reach from the spawn points and monsters, and proposes few nodes that
/// unstick the given ones, cover floor with no node in sight, and join islands.
Suggestions suggestNodes(const Site& site, std::vector<PlacedNode> nodes, Hull hull, const Progress& progress = {});

/// What takes a suggestion, for the node graph's system that it was made for.
Change changeFor(const Suggestion& suggestion);

}  // namespace nodescope
