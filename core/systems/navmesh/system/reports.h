#pragma once

#include "core/systems/navmesh/view/view.h"

namespace nodescope::navmesh {

Answer describeMesh(const View& view);
/// `options` are those that gave the generated mesh.
Answer tellComparison(const View& view, const Network& generated, const Options& options);

}  // namespace nodescope::navmesh
