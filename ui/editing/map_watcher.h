#pragma once

#include <QDateTime>
#include <QMap>
#include <QObject>
#include <QTimer>

namespace nodescope {

class Document;
class Workspace;

/// Reloads the open map when its file, or that of one of its instances, has changed and then stayed the same for a
/// moment. It looks at the file by its name, so it is not lost when the file is replaced or lies on a network drive.
class MapWatcher : public QObject {
  Q_OBJECT

 public:
  MapWatcher(Document& document, QObject* parent);

 private:
  struct Stamp {
    qint64 size = -1;  ///< Negative if there is no file.
    QDateTime modified;

    bool operator==(const Stamp&) const = default;
  };

  /// By path.
  using Stamps = QMap<QString, Stamp>;

  static Stamp stampOf(const QString& path);
  Stamps stamps() const;
  void watch();
  void followInstances(const Workspace& workspace);
  void look();

  Document& document_;
  QString path_;
  Stamps tried_;
  Stamps seen_;
  QTimer timer_;
};

}  // namespace nodescope
