#pragma once

#include "core/level/source/prop_model.h"

namespace nodescope {

/// As much of a .mdl as `readMdlHeader` needs.
inline constexpr std::size_t kMdlHeaderBytes = 336;

inline constexpr std::size_t kMostPhyBytes = std::size_t{16} << 20;

struct MdlHeader {
  Bounds box;  ///< The view box, or else the hull box.
  ContentsMask contents = contents::kSolid;
};

/// Both throw InputError.
MdlHeader readMdlHeader(ByteSpan bytes, const std::string& file);
/// The convex pieces of a .phy with one solid, in the model's own space and units. There is at least one.
std::vector<PropPiece> readPhy(ByteSpan bytes, const std::string& file);

}  // namespace nodescope
