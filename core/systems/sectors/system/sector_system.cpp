#include <fmt/format.h>

#include "core/base/io/text.h"
#include "core/model/routing_form.h"
#include "core/systems/sectors/builder.h"
#include "core/systems/sectors/system/open_sectors.h"
#include "core/systems/sectors/system/parts.h"

namespace nodescope::sectors {
namespace {

class SectorSystem final : public NavigationSystem {
 public:
  explicit SectorSystem(View view) : view_(std::move(view)), stages_(listStages(view_)) {}

  std::string name() const override { return "Sectors"; }
  std::string summary() const override {
    const SectorMap& map = view_.map();
    const auto special = std::ranges::count_if(view_.built->shownLinks,
                                               [&](LinkIndex link) { return map.links[link].kind != LinkKind::Walk; });
    return fmt::format("Sectors: {} from {}, {}{}", map.sectors.size(), counted(map.surfaces.size(), "surface"),
                       counted(static_cast<std::size_t>(special), "special link"),
                       view_.errand && view_.run.ticks.empty() ? "; the actor has no route" : "");
  }

  const Overlay& overlay() const override {
    return overlay_.get({}, [this] { return makeOverlay(view_); });
  }
  Bounds extent() const override {
    Bounds bounds;
    for (const Sector& sector : view_.map().sectors) bounds.add(boundsAround(sector.outline));
    return bounds.empty() ? view_.input->level->models.front().bounds : bounds;
  }
  std::vector<std::string> hullNames() const override { return {}; }

  const std::vector<Stage>& stages() const override { return stages_; }
  EventFacts facts(EventIndex event) const override { return factsOfEvent(view_, event); }
  std::string tell(EventIndex event) const override { return tellEvent(view_, event); }
  Drawing highlight(EventIndex event) const override { return drawEvent(view_, event); }
  std::optional<Answer> moment(PlaybackPosition position) const override { return tellMoment(view_, position); }

  Answer inspect(Item item) const override { return inspectItem(view_, item); }
  Answer limits() const override { return {}; }
  Answer overview() const override { return describeBuild(view_); }
  std::vector<Finding> findings(const Progress& progress) const override {
    progress.checkCancelled();
    return runChecks(view_);
  }
  Result<Location> locateReference(std::string_view text) const override { return view_.locate(text); }
  std::string reference(Item item) const override { return referenceTo(item); }
  Bounds boundsOf(Item item) const override { return view_.boundsOf(item); }

  std::vector<Question> questions() const override {
    const auto route = [this](const Values& values, const Progress&) { return tellRoute(view_, values); };
    return {{routingForm({"route", "How does an actor get there?", "Pick two places, or an object to board.",
                          routeParameters()}),
             route},
            {{"sector",
              "Which sector is here?",
              "Point at the ground to see the way through that surface's tree.",
              {{"at", "At", ParameterKind::Floor}},
              true},
             [this](const Values& values, const Progress&) { return tellLookup(view_, values); }},
            {commandForm("why", routeParameters()), route},
            {commandForm("info"), [this](const Values&, const Progress&) { return describeBuild(view_); }}};
  }

  std::vector<std::string> notes() const override {
    std::vector<std::string> notes = view_.arrangement().scene->warnings;
    if (view_.map().sectors.empty())
      notes.emplace_back("There is no ground to stand on. For a mesh, check the scale and the up axis.");
    return notes;
  }

  std::vector<Tool> tools() const override {
    return listTools(view_, [](View view) { return std::make_shared<SectorSystem>(std::move(view)); });
  }

  std::optional<Change> dragged(Item item, const Drag& drag) const override {
    const std::optional<BodyIndex> body = item.kind == ItemKind::Entity ? std::nullopt : view_.objectOf(item);
    if (!body) return std::nullopt;
    return Change{"move", {{"object", referenceTo({ItemKind::Object, *body})}, {"by", formatPoint(drag.by)}}};
  }

 private:
  KeyTable listKeys(KeyFamily family) const override { return view_.keys(family); }

  View view_;
  std::vector<Stage> stages_;
  /// Most commands, and all but the last of a project's changes, never need it.
  Lazy<Overlay> overlay_;
};

}  // namespace
}  // namespace nodescope::sectors

namespace nodescope {

std::vector<Parameter> sectorSettings() {
  return sectors::parametersOf({});
}

Result<SystemPtr> openSectors(const SystemInput& input, const Progress& progress) {
  using namespace sectors;
  Result<SystemPtr> system = catchErrors([&]() -> SystemPtr {
    Arrangement arrangement{std::make_shared<const Scene>(readScene(input.level, input.models))};
    return std::make_shared<SectorSystem>(View{
        std::make_shared<const SystemInput>(input),
        std::make_shared<const Built>(buildSectors(std::move(arrangement), readSettings(input.settings), progress))});
  });
  return system ? system
                : Failure(Error{
                      input.mapFile.source ? input.mapFile.describe() : input.level->name, {}, system.error().cause});
}

}  // namespace nodescope
