#pragma once

#include "core/systems/waypoints/system/view.h"

// The questions whose answers are a stretch of the running game. They change nothing, and offer the change that would.

namespace nodescope::waypoints {

Form fireForm(const View& view);
/// Throws an InputError for a wrong argument, as does `tellWaiting`.
Answer tellFiring(const View& view, const Values& values, const Progress& progress);

Form waitForm(const View& view);
Answer tellWaiting(const View& view, const Values& values, const Progress& progress);

}  // namespace nodescope::waypoints
