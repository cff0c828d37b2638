#pragma once

#include <QTimer>
#include <QWidget>

class QVBoxLayout;

namespace nodescope {

class AnswerView;
class Document;

/// Makes a click on a row select its item, and one on a button make its change or ask its question.
void connectClicks(const AnswerView& view, Document& document);

/// A panel whose answer is drawn in the view for as long as the panel can be seen.
class AnswerPanel : public QWidget {
  Q_OBJECT

 public:
  /// A dock behind another tab is not hidden, so its panel has to be told.
  void setInFront(bool inFront);
  bool inFront() const { return inFront_; }
  /// For the shown system. A panel that has nothing is hidden.
  virtual bool hasSomethingToOffer() const { return true; }

 protected:
  explicit AnswerPanel(Document& document);

  Document& document() const { return document_; }
  AnswerView& view() const { return *view_; }
  void addAboveAnswer(QWidget* widget, int stretch = 0);
  virtual void cameToFront() {}
  virtual void leftFront() {}

 private:
  void publishDrawing();

  Document& document_;
  AnswerView* view_;
  QVBoxLayout* layout_;
  bool inFront_ = false;
};

/// Bad nodes: whether any node stops the build, and how close each one comes.
class LimitsPanel : public AnswerPanel {
  Q_OBJECT

 public:
  explicit LimitsPanel(Document& document);

  bool buildFailed() const;
  bool hasSomethingToOffer() const override;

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
