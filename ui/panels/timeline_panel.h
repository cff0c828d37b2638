#pragma once

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;
class QToolButton;

namespace nodescope {

class Commands;
class Document;

/// The playback controls, the scrubber, and the current event and stage in words. While a monster's walk is
/// shown, they are the walk's.
class TimelinePanel : public QWidget {
  Q_OBJECT

 public:
  TimelinePanel(Document& document, const Commands& commands, const QList<QAction*>& breakpoints, QAction* eventList);

  QSize minimumSizeHint() const override;

 protected:
  /// Where one row is too wide for them, the controls take two.
  void resizeEvent(QResizeEvent* event) override;

 private:
  void followDocument();
  void showState();
  void showSentence();
  void showFootstep();
  void showWalk();

  Document& document_;
  QComboBox* speed_;
  QComboBox* walkSpeed_;
  QLabel* outcome_;
  QList<QWidget*> buildParts_;
  QList<QWidget*> walkParts_;
  QLabel* sentence_;
  QLabel* footstep_;
  QLabel* counter_;
  QToolButton* follow_;
  QBoxLayout* controls_;
  int oneRowWidth_ = 0;
};

}  // namespace nodescope
