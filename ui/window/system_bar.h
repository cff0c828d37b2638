#pragma once

#include <QWidget>
#include <array>

class QAction;
class QTabBar;

namespace nodescope {

class Document;

/// The two actions of the one switch between the stored and the rebuilt graph, by GraphSource. They keep themselves
/// checked and enabled.
std::array<QAction*, 2> makeGraphSwitch(Document& document, QObject* owner, const char* namePrefix);

/// One tab for each of the open file's systems, and the switch.
class SystemBar : public QWidget {
  Q_OBJECT

 public:
  explicit SystemBar(Document& document);

 private:
  void refresh();

  Document& document_;
  QTabBar* tabs_;
  QWidget* graphs_;
};

}  // namespace nodescope
