#include "core/base/io/parallel.h"

#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace nodescope {

void withThreads(int threads, const std::function<void()>& work) {
  if (threads <= 0) return work();
  tbb::task_arena(std::min(threads, tbb::info::default_concurrency())).execute(work);
}

std::size_t threadCount() {
  return static_cast<std::size_t>(tbb::this_task_arena::max_concurrency());
}

std::size_t currentThread() {
  return static_cast<std::size_t>(tbb::this_task_arena::current_thread_index());
}

void parallelFor(std::size_t count, const Progress& progress, std::string_view task,
                 const std::function<void(std::size_t)>& body) {
  std::atomic<std::size_t> begun = 0;
  // Otherwise an exception in an outer loop would cut this one short, and it would return as if it had finished.
  tbb::task_group_context context(tbb::task_group_context::isolated);
  tbb::parallel_for(
      std::size_t{0}, count,
      [&](std::size_t index) {
        progress.report(task, static_cast<float>(begun++) / static_cast<float>(count));
        body(index);
      },
      context);
}

}  // namespace nodescope
