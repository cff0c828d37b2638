#include "ui/editing/edit_tools.h"

#include <QApplication>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QMouseEvent>

#include <cmath>

#include "core/base/io/write_file.h"
#include "core/nodegraph/stages/place.h"
#include "ui/conversions.h"
#include "ui/document/commands.h"
#include "ui/document/document.h"
#include "ui/editing/editor.h"
#include "ui/editing/item_dragger.h"

namespace nodescope {
namespace {

constexpr float kNewNodeHeight = 16;
/// A new node keeps this far from the wall that was clicked.
constexpr float kWallClearance = 8;
constexpr float kLeastCopyOffset = 32;

}  // namespace

EditTools::EditTools(Document& document, Editor& editor, Viewport& viewport, QWidget& window)
    : QObject(&window),
      mode(makeAction(this, "editMode", tr("&Edit nodes"), "edit", Qt::Key_F4)),
      add(makeAction(this, "addNode", tr("Add a &node in the middle of the view"), {}, Qt::Key_Insert)),
      duplicate(makeAction(this, "duplicateNode", tr("D&uplicate"), {}, Qt::CTRL | Qt::Key_D)),
      remove(makeAction(this, "deleteNode", tr("&Delete"), {}, Qt::Key_Delete)),
      before(makeAction(this, "showBefore", tr("Show &before"), {}, Qt::CTRL | Qt::Key_B)),
      repair(makeAction(this, "repair", tr("Re&pair"))),
      revert(makeAction(this, "revertEdits", tr("Take back &all edits"))),
      saveGraph(makeAction(this, "saveGraph", tr("Save &graph (.nod)…"))),
      document_(document),
      editor_(editor),
      viewport_(viewport),
      window_(window) {
  for (QAction* action : {mode, before, repair}) action->setCheckable(true);
  viewport.installEventFilter(this);
  connect(add, &QAction::triggered, this, [this] {
    mode->setChecked(true);
    addAt({{}, viewport_.pickAt(viewport_.rect().center()).point});
  });
  connect(duplicate, &QAction::triggered, this, &EditTools::duplicateNode);
  connect(remove, &QAction::triggered, this, [this] {
    if (const EntityId id = selectedNode()) editor_.apply({{id, std::nullopt}}, tr("delete node"));
  });
  connect(before, &QAction::triggered, &editor, &Editor::showBefore);
  connect(repair, &QAction::triggered, this, [this](bool on) {
    Edits edits = editor_.edits();
    edits.repair = on;
    editor_.setEdits(std::move(edits), on ? tr("repair on") : tr("repair off"));
  });
  connect(revert, &QAction::triggered, this, [this] { editor_.setEdits({}, tr("take back all edits")); });
  connect(saveGraph, &QAction::triggered, this, &EditTools::askToSaveGraph);
  connect(mode, &QAction::toggled, this, [this](bool on) {
    viewport_.setCursor(on ? Qt::CrossCursor : Qt::ArrowCursor);
    if (on) document_.systems().choose(kNodeGraphId);
    if (on) emit told(tr("Click a floor to add a node. Drag a node to move it; in 3D, Shift moves it up and down."));
    enable();
  });
  connect(&document.systems(), &Systems::switched, this, [this] {
    if (document_.systems().currentId() != kNodeGraphId) mode->setChecked(false);
  });
  connect(&document, &Document::picked, this, &EditTools::addAt);
  connect(&document, &Document::selectionChanged, this, &EditTools::enable);
  connect(&editor, &Editor::rebuilt, this, &EditTools::enable);
  connect(&editor, &Editor::changed, this, [this] {
    drag_.reset();
    enable();
  });
  enable();
}

void EditTools::fill(QMenu& menu) const {
  QAction* undo = editor_.history().createUndoAction(&menu);
  QAction* redo = editor_.history().createRedoAction(&menu);
  undo->setObjectName("undo");
  redo->setObjectName("redo");
  undo->setShortcut(Qt::CTRL | Qt::Key_Z);
  redo->setShortcuts({Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z});
  menu.addActions({undo, redo, revert});
  menu.addSeparator();
  menu.addActions({mode, add, duplicate, remove, before});
  menu.addSeparator();
  menu.addActions({repair, saveGraph});
}

void EditTools::enable() {
  const bool editable = editor_.site() != nullptr;
  if (!editable) mode->setChecked(false);
  for (QAction* action : {mode, add, repair}) action->setEnabled(editable);
  for (QAction* action : {duplicate, remove}) action->setEnabled(mode->isChecked() && selectedNode());
  for (QAction* action : {before, revert}) action->setEnabled(!editor_.edits().empty());
  before->setChecked(editor_.showsBefore());
  repair->setChecked(editor_.edits().repair);
  saveGraph->setEnabled(editable && !editor_.busy() && !editor_.graphs()->recording()->graph.routeBytes.empty());
}

EntityId EditTools::selectedNode() const {
  const EntityId id = editor_.nodeOf(document_.selection().item);
  return !editor_.showsBefore() && editor_.entity(id) != nullptr ? id : EntityId{};
}

void EditTools::addAt(const Pick& pick) {
  if (!mode->isChecked() || !pick.point || editor_.showsBefore() || editor_.nodeOf(pick.item)) return;
  if (pick.item.kind == ItemKind::Entity && !QApplication::keyboardModifiers().testFlag(Qt::ShiftModifier)) return;
  const Projection view = viewport_.projection();
  const Vec3 away = view.perspective ? glm::normalize(view.eye - *pick.point) : Vec3{0};
  const Vec3 wanted = raised(*pick.point + Vec3{away.x, away.y, 0} * kWallClearance, kNewNodeHeight);
  // A coarse grid may put a point near a wall inside it.
  for (const float grid : {grid_, 1.0F}) {
    if (editor_.graphs()->site()->world.isSolidAt(snapped(wanted, grid))) continue;
    return editor_.add(newNode(snapped(wanted, grid)), tr("add node"));
  }
  emit told(tr("There is no room for a node there."));
}

void EditTools::duplicateNode() {
  const EntityId id = selectedNode();
  if (!id) return;
  const Site& site = *editor_.graphs()->site();
  const Entity& entity = *editor_.entity(id);
  const PlacedNode node = *placeNode(site, id, entity);
  Vec3 origin = node.authored;
  for (const Vec2 side : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
    origin = slideNode(site, node, Vec2(node.authored) + side * std::max(grid_, kLeastCopyOffset));
    if (site.world.sight(node.position, origin).fraction >= 1) break;
  }
  editor_.add(movedTo(entity, origin), tr("duplicate node"));
}

void EditTools::askToSaveGraph() {
  if (!editor_.edits().whatIfs.empty() && !editor_.showsBefore() &&
      QMessageBox::question(
          &window_, tr("Save the graph"),
          tr("This graph was built with a “what if”, which the map does not have. Save it anyway?")) !=
          QMessageBox::Yes) {
    return;
  }
  QFileDialog dialog(&window_, tr("Save the graph"), QFileInfo(document_.path()).path(), tr("Node graphs (*.nod)"));
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setDefaultSuffix("nod");
  dialog.selectFile(toQt(document_.workspace()->opened.stem()) + ".nod");
  if (dialog.exec() == QDialog::Accepted) saveGraphTo(dialog.selectedFiles().constFirst());
}

void EditTools::saveGraphTo(const QString& path) {
  const Graph& graph = editor_.graphs()->recording()->graph;
  const QString shown = QDir::toNativeSeparators(path);
  if (graph.routeBytes.empty()) return document_.reportProblem(tr("%1: there is no finished graph to save").arg(shown));
  if (const Status written = writeFile(toPath(path), encodeNod(graph)); !written) {
    return document_.reportProblem(toQt(written.error().message()));
  }
  emit told(tr("Saved %1. The game keeps it only while it is not older than its BSP.").arg(shown));
}

bool EditTools::eventFilter(QObject* /*watched*/, QEvent* event) {
  const QEvent::Type type = event->type();
  if (!drag_) {
    const bool pressed = type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick;
    return pressed && press(static_cast<QMouseEvent&>(*event));
  }
  const bool key = type == QEvent::KeyPress || type == QEvent::ShortcutOverride;
  if (key && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
    drag_.reset();
    editor_.cancelDrag();
  } else if (type == QEvent::MouseMove && static_cast<QMouseEvent*>(event)->buttons().testFlag(Qt::LeftButton)) {
    move(static_cast<QMouseEvent&>(*event));
  } else if (type == QEvent::MouseMove || type == QEvent::MouseButtonRelease) {
    drag_.reset();
    editor_.endDrag();
  } else {
    return false;
  }
  return true;
}

bool EditTools::press(const QMouseEvent& event) {
  if (!mode->isChecked() || editor_.showsBefore() || event.button() != Qt::LeftButton ||
      event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
    return false;
  }
  const Item item = viewport_.pickAt(event.position()).item;
  const EntityId id = editor_.nodeOf(item);
  const Entity* entity = editor_.entity(id);
  const auto node = entity != nullptr ? placeNode(*editor_.graphs()->site(), id, *entity) : std::nullopt;
  if (!node) return false;
  viewport_.setFocus(Qt::MouseFocusReason);
  document_.select(item);
  drag_ = Drag{*node, node->position, event.position(), node->authored.z};
  return true;
}

void EditTools::move(const QMouseEvent& event) {
  Drag& drag = *drag_;
  if (!drag.started && (event.position() - drag.pixel).manhattanLength() < QApplication::startDragDistance()) return;
  const bool upright = event.modifiers().testFlag(Qt::ShiftModifier) && viewport_.mode() == ViewMode::Perspective;
  const std::optional<Vec3> moved =
      cursorTravel(viewport_.projection(), drag.grip, drag.pixel, event.position(), upright);
  if (!moved) return;
  const Site& site = *editor_.graphs()->site();
  drag.started = true;
  drag.pixel = event.position();
  Vec3 origin = drag.node.authored;
  if (upright) {
    drag.grip.z += moved->z;
    drag.height += moved->z;
    origin.z = std::round(drag.height / grid_) * grid_;
  } else {
    drag.grip += Vec3{moved->x, moved->y, 0};
    origin = slideNode(site, drag.node, Vec2(snapped(drag.grip, grid_)));
    drag.height = origin.z;
  }
  if (origin == drag.node.authored) return;
  const EntityId id = drag.node.entity;
  Entity entity = movedTo(*editor_.entity(id), origin);
  drag.node = *placeNode(site, id, entity);
  editor_.drag(id, std::move(entity));
}

}  // namespace nodescope
