#pragma once

#include <QObject>

#include "core/model/editing/mesh_editor.h"

class QAction;
class QActionGroup;
class QMenu;

namespace nodescope {

class Document;
class EditCommands;

/// The commands that edit a bot mesh, and what the mouse does to it in edit mode.
class MeshCommands : public QObject {
  Q_OBJECT

 public:
  enum class Tool : std::uint8_t { Select, Split, Draw, Paint };

  MeshCommands(Document& document, EditCommands& editing, QWidget& window);

  /// Null unless a mesh is on show with its edits.
  const MeshEditor* shownMesh() const;
  bool isEditing() const;
  Tool tool() const;
  float grid() const;
  /// In the order in which they were selected.
  std::vector<Item> selectedAreas() const;
  /// As a change's list of areas.
  std::string keysOf(std::span<const Item> areas) const;
  /// What painting gives. Empty takes names away.
  const QString& placeName() const { return placeName_; }
  void setPlaceName(const QString& name);
  /// Moves the selected areas by a step of the grid, or up or down by a unit.
  void nudge(Vec3 direction);
  /// Those that act on the selection.
  QList<QAction*> selectionActions() const;
  /// The tools and those, without Delete, which is the same command as for nodes.
  QList<QAction*> ownActions() const;

  QActionGroup* tools;  ///< In the order of Tool.

 signals:
  /// Edit mode, the tool, the selection or the mesh.
  void stateChanged();
  void placeNameChanged();

 private:
  QAction* addCommand(const char* name, const QString& text, const QString& tip, const QKeySequence& shortcut);
  void addTools();
  void enable();
  void listAttributes();
  /// Two areas, an area and a ladder, or a connection's ends.
  std::optional<std::array<Item, 2>> selectedPair() const;
  void changePair(const char* tool, Arguments more, const QString& title);
  void changeAreas(const char* tool, Arguments more, const QString& title);
  void showPlaces();

  Document& document_;
  EditCommands& editing_;
  QString placeName_;
  QAction* merge_;
  QAction* splice_;
  QAction* connect_;
  QAction* connectOneWay_;
  QAction* disconnect_;
  QAction* name_;
  QMenu* attributes_;
};

}  // namespace nodescope
