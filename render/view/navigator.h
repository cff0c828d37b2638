#pragma once

#include <QCursor>
#include <QElapsedTimer>
#include <QSet>
#include <QTimer>

#include <functional>

#include <array>
#include "core/model/overlay/camera.h"
#include "render/view/viewport.h"

namespace nodescope {

/// Holds a view's cameras, and moves them by the mouse and keys that its widget gets.
class Navigator : public QObject {
 public:
  struct Callbacks {
    std::function<std::optional<Vec3>(Vec2 pixel)> surfaceAt;
    std::function<void()> moved;
    std::function<void(Vec2 pixel, Qt::KeyboardModifiers)> clicked;
    std::function<void(Vec2 pixel)> menuRequested;
    std::function<void(std::optional<Vec2> pixel)> hovered;
  };

  Navigator(QWidget& widget, Callbacks callbacks);

  ViewMode mode() const { return mode_; }
  void setMode(ViewMode mode);
  Projection projection() const;
  Viewpoint viewpoint() const;
  void setViewpoint(const Viewpoint& viewpoint);

  /// The first view. It is kept filled through changes of the widget's size, until the camera moves.
  void reset(std::vector<Vec3> points);
  void frame(const Bounds& bounds);
  void follow(const Bounds& bounds);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  enum class Drag : std::uint8_t { None, Look, Pan, Orbit };

  /// The shown one, or in 3D the one from above.
  ViewKind planKind() const;
  PlanCamera& plan() { return plans_[static_cast<std::size_t>(planKind())]; }
  Vec2 size() const;
  Vec3 pointAt(Vec2 pixel) const;
  void fitFirstView();
  void moved();
  void press(const QMouseEvent& event);
  void move(const QMouseEvent& event);
  void release(const QMouseEvent& event);
  void zoom(const QWheelEvent& event);
  bool key(const QKeyEvent& event);
  void fly();
  void setMouseLook(bool on);
  void recentreCursor();

  QWidget& widget_;
  Callbacks callbacks_;
  ViewMode mode_ = ViewMode::Perspective;
  Camera camera_;
  std::array<PlanCamera, 3> plans_;  ///< By ViewKind.
  std::vector<Vec3> firstView_;
  bool keepsDirection_ = false;  ///< Once the user has pointed at the first view, a resize must not turn it.

  Drag drag_ = Drag::None;
  bool dragged_ = false;
  Vec2 lastPixel_{0};
  Vec3 pivot_{0};
  bool mouseLook_ = false;
  QPoint lookOrigin_;  ///< On the screen.

  QSet<int> heldKeys_;
  bool fast_ = false;
  QTimer flight_;
  QElapsedTimer sinceLastStep_;
};

}  // namespace nodescope
