#pragma once

#include <QObject>
#include <QPointer>

#include "ui/widgets/step_player.h"

namespace nodescope {

/// The panels' drawings in the view. Of several panels, the last to speak is shown.
class AnswerDrawings : public QObject {
  Q_OBJECT

 public:
  /// An empty highlight withdraws the panel's. If its player has a walk, the timeline plays that.
  void set(const QObject* panel, Highlight highlight, StepPlayer* player = nullptr);
  Highlight shown() const { return drawings_.empty() ? Highlight() : drawings_.back().highlight; }
  /// The shown walk, which has the timeline in place of the build; null if there is none.
  StepPlayer* walk() const { return walk_; }
  /// Gives the view and the timeline back to the build, until the walk is moved or asked for again.
  void leaveWalk();
  /// Whether an answer has been drawn since the last selection. It then stands in for the selection, which would hide
  /// it.
  bool leads() const { return leads_; }
  void giveWay();
  /// It sends no signal but `walkChanged`.
  void clear();

 signals:
  void changed();
  /// There is another walk or none, or its player has moved, started or stopped.
  void walkChanged();

 private:
  struct Entry {
    const QObject* panel = nullptr;
    Highlight highlight;
    QPointer<StepPlayer> player;
  };

  void setWalk(StepPlayer* player);

  std::vector<Entry> drawings_;
  QPointer<StepPlayer> walk_;
  bool leads_ = false;
};

}  // namespace nodescope
