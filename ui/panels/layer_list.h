#pragma once

#include <QWidget>
#include <array>
#include <memory>
#include <span>

#include "core/model/overlay/legend.h"

class QCheckBox;
class QLabel;
class QVBoxLayout;

namespace nodescope {

class Document;
class StageDiagram;

/// The layers, which are the legend too: each row has a switch, a swatch and a count of what is shown.
class LayerList : public QWidget {
  Q_OBJECT

 public:
  explicit LayerList(Document& document);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  struct Row {
    LayerIndex layer = kNoLayer;
    std::string id;
    QWidget* whole = nullptr;
    QCheckBox* box = nullptr;
    QLabel* count = nullptr;
  };

  void refresh();
  void makeRows(std::span<const LegendEntry> entries);
  Row makeRow(LayerIndex index, const Layer& layer);

  Document& document_;
  QVBoxLayout* layout_;
  StageDiagram* diagram_;
  std::vector<Row> rows_;
  std::shared_ptr<const Overlay> counted_;
  std::array<std::size_t, kMostLayers> totals_{};  ///< Of `counted_`, with every row on.
};

}  // namespace nodescope
