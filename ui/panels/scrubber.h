#pragma once

#include <QWidget>

namespace nodescope {

class Document;
struct Stage;

/// The stages side by side, filled up to the playback position. A click or a drag moves it.
class Scrubber : public QWidget {
  Q_OBJECT

 public:
  explicit Scrubber(Document& document);

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;

 private:
  QRectF track() const;
  double xOf(double position) const;
  QRectF rectOf(const Stage& stage) const;

  Document& document_;
};

}  // namespace nodescope
