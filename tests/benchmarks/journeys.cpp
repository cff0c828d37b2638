// A thousand journeys, and all the checks, on each real Half-Life map.
#include <benchmark/benchmark.h>

#include "core/agents/journeys/soak.h"
#include "core/base/io/parallel.h"
#include "core/systems/nodegraph/fixing/fixer.h"
#include "core/workspace/map_files.h"
#include "tests/support/test_files.h"

namespace nodescope::testing {
namespace {

/// On one thread, with a class of each walking hull.
void thousandJourneys(benchmark::State& state, const std::filesystem::path& map) {
  const MapFiles files = loadMapFiles(diskFile(map)).value();
  const MapGraphs graphs(files.mapFile, files.site, files.stored, {});
  std::vector<Monster> monsters;
  for (const char* name : {"monster_headcrab", "monster_scientist", "monster_alien_grunt"})
    monsters.push_back({.className = name, .species = Species::of(files.site->profile, name)});
  while (state.KeepRunning()) {
    withThreads(1, [&] {
      state.counters["journeys"] = static_cast<double>(soak({graphs, GraphSource::Stored}, monsters, {}, {}).size());
    });
  }
}

/// As the command does it: from reading the map, through the rebuild, to the findings.
void wholeCheck(benchmark::State& state, const std::filesystem::path& map) {
  while (state.KeepRunning())
    state.counters["findings"] = static_cast<double>(firstSystemOf(diskFile(map))->findings().size());
}

/// Likewise, with the command's usual limit.
void wholeFix(benchmark::State& state, const std::filesystem::path& map) {
  while (state.KeepRunning()) {
    const FixChain chain = workspaceOf(diskFile(map)).editedNodeGraph()->fixer().fixAll(15);
    state.counters["changes"] = static_cast<double>(chain.changes().size());
    state.counters["routesBefore"] = static_cast<double>(chain.routes.before);
    state.counters["routesAfter"] = static_cast<double>(chain.routes.after());
  }
}

bool registerJourneys() noexcept {
  std::error_code missing;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(realMapsFolder() / "half-life", missing)) {
    if (entry.path().extension() != ".bsp") continue;
    for (const auto& [name, run] :
         {std::pair("journeys/", &thousandJourneys), {"wholeCheck/", &wholeCheck}, {"wholeFix/", &wholeFix}}) {
      benchmark::RegisterBenchmark((name + entry.path().stem().string()).c_str(), run, entry.path())
          ->Unit(benchmark::kMillisecond)
          ->UseRealTime();
    }
  }
  return true;
}

[[maybe_unused]] const bool kJourneysRegistered = registerJourneys();

}  // namespace
}  // namespace nodescope::testing
