#pragma once

#include <QDialog>

#include "core/model/editing/node_editor.h"
#include "core/model/editing/to_source.h"

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace nodescope {

class Document;
class Settings;

/// Shows what a compiled map's node edits would change in its source, and writes them there.
class SourceDialog : public QDialog {
  Q_OBJECT

 public:
  /// The nodes' map must be a compiled one.
  SourceDialog(Document& document, Settings& settings, std::shared_ptr<const NodeEditor> nodes, QWidget& window);

  /// An empty path stands for none.
  void setSource(const QString& path);

 private:
  bool isForHammer4() const;
  QString mapKey() const;
  QString findSource() const;
  void askForSource();
  void showChanges();
  void apply();

  Document& document_;
  Settings& settings_;
  std::shared_ptr<const NodeEditor> nodes_;
  QString path_;
  std::optional<Level> source_;
  SourceChanges carried_;
  QLabel* file_;
  QPlainTextEdit* list_;
  QLabel* remark_;
  QPushButton* apply_ = nullptr;
};

}  // namespace nodescope
