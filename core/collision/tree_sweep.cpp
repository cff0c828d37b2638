#include "core/collision/tree_sweep.h"

#include <algorithm>

namespace nodescope {
namespace {

constexpr float kStopShort = 1.0F / 32;

class TreeSweep {
 public:
  TreeSweep(const Tree& tree, Sweep& result) : tree_(tree), result_(result) {}

  /// Returns whether the sweep goes on. The fractions are the ends' places on the whole segment.
  bool follow(HullRef ref, float startFraction, float endFraction, Vec3 start, const Vec3& end) {
    while (ref >= 0) {
      const HullNode& node = tree_.nodes[ref];
      const float startDistance = node.plane.distanceTo(start);
      const float endDistance = node.plane.distanceTo(end);
      const bool startsBehind = startDistance < 0;
      if (startsBehind == (endDistance < 0)) {
        ref = node.children[startsBehind ? 1 : 0];
        continue;
      }
      const float share = std::clamp(
          (startsBehind ? startDistance + kStopShort : startDistance - kStopShort) / (startDistance - endDistance),
          0.0F, 1.0F);
      const float cutFraction = startFraction + (endFraction - startFraction) * share;
      const Vec3 cut = start + (end - start) * share;
      if (!follow(node.children[startsBehind ? 1 : 0], startFraction, cutFraction, start, cut)) return false;

      ref = node.children[startsBehind ? 0 : 1];
      if (Tree{tree_.nodes, ref}.contentsAt(cut) == Contents::Solid) {
        if (!result_.allSolid) {
          result_.normal = startsBehind ? -node.plane.normal : node.plane.normal;
          result_.fraction = startFraction + (endFraction - startFraction) * backOutOfSolid(share, start, end);
        }
        return false;
      }
      startFraction = cutFraction;
      start = cut;
    }
    if (ref == static_cast<HullRef>(Contents::Solid)) {
      result_.startSolid = true;
    } else {
      result_.allSolid = false;
    }
    return true;
  }

 private:
  float backOutOfSolid(float share, const Vec3& start, const Vec3& end) const {
    while (tree_.contentsAt(start + (end - start) * share) == Contents::Solid) {
      const auto less = static_cast<float>(share - 0.1);
      if (!(less >= 0)) break;
      share = less;
    }
    return share;
  }

  const Tree& tree_;
  Sweep& result_;
};

}  // namespace

Sweep Tree::sweep(const Vec3& start, const Vec3& end) const {
  Sweep result;
  TreeSweep(*this, result).follow(root, 0, 1, start, end);
  return result;
}

}  // namespace nodescope
