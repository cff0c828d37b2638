#pragma once

#include "core/base/io/bytes.h"
#include "core/level/entity.h"

namespace nodescope::testing {

/// Writes a tiny level as an .rmf of version 2.2 or a .jmf of version 121: a room with a door, and these entities.
struct EditorWriter {
  struct Point {
    std::string className = "info_node";
    Vec3 origin{};
    std::vector<KeyValue> keys;
    bool grouped = false;  ///< All that are grouped share one group, which lies in another.
    bool hidden = false;
  };
  std::vector<Point> points;
  std::vector<Vec3> path;  ///< Of path corners, named "way", that goes there and back.

  /// Three nodes, of which the first is in a group and has a key, and a path.
  static EditorWriter usual();
  Bytes rmf() const;
  Bytes jmf() const;
};

}  // namespace nodescope::testing
