#include "core/systems/navmesh/system/navmesh_system.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/model/routing_form.h"
#include "core/systems/navmesh/checks/checks.h"
#include "core/systems/navmesh/editing/edit_tools.h"
#include "core/systems/navmesh/editing/places.h"
#include "core/systems/navmesh/meshing/comparison.h"
#include "core/systems/navmesh/system/generating.h"
#include "core/systems/navmesh/system/journeys.h"
#include "core/systems/navmesh/system/open_navmesh.h"
#include "core/systems/navmesh/system/playback.h"
#include "core/systems/navmesh/system/reports.h"
#include "core/systems/navmesh/system/saving.h"
#include "core/systems/navmesh/system/stages.h"
#include "core/systems/navmesh/view/inspection.h"
#include "core/systems/navmesh/view/mesh_overlay.h"

namespace nodescope::navmesh {

NavMeshSystem::NavMeshSystem(View view, std::vector<std::string> notes, std::shared_ptr<const NavMeshSystem> stored)
    : view_(std::move(view)),
      notes_(std::move(notes)),
      stored_(std::move(stored)),
      stages_(view_.playback() != nullptr ? stagesOf(*view_.recording) : std::vector<Stage>{}) {}

SystemPtr NavMeshSystem::with(View view) const {
  return std::make_shared<NavMeshSystem>(std::move(view), notes_, stored_);
}

std::string NavMeshSystem::summary() const {
  return fmt::format("{} mesh{}: {}, {}, {}{}", view_.recording ? "Generated" : "Stored",
                     view_.edited ? ", edited" : "", counted(view_.network->size(), "area"),
                     counted(view_.network->connectionCount(), "connection"),
                     counted(view_.spots.size(), "hiding spot"), needsAnalysis(view_) ? "; not analysed" : "");
}

const Overlay& NavMeshSystem::overlay() const {
  return overlay_.get({}, [this] { return makeOverlay(view_); });
}

Bounds NavMeshSystem::extent() const {
  Bounds bounds;
  for (const Area& area : view_.mesh().areas) bounds.add(area.bounds());
  return bounds.empty() && view_.space ? view_.space->level().models.front().bounds : bounds;
}

EventFacts NavMeshSystem::facts(EventIndex event) const {
  return factsOfEvent(view_, view_.recording->events[event]);
}

std::string NavMeshSystem::tell(EventIndex event) const {
  return tellEvent(view_, view_.recording->events[event]);
}

Drawing NavMeshSystem::highlight(EventIndex event) const {
  return drawEvent(view_, view_.recording->events[event]);
}

Answer NavMeshSystem::inspect(Item item) const {
  return inspectItem(view_, item);
}

Answer NavMeshSystem::overview() const {
  Answer answer = describeMesh(view_);
  answer.headline = summary();
  return answer;
}

std::vector<Finding> NavMeshSystem::findings(const Progress& progress) const {
  progress.checkCancelled();
  return findings_->get(progress, [&] { return runChecks(view_, progress); });
}

std::vector<Question> NavMeshSystem::questions() const {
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

Answer NavMeshSystem::compareMeshes(const Values& values, const Progress& progress) const {
  const Space& space = view_.requireSpace();
  if (!view_.stored) throw InputError(missingStoredFile(view_.input->mapFile, ".nav"));
  if (view_.recording) return tellComparison(view_, *view_.network, view_.options);
  Options options = view_.options;
  readOptions(values, space.level(), options);
  if (options.sampling == Sampling::Exact) options = findBestOptions(space, *view_.stored, options.seeds, progress);
  options.quick = options.sampling == Sampling::Box;
  return tellComparison(view_, generateFor(view_, options, progress).network, options);
}

std::vector<Tool> NavMeshSystem::tools() const {
  std::vector<Tool> tools;
  for (const Form& form : view_.space ? generatingForms(view_) : std::vector<Form>()) {
    tools.push_back({form, [this, id = form.id](const Values& values, const Progress& progress) {
                       if (id == "seed" && !values.has("at")) refuse("a seed needs a point: at=x,y,z");
                       return with(generatedAgain(view_, values, progress));
                     }});
  }
  for (const Form& form : editForms(view_)) {
    tools.push_back({.form = form,
                     .apply = [this, id = form.id](const Values& values,
                                                   const Progress&) { return with(withEdit(view_, id, values)); },
                     .kept = {{kMeshParameter, view_.recording ? "generated" : "stored"}}});
  }
  tools.push_back(
      {gameForm(), [this](const Values& values, const Progress&) { return with(madeForGame(view_, values)); }});
  return tools;
}

Result<SystemPtr> NavMeshSystem::changed(const Change& change, const Progress& progress) const {
  if (!view_.recording && view_.space && isToGeneratedMesh(change)) return with(view_);
  if (view_.recording && change.arguments.contains(kMeshParameter) && !isToGeneratedMesh(change))
    return catchErrors([&] { return withStoredChanged(change, progress); });
  return NavigationSystem::changed(change, progress);
}

SystemPtr NavMeshSystem::withStoredChanged(const Change& change, const Progress& progress) const {
  if (!stored_) refuse("it is an edit of the stored mesh, which is gone");
  const auto stored = std::static_pointer_cast<const NavMeshSystem>(stored_->changed(change, progress).value());
  View view = view_;
  view.stored = stored->view_.network;
  if (change.tool == "place") {
    auto network = std::make_shared<Network>(*view_.network);
    carryPlaces(*view.stored, view_.stored.get(), network->mesh);
    view.show(std::move(network));
  }
  return std::make_shared<NavMeshSystem>(std::move(view), notes_, stored);
}

bool NavMeshSystem::isSavedAs(const NavigationSystem& stored) const {
  const auto* other = dynamic_cast<const NavMeshSystem*>(&stored);
  return other != nullptr && haveSameAreas(view_.mesh(), other->view_.mesh());
}

bool NavMeshSystem::isIncomplete() const {
  return needsAnalysis(view_) && view_.analysis != Analysis::Quick;
}

const View& NavMeshSystem::analysedView(const Progress& progress) const {
  // Bots need the analysis, so it is left out only for a command that was told to.
  const bool quick = view_.input->settings.choice<Analysis>("analysis") == Analysis::Quick;
  return needsAnalysis(view_) ? analysed_.get(progress, [&] { return analysed(view_, quick, progress); }) : view_;
}

SystemPtr NavMeshSystem::completed(const Progress& progress) const {
  const auto whole = std::make_shared<NavMeshSystem>(analysedView(progress), notes_, stored_);
  whole->findings_ = findings_;
  return whole;
}

std::optional<FileType> NavMeshSystem::fileType() const {
  return fileTypeOf(view_);
}

Result<Bytes> NavMeshSystem::encode(const Progress& progress) const {
  return encodeView(analysedView(progress));
}

std::vector<SaveTarget> NavMeshSystem::saveTargets() const {
  return saveTargetsOf(view_);
}

std::string NavMeshSystem::warningOnSaving() const {
  return warnOfSaving(view_);
}

MeshEditor::AreaFacts NavMeshSystem::factsOfArea(Item area) const {
  const Area& own = view_.mesh().areas.at(area.index);
  AreaFacts facts{own.corners(), {}, view_.placeOf(own)};
  for (std::size_t bit = 0; bit < attribute::kNames.size(); ++bit) {
    if (own.has(1U << bit)) facts.attributes.emplace_back(attribute::kNames[bit]);
  }
  return facts;
}

std::vector<std::string> NavMeshSystem::attributeNames() const {
  return attributeNamesOf(view_);
}

std::vector<std::string> NavMeshSystem::placeNames() const {
  std::vector<std::string> names;
  const auto add = [&](std::string_view name) {
    const std::string shown = displayText(name.substr(0, name.find('\0')));
    if (std::ranges::count(names, shown) == 0) names.push_back(shown);
  };
  std::ranges::for_each(view_.mesh().places, add);
  std::ranges::for_each(usualPlaceNames(), add);
  return names;
}

std::array<Item, 2> NavMeshSystem::endsOf(Item link) const {
  const View::LinkRef& ref = view_.links.at(link.index);
  return {areaItem(ref.from), areaItem(ref.link->to)};
}

std::uint32_t NavMeshSystem::checksum() const {
  return checksumOfAreas(view_.mesh());
}

}  // namespace nodescope::navmesh
