#pragma once

#include <QString>

namespace nodescope {

/// Chooses Qt3D's back end and the surface format. Call it before the application object is made.
void prepareOpenGl();
/// Empty if this machine can draw in 3D.
QString whyNoOpenGl();

}  // namespace nodescope
