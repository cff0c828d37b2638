#pragma once

#include <QLockFile>
#include <QString>
#include <memory>

#include "core/workspace/project.h"

namespace nodescope {

/// One window's copy of its unsaved work on one map. A lock beside the file says that the window is still there.
class Autosave {
 public:
  /// A new one. Nothing is written yet.
  Autosave(const QString& folder, const FileRef& map);
  /// The newest for this map whose window has gone; null if there is none.
  static std::unique_ptr<Autosave> findAbandoned(const QString& folder, const FileRef& map);

  const QString& path() const { return path_; }
  [[nodiscard]] Result<Saved> write(const Project& project);
  void remove();

 private:
  explicit Autosave(QString path);

  QString path_;
  QLockFile lock_;
  Saver saver_;
};

}  // namespace nodescope
