// The plain and the tuned builder side by side, and the waits that a user notices.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <chrono>
#include <mutex>
#include <random>

#include "core/model/overlay/camera.h"
#include "core/model/overlay/legend.h"
#include "core/model/presentation.h"
#include "core/nodegraph/stages/place.h"
#include "core/systems/nodegraph/checks/run_checks.h"
#include "core/systems/nodegraph/editing/edit_tools.h"
#include "core/systems/nodegraph/explain/link_story.h"
#include "core/systems/nodegraph/system/node_graph_system.h"
#include "core/workspace/map_files.h"
#include "render/content/ink.h"
#include "tests/reference/plain_builder.h"
#include "tests/support/test_files.h"
#include "tests/support/text_map.h"

namespace nodescope::testing {
namespace {

using Clock = std::chrono::steady_clock;
using SitePointer = std::shared_ptr<const Site>;

/// Turns a builder's progress reports into milliseconds per stage.
class StageTimer {
 public:
  explicit StageTimer(benchmark::State& state) : state_(state) {}
  Progress progress() {
    return {[this](std::string_view task, float /*share*/) { enter(task.substr(0, task.find(' '))); }};
  }
  void enter(std::string_view stage) {
    const std::scoped_lock lock(mutex_);
    if (stage == stage_) return;
    if (!stage_.empty()) {
      benchmark::Counter& counter = state_.counters[stage_];
      counter = {counter.value + std::chrono::duration<double, std::milli>(Clock::now() - since_).count(),
                 benchmark::Counter::kAvgIterations};
    }
    stage_ = stage;
    since_ = Clock::now();
  }

 private:
  benchmark::State& state_;
  std::mutex mutex_;
  std::string stage_;
  Clock::time_point since_;
};

void build(benchmark::State& state, const SitePointer& site, bool plain, bool tables) {
  StageTimer timer(state);
  while (state.KeepRunning()) {
    const Recording result = plain ? reference::buildPlainly(*site, tables, timer.progress())
                                   : buildGraph(*site, {.tables = tables}, timer.progress());
    timer.enter("");
    state.counters["links"] = static_cast<double>(result.graph.links.size());
  }
}

std::shared_ptr<const NodeGraphSystem> builtSystem(const SitePointer& site) {
  auto system = std::make_shared<const NodeGraphSystem>(std::make_shared<NodeGraphMap>(NodeGraphFiles{.site = site}),
                                                        GraphSource::Rebuilt);
  system->prepare({});
  return system;
}

InkStyle sceneStyle(const Overlay& overlay, PlaybackPosition position = kEndOfPlayback) {
  return {InkUse::Scene, {position, defaultLayers(overlay)}};
}

/// All of the graph in a view of 1920 × 1080.
Projection wholeView(const NavigationSystem& system, float yaw = Camera().yaw) {
  constexpr Vec2 kSize{1920, 1080};
  Camera camera{.yaw = yaw};
  std::vector<Vec3> points;
  for (const Marker& marker : system.overlay().markers) points.push_back(marker.position);
  camera.frame(points, kSize);
  return camera.projection(kSize);
}

/// From a node under the cursor to the ink of its focus. The rest of the picture is greyed by a uniform.
void changeFocus(benchmark::State& state, const SitePointer& site) {
  const auto built = builtSystem(site);
  const Overlay overlay = present(*built, site->level.get(), site->models);
  const Projection view = wholeView(*built);
  Content content{.filter = sceneStyle(overlay).filter};
  for (std::minstd_rand random; state.KeepRunning();) {
    const Item node = nodeItem(NodeIndex(random() % built->graphs()->recording()->nodes.size()));
    content.focus = std::make_shared<const Overlay>(focusOf(overlay, {&node, 1}, content.filter));
    benchmark::DoNotOptimize(foregroundInk(content, view));
  }
}

/// The crowding for a new camera, with all else that the scene's ink takes.
void moveCamera(benchmark::State& state, const SitePointer& site) {
  const auto built = builtSystem(site);
  const Overlay overlay = present(*built, site->level.get(), site->models);
  for (int turn = 0; state.KeepRunning(); ++turn)
    benchmark::DoNotOptimize(
        inkOf(overlay, sceneStyle(overlay), wholeView(*built, static_cast<float>(turn * 7 % 360))));
}

void dragNode(benchmark::State& state, const SitePointer& site) {
  const auto built = builtSystem(site);
  const std::vector<PlacedNode>& nodes = built->graphs()->recording()->nodes;
  for (std::size_t turn = 0; state.KeepRunning(); ++turn) {
    const PlacedNode& node = nodes[turn * 37 % nodes.size()];
    const Change move = moveNode(fmt::format("ent:{}", node.entity.value), node.authored + Vec3{8, 0, 0});
    const Overlay overlay = present(*built->changed(move).value()->draft(), site->level.get(), site->models);
    benchmark::DoNotOptimize(inkOf(overlay, sceneStyle(overlay), wholeView(*built)));
  }
}

/// Everything that follows the playback position on the processor.
void jump(benchmark::State& state, const SitePointer& site) {
  const SystemPtr built = builtSystem(site);
  const NavigationSystem& system = *built;
  const Overlay& overlay = system.overlay();
  const Projection view = wholeView(system);
  for (std::minstd_rand random; state.KeepRunning();) {
    const auto event = static_cast<EventIndex>(random() % system.eventCount());
    benchmark::DoNotOptimize(std::tuple(system.tell(event), system.highlight(event), layerRowsOf(overlay, {event + 1}),
                                        inkOf(overlay, sceneStyle(overlay, event + 1), view)));
  }
}

void why(benchmark::State& state, const SitePointer& site) {
  const MapGraphs graphs({}, site, {}, buildGraph(*site));
  for (std::minstd_rand random; state.KeepRunning();) {
    const Candidate& link = graphs.recording()->candidates[random() % graphs.recording()->candidates.size()];
    benchmark::DoNotOptimize(answerWhy(graphs, GraphSource::Rebuilt, link.from, link.to));
  }
}

void check(benchmark::State& state, const SitePointer& site) {
  const MapGraphs graphs({}, site, {}, buildGraph(*site));
  while (state.KeepRunning()) benchmark::DoNotOptimize(runChecks(graphs, GraphSource::Rebuilt));
}

/// A node in each cell of a 100 × 100 maze, with the game's limit on nodes lifted.
SitePointer makeHugeMaze() {
  constexpr int kSide = 100;
  constexpr float kCell = 128;
  TextMap map;
  map.room({{0, 0, 0}, {kSide * kCell, kSide * kCell, 128}});
  std::minstd_rand random;
  for (int cell = 0; cell < kSide * kSide; ++cell) {
    const Vec3 corner = Vec3(glm::ivec3(cell % kSide, cell / kSide, 0)) * kCell;
    map.node(corner + Vec3{64, 64, 16});
    if (corner.x == 0 || corner.y == 0) continue;
    map.box({corner - Vec3{8, 8, 0}, corner + (random() % 2 == 0 ? Vec3{kCell + 8, 8, 128} : Vec3{8, kCell + 8, 128})});
  }
  GameProfile profile = loadGameProfile("half-life").value();
  profile.maxNodes = kSide * kSide;
  profile.maxLinksPerNode = 256;
  return std::make_shared<const Site>(std::make_shared<const Level>(loadLevel(map.file()).value()), profile);
}

template <class Function>
void add(const std::string& name, Function function) {
  benchmark::RegisterBenchmark(name.c_str(), function)->Unit(benchmark::kMillisecond)->UseRealTime();
}

void addMap(const FileRef& file) {
  const Result<MapFiles> files = loadMapFiles(file);
  if (!files) return fmt::print(stderr, "skipped: {}\n", files.error().message());
  const SitePointer site = files->site;
  // At 1024 nodes the plain tables take minutes.
  const bool plainTables = placeNodes(*site).size() < 1000;
  add(file.stem() + (plainTables ? "/plain" : "/plain-without-tables"),
      [=](benchmark::State& state) { build(state, site, true, plainTables); });
  add(file.stem() + "/tuned", [=](benchmark::State& state) { build(state, site, false, true); });
  for (const auto& work :
       {std::pair("/move-node", &dragNode), std::pair("/jump", &jump), std::pair("/why", &why),
        std::pair("/check", &check), std::pair("/focus", &changeFocus), std::pair("/crowding", &moveCamera)}) {
    add(file.stem() + work.first, [=](benchmark::State& state) { work.second(state, site); });
  }
}

}  // namespace
}  // namespace nodescope::testing

int main(int count, char** values) {
  using namespace nodescope;
  using namespace nodescope::testing;
  benchmark::Initialize(&count, values);
  addMap(sampleMap());
  for (const char* map :
       {"half-life/justfight/maps/next", "half-life/justfight/maps/surface", "half-life/justfight/maps/surface_duo",
        "half-life/shl/maps/shl13", "half-life/shl/maps/shl14", "half-life/shl/maps/shl9b", "made/maps/maze_1024",
        "made/maps/rooms_1024"}) {
    addMap(realFile(std::string(map) + ".bsp"));
  }
  add("maze_10000/tuned-without-tables", [](benchmark::State& state) { build(state, makeHugeMaze(), false, false); });
  benchmark::RunSpecifiedBenchmarks();
}
