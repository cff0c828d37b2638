#include "core/model/presentation.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/model/landmarks.h"
#include "core/model/overlay/palette.h"

namespace nodescope {
namespace {

constexpr std::string_view kIslandColourMode = "island";

/// What a system shows at first, all on one layer.
Overlay finishedPicture(const Overlay& source, LayerIndex layer) {
  const OverlayFilter filter{.layers = defaultLayers(source)};
  Overlay picture;
  const auto copy = [&](const auto& from, auto& to) {
    for (auto primitive : from) {
      if (!filter.shows(primitive.mark)) continue;
      primitive.mark = {primitive.mark.colour, layer};
      to.push_back(std::move(primitive));
    }
  };
  copy(source.lines, picture.lines);
  copy(source.polygons, picture.polygons);
  copy(source.markers, picture.markers);
  for (const StagedLine& line : source.stagedLines) {
    if (line.reached.back() != kNever)
      picture.lines.push_back({line.start, line.end, 2, false, {colours::kText, layer}});
  }
  return picture;
}

class Accompanied final : public NavigationSystem {
 public:
  Accompanied(SystemPtr system, const NavigationSystem& companion)
      : own_(std::move(system)), overlay_(own_->overlay()), companion_(companion.name()) {
    const LayerIndex layer =
        overlay_.addLayer({std::string(kCompanionLayer), "With the " + lowerCase(companion_), colours::kText});
    overlay_.append(finishedPicture(companion.overlay(), layer));
  }

  std::string name() const override { return own_->name(); }
  std::string summary() const override { return own_->summary() + "; shown with the " + lowerCase(companion_); }
  const Overlay& overlay() const override { return overlay_; }
  Bounds extent() const override { return own_->extent(); }
  std::vector<std::string> hullNames() const override { return own_->hullNames(); }
  std::vector<ColourMode> colourModes() const override { return own_->colourModes(); }
  const std::vector<Stage>& stages() const override { return own_->stages(); }
  EventFacts facts(EventIndex event) const override { return own_->facts(event); }
  std::string tell(EventIndex event) const override { return own_->tell(event); }
  Drawing highlight(EventIndex event) const override { return own_->highlight(event); }
  Answer inspect(Item item) const override { return own_->inspect(item); }
  std::optional<Answer> inspectClosely(Item item, const Progress& progress) const override {
    return own_->inspectClosely(item, progress);
  }
  Answer overview() const override { return own_->overview(); }
  Answer limits() const override { return own_->limits(); }
  std::vector<Finding> findings(const Progress& progress) const override { return own_->findings(progress); }
  std::optional<ItemKey> keyOf(Item item) const override { return own_->keyOf(item); }
  Item find(const ItemKey& key) const override { return own_->find(key); }
  std::string reference(Item item) const override { return own_->reference(item); }
  Bounds boundsOf(Item item) const override { return own_->boundsOf(item); }
  std::vector<Question> questions() const override { return own_->questions(); }
  std::span<const PlacedModel> posedModels() const override { return own_->posedModels(); }
  std::optional<Answer> moment(PlaybackPosition position) const override { return own_->moment(position); }

 private:
  Result<Location> locateReference(std::string_view text) const override { return own_->locate(text); }

  SystemPtr own_;
  Overlay overlay_;
  std::string companion_;
};

std::string_view withoutRemark(std::string_view name) {
  return name.substr(0, name.find('('));
}

}  // namespace

SystemPtr shownWith(SystemPtr system, const NavigationSystem& companion) {
  return std::make_shared<const Accompanied>(std::move(system), companion);
}

std::vector<ColourMode> colourModesOf(const NavigationSystem& system, std::uint32_t hulls) {
  const Overlay& overlay = system.overlay();
  std::vector<ColourMode> modes = system.colourModes();
  modes.insert(modes.begin(), {std::string(kFirstColourMode), overlay.stagedLines.empty() ? "Kind" : "Stage"});
  if (std::ranges::any_of(overlay.joins, [](const Join& join) { return static_cast<bool>(join.link); }))
    modes.push_back(
        {std::string(kIslandColourMode), "Island", [&overlay, hulls] { return islandsOf(overlay, hulls); }});
  std::ranges::stable_sort(modes, {}, &ColourMode::isMonster);
  return modes;
}

bool takesHullFilter(std::string_view colourMode) {
  return isSameName(colourMode, kFirstColourMode) || isSameName(colourMode, kIslandColourMode);
}

Overlay present(const NavigationSystem& system, const Level* level, std::span<const PlacedModel> models,
                const Presentation& presentation) {
  Overlay overlay = system.overlay();
  if (level != nullptr) addLandmarks(*level, models, overlay);
  if (!isSameName(presentation.colourMode, kFirstColourMode)) {
    const std::vector<ColourMode> modes = colourModesOf(system, presentation.hulls);
    const auto mode = std::ranges::find_if(
        modes, [&](const ColourMode& each) { return isSameName(each.id, presentation.colourMode); });
    if (mode == modes.end()) {
      std::vector<std::string> ids;
      for (const ColourMode& each : modes) ids.push_back(displayText(each.id));
      refuse(fmt::format("links cannot be coloured by \"{}\" here; there are {}", displayText(presentation.colourMode),
                         listed(ids, ids.size())));
    }
    overlay = recoloured(std::move(overlay), mode->colouring());
  }
  if (!presentation.isolated.empty()) overlay = isolated(overlay, presentation.isolated);
  if (!presentation.hidden.empty()) overlay = without(overlay, presentation.hidden);
  return overlay;
}

std::optional<Turn> turnAt(const NavigationSystem& system, PlaybackPosition position) {
  for (const Stage& stage : system.stages()) {
    const PlaybackPosition end = stage.first + stage.count;
    if (position <= stage.first || position >= end) continue;
    const EventFacts facts = system.facts(position - 1);
    return Turn{facts.node, facts.subject, facts.other, stage.first, end};
  }
  return std::nullopt;
}

std::optional<int> hullNamed(const NavigationSystem& system, std::string_view name) {
  const std::vector<std::string> names = system.hullNames();
  const auto found = std::ranges::find_if(
      names, [&](const std::string& each) { return isSameName(withoutRemark(each), withoutRemark(name)); });
  return found == names.end() ? std::nullopt : std::optional(static_cast<int>(found - names.begin()));
}

}  // namespace nodescope
