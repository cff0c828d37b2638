#pragma once

#include <QWidget>

#include "render/picture/picture.h"

class QComboBox;
class QLineEdit;
class QListWidget;

namespace nodescope {

/// What an exported picture is about: the colours of its links, its rows and its focus.
class SubjectForm : public QWidget {
  Q_OBJECT

 public:
  SubjectForm();

  /// Starts from the window's picture, and from the items that are in focus there.
  void setSource(const Picture& picture, std::span<const Item> focus);
  /// An error says why the focus cannot be found.
  Result<Picture> picture() const;

 signals:
  void changed();

 private:
  void chooseColours();
  void listRows();
  void readRows();

  Picture picture_;  ///< With the chosen colours and rows.
  QComboBox* colours_;
  QLineEdit* focus_;
  QListWidget* rows_;
};

}  // namespace nodescope
