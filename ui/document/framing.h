#pragma once

#include <QObject>

#include "core/model/navigation_system.h"

namespace nodescope {

class Document;

/// Asks the view to move to things.
class Framing : public QObject {
  Q_OBJECT

 public:
  explicit Framing(Document& document) : document_(document) {}

  /// Selects the item and frames the bounds, of which either may be missing.
  void goTo(const Location& location);
  void selectAndFrame(Item item);
  /// Frames the leading answer or event, or else the selection or everything.
  void frameSelection();
  void frameAll();
  /// Pauses at an event, and brings it into view.
  void showEvent(EventIndex event);

 signals:
  void frameRequested(const nodescope::Bounds& bounds);
  void overviewRequested();
  /// Asks for no more of a move than it takes to see the bounds.
  void revealRequested(const nodescope::Bounds& bounds);

 private:
  Document& document_;
};

}  // namespace nodescope
