#pragma once

#include "core/systems/navmesh/view/view.h"

namespace nodescope::navmesh {

Form routeForm();
Form followForm();
Form crowdForm();

Answer tellRoute(const View& view, const Values& values);
Answer tellFollow(const View& view, const Values& values);
Answer tellCrowd(const View& view, const Values& values, const Progress& progress);

}  // namespace nodescope::navmesh
