#pragma once

#include <QSettings>
#include <QStringList>

namespace nodescope {

class Document;

struct WindowLayout {
  QByteArray geometry;
  QByteArray docks;
};

/// What is remembered between runs, in an INI file. A file in another format version is neither read nor changed.
class Settings {
 public:
  /// In the user's settings folder.
  static QString usualPath();

  explicit Settings(const QString& path);

  void restore(Document& document) const;
  void save(Document& document);

  /// Beside the settings.
  QString autosaveFolder() const;

  WindowLayout layout() const;
  void setLayout(const WindowLayout& layout);

  QStringList wadFolders() const;

  /// A map's saved cameras, as text.
  QStringList cameras(const QString& map) const;
  void setCameras(const QString& map, const QStringList& cameras);

  /// The source that the user has chosen for a compiled map; empty if there is none.
  QString sourceOf(const QString& compiledPath) const;
  void setSourceOf(const QString& compiledPath, const QString& source);

  /// The newest first.
  QStringList recentFiles() const;
  void addRecentFile(const QString& path);
  void clearRecentFiles();

 private:
  QVariant read(const char* key, const QVariant& otherwise = {}) const;
  void write(const char* key, const QVariant& value);

  QSettings file_;
  bool understood_;
};

}  // namespace nodescope
