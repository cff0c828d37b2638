// Ten minutes of game time with 100 monsters.
#include <benchmark/benchmark.h>

#include <random>

#include "core/nodegraph/builder.h"
#include "core/systems/senses/run.h"
#include "core/workspace/map_files.h"
#include "tests/support/test_files.h"

namespace nodescope::senses {
namespace {

/// Monsters with every habit, two events a second, and a player who never stops, all on random nodes.
Scenario busyScenario(const Graph& graph) {
  constexpr std::array kClasses{"monster_human_grunt", "monster_barney", "monster_bullchicken", "monster_cockroach",
                                "monster_zombie"};
  std::mt19937 random(1);
  const auto anywhere = [&] { return raised(graph.nodes[random() % graph.nodes.size()].origin, 1); };
  Scenario scenario{.seconds = 600, .mapMonsters = false};
  for (std::size_t monster = 0; monster < 100; ++monster) {
    scenario.monsters.push_back(
        {{}, kClasses[monster % kClasses.size()], anywhere(), 0, monster % 2 == 0 ? Mood::Combat : Mood::Idle});
  }
  for (int event = 0; event < 1200; ++event)
    scenario.events.push_back(Source::of(static_cast<SourceKind>(random() % 9), event / 2.0, anywhere()));
  for (int point = 0; point < 600; ++point)
    scenario.path.push_back({anywhere(), Gait::Run, 0, static_cast<Action>(random() % 9)});
  return scenario;
}

void tenMinutes(benchmark::State& state, FileRef (*file)()) {
  const Result<MapFiles> files = loadMapFiles(file());
  if (!files) return state.SkipWithError(files.error().message().c_str());
  const auto graphs =
      std::make_shared<const MapGraphs>(files->mapFile, files->site, std::nullopt, buildGraph(*files->site, {}));
  const Scenario scenario = busyScenario(graphs->recording()->graph);
  while (state.KeepRunning()) state.counters["logged"] = static_cast<double>(Run(Cast(graphs, scenario)).log().size());
}

BENCHMARK_CAPTURE(tenMinutes, sample, sampleMap)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(tenMinutes, shl9b, [] {
  return testing::realFile("half-life/shl/maps/shl9b.bsp");
})->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace nodescope::senses
