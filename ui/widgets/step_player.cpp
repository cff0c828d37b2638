#include "ui/widgets/step_player.h"

#include <algorithm>

namespace nodescope {
namespace {

/// The player aims to take this long, within limits on the time of one step.
constexpr double kPlaySeconds = 6;
constexpr double kReplaySeconds = 2;
constexpr double kFewestStepsPerSecond = 2.5;
constexpr double kMostStepsPerSecond = 33;
constexpr double kLongestWalkSeconds = 12;
constexpr std::size_t kRealTime = 2;
constexpr int kTickMilliseconds = 20;
constexpr double kLongestTickSeconds = 0.5;

}  // namespace

StepPlayer::StepPlayer() {
  timer_.setInterval(kTickMilliseconds);
  connect(&timer_, &QTimer::timeout, this, &StepPlayer::tick);
}

void StepPlayer::reset(std::shared_ptr<const Answer> answer) {
  timer_.stop();
  answer_ = std::move(answer);
  position_ = end();
  const double seconds = gameClock() != nullptr ? end() / gameClock()->stepsPerSecond : 0;
  for (speed_ = kRealTime; speed_ + 1 < kWalkSpeeds.size() && seconds / kWalkSpeeds[speed_] > kLongestWalkSeconds;)
    ++speed_;
  emit moved();
  emit stateChanged();
}

std::string_view StepPlayer::caption() const {
  return position_ == 0 ? std::string_view() : answer_->drawing.steps[position_ - 1];
}

void StepPlayer::seek(PlaybackPosition position) {
  setPlaying(false);
  moveTo(position);
}

void StepPlayer::stepBy(int steps) {
  seek(static_cast<PlaybackPosition>(std::max(static_cast<int>(position_) + steps, 0)));
}

void StepPlayer::stepToMilestone(bool forward) {
  PlaybackPosition target = forward ? end() : 0;
  for (const GameClock::Milestone& milestone : gameClock()->milestones) {
    if (forward && milestone.step > position_) target = std::min(target, milestone.step);
    if (!forward && milestone.step < position_) target = milestone.step;
  }
  seek(target);
}

void StepPlayer::setPlaying(bool playing) {
  if (playing) {
    if (position_ == end()) moveTo(0);
    playUpTo(end(), kPlaySeconds);
  } else if (timer_.isActive()) {
    timer_.stop();
    emit stateChanged();
  }
}

void StepPlayer::playInto(PlaybackPosition step) {
  constexpr double kLeadSeconds = 2;
  seek(step - std::min(step, static_cast<PlaybackPosition>(kLeadSeconds * gameClock()->stepsPerSecond)));
  setSpeed(kRealTime);
  setPlaying(true);
}

void StepPlayer::replay(StepRange steps) {
  seek(steps.first);
  playUpTo(steps.last, kReplaySeconds);
}

void StepPlayer::setSpeed(std::size_t speed) {
  if (speed >= kWalkSpeeds.size()) return;
  speed_ = speed;
  emit stateChanged();
}

void StepPlayer::moveTo(PlaybackPosition position) {
  position_ = std::min(position, end());
  emit moved();
}

void StepPlayer::playUpTo(PlaybackPosition last, double seconds) {
  lastToPlay_ = std::min(last, end());
  if (lastToPlay_ <= position_) return;
  stepsPerSecond_ = std::clamp((lastToPlay_ - position_) / seconds, kFewestStepsPerSecond, kMostStepsPerSecond);
  carry_ = 0;
  clock_.start();
  timer_.start();
  emit stateChanged();
}

// A walk keeps the game's time. Other steps come one at a time, so that a slow machine still shows them all.
void StepPlayer::tick() {
  const double seconds = std::min(static_cast<double>(clock_.restart()) / 1000, kLongestTickSeconds);
  carry_ = gameClock() != nullptr ? carry_ + seconds * gameClock()->stepsPerSecond * kWalkSpeeds[speed_]
                                  : std::min(carry_ + seconds * stepsPerSecond_, 1.5);
  const auto steps = static_cast<PlaybackPosition>(carry_);
  if (steps == 0) return;
  carry_ -= steps;
  moveTo(std::min(position_ + steps, lastToPlay_));
  if (position_ == lastToPlay_) setPlaying(false);
}

}  // namespace nodescope
