#pragma once

#include <QObject>

#include "ui/widgets/highlight.h"

namespace nodescope {

/// The panels' drawings in the view. Of several panels, the last to speak is shown.
class AnswerDrawings : public QObject {
  Q_OBJECT

 public:
  /// An empty highlight withdraws the panel's.
  void set(const QObject* panel, Highlight highlight);
  Highlight shown() const { return drawings_.empty() ? Highlight() : drawings_.back().second; }
  /// Whether an answer has been drawn since the last selection. It then stands in for the selection, which would hide
  /// it.
  bool leads() const { return leads_; }
  void giveWay();
  /// It sends no signal.
  void clear();

 signals:
  void changed();

 private:
  std::vector<std::pair<const QObject*, Highlight>> drawings_;
  bool leads_ = false;
};

}  // namespace nodescope
