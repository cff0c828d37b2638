#pragma once

#include <optional>

#include "core/level/collision/tree_sweep.h"

namespace nodescope {

/// Proves without sweeping them that lines to or from one point run through a tree's solid. Such a line starts in
/// solid or is stopped. The proof is a cut across the lines, just inside a wall, that lies in solid with room to spare.
/// It says no where it finds none. One object serves one thread.
class Shadows {
 public:
  Shadows(const Tree& tree, Vec3 viewpoint);

  /// Tries the last wall that was noted.
  bool hides(Vec3 point) const;
  /// Whether that holds for every point of a box. It also looks for a new wall.
  bool hides(const Bounds& box);
  /// Takes the wall from a sweep that was stopped, since the next line is likely to meet it too.
  void note(const Sweep& stopped);

 private:
  /// How far along the line to a point the cut lies, if it is well between the two.
  std::optional<float> shareToCut(Vec3 point) const;
  bool cutHides(const Bounds& box) const;

  Tree tree_;
  Vec3 viewpoint_;
  Vec3 towardsCut_{0};  ///< The cut's normal.
  float distanceToCut_ = 0;
};

}  // namespace nodescope
