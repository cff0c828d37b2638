#include "ui/document/view_state.h"

#include <algorithm>

#include "ui/conversions.h"

namespace nodescope {

void ViewState::follow(SystemPtr system) {
  const SystemPtr before = std::exchange(system_, std::move(system));
  const std::uint32_t layersBefore = layers_;
  showFirstLayers();
  const std::vector<Layer>& known = before->overlay().layers;
  for (std::size_t layer = 0; layer < system_->overlay().layers.size(); ++layer) {
    const auto same = std::ranges::find(known, system_->overlay().layers[layer].id, &Layer::id);
    if (same == known.end()) continue;
    layers_ = (layers_ & ~(1U << layer)) | (layersBefore >> (same - known.begin()) & 1U) << layer;
  }
}

void ViewState::reset(SystemPtr system, float firstCut) {
  system_ = std::move(system);
  if (style_.cutHeight == firstCut_) style_.cutHeight = firstCut;
  firstCut_ = firstCut;
  hull_.reset();
  showFirstLayers();
}

void ViewState::showFirstLayers() {
  const Overlay& overlay = system_->overlay();
  layers_ = defaultLayers(overlay);
  for (std::size_t layer = 0; layer < overlay.layers.size(); ++layer) {
    if (extraLayers_.contains(toQt(overlay.layers[layer].id))) layers_ |= 1U << layer;
  }
}

void ViewState::setLayerShown(LayerIndex layer, bool shown) {
  if (!system_ || layer >= system_->overlay().layers.size() || layerShown(layer) == shown) return;
  layers_ ^= 1U << layer;
  const Layer& changed = system_->overlay().layers[layer];
  extraLayers_.removeAll(toQt(changed.id));
  if (shown && !changed.shownAtFirst) extraLayers_.append(toQt(changed.id));
  emit filterChanged();
}

void ViewState::setExtraLayers(QStringList ids) {
  extraLayers_ = std::move(ids);
  if (!system_) return;
  showFirstLayers();
  emit filterChanged();
}

void ViewState::setHull(std::optional<int> hull) {
  if (std::exchange(hull_, hull) == hull) return;
  emit hullChanged();
  emit filterChanged();
}

void ViewState::setStyle(const ViewStyle& style) {
  if (std::exchange(style_, style) != style) emit styleChanged();
}

void ViewState::setMode(ViewMode mode) {
  if (std::exchange(mode_, mode) != mode) emit modeChanged();
}

}  // namespace nodescope
