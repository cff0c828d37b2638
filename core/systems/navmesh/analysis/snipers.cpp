#include "core/systems/navmesh/analysis/snipers.h"

#include "core/systems/navmesh/analysis/analysis.h"

namespace nodescope::navmesh {
namespace {

constexpr float kSniperRange = 1000;
constexpr float kIdealRange = 1500;
constexpr float kIdealField = 40'000;

template <class Visit>
void forEachTarget(const Space& space, const Area& area, const Visit& visit) {
  const Bounds world = space.level().models.front().bounds.grown(kGrid);
  if (!world.contains(area.low) || !world.contains(area.high)) return;
  const glm::ivec2 cells = glm::ceil(area.size() / kGrid - 0.5F);
  for (int y = 0; y < cells.y; ++y) {
    for (int x = 0; x < cells.x; ++x) {
      const Vec2 at = Vec2(area.low) + (Vec2(glm::ivec2(x, y)) + 0.5F) * kGrid;
      visit(Vec3{at, area.heightAt(at) + kHalfHeight});
    }
  }
}

/// What a sniper sees of the areas that he has looked over so far.
class Survey {
 public:
  Survey(const Space& space, Lookout& lookout, float limit) : space_(space), lookout_(lookout), limit_(limit) {}

  void lookOver(const Area& area) {
    forEachTarget(space_, area, [&](Vec3 target) {
      const float range = glm::distance(lookout_.viewpoint(), target);
      if (range < kSniperRange || range <= record_ || range >= limit_ || !lookout_.reaches(target)) return;
      record_ = range;
      field_.add(target);
      view_.targets.push_back(target);
      const bool ideal = record_ >= kIdealRange || field_.size().x * field_.size().y >= kIdealField;
      view_.flag = ideal ? Spot::kIdealSniper : Spot::kGoodSniper;
    });
  }
  const SniperView& view() const { return view_; }

 private:
  const Space& space_;
  Lookout& lookout_;
  float limit_;  ///< Targets from this range on are known to be hidden.
  SniperView view_;
  Bounds field_;
  float record_ = 0;
};

}  // namespace

Bounds boundsOfSniperTargets(const Space& space, const Area& area) {
  Bounds bounds;
  forEachTarget(space, area, [&](Vec3 target) { bounds.add(target); });
  return bounds;
}

bool makesIdeal(const Space& space, const Area& area, Lookout& lookout) {
  bool ideal = false;
  forEachTarget(space, area, [&](Vec3 target) {
    ideal = ideal || (glm::distance(lookout.viewpoint(), target) >= kIdealRange && lookout.reaches(target));
  });
  return ideal;
}

SniperView sniperViewFrom(const Space& space, const Mesh& mesh, Vec3 spot) {
  Lookout lookout(space, raised(spot, kHalfHeight));
  Survey survey(space, lookout, std::numeric_limits<float>::infinity());
  for (const Area& area : mesh.areas) survey.lookOver(area);
  return survey.view();
}

std::uint8_t sniperFlagOf(const Space& space, const Mesh& mesh, Lookout& lookout, const std::vector<bool>& inSight) {
  Survey survey(space, lookout, kIdealRange);
  // The record and the field only grow, so a spot that is ideal stays so.
  for (std::size_t index = 0; index < mesh.areas.size() && survey.view().flag != Spot::kIdealSniper; ++index) {
    if (inSight[index]) survey.lookOver(mesh.areas[index]);
  }
  return survey.view().flag;
}

}  // namespace nodescope::navmesh
