#include <fmt/core.h>

#include "core/base/io/text.h"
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
    std::call_once(drawn_, [this] { overlay_ = makeOverlay(view_); });
    return overlay_;
  }
  Bounds extent() const override {
    Bounds bounds;
    for (const Sector& sector : view_.map().sectors) bounds.add(boundsAround(sector.outline));
    return bounds.empty() ? view_.input->level->models.front().bounds : bounds;
  }
  std::vector<std::string> hullNames() const override { return {}; }
  std::vector<LegendEntry> legend(const OverlayFilter& filter) const override { return makeLegend(view_, filter); }

  const std::vector<Stage>& stages() const override { return stages_; }
  EventFacts facts(EventIndex event) const override { return factsOfEvent(view_, event); }
  std::string tell(EventIndex event) const override { return tellEvent(view_, event); }
  Drawing highlight(EventIndex event) const override { return drawEvent(view_, event); }
  std::optional<Answer> moment(PlaybackPosition position) const override { return tellMoment(view_, position); }

  Answer inspect(Item item) const override { return inspectItem(view_, item); }
  Answer limits() const override { return describeBuild(view_); }
  std::vector<Finding> findings() const override { return runChecks(view_); }
  Result<Location> locate(std::string_view text) const override { return view_.locate(text); }
  std::string reference(Item item) const override { return referenceTo(item); }
  Bounds boundsOf(Item item) const override { return view_.boundsOf(item); }

  std::vector<Question> questions() const override {
    return {{"route", "How does an actor get there?", "Pick two places, or an object to board.", routeParameters()},
            {"sector",
             "Which sector is here?",
             "Point at the ground to see the way through that surface's tree.",
             {{"at", "At", ParameterKind::Point}},
             true}};
  }
  Result<Answer> ask(std::string_view question, const Arguments& arguments) const override {
    return catchErrors([&] {
      if (question == "info") return describeBuild(view_);
      if (question == "route" || question == "why") return tellRoute(view_, arguments);
      if (question == "sector") return tellLookup(view_, arguments);
      refuse(fmt::format("sectors have no question \"{}\"; there are route, sector and info", displayText(question)));
    });
  }

  std::vector<std::string> notes() const override {
    std::vector<std::string> notes = view_.arrangement().scene->warnings;
    if (view_.map().sectors.empty())
      notes.emplace_back("There is no ground to stand on. For a mesh, check the scale and the up axis.");
    return notes;
  }

  std::vector<Question> tools() const override { return listTools(view_); }
  Result<SystemPtr> changed(const Change& change, const Progress& progress) const override {
    return catchErrors(
        [&]() -> SystemPtr { return std::make_shared<SectorSystem>(applyChange(view_, change, progress)); });
  }
  std::optional<Change> dragged(Item item, Vec3 by) const override {
    const std::optional<BodyIndex> body = item.kind == ItemKind::Entity ? std::nullopt : view_.objectOf(item);
    if (!body) return std::nullopt;
    return Change{"move", {{"object", referenceTo({ItemKind::Object, *body})}, {"by", formatPoint(by)}}};
  }

 private:
  View view_;
  std::vector<Stage> stages_;
  /// Most commands, and all but the last of a project's changes, never need it.
  mutable std::once_flag drawn_;
  mutable Overlay overlay_;
};

}  // namespace
}  // namespace nodescope::sectors

namespace nodescope {

Result<SystemPtr> openSectors(const SystemInput& input, const Progress& progress) {
  using namespace sectors;
  const Result<Settings> settings = catchErrors([&] { return readSettings(input.settings); });
  if (!settings) return Failure(settings.error());
  Result<SystemPtr> system = catchErrors([&]() -> SystemPtr {
    Arrangement arrangement{std::make_shared<const Scene>(readScene(input.level, input.models))};
    return std::make_shared<SectorSystem>(
        View{std::make_shared<const SystemInput>(input),
             std::make_shared<const Built>(buildSectors(std::move(arrangement), *settings, progress))});
  });
  return system ? system
                : Failure(Error{
                      input.mapFile.source ? input.mapFile.describe() : input.level->name, {}, system.error().cause});
}

}  // namespace nodescope
