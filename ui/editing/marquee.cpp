#include "ui/editing/marquee.h"

#include <QAction>
#include <QApplication>
#include <QMouseEvent>

#include "core/model/overlay/palette.h"
#include "ui/document/document.h"
#include "ui/editing/edit_commands.h"

namespace nodescope {
namespace {

bool addsToSelection(const QMouseEvent& event) {
  return event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

}  // namespace

Marquee::Marquee(Document& document, Viewport& viewport, const EditCommands& editing)
    : QObject(&viewport), document_(document), viewport_(viewport), editing_(editing) {
  viewport.installEventFilter(this);
}

bool Marquee::eventFilter(QObject* /*watched*/, QEvent* event) {
  const QEvent::Type type = event->type();
  if (!start_)
    return (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick) &&
           press(static_cast<QMouseEvent&>(*event));
  const bool key = type == QEvent::KeyPress || type == QEvent::ShortcutOverride;
  if (key && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
    event->accept();
    end();
  } else if (type == QEvent::MouseMove && static_cast<QMouseEvent*>(event)->buttons().testFlag(Qt::LeftButton)) {
    draw(static_cast<QMouseEvent*>(event)->position());
  } else if (type == QEvent::MouseMove || type == QEvent::MouseButtonRelease) {
    release(static_cast<QMouseEvent&>(*event));
  } else {
    return false;
  }
  return true;
}

bool Marquee::press(const QMouseEvent& event) {
  if (!document_.system() || event.button() != Qt::LeftButton || event.modifiers().testFlag(Qt::AltModifier) ||
      QWidget::mouseGrabber() == &viewport_ || !(editing_.mode->isChecked() || addsToSelection(event)))
    return false;
  viewport_.setFocus(Qt::MouseFocusReason);
  start_ = event.position();
  dragged_ = false;
  return true;
}

void Marquee::draw(QPointF corner) {
  dragged_ |= (corner - *start_).manhattanLength() >= QApplication::startDragDistance();
  if (!dragged_) return;
  const Projection view = viewport_.projection();
  const QRectF box(*start_, corner);
  std::vector<Vec3> corners;
  for (const QPointF pixel : {box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()})
    corners.push_back(view.pointAt({pixel.x(), pixel.y()}));
  auto overlay = std::make_shared<Overlay>();
  for (std::size_t side = 0; side < corners.size(); ++side)
    overlay->lines.push_back(
        {corners[side], corners[(side + 1) % corners.size()], 1.5F, false, {colours::kInfo}, LineStyle::Dashed});
  viewport_.setHighlight(HighlightSlot::Marquee, std::move(overlay));
}

void Marquee::release(const QMouseEvent& event) {
  const QRectF box = QRectF(*start_, event.position()).normalized();
  end();
  if (!dragged_) {
    // In edit mode Ctrl adds a node as it does in an editor, and does not ask about a pair.
    const bool toggles = editing_.mode->isChecked() && addsToSelection(event);
    return document_.selection().click(viewport_.pickAt(event.position()),
                                       toggles ? Qt::ShiftModifier : event.modifiers());
  }
  std::vector<Item> items = addsToSelection(event) ? document_.selectedItems() : std::vector<Item>();
  std::ranges::move(document_.view().editsAreas() ? viewport_.areasWithin(box) : viewport_.nodesWithin(box),
                    std::back_inserter(items));
  document_.selection().selectAll(items);
}

void Marquee::end() {
  start_.reset();
  viewport_.setHighlight(HighlightSlot::Marquee, nullptr);
}

}  // namespace nodescope
