// NODESCOPE_FUZZ_TARGET chooses the parser. scripts/fuzz runs them all.
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "tests/fuzz/json_mutation.h"
#include "tests/fuzz/mutation.h"
#include "tests/fuzz/targets.h"

namespace {

using nodescope::testing::FuzzTarget;

std::size_t acceptedInputs = 0;

/// Without a known name, it lists the names and ends the program.
const FuzzTarget& chosenTarget() {
  static const FuzzTarget& chosen = []() -> const FuzzTarget& {
    const char* name = std::getenv("NODESCOPE_FUZZ_TARGET");
    const auto targets = nodescope::testing::fuzzTargets();
    const auto found = std::ranges::find(targets, name != nullptr ? name : "", &FuzzTarget::name);
    if (found != targets.end()) return *found;
    for (const FuzzTarget& target : targets) fmt::print("{}\n", target.name);
    std::exit(name != nullptr ? EXIT_FAILURE : EXIT_SUCCESS);
  }();
  return chosen;
}

}  // namespace

/// Writes the seeds into the folder that NODESCOPE_FUZZ_CORPUS names.
extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*values*/) {
  const FuzzTarget& target = chosenTarget();
  if (const char* corpus = std::getenv("NODESCOPE_FUZZ_CORPUS")) {
    int number = 0;
    for (const nodescope::Bytes& seed : target.seeds()) {
      std::ofstream(std::filesystem::path(corpus) / fmt::format("seed-{}", number++), std::ios::binary)
          << nodescope::asText(seed);
    }
  }
  std::atexit([] { fmt::print(stderr, "Accepted {} inputs\n", acceptedInputs); });
  return 0;
}

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
  using namespace nodescope::testing;
  static const std::vector<nodescope::Bytes> seeds = chosenTarget().seeds();
  static const bool takesJson = std::ranges::all_of(seeds, isJson);
  // Changed bytes are hardly ever JSON still, so few are spent on that.
  if (seed % (takesJson ? 16 : 2) == 0) return LLVMFuzzerMutate(data, size, room);
  std::mt19937 random(seed);
  nodescope::Bytes bytes(data, data + size);
  if (takesJson && seed % 16 > 2) {
    bytes = mutateJson(bytes, seeds[random() % seeds.size()], random);
  } else {
    replaceNumber(bytes, random);
  }
  bytes.resize(std::min(bytes.size(), room));
  std::ranges::copy(bytes, data);
  return bytes.size();
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (chosenTarget().run({data, size})) ++acceptedInputs;
  return 0;
}
