#include "core/systems/sectors/time/plan.h"

namespace nodescope::sectors {

std::size_t Plan::atomAfter(double seconds) const {
  const auto next = std::ranges::partition_point(
      orders, [&](const Order& order) { return order.begins + order.seconds < seconds - 1e-9; });
  return std::min(static_cast<std::size_t>(next - orders.begin()), orders.size() - 1);
}

Exact3 Plan::placeAfter(double seconds) const {
  const Order& order = orders[atomAfter(seconds)];
  return order.placeAt(order.seconds > 0 ? std::clamp((seconds - order.begins) / order.seconds, 0.0, 1.0) : 1);
}

}  // namespace nodescope::sectors
