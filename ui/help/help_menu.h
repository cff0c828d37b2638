#pragma once

#include <QMenu>

namespace nodescope {

class Manual;

class HelpMenu : public QMenu {
  Q_OBJECT

 public:
  explicit HelpMenu(QWidget& window);

  QAction* tour = nullptr;

 private:
  /// It is made when it is first wanted.
  Manual& manual();

  Manual* manual_ = nullptr;
};

}  // namespace nodescope
