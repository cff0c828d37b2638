#pragma once

#include "core/model/overlay/overlay.h"
#include "core/model/overlay/palette.h"
#include "core/model/overlay/projection.h"

namespace nodescope {

/// The part of the map that a picture holds.
struct PicturedPart {
  float lowHeight = std::numeric_limits<float>::lowest();
  float cutHeight = std::numeric_limits<float>::max();
  std::optional<Projection> view;
};

/// A layer as a list or a legend shows it.
struct LegendEntry {
  LayerIndex layer = kNoLayer;
  std::string title;
  std::size_t count = 0;  ///< Of the things that are seen. Each direction of a link counts, where they can differ.
  Colour colour;
  std::optional<MarkerShape> shape;
  LineStyle style = LineStyle::Solid;
  float weight = 1;
};

/// Every layer that the overlay lists, in the list's order: the links' colours first, and each kind under its parent.
std::vector<LegendEntry> layerRowsOf(const Overlay& overlay, const OverlayFilter& filter,
                                     Palette palette = Palette::Standard, const PicturedPart& part = {});

/// The rows that explain a picture: each colour and shape that is in it, once.
std::vector<LegendEntry> legendOf(const Overlay& overlay, const OverlayFilter& filter,
                                  Palette palette = Palette::Standard, const PicturedPart& part = {});

}  // namespace nodescope
