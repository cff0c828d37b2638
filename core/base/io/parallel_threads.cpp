// Stands in for oneTBB where there is none, as with MinGW, and for ThreadSanitizer, which cannot see into it.
#include <algorithm>
#include <mutex>
#include <thread>
#include <vector>

#include "core/base/io/parallel.h"

namespace nodescope {
namespace {

struct ThreadState {
  std::size_t count = std::max(std::thread::hardware_concurrency(), 1U);
  std::size_t index = 0;
  bool inLoop = false;
};
static_assert(std::is_trivially_destructible_v<ThreadState>, "MinGW would run its destructor on freed memory");
thread_local ThreadState state;

/// Puts this thread's state back as it was.
struct Restorer {
  ThreadState before = state;
  ~Restorer() { state = before; }
};

}  // namespace

void withThreads(int threads, const std::function<void()>& work) {
  const Restorer restorer;
  if (threads > 0) state = {std::min(static_cast<std::size_t>(threads), ThreadState().count), 0, state.inLoop};
  work();
}

std::size_t threadCount() {
  return state.count;
}

std::size_t currentThread() {
  return state.index;
}

void parallelFor(std::size_t count, const Progress& progress, std::string_view task,
                 const std::function<void(std::size_t)>& body) {
  std::atomic<std::size_t> next = 0;
  std::once_flag failed;
  std::exception_ptr failure;
  const auto work = [&](ThreadState own) {
    const Restorer restorer;
    state = own;
    try {
      for (std::size_t index = next++; index < count; index = next++) {
        progress.report(task, static_cast<float>(index) / static_cast<float>(count));
        body(index);
      }
    } catch (...) {
      next = count;
      std::call_once(failed, [&failure, thrown = std::current_exception()] { failure = thrown; });
    }
  };
  // A loop inside another runs on its caller's thread.
  std::vector<std::thread> helpers;
  for (std::size_t index = 1; !state.inLoop && index < std::min(state.count, count); ++index) {
    helpers.emplace_back(work, ThreadState{state.count, index, true});
  }
  work({state.count, state.index, true});
  for (std::thread& helper : helpers) helper.join();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace nodescope
