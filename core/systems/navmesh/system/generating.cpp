#include "core/systems/navmesh/system/generating.h"

#include <algorithm>

#include "core/systems/navmesh/analysis/analysis.h"
#include "core/systems/navmesh/editing/places.h"

namespace nodescope::navmesh {
namespace {

/// The analysis grows with the square of the mesh, so that of a large one follows once the mesh is on show.
constexpr std::size_t kMostAreasAnalysedAtOnce = 400;

Parameter startingAt(Parameter parameter, std::size_t choice) {
  parameter.initial = parameter.choices[choice];
  return parameter;
}

}  // namespace

Parameter samplingParameter() {
  return {"sampling", "Sampling", ParameterKind::Choice, {"exact", "box"}};
}

Parameter analysisParameter() {
  return {"analysis", "Analysis", ParameterKind::Choice, {"if small", "full", "quick"}};
}

Parameter seedsParameter() {
  return {"seed", "Seeds", ParameterKind::Points};
}

Parameter rulesParameter() {
  Parameter parameter{"rules", "Rules", ParameterKind::Choice};
  for (const Rules& rules : kRules) parameter.choices.emplace_back(rules.name);
  return parameter;
}

std::vector<Form> generatingForms(const View& view) {
  const Parameter start{"start", "Start from", ParameterKind::Choice, {"spawns and seeds", "seeds only"}};
  Parameter rules = rulesParameter();
  rules.initial = view.options.rules.name;
  return {{"seed",
           "Add a seed",
           "Click a floor that the mesh has not reached. The mesh is generated again, and floods on from there too.",
           {{"at", "At", ParameterKind::Points}}},
          {"generate",
           "Generate again",
           "Exact sampling is the game's. Box sampling sweeps the player's box, so clip brushes and tight gaps count. "
           "Of your edits, only place names carry over.",
           {startingAt(samplingParameter(), static_cast<std::size_t>(view.options.sampling)),
            unoffered(analysisParameter()), startingAt(start, view.options.fromSpawns ? 0 : 1), rules}}};
}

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

void regenerate(View& view, const Progress& progress) {
  view.options.quick = true;
  const auto made = std::make_shared<Generated>(generateFor(view, view.options, progress));
  for (const auto& named : {view.stored, view.network}) {
    if (named) carryPlaces(*named, nullptr, made->network.mesh);
  }
  view.recording = {made, &made->recording};
  view.edited = view.reshaped = view.analysisIsStale = false;
  view.show({made, &made->network});
  if (view.analysis == Analysis::Full ||
      (view.analysis == Analysis::IfSmall && made->network.size() <= kMostAreasAnalysedAtOnce))
    view = analysed(view, false, progress);
}

View generatedAgain(View view, const Values& values, const Progress& progress) {
  std::ranges::copy(values.points("at"), std::back_inserter(view.options.seeds));
  readOptions(values, view.space->level(), view.options);
  if (values.has("start")) view.options.fromSpawns = values.choice("start") == 0U;
  if (!view.options.fromSpawns && view.options.seeds.empty()) refuse("there are no seeds yet; add one first");
  view.analysis = values.choice<Analysis>("analysis").value_or(view.analysis);
  regenerate(view, progress);
  return view;
}

bool needsAnalysis(const View& view) {
  return view.space && !view.mesh().isSource() && (view.analysisIsStale || (view.recording && view.options.quick));
}

View analysed(View view, bool quick, const Progress& progress) {
  const auto made =
      std::make_shared<Generated>(Generated{*view.network, view.playback() != nullptr ? *view.recording : Recording()});
  if (view.reshaped) {
    for (Area& area : made->network.mesh.areas) {
      area.spots.clear();
      area.encounters.clear();
      area.approaches.clear();
    }
    addHidingSpots(*view.space, made->network, made->recording, progress);
  }
  if (!quick) analyse(*view.space, made->network, made->recording, progress);
  if (view.playback() != nullptr) view.recording = {made, &made->recording};
  view.options.quick = quick;
  view.analysisIsStale = false;
  view.show({made, &made->network});
  return view;
}

}  // namespace nodescope::navmesh
