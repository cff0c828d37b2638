#pragma once

#include <atomic>
#include <chrono>
#include <mutex>
#include <optional>
#include <thread>

#include "core/base/io/progress.h"

namespace nodescope {

/// A value that is made when it is first wanted, on any thread. If making it fails or is cancelled, the next caller
/// tries again.
template <class T>
class Lazy {
 public:
  template <class Make>
  const T& get(const Progress& progress, const Make& make) const {
    if (ready_) return *value_;
    std::unique_lock lock(mutex_, std::defer_lock);
    // Waiting for another thread must not keep this one from being cancelled.
    while (!lock.try_lock()) {
      progress.checkCancelled();
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    if (!value_) value_.emplace(make());
    ready_ = true;
    return *value_;
  }
  /// Null until it has been made.
  const T* ifReady() const { return ready_ ? &*value_ : nullptr; }

 private:
  mutable std::mutex mutex_;
  mutable std::atomic<bool> ready_ = false;
  mutable std::optional<T> value_;
};

}  // namespace nodescope
