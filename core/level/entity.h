#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/math/strong_id.h"
#include "core/base/math/vec.h"

namespace nodescope {

/// An entity's place in the map's list, from 0. Entity 0 is the world.
using EntityId = StrongId<struct EntityTag>;
inline constexpr EntityId kWorldEntity{0};

struct KeyValue {
  std::string key;
  std::string value;  ///< The map's own bytes; pass through `displayText` to show.
};

struct Entity {
  std::vector<KeyValue> keys;  ///< In file order, repeats included.

  /// A repeated key's last value wins. A missing key gives empty text, or zero.
  std::string_view text(std::string_view key) const;
  bool has(std::string_view key) const;
  float number(std::string_view key) const;
  int integer(std::string_view key) const;
  Vec3 vector(std::string_view key) const;
  void set(std::string_view key, std::string value);

  std::string_view className() const { return text("classname"); }
  std::string_view name() const { return text("targetname"); }
  Vec3 origin() const { return vector("origin"); }
  /// Pitch, yaw and roll, from `angles` or `angle`, whichever comes last.
  Vec3 angles() const;
  bool hasFlag(int flag) const { return (integer("spawnflags") & flag) != 0; }
  /// N, for a model "*N".
  std::optional<int> brushModel() const;

  /// func_door "gate" (*12), fit to show.
  std::string describe() const;
};

}  // namespace nodescope
