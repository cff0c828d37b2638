#pragma once

#include <QDialog>

#include "core/model/navigation_system.h"
#include "core/model/pinned_caption.h"

namespace nodescope {

/// Asks for a caption's text and place. One that has text already can also be removed.
class CaptionDialog : public QDialog {
  Q_OBJECT

 public:
  /// The system finds a place that is given by name or number.
  CaptionDialog(const PinnedCaption& caption, SystemPtr system, QWidget& window);

 signals:
  /// With nothing, the caption is to be removed.
  void decided(const std::optional<nodescope::PinnedCaption>& caption);
};

}  // namespace nodescope
