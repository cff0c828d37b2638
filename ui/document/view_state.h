#pragma once

#include <QObject>
#include <QStringList>

#include "core/model/navigation_system.h"
#include "render/view/viewport.h"

namespace nodescope {

/// How a viewport shows a system: its layers, hull, style and mode.
class ViewState : public QObject {
  Q_OBJECT

 public:
  /// These send no signal: the document announces the system. Another state of the same one keeps its layers.
  void follow(SystemPtr system);
  /// `firstCut` is the height under its roofs, which stays unless the user has set another.
  void reset(SystemPtr system, float firstCut);
  /// For another file, which is cut where it needs to be.
  void forgetCut() { style_.cutHeight = firstCut_; }

  OverlayFilter filterAt(PlaybackPosition position) const { return {position, layers_, hull_ ? 1U << *hull_ : ~0U}; }
  bool layerShown(LayerIndex layer) const { return (layers_ >> layer & 1U) != 0; }
  void setLayerShown(LayerIndex layer, bool shown);
  /// The ids of the layers that start hidden and that the user wants in every file.
  const QStringList& extraLayers() const { return extraLayers_; }
  void setExtraLayers(QStringList ids);
  /// An index into the system's hull names; none for all hulls.
  std::optional<int> hull() const { return hull_; }
  void setHull(std::optional<int> hull);

  const ViewStyle& style() const { return style_; }
  void setStyle(const ViewStyle& style);
  ViewMode mode() const { return mode_; }
  void setMode(ViewMode mode);

 signals:
  /// Sent before `filterChanged`.
  void hullChanged();
  /// The layers, the hull or the playback position.
  void filterChanged();
  void styleChanged();
  void modeChanged();

 private:
  void showFirstLayers();

  SystemPtr system_;
  std::uint32_t layers_ = 0;
  QStringList extraLayers_;
  std::optional<int> hull_;
  ViewStyle style_;
  float firstCut_ = ViewStyle().cutHeight;
  ViewMode mode_ = ViewMode::Perspective;
};

}  // namespace nodescope
