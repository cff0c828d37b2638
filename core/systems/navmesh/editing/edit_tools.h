#pragma once

#include "core/systems/navmesh/view/view.h"

namespace nodescope::navmesh {

/// A kept edit says under this name whether it is to the "stored" or the "generated" mesh.
inline constexpr const char* kMeshParameter = "mesh";

std::vector<Form> editForms(const View& view);
/// Those that the mesh's game has.
std::vector<std::string> attributeNamesOf(const View& view);

/// The view after one edit, whose areas are named by ids or points. Throws a usage error if it cannot be made.
View withEdit(const View& view, std::string_view tool, const Values& values);
View withEdit(const View& view, const Change& change);

}  // namespace nodescope::navmesh
