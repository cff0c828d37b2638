#pragma once

#include <optional>

#include "core/model/answer.h"
#include "core/nodegraph/map_graphs.h"

namespace nodescope {

/// One direction of a link, whichever graph it is from.
struct LinkDirection {
  int from = 0;
  int to = 0;
  Item item;  ///< None if there is no link this way.
  HullBits bits = 0;
  Fate fate = Fate::Final;
  float weight = 0;
  std::string entity;
  std::optional<std::size_t> hashSlot;
  /// The ends in the rebuild, which knows the reasons. None where it lacks the node, or there is no map.
  NodeIndex fromIndex;
  NodeIndex toIndex;
};

std::string_view nameOf(Fate fate);

LinkDirection rebuiltDirection(const MapGraphs& graphs, NodeIndex from, NodeIndex to);
LinkDirection storedDirection(const MapGraphs& graphs, NodeNumber from, NodeNumber to);

/// A hover leaves out the footsteps, of which a long link has hundreds.
enum class Replays : std::uint8_t { Without, With };

/// Adds the matrix of hull by direction, with the reason for each "no", and marks where the first direction's walk
/// stops. With replays, every walk becomes steps of the drawing, which its cell plays.
void addLinkBits(const MapGraphs& graphs, const LinkDirection& there, const LinkDirection& back, Replays replays,
                 Answer& answer);
/// The bare bits, for setting another graph's link beside the matrix.
Table tableOfBits(std::string title, const LinkDirection& there, const LinkDirection& back);

}  // namespace nodescope
