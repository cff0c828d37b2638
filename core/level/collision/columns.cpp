#include "core/level/collision/columns.h"

namespace nodescope {
namespace {

constexpr float kColumnSide = 64;
constexpr std::size_t kColumnsAlong = 128;
constexpr Bounds kColumnSpace{{-4096, -4096, -16384}, {4095, 4095, 16384}};

}  // namespace

Columns::Columns(const CollisionWorld& world) : world_(world), squares_(kColumnsAlong * kColumnsAlong) {}

const CollisionWorld* Columns::holding(Vec3 from, Vec3 to) const {
  if (Vec2(from) != Vec2(to) || !kColumnSpace.contains(from) || !kColumnSpace.contains(to)) return nullptr;
  const glm::uvec2 place((Vec2(from) - Vec2(kColumnSpace.low)) / kColumnSide);
  std::atomic<const CollisionWorld*>& square = squares_[place.y * kColumnsAlong + place.x];
  if (const CollisionWorld* known = square.load(std::memory_order_acquire)) return known;

  const Vec2 corner = Vec2(kColumnSpace.low) + Vec2(place) * kColumnSide;
  const Bounds region{{corner, kColumnSpace.low.z}, {corner + kColumnSide, kColumnSpace.high.z}};
  const std::scoped_lock lock(making_);
  if (square.load() == nullptr) square.store(&made_.emplace_back(world_.column(region)));
  return square.load();
}

}  // namespace nodescope
