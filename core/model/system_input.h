#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "core/base/io/file_source.h"
#include "core/level/level.h"
#include "core/level/placed_model.h"
#include "core/model/form.h"
#include "core/model/item_key.h"

namespace nodescope {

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
  std::string game;                                       ///< As the user gave it; may be empty.
  Values settings;                                        ///< The system's own options.
  Error missingMap;                                       ///< Without a level: the error for whatever needs one.
  std::function<Result<Level>(const FileRef&)> readMesh;  ///< Null in a program that reads no meshes.
};

/// By file time, to the second. The game then builds the graph anew.
inline bool isOlderThanMap(const FileRef& graph, const FileRef& map) {
  const auto mapTime = map.source->modified(map.path);
  const auto graphTime = graph.source->modified(graph.path);
  using std::chrono::floor, std::chrono::seconds;
  return mapTime && graphTime && floor<seconds>(*graphTime) < floor<seconds>(*mapTime);
}

inline Error missingStoredFile(const FileRef& map, std::string_view extension) {
  return {map.describe(), {}, "there is no stored " + std::string(extension) + " file for this map"};
}

}  // namespace nodescope
