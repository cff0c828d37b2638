#pragma once

#include <QImage>
#include <QTimer>
#include <QWindow>

#include "core/model/overlay/projection.h"
#include "render/content/content.h"

namespace nodescope {

/// A native window that shows a SceneGraph. It takes no input, and Qt3D runs only for a few frames after a change.
class SceneWindow : public QWindow {
 public:
  static void prepareProcess();
  /// Empty if this machine can draw in 3D.
  static QString whyUnavailable();

  SceneWindow();
  ~SceneWindow() override;

  /// Changes that come in quick succession share a frame.
  void display(const Content& content, const Projection& view);
  /// Null if the window does not come on the screen.
  QImage capture();

 protected:
  bool event(QEvent* event) override;

 private:
  struct Engine;

  void wake();
  void drawFrame();

  Content content_;
  Projection view_;
  std::unique_ptr<Engine> engine_;  ///< Exists from the first frame for as long as the native surface does.
  QTimer nextFrame_;
  int framesLeft_ = 0;
};

}  // namespace nodescope
