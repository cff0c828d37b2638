#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/base/io/file_source.h"
#include "core/level/world/site.h"

namespace nodescope::testing {

/// Writes a tiny level as the text of a .map:
///
///     TextMap().room({{-256, -256, 0}, {256, 256, 128}}).node({-100, 0, 16}).node({100, 0, 16}).site()
class TextMap {
 public:
  enum class Format : std::uint8_t { Valve220, Standard };
  using Keys = std::vector<KeyValue>;

  explicit TextMap(Format format = Format::Valve220) : format_(format) {}

  /// A brush of the world. The textures "clip" and "!water" mean what they do to a compiler.
  TextMap& box(const Bounds& bounds, std::string_view texture = "wall");
  /// Six brushes that seal this space in.
  TextMap& room(const Bounds& inside);
  TextMap& point(std::string_view className, Vec3 origin, const Keys& keys = {});
  TextMap& node(Vec3 origin) { return point("info_node", origin); }
  TextMap& airNode(Vec3 origin) { return point("info_node_air", origin); }
  /// An entity of one brush. Entities are numbered from 1 in the order in which they are added.
  TextMap& brushEntity(std::string_view className, const Bounds& bounds, const Keys& keys = {},
                       std::string_view texture = "wall");

  std::string text() const;
  /// In memory.
  FileRef file(std::string name = "test.map") const;
  /// Compiled, with its entities in place. Throws InputError if it does not load.
  std::shared_ptr<const Site> site(std::string_view game = "half-life") const;

 private:
  std::string brush(const Bounds& bounds, std::string_view texture) const;

  Format format_;
  std::string world_;
  std::string entities_;
};

}  // namespace nodescope::testing
