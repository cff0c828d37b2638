#pragma once

#include <functional>

#include "core/base/io/progress.h"

namespace nodescope {

/// Runs `work` with at most this many threads for the loops inside it; 0 means all cores.
void withThreads(int threads, const std::function<void()>& work);

/// For state per thread: inside a loop's body, `currentThread` is below `threadCount`.
std::size_t threadCount();
std::size_t currentThread();

/// Calls `body` for 0 to count - 1 in any order, on any thread, and reports as it goes.
void parallelFor(std::size_t count, const Progress& progress, std::string_view task,
                 const std::function<void(std::size_t)>& body);

}  // namespace nodescope
