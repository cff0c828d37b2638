#include "ui/document/saving.h"

#include <QApplication>
#include <QDir>
#include <QMessageBox>
#include <QPushButton>

#include "core/base/io/file_source.h"
#include "ui/conversions.h"

namespace nodescope {
namespace {

bool insistsOnReplacing(const Error& error) {
  QMessageBox box(QMessageBox::Warning, "Nodescope",
                  Saving::tr("Another window or program has changed %1 in the meantime.\n\nReplace it? Its version is "
                             "then kept beside it as a backup.")
                      .arg(QDir::toNativeSeparators(toQt(error.file))),
                  QMessageBox::Yes | QMessageBox::Cancel, QApplication::activeWindow());
  box.setObjectName("changedOnDisk");
  box.setTextFormat(Qt::PlainText);
  box.button(QMessageBox::Yes)->setText(Saving::tr("&Replace"));
  box.setDefaultButton(QMessageBox::Cancel);
  return box.exec() == QMessageBox::Yes;
}

}  // namespace

Saving::Saving() {
  connect(&maker_, &Worker::failed, this,
          [this](const QString& cause) { emit failed(tr("Nothing was saved: %1").arg(cause)); });
}

bool Saving::attempt(const std::function<Result<Saved>()>& save) {
  Result<Saved> saved = save();
  while (!saved && saved.error().kind == ErrorKind::ChangedOnDisk) {
    if (!insistsOnReplacing(saved.error())) return false;
    saver_.forget(pathFromUtf8(saved.error().file));
    saved = save();
  }
  if (!saved) {
    saved.error().file = QDir::toNativeSeparators(toQt(saved.error().file)).toStdString();
    emit failed(toQt(saved.error().message()));
    return false;
  }
  const QString done = tr("Saved %1").arg(QDir::toNativeSeparators(toQt(pathToUtf8(saved->path))));
  emit this->saved(saved->path,
                   saved->backup.empty()
                       ? done
                       : tr("%1. The old one is kept as %2").arg(done, toQt(pathToUtf8(saved->backup.filename()))));
  return true;
}

bool Saving::save(const QString& path, FileType type, ByteSpan bytes) {
  return attempt([&] { return saver_.save(toPath(path), type, bytes); });
}

void Saving::saveWhenMade(const QString& path, FileType type, std::function<Result<Bytes>(const Progress&)> make) {
  const QString shown = QDir::toNativeSeparators(path);
  if (maker_.busy()) return emit failed(tr("%1: cannot be written until the last file has been").arg(shown));
  maker_.run(tr("Saving"), this, std::move(make), [this, path, shown, type](const Result<Bytes>& bytes) {
    if (!bytes) return emit failed(tr("%1: cannot be written: %2").arg(shown, toQt(bytes.error().message())));
    save(path, type, *bytes);
  });
}

}  // namespace nodescope
