#include "ui/editing/mesh_bar.h"

#include <QActionGroup>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

#include "ui/conversions.h"
#include "ui/document/document.h"
#include "ui/editing/edit_commands.h"
#include "ui/editing/mesh_commands.h"
#include "ui/widgets/labels.h"

namespace nodescope {

MeshBar::MeshBar(Document& document, EditCommands& editing, MeshCommands& mesh)
    : QToolBar(tr("Edit the mesh")),
      document_(document),
      editing_(editing),
      mesh_(mesh),
      grid_(new QComboBox),
      place_(new QComboBox),
      hint_(new ElidedLabel) {
  setObjectName("meshBar");
  setMovable(false);
  toggleViewAction()->setVisible(false);
  grid_->setObjectName("meshGrid");
  grid_->setFocusPolicy(Qt::TabFocus);
  for (const int size : {25, 5, 1}) grid_->addItem(tr("Grid %1").arg(size), size);
  place_->setObjectName("placeName");
  place_->setAccessibleName(tr("Place name"));
  place_->setEditable(true);
  place_->setInsertPolicy(QComboBox::NoInsert);
  place_->setMinimumContentsLength(10);
  place_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  place_->lineEdit()->setPlaceholderText(tr("Place name"));
  hint_->setObjectName("meshHint");
  hint_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
  hint_->setMinimumWidth(1);
  hint_->setContentsMargins(8, 0, 4, 0);

  addWidget(grid_);
  addActions(mesh.tools->actions());
  addSeparator();
  addActions(mesh.selectionActions());
  insertWidget(mesh.selectionActions().constLast(), place_);
  addWidget(hint_);
  for (QToolButton* button : findChildren<QToolButton*>()) button->setPopupMode(QToolButton::InstantPopup);

  connect(grid_, &QComboBox::currentIndexChanged, this, &MeshBar::refresh);
  connect(place_, &QComboBox::editTextChanged, &mesh, &MeshCommands::setPlaceName);
  connect(&mesh, &MeshCommands::placeNameChanged, this, [this] {
    if (place_->currentText() != mesh_.placeName()) place_->setEditText(mesh_.placeName());
    hint_->setText(hintForTool());
  });
  connect(&mesh, &MeshCommands::stateChanged, this, &MeshBar::refresh);
  // Queued, to come after the window's stored layout, which may have this row showing.
  QMetaObject::invokeMethod(this, &MeshBar::refresh, Qt::QueuedConnection);
}

void MeshBar::refresh() {
  setVisible(editing_.mode->isChecked() && document_.shown()->open.system->meshEditor() != nullptr);
  if (isHidden()) return;
  editing_.setGrid(grid_->currentData().toFloat());
  hint_->setText(hintForTool());
  if (mesh_.shownMesh() != nullptr) listPlaces();
}

void MeshBar::listPlaces() {
  QStringList names;
  for (const std::string& name : mesh_.shownMesh()->placeNames()) names << toQt(name);
  QStringList listed;
  for (int index = 0; index < place_->count(); ++index) listed << place_->itemText(index);
  if (names == listed) return;
  const QSignalBlocker quiet(place_);
  place_->clear();
  place_->addItems(names);
  place_->setCurrentIndex(-1);
  place_->setEditText(mesh_.placeName());
}

QString MeshBar::hintForTool() const {
  if (!mesh_.isEditing()) return tr("This is the mesh before your edits.");
  switch (mesh_.tool()) {
    case MeshCommands::Tool::Split:
      return tr("Click to cut. The cut starts at the nearest side.");
    case MeshCommands::Tool::Draw:
      return tr("Drag from corner to corner on a floor.");
    case MeshCommands::Tool::Paint:
      return mesh_.placeName().isEmpty() ? tr("Choose a name, or painting erases.")
                                         : tr("Drag. Shift-click floods, Ctrl-click picks.");
    case MeshCommands::Tool::Select:
      break;
  }
  const std::size_t areas = mesh_.selectedAreas().size();
  if (areas == 0) return tr("Click an area, or drag a box. Shift adds.");
  return areas == 1 ? tr("Drag a handle; with Shift, up or down.") : tr("%1 areas selected").arg(areas);
}

}  // namespace nodescope
