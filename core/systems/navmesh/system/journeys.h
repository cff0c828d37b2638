#pragma once

#include "core/systems/navmesh/view/view.h"

namespace nodescope::navmesh {

Question routeQuestion();
Question followQuestion();
Question crowdQuestion();

Answer tellRoute(const View& view, const Arguments& arguments);
Answer tellFollow(const View& view, const Arguments& arguments);
Answer tellCrowd(const View& view, const Arguments& arguments);

}  // namespace nodescope::navmesh
