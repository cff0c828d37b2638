#pragma once

#include <gtest/gtest.h>

#include <QImage>
#include <QLineEdit>
#include <QMessageBox>

#include "core/systems/nodegraph/editing/edit_tools.h"
#include "tests/support/test_files.h"
#include "tests/support/text_map.h"
#include "ui/document/document.h"
#include "ui/document/settings.h"
#include "ui/window/main_window.h"

namespace nodescope::testing {

/// Handles events until the condition holds. The limit only keeps a broken test from hanging.
bool eventually(const std::function<bool()>& condition);
int countPixels(const QImage& image, QRgb colour);

/// An empty room.
TextMap hall();

/// The real window, on the sample, with settings of its own.
class WindowTest : public ::testing::Test {
 protected:
  void SetUp() override;

  /// Closes the window if there is one, and starts as the program does.
  void start();
  void finishWork();
  QString scratchPath(const char* name) const;

  template <class Widget>
  Widget& child(const QString& name) const {
    return required<Widget>(*window, name);
  }
  template <class Widget>
  static Widget& required(const QObject& parent, const QString& name = {}) {
    auto* found = parent.findChild<Widget*>(name);
    if (found == nullptr) throw std::runtime_error("no such widget: " + name.toStdString());
    return *found;
  }
  /// Clicks a button or a check box.
  void press(const QString& name) const;
  QString textOf(const QString& label, const QString& panel = {}) const;
  void raise(const QString& panel) const;

  Viewport& viewport() const { return child<Viewport>("viewport"); }
  Playback& playback() const { return document->playback(); }
  const NavigationSystem& system() const { return *document->system(); }
  void clickOn(Item node) const;
  /// Of the Tools panel's form.
  QLineEdit& field(const char* id) const { return required<QLineEdit>(child<QWidget>("tools"), id); }

  /// These wait for the work that they start.
  void trigger(const char* action);
  void clickAt(Vec3 place);
  void pressInInspector(const QString& text);
  void open(const char* scratchName);
  void edit(const std::vector<Change>& changes);

  Workbench& workbench() const { return document->workbench(); }
  const Changes& changes() const { return workbench().workspace()->changes(); }
  /// With all edits.
  std::shared_ptr<const NodeGraphSystem> graph() const { return workbench().editedNodeGraph(); }
  /// The node graph's that is on show.
  const Recording& shownBuild() const { return *document->shown()->open.nodeGraph->graphs()->recording(); }
  Item itemAt(const std::string& reference) const { return system().locate(reference).value().item; }
  Bytes contents(const char* scratchName) const { return diskFile(scratch.path() / scratchName).read().value(); }
  /// Presses a button of the next question of this name, in any window. With no button, it presses Escape.
  void answerNext(const char* name, QMessageBox::StandardButton button);

  int answered = 0;
  ScratchFolder scratch;
  std::unique_ptr<Settings> settings;
  std::unique_ptr<Document> document;
  std::unique_ptr<MainWindow> window;

 private:
  QObject answers_;
};

}  // namespace nodescope::testing
