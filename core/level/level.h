#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/level/entity.h"
#include "core/level/geometry.h"
#include "core/level/hull_tree.h"

namespace nodescope {

enum class LevelFormat : std::uint8_t { GoldSrcBsp, BlueShiftBsp, MapSource, Mesh, SourceBsp, Vmf };

struct SourceData;
class Visibility;

/// The brushes of the world (model 0) or of one entity, relative to that entity's origin.
struct Model {
  Bounds bounds;  ///< Widened by 1 on each side, as the engine does when it loads them.
  std::array<HullRef, kClipHullCount> roots{-1, -1, -1, -1};
  std::uint32_t firstFace = 0;
  std::uint32_t faceCount = 0;

  HullRef root(ClipHull hull) const { return roots[static_cast<std::size_t>(hull)]; }
};

/// A loaded map. Loaders guarantee that every index is in range, that there is a model 0 and an entity 0, and that
/// trees have no cycles and are at most `limits::kTreeDepth` deep.
struct Level {
  std::string name;  ///< The file's name without its extension.
  LevelFormat format = LevelFormat::GoldSrcBsp;
  std::vector<Entity> entities;
  std::vector<Model> models;
  std::vector<HullNode> hullNodes;
  Geometry geometry;
  std::vector<std::string> warnings;
  std::shared_ptr<const SourceData> source;      ///< What only a Source map has. Such a map has no hull trees.
  std::shared_ptr<const Visibility> visibility;  ///< Null if the map has none.

  const Entity& entity(EntityId id) const { return entities[id.index()]; }
};

}  // namespace nodescope
