#pragma once

#include <QObject>
#include <QTimer>

#include "core/model/overlay/overlay.h"

namespace nodescope {

class Document;
class Viewport;

/// Decides what is in focus: the event that leads, else what the cursor rests on, else the selection.
class FocusKeeper : public QObject {
 public:
  FocusKeeper(Document& document, Viewport& viewport);

 private:
  Overlay focus() const;
  void show();

  Document& document_;
  Viewport& viewport_;
  Item restedOn_;
  QTimer rest_;  ///< A cursor that only crosses the graph must not make it flicker.
};

}  // namespace nodescope
