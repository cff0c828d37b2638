#include "ui/editing/autosave.h"

#include <QCryptographicHash>
#include <QDir>
#include <QUuid>

#include "ui/conversions.h"

namespace nodescope {
namespace {

QString autosavePrefix(const FileRef& map) {
  return QCryptographicHash::hash(QByteArray::fromStdString(map.describe()), QCryptographicHash::Sha1).toHex();
}

}  // namespace

Autosave::Autosave(const QString& folder, const FileRef& map)
    : Autosave(
          QString("%1/%2-%3.nodescope").arg(folder, autosavePrefix(map), QUuid::createUuid().toString(QUuid::Id128))) {}

Autosave::Autosave(QString path) : path_(std::move(path)), lock_(path_ + ".lock") {
  // A lock is stale when its process has gone, however old it is.
  lock_.setStaleLockTime(0);
}

std::unique_ptr<Autosave> Autosave::findAbandoned(const QString& folder, const FileRef& map) {
  for (const QFileInfo& file :
       QDir(folder).entryInfoList({autosavePrefix(map) + "*.nodescope"}, QDir::Files, QDir::Time)) {
    std::unique_ptr<Autosave> found(new Autosave(file.filePath()));
    if (found->lock_.tryLock()) return found;
  }
  return nullptr;
}

Result<Saved> Autosave::write(const Project& project) {
  QDir().mkpath(QFileInfo(path_).path());
  if (!lock_.isLocked()) lock_.tryLock();
  return saveProject(project, toPath(path_), saver_);
}

void Autosave::remove() {
  QFile::remove(path_);
  lock_.unlock();
}

}  // namespace nodescope
