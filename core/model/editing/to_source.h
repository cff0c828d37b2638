#pragma once

#include "core/base/io/file_source.h"
#include "core/level/level.h"
#include "core/model/editing/node_changes.h"

namespace nodescope {

/// A compiled map's source: beside it, or in a folder "mapsrc" beside it or beside its folder. An editor's own file
/// wins over a .map, and the later one of an .rmf and a .jmf.
std::optional<FileRef> findSourceOf(const FileRef& compiled);

/// A source's compiled map: beside it, or in a folder "maps" beside it or beside its folder, or one folder up.
std::optional<FileRef> findCompileOf(const FileRef& source);

/// Node changes, carried over from a compiled map to its source.
struct SourceChanges {
  NodeChanges changes;  ///< By the source's entities.
  // A sentence for each of the compiled map's changes, fit to show.
  std::vector<std::string> carried;
  std::vector<std::string> alreadyThere;
  std::vector<std::string> unpaired;
};

/// Nodes are paired by class and place, since a compile renumbers entities. A node keeps the source's other keys.
SourceChanges carryToSource(const Level& compiled, const NodeChanges& changes, const Level& source);

}  // namespace nodescope
