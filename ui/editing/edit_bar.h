#pragma once

#include <QToolBar>

#include <array>
#include <functional>

#include "core/model/editing/node_tools.h"

class QComboBox;
class QDockWidget;
class QDoubleSpinBox;
class QLabel;
class QMainWindow;

namespace nodescope {

class Document;
class EditCommands;

/// The row above the view in edit mode: the grid, and the selected node's values or the selected entity's "what if".
class EditBar : public QToolBar {
  Q_OBJECT

 public:
  EditBar(Document& document, EditCommands& tools);

 private:
  QComboBox* makeGrid();
  QWidget* makeNodeFields();
  QWidget* makeWhatIf();
  /// For every selected node.
  void setValue(const std::string& id, const std::string& value, const QString& undoText);
  void moveAlong(int axis, float to);
  void showNode(const Entity& node, const NodeRules& rules);
  void showWhatIf(const Entity& entity, EntityId id);
  void refresh();

  Document& document_;
  EditCommands& tools_;
  std::array<QDoubleSpinBox*, 3> origin_{};
  std::array<QDoubleSpinBox*, 3> hints_{};
  QComboBox* grid_ = nullptr;
  QComboBox* kind_ = nullptr;
  QComboBox* whatIf_ = nullptr;
  QLabel* subject_ = nullptr;
  QLabel* hint_;
  QLabel* count_;
  const NodeRules* listedRules_ = nullptr;  ///< Whose kinds the box has.
  QAction* nodePlace_ = nullptr;
  QAction* whatIfPlace_ = nullptr;
  QAction* hintPlace_ = nullptr;
};

/// Lists what repair changes. It shows while repair is on.
void addRepairDock(QMainWindow& window, Document& document);

}  // namespace nodescope
