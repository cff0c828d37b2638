#include "ui/export/camera_menu.h"

#include <QInputDialog>

#include <algorithm>

#include "ui/conversions.h"
#include "ui/document/commands.h"
#include "ui/document/document.h"
#include "ui/document/settings.h"

namespace nodescope {
namespace {

constexpr int kDigitKeys = 9;

}  // namespace

CameraMenu::CameraMenu(Document& document, Settings& settings, Viewport& viewport, QWidget& window)
    : QMenu(tr("&Cameras"), &window),
      document_(document),
      settings_(settings),
      viewport_(viewport),
      save_(makeAction(&window, "saveCamera", tr("&Save this camera…"), {}, Qt::CTRL | Qt::Key_K)),
      forget_(new QMenu(tr("&Forget"), this)) {
  setObjectName("cameras");
  // Not to the menu: when `list` takes the action out, Qt cuts every connection between the two.
  connect(save_, &QAction::triggered, save_, [this] { askForName(); });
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
    if (auto bookmark = SavedCamera::parse(text.toStdString())) bookmarks_.push_back(std::move(*bookmark));
  }
  list();
}

void CameraMenu::setBookmarks(std::vector<SavedCamera> bookmarks) {
  bookmarks_ = std::move(bookmarks);
  QStringList texts;
  for (const SavedCamera& bookmark : bookmarks_) texts << toQt(bookmark.text());
  settings_.setCameras(mapName(), texts);
  list();
}

void CameraMenu::saveCamera(const QString& name) {
  std::vector<SavedCamera> all = bookmarks_;
  const SavedCamera bookmark = savedCameraOf(name.toStdString(), viewport_.viewpoint(), document_.view().style());
  const auto same = std::ranges::find(all, bookmark.name, &SavedCamera::name);
  (same == all.end() ? all.emplace_back() : *same) = bookmark;
  setBookmarks(std::move(all));
}

void CameraMenu::askForName() {
  const QString name = QInputDialog::getText(parentWidget(), tr("Save this camera"), tr("Name"), QLineEdit::Normal,
                                             tr("Camera %1").arg(bookmarks_.size() + 1))
                           .trimmed();
  if (!name.isEmpty()) saveCamera(name);
}

void CameraMenu::goTo(const SavedCamera& bookmark) {
  ViewStyle style = document_.view().style();
  style.cutHeight = bookmark.cutHeight;
  style.lowHeight = bookmark.lowHeight;
  document_.view().setStyle(style);
  document_.view().setMode(bookmark.camera ? ViewMode::Perspective : ViewMode::Plan);
  viewport_.setViewpoint(viewpointOf(bookmark));
}

void CameraMenu::list() {
  clear();
  forget_->clear();
  forget_->setEnabled(!bookmarks_.empty());
  addAction(save_);
  addMenu(forget_);
  addSeparator();
  int number = 0;
  for (const SavedCamera& bookmark : bookmarks_) {
    const QString caption = plainCaption(toQt(bookmark.name));
    QAction* action = addAction(caption, this, [this, bookmark] { goTo(bookmark); });
    if (++number <= kDigitKeys) action->setShortcut(QString("Ctrl+Alt+%1").arg(number));
    const auto forget = [this, name = bookmark.name] {
      std::vector<SavedCamera> others = bookmarks_;
      std::erase_if(others, [&](const SavedCamera& each) { return each.name == name; });
      setBookmarks(std::move(others));
    };
    // Later, because it deletes its own action.
    connect(forget_->addAction(caption), &QAction::triggered, this, forget, Qt::QueuedConnection);
  }
}

}  // namespace nodescope
