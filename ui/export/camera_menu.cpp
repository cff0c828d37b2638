#include "ui/export/camera_menu.h"

#include <QInputDialog>

#include <cmath>

#include "ui/conversions.h"
#include "ui/document/commands.h"
#include "ui/document/document.h"
#include "ui/document/settings.h"

namespace nodescope {
namespace {

constexpr int kDigitKeys = 9;

/// In the order in which they are stored. A perspective must have its camera.
std::vector<float*> numbersOf(CameraBookmark& bookmark) {
  if (std::optional<Camera>& camera = bookmark.viewpoint.camera) {
    return {&bookmark.cutHeight, &camera->eye.x, &camera->eye.y, &camera->eye.z,
            &camera->pitch,      &camera->yaw,   &camera->focus};
  }
  Bounds& region = bookmark.viewpoint.region;
  return {&bookmark.cutHeight, &region.low.x, &region.low.y, &region.high.x, &region.high.y};
}

/// "3d CUT X Y Z PITCH YAW FOCUS NAME" or "plan CUT LEFT BOTTOM RIGHT TOP NAME"
QString toText(CameraBookmark bookmark) {
  QStringList words{bookmark.viewpoint.camera ? "3d" : "plan"};
  for (const float* number : numbersOf(bookmark)) words << QString::number(*number, 'g', 17);
  return (words << toQt(bookmark.name)).join(' ');
}

std::optional<CameraBookmark> fromText(const QString& text) {
  QStringList words = text.split(' ');
  CameraBookmark bookmark{{}, {ViewKind::Above, {Vec3(0), Vec3(0)}}};
  if (words.takeFirst() == "3d") bookmark.viewpoint = {ViewKind::Perspective, {}, Camera()};
  for (float* number : numbersOf(bookmark)) {
    bool read = false;
    if (!words.isEmpty()) *number = words.takeFirst().toFloat(&read);
    if (!read || !std::isfinite(*number)) return std::nullopt;
  }
  bookmark.name = words.join(' ').toStdString();
  return bookmark;
}

}  // namespace

CameraMenu::CameraMenu(Document& document, Settings& settings, Viewport& viewport, QWidget& window)
    : QMenu(tr("&Cameras"), &window),
      document_(document),
      settings_(settings),
      viewport_(viewport),
      save_(makeAction(&window, "saveCamera", tr("&Save this camera…"), {}, Qt::CTRL | Qt::Key_K)),
      forget_(new QMenu(tr("&Forget"), this)) {
  setObjectName("cameras");
  connect(save_, &QAction::triggered, this, &CameraMenu::askForName);
  connect(&document, &Document::opened, this, &CameraMenu::load);
  load();
}

QString CameraMenu::mapName() const {
  return toQt(document_.workspace()->opened().stem());
}

void CameraMenu::load() {
  bookmarks_.clear();
  save_->setEnabled(document_.workspace() != nullptr);
  for (const QString& text : save_->isEnabled() ? settings_.cameras(mapName()) : QStringList()) {
    if (auto bookmark = fromText(text)) bookmarks_.push_back(std::move(*bookmark));
  }
  list();
}

void CameraMenu::setBookmarks(std::vector<CameraBookmark> bookmarks) {
  bookmarks_ = std::move(bookmarks);
  QStringList texts;
  for (const CameraBookmark& bookmark : bookmarks_) texts << toText(bookmark);
  settings_.setCameras(mapName(), texts);
  list();
}

void CameraMenu::saveCamera(const QString& name) {
  std::vector<CameraBookmark> all = bookmarks_;
  const CameraBookmark bookmark{name.toStdString(), viewport_.viewpoint(), document_.view().style().cutHeight};
  const auto same = std::ranges::find(all, bookmark.name, &CameraBookmark::name);
  (same == all.end() ? all.emplace_back() : *same) = bookmark;
  setBookmarks(std::move(all));
}

void CameraMenu::askForName() {
  const QString name = QInputDialog::getText(parentWidget(), tr("Save this camera"), tr("Name"), QLineEdit::Normal,
                                             tr("Camera %1").arg(bookmarks_.size() + 1))
                           .trimmed();
  if (!name.isEmpty()) saveCamera(name);
}

void CameraMenu::goTo(const CameraBookmark& bookmark) {
  ViewStyle style = document_.view().style();
  style.cutHeight = bookmark.cutHeight;
  document_.view().setStyle(style);
  document_.view().setMode(bookmark.viewpoint.camera ? ViewMode::Perspective : ViewMode::Plan);
  viewport_.setViewpoint(bookmark.viewpoint);
}

void CameraMenu::list() {
  clear();
  forget_->clear();
  forget_->setEnabled(!bookmarks_.empty());
  addAction(save_);
  addMenu(forget_);
  addSeparator();
  int number = 0;
  for (const CameraBookmark& bookmark : bookmarks_) {
    const QString caption = plainCaption(toQt(bookmark.name));
    QAction* action = addAction(caption, this, [this, bookmark] { goTo(bookmark); });
    if (++number <= kDigitKeys) action->setShortcut(QString("Alt+%1").arg(number));
    const auto forget = [this, name = bookmark.name] {
      std::vector<CameraBookmark> others = bookmarks_;
      std::erase_if(others, [&](const CameraBookmark& each) { return each.name == name; });
      setBookmarks(std::move(others));
    };
    // Later, because it deletes its own action.
    connect(forget_->addAction(caption), &QAction::triggered, this, forget, Qt::QueuedConnection);
  }
}

}  // namespace nodescope
