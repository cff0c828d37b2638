#include "core/systems/navmesh/analysis/approaches.h"

#include <algorithm>
#include <utility>

#include "core/base/io/parallel.h"
#include "core/systems/navmesh/analysis/exits.h"
#include "core/systems/navmesh/analysis/lookout.h"

namespace nodescope::navmesh {
namespace {

constexpr std::size_t kMostApproaches = 16;
constexpr std::size_t kMostBlocks = 256;
constexpr float kLeastGoalSide = 200;

using Node = Ways::Node;

/// Collects one area's approaches, goal by goal.
class ApproachFinder {
 public:
  ApproachFinder(const Space& space, const Network& network, const Ways& ways, const Rounding& rounding, Node start,
                 Vec3 eye)
      : space_(space),
        network_(network),
        ways_(ways),
        rounding_(rounding),
        start_(start),
        eye_(eye),
        buried_(space.walls().mayBury(eye)),
        lookout_(space, eye),
        seen_(network.size()),
        rerouter_(ways, start) {}

  void blockRoutesTo(const Goal& goal) {
    if (found_.size() == kMostApproaches || goal.area == start_ || sees(goal.area)) return;
    // Many areas are full after one goal, and need not look all round.
    if (!exits_ && std::exchange(hadGoal_, true))
      exits_.emplace(ways_, rounding_, start_, [&](Node area) { return sees(area); });
    const std::vector<Exit>* exits = exits_ ? exits_->towards(goal.area) : nullptr;
    std::vector<Exit> untold;
    if (exits != nullptr) {
      std::ranges::copy_if(*exits, std::back_inserter(untold), [&](Exit exit) { return !isListed(exit.from); });
      if (untold.empty()) return;
    }
    for (rerouter_.aimAt(goal); rerouter_.blockCount() < kMostBlocks && found_.size() < kMostApproaches;) {
      const std::optional<Exit> blocked = blockNextRoute(goal);
      if (!blocked) return;
      std::erase_if(untold, [&](Exit exit) { return exit.to == blocked->to || exit.from == blocked->from; });
      if (exits != nullptr && untold.empty()) return;
    }
  }
  const std::vector<Approach>& found() const { return found_; }

 private:
  const Area& areaAt(Node area) const { return network_.mesh.areas[area]; }
  bool isListed(Node area) const { return std::ranges::count(found_, areaAt(area).id, &Approach::here) > 0; }

  bool sees(Node area) {
    std::optional<bool>& known = seen_[area];
    if (known) return *known;
    known = std::ranges::any_of(areaAt(area).corners(), [&](Vec3 corner) {
      const Vec3 head = raised(corner, 0.75F * kHeight);
      return buried_ ? space_.isClear(eye_, head) : lookout_.lookAt(head) == Seen::Yes;
    });
    return *known;
  }

  /// Lists the area before the block, and returns the link into it.
  std::optional<Exit> blockNextRoute(const Goal& goal) {
    std::vector<Node> route = rerouter_.route();
    if (route.empty()) return std::nullopt;
    std::size_t block = 0;
    do {
      if (++block == route.size()) route.push_back(goal.next[route.back()]);
    } while (sees(route[block]));
    if (route[block] == goal.area) --block;
    if (block == 0) return std::nullopt;
    rerouter_.block(route[block]);
    const auto howInto = [&](std::size_t step) {
      return step == 0 ? How::None : network_.linkBetween(AreaIndex(route[step - 1]), AreaIndex(route[step]))->how;
    };
    if (!isListed(route[block - 1])) {
      found_.push_back({areaAt(route[block - 1]).id, block >= 2 ? areaAt(route[block - 2]).id : 0, howInto(block - 1),
                        areaAt(route[block]).id, howInto(block)});
    }
    return Exit{route[block - 1], route[block]};
  }

  const Space& space_;
  const Network& network_;
  const Ways& ways_;
  const Rounding& rounding_;
  Node start_;
  Vec3 eye_;
  bool buried_;
  Lookout lookout_;
  std::vector<std::optional<bool>> seen_;
  Rerouter rerouter_;
  bool hadGoal_ = false;
  std::optional<Exits> exits_;
  std::vector<Approach> found_;
};

}  // namespace

void addApproaches(const Space& space, Network& network, const Progress& progress) {
  const Ways ways(network);
  std::vector<Goal> goals;
  for (Node from = 0; from < network.size(); ++from) {
    const Vec2 size = network.mesh.areas[from].size();
    if (size.x >= kLeastGoalSide && size.y >= kLeastGoalSide) goals.push_back({from});
  }
  parallelFor(goals.size(), progress, "Distances", [&](std::size_t index) { goals[index].findWays(ways); });
  const Rounding rounding(ways, goals);
  parallelFor(network.size(), progress, "Approaches", [&](std::size_t index) {
    Area& area = network.mesh.areas[index];
    area.approaches.clear();
    const auto floor = space.ground(area.centre());
    if (!floor) return;
    const Vec3 eye = raised(floor->point, 0.9F * (area.has(attribute::kCrouch) ? kHalfHeight : kHeight));
    ApproachFinder finder(space, network, ways, rounding, static_cast<Node>(index), eye);
    for (const Goal& goal : goals) {
      progress.checkCancelled();
      finder.blockRoutesTo(goal);
    }
    area.approaches = finder.found();
  });
}

}  // namespace nodescope::navmesh
