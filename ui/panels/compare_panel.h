#pragma once

#include "core/workspace/workspace.h"
#include "ui/document/worker.h"
#include "ui/panels/answer_panels.h"

class QMainWindow;

namespace nodescope {

class Settings;

/// Sets the open map against another version of it. Both are taken as their files have them, without the user's edits.
class ComparePanel : public AnswerPanel {
  Q_OBJECT
 public:
  ComparePanel(Document& document, Settings& settings);

  /// The older file counts as the earlier version, except that a compile is always earlier than a source.
  void compareWithFile(const FileRef& file);

  QAction* lastCompile;
  QAction* partner;  ///< A compile's source, or a source's compile.
  QAction* anotherFile;

 signals:
  void wantsFront();

 private:
  struct Version {
    Workspace workspace;
    std::optional<std::filesystem::file_time_type> saved;
  };

  void take(const Workspace& workspace, bool isReload);
  void enable();
  void compareWithPartner();
  void askForFile(const QString& title);
  void run(std::function<Answer(const Progress&)> comparison);

  Settings& settings_;
  std::optional<Version> current_;
  std::optional<Workspace> earlier_;  ///< Before the last reload that brought a new file.
  Worker comparer_;
};

/// The panel is hidden until something is compared.
ComparePanel* addCompareDock(QMainWindow& window, Document& document, Settings& settings);

}  // namespace nodescope
