#pragma once

#include <QMenu>

#include "core/base/io/file_type.h"
#include "core/model/editing/node_editor.h"

namespace nodescope {

class Document;
class Settings;

/// The ways in which edited nodes get back to a level editor, a map or the game.
class SendBackMenu : public QMenu {
  Q_OBJECT

 public:
  enum class Output : std::uint8_t { NodesOnly, Entities, WholeMap, ReleaseZip };

  SendBackMenu(Document& document, Settings& settings, QWidget& window);

  /// If the path is the open map's, this offers to replace the original instead, whatever the output.
  void save(Output output, const QString& path);
  /// For the toolbar: the usual way for this kind of map. It shows while there are edited nodes.
  QAction* usualWay() const { return usualWay_; }

 private:
  void enableActions();
  QAction* usualEntry() const;
  /// Null without a map.
  std::shared_ptr<const NodeEditor> nodes() const;
  FileType typeOf(Output output) const;
  /// Empty for the sample and for a map in an archive.
  QString originalPath() const;
  void copy();
  void askToSave(Output output);
  void askToReplace();
  void replace();
  void saveReleaseZip(const QString& path);
  void showNodesToDelete();

  Document& document_;
  QWidget& window_;
  QAction* toSource_;
  QAction* copy_;
  QAction* nodesOnly_;
  QAction* entities_;
  QAction* wholeMap_;
  QAction* replace_;
  QAction* releaseZip_;
  QAction* usualWay_;
  QString appliedTo_;  ///< The source that has all the edits, until there is another.
};

}  // namespace nodescope
