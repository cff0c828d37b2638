#include "ui/editing/item_dragger.h"

#include <QApplication>
#include <QMouseEvent>

#include <QAction>

#include "ui/document/document.h"
#include "ui/editing/cursor_travel.h"
#include "ui/editing/edit_commands.h"

namespace nodescope {

ItemDragger::ItemDragger(Document& document, Viewport& viewport, const EditCommands& editing, QObject* parent)
    : QObject(parent), document_(document), viewport_(viewport), editing_(editing) {
  viewport.installEventFilter(this);
  connect(&document, &Document::opened, this, [this] { grab_.reset(); });
  connect(&document.workbench(), &Workbench::switched, this, [this] { grab_.reset(); });
  connect(&document.workbench(), &Workbench::changesChanged, this, [this] { grab_.reset(); });
}

bool ItemDragger::eventFilter(QObject* /*watched*/, QEvent* event) {
  const QEvent::Type type = event->type();
  if (!grab_)
    return (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick) &&
           press(static_cast<QMouseEvent&>(*event));
  const bool key = type == QEvent::KeyPress || type == QEvent::ShortcutOverride;
  if (key && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
    // Or the window's shortcut would take the selection too.
    event->accept();
    grab_.reset();
    document_.workbench().preview({});
  } else if (type == QEvent::MouseMove && static_cast<QMouseEvent*>(event)->buttons().testFlag(Qt::LeftButton)) {
    move(static_cast<QMouseEvent&>(*event));
  } else if (type == QEvent::MouseMove || type == QEvent::MouseButtonRelease) {
    release(static_cast<QMouseEvent*>(event)->modifiers());
  } else {
    return false;
  }
  return true;
}

bool ItemDragger::press(const QMouseEvent& event) {
  const Shown* shown = document_.shown();
  if (shown == nullptr || shown->draft || document_.workbench().showsBefore() || event.button() != Qt::LeftButton ||
      event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
    return false;
  }
  const SystemPtr& system = shown->open.system;
  const Pick pick = viewport_.pickAt(event.position());
  // A map is full of nodes, so outside edit mode a drag that starts on one turns the view.
  const bool movesNode = system->nodeEditor() != nullptr && pick.item.kind != ItemKind::Spot;
  if (movesNode && !editing_.mode->isChecked()) return false;
  // Only nodes have a height of their own.
  if (!movesNode && viewport_.mode() > ViewMode::Plan) return false;
  if (!pick.item || !system->dragged(pick.item, {})) return false;
  viewport_.setFocus(Qt::MouseFocusReason);
  grab_ = Grab{system, pick, system->boundsOf(pick.item).centre(), event.position()};
  return true;
}

void ItemDragger::move(const QMouseEvent& event) {
  Grab& grab = *grab_;
  if (grab.items.empty()) {
    if ((event.position() - grab.pixel).manhattanLength() < QApplication::startDragDistance()) return;
    // A build that has ended since the press has numbered the items anew.
    if (document_.shown()->open.system != grab.system) return grab_.reset();
    Selection& selection = document_.selection();
    if (!selection.contains(grab.pick.item)) selection.select(grab.pick.item);
    for (const Inspected& each : selection.all()) grab.items.push_back(each.item);
  }
  const bool lifts = event.modifiers().testFlag(Qt::ShiftModifier) && viewport_.mode() == ViewMode::Perspective;
  const bool upright = lifts || viewport_.mode() > ViewMode::Plan;
  const auto moved =
      cursorTravel(viewport_.projection(), grab.grip + grab.travel, grab.pixel, event.position(), upright);
  if (!moved) return;
  grab.pixel = event.position();
  grab.travel += lifts ? Vec3{0, 0, moved->z} : upright ? *moved : Vec3{moved->x, moved->y, 0};
  grab.changes.clear();
  // A group keeps its shape, so its way is snapped and not each item's place.
  const Drag drag = grab.items.size() > 1 ? Drag{glm::round(grab.travel / editing_.grid()) * editing_.grid()}
                                          : Drag{glm::round(grab.travel), editing_.grid()};
  for (const Item item : grab.items) {
    const std::optional<Change> change = grab.system->dragged(item, drag);
    const Change keyed = change ? grab.system->withKeys(*change).value_or(*change) : Change{};
    // Several sectors of one vehicle move it once.
    if (change && std::ranges::count(grab.changes, keyed) == 0) grab.changes.push_back(keyed);
  }
  document_.workbench().preview(grab.changes);
}

void ItemDragger::release(Qt::KeyboardModifiers modifiers) {
  const Grab grab = *std::exchange(grab_, std::nullopt);
  if (!grab.items.empty()) {
    document_.workbench().change(document_.shown()->choice.system, grab.changes, tr("move"));
  } else if (document_.shown()->open.system == grab.system) {
    document_.selection().click(grab.pick, modifiers);
  }
}

}  // namespace nodescope
