#pragma once

#include <QMenu>

#include "core/base/io/bytes.h"
#include "core/base/io/error.h"
#include "ui/document/worker.h"

namespace nodescope {

class Document;
class Editor;

/// The ways in which edited nodes get back to a level editor, a map or the game.
class SendBackMenu : public QMenu {
  Q_OBJECT

 public:
  enum class Output : std::uint8_t { NodesOnly, Entities, WholeMap, ReleaseZip };

  SendBackMenu(Document& document, Editor& editor, QWidget& window);

  /// If the path is the open map's, this offers to replace the original instead, whatever the output.
  void save(Output output, const QString& path);

 signals:
  void told(const QString& message);

 private:
  void enableActions();
  /// Empty for the sample and for a map in an archive.
  QString originalPath() const;
  void copy();
  void askToSave(Output output);
  void askToReplace();
  void replace();
  void saveReleaseZip(const QString& path);
  bool write(const QString& path, const Result<Bytes>& bytes);
  void showNodesToDelete();

  Document& document_;
  Editor& editor_;
  QWidget& window_;
  QAction* copy_;
  QAction* nodesOnly_;
  QAction* entities_;
  QAction* wholeMap_;
  QAction* replace_;
  QAction* releaseZip_;
  Worker packer_;
};

}  // namespace nodescope
