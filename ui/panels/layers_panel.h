#pragma once

#include <QWidget>

#include "render/content/scene.h"

class QComboBox;
class QSlider;

namespace nodescope {

class Commands;
class Document;

/// What is shown: the links' colours, the hull filter, the layers, the floors, and how links and level are drawn.
class LayersPanel : public QWidget {
  Q_OBJECT

 public:
  LayersPanel(Document& document, const Commands& commands);

 private:
  QWidget* makeList(const Commands& commands);
  QSlider* makeFactorSlider(const char* name, float ViewStyle::*factor, double greatest);
  void showSystem();
  void showChoices();

  Document& document_;
  QComboBox* colourMode_;
  QComboBox* hull_;
};

}  // namespace nodescope
