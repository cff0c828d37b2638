#pragma once

#include <QWidget>

class QLineEdit;
class QListWidget;
class QTextBrowser;

namespace nodescope {

/// The pages of docs/, which are compiled in, with a list of them that a search narrows.
class Manual : public QWidget {
  Q_OBJECT

 public:
  explicit Manual(QWidget* parent);

  /// "debugging.md", or with a heading "window.md#the-view". It comes to the front.
  void showPage(const QString& link);

 private:
  void listPages();
  /// At the first match of the search.
  void display(const QString& page);
  void follow(const QUrl& link);
  void goToHeading(const QString& anchor);

  QLineEdit* search_;
  QListWidget* pages_;
  QTextBrowser* browser_;
  QString shown_;
};

}  // namespace nodescope
