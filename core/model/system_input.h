#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "core/base/io/file_source.h"
#include "core/base/io/progress.h"
#include "core/level/level.h"
#include "core/level/placed_model.h"
#include "core/model/overlay/overlay.h"
#include "core/model/question.h"

namespace nodescope {

class MapGraphs;
struct Site;

/// Whether a graph or a mesh is the game's file or our own build.
enum class GraphSource : std::uint8_t { Rebuilt, Stored };

constexpr std::string_view nameOf(GraphSource source) {
  return source == GraphSource::Stored ? "stored" : "rebuilt";
}

/// What a navigation system is made from. There is a level, a stored file, or both.
struct SystemInput {
  FileRef mapFile;
  std::shared_ptr<const Level> level;
  std::vector<PlacedModel> models;   ///< The world first, then the brush entities.
  std::shared_ptr<const Site> site;  ///< A GoldSrc level's collision and game profile; null for other levels.
  std::optional<FileRef> stored;     ///< The system's own file: a graph, a mesh or a scenario.
  GraphSource shown = GraphSource::Rebuilt;
  std::string game;    ///< As the user gave it; may be empty.
  Arguments settings;  ///< The system's own options, as a user would type them.
  /// The node graph that the map's monsters use, built if none is stored. Only with a site.
  std::function<std::shared_ptr<const MapGraphs>(const Progress&)> nodeGraph;
};

inline Item entityItem(EntityId entity) {
  return entity ? Item{ItemKind::Entity, static_cast<std::uint32_t>(entity.value)} : Item{};
}

}  // namespace nodescope
