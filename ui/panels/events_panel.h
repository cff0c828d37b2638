#pragma once

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QTableView;

namespace nodescope {

class Document;
class EventModel;

/// The build's events as a list that follows playback. It does no work while it is hidden.
class EventsPanel : public QWidget {
  Q_OBJECT

 public:
  explicit EventsPanel(Document& document);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void setUpTable();
  void listStages();
  void listEvents();
  void followPlayback();
  void jumpTo(const QModelIndex& row);

  Document& document_;
  EventModel* model_;
  QComboBox* stage_;
  QCheckBox* rejections_;
  QCheckBox* selected_;
  QLabel* count_;
  QTableView* table_;
  bool following_ = false;  ///< The current row is being moved by playback, not by the user.
};

}  // namespace nodescope
