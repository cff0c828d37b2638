#pragma once

#include <QWidget>

#include <map>

#include "core/model/editing/told_edit.h"
#include "core/workspace/workspace.h"

class QLabel;
class QListWidget;
class QPushButton;

namespace nodescope {

class Document;

/// Lists every edit, and reverts any of them. All changes to one node are one edit.
class EditsPanel : public QWidget {
  Q_OBJECT
 public:
  explicit EditsPanel(Document& document);

 private:
  struct Edit {
    QString text;
    std::vector<std::size_t> changes;  ///< In the workspace's list.
    EntityId node;                     ///< None for any other edit.
    Bounds place;
    QString purpose;  ///< The problem that its last change fixes.
  };

  static Edit describeNode(const NodeEditor& editor, EntityId node);
  /// As it is typed, until its system has been shown.
  ToldEdit tellByForm(const SystemChange& each) const;
  void learnTools();
  void list();
  /// Marks the mesh edits that the mesh on show does not have.
  void markAbsent();
  void goTo(int row);
  void revertChosen();

  Document& document_;
  QLabel* hint_;
  QLabel* purpose_;
  QListWidget* list_;
  QPushButton* revert_;
  std::vector<Edit> edits_;
  std::map<SystemId, std::vector<Form>> toolForms_;
};

}  // namespace nodescope
