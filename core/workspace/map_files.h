#pragma once

#include "core/level/world/site.h"
#include "core/nodegraph/files/nod_file.h"
#include "core/workspace/workspace.h"

namespace nodescope {

/// A map and its stored file, loaded but not built. At least one of them is there.
struct MapFiles {
  FileRef mapFile;
  std::shared_ptr<const Level> level;
  std::vector<PlacedModel> models;
  std::shared_ptr<const Site> site;  ///< Only a GoldSrc level has one.
  std::string game;                  ///< As the user gave it.
  std::optional<FileRef> named;      ///< Another system's file that the user named, which that system reads.
  std::optional<StoredGraph> stored;
  std::optional<Error> mapError;    ///< Why the map beside the graph could not be read.
  std::optional<Error> graphError;  ///< Why the graph beside the map could not be read.
  std::vector<std::string> notes;

  /// Such a graph is set against a rebuild that is repaired too.
  bool hasRepairedGraph() const { return stored && stored->graph.repaired; }
};

/// Loads a map or a graph, and the other of the two if it can be found. A partner that cannot be read is only a note.
/// `graphFile` names the graph to use instead of the one beside the map.
Result<MapFiles> loadMapFiles(const FileRef& file, const OpenOptions& options = {}, const Progress& progress = {},
                              const std::optional<FileRef>& graphFile = {});

bool isGoldSrc(const Level& level);
/// The name of the map, or else of the file that is there instead.
const FileRef& mainFile(const MapFiles& files);

Result<Level> loadLevel(const FileRef& file, const Progress& progress = {});

}  // namespace nodescope
