#pragma once

#include "core/systems/navmesh/view/view.h"

namespace nodescope::navmesh {

/// The tool that chooses the game.
Form gameForm();
View madeForGame(View view, const Values& values);
/// None unless it is a mesh of version 5 on a Source map.
std::vector<SaveTarget> saveTargetsOf(const View& view);

FileType fileTypeOf(const View& view);
/// With the analysis as the view has it.
Bytes encodeView(const View& view);
std::string warnOfSaving(const View& view);
/// In all that edits can change.
bool haveSameAreas(const Mesh& a, const Mesh& b);
std::uint32_t checksumOfAreas(const Mesh& mesh);

}  // namespace nodescope::navmesh
