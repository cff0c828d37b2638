#pragma once

#include "core/systems/waypoints/system/view.h"

namespace nodescope::waypoints {

/// When the parts of a rebuilt graph appear. The default shows everything from the start.
struct Appearance {
  std::vector<StagedLine> stagedLines;
  std::vector<Join> rejected;
  std::vector<PlaybackPosition> nodes;
  std::vector<PlaybackPosition> links;
  std::vector<PlaybackPosition> zones;  ///< By node.
  PlaybackPosition end = 0;
};

/// Links are coloured by stage, or by move type if the view is a hull's.
Overlay makeOverlay(const View& view, const Appearance& appearance);

/// For a single move; red for none.
Colour colourOfMove(Moves move);
/// On, off, stale or otherwise flagged.
LegendKey lookInPlay(const Network& network, LinkId link);
Colour colourOfZone(Zone zone);
/// The hull's box where it stands, in the colour for ground or for air.
Box hullBoxAt(const View& view, NodeId node, std::size_t hull);
void markNode(const View& view, NodeId node, Overlay& overlay, Colour colour);
void markLink(const View& view, LinkId link, Overlay& overlay, Colour colour, float pixels = 4);

}  // namespace nodescope::waypoints
