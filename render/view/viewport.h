#pragma once

#include <QImage>
#include <QWidget>

#include <memory>
#include <optional>

#include "core/model/overlay/projection.h"
#include "render/content/content.h"
#include "render/picture/viewpoint.h"

namespace nodescope {

enum class ViewMode : std::uint8_t { Perspective, Plan, Front, Side };

/// What lies under the cursor.
struct Pick {
  Item item;                  ///< Markers win over lines, lines over areas, and areas over brush entities.
  std::optional<Vec3> point;  ///< On the nearest surface that is drawn.
};

/// The 3D view, the plan and the side views, with their cameras and controls. It draws only when something has changed.
class Viewport : public QWidget {
  Q_OBJECT

 public:
  /// Chooses Qt3D's back end and the surface format. Call it before the application object is made.
  static void prepareProcess();

  enum class Modes : std::uint8_t { All, Flat };
  explicit Viewport(QWidget* parent = nullptr, Modes modes = Modes::All);
  ~Viewport() override;

  /// Why there is no 3D view on this machine; empty if there is one.
  QString whyNo3d() const;
  ViewMode mode() const;
  void setMode(ViewMode mode);

  /// Keeps the camera. The level's buffers are kept too if the level and its models are the same.
  void setScene(const Scene& scene);
  void setFilter(const OverlayFilter& filter);
  void setViewStyle(const ViewStyle& style);
  /// In map units, for the plan and the side views; 0 for none.
  void setGrid(float grid);
  /// Draws this part of the scene's overlay in full, and the rest grey. Null ends that.
  void showFocus(std::shared_ptr<const Overlay> focus);
  /// A null overlay clears the slot. With the same overlay as before, only the position changes.
  void setHighlight(HighlightSlot slot, std::shared_ptr<const Overlay> overlay,
                    PlaybackPosition position = kEndOfPlayback);

  /// The first view of a map: all of the bounds, from above at an angle.
  void resetCamera(const Bounds& bounds);
  /// Fills the view with the bounds, keeping its direction.
  void frame(const Bounds& bounds);
  /// Moves only as much as it takes to have the bounds in view.
  void follow(const Bounds& bounds);
  /// As `follow`, but from far away it also moves in.
  void approach(const Bounds& bounds);

  /// The camera of the mode that is shown.
  Viewpoint viewpoint() const;
  /// Moves the camera of its kind, and keeps the mode.
  void setViewpoint(const Viewpoint& viewpoint);

  /// Where a point of the map is in this widget; nothing if it is behind the camera.
  std::optional<QPointF> toScreen(Vec3 point) const;
  /// A cut that lets the camera see the bounds, if the level hides them now.
  std::optional<float> cutToReveal(const Bounds& bounds) const;
  Pick pickAt(QPointF pixel) const;
  /// The nodes that can be seen in a rectangle.
  std::vector<Item> nodesWithin(const QRectF& pixels) const;
  /// The areas whose middles can, likewise.
  std::vector<Item> areasWithin(const QRectF& pixels) const;
  /// Lets areas win over all but ladders, and gives a pick of one its point on the area.
  void setPicksAreas(bool picksAreas);
  Projection projection() const;
  /// The view as it is now, in device pixels.
  QImage capture();

 signals:
  void clicked(const nodescope::Pick& pick, Qt::KeyboardModifiers modifiers);
  /// A right click that has not turned or moved the view.
  void menuRequested(const nodescope::Pick& pick, QPoint onScreen);
  void hovered(const nodescope::Pick& pick);

 protected:
  bool event(QEvent* event) override;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace nodescope
