#include "ui/editing/edit_commands.h"

#include <QAction>
#include <QMenu>
#include <algorithm>

#include "core/base/io/text.h"
#include "core/systems/nodegraph/editing/edit_tools.h"
#include "ui/conversions.h"
#include "ui/document/commands.h"
#include "ui/document/document.h"

namespace nodescope {
namespace {

constexpr float kNewNodeHeight = 16;
/// A new node keeps this far from the wall that was clicked.
constexpr float kWallClearance = 8;
constexpr float kLeastCopyOffset = 32;

}  // namespace

EditCommands::EditCommands(Document& document, Viewport& viewport, QWidget& window)
    : QObject(&window),
      mode(makeAction(this, "editMode", tr("&Edit nodes"), "edit", Qt::Key_F4)),
      add(makeAction(this, "addNode", tr("Add a &node in the middle of the view"), {}, Qt::Key_Insert)),
      duplicate(makeAction(this, "duplicateNode", tr("D&uplicate"), {}, Qt::CTRL | Qt::Key_D)),
      remove(makeAction(this, "deleteSelection", tr("&Delete"), {}, Qt::Key_Delete)),
      forceLink(makeAction(this, "forceLink", tr("F&orce a link between two nodes"))),
      forbidLink(makeAction(this, "forbidLink", tr("Forb&id their link"))),
      renumber(makeAction(this, "renumberNodes", tr("Renu&mber nodes"))),
      before(makeAction(this, "showBefore", tr("Show &before"), {}, Qt::CTRL | Qt::Key_B)),
      repair(makeAction(this, "repair", tr("Re&pair"))),
      revert(makeAction(this, "revertEdits", tr("Take back &all changes"))),
      forgetSkipped(makeAction(this, "forgetSkipped", tr("&Forget changes that cannot be applied"))),
      document_(document),
      viewport_(viewport) {
  for (QAction* action : {mode, before, repair}) action->setCheckable(true);
  Workbench& workbench = document.workbench();
  connect(add, &QAction::triggered, this, [this] {
    mode->setChecked(true);
    const Pick middle = viewport_.pickAt(viewport_.rect().center());
    canAddAt(middle, viewport_) ? addAt(middle, viewport_)
                                : document_.tell(tr("There is no floor in the middle of the view."));
  });
  connect(duplicate, &QAction::triggered, this, &EditCommands::duplicateNodes);
  connect(remove, &QAction::triggered, this, &EditCommands::deleteNodes);
  forceLink->setIconText(tr("Force link"));
  forceLink->setToolTip(
      tr("Gives the two selected nodes an info_node_link that links them for the human hull. The Tools panel has other "
         "hulls and moves."));
  connect(forceLink, &QAction::triggered, this, [this] { orderLink("force", tr("force link")); });
  forbidLink->setIconText(tr("Forbid link"));
  forbidLink->setToolTip(tr("Gives the two selected nodes an info_node_link that keeps their link off."));
  connect(forbidLink, &QAction::triggered, this, [this] { orderLink("forbid", tr("forbid link")); });
  renumber->setIconText(tr("Renumber"));
  renumber->setToolTip(tr("While you edit, nodes keep their numbers. This gives them those that the game will."));
  connect(renumber, &QAction::triggered, this,
          [&workbench] { workbench.change(SystemId::Nodes, {renumberNodes()}, tr("renumber nodes")); });
  connect(before, &QAction::triggered, &workbench, &Workbench::showBefore);
  connect(repair, &QAction::triggered, this, [&workbench](bool on) {
    workbench.change(SystemId::Nodes, {switchRepair(on)}, on ? tr("repair on") : tr("repair off"));
  });
  connect(revert, &QAction::triggered, this, [&workbench] { workbench.setChanges({}, tr("take back all changes")); });
  connect(forgetSkipped, &QAction::triggered, this, &EditCommands::forgetSkippedChanges);
  connect(mode, &QAction::toggled, this, [this](bool on) {
    if (on) startEditing();
    enable();
  });
  // An edit made from the stored graph's places would overwrite the earlier ones.
  connect(&workbench, &Workbench::choiceChanged, this, [this, &workbench] {
    if (!showsMesh() && workbench.workspace()->setsChangesAside(SystemId::Nodes)) mode->setChecked(false);
  });
  connect(&document.selection(), &Selection::changed, this, &EditCommands::enable);
  connect(&document, &Document::systemChanged, this, &EditCommands::enable);
  connect(&workbench, &Workbench::changesChanged, this, &EditCommands::enable);
  enable();
}

void EditCommands::setGrid(float grid) {
  if (std::exchange(grid_, grid) != grid) emit gridChanged();
}

bool EditCommands::showsMesh() const {
  return document_.shown() != nullptr && document_.shown()->open.system->meshEditor() != nullptr;
}

void EditCommands::startEditing() {
  if (showsMesh())
    return document_.tell(tr("The tools are above the view. Ctrl+Z undoes, and the middle button pans."));
  Workbench& workbench = document_.workbench();
  if (workbench.workspace()->setsChangesAside(SystemId::Nodes)) workbench.chooseGraph(GraphSource::Rebuilt);
  document_.tell(
      tr("Drag a box to select nodes, and move them with the mouse or the arrow keys. Double-click adds one. The "
         "middle button pans."));
}

void EditCommands::fill(QMenu& menu) const {
  QAction* undo = document_.workbench().history().createUndoAction(&menu);
  QAction* redo = document_.workbench().history().createRedoAction(&menu);
  undo->setObjectName("undo");
  redo->setObjectName("redo");
  undo->setShortcut(Qt::CTRL | Qt::Key_Z);
  redo->setShortcuts({Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z});
  // The change may be on another tab, or out of view.
  const QUndoStack& history = document_.workbench().history();
  connect(undo, &QAction::triggered, this,
          [this, &history] { document_.tell(tr("Undone: %1").arg(history.redoText())); });
  connect(redo, &QAction::triggered, this,
          [this, &history] { document_.tell(tr("Redone: %1").arg(history.undoText())); });
  menu.addActions({undo, redo, revert, forgetSkipped});
  menu.addSeparator();
  menu.addActions({mode, add, duplicate, remove, forceLink, forbidLink, renumber, before});
  menu.addSeparator();
  menu.addAction(repair);
}

void EditCommands::enable() {
  const Workbench& workbench = document_.workbench();
  if (workbench.shown() != nullptr && workbench.shown()->draft) return;
  const std::shared_ptr<const NodeGraphSystem> graph = workbench.editedNodeGraph();
  const bool showsNodes = workbench.shown() != nullptr && workbench.shown()->open.system->nodeEditor() != nullptr;
  const bool showsWaypoints = showsNodes && workbench.shown()->choice.system == SystemId::Waypoints;
  mode->setEnabled(showsNodes || showsMesh());
  if (!mode->isEnabled()) mode->setChecked(false);
  mode->setText(showsMesh() ? tr("&Edit the mesh") : tr("&Edit nodes"));
  mode->setToolTip(showsMesh() ? tr("Edit the mesh (F4)") : tr("Edit nodes (F4)"));
  for (QAction* action : {add, duplicate}) action->setVisible(!showsMesh());
  add->setEnabled(showsNodes);
  repair->setEnabled(showsNodes && !showsWaypoints);
  for (QAction* action : {repair, renumber}) action->setVisible(!showsWaypoints && !showsMesh());
  for (QAction* action : {forceLink, forbidLink}) {
    action->setVisible(showsWaypoints);
    action->setEnabled(showsWaypoints && selectedNodes().size() == 2);
  }
  const Recording* build = shownGraph() != nullptr ? shownGraph()->graphs()->recording() : nullptr;
  renumber->setEnabled(build != nullptr && build->keepsOtherLabels());
  duplicate->setEnabled(mode->isChecked() && !selectedNodes().empty());
  if (!showsMesh()) remove->setEnabled(duplicate->isEnabled());
  for (QAction* action : {before, revert})
    action->setEnabled(workbench.workspace() != nullptr && !workbench.workspace()->changes().empty());
  forgetSkipped->setEnabled(workbench.shown() != nullptr && !workbench.shown()->open.skipped.empty());
  before->setChecked(workbench.showsBefore());
  repair->setChecked(graph && graph->repairs());
}

const NodeGraphSystem* EditCommands::shownGraph() const {
  return shownNodes() != nullptr ? document_.shown()->open.nodeGraph.get() : nullptr;
}

const NodeEditor* EditCommands::shownNodes() const {
  return document_.workbench().shownNodes();
}

void EditCommands::change(const std::vector<Change>& changes, const QString& title) {
  document_.workbench().change(document_.workspace()->systemWithNodes(), changes, title);
}

std::vector<EditCommands::SelectedEntity> EditCommands::selectedEntities() const {
  std::vector<SelectedEntity> found;
  const NodeEditor* nodes = shownNodes();
  for (const Inspected& each : document_.selection().all()) {
    const Entity* entity = nodes != nullptr ? nodes->entityOf(each.item) : nullptr;
    if (const auto key = entity != nullptr ? document_.shown()->open.system->keyOf(each.item) : std::nullopt)
      found.push_back({key->text(), *entity, each.item});
  }
  return found;
}

std::vector<EditCommands::SelectedEntity> EditCommands::selectedNodes() const {
  std::vector<SelectedEntity> found = selectedEntities();
  std::erase_if(
      found, [this](const SelectedEntity& each) { return shownNodes()->nodeRules().kindOf(each.entity) == nullptr; });
  return found;
}

std::vector<EditCommands::SelectedEntity> EditCommands::selectedBrushes() const {
  std::vector<SelectedEntity> found = selectedEntities();
  std::erase_if(found, [this](const SelectedEntity& each) {
    const EntityId id(each.item.index);
    return shownGraph() == nullptr || each.item.kind != ItemKind::Entity || id == kWorldEntity ||
           shownGraph()->files().site->placed(id) == nullptr;
  });
  return found;
}

void EditCommands::addAndSelect(const std::vector<Change>& changes, const QString& title) {
  std::vector<ItemKey> keys;
  for (const Change& made : document_.workbench().change(document_.workspace()->systemWithNodes(), changes, title))
    keys.push_back(*ItemKey::parse(made.arguments.at(kMadeKey)));
  document_.selection().selectKeys(std::move(keys));
}

bool EditCommands::canAddAt(const Pick& pick, const Viewport& view) const {
  // From the side, the cursor gives no depth.
  return shownNodes() != nullptr && pick.point && view.mode() <= ViewMode::Plan;
}

void EditCommands::addAt(const Pick& pick, const Viewport& viewport) {
  const NodeEditor& nodes = *shownNodes();
  const Projection view = viewport.projection();
  const Vec3 away = view.perspective ? glm::normalize(view.eye - *pick.point) : Vec3{0};
  const Vec3 wanted = raised(*pick.point + Vec3{away.x, away.y, 0} * kWallClearance, kNewNodeHeight);
  // A coarse grid may put a point near a wall inside it.
  for (const float grid : {grid_, 1.0F}) {
    if (nodes.isSolidAt(snapped(wanted, grid))) continue;
    return addAndSelect({addNode(nodes.nodeRules(), newNode(snapped(wanted, grid)))}, tr("add node"));
  }
  document_.tell(tr("There is no room for a node there."));
}

void EditCommands::nudge(Vec3 direction) {
  const std::vector<SelectedEntity> nodes = selectedNodes();
  // A held key is ahead of the graph that is shown.
  const std::shared_ptr<const NodeEditor> latest = document_.workbench().nodeEditor();
  std::vector<Change> changes;
  for (const SelectedEntity& each : nodes) {
    const Entity* entity =
        editedEntity(latest->mapLevel(), latest->nodeChanges(), latest->idOf(*ItemKey::parse(each.key)));
    if (entity == nullptr) continue;
    // One node goes to the next line of the grid, and a group keeps its shape.
    const float along = glm::dot(entity->origin(), direction);
    const float step = nodes.size() > 1 ? grid_ : (std::floor(along / grid_) + 1) * grid_ - along;
    const Vec3 to = entity->origin() + direction * step;
    changes.push_back(moveNode(each.key, direction.z != 0 ? to : latest->slide(*entity, to)));
  }
  change(changes, tr("nudge"));
}

void EditCommands::duplicateNodes() {
  std::vector<Change> changes;
  for (const SelectedEntity& each : selectedNodes()) {
    const Vec3 place = shownNodes()->placeForCopy(each.entity, std::max(grid_, kLeastCopyOffset));
    changes.push_back(addNode(shownNodes()->nodeRules(), movedTo(each.entity, place)));
  }
  if (!changes.empty()) addAndSelect(changes, tr("duplicate %1").arg(toQt(counted(changes.size(), "node"))));
}

void EditCommands::deleteNodes() {
  if (showsMesh()) return;
  std::vector<Change> changes;
  for (const SelectedEntity& each : selectedNodes()) changes.push_back(deleteNode(each.key));
  change(changes, tr("delete %1").arg(toQt(counted(changes.size(), "node"))));
}

void EditCommands::orderLink(const char* state, const QString& title) {
  const std::vector<SelectedEntity> nodes = selectedNodes();
  if (nodes.size() == 2) change({{"link", {{"from", nodes[0].key}, {"to", nodes[1].key}, {"state", state}}}}, title);
}

void EditCommands::forgetSkippedChanges() {
  const Shown& shown = *document_.shown();
  Changes rest = document_.workbench().workspace()->changes();
  // While a build is under way, the shown state's numbers may be of another list.
  if (rest != shown.workspace.changes()) return;
  std::size_t index = 0;
  std::erase_if(rest, [&](const SystemChange& each) {
    return each.system == shown.choice.system &&
           std::ranges::count(shown.open.skipped, index++, &SkippedChange::index) > 0;
  });
  document_.workbench().setChanges(std::move(rest), tr("forget changes"));
}

}  // namespace nodescope
