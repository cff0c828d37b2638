#pragma once

#include "core/base/io/file_source.h"
#include "core/nodegraph/data/recording.h"

namespace nodescope {

/// What the game wrote of its own build. It names no hull bits, and its positions are whole numbers, before the drop.
struct GameReport {
  struct Link {
    NodeIndex from;
    NodeIndex to;
    std::string entity;  ///< As the report words it; fit to show.
    Fate fate = Fate::Untested;
    NodeIndex through;
  };
  std::vector<Vec3> nodes;
  std::vector<Link> links;  ///< By source.
  NodeIndex badNode;
  bool complete = false;  ///< Whether the build went on past the initial links.
};

Result<GameReport> loadNrp(const FileRef& file);

}  // namespace nodescope
