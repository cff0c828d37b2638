#pragma once

#include <algorithm>

#include "core/model/overlay/overlay.h"

namespace nodescope {

/// Explains a kind of mark once, however often it is drawn.
inline void addKey(Overlay& overlay, LegendKey key) {
  if (std::ranges::count(overlay.keys, key.title, &LegendKey::title) == 0) overlay.keys.push_back(std::move(key));
}

}  // namespace nodescope
