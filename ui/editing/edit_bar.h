#pragma once

#include <QToolBar>

#include <array>
#include <functional>

#include "core/level/entity.h"

class QComboBox;
class QDockWidget;
class QDoubleSpinBox;
class QLabel;
class QMainWindow;

namespace nodescope {

class Document;
class Editor;
class EditTools;

/// The row above the view in edit mode: the grid, and the selected node's values or the selected entity's "what if".
class EditBar : public QToolBar {
  Q_OBJECT

 public:
  EditBar(Document& document, Editor& editor, EditTools& tools);

 private:
  QComboBox* makeGrid();
  QWidget* makeNodeFields();
  QWidget* makeWhatIf();
  void edit(const QString& undoText, const std::function<void(Entity&)>& change);
  EntityId selectedBrushes() const;
  void refresh();

  Document& document_;
  Editor& editor_;
  EditTools& tools_;
  std::array<QDoubleSpinBox*, 3> origin_{};
  std::array<QDoubleSpinBox*, 3> hints_{};
  QComboBox* kind_ = nullptr;
  QComboBox* whatIf_ = nullptr;
  QLabel* subject_ = nullptr;
  QLabel* count_;
  QAction* nodePlace_ = nullptr;
  QAction* whatIfPlace_ = nullptr;
  QAction* hintPlace_ = nullptr;
};

/// Lists what repair changes. It shows while repair is on.
void addRepairDock(QMainWindow& window, Editor& editor);

}  // namespace nodescope
