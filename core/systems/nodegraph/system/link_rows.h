#pragma once

#include "core/systems/nodegraph/system/drawn_links.h"

namespace nodescope {

/// Adds the rows for one-way links, for those that only flyers can use, and for those through entities, which it marks
/// where they pass. Returns each link's rows. The site may be null.
std::vector<LayerSet> addLinkRows(std::span<const DrawnLink> links, const Site* site, PlaybackPosition marksFrom,
                                  Overlay& overlay);

}  // namespace nodescope
