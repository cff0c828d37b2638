#include "core/model/presentation.h"

#include <algorithm>

#include "core/base/io/text.h"
#include "core/model/overlay/palette.h"

namespace nodescope {
namespace {

constexpr std::size_t kMostLayers = 32;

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
    const bool hasRoom = overlay_.layers.size() < kMostLayers;
    overlay_.append(
        finishedPicture(companion.overlay(), hasRoom ? static_cast<LayerIndex>(overlay_.layers.size()) : kNoLayer));
    if (hasRoom) overlay_.layers.push_back({std::string(kCompanionLayer), companion_, colours::kText});
  }

  std::string name() const override { return own_->name(); }
  std::string summary() const override { return own_->summary() + "; shown with the " + lowerCase(companion_); }
  const Overlay& overlay() const override { return overlay_; }
  Bounds extent() const override { return own_->extent(); }
  std::vector<std::string> hullNames() const override { return own_->hullNames(); }
  std::vector<LegendEntry> legend(const OverlayFilter& filter) const override { return own_->legend(filter); }
  const std::vector<Stage>& stages() const override { return own_->stages(); }
  EventFacts facts(EventIndex event) const override { return own_->facts(event); }
  std::string tell(EventIndex event) const override { return own_->tell(event); }
  Drawing highlight(EventIndex event) const override { return own_->highlight(event); }
  Answer inspect(Item item) const override { return own_->inspect(item); }
  Answer limits() const override { return own_->limits(); }
  std::vector<Finding> findings(const Progress& progress) const override { return own_->findings(progress); }
  std::optional<ItemKey> keyOf(Item item) const override { return own_->keyOf(item); }
  Item find(const ItemKey& key) const override { return own_->find(key); }
  std::string reference(Item item) const override { return own_->reference(item); }
  Bounds boundsOf(Item item) const override { return own_->boundsOf(item); }
  std::vector<Question> questions() const override { return own_->questions(); }
  std::optional<double> eventsPerSecond() const override { return own_->eventsPerSecond(); }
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

std::optional<int> hullNamed(const NavigationSystem& system, std::string_view name) {
  const std::vector<std::string> names = system.hullNames();
  const auto found = std::ranges::find_if(
      names, [&](const std::string& each) { return isSameName(withoutRemark(each), withoutRemark(name)); });
  return found == names.end() ? std::nullopt : std::optional(static_cast<int>(found - names.begin()));
}

}  // namespace nodescope
