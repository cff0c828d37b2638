// `PointSweep` looks up each crossing's far side, and then descends there again. This descends once, and learns at the
// leaf whether the last crossing led into solid. The numbers are the same.
#include "core/level/collision/point_sweep.h"

namespace nodescope {
namespace {

class LongSweep {
 public:
  LongSweep(const Tree& tree, Vec3 start, Vec3 end) : tree_(tree), start_(start) { follow(tree.root, 1, end); }

  Sweep result;

 private:
  struct Crossing {
    const Plane* plane = nullptr;
    bool fromBehind = false;
    float share = 0;
    float startFraction = 0;
    float endFraction = 0;
    Vec3 start{0};
    Vec3 end{0};
  };

  /// Returns whether the sweep goes on.
  bool follow(HullRef ref, float endFraction, Vec3 end) {
    while (ref >= 0) {
      const HullNode& node = tree_.nodes[ref];
      const float startDistance = node.plane.distanceTo(start_);
      const float endDistance = node.plane.distanceTo(end);
      if (startDistance >= 0 && endDistance >= 0) {
        ref = node.children[0];
        continue;
      }
      if (startDistance < 0 && endDistance < 0) {
        ref = node.children[1];
        continue;
      }
      const bool startsBehind = startDistance < 0;
      const float share = shareBeforePlane(startDistance, endDistance);
      const Crossing crossing{&node.plane, startsBehind, share, startFraction_, endFraction, start_, end};
      const float cutFraction = startFraction_ + (endFraction - startFraction_) * share;
      const Vec3 cut = start_ + (end - start_) * share;
      const HullRef nearSide = node.children[startsBehind ? 1 : 0];
      if (!(nearSide < 0 ? enterLeaf(nearSide) : follow(nearSide, cutFraction, cut))) return false;
      last_ = crossing;
      startFraction_ = cutFraction;
      start_ = cut;
      ref = node.children[startsBehind ? 0 : 1];
    }
    return enterLeaf(ref);
  }

  bool enterLeaf(HullRef contents) {
    if (contents != static_cast<HullRef>(Contents::Solid)) {
      result.allSolid = false;
      return true;
    }
    if (last_.plane == nullptr) return result.startSolid = true;
    if (!result.allSolid) stop();
    return false;
  }

  void stop() {
    float share = last_.share;
    while (tree_.contentsAt(last_.start + (last_.end - last_.start) * share) == Contents::Solid) {
      const auto less = static_cast<float>(share - 0.1);
      if (!(less >= 0)) break;
      share = less;
    }
    result.fraction = last_.startFraction + (last_.endFraction - last_.startFraction) * share;
    result.normal = last_.fromBehind ? -last_.plane->normal : last_.plane->normal;
  }

  Tree tree_;
  Vec3 start_;
  float startFraction_ = 0;
  Crossing last_;
};

}  // namespace

Sweep Tree::sweepFar(const Vec3& start, const Vec3& end) const {
  return LongSweep(*this, start, end).result;
}

}  // namespace nodescope
