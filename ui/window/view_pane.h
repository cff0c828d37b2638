#pragma once

#include <QWidget>

#include "core/base/math/vec.h"

class QFrame;
class QLabel;
class QSplitter;
class QTabBar;

namespace nodescope {

class Document;
class Viewport;

/// One or two viewports, under a banner for things that went wrong.
class ViewPane : public QWidget {
  Q_OBJECT
 public:
  explicit ViewPane(Document& document);

  /// The one that can be 3D, and that cameras and exports are about.
  Viewport& viewport() const { return *viewport_; }
  Viewport& secondViewport() const { return *second_; }

 private:
  QFrame* makeBanner();
  QWidget* makeSecondPane();
  void showModes();

  Document& document_;
  Viewport* viewport_;
  Viewport* second_;
  QTabBar* secondModes_;
  QSplitter* splitter_;
  QLabel* problem_;
  QFrame* banner_;
};

}  // namespace nodescope
