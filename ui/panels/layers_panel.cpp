#include "ui/panels/layers_panel.h"

#include <QAbstractItemView>
#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QSlider>

#include <cmath>

#include "ui/conversions.h"
#include "ui/document/commands.h"
#include "ui/document/document.h"
#include "ui/panels/floor_chooser.h"
#include "ui/panels/layer_list.h"
#include "ui/widgets/labels.h"

namespace nodescope {
namespace {

QComboBox* narrowComboBox(const char* name) {
  auto* box = new QComboBox;
  box->setObjectName(name);
  box->setFocusPolicy(Qt::TabFocus);
  box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  return box;
}

/// It is there only while it has something to do.
QPushButton* showAllButton(QAction* action) {
  auto* button = new QPushButton(QObject::tr("Some things are hidden: show all"));
  button->setObjectName(action->objectName());
  button->setToolTip(action->toolTip());
  button->setFocusPolicy(Qt::TabFocus);
  button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  button->hide();
  QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
  QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
  return button;
}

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
  QComboBox* box = narrowComboBox(name);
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
    : document_(document), colourMode_(narrowComboBox("colourMode")), hull_(narrowComboBox("hullFilter")) {
  setObjectName("layers");
  colourMode_->setToolTip(
      tr("Colour links by their stage, by the largest hull that fits, by island, or as a monster finds them"));
  colourMode_->setMaxVisibleItems(30);
  hull_->setToolTip(tr("A hull is the size of box that a monster moves with. Show the links as one hull finds them"));

  auto* sliders = new QFormLayout;
  sliders->setVerticalSpacing(2);
  sliders->addRow(tr("Link weight"), makeFactorSlider("linkWeight", &ViewStyle::linkWeight, 4));
  sliders->addRow(tr("Brightness"), makeFactorSlider("brightness", &ViewStyle::brightness, 2));
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(10, 6, 4, 6);
  layout->setSpacing(4);
  layout->addWidget(colourMode_);
  layout->addWidget(hull_);
  layout->addWidget(makeList(commands), 1);
  layout->addWidget(showAllButton(commands.showAll));
  layout->addWidget(new FloorChooser(document));
  layout->addLayout(sliders);

  connect(colourMode_, &QComboBox::activated, this, [this] {
    const std::string mode = colourMode_->currentData().toByteArray().toStdString();
    // A focus would keep most of the new colours grey.
    document_.selection().select({});
    document_.view().setColourMode(mode);
  });
  connect(hull_, &QComboBox::activated, this,
          [this](int index) { document_.view().setHull(index > 0 ? std::optional(index - 1) : std::nullopt); });
  connect(&document, &Document::systemChanged, this, &LayersPanel::showSystem);
  connect(&document.view(), &ViewState::filterChanged, this, &LayersPanel::showChoices);
  showSystem();
}

QWidget* LayersPanel::makeList(const Commands& commands) {
  auto* page = new QWidget;
  auto* layout = new QVBoxLayout(page);
  layout->setContentsMargins(0, 0, 4, 0);
  layout->setSpacing(1);
  layout->addWidget(new LayerList(document_));
  layout->addWidget(sectionHeading(tr("Level")));
  layout->addWidget(comboBoxFor(commands.surfaceModes, "surfaces"));
  for (QAction* action : commands.levelSwitches) layout->addWidget(checkBoxFor(action));
  layout->addWidget(checkBoxFor(commands.colourBlind));
  layout->addStretch(1);
  auto* area = new QScrollArea;
  area->setWidget(page);
  area->setWidgetResizable(true);
  area->setFrameShape(QFrame::NoFrame);
  area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  return area;
}

/// From 1 / `greatest` to `greatest`, with 1 in the middle.
QSlider* LayersPanel::makeFactorSlider(const char* name, float ViewStyle::*factor, double greatest) {
  constexpr int kSteps = 20;
  auto* slider = new QSlider(Qt::Horizontal);
  slider->setObjectName(name);
  slider->setRange(-kSteps, kSteps);
  slider->setPageStep(kSteps / 4);
  slider->setFocusPolicy(Qt::TabFocus);
  const auto show = [this, slider, factor, greatest] {
    const QSignalBlocker quiet(slider);
    slider->setValue(qRound(kSteps * std::log(document_.view().style().*factor) / std::log(greatest)));
  };
  connect(slider, &QSlider::valueChanged, this, [this, factor, greatest](int step) {
    ViewStyle style = document_.view().style();
    style.*factor = static_cast<float>(std::pow(greatest, static_cast<double>(step) / kSteps));
    document_.view().setStyle(style);
  });
  connect(&document_.view(), &ViewState::styleChanged, slider, show);
  show();
  return slider;
}

void LayersPanel::showSystem() {
  if (document_.shown() != nullptr && document_.shown()->draft) return;
  colourMode_->clear();
  hull_->clear();
  hull_->addItem(tr("All hulls"));
  if (const SystemPtr& system = document_.system()) {
    for (const std::string& name : system->hullNames()) hull_->addItem(tr("For: %1").arg(toQt(name)));
    for (const ColourMode& mode : colourModesOf(*system)) {
      const QString title = toQt(mode.title);
      colourMode_->addItem(mode.isMonster ? tr("As %1").arg(title) : tr("Colour links by %1").arg(title.toLower()),
                           QByteArray::fromStdString(mode.id));
    }
  }
  colourMode_->view()->setMinimumWidth(colourMode_->view()->sizeHintForColumn(0) + 24);
  for (QComboBox* box : {colourMode_, hull_}) box->setVisible(box->count() > 1);
  showChoices();
}

void LayersPanel::showChoices() {
  colourMode_->setCurrentIndex(
      colourMode_->findData(QByteArray::fromStdString(document_.view().presentation().colourMode)));
  hull_->setCurrentIndex(document_.view().hull().value_or(-1) + 1);
}

}  // namespace nodescope
