// How long Cancel may have to wait: for each operation, the longest time between two calls to its Progress.
//
//     cancel_benchmark MAP...
//
// It uses one thread and counts processor time, so that neither more cores nor other programs change the figures.
#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <map>

#include "core/base/io/parallel.h"
#include "core/exchange/collection.h"
#include "core/systems/nodegraph/editing/suggest.h"
#include "core/workspace/workspace.h"

namespace nodescope {
namespace {

constexpr double kWorthListing = 100;

double processorMilliseconds() {
  return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

/// It would only look quick.
bool isRefusal(const auto& /*result*/) {
  return false;
}

template <class T>
bool isRefusal(const Result<T>& result) {
  return !result;
}

struct Gap {
  double milliseconds = 0;
  std::string between;  ///< The tasks that were reported before and after it.
  std::string map;
};

class GapMeter {
 public:
  void turnTo(std::string map) { map_ = std::move(map); }

  template <class Work>
  auto measure(const std::string& operation, const Work& work) {
    Gap gap{.map = map_};
    std::string lastTask = "start";
    double last = processorMilliseconds();
    const auto check = [&](std::string_view task, float /*share*/) {
      const double now = processorMilliseconds();
      if (now - last > gap.milliseconds) gap = {now - last, fmt::format("{} .. {}", lastTask, task), map_};
      last = now;
      lastTask = task;
    };
    auto result = work(Progress{check});
    check("end", 1);
    if (isRefusal(result)) return result;
    if (gap.milliseconds > kWorthListing) print(stderr, operation, gap);
    if (gap.milliseconds >= longest_[operation].milliseconds) longest_[operation] = gap;
    return result;
  }

  void printLongest() const {
    for (const auto& [operation, gap] : longest_) print(stdout, operation, gap);
  }

 private:
  static void print(std::FILE* stream, const std::string& operation, const Gap& gap) {
    fmt::print(stream, "{:<28}{:>6.0f} ms  {:<26}{}\n", operation, gap.milliseconds, gap.map, gap.between);
  }

  std::string map_;
  std::map<std::string, Gap> longest_;
};

/// Items that have a reference, and their places.
std::vector<std::pair<std::string, Vec3>> itemsOf(const NavigationSystem& system) {
  std::vector<std::pair<std::string, Vec3>> items;
  const auto add = [&](const auto& primitives) {
    for (const auto& each : primitives) {
      const std::string reference = system.reference(each.mark.item);
      if (!reference.empty() && !reference.starts_with("ent:"))
        items.emplace_back(reference, system.boundsOf(each.mark.item).centre());
    }
  };
  add(system.overlay().polygons);
  add(system.overlay().markers);
  return items;
}

std::string firstDoorOf(const Level* level) {
  if (level == nullptr) return {};
  const auto door = std::ranges::find(level->entities, "func_door", &Entity::className);
  return fmt::format("ent:{}", door - level->entities.begin());
}

/// Only what has no default is filled in, with the first and the last item in turn.
Arguments argumentsFor(const Form& form, const std::vector<std::pair<std::string, Vec3>>& items,
                       const std::string& door) {
  using enum ParameterKind;
  Arguments arguments;
  for (const Parameter& parameter : form.parameters) {
    if (!parameter.offered || items.empty()) continue;
    const auto& [reference, place] = arguments.size() % 2 == 0 ? items.front() : items.back();
    if (parameter.kind == Node || parameter.kind == Place) arguments[parameter.id] = reference;
    if (parameter.kind == Entity || parameter.id == "object") arguments[parameter.id] = door;
    if (parameter.id == "degrees" || parameter.id == "percent") arguments[parameter.id] = "45";
    if (parameter.kind == Floor || parameter.kind == Point || parameter.kind == Points)
      arguments[parameter.id] = fmt::format("{},{},{}", place.x, place.y, place.z + 8);
  }
  return arguments;
}

void measureSystem(GapMeter& meter, const Workspace& workspace, SystemId id) {
  const std::string name(nameOf(id));
  const SystemPtr system =
      meter.measure(fmt::format("{} {}", name, nameOf(workspace.graphOf(id))), [&](const Progress& progress) {
        const Result<OpenSystem> open = workspace.system(id, progress);
        if (open) open->system->prepare(progress);
        return open ? open->system : nullptr;
      });
  if (!system) return;
  meter.measure(name + " findings", [&](const Progress& progress) { return system->findings(progress); });
  meter.measure(name + " encode", [&](const Progress& progress) { return system->encode(progress); });
  const std::string door = firstDoorOf(workspace.level().get());
  const auto items = itemsOf(*system);
  for (const Question& question : system->questions()) {
    meter.measure(name + " ask " + question.form.id, [&](const Progress& progress) {
      return system->ask(question.form.id, argumentsFor(question.form, items, door), progress);
    });
  }
  for (const Tool& tool : system->tools()) {
    meter.measure(name + " tool " + tool.form.id, [&](const Progress& progress) {
      Result<SystemPtr> changed = system->changed({tool.form.id, argumentsFor(tool.form, items, door)}, progress);
      if (changed) (*changed)->prepare(progress);
      return changed;
    });
  }
}

void measureMap(GapMeter& meter, const std::filesystem::path& path) {
  meter.turnTo(pathToUtf8(path.filename()));
  const Result<Workspace> workspace =
      meter.measure("open " + pathToUtf8(path.extension()), [&](const Progress& progress) {
        const FileRef map = isCollection(path) ? openCollection(path, progress).value().maps.front() : diskFile(path);
        return Workspace::ofFile(map, {.textures = true}, progress);
      });
  if (!workspace) return fmt::print(stderr, "skipped: {}\n", workspace.error().message());
  for (const SystemId id : workspace->systems()) {
    measureSystem(meter, workspace->withGraph(GraphSource::Rebuilt), id);
    if (workspace->hasBothGraphs(id) && typeOf(id).gameStoresIt)
      measureSystem(meter, workspace->withGraph(GraphSource::Stored), id);
  }
  if (const auto& site = workspace->files().site) {
    meter.measure("suggest", [&](const Progress& progress) {
      return suggestNodes(*site, placeEditedNodes(*site, {}), Hull::Human, progress);
    });
  }
}

}  // namespace
}  // namespace nodescope

int main(int count, char** values) {
  using namespace nodescope;
  GapMeter meter;
  withThreads(1, [&] {
    for (const char* path : std::span(values, static_cast<std::size_t>(count)).subspan(1)) measureMap(meter, path);
  });
  meter.printLongest();
}
