#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <string_view>

namespace nodescope {

/// Thrown out of slow work after a cancellation. Only whoever can cancel needs to catch it.
class Cancelled : public std::exception {
 public:
  const char* what() const noexcept override { return "cancelled"; }
};

/// How slow work reports, and learns that it should stop. Both members are optional.
struct Progress {
  /// May be called from any thread, and from several at once. The share is of this task, 0 to 1.
  std::function<void(std::string_view task, float share)> listener;
  const std::atomic<bool>* cancelled = nullptr;

  void checkCancelled() const {
    if (cancelled != nullptr && cancelled->load(std::memory_order_relaxed)) throw Cancelled();
  }
  void report(std::string_view task, float share) const {
    checkCancelled();
    if (listener) listener(task, share);
  }
};

}  // namespace nodescope
