#pragma once

#include <span>

#include "core/model/overlay/palette.h"

namespace nodescope {

// The results are small overlays, to be drawn through the same filter as the whole and over it.

/// The items and what belongs to them, with labels: a node's links and neighbours, a link's ends and its entity, the
/// links through a door, a script's monster.
Overlay focusOf(const Overlay& overlay, std::span<const Item> items, const OverlayFilter& filter);

/// One event of a build.
struct Turn {
  Item node;     ///< Whose turn it is.
  Item subject;  ///< The node or the link that is being worked on.
  Item other;    ///< The node at that link's far end.
  PlaybackPosition stageStart = 0;
  PlaybackPosition stageEnd = 0;
};

/// The subject, with the node's other links in this stage. Those that are still to be tested are dashed.
Overlay spotlightOf(const Overlay& overlay, const Turn& turn, const OverlayFilter& filter,
                    Palette palette = Palette::Standard);

// These keep all layers.

/// Only the items and what belongs to them.
Overlay isolated(const Overlay& overlay, std::span<const Item> items);
/// Without the items, and without the links that end at them.
Overlay without(const Overlay& overlay, std::span<const Item> items);

}  // namespace nodescope
