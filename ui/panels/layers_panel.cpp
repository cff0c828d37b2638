#include "ui/panels/layers_panel.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QSlider>

#include <cmath>

#include "ui/conversions.h"
#include "ui/document/commands.h"
#include "ui/document/document.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

namespace nodescope {
namespace {

constexpr int kSwatchSize = 16;
/// The height slider reaches this far above the system's extent; its last notch cuts nothing.
constexpr int kHeadroom = 64;

QCheckBox* checkBoxFor(QAction* action) {
  auto* box = new QCheckBox(action->iconText());
  box->setObjectName(action->objectName());
  box->setToolTip(action->toolTip());
  box->setChecked(action->isChecked());
  QObject::connect(box, &QCheckBox::clicked, action, &QAction::trigger);
  QObject::connect(action, &QAction::toggled, box, &QCheckBox::setChecked);
  return box;
}

QComboBox* comboBoxFor(const QList<QAction*>& choices, const char* name) {
  auto* box = new QComboBox;
  box->setObjectName(name);
  box->setFocusPolicy(Qt::TabFocus);
  for (QAction* action : choices) {
    box->addItem(action->iconText());
    const auto show = [box, action, index = box->count() - 1] {
      if (action->isChecked()) box->setCurrentIndex(index);
    };
    QObject::connect(action, &QAction::toggled, box, show);
    show();
  }
  QObject::connect(box, &QComboBox::activated, box, [choices](int index) { choices[index]->trigger(); });
  return box;
}

}  // namespace

LayersPanel::LayersPanel(Document& document, const Commands& commands)
    : document_(document),
      layerList_(new QVBoxLayout),
      hull_(new QComboBox),
      legend_(new QGridLayout),
      height_(new QSlider(Qt::Horizontal)),
      heightText_(quietLabel()) {
  setObjectName("layers");
  hull_->setObjectName("hullFilter");
  hull_->setToolTip(tr("Show the links as one hull finds them"));
  hull_->setFocusPolicy(Qt::TabFocus);
  hull_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  height_->setObjectName("height");
  height_->setToolTip(tr("Drag left to cut away the upper floors"));
  height_->setSingleStep(8);
  height_->setPageStep(64);
  heightText_->setWordWrap(false);
  legend_->setColumnStretch(1, 1);
  legend_->setHorizontalSpacing(6);
  legend_->setVerticalSpacing(2);

  auto* heightTitle = new QHBoxLayout;
  heightTitle->addWidget(plainLabel(tr("Height")), 1);
  heightTitle->addWidget(heightText_);

  auto* page = new QWidget;
  auto* layout = new QVBoxLayout(page);
  layout->setContentsMargins(10, 2, 10, 6);
  layout->setSpacing(4);
  layout->addLayout(layerList_);
  layout->addWidget(hull_);
  layout->addWidget(checkBoxFor(commands.colourBlind));
  layout->addWidget(sectionHeading(tr("Legend")));
  layout->addLayout(legend_);
  layout->addStretch(1);  // The legend gains and loses rows, and the controls below it should stay put.
  layout->addWidget(sectionHeading(tr("Level")));
  layout->addLayout(heightTitle);
  layout->addWidget(height_);
  layout->addWidget(comboBoxFor(commands.surfaceModes, "surfaces"));
  for (QAction* action : commands.levelSwitches) layout->addWidget(checkBoxFor(action));
  setWidget(page);
  setWidgetResizable(true);
  setFrameShape(QFrame::NoFrame);

  connect(hull_, &QComboBox::activated, this,
          [this](int index) { document_.view().setHull(index > 0 ? std::optional(index - 1) : std::nullopt); });
  connect(height_, &QSlider::valueChanged, this, &LayersPanel::cutAt);
  connect(&document, &Document::systemChanged, this, &LayersPanel::showSystem);
  connect(&document.view(), &ViewState::filterChanged, this, &LayersPanel::showFilter);
  connect(&document.view(), &ViewState::styleChanged, this, &LayersPanel::showStyle);
  showSystem();
}

void LayersPanel::showSystem() {
  const NavigationSystem* system = document_.system().get();
  hull_->clear();
  hull_->addItem(tr("All hulls"));
  height_->setEnabled(system != nullptr && !system->extent().empty());
  if (system != nullptr) {
    for (const std::string& name : system->hullNames()) hull_->addItem(tr("For: %1").arg(toQt(name)));
    listLayers();
  }
  hull_->setVisible(hull_->count() > 1);
  if (height_->isEnabled()) {
    const QSignalBlocker quiet(height_);
    const Bounds extent = system->extent();
    height_->setRange(static_cast<int>(std::floor(extent.low.z)), static_cast<int>(extent.high.z) + kHeadroom);
  }
  showStyle();
  showFilter();
}

void LayersPanel::listLayers() {
  qDeleteAll(layers_);
  layers_.clear();
  for (const Layer& layer : document_.system()->overlay().layers) {
    auto* box = new QCheckBox(plainCaption(toQt(layer.title)));
    box->setObjectName("layer-" + toQt(layer.id));
    connect(box, &QCheckBox::clicked, this, [this, index = static_cast<LayerIndex>(layers_.size())](bool shown) {
      document_.view().setLayerShown(index, shown);
    });
    layerList_->addWidget(box);
    layers_.push_back(box);
  }
}

void LayersPanel::showFilter() {
  for (std::size_t layer = 0; layer < layers_.size(); ++layer) {
    layers_[layer]->setChecked(document_.view().layerShown(static_cast<LayerIndex>(layer)));
  }
  hull_->setCurrentIndex(document_.view().hull().value_or(-1) + 1);
  showLegend();
}

void LayersPanel::showLegend() {
  if (!document_.system()) return;
  const std::vector<LegendEntry> entries = document_.system()->legend(document_.filter());
  while (legendRows_.size() > entries.size()) {
    const LegendRow& row = legendRows_.back();
    qDeleteAll(std::array{row.swatch, row.title, row.count});
    legendRows_.pop_back();
  }
  while (legendRows_.size() < entries.size()) {
    const LegendRow row{new QLabel, new ElidedLabel, quietLabel()};
    row.count->setObjectName("legendCount");
    row.count->setWordWrap(false);
    row.count->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    const int line = static_cast<int>(legendRows_.size());
    legend_->addWidget(row.swatch, line, 0);
    legend_->addWidget(row.title, line, 1);
    legend_->addWidget(row.count, line, 2);
    legendRows_.push_back(row);
  }
  for (std::size_t index = 0; index < entries.size(); ++index) {
    const LegendEntry& entry = entries[index];
    const Colour colour =
        entry.stages != 0 ? stageColour(entry.stages, document_.view().style().palette) : entry.colour;
    legendRows_[index].swatch->setPixmap(swatch(colour, entry.shape).pixmap(kSwatchSize));
    legendRows_[index].title->setText(toQt(entry.title));
    legendRows_[index].count->setText(QString("%L1").arg(entry.count));
  }
}

void LayersPanel::showStyle() {
  const ViewStyle& style = document_.view().style();
  const bool cut = style.cutHeight < static_cast<float>(height_->maximum());
  const QSignalBlocker quiet(height_);
  height_->setValue(cut ? static_cast<int>(style.cutHeight) : height_->maximum());
  heightText_->setText(cut ? tr("up to z = %1").arg(height_->value()) : tr("all floors"));

  for (std::size_t layer = 0; layer < layers_.size(); ++layer) {
    const Overlay& overlay = document_.system()->overlay();
    const bool staged = layer < kStageCount && !overlay.stagedLines.empty();
    const Colour colour =
        staged ? stageColour(static_cast<StageSet>(1U << layer), style.palette) : overlay.layers[layer].colour;
    layers_[layer]->setIcon(swatch(colour, MarkerShape::Square));
  }
  showLegend();
}

void LayersPanel::cutAt(int height) {
  ViewStyle style = document_.view().style();
  style.cutHeight = height == height_->maximum() ? ViewStyle().cutHeight : static_cast<float>(height);
  document_.view().setStyle(style);
}

}  // namespace nodescope
