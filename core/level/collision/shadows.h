#pragma once

#include <optional>

#include "core/level/collision/walls.h"

namespace nodescope {

/// Proves without sweeping them that lines to or from one point run through a wall. The proof is a cut across the
/// lines, just under the wall's surface, that lies in solid with room to spare. It tries the walls that stopped the
/// last few lines, and says no if none of them will do. One object serves one thread.
class Shadows {
 public:
  /// What is proved of a point holds for all that are this near to it.
  static constexpr float kLeeway = 1.0F / 64;

  Shadows(const Walls& walls, Vec3 viewpoint) : walls_(walls), viewpoint_(viewpoint) {}

  /// `Target` is a point or a box.
  template <class Target>
  bool hides(const Target& target) {
    for (std::size_t index = 0; index < cuts_.size() && cuts_[index].body != nullptr; ++index) {
      if (!cuts_[index].hides(target)) continue;
      if (index > 0) putFirst(cuts_[index], index);
      return true;
    }
    return false;
  }
  bool lastWallHides(const Bounds& box) const { return cuts_.front().body != nullptr && cuts_.front().hides(box); }
  /// The share of a straight way, from its start, that the wall which served last hides. It may be too small.
  float hiddenShareOf(Vec3 from, Vec3 to) const;
  /// Takes the wall from a line that it stopped, and tries just that one.
  template <class Target>
  bool hidesBehind(const Sweep& stopped, const Target& target) {
    const std::optional<Cut> cut = cutUnder(stopped);
    if (!cut || !cut->hides(target)) return false;
    putFirst(*cut, cuts_.size() - 1);
    return true;
  }

 private:
  struct Cut {
    const Walls::Body* body = nullptr;
    Vec3 viewpoint{0};
    Vec3 normal{0};  ///< Away from the viewpoint.
    float distance = 0;

    /// Where the line to a point crosses it, if that is well between the two.
    std::optional<Vec3> crossing(Vec3 point) const;
    bool hides(Vec3 point) const;
    bool hides(const Bounds& box) const;
  };

  std::optional<Cut> cutUnder(const Sweep& stopped) const;
  void putFirst(Cut cut, std::size_t replaced);

  const Walls& walls_;
  Vec3 viewpoint_;
  std::array<Cut, 4> cuts_;  ///< The one that served last is first.
};

}  // namespace nodescope
