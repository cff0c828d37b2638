#pragma once

#include <QWidget>

#include "render/picture/floors.h"

class QAbstractButton;
class QGridLayout;
class QLabel;

namespace nodescope {

class Document;
class RangeSlider;

/// The heights that are shown: a range with two handles, and a button for each floor.
class FloorChooser : public QWidget {
  Q_OBJECT

 public:
  explicit FloorChooser(Document& document);

 private:
  void showSystem();
  void showHeights();
  void choose(HeightRange range);

  Document& document_;
  RangeSlider* slider_;
  QLabel* text_;
  QGridLayout* buttonGrid_;
  std::vector<HeightRange> ranges_;  ///< By button: all heights, then each floor.
  std::vector<QAbstractButton*> buttons_;
};

}  // namespace nodescope
