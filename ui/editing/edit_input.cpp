#include "ui/editing/edit_input.h"

#include <QAction>
#include <QKeyEvent>

#include "render/view/viewport.h"
#include "ui/editing/edit_commands.h"
#include "ui/editing/mesh_commands.h"

namespace nodescope {
namespace {

/// The axis of the map that a key points along on the screen; zero for any other key.
Vec3 axisOfKey(int key, const Projection& view) {
  const Vec3 level{Vec2(view.axes.left), 0};
  const int main = std::abs(level.x) > std::abs(level.y) ? 0 : 1;
  Vec3 left{0};
  left[main] = std::copysign(1.0F, level[main]);
  const Vec3 above{0, 0, 1};
  // In 3D and in the plan, up is away from the viewer.
  const Vec3 up = view.perspective || view.axes.forward.z < 0 ? glm::cross(left, above) : above;
  switch (key) {
    case Qt::Key_Left:
      return left;
    case Qt::Key_Right:
      return -left;
    case Qt::Key_Up:
      return up;
    case Qt::Key_Down:
      return -up;
    case Qt::Key_PageUp:
      return above;
    case Qt::Key_PageDown:
      return -above;
    default:
      return Vec3{0};
  }
}

}  // namespace

EditInput::EditInput(Viewport& viewport, EditCommands& editing, MeshCommands& mesh)
    : QObject(&viewport), viewport_(viewport), editing_(editing), mesh_(mesh) {
  viewport.installEventFilter(this);
  const auto show = [this] {
    const bool edits = editing_.mode->isChecked();
    viewport_.setCursor(edits ? Qt::CrossCursor : Qt::ArrowCursor);
    viewport_.setGrid(edits ? editing_.grid() : 0);
  };
  connect(editing.mode, &QAction::toggled, this, show);
  connect(&editing, &EditCommands::gridChanged, this, show);
}

bool EditInput::eventFilter(QObject* /*watched*/, QEvent* event) {
  const QEvent::Type type = event->type();
  if (type == QEvent::KeyPress || type == QEvent::ShortcutOverride) return nudge(static_cast<QKeyEvent&>(*event));
  if (type != QEvent::MouseButtonDblClick || !editing_.mode->isChecked()) return false;
  const auto& click = static_cast<QMouseEvent&>(*event);
  const Pick pick = viewport_.pickAt(click.position());
  if (click.button() != Qt::LeftButton || click.modifiers() != Qt::NoModifier || isNode(pick.item) ||
      !editing_.canAddAt(pick, viewport_))
    return false;
  editing_.addAt(pick, viewport_);
  return true;
}

bool EditInput::nudge(QKeyEvent& event) {
  const Vec3 axis = axisOfKey(event.key(), viewport_.projection());
  if (axis == Vec3{0} || !editing_.mode->isChecked()) return false;
  if (editing_.selectedNodes().empty() && mesh_.selectedAreas().empty()) return false;
  // Accepting the override keeps the key from the playback's shortcuts.
  event.accept();
  if (event.type() == QEvent::KeyPress) mesh_.isEditing() ? mesh_.nudge(axis) : editing_.nudge(axis);
  return true;
}

}  // namespace nodescope
