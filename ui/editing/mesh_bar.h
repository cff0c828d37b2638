#pragma once

#include <QToolBar>

class QComboBox;
class QLabel;

namespace nodescope {

class Document;
class EditCommands;
class MeshCommands;

/// The row above the view while a bot mesh is edited: the tools, what can be done to the selection, and a place name.
class MeshBar : public QToolBar {
  Q_OBJECT

 public:
  MeshBar(Document& document, EditCommands& editing, MeshCommands& mesh);

 private:
  void refresh();
  void listPlaces();
  QString hintForTool() const;

  Document& document_;
  EditCommands& editing_;
  MeshCommands& mesh_;
  QComboBox* grid_;
  QComboBox* place_;
  QLabel* hint_;
};

}  // namespace nodescope
