#pragma once

#include <gtest/gtest.h>

#include <QImage>

#include "tests/support/test_files.h"
#include "ui/document/document.h"
#include "ui/document/settings.h"
#include "ui/window/main_window.h"

namespace nodescope::testing {

/// Handles events until the condition holds. The limit only keeps a broken test from hanging.
bool eventually(const std::function<bool()>& condition);
int countPixels(const QImage& image, QRgb colour);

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

  ScratchFolder scratch;
  std::unique_ptr<Settings> settings;
  std::unique_ptr<Document> document;
  std::unique_ptr<MainWindow> window;
};

}  // namespace nodescope::testing
