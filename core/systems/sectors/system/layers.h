#pragma once

#include "core/systems/sectors/system/view.h"

namespace nodescope::sectors {

/// The layers of the links follow these, in the order of their kinds.
enum class Part : LayerIndex { Sectors, Outlines, Unfit, Objects, Actor, Paths, Deleted, Links };

constexpr LayerIndex layerOf(Part part) {
  return static_cast<LayerIndex>(part);
}
constexpr LayerIndex layerOf(LinkKind kind) {
  return static_cast<LayerIndex>(layerOf(Part::Links) + static_cast<LayerIndex>(kind));
}

/// When the timeline takes a body from where the build has it.
inline PlaybackPosition setsOff(const View& view, BodyIndex body) {
  return view.movesInTime(body) ? view.firstTick() + 1 : kNever;
}

}  // namespace nodescope::sectors
