#pragma once

#include <QDateTime>
#include <QObject>
#include <QTimer>

#include "ui/document/worker.h"

namespace nodescope {

class Document;
class Editor;

/// Reloads the open map when its file has changed and then stayed the same for a moment.
/// It looks at the file by its name, so it is not lost when the file is replaced or lies on a network drive.
class MapWatcher : public QObject {
  Q_OBJECT

 public:
  MapWatcher(Document& document, Editor& editor, QObject* parent);

 signals:
  void told(const QString& message);

 private:
  struct Stamp {
    qint64 size = -1;  ///< Negative if there is no file.
    QDateTime modified;

    bool operator==(const Stamp&) const = default;
  };

  Stamp stamp() const;
  void watch();
  void look();
  void reload();

  Document& document_;
  Editor& editor_;
  QString path_;
  Stamp tried_;
  Stamp seen_;
  QTimer timer_;
  Worker loader_;
};

}  // namespace nodescope
