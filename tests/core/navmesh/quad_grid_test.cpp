#include <gmock/gmock.h>

#include <random>

#include "core/systems/navmesh/quad.h"

namespace nodescope::testing {
namespace {

TEST(QuadGrid, FindsTheHighestAreaUnderAPointAndOfEqualsTheFirst) {
  std::mt19937 random(1);
  // Coarse, so that edges and heights often coincide.
  const auto pick = [&](unsigned choices) { return static_cast<float>(random() % choices) * navmesh::kGrid; };
  std::vector<navmesh::Quad> quads;
  while (quads.size() < 200) {
    const Vec3 low{pick(30), pick(30), pick(8)};
    quads.push_back({low, low + Vec3{pick(8), pick(8), 0}, low.z, low.z});
  }
  const navmesh::QuadGrid grid(quads);
  for (int probe = 0; probe < 2000; ++probe) {
    const Vec3 point{pick(42) - 50, pick(42) - 50, pick(10) - 5};
    navmesh::AreaIndex expected;
    for (std::size_t index = 0; index < quads.size(); ++index) {
      const float height = quads[index].low.z;
      if (!quads[index].contains(point) || height > point.z + 5 || height < point.z - 120) continue;
      if (!expected || height > quads[expected.index()].low.z) expected = navmesh::AreaIndex(index);
    }
    ASSERT_EQ(grid.under(point).value, expected.value) << probe;
  }
  EXPECT_FALSE(grid.under(Vec3{std::numeric_limits<float>::quiet_NaN()}));
  EXPECT_FALSE(navmesh::QuadGrid({}).under(Vec3{0}));
}

}  // namespace
}  // namespace nodescope::testing
