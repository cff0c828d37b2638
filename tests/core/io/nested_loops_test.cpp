#include <gtest/gtest.h>

#include <thread>

#include "core/base/io/parallel.h"

namespace nodescope {
namespace {

TEST(NestedLoops, AnInnerLoopThatReturnsHasFinishedThoughTheOuterOneFailed) {
  constexpr std::size_t kSteps = 200;
  // The pauses only make the overlap likely: the test holds in any order.
  const auto outer = [&](std::size_t index) {
    if (index == 1) {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
      throw Cancelled();
    }
    std::atomic<std::size_t> done = 0;
    parallelFor(kSteps, {}, {}, [&](std::size_t) {
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
      ++done;
    });
    EXPECT_EQ(done.load(), kSteps);
  };
  EXPECT_THROW(parallelFor(2, {}, {}, outer), Cancelled);
}

}  // namespace
}  // namespace nodescope
