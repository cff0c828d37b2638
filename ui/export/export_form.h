#pragma once

#include <QWidget>

#include "render/picture/series.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace nodescope {

/// What the window has to offer a picture.
struct ExportSource {
  Picture picture;  ///< As the view shows it.
  std::vector<Item> focus;
  std::vector<SavedCamera> bookmarks;
  std::vector<Finding> findings;
  bool cutsOnlyRoofs = false;  ///< The heights are those of a first view.
};

/// The export dialog's choices of view, size and looks.
class ExportForm : public QWidget {
  Q_OBJECT

 public:
  ExportForm();

  /// Takes the title, the heights and the palette from the source, and keeps the other choices.
  void setSource(ExportSource source);
  /// An error says which field cannot be read.
  Result<Picture> finish(Picture picture) const;
  Series series() const;
  void chooseSeries(SeriesKind kind);

 signals:
  void changed();

 private:
  QCheckBox* makeSwitch(const char* name, const QString& text, bool on);
  QSpinBox* makeNumber(const char* name, int least, int most, int value);
  QLineEdit* makeText(const char* name, const QString& text);
  QComboBox* makeChoice(const char* name, const QStringList& choices);
  void layOut();
  void showRows();
  void showHeights();
  int firstHigh() const;
  void chooseHeights(Picture& picture) const;
  Status chooseView(Picture& picture) const;

  ExportSource source_;
  QFormLayout* rows_;
  QComboBox* series_;
  QSpinBox* frames_;
  QComboBox* view_;
  QCheckBox* moveIn_;
  QLineEdit* position_;
  QLineEdit* angles_;
  QSpinBox* fieldOfView_;
  QSpinBox* width_;
  QSpinBox* height_;
  QSpinBox* low_;
  QSpinBox* high_;
  QLineEdit* title_;
  QSpinBox* lineWidth_;
  QCheckBox* legend_;
  QCheckBox* scaleBar_;
  QCheckBox* captions_;
  QCheckBox* findings_;
  QCheckBox* light_;
  QCheckBox* colourBlind_;
  QCheckBox* overlayAlone_;
};

}  // namespace nodescope
