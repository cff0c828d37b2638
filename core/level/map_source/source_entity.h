#pragma once

#include "core/level/entity.h"
#include "core/level/map_source/brush.h"

namespace nodescope {

/// An entity of a source, on its way to what a compiler makes of it.
struct SourceEntity {
  Entity entity;
  std::vector<Brush> brushes;
  EntityId number;  ///< In the source, where editors and compilers count as well.
};

/// Tells the user of entities that are faulty, or that cannot be followed exactly.
class EntityNotes {
 public:
  /// `what` continues a sentence that starts with the entity's name.
  void add(const SourceEntity& about, std::string_view what);
  void appendTo(std::vector<std::string>& warnings) const;

 private:
  std::vector<std::string> notes_;
  std::size_t untold_ = 0;
};

/// `key "value"`, fit to show.
std::string quotedPair(const Entity& entity, std::string_view key);

}  // namespace nodescope
