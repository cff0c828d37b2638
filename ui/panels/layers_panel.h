#pragma once

#include <QScrollArea>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLabel;
class QSlider;
class QVBoxLayout;

namespace nodescope {

class Commands;
class Document;

/// What is shown: the layers, the hull filter, the legend with its counts, and how the level is drawn.
class LayersPanel : public QScrollArea {
  Q_OBJECT

 public:
  LayersPanel(Document& document, const Commands& commands);

 private:
  struct LegendRow {
    QLabel* swatch;
    QLabel* title;
    QLabel* count;
  };

  void showSystem();
  void listLayers();
  void showFilter();
  void showLegend();
  void showStyle();
  void cutAt(int height);

  Document& document_;
  QVBoxLayout* layerList_;
  std::vector<QCheckBox*> layers_;
  QComboBox* hull_;
  QGridLayout* legend_;
  std::vector<LegendRow> legendRows_;
  QSlider* height_;
  QLabel* heightText_;
};

}  // namespace nodescope
