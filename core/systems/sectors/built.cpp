#include "core/systems/sectors/built.h"

namespace nodescope::sectors {

Built::Built(SectorMap built) : map(std::move(built)) {
  for (LinkIndex index = 0; index < map.links.size(); ++index) {
    if (!map.links[index].portal || index % 2 == 0) toldLinks.push_back(index);
  }
}

std::shared_ptr<const Router> Built::routerFor(const Actor& actor) const {
  constexpr std::size_t kKept = 4;
  const std::scoped_lock lock(mutex_);
  for (const auto& known : routers_) {
    if (known.first == actor) return known.second;
  }
  if (routers_.size() == kKept) routers_.erase(routers_.begin());
  return routers_.emplace_back(actor, std::make_shared<const Router>(map, actor)).second;
}

}  // namespace nodescope::sectors
