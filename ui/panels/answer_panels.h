#pragma once

#include <QTimer>
#include <QWidget>

class QVBoxLayout;

namespace nodescope {

class AnswerView;
class Document;

/// The selection's properties.
class InspectorPanel : public QWidget {
  Q_OBJECT

 public:
  explicit InspectorPanel(Document& document);

 private:
  void refresh();

  Document& document_;
  AnswerView* view_;
};

/// A panel whose answer is drawn in the view for as long as the panel can be seen.
class AnswerPanel : public QWidget {
  Q_OBJECT

 public:
  /// A dock behind another tab is not hidden, so its panel has to be told.
  void setInFront(bool inFront);
  bool inFront() const { return inFront_; }

 protected:
  explicit AnswerPanel(Document& document);

  Document& document() const { return document_; }
  AnswerView& view() const { return *view_; }
  void addAboveAnswer(QWidget* widget, int stretch = 0);

 private:
  void publishDrawing();

  Document& document_;
  AnswerView* view_;
  QVBoxLayout* layout_;
  bool inFront_ = false;
};

/// Whether the build stayed within the game's limits.
class LimitsPanel : public AnswerPanel {
  Q_OBJECT

 public:
  explicit LimitsPanel(Document& document);

  bool buildFailed() const;

 private:
  void refresh();
};

/// The system's state at the playback position.
class MomentPanel : public AnswerPanel {
  Q_OBJECT

 public:
  explicit MomentPanel(Document& document);

  bool hasMoments() const;

 private:
  void refresh();

  QTimer pause_;  ///< Playing would otherwise remake the panel for every frame.
};

}  // namespace nodescope
