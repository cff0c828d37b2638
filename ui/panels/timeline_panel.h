#pragma once

#include <QWidget>

class QComboBox;
class QLabel;

namespace nodescope {

class Commands;
class Document;

/// The playback controls, the scrubber, and the current event in words.
class TimelinePanel : public QWidget {
  Q_OBJECT

 public:
  TimelinePanel(Document& document, const Commands& commands, const QList<QAction*>& breakpoints, QAction* eventList);

 private:
  void showState();
  void showSentence();
  void showFootstep();

  Document& document_;
  QComboBox* speed_;
  QLabel* sentence_;
  QLabel* footstep_;
  QLabel* counter_;
};

}  // namespace nodescope
