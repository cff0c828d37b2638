#pragma once

#include "core/systems/nodegraph/system/node_graph_map.h"
#include "core/workspace/level_formats.h"

namespace nodescope {

/// A map of any engine and its stored file, loaded but not built. At least one of them is there. Only a GoldSrc level
/// has a site.
struct MapFiles : NodeGraphFiles {
  std::shared_ptr<const Level> level;
  std::vector<PlacedModel> models;
  std::optional<FileRef> named;  ///< Another system's file that the user named, which that system reads.
  std::vector<std::string> notes;
};

/// Loads a map or a graph, and the other of the two if it can be found. A partner that cannot be read is only a note.
Result<MapFiles> loadMapFiles(const FileRef& file, const OpenOptions& options = {}, const Progress& progress = {});

bool isGoldSrc(const Level& level);
/// The name of the map, or else of the file that is there instead.
const FileRef& mainFile(const MapFiles& files);

}  // namespace nodescope
