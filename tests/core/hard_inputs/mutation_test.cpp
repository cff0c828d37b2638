#include <gtest/gtest.h>

#include <cstring>
#include <random>

#include "tests/fuzz/mutation.h"
#include "tests/fuzz/targets.h"

namespace nodescope::testing {
namespace {

constexpr int kMutations = 40;

/// Cuts a file short, or overwrites a byte, or puts in a number that parsers tend to trust.
void mutate(Bytes& bytes, std::mt19937& random) {
  constexpr std::array<std::uint32_t, 7> kWords{0, 0xFFFFFFFF, 0x7FFFFFFF, 0x80000000, 0x7FC00000, 0x7F7FFFFF, 0x10000};
  constexpr std::array<std::string_view, 5> kTexts{"-", "99999999999", "1e38", "nan", "\""};
  if (bytes.size() < 8) return;
  const std::size_t at = random() % (bytes.size() - 4);
  const auto kind = random() % 8;
  if (kind == 0) {
    bytes.resize(at);
  } else if (kind < 3) {
    bytes[at] = static_cast<std::uint8_t>(random());
  } else if (kind < 7) {
    std::memcpy(&bytes[at & ~std::size_t{3}], &kWords[random() % kWords.size()], 4);
  } else {
    const std::string_view text = kTexts[random() % kTexts.size()];
    bytes.insert(bytes.begin() + static_cast<std::ptrdiff_t>(at), text.begin(), text.end());
  }
}

class Parser : public ::testing::TestWithParam<std::size_t> {};

TEST_P(Parser, AcceptsItsSeedsAndSurvivesTheirMutations) {
  const FuzzTarget& target = fuzzTargets()[GetParam()];
  std::mt19937 random(1);
  int refused = 0;
  for (const Bytes& seed : target.seeds()) {
    EXPECT_TRUE(target.run(seed));
    for (int round = 0; round < kMutations; ++round) {
      Bytes input = seed;
      for (int change = 0; change <= round % 3; ++change) (round % 4 == 3 ? replaceNumber : mutate)(input, random);
      refused += target.run(input) ? 0 : 1;
    }
  }
  EXPECT_GT(refused, 0);
}

INSTANTIATE_TEST_SUITE_P(HardInputs, Parser, ::testing::Range(std::size_t{0}, fuzzTargets().size()),
                         [](const auto& each) { return std::string(fuzzTargets()[each.param].name); });

}  // namespace
}  // namespace nodescope::testing
