#include "ui/window/file_dialogs.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTreeWidget>

#include "ui/conversions.h"
#include "ui/document/document.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

namespace nodescope {
namespace {

constexpr QSize kBrowserSize(720, 480);
constexpr int kDialogWidth = 480;
constexpr int kWidestName = 380;

/// The widgets in a column, over OK and Cancel.
QDialog* makeDialog(QWidget& window, const char* name, const QString& title, const QList<QWidget*>& widgets) {
  auto* dialog = new QDialog(&window);
  dialog->setObjectName(name);
  dialog->setWindowTitle(title);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setMinimumWidth(kDialogWidth);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
  QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
  auto* layout = new QVBoxLayout(dialog);
  for (QWidget* widget : widgets) layout->addWidget(widget);
  layout->addWidget(buttons);
  return dialog;
}

QDialogButtonBox& buttonsOf(const QDialog& dialog) {
  return *dialog.findChild<QDialogButtonBox*>();
}

QTreeWidgetItem* makeMapRow(const QString& name, const MapSummary& summary) {
  auto* row =
      new QTreeWidgetItem({name, summary.error ? QString() : QString::number(summary.nodes), toQt(summary.remark())});
  const bool troubled = summary.graph == GraphStatus::OutOfDate || summary.graph == GraphStatus::Unreadable;
  row->setToolTip(0, plainToolTip(name));
  row->setToolTip(2, plainToolTip(row->text(2)));
  row->setForeground(2, troubled ? toneColour(Tone::Warning) : theme::kQuietText);
  row->setDisabled(summary.error.has_value());
  return row;
}

QTreeWidget* makeMapList(const MapList& maps) {
  auto* list = new QTreeWidget;
  list->setObjectName("maps");
  list->setHeaderLabels({QObject::tr("Map"), QObject::tr("Nodes"), QObject::tr("Graph")});
  list->setRootIsDecorated(false);
  list->setAlternatingRowColors(true);
  list->setAllColumnsShowFocus(true);
  for (std::size_t index = 0; index < maps.summaries.size(); ++index) {
    list->addTopLevelItem(makeMapRow(toQt(maps.collection.nameOf(maps.collection.maps[index])), maps.summaries[index]));
  }
  list->resizeColumnToContents(0);
  list->setColumnWidth(0, std::min(list->columnWidth(0), kWidestName) + 16);
  list->setColumnWidth(1, 70);
  return list;
}

/// Also chooses the first map that is left, so that Enter opens it.
void filterMaps(QTreeWidget& list, const QString& text) {
  list.setCurrentItem(nullptr);
  for (int index = 0; index < list.topLevelItemCount(); ++index) {
    QTreeWidgetItem* row = list.topLevelItem(index);
    row->setHidden(!row->text(0).contains(text.trimmed(), Qt::CaseInsensitive));
    if (list.currentItem() == nullptr && !row->isHidden() && !row->isDisabled()) list.setCurrentItem(row);
  }
}

}  // namespace

QDialog* makeMapBrowser(Document& document, QWidget& window) {
  const std::shared_ptr<const MapList> maps = document.opener().mapList();
  QTreeWidget* list = makeMapList(*maps);
  auto* filter = new QLineEdit;
  filter->setPlaceholderText(QObject::tr("Filter by name"));
  QList<QWidget*> widgets{filter, list};
  if (!maps->collection.notes.empty()) widgets.append(quietLabel(toQt(maps->collection.notes.front())));
  QDialog* dialog =
      makeDialog(window, "mapBrowser", QObject::tr("Maps in %1").arg(toQt(maps->collection.root.name())), widgets);
  dialog->resize(kBrowserSize);
  QPushButton* open = buttonsOf(*dialog).button(QDialogButtonBox::Ok);
  open->setText(QObject::tr("Open"));
  open->setEnabled(false);

  QObject::connect(list, &QTreeWidget::currentItemChanged, open,
                   [open](const QTreeWidgetItem* row) { open->setEnabled(row != nullptr && !row->isDisabled()); });
  QObject::connect(list, &QTreeWidget::itemDoubleClicked, open, &QPushButton::click);
  QObject::connect(filter, &QLineEdit::textChanged, list, [list](const QString& text) { filterMaps(*list, text); });
  QObject::connect(dialog, &QDialog::accepted, &document, [&document, maps, list] {
    document.opener().load(maps->collection.maps[static_cast<std::size_t>(list->currentIndex().row())], maps->path);
  });
  filterMaps(*list, {});
  return dialog;
}

QDialog* makeWadFolderDialog(Document& document, QWidget& window) {
  auto* list = new QListWidget;
  list->setObjectName("wadFolderList");
  list->addItems(document.opener().wadFolders());
  QLabel* help =
      quietLabel(QObject::tr("WADs and the models of Source props are looked for in the map's mod and its base game, "
                             "and then in these folders. "
                             "Add your Half-Life folder for the stock textures, and a Source game's for its props."));
  QDialog* dialog = makeDialog(window, "wadFolderDialog", QObject::tr("WAD and model folders"), {help, list});
  QPushButton* add = buttonsOf(*dialog).addButton(QObject::tr("&Add…"), QDialogButtonBox::ResetRole);
  QPushButton* remove = buttonsOf(*dialog).addButton(QObject::tr("&Remove"), QDialogButtonBox::ResetRole);
  QObject::connect(add, &QPushButton::clicked, dialog, [dialog, list] {
    const QString folder = QFileDialog::getExistingDirectory(dialog, QObject::tr("Add a folder"));
    if (!folder.isEmpty() && list->findItems(folder, Qt::MatchExactly).isEmpty()) list->addItem(folder);
  });
  QObject::connect(remove, &QPushButton::clicked, list, [list] { delete list->currentItem(); });
  QObject::connect(dialog, &QDialog::accepted, &document, [&document, list] {
    QStringList folders;
    for (int row = 0; row < list->count(); ++row) folders.append(list->item(row)->text());
    if (folders == document.opener().wadFolders()) return;
    document.opener().setWadFolders(folders);
    if (document.workspace() != nullptr && document.workspace()->files().level)
      document.opener().reload(*document.workbench().workspace());
  });
  return dialog;
}

QDialog* makeMeshDialog(Document& document, const QString& path, QWidget& window) {
  auto* scale = new QDoubleSpinBox;
  scale->setObjectName("meshScale");
  scale->setDecimals(4);
  scale->setRange(0.0001, 100'000);
  scale->setValue(kUnitsPerMetre);
  auto* up = new QComboBox;
  up->setObjectName("meshUp");
  up->addItems({QObject::tr("Y (glTF, and most exporters)"), QObject::tr("Z (as in the map)")});
  auto* form = new QWidget;
  auto* layout = new QFormLayout(form);
  layout->setContentsMargins({});
  layout->addRow(QObject::tr("Map units per unit"), scale);
  layout->addRow({}, quietLabel(QObject::tr("39.37 for metres, 0.3937 for centimetres, 1 for map units.")));
  layout->addRow(QObject::tr("Up axis"), up);
  QDialog* dialog = makeDialog(window, "meshDialog", QObject::tr("Import %1").arg(QFileInfo(path).fileName()), {form});
  QObject::connect(dialog, &QDialog::accepted, &document, [&document, path, scale, up] {
    document.opener().importMesh(path,
                                 {static_cast<float>(scale->value()), up->currentIndex() == 0 ? UpAxis::Y : UpAxis::Z});
  });
  return dialog;
}

}  // namespace nodescope
