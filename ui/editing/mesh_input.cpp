#include "ui/editing/mesh_input.h"

#include <QLineF>
#include <QMouseEvent>

#include "core/base/io/text.h"
#include "core/model/overlay/palette.h"
#include "ui/conversions.h"
#include "ui/document/document.h"
#include "ui/editing/cursor_travel.h"
#include "ui/editing/mesh_commands.h"

namespace nodescope {
namespace {

using MeshTool = MeshCommands::Tool;

constexpr double kHandleReach = 8;
constexpr double kPaintSpacing = 6;
/// The second corner of a new area lies on the floor under the cursor, unless that is another storey.
constexpr float kSteepestRise = 64;

}  // namespace

MeshInput::MeshInput(Document& document, Viewport& viewport, MeshCommands& mesh)
    : QObject(&viewport), document_(document), viewport_(viewport), mesh_(mesh) {
  viewport.installEventFilter(this);
  connect(&mesh, &MeshCommands::stateChanged, this, &MeshInput::showSelection);
  connect(&document, &Document::opened, this, [this] { stroke_.reset(); });
  connect(&document.workbench(), &Workbench::changesChanged, this, [this] { stroke_.reset(); });
}

bool MeshInput::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (!mesh_.isEditing()) {
    cancel();
    return false;
  }
  const QEvent::Type type = event->type();
  if (!stroke_) {
    if (type == QEvent::MouseMove) showHover(static_cast<QMouseEvent*>(event)->position());
    if (type == QEvent::Leave) sketch({});
    return (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick) &&
           press(static_cast<QMouseEvent&>(*event));
  }
  const bool key = type == QEvent::KeyPress || type == QEvent::ShortcutOverride;
  if (key && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
    event->accept();
    cancel();
  } else if (type == QEvent::MouseMove && static_cast<QMouseEvent*>(event)->buttons().testFlag(Qt::LeftButton)) {
    move(static_cast<QMouseEvent&>(*event));
  } else if (type == QEvent::MouseMove || type == QEvent::MouseButtonRelease) {
    release();
  } else {
    return false;
  }
  return true;
}

bool MeshInput::press(const QMouseEvent& event) {
  if (event.button() != Qt::LeftButton || event.modifiers().testFlag(Qt::AltModifier)) return false;
  viewport_.setFocus(Qt::MouseFocusReason);
  if (mesh_.tool() == MeshTool::Select) return grabHandle(event.position());
  if (viewport_.mode() > ViewMode::Plan) {
    document_.tell(tr("This tool works in 3D and in the plan."));
  } else if (mesh_.tool() == MeshTool::Split) {
    // A double click must not cut a half again.
    if (event.type() == QEvent::MouseButtonPress) split(event.position());
  } else if (mesh_.tool() == MeshTool::Paint) {
    startPainting(event);
  } else if (const std::optional<Vec3> floor = viewport_.pickAt(event.position()).point) {
    stroke_ = Stroke{event.position(), *floor};
  }
  return true;
}

bool MeshInput::grabHandle(QPointF pixel) {
  const std::vector<Item> areas = mesh_.selectedAreas();
  if (areas.size() != 1) return false;
  double nearest = kHandleReach;
  for (const AreaHandle& handle : handlesOf(cornersOf(areas[0]))) {
    const std::optional<QPointF> at = viewport_.toScreen(handle.position);
    if (!at || QLineF(*at, pixel).length() >= nearest) continue;
    nearest = QLineF(*at, pixel).length();
    stroke_ = Stroke{pixel, handle.position, {}, mesh_.keysOf(areas), handle};
  }
  if (stroke_) sketch({});
  return stroke_.has_value();
}

void MeshInput::split(QPointF pixel) {
  const Pick pick = viewport_.pickAt(pixel);
  if (pick.item.kind != ItemKind::Area) return;
  const AreaCut cut = cutThrough(cornersOf(pick.item), *pick.point, mesh_.grid());
  sketch({});
  document_.workbench().change(
      {"split",
       {{"area", mesh_.keysOf({&pick.item, 1})}, {"at", formatPoint(cut.start)}, {"axis", cut.axis == 0 ? "x" : "y"}}},
      tr("split"));
}

void MeshInput::startPainting(const QMouseEvent& event) {
  const Item item = viewport_.pickAt(event.position()).item;
  if (event.modifiers().testFlag(Qt::ControlModifier)) {
    if (item.kind == ItemKind::Area) mesh_.setPlaceName(toQt(mesh_.shownMesh()->factsOfArea(item).place));
  } else if (!event.modifiers().testFlag(Qt::ShiftModifier)) {
    stroke_ = Stroke{event.position()};
    paintUpTo(event.position());
  } else if (item.kind == ItemKind::Area) {
    document_.workbench().change(
        {"place", {{"areas", mesh_.keysOf({&item, 1})}, {"name", mesh_.placeName().toStdString()}, {"spread", "yes"}}},
        tr("flood a place"));
  }
}

void MeshInput::move(const QMouseEvent& event) {
  if (!stroke_->handle.part.empty()) return dragHandle(event);
  mesh_.tool() == MeshTool::Paint ? paintUpTo(event.position()) : dragOutArea(event.position());
}

void MeshInput::dragHandle(const QMouseEvent& event) {
  Stroke& stroke = *stroke_;
  const bool lifts = viewport_.mode() > ViewMode::Plan || event.modifiers().testFlag(Qt::ShiftModifier);
  const Projection view = viewport_.projection();
  const bool upright = lifts && viewport_.mode() != ViewMode::Plan;
  const auto moved = cursorTravel(view, stroke.grip + stroke.travel, stroke.pixel, event.position(), upright);
  if (!moved) return;
  // The plan shows no height, so there the way up the screen stands for it.
  const float rise = upright ? moved->z : glm::dot(*moved, view.axes.up);
  stroke.travel += lifts ? Vec3{0, 0, rise} : Vec3{Vec2(*moved) * stroke.handle.freedom, 0};
  stroke.pixel = event.position();
  Vec3 by = onGrid(stroke.grip + stroke.travel) - stroke.grip;
  for (int axis = 0; axis < 2; ++axis) by[axis] = stroke.travel[axis] != 0 ? by[axis] : 0;
  by.z = std::round(stroke.travel.z);
  stroke.change.reset();
  if (by == Vec3{0}) return document_.workbench().preview({});
  stroke.change = {"reshape",
                   {{"areas", stroke.areas}, {"part", std::string(stroke.handle.part)}, {"by", formatPoint(by)}}};
  document_.workbench().preview({*stroke.change});
}

void MeshInput::dragOutArea(QPointF pixel) {
  Stroke& stroke = *stroke_;
  std::optional<Vec3> corner = viewport_.pickAt(pixel).point;
  if (!corner || std::abs(corner->z - stroke.grip.z) > kSteepestRise) {
    const auto moved = cursorTravel(viewport_.projection(), stroke.grip, stroke.pixel, pixel, false);
    if (!moved) return;
    corner = stroke.grip + *moved;
  }
  const Vec3 from = onGrid(stroke.grip);
  const Vec3 to = onGrid(*corner);
  stroke.change.reset();
  if (from.x != to.x && from.y != to.y)
    stroke.change = {"create", {{"from", formatPoint(from)}, {"to", formatPoint(to)}}};
  Overlay overlay;
  sketchNewArea(overlay, from, to);
  sketch(std::move(overlay));
}

void MeshInput::paintUpTo(QPointF pixel) {
  Stroke& stroke = *stroke_;
  // A quick hand would skip small areas.
  const QLineF way(std::exchange(stroke.pixel, pixel), pixel);
  const int steps = static_cast<int>(way.length() / kPaintSpacing) + 1;
  for (int step = 1; step <= steps; ++step) {
    const Item item = viewport_.pickAt(way.pointAt(static_cast<double>(step) / steps)).item;
    if (item.kind != ItemKind::Area) continue;
    const std::string key = mesh_.keysOf({&item, 1});
    if (std::ranges::count(nodescope::split(stroke.areas, ";"), key) == 0)
      stroke.areas += (stroke.areas.empty() ? "" : ";") + key;
  }
  if (stroke.areas.empty()) return;
  stroke.change = {"place", {{"areas", stroke.areas}, {"name", mesh_.placeName().toStdString()}}};
  document_.workbench().preview({*stroke.change});
}

void MeshInput::release() {
  const std::optional<Change> change = std::exchange(stroke_, std::nullopt)->change;
  sketch({});
  if (!change) return;
  document_.workbench().change(*change, change->tool == "create"  ? tr("draw an area")
                                        : change->tool == "place" ? tr("paint a place")
                                                                  : tr("reshape"));
}

void MeshInput::cancel() {
  if (!std::exchange(stroke_, std::nullopt)) return;
  sketch({});
  document_.workbench().preview({});
}

AreaCorners MeshInput::cornersOf(Item area) const {
  return mesh_.shownMesh()->factsOfArea(area).corners;
}

Vec3 MeshInput::onGrid(Vec3 point) const {
  return {glm::round(Vec2(point) / mesh_.grid()) * mesh_.grid(), point.z};
}

void MeshInput::showSelection() {
  viewport_.setPicksAreas(mesh_.isEditing());
  if (!mesh_.isEditing()) return;
  const auto overlay = std::make_shared<Overlay>();
  const std::vector<Inspected>& selected = document_.selection().all();
  for (const Inspected& each : selected) {
    if (each.item.kind != ItemKind::Area) {
      overlay->append(each.answer->drawing.overlay);
      continue;
    }
    const AreaCorners corners = cornersOf(each.item);
    sketchArea(*overlay, corners, colours::kHighlight, 90);
    if (selected.size() == 1 && mesh_.tool() == MeshTool::Select) sketchHandles(*overlay, corners);
    if (selected.size() == 2 && mesh_.tool() == MeshTool::Select)
      overlay->labels.push_back(
          {(corners[0] + corners[2]) / 2.0F, &each == selected.data() ? "first" : "second", {colours::kText}});
  }
  viewport_.setHighlight(HighlightSlot::Selection, overlay);
}

void MeshInput::showHover(QPointF pixel) {
  const Pick pick = viewport_.pickAt(pixel);
  Overlay overlay;
  if (mesh_.tool() == MeshTool::Draw) {
    if (pick.point) overlay.markers.push_back({onGrid(*pick.point), MarkerShape::Cross, 13, {colours::kGood}});
  } else if (pick.item.kind == ItemKind::Area) {
    sketchArea(overlay, cornersOf(pick.item), colours::kText, 30);
    if (mesh_.tool() == MeshTool::Split)
      sketchCut(overlay, cutThrough(cornersOf(pick.item), *pick.point, mesh_.grid()));
  }
  sketch(std::move(overlay));
}

void MeshInput::sketch(Overlay overlay) {
  viewport_.setHighlight(HighlightSlot::Hover,
                         overlay.bounds().empty() ? nullptr : std::make_shared<const Overlay>(std::move(overlay)));
}

}  // namespace nodescope
