#pragma once

#include <QObject>
#include <QStringList>
#include <map>

#include "core/model/presentation.h"
#include "render/view/viewport.h"

namespace nodescope {

/// How a viewport shows a system: its colours, what is hidden, its layers, hull, style and mode.
class ViewState : public QObject {
  Q_OBJECT

 public:
  /// These send no signal: the document announces the system. Another state of the same one keeps the user's choices.
  /// The scene comes without its overlay.
  void follow(SystemPtr system, Scene scene);
  /// `firstCut` is the height under its roofs, which stays unless the user has set another.
  void reset(SystemPtr system, Scene scene, float firstCut);
  /// For another file, which is cut where it needs to be.
  void forgetCut() { chosenCut_ = false; }

  const Scene& scene() const { return scene_; }
  /// What is drawn. There must be a system.
  const Overlay& overlay() const { return *scene_.overlay; }
  const Presentation& presentation() const { return presentation_; }
  /// One of the ids of `colourModesOf`. Of a mode and a hull that do not go together, the later choice stays.
  void setColourMode(const std::string& id);
  void isolate(std::vector<Item> items);
  void hide(std::span<const Item> items);
  /// Ends all isolating and hiding, and a layer's being shown alone.
  void showAll();
  bool hidesAnything() const;

  OverlayFilter filterAt(PlaybackPosition position) const;
  bool layerShown(LayerIndex layer) const { return (layers_ & setOf(layer)) != 0; }
  void setLayerShown(LayerIndex layer, bool shown);
  /// Shows only what is on this layer. For the one that is alone already, it ends that.
  void toggleAlone(LayerIndex layer);
  /// The ids of the layers that start hidden and that the user wants in every file.
  const QStringList& extraLayers() const { return extraLayers_; }
  void setExtraLayers(QStringList ids);

  /// An index into the system's hull names; none for all hulls.
  std::optional<int> hull() const { return hull_; }
  void setHull(std::optional<int> hull);

  const ViewStyle& style() const { return style_; }
  void setStyle(const ViewStyle& style);
  /// Changes the heights to show something, until `restoreHeights` or until the user sets others.
  void borrowHeights(float low, float cut);
  void restoreHeights();
  ViewMode mode() const { return mode_; }
  void setMode(ViewMode mode);
  /// Of the second view, which is never 3D; none while there is only one view.
  std::optional<ViewMode> secondMode() const { return secondMode_; }
  void setSecondMode(std::optional<ViewMode> mode);
  /// While a bot mesh is edited, nothing is greyed, and the editor draws the selection and the hover.
  bool editsAreas() const { return editsAreas_; }
  void setEditsAreas(bool edits);

 signals:
  /// The same system is drawn otherwise, and its layers may be others. Sent before `filterChanged`.
  void overlayChanged();
  /// Sent before `filterChanged`.
  void hullChanged();
  /// The layers, the hull or the playback position.
  void filterChanged();
  void styleChanged();
  void modeChanged();
  void editingChanged();

 private:
  void makeOverlay();
  void showAnew();
  void findLayers();

  SystemPtr system_;
  Scene scene_;
  Presentation presentation_;
  std::map<std::string, bool> switched_;  ///< By layer id.
  LayerSet layers_ = 0;
  LayerIndex alone_ = kNoLayer;
  QStringList extraLayers_;
  std::optional<int> hull_;
  ViewStyle style_;
  bool chosenCut_ = false;
  bool editsAreas_ = false;
  std::optional<std::pair<float, float>> lentHeights_;
  ViewMode mode_ = ViewMode::Perspective;
  std::optional<ViewMode> secondMode_;
};

}  // namespace nodescope
