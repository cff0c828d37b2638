#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <array>

#include "ui/widgets/highlight.h"

namespace nodescope {

/// How many times faster than in the game a walk can be played.
inline constexpr std::array kWalkSpeeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0};

/// A position in an answer's steps, and the clock that moves it.
class StepPlayer : public QObject {
  Q_OBJECT

 public:
  StepPlayer();

  /// Stops at the last step. The answer may be null.
  void reset(std::shared_ptr<const Answer> answer);
  const std::shared_ptr<const Answer>& answer() const { return answer_; }
  /// Null unless the steps are moments of the game.
  const GameClock* gameClock() const { return answer_ && answer_->drawing.clock ? &*answer_->drawing.clock : nullptr; }

  PlaybackPosition position() const { return position_; }
  PlaybackPosition end() const { return answer_ ? lastStep(answer_->drawing) : 0; }
  /// Empty before the first step.
  std::string_view caption() const;
  /// These pause.
  void seek(PlaybackPosition position);
  void stepBy(int steps);
  void stepToMilestone(bool forward);

  bool playing() const { return timer_.isActive(); }
  /// Playing from the end starts again.
  void setPlaying(bool playing);
  void replay(StepRange steps);
  /// From a moment before this step, as fast as in the game.
  void playInto(PlaybackPosition step);
  /// An index into `kWalkSpeeds`. A new walk gets one that shows it in a few seconds.
  std::size_t speed() const { return speed_; }
  void setSpeed(std::size_t speed);

 signals:
  void moved();
  /// Playing or the speed has changed.
  void stateChanged();

 private:
  void moveTo(PlaybackPosition position);
  void playUpTo(PlaybackPosition last, double seconds);
  void tick();

  std::shared_ptr<const Answer> answer_;
  PlaybackPosition position_ = 0;
  PlaybackPosition lastToPlay_ = 0;
  double stepsPerSecond_ = 1;  ///< For steps that have no time of their own.
  double carry_ = 0;
  std::size_t speed_ = 0;
  QTimer timer_;
  QElapsedTimer clock_;
};

}  // namespace nodescope
