#include "ui/editing/mesh_commands.h"

#include <QActionGroup>
#include <QMenu>
#include <algorithm>

#include "core/base/io/text.h"
#include "ui/conversions.h"
#include "ui/document/commands.h"
#include "ui/document/document.h"
#include "ui/editing/edit_commands.h"

namespace nodescope {

MeshCommands::MeshCommands(Document& document, EditCommands& editing, QWidget& window)
    : QObject(&window),
      tools(new QActionGroup(this)),
      document_(document),
      editing_(editing),
      merge_(
          addCommand("mergeAreas", tr("&Merge"), tr("Makes one of areas that together fill a rectangle"), Qt::Key_M)),
      splice_(addCommand("spliceAreas", tr("Sp&lice"), tr("Fills the gap between two areas"), {})),
      connect_(addCommand("connectAreas", tr("&Connect"), tr("Lets bots go both ways between two areas"), Qt::Key_J)),
      connectOneWay_(addCommand("connectOneWay", tr("&One way"),
                                tr("Lets bots go only from the area that you selected first to the second"),
                                Qt::SHIFT | Qt::Key_J)),
      disconnect_(addCommand("disconnectAreas", tr("D&isconnect"), tr("Parts two areas, both ways"), Qt::Key_K)),
      name_(
          addCommand("nameAreas", tr("Give the &name"), tr("Gives the selected areas the place name in the box"), {})),
      attributes_(new QMenu(tr("Att&ributes"), &window)) {
  attributes_->setObjectName("areaAttributes");
  addTools();
  connect(merge_, &QAction::triggered, this, [this] { changeAreas("merge", {}, tr("merge")); });
  connect(splice_, &QAction::triggered, this, [this] { changePair("splice", {}, tr("splice")); });
  connect(connect_, &QAction::triggered, this, [this] { changePair("connect", {}, tr("connect")); });
  connect(connectOneWay_, &QAction::triggered, this, [this] {
    changePair("connect", {{"ways", "only"}}, tr("connect one way"));
  });
  connect(disconnect_, &QAction::triggered, this, [this] { changePair("disconnect", {}, tr("disconnect")); });
  connect(editing.remove, &QAction::triggered, this,
          [this] { changeAreas("delete", {}, tr("delete %1").arg(toQt(counted(selectedAreas().size(), "area")))); });
  connect(name_, &QAction::triggered, this, [this] {
    showPlaces();
    changeAreas("place", {{"name", placeName_.toStdString()}}, tr("name a place"));
  });
  connect(attributes_, &QMenu::aboutToShow, this, &MeshCommands::listAttributes);
  connect(editing.mode, &QAction::toggled, this, [this] {
    tools->actions().constFirst()->setChecked(true);
    enable();
  });
  connect(&document.selection(), &Selection::changed, this, &MeshCommands::enable);
  connect(&document, &Document::systemChanged, this, &MeshCommands::enable);
  enable();
}

QAction* MeshCommands::addCommand(const char* name, const QString& text, const QString& tip,
                                  const QKeySequence& shortcut) {
  QAction* action = makeAction(this, name, text, {}, shortcut);
  action->setToolTip(shortcut.isEmpty() ? tip : tr("%1 (%2)").arg(tip, shortcut.toString(QKeySequence::NativeText)));
  return action;
}

void MeshCommands::addTools() {
  for (QAction* action :
       {addCommand("selectTool", tr("Select"), tr("Select areas, and drag their sides and corners"), Qt::Key_V),
        addCommand("splitTool", tr("Split"), tr("Cut an area in two with a click"), Qt::Key_X),
        addCommand("drawTool", tr("Draw"), tr("Drag out a new area on a floor"), Qt::Key_G),
        addCommand("paintTool", tr("Paint"), tr("Paint the place name in the box onto areas"), Qt::Key_P)}) {
    tools->addAction(action)->setCheckable(true);
  }
  tools->actions().constFirst()->setChecked(true);
  connect(tools, &QActionGroup::triggered, this, [this] {
    if (tool() == Tool::Paint) showPlaces();
    emit stateChanged();
  });
}

const MeshEditor* MeshCommands::shownMesh() const {
  const Shown* shown = document_.shown();
  return shown != nullptr && !document_.workbench().showsBefore() ? shown->open.system->meshEditor() : nullptr;
}

bool MeshCommands::isEditing() const {
  return editing_.mode->isChecked() && shownMesh() != nullptr;
}

MeshCommands::Tool MeshCommands::tool() const {
  return static_cast<Tool>(tools->actions().indexOf(tools->checkedAction()));
}

float MeshCommands::grid() const {
  return editing_.grid();
}

std::vector<Item> MeshCommands::selectedAreas() const {
  std::vector<Item> items = shownMesh() != nullptr ? document_.selectedItems() : std::vector<Item>();
  std::erase_if(items, [](Item item) { return item.kind != ItemKind::Area; });
  return items;
}

std::string MeshCommands::keysOf(std::span<const Item> areas) const {
  std::string keys;
  for (const Item area : areas) {
    if (const auto key = document_.system()->keyOf(area)) keys += (keys.empty() ? "" : ";") + key->text();
  }
  return keys;
}

void MeshCommands::setPlaceName(const QString& name) {
  if (std::exchange(placeName_, name) != name) emit placeNameChanged();
}

QList<QAction*> MeshCommands::selectionActions() const {
  return {merge_, splice_, connect_, connectOneWay_, disconnect_, editing_.remove, attributes_->menuAction(), name_};
}

QList<QAction*> MeshCommands::ownActions() const {
  QList<QAction*> actions = tools->actions() + selectionActions();
  actions.removeOne(editing_.remove);
  return actions;
}

std::optional<std::array<Item, 2>> MeshCommands::selectedPair() const {
  if (shownMesh() == nullptr) return std::nullopt;
  const std::vector<Item> items = document_.selectedItems();
  if (items.size() == 1 && items[0].kind == ItemKind::Link) return shownMesh()->endsOf(items[0]);
  const auto count = [&](ItemKind kind) { return std::ranges::count(items, kind, &Item::kind); };
  const bool isPair =
      items.size() == 2 && count(ItemKind::Area) > 0 && count(ItemKind::Area) + count(ItemKind::Ladder) == 2;
  return isPair ? std::optional(std::array{items[0], items[1]}) : std::nullopt;
}

void MeshCommands::enable() {
  const bool edits = isEditing();
  const std::size_t areas = selectedAreas().size();
  for (QAction* action : ownActions()) action->setVisible(editing_.showsMesh());
  tools->setEnabled(edits);
  merge_->setEnabled(edits && areas > 1);
  splice_->setEnabled(edits && areas == 2 && selectedPair());
  for (QAction* action : {connect_, connectOneWay_, disconnect_}) action->setEnabled(edits && selectedPair());
  for (QAction* action : {name_, attributes_->menuAction()}) action->setEnabled(edits && areas > 0);
  if (editing_.showsMesh()) editing_.remove->setEnabled(edits && areas > 0);
  document_.view().setEditsAreas(edits);
  emit stateChanged();
}

void MeshCommands::listAttributes() {
  attributes_->clear();
  if (shownMesh() == nullptr) return;
  const std::vector<Item> areas = selectedAreas();
  for (const std::string& name : shownMesh()->attributeNames()) {
    QAction* action = attributes_->addAction(toQt(name));
    action->setCheckable(true);
    action->setChecked(std::ranges::all_of(
        areas, [&](Item area) { return std::ranges::count(shownMesh()->factsOfArea(area).attributes, name) > 0; }));
    connect(action, &QAction::triggered, this, [this, name](bool on) {
      changeAreas("mark", {{"attribute", name}, {"on", on ? "yes" : "no"}},
                  (on ? tr("set %1") : tr("clear %1")).arg(toQt(name)));
    });
  }
}

void MeshCommands::changePair(const char* tool, Arguments more, const QString& title) {
  const std::optional<std::array<Item, 2>> pair = selectedPair();
  if (!pair) return;
  more["from"] = document_.system()->reference((*pair)[0]);
  more["to"] = document_.system()->reference((*pair)[1]);
  document_.workbench().change({tool, std::move(more)}, title);
}

void MeshCommands::changeAreas(const char* tool, Arguments more, const QString& title) {
  more["areas"] = keysOf(selectedAreas());
  if (!more["areas"].empty()) document_.workbench().change({tool, std::move(more)}, title);
}

void MeshCommands::nudge(Vec3 direction) {
  changeAreas("reshape", {{"part", "all"}, {"by", formatPoint(direction * Vec3{grid(), grid(), 1})}}, tr("nudge"));
}

void MeshCommands::showPlaces() {
  document_.view().setLayerShown(document_.view().overlay().layerWithId("places"), true);
}

}  // namespace nodescope
