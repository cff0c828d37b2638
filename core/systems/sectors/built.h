#pragma once

#include <mutex>

#include "core/systems/sectors/routing/router.h"

namespace nodescope::sectors {

/// A build with the routers that have been wanted for it.
class Built {
 public:
  explicit Built(SectorMap built);
  std::shared_ptr<const Router> routerFor(const Actor& actor) const;

  const SectorMap map;
  std::vector<LinkIndex> toldLinks;  ///< All but the way back through each portal, which shares its event.

 private:
  mutable std::mutex mutex_;
  mutable std::vector<std::pair<Actor, std::shared_ptr<const Router>>> routers_;
};

}  // namespace nodescope::sectors
