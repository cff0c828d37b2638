#include "ui/editing/map_watcher.h"

#include <QFileInfo>

#include "ui/conversions.h"
#include "ui/document/document.h"

namespace nodescope {
namespace {

constexpr int kLookMilliseconds = 400;

}  // namespace

MapWatcher::MapWatcher(Document& document, QObject* parent) : QObject(parent), document_(document) {
  timer_.setInterval(kLookMilliseconds);
  connect(&timer_, &QTimer::timeout, this, &MapWatcher::look);
  connect(&document, &Document::opened, this, &MapWatcher::watch);
  watch();
}

MapWatcher::Stamp MapWatcher::stamp() const {
  const QFileInfo file(path_);
  return file.isFile() ? Stamp{file.size(), file.lastModified()} : Stamp{};
}

void MapWatcher::watch() {
  timer_.stop();
  if (document_.workspace() == nullptr || !document_.workspace()->files().level) return;
  // The sample and maps in archives have no file of their own.
  path_ = toQt(document_.workspace()->files().mapFile.path);
  if (!QFileInfo(path_).isAbsolute() || !QFileInfo(path_).isFile()) return;
  tried_ = seen_ = stamp();
  timer_.start();
}

void MapWatcher::look() {
  const Stamp now = stamp();
  if (std::exchange(seen_, now) != now) return document_.opener().reloader().abandon();
  if (std::exchange(tried_, now) == now) return;
  if (now.size < 0)
    return document_.tell(tr("%1 is gone. The last good view is kept.").arg(QFileInfo(path_).fileName()));
  document_.opener().reload(*document_.workbench().workspace(), [this] { return stamp() == tried_; });
}

}  // namespace nodescope
