// Generating a bot mesh, and running 200 bots over it.
#include <benchmark/benchmark.h>

#include "core/systems/navmesh/bots/bot.h"
#include "core/systems/navmesh/meshing/generator.h"
#include "core/workspace/map_files.h"
#include "tests/support/test_files.h"

namespace nodescope::navmesh {
namespace {

enum class Work : std::uint8_t { Quick, Full, Box, Bots };

void botMesh(benchmark::State& state, const char* path, Work work) {
  const Result<MapFiles> files = loadMapFiles(path != nullptr ? testing::realFile(path) : sampleMap());
  if (!files) return state.SkipWithError(files.error().message().c_str());
  const Space space(*files->level, files->models, &files->site->profile);
  const Options options{.sampling = work == Work::Box ? Sampling::Box : Sampling::Exact, .quick = work != Work::Full};
  const Network network = generate(space, options).network;
  while (state.KeepRunning()) {
    if (work == Work::Bots) {
      benchmark::DoNotOptimize(runCrowd(space, network, 200, 1));
    } else {
      benchmark::DoNotOptimize(generate(space, options));
    }
  }
}

constexpr const char* kAssault = "counter-strike/maps/cs_1337_assault.bsp";
BENCHMARK_CAPTURE(botMesh, sample, nullptr, Work::Full)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(botMesh, assault_quick, kAssault, Work::Quick)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(botMesh, assault_full, kAssault, Work::Full)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(botMesh, assault_box, kAssault, Work::Box)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(botMesh, assault_bots, kAssault, Work::Bots)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace nodescope::navmesh
