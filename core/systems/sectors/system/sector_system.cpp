#include "core/systems/sectors/system/sector_system.h"

#include <fmt/format.h>

#include "core/base/io/text.h"
#include "core/model/routing_form.h"
#include "core/systems/sectors/system/parts.h"
#include "core/systems/sectors/system/tools.h"

namespace nodescope::sectors {
namespace {

/// Over a file of sectors, a change keeps how many came before it. That tells it from a like one that the file holds.
constexpr const char* kAfter = "after";

}  // namespace

std::string SectorSystem::summary() const {
  const SectorMap& map = view_.map();
  const auto special = std::ranges::count_if(map.links, [](const Link& link) { return link.kind != LinkKind::Walk; });
  const Timeline::Outcome outcome = view_.timeline().outcome;
  const bool hasNoRoute = outcome == Timeline::Outcome::NoActor || outcome == Timeline::Outcome::NoRoute;
  return fmt::format("Sectors: {} from {}, {}{}", map.sectors.size(), counted(map.surfaces.size(), "surface"),
                     counted(static_cast<std::size_t>(special), "special link"),
                     !view_.errand || view_.timeline().succeeds() ? ""
                     : hasNoRoute                                 ? "; the actor has no route"
                                                                  : "; the actor gives up");
}

const Overlay& SectorSystem::overlay() const {
  return overlay_.get({}, [this] { return makeOverlay(view_); });
}

void SectorSystem::prepare(const Progress& progress) const {
  view_.timeline(progress);
  overlay();
}

std::span<const PlacedModel> SectorSystem::posedModels() const {
  return models_.get({}, [this] {
    std::vector<PlacedModel> models = view_.input->models;
    std::erase_if(models, [this](const PlacedModel& placed) {
      const std::optional<BodyIndex> body = view_.objectOf(entityItem(placed.entity));
      return body && isDrawnApart(view_, *body);
    });
    return models;
  });
}

Bounds SectorSystem::extent() const {
  Bounds bounds;
  for (const Sector& sector : view_.map().sectors) bounds.add(boundsAround(sector.outline));
  return bounds.empty() ? view_.input->level->models.front().bounds : bounds;
}

const std::vector<Stage>& SectorSystem::stages() const {
  return stages_.get({}, [this] { return listStages(view_); });
}

EventFacts SectorSystem::facts(EventIndex event) const {
  return factsOfEvent(view_, event);
}

std::string SectorSystem::tell(EventIndex event) const {
  return tellEvent(view_, event);
}

Drawing SectorSystem::highlight(EventIndex event) const {
  return drawEvent(view_, event);
}

std::optional<Answer> SectorSystem::moment(PlaybackPosition position) const {
  return tellMoment(view_, position);
}

Answer SectorSystem::inspect(Item item) const {
  return inspectItem(view_, item);
}

Answer SectorSystem::overview() const {
  return describeBuild(view_);
}

std::vector<Finding> SectorSystem::findings(const Progress& progress) const {
  progress.checkCancelled();
  return runChecks(view_, progress);
}

std::optional<ItemKey> SectorSystem::keyOf(Item item) const {
  // After an edit of an atom, its link is what stays selected.
  return NavigationSystem::keyOf(item.kind == ItemKind::Atom ? Item{ItemKind::Link, item.index / kMostAtoms} : item);
}

std::vector<Question> SectorSystem::questions() const {
  const auto route = [this](const Values& values, const Progress& progress) {
    return tellRoute(view_, values, progress);
  };
  return {{routingForm(
               {"route", "How does an actor get there?", "Pick two places, or an object to board.", routeParameters()}),
           route},
          {{"sector",
            "Which sector is here?",
            "Point at the ground to see the way through that surface's tree.",
            {{"at", "At", ParameterKind::Floor}},
            true},
           [this](const Values& values, const Progress&) { return tellLookup(view_, values); }},
          {{"timeline", "What happens on the timeline?"},
           [this](const Values&, const Progress& progress) { return tellRun(view_, view_.timeline(progress)); }},
          {commandForm("why", routeParameters()), route},
          {commandForm("info"), [this](const Values&, const Progress&) { return describeBuild(view_); }}};
}

std::vector<std::string> SectorSystem::notes() const {
  std::vector<std::string> notes = view_.arrangement().scene->warnings;
  notes.insert(notes.end(), view_.fileNotes.begin(), view_.fileNotes.end());
  if (view_.map().sectors.empty())
    notes.emplace_back("There is no ground to stand on. For a mesh, check the scale and the up axis.");
  return notes;
}

std::vector<Tool> SectorSystem::tools() const {
  std::vector<Tool> tools;
  for (SectorTool& each : listTools(view_)) {
    each.form.parameters.push_back(unoffered({kAfter, "After", ParameterKind::Text}));
    tools.push_back({std::move(each.form), [this, use = each.use](const Values& values, const Progress& progress) {
                       Draft draft(view_, progress);
                       use(values, draft);
                       return std::make_shared<const SectorSystem>(std::move(draft).finish());
                     }});
    if (view_.input->stored) tools.back().kept = {{kAfter, std::to_string(view_.recipe.changes.size())}};
  }
  return tools;
}

Result<SystemPtr> SectorSystem::changed(const Change& change, const Progress& progress) const {
  return catchErrors([&]() -> SystemPtr {
    // Its tools make no other kind of system.
    View next =
        std::static_pointer_cast<const SectorSystem>(NavigationSystem::changed(change, progress).value())->view_;
    Change& kept = next.recipe.changes.emplace_back(withKeys(change).value());
    if (const auto mesh = kept.arguments.find("mesh"); mesh != kept.arguments.end())
      mesh->second = pathToUtf8(absolutePath(pathFromUtf8(mesh->second)));
    return std::make_shared<const SectorSystem>(std::move(next));
  });
}

std::vector<bool> SectorSystem::alreadyHolds(std::span<const Change> changes) const {
  std::vector<bool> held;
  for (const Change& change : changes)
    held.push_back(change.arguments.contains(kAfter) && std::ranges::count(view_.recipe.changes, change) > 0);
  return held;
}

std::optional<Change> SectorSystem::dragged(Item item, const Drag& drag) const {
  const std::optional<BodyIndex> body = item.kind == ItemKind::Entity ? std::nullopt : view_.objectOf(item);
  if (!body) return std::nullopt;
  return Change{"move", {{"object", referenceTo({ItemKind::Object, *body})}, {"by", formatPoint(drag.by)}}};
}

Result<Bytes> SectorSystem::encode(const Progress& /*progress*/) const {
  const std::string text = encodeSectorFile(view_.map(), view_.schedules, view_.recipe);
  return Bytes(asBytes(text).begin(), asBytes(text).end());
}

}  // namespace nodescope::sectors
