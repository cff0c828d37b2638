#include "ui/panels/layer_list.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QMouseEvent>
#include <algorithm>

#include "ui/conversions.h"
#include "ui/document/document.h"
#include "ui/panels/stage_diagram.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

namespace nodescope {
namespace {

constexpr int kKindIndent = 14;

}  // namespace

LayerList::LayerList(Document& document)
    : document_(document), layout_(new QVBoxLayout(this)), diagram_(new StageDiagram) {
  layout_->setContentsMargins({});
  layout_->setSpacing(0);
  layout_->addWidget(diagram_);
  diagram_->hide();
  connect(&document, &Document::systemChanged, this, &LayerList::refresh);
  connect(&document.view(), &ViewState::filterChanged, this, &LayerList::refresh);
  connect(&document.view(), &ViewState::styleChanged, this, &LayerList::refresh);
  refresh();
}

LayerList::Row LayerList::makeRow(LayerIndex index, const Layer& layer) {
  Row row{index, layer.id, new QWidget, new QCheckBox, quietLabel()};
  row.box->setObjectName("layer-" + toQt(layer.id));
  row.box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  row.box->setFocusPolicy(Qt::TabFocus);
  row.box->setToolTip(plainToolTip(tr("%1\nAlt-click or Ctrl-click shows it alone. In an export it is “%2”.")
                                       .arg(toQt(layer.title), toQt(layer.id))));
  row.box->installEventFilter(this);
  row.count->setObjectName("legendCount");
  row.count->setWordWrap(false);
  auto* layout = new QHBoxLayout(row.whole);
  layout->setContentsMargins(layer.parent == kNoLayer ? 0 : kKindIndent, 0, 0, 0);
  layout->setSpacing(4);
  layout->addWidget(row.box, 1);
  layout->addWidget(row.count);
  connect(row.box, &QCheckBox::clicked, this,
          [this, index](bool shown) { document_.view().setLayerShown(index, shown); });
  return row;
}

void LayerList::makeRows(std::span<const LegendEntry> entries) {
  for (const Row& row : rows_) delete row.whole;
  rows_.clear();
  diagram_->hide();
  for (const LegendEntry& entry : entries) {
    const Layer& layer = document_.view().overlay().layers[entry.layer];
    rows_.push_back(makeRow(entry.layer, layer));
    // The diagram follows the stages, which come first.
    const bool stage = layer.role == LayerRole::Stage;
    layout_->insertWidget(stage ? layout_->indexOf(diagram_) : -1, rows_.back().whole);
    if (stage) diagram_->show();
  }
}

void LayerList::refresh() {
  if (!document_.system()) return;
  const Overlay& overlay = document_.view().overlay();
  const ViewStyle& style = document_.view().style();
  const OverlayFilter filter = document_.filter();
  const std::vector<LegendEntry> entries =
      layerRowsOf(overlay, filter, style.palette, {style.lowHeight, style.cutHeight});
  if (counted_ != document_.view().scene().overlay) {
    counted_ = document_.view().scene().overlay;
    for (const LegendEntry& entry : layerRowsOf(overlay, {})) totals_[entry.layer] = entry.count;
  }
  const auto isSameRow = [&](const Row& row, const LegendEntry& entry) {
    return row.layer == entry.layer && row.id == overlay.layers[entry.layer].id;
  };
  if (!std::ranges::equal(rows_, entries, isSameRow)) makeRows(entries);
  // A bare 0 beside a row that is off would say that the map has none.
  const auto countText = [&](const LegendEntry& entry) {
    const std::size_t all = (filter.layers & setOf(entry.layer)) == 0 ? totals_[entry.layer] : 0;
    return all > 0 ? tr("0 of %L1").arg(all) : QString("%L1").arg(entry.count);
  };
  for (std::size_t index = 0; index < entries.size(); ++index) {
    const LegendEntry& entry = entries[index];
    QCheckBox& box = *rows_[index].box;
    box.setText(plainCaption(toQt(entry.title)));
    box.setIcon(swatch(entry.colour, entry.shape, entry.style));
    box.setChecked(filter.alone == kNoLayer ? document_.view().layerShown(entry.layer) : entry.layer == filter.alone);
    const LayerIndex parent = overlay.layers[entry.layer].parent;
    rows_[index].whole->setVisible((setOf(parent) & ~filter.layers) == 0);
    rows_[index].count->setText(countText(entry));
  }
  diagram_->showSums(
      static_cast<StageSet>((filter.alone < kStageCount ? setOf(filter.alone) : filter.layers) & kAllStages),
      style.palette);
}

// Ctrl does the same, since many window managers keep Alt-click for themselves.
bool LayerList::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick) return false;
  if (!static_cast<QMouseEvent*>(event)->modifiers().testAnyFlags(Qt::AltModifier | Qt::ControlModifier)) return false;
  const auto row = std::ranges::find(rows_, watched, &Row::box);
  if (row != rows_.end()) document_.view().toggleAlone(row->layer);
  return true;
}

}  // namespace nodescope
