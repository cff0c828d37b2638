#pragma once

#include "core/base/io/file_source.h"
#include "core/base/io/file_type.h"
#include "core/level/level.h"
#include "core/model/editing/node_changes.h"

namespace nodescope {

/// The added and changed nodes as .map entities, which TrenchBroom pastes from the clipboard.
std::string nodesAsEntityText(const NodeChanges& changes);
/// The same with an empty world, for Hammer and J.A.C.K. to open and paste from.
std::string nodesAsMap(const NodeChanges& changes);
/// What is left to do by hand after pasting: a line for each of the map's own nodes that has to go.
std::vector<std::string> listNodesToDelete(const Level& level, const NodeChanges& changes);

FileType typeOfMapFile(const FileRef& map, const Level& level);

/// These read the map's file again, change its nodes, and leave every other byte as it is. They fail if the file no
/// longer has the level's nodes.
/// The whole entity text of a compiled map, for ripent.
Result<std::string> editedEntityFile(const FileRef& map, const Level& level, const NodeChanges& changes);
/// The whole .bsp, .map, .rmf, .jmf or .vmf. A BSP's new entity text goes to its end, so that no other lump moves.
Result<Bytes> editedMapFile(const FileRef& map, const Level& level, const NodeChanges& changes);

}  // namespace nodescope
