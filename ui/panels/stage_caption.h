#pragma once

#include <QLabel>

namespace nodescope {

class Document;

/// What the stage at the playback position does; between two stages, the counts of one and the purpose of the next.
/// It is as tall as the system's longest text needs, so that the view above it keeps still during playback.
class StageCaption : public QLabel {
  Q_OBJECT

 public:
  explicit StageCaption(Document& document);

  bool hasHeightForWidth() const override { return false; }
  QSize sizeHint() const override { return {0, minimumHeight()}; }
  QSize minimumSizeHint() const override { return sizeHint(); }

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void showText();
  void fitHeight();

  Document& document_;
};

}  // namespace nodescope
