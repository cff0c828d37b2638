#pragma once

#include <QObject>

#include "render/view/viewport.h"

namespace nodescope {

class Document;

/// Keeps one viewport in step with the document, and belongs to it.
class ViewKeeper : public QObject {
  Q_OBJECT
 public:
  /// All views share the heights, so only one may cut floors away to show something.
  ViewKeeper(Document& document, Viewport& viewport, bool cutsHeights);

 private:
  void showSystem();
  void showHighlights();
  void showOpened();
  /// A node is framed with the nodes that it links to.
  Bounds withNeighbours(const Bounds& bounds) const;
  /// Cuts away what hides the bounds.
  void uncover(const Bounds& bounds);
  void followEvent();

  Document& document_;
  Viewport* viewport_;
  bool cutsHeights_;
  bool hasApproached_ = false;  ///< The following camera moves in once, so that the user can zoom out again.
};

}  // namespace nodescope
