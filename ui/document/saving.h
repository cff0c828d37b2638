#pragma once

#include <QObject>

#include "core/base/io/saver.h"
#include "ui/document/worker.h"

namespace nodescope {

/// The window's way to the saver. It asks before it replaces what has changed on disk, and says how it went.
class Saving : public QObject {
  Q_OBJECT

 public:
  Saving();

  Saver& saver() { return saver_; }
  Worker& maker() { return maker_; }

  /// False if it was not saved.
  bool save(const QString& path, FileType type, ByteSpan bytes);
  /// Makes the bytes in the background first.
  void saveWhenMade(const QString& path, FileType type, std::function<Result<Bytes>(const Progress&)> make);
  /// For whatever calls the saver itself. It is called again if the user insists.
  bool attempt(const std::function<Result<Saved>()>& save);

 signals:
  void saved(const std::filesystem::path& path, const QString& message);
  void failed(const QString& message);

 private:
  Saver saver_;
  Worker maker_;
};

}  // namespace nodescope
