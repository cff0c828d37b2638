#include "ui/document/view_state.h"

#include <algorithm>
#include <utility>

#include "ui/conversions.h"

namespace nodescope {
namespace {

std::vector<Item> sameItemsIn(const NavigationSystem& system, const NavigationSystem& before,
                              std::span<const Item> items) {
  std::vector<Item> found;
  for (const Item item : items) {
    const std::optional<ItemKey> key = before.keyOf(item);
    if (const Item same = key ? system.find(*key) : Item{}) found.push_back(same);
  }
  return found;
}

}  // namespace

void ViewState::follow(SystemPtr system, Scene scene) {
  presentation_.isolated = sameItemsIn(*system, *system_, presentation_.isolated);
  presentation_.hidden = sameItemsIn(*system, *system_, presentation_.hidden);
  system_ = std::move(system);
  scene.overlay = scene_.overlay;
  scene_ = std::move(scene);
  makeOverlay();
}

void ViewState::reset(SystemPtr system, Scene scene, float firstCut) {
  system_ = std::move(system);
  scene_ = std::move(scene);
  if (!chosenCut_) {
    style_.lowHeight = ViewStyle().lowHeight;
    style_.cutHeight = firstCut;
    lentHeights_.reset();
  }
  presentation_ = {};
  switched_.clear();
  alone_ = kNoLayer;
  hull_.reset();
  makeOverlay();
}

void ViewState::makeOverlay() {
  if (presentation_.colourMode != kFirstColourMode &&
      std::ranges::count(colourModesOf(*system_), presentation_.colourMode, &ColourMode::id) == 0) {
    presentation_.colourMode = kFirstColourMode;
  }
  const std::string alone = alone_ == kNoLayer ? "" : overlay().layers[alone_].id;
  scene_.overlay = std::make_shared<const Overlay>(present(*system_, scene_.level.get(), scene_.models, presentation_));
  alone_ = overlay().layerWithId(alone);
  findLayers();
}

void ViewState::showAnew() {
  makeOverlay();
  emit overlayChanged();
  emit filterChanged();
}

void ViewState::findLayers() {
  layers_ = 0;
  LayerIndex index = 0;
  for (const Layer& layer : overlay().layers) {
    const auto switched = switched_.find(layer.id);
    if (switched != switched_.end() ? switched->second : layer.shownAtFirst || extraLayers_.contains(toQt(layer.id)))
      layers_ |= setOf(index);
    ++index;
  }
}

void ViewState::setColourMode(const std::string& id) {
  if (!system_ || presentation_.colourMode == id) return;
  if (!takesHullFilter(id)) setHull(std::nullopt);
  presentation_.colourMode = id;
  alone_ = kNoLayer;
  showAnew();
}

void ViewState::isolate(std::vector<Item> items) {
  presentation_.isolated = std::move(items);
  showAnew();
}

void ViewState::hide(std::span<const Item> items) {
  presentation_.hidden.insert(presentation_.hidden.end(), items.begin(), items.end());
  showAnew();
}

void ViewState::showAll() {
  if (!hidesAnything()) return;
  presentation_.isolated.clear();
  presentation_.hidden.clear();
  alone_ = kNoLayer;
  showAnew();
}

bool ViewState::hidesAnything() const {
  return !presentation_.isolated.empty() || !presentation_.hidden.empty() || alone_ != kNoLayer;
}

OverlayFilter ViewState::filterAt(PlaybackPosition position) const {
  // A row that is alone shows even if it is switched off.
  const LayerSet lent = alone_ == kNoLayer ? 0 : setOf(alone_) | setOf(overlay().layers[alone_].parent);
  return {position, layers_ | lent, presentation_.hulls, alone_};
}

void ViewState::setLayerShown(LayerIndex layer, bool shown) {
  if (!system_ || layer >= overlay().layers.size() || (layerShown(layer) == shown && alone_ == kNoLayer)) return;
  alone_ = kNoLayer;
  const Layer& changed = overlay().layers[layer];
  switched_[changed.id] = shown;
  extraLayers_.removeAll(toQt(changed.id));
  if (shown && !changed.shownAtFirst) extraLayers_.append(toQt(changed.id));
  findLayers();
  emit filterChanged();
}

void ViewState::toggleAlone(LayerIndex layer) {
  if (!system_ || layer >= overlay().layers.size()) return;
  alone_ = alone_ == layer ? kNoLayer : layer;
  emit filterChanged();
}

void ViewState::setExtraLayers(QStringList ids) {
  extraLayers_ = std::move(ids);
  if (!system_) return;
  findLayers();
  emit filterChanged();
}

void ViewState::setHull(std::optional<int> hull) {
  if (hull == hull_) return;
  if (!takesHullFilter(presentation_.colourMode)) setColourMode(std::string(kFirstColourMode));
  hull_ = hull;
  presentation_.hulls = hull ? 1U << *hull : ~0U;
  emit hullChanged();
  // Islands are a hull's own.
  if (presentation_.colourMode != kFirstColourMode) return showAnew();
  emit filterChanged();
}

void ViewState::setStyle(const ViewStyle& style) {
  if (style.lowHeight != style_.lowHeight || style.cutHeight != style_.cutHeight) {
    chosenCut_ = true;
    lentHeights_.reset();
  }
  if (std::exchange(style_, style) != style) emit styleChanged();
}

void ViewState::borrowHeights(float low, float cut) {
  if (low == style_.lowHeight && cut == style_.cutHeight) return;
  if (!lentHeights_) lentHeights_ = {style_.lowHeight, style_.cutHeight};
  style_.lowHeight = low;
  style_.cutHeight = cut;
  emit styleChanged();
}

void ViewState::restoreHeights() {
  if (!lentHeights_) return;
  std::tie(style_.lowHeight, style_.cutHeight) = *std::exchange(lentHeights_, std::nullopt);
  emit styleChanged();
}

void ViewState::setEditsAreas(bool edits) {
  if (std::exchange(editsAreas_, edits) != edits) emit editingChanged();
}

void ViewState::setMode(ViewMode mode) {
  if (std::exchange(mode_, mode) != mode) emit modeChanged();
}

void ViewState::setSecondMode(std::optional<ViewMode> mode) {
  if (std::exchange(secondMode_, mode) != mode) emit modeChanged();
}

}  // namespace nodescope
