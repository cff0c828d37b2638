#pragma once

#include <QMenu>

#include "core/model/pinned_caption.h"

namespace nodescope {

class Document;
class Viewport;

/// Holds the captions that are pinned to the open map, draws them in the view, and lists them for editing.
class CaptionMenu : public QMenu {
  Q_OBJECT

 public:
  CaptionMenu(Document& document, Viewport& viewport, QWidget& window);

  const std::vector<PinnedCaption>& captions() const { return captions_; }
  void setCaptions(std::vector<PinnedCaption> captions);

  QAction* pin;

 signals:
  void captionsChanged();

 private:
  /// The selection's middle, or else the place last clicked, or else what lies in the middle of the view.
  Vec3 placeToPin() const;
  /// With no index, the caption is a new one.
  void edit(const PinnedCaption& caption, std::optional<std::size_t> index);

  Document& document_;
  Viewport& viewport_;
  std::vector<PinnedCaption> captions_;
  std::optional<Vec3> clicked_;
};

}  // namespace nodescope
