#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/model/change.h"
#include "core/model/editing/told_edit.h"
#include "core/model/overlay/overlay.h"

namespace nodescope {

/// What the `reshape` tool can move of an area. Corner n lies between sides n - 1 and n, and north is -y.
// With a deduced type, MinGW defines these once in each file that uses them, and the link fails.
inline constexpr std::array<const char*, 4> kAreaCorners{"north-west", "north-east", "south-east", "south-west"};
inline constexpr std::array<const char*, 4> kAreaSides{"north", "east", "south", "west"};

/// What edit mode needs to know of a bot mesh. The edits themselves are the system's tools.
class MeshEditor {
 public:
  struct AreaFacts {
    std::array<Vec3, 4> corners{};  ///< In the order of kAreaCorners.
    std::vector<std::string> attributes;
    std::string place;
  };

  virtual ~MeshEditor() = default;

  virtual AreaFacts factsOfArea(Item area) const = 0;
  /// Those that its game has.
  virtual std::vector<std::string> attributeNames() const = 0;
  /// Those in use, and then the usual ones.
  virtual std::vector<std::string> placeNames() const = 0;
  /// The two areas of a connection.
  virtual std::array<Item, 2> endsOf(Item link) const = 0;
  /// Of all that edits can change. Saving the mesh and reading it again keeps it.
  virtual std::uint32_t checksum() const = 0;
};

ToldEdit tellMeshEdit(const Change& change);

}  // namespace nodescope
