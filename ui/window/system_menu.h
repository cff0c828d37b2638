#pragma once

#include <QMenu>

#include "core/base/io/file_type.h"
#include "core/workspace/system_id.h"

namespace nodescope {

class Document;

/// Chooses a system and its graph, lays another over it, and saves its file.
class SystemMenu : public QMenu {
  Q_OBJECT

 public:
  SystemMenu(Document& document, QWidget& window);

  /// In the background. A failure is reported through the document.
  void saveTo(SystemId id, const QString& path, const std::optional<Change>& game = {});

  /// The node graph's, whichever system is shown.
  QAction* saveGraph;
  /// Visible while a bot mesh is shown.
  QAction* saveMesh;
  QAction* saveOwnFile;  ///< For the File menu: sectors, or a scenario.

 private:
  void listSystems();
  void refresh();
  void askToSave(SystemId id);
  FileType fileTypeOf(SystemId id, const std::optional<Change>& game) const;

  Document& document_;
  QMenu* companions_;
  QAction* save_;
  std::vector<SystemId> listed_;
  QList<QAction*> choices_;
  QList<QAction*> companionChoices_;
};

}  // namespace nodescope
