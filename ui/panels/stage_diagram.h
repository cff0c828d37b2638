#pragma once

#include <QWidget>

#include "core/model/overlay/palette.h"

namespace nodescope {

/// How the stage layers add up: a row for a link that got through one stage, through two, and through all three.
class StageDiagram : public QWidget {
  Q_OBJECT

 public:
  StageDiagram();

  void showSums(StageSet shown, Palette palette);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  StageSet shown_ = kAllStages;
  Palette palette_ = Palette::Standard;
};

}  // namespace nodescope
