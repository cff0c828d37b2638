#include <fmt/format.h>

#include <cstdlib>

#include "tests/cli/workspace/work_folder.h"

// The sanitizers reserve more address space than any limit allows.
#if defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define NODESCOPE_SANITIZED
#endif
#endif
#if defined(__linux__) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) && \
    !defined(NODESCOPE_SANITIZED)

namespace nodescope::testing {
namespace {

using OutOfMemory = WorkFolder;

TEST_F(OutOfMemory, IsAnErrorWithJsonAndStatusThree) {
  constexpr int kLimitInKilobytes = 100'000;
  const auto program = std::filesystem::read_symlink("/proc/self/exe").replace_filename("nodescope-cli");
  const auto statusFor = [&](const std::string& map) {
    const std::string command = fmt::format("ulimit -d {} && '{}' build '{}' --json --threads 1 >'{}' 2>/dev/null",
                                            kLimitInKilobytes, program.string(), map, at("out.json"));
    const int status = std::system(command.c_str());
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  };
  ASSERT_EQ(statusFor(hall), 0);
  std::filesystem::resize_file(folder.copy(testData("terrain.bsp"), "huge.bsp"), 2 * 1024 * kLimitInKilobytes);
  EXPECT_EQ(statusFor(at("huge.bsp")), 3);
  EXPECT_THAT(nlohmann::json::parse(folder.text("out.json")).value("error", ""),
              ::testing::HasSubstr("not enough memory"));
}

}  // namespace
}  // namespace nodescope::testing

#endif
