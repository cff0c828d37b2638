#include "core/systems/navmesh/analysis/rerouter.h"

#include <random>
#include <set>

#include "core/base/graph/a_star.h"
#include "tests/core/navmesh/mesh_fixture.h"

namespace nodescope::testing {
namespace {

using namespace navmesh;
using Node = Ways::Node;

TEST(Rerouter, AfterEachBlockItsRouteIsAsShortAsAFreshSearchs) {
  TextMap map = hall();
  for (const float x : {-260.0F, -110.0F, 40.0F, 190.0F}) {
    for (const float y : {-135.0F, -10.0F, 90.0F}) map.box({{x + y / 5, y, 0}, {x + y / 5 + 45, y + 45, 400}});
  }
  const Ways ways(Meshed(map).made.network);
  const auto count = static_cast<Node>(ways.out.size());
  std::mt19937 random(1);
  int detours = 0;
  for (Node start = 0; start < count; ++start) {
    Rerouter rerouter(ways, start);
    for (int turn = 0; turn < 5; ++turn) {
      Goal goal{static_cast<Node>(random() % count)};
      goal.findWays(ways);
      rerouter.aimAt(goal);
      for (std::set<Node> blocked;; ++detours) {
        AStar fresh;
        const auto unblocked = [&](Node area, const auto& reach) {
          for (const auto& way : ways.out[area]) {
            if (!blocked.contains(way.first)) reach(way.first, way.second);
          }
        };
        const bool found = fresh.run(count, start, goal.area, unblocked, [](Node) { return 0.0F; });
        std::vector<Node> route = rerouter.route();
        ASSERT_EQ(!route.empty(), found);
        if (!found) break;
        while (route.back() != goal.area) route.push_back(goal.next[route.back()]);
        float length = 0;
        for (std::size_t step = 1; step < route.size(); ++step) {
          ASSERT_FALSE(blocked.contains(route[step]));
          length += std::ranges::find(ways.out[route[step - 1]], route[step], &std::pair<Node, float>::first)->second;
        }
        ASSERT_NEAR(length, fresh.costTo(goal.area), 0.01);
        if (route.size() < 3) break;
        rerouter.block(*blocked.insert(route[1 + random() % (route.size() - 2)]).first);
      }
    }
  }
  EXPECT_GT(detours, 300);
}

}  // namespace
}  // namespace nodescope::testing
