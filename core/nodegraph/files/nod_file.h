#pragma once

#include "core/base/io/file_source.h"
#include "core/nodegraph/data/graph.h"

namespace nodescope {

struct StoredGraph {
  FileRef file;
  Graph graph;
  std::vector<std::string> warnings;
};

/// Reads a .nod of version 16, 17, 18, 21, 23 or 160.
Result<StoredGraph> loadNod(const FileRef& file);
/// Version 16, as Half-Life loads it. The graph must have its routing tables.
Bytes encodeNod(const Graph& graph);

/// For whoever saves such a file for a game that does not load it; otherwise nothing.
std::optional<std::string> warnOfNodFormat(const GameProfile& profile);

/// The game that writes a version, and the built-in profile that rebuilds its graphs.
struct NodWriter {
  std::string_view game;
  std::string_view profile;
};
NodWriter writerOf(int version);

}  // namespace nodescope
