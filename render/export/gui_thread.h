#pragma once

#include <functional>

#include "core/base/io/progress.h"

namespace nodescope {

/// Runs a step on the application's thread, which alone may use Qt3D, and waits for it. A worker that is cancelled
/// meanwhile takes the step back and throws Cancelled, so that thread may in turn wait for the worker.
void onGuiThread(const std::function<void()>& step, const Progress& progress);

}  // namespace nodescope
