#include "ui/editing/map_watcher.h"

#include <QFileInfo>

#include "core/level/source/source_data.h"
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
  connect(&document.opener(), &Opener::reloaded, this, &MapWatcher::followInstances);
  watch();
}

MapWatcher::Stamp MapWatcher::stampOf(const QString& path) {
  const QFileInfo file(path);
  return file.isFile() ? Stamp{file.size(), file.lastModified()} : Stamp{};
}

MapWatcher::Stamps MapWatcher::stamps() const {
  Stamps now;
  for (const QString& path : tried_.keys()) now[path] = stampOf(path);
  return now;
}

void MapWatcher::watch() {
  timer_.stop();
  if (document_.workspace() == nullptr || !document_.workspace()->files().level) return;
  // The sample and maps in archives have no file of their own.
  path_ = toQt(document_.workspace()->files().mapFile.path);
  if (!QFileInfo(path_).isAbsolute() || !QFileInfo(path_).isFile()) return;
  tried_ = seen_ = {{path_, stampOf(path_)}};
  timer_.start();
  followInstances(*document_.workspace());
}

/// An instance that has gone stays watched, so that the map is reloaded when it is back.
void MapWatcher::followInstances(const Workspace& workspace) {
  if (!timer_.isActive() || !workspace.files().level || !workspace.files().level->source) return;
  for (const FileRef& file : workspace.files().level->source->vmf.instanceFiles) {
    if (const QString path = toQt(file.path); !tried_.contains(path)) tried_[path] = seen_[path] = stampOf(path);
  }
}

void MapWatcher::look() {
  const Stamps now = stamps();
  if (std::exchange(seen_, now) != now) return document_.opener().reloader().abandon();
  if (std::exchange(tried_, now) == now) return;
  if (now[path_].size < 0)
    return document_.tell(tr("%1 is gone. The last good view is kept.").arg(QFileInfo(path_).fileName()));
  document_.opener().reload(*document_.workbench().workspace(), [this] { return stamps() == tried_; });
}

}  // namespace nodescope
