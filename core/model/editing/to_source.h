#pragma once

#include "core/base/io/file_source.h"
#include "core/level/level.h"
#include "core/model/editing/source_changes.h"

namespace nodescope {

/// A compiled map's source: beside it, or in a folder "mapsrc" beside it or beside its folder. An editor's own file
/// wins over a .map, and the later one of an .rmf and a .jmf. A Source map's .vmf may also be in its SDK's folders,
/// and a .vmf is its own source.
std::optional<FileRef> findSourceOf(const FileRef& compiled);

/// A source's compiled map: beside it, or in a folder "maps" beside it or beside its folder, or one folder up.
std::optional<FileRef> findCompileOf(const FileRef& source);

/// Nodes are paired by class and place, since a compile renumbers entities; with a .vmf, by Hammer's IDs first. A node
/// keeps the source's other keys. Throws InputError if a .vmf has used up its Node IDs.
SourceChanges carryToSource(const Level& compiled, const NodeChanges& changes, const Level& source);

}  // namespace nodescope
