#pragma once

#include <QDateTime>
#include <QObject>
#include <QTimer>

namespace nodescope {

class Document;

/// Reloads the open map when its file has changed and then stayed the same for a moment.
/// It looks at the file by its name, so it is not lost when the file is replaced or lies on a network drive.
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

  Stamp stamp() const;
  void watch();
  void look();

  Document& document_;
  QString path_;
  Stamp tried_;
  Stamp seen_;
  QTimer timer_;
};

}  // namespace nodescope
