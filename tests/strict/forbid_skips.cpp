// Linked into every test program. With NODESCOPE_FORBID_SKIPS set, a test that is skipped fails.
#include <gtest/gtest.h>

#include <cstdlib>

namespace {

class SkipsFail final : public testing::EmptyTestEventListener {
  // The last listener hears of a test's end first, so the printer says "failed", and CTest sees no skip.
  void OnTestEnd(const testing::TestInfo& test) override {
    if (test.result()->Skipped()) ADD_FAILURE() << "NODESCOPE_FORBID_SKIPS is set, so no test may be skipped";
  }
};

[[maybe_unused]] const bool kSkipsFail = [] {
  if (std::getenv("NODESCOPE_FORBID_SKIPS") == nullptr) return false;
  testing::UnitTest::GetInstance()->listeners().Append(new SkipsFail);
  return true;
}();

}  // namespace
