#pragma once

#include <QWidget>

#include "core/base/math/vec.h"

class QFrame;
class QLabel;

namespace nodescope {

class Document;
class Viewport;

/// The viewport, kept in step with the document, under a banner for things that went wrong.
class ViewPane : public QWidget {
  Q_OBJECT

 public:
  explicit ViewPane(Document& document);

  Viewport& viewport() const { return *viewport_; }

 private:
  QFrame* makeBanner();
  void followDocument();
  void showSystem();
  void showHighlights();
  void showMode();
  void showOpened();
  /// A node is framed with the nodes that it links to.
  Bounds withNeighbours(const Bounds& bounds) const;
  /// Cuts away what hides the bounds.
  void uncover(const Bounds& bounds);
  void followEvent();

  Document& document_;
  Viewport* viewport_;
  QLabel* problem_;
  QFrame* banner_;
  bool hasApproached_ = false;  ///< The following camera moves in once, so that the user can zoom out again.
};

}  // namespace nodescope
