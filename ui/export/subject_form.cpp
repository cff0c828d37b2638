#include "ui/export/subject_form.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>

#include "ui/conversions.h"
#include "ui/widgets/theme.h"

namespace nodescope {
namespace {

/// A link has no number, but it has a key.
QString textFor(const NavigationSystem& system, Item item) {
  if (const std::string reference = system.reference(item); !reference.empty()) return toQt(reference);
  const std::optional<ItemKey> key = system.keyOf(item);
  return key ? toQt(key->text()) : QString();
}

}  // namespace

SubjectForm::SubjectForm() : colours_(new QComboBox), focus_(new QLineEdit), rows_(new QListWidget) {
  colours_->setObjectName("pictureColours");
  colours_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  colours_->setMaxVisibleItems(30);
  focus_->setObjectName("pictureFocus");
  focus_->setPlaceholderText(tr("nothing"));
  focus_->setToolTip(tr("Nodes' numbers or entities' names, with ; between them. The rest goes grey"));
  focus_->setClearButtonEnabled(true);
  rows_->setObjectName("pictureRows");
  rows_->setAccessibleName(tr("Rows to show"));
  rows_->setSelectionMode(QAbstractItemView::NoSelection);
  rows_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  rows_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  auto* layout = new QFormLayout(this);
  layout->setContentsMargins({});
  layout->addRow(tr("Colour by"), colours_);
  layout->addRow(tr("Focus"), focus_);
  layout->addRow(rows_);
  setFixedWidth(256);

  connect(colours_, &QComboBox::currentIndexChanged, this, &SubjectForm::chooseColours);
  connect(focus_, &QLineEdit::textChanged, this, &SubjectForm::changed);
  connect(rows_, &QListWidget::itemChanged, this, &SubjectForm::readRows);
}

void SubjectForm::setSource(const Picture& picture, std::span<const Item> focus) {
  picture_ = picture;
  const QSignalBlocker quiet(colours_);
  colours_->clear();
  for (const ColourMode& mode : colourModesOf(*picture.system))
    colours_->addItem(toQt(mode.title), QByteArray::fromStdString(mode.id));
  colours_->setCurrentIndex(colours_->findData(QByteArray::fromStdString(picture.presentation.colourMode)));
  QStringList items;
  for (const Item item : focus) items << textFor(*picture.system, item);
  focus_->setText(items.join("; "));
  listRows();
  emit changed();
}

void SubjectForm::chooseColours() {
  picture_.colourBy(colours_->currentData().toByteArray().toStdString());
  listRows();
  emit changed();
}

void SubjectForm::listRows() {
  const QSignalBlocker quiet(rows_);
  const Content& content = picture_.content;
  rows_->clear();
  for (const LegendEntry& entry : layerRowsOf(*content.scene.overlay, content.filter, content.style.palette)) {
    const Layer& layer = content.scene.overlay->layers[entry.layer];
    auto* row = new QListWidgetItem(swatch(entry.colour, entry.shape, entry.style),
                                    (layer.parent == kNoLayer ? "" : "    ") + toQt(entry.title), rows_);
    row->setData(Qt::UserRole, int{entry.layer});
    row->setToolTip(plainToolTip(tr("%1\nOn the command line: --hide %2").arg(toQt(entry.title), toQt(layer.id))));
    row->setCheckState((content.filter.layers & setOf(entry.layer)) != 0 ? Qt::Checked : Qt::Unchecked);
  }
}

void SubjectForm::readRows() {
  OverlayFilter& filter = picture_.content.filter;
  // As in the window, a switch ends a row's being shown alone.
  filter.alone = kNoLayer;
  for (int index = 0; index < rows_->count(); ++index) {
    const LayerSet layer = setOf(static_cast<LayerIndex>(rows_->item(index)->data(Qt::UserRole).toInt()));
    filter.layers = rows_->item(index)->checkState() == Qt::Checked ? filter.layers | layer : filter.layers & ~layer;
  }
  emit changed();
}

Result<Picture> SubjectForm::picture() const {
  Picture picture = picture_;
  std::vector<std::string> references;
  for (const QString& piece : focus_->text().split(';')) {
    if (!piece.trimmed().isEmpty()) references.push_back(piece.trimmed().toStdString());
  }
  const Result<std::vector<Item>> items = itemsNamed(*picture.system, references);
  if (!items) return Failure(items.error());
  picture.focusOn(*items);
  return picture;
}

}  // namespace nodescope
