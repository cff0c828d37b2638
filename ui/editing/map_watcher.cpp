#include "ui/editing/map_watcher.h"

#include <QFileInfo>

#include "ui/conversions.h"
#include "ui/document/document.h"
#include "ui/editing/editor.h"

namespace nodescope {
namespace {

constexpr int kLookMilliseconds = 400;

}  // namespace

MapWatcher::MapWatcher(Document& document, Editor& editor, QObject* parent)
    : QObject(parent), document_(document), editor_(editor) {
  timer_.setInterval(kLookMilliseconds);
  connect(&timer_, &QTimer::timeout, this, &MapWatcher::look);
  connect(&loader_, &Worker::failed, this,
          [this](const QString& cause) { emit told(tr("The last good view is kept. %1").arg(cause)); });
  connect(&document, &Document::opened, this, &MapWatcher::watch);
  watch();
}

MapWatcher::Stamp MapWatcher::stamp() const {
  const QFileInfo file(path_);
  return file.isFile() ? Stamp{file.size(), file.lastModified()} : Stamp{};
}

void MapWatcher::watch() {
  loader_.cancel();
  timer_.stop();
  if (!document_.hasOwnLevel()) return;
  // The sample and maps in archives have no file of their own.
  path_ = toQt(document_.workspace()->mapFile.path);
  if (!QFileInfo(path_).isAbsolute() || !QFileInfo(path_).isFile()) return;
  tried_ = seen_ = stamp();
  timer_.start();
}

void MapWatcher::look() {
  const Stamp now = stamp();
  if (std::exchange(seen_, now) != now) return loader_.cancel();
  if (std::exchange(tried_, now) == now) return;
  if (now.size < 0) return emit told(tr("%1 is gone. The last good view is kept.").arg(QFileInfo(path_).fileName()));
  reload();
}

void MapWatcher::reload() {
  loader_.run(
      tr("Reloading"), this,
      [file = document_.workspace()->opened, options = document_.options()](const Progress& progress) {
        return openWorkspace(file, options, progress);
      },
      [this](Result<Workspace> workspace) {
        if (stamp() != tried_) return;
        if (workspace && workspace->level) return editor_.reload(std::move(*workspace));
        emit told(tr("The last good view is kept. %1")
                      .arg(workspace ? tr("The map cannot be read.") : toQt(workspace.error().message())));
      });
}

}  // namespace nodescope
