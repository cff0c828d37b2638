#include <fmt/format.h>

#include "core/base/io/text.h"
#include "core/level/source/source_data.h"
#include "core/level/world/site.h"
#include "core/model/routing_form.h"
#include "core/systems/navmesh/analysis/analysis.h"
#include "core/systems/navmesh/checks/checks.h"
#include "core/systems/navmesh/files/nav_file.h"
#include "core/systems/navmesh/generate/ladders.h"
#include "core/systems/navmesh/meshing/comparison.h"
#include "core/systems/navmesh/system/journeys.h"
#include "core/systems/navmesh/system/open_navmesh.h"
#include "core/systems/navmesh/system/playback.h"
#include "core/systems/navmesh/system/reports.h"
#include "core/systems/navmesh/system/stages.h"
#include "core/systems/navmesh/view/inspection.h"
#include "core/systems/navmesh/view/mesh_overlay.h"

namespace nodescope::navmesh {
namespace {

/// The analysis grows with the square of the mesh, so that of a large one waits until it is asked for.
constexpr std::size_t kMostAreasAnalysedUnasked = 400;

enum class Analysis : std::uint8_t { IfSmall, Full, Quick };

Parameter samplingParameter() {
  return {"sampling", "Sampling", ParameterKind::Choice, {"exact", "box"}};
}
Parameter analysisParameter() {
  return {"analysis", "Analysis", ParameterKind::Choice, {"if small", "full", "quick"}};
}
Parameter seedsParameter() {
  return {"seed", "Seeds", ParameterKind::Points};
}

Parameter startParameter() {
  return {"start", "Start from", ParameterKind::Choice, {"spawns and seeds", "seeds only"}};
}
Parameter rulesParameter() {
  Parameter parameter{"rules", "Rules", ParameterKind::Choice};
  for (const Rules& rules : kRules) parameter.choices.emplace_back(rules.name);
  return parameter;
}

/// What is not given stays as it is.
void readOptions(const Values& values, const Level& level, Options& options) {
  options.sampling = values.choice<Sampling>("sampling").value_or(options.sampling);
  if (level.source && options.sampling == Sampling::Exact)
    refuse("exact sampling is GoldSrc's; a Source map takes box sampling");
  if (const auto rules = values.choice("rules")) options.rules = kRules[*rules];
  if (std::vector<Vec3> seeds = values.points("seed"); !seeds.empty()) {
    options.seeds = std::move(seeds);
    options.fromSpawns = false;
  }
}

Generated generateFor(const View& view, const Options& options, const Progress& progress) {
  Result<Generated> made = catchErrors([&] { return generate(*view.space, options, progress); });
  if (!made) throw InputError({view.input->mapFile.describe(), {}, made.error().cause, made.error().kind});
  made->network.mesh.bspSize = view.bspSize;
  return std::move(*made);
}

void regenerate(View& view, Analysis analysis, const Progress& progress) {
  view.options.quick = true;
  const auto made = std::make_shared<Generated>(generateFor(view, view.options, progress));
  if (analysis == Analysis::Full ||
      (analysis == Analysis::IfSmall && made->network.size() <= kMostAreasAnalysedUnasked)) {
    analyse(*view.space, made->network, made->recording, progress);
    view.options.quick = false;
  }
  view.recording = {made, &made->recording};
  view.show({made, &made->network});
}

class NavMeshSystem final : public NavigationSystem {
 public:
  NavMeshSystem(View view, Analysis analysis, std::vector<std::string> notes)
      : view_(std::move(view)),
        analysis_(analysis),
        notes_(std::move(notes)),
        overlay_(makeOverlay(view_)),
        stages_(view_.recording ? stagesOf(*view_.recording) : std::vector<Stage>{}) {}

  std::string name() const override { return "Bot mesh"; }
  std::string summary() const override {
    return fmt::format("{} mesh: {}, {}, {}{}", view_.recording ? "Generated" : "Stored",
                       counted(view_.network->size(), "area"), counted(view_.network->connectionCount(), "connection"),
                       counted(view_.spots.size(), "hiding spot"),
                       view_.recording && view_.options.quick ? "; not analysed" : "");
  }

  const Overlay& overlay() const override { return overlay_; }
  Bounds extent() const override {
    Bounds bounds;
    for (const Area& area : view_.mesh().areas) bounds.add(area.bounds());
    return bounds.empty() && view_.space ? view_.space->level().models.front().bounds : bounds;
  }
  std::vector<std::string> hullNames() const override { return {}; }

  const std::vector<Stage>& stages() const override { return stages_; }
  EventFacts facts(EventIndex event) const override { return factsOfEvent(view_, view_.recording->events[event]); }
  std::string tell(EventIndex event) const override { return tellEvent(view_, view_.recording->events[event]); }
  Drawing highlight(EventIndex event) const override { return drawEvent(view_, view_.recording->events[event]); }

  Answer inspect(Item item) const override { return inspectItem(view_, item); }
  Answer limits() const override { return {}; }
  Answer overview() const override {
    Answer answer = describeMesh(view_);
    answer.headline = summary();
    return answer;
  }
  std::vector<Finding> findings(const Progress& progress) const override {
    progress.checkCancelled();
    return runChecks(view_);
  }

  Result<Location> locateReference(std::string_view text) const override { return view_.locate(text); }
  std::string reference(Item item) const override {
    if (!view_.has(item)) return {};
    if (item.kind == ItemKind::Entity) return fmt::format("ent:{}", item.index);
    return item.kind == ItemKind::Area ? std::to_string(view_.mesh().areas[item.index].id) : "";
  }
  Bounds boundsOf(Item item) const override { return view_.boundsOf(item); }

  std::vector<Question> questions() const override {
    const auto asking = [this](Form form, bool offered, Answer (*answer)(const View&, const Values&)) {
      form.offered = offered;
      return Question{std::move(form),
                      [this, answer](const Values& values, const Progress&) { return answer(view_, values); }};
    };
    const bool hasMap = view_.space != nullptr;
    Form crowd = routingForm(crowdForm());
    crowd.offered = hasMap;
    Form compare{"compare",
                 "Stored against generated",
                 "Draws the rectangles that only one of the two meshes has.",
                 {unoffered(seedsParameter()), unoffered(samplingParameter())}};
    compare.offered = hasMap && view_.stored;
    return {asking(routeForm(), true, tellRoute),
            asking(followForm(), hasMap, tellFollow),
            {crowd, std::bind_front(tellCrowd, std::cref(view_))},
            {compare, std::bind_front(&NavMeshSystem::compareMeshes, this)},
            {commandForm("info"), [this](const Values&, const Progress&) { return describeMesh(view_); }}};
  }

  std::vector<std::string> notes() const override { return notes_; }

  std::vector<Tool> tools() const override {
    if (!view_.recording) return {};
    const auto startingAt = [](Parameter parameter, auto choice) {
      parameter.initial = parameter.choices[static_cast<std::size_t>(choice)];
      return parameter;
    };
    Parameter rules = rulesParameter();
    rules.initial = view_.options.rules.name;
    const auto generate = std::bind_front(&NavMeshSystem::generatedAgain, this);
    return {
        {{"seed",
          "Add a seed",
          "Click a floor that the mesh has not reached. The flood goes on from there.",
          {{"at", "At", ParameterKind::Points}}},
         [generate](const Values& values, const Progress& progress) {
           if (!values.has("at")) refuse("a seed needs a point: at=x,y,z");
           return generate(values, progress);
         }},
        {{"generate",
          "Generate again",
          "Exact sampling is the game's. Box sampling sweeps the player's box, so clip brushes and tight gaps count.",
          {startingAt(samplingParameter(), view_.options.sampling), startingAt(analysisParameter(), analysis_),
           startingAt(startParameter(), !view_.options.fromSpawns), rules}},
         generate}};
  }

  std::optional<FileType> fileType() const override {
    return view_.mesh().version > kLastGoldSrcVersion ? std::nullopt : std::optional(FileType::BotMesh);
  }
  /// Bots need the analysis, so it is left out only for a command that was told to.
  Result<Bytes> encode(const Progress& progress) const override {
    if (!fileType()) return Failure(usageError("version 5 cannot hold all that a Source mesh has"));
    if (!view_.recording || !view_.options.quick ||
        view_.input->settings.choice<Analysis>("analysis") == Analysis::Quick)
      return encodeNav(view_.mesh());
    View analysed = view_;
    regenerate(analysed, Analysis::Full, progress);
    return encodeNav(analysed.mesh());
  }

 private:
  KeyTable listKeys(KeyFamily family) const override { return view_.keys(family); }

  SystemPtr generatedAgain(const Values& values, const Progress& progress) const {
    View view = view_;
    std::ranges::copy(values.points("at"), std::back_inserter(view.options.seeds));
    readOptions(values, view.space->level(), view.options);
    if (values.has("start")) view.options.fromSpawns = values.choice("start") == 0U;
    if (!view.options.fromSpawns && view.options.seeds.empty()) refuse("there are no seeds yet; add one first");
    const Analysis analysis = values.choice<Analysis>("analysis").value_or(analysis_);
    regenerate(view, analysis, progress);
    return std::make_shared<NavMeshSystem>(std::move(view), analysis, std::vector<std::string>{});
  }

  Answer compareMeshes(const Values& values, const Progress& progress) const {
    const Space& space = view_.requireSpace();
    if (!view_.stored) throw InputError(missingStoredFile(view_.input->mapFile, ".nav"));
    if (view_.recording) return tellComparison(view_, *view_.network, view_.options);
    Options options = view_.options;
    readOptions(values, space.level(), options);
    if (options.sampling == Sampling::Exact) options = findBestOptions(space, *view_.stored, options.seeds, progress);
    options.quick = options.sampling == Sampling::Box;
    return tellComparison(view_, generateFor(view_, options, progress).network, options);
  }

  View view_;
  Analysis analysis_;
  std::vector<std::string> notes_;
  Overlay overlay_;
  std::vector<Stage> stages_;
};

std::optional<std::uint32_t> sizeOfBsp(const FileRef& map) {
  if (map.extension() != ".bsp") return std::nullopt;
  const Result<Bytes> bytes = map.read();
  return bytes ? std::optional(static_cast<std::uint32_t>(bytes->size())) : std::nullopt;
}

SystemPtr open(const SystemInput& input, const Progress& progress) {
  View view{std::make_shared<SystemInput>(input)};
  if (input.site || (input.level && input.level->source)) {
    view.space = std::make_shared<Space>(*input.level, input.models, input.site ? &input.site->profile : nullptr);
    view.bspSize = sizeOfBsp(input.mapFile);
    view.options.sampling = input.site ? Sampling::Exact : Sampling::Box;
    readOptions(input.settings, *input.level, view.options);
  }
  const bool showsStored = input.shown == GraphSource::Stored || !view.space;
  std::vector<std::string> notes;
  if (input.stored) {
    Result<Mesh> loaded = loadNav(*input.stored);
    if (loaded || showsStored) {
      Mesh mesh = std::move(loaded).value();
      if (view.space && mesh.version <= kLastGoldSrcVersion) attachLadders(*view.space, mesh);
      view.stored = std::make_shared<Network>(std::move(mesh));
    } else {
      notes.push_back("The stored mesh cannot be read. " + loaded.error().message());
    }
  }
  const auto analysis = input.settings.choice<Analysis>("analysis").value_or(Analysis::IfSmall);
  if (!showsStored) {
    regenerate(view, analysis, progress);
  } else if (view.stored) {
    view.show(view.stored);
  } else {
    throw InputError(missingStoredFile(input.mapFile, ".nav"));
  }
  return std::make_shared<NavMeshSystem>(std::move(view), analysis, std::move(notes));
}

}  // namespace
}  // namespace nodescope::navmesh

namespace nodescope {

std::vector<Parameter> navMeshSettings() {
  using namespace navmesh;
  return {seedsParameter(), samplingParameter(), analysisParameter(), rulesParameter()};
}

Result<SystemPtr> openNavMesh(const SystemInput& input, const Progress& progress) {
  return catchErrors([&] { return navmesh::open(input, progress); });
}

std::optional<FileRef> findNavMeshFile(const FileRef& map, const Level& level, std::vector<std::string>& /*notes*/) {
  const std::string name = map.stem() + ".nav";
  if (auto beside = map.findNamesake(map.folder(), "", ".nav")) return beside;
  return level.source ? level.source->pakfile.find("maps/" + name) : std::nullopt;
}

}  // namespace nodescope
