#include "ui/document/playback.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace nodescope {
namespace {

using Unit = PlaybackSpeed::Unit;

constexpr std::array<PlaybackSpeed, 7> kSpeeds{{
    {"slow-footsteps", "Footsteps, slowly", Unit::Footsteps, 5},
    {"footsteps", "Footsteps", Unit::Footsteps, 25},
    {"10-events", "10 events a second", Unit::Events, 10},
    {"100-events", "100 events a second", Unit::Events, 100},
    {"2-minutes", "All in 2 minutes", Unit::Builds, 1.0 / 120},
    {"30-seconds", "All in 30 seconds", Unit::Builds, 1.0 / 30},
    {"10-seconds", "All in 10 seconds", Unit::Builds, 1.0 / 10},
}};
constexpr std::size_t kDefaultSpeed = 5;

constexpr int kTickMilliseconds = 20;
constexpr double kLongestTickSeconds = 0.5;
constexpr double kFootstepsPerSecondWhenPaused = 15;
/// How long a finished event stays, in footsteps, so that its outcome can be seen.
constexpr double kRestInFootsteps = 4;
/// The part of the timeline that the stages share equally; the rest goes by their event counts.
constexpr double kEqualPart = 0.7;

}  // namespace

std::span<const PlaybackSpeed> playbackSpeeds() {
  return kSpeeds;
}

Playback::Playback() : speed_(kDefaultSpeed) {
  timer_.setInterval(kTickMilliseconds);
  connect(&timer_, &QTimer::timeout, this, &Playback::tick);
}

void Playback::reset(std::shared_ptr<const NavigationSystem> system) {
  system_ = std::move(system);
  position_ = end();
  drawing_ = nullptr;
  playing_ = false;
  updateClock();
}

std::optional<EventIndex> Playback::currentEvent() const {
  if (position_ == 0 || atEnd()) return std::nullopt;
  return position_ - 1;
}

void Playback::seek(PlaybackPosition position) {
  carry_ = 0;
  moveTo(std::min(position, end()), Footsteps::Skip);
}

void Playback::step(StepSize size, StepDirection direction) {
  setPlaying(false);
  const bool forward = direction == StepDirection::Forward;
  const PlaybackPosition limit = forward ? end() : 0;
  PlaybackPosition target = size == StepSize::All ? limit : position_;
  while (target != limit) {
    target = forward ? target + 1 : target - 1;
    if (target == limit || isBoundary(target, size)) break;
  }
  carry_ = 0;
  moveTo(target, Footsteps::Play);
}

void Playback::stepTo(EventIndex event) {
  setPlaying(false);
  carry_ = 0;
  moveTo(event + 1, Footsteps::Play);
}

std::optional<EventIndex> Playback::find(const EventFilter& filter, StepDirection direction) const {
  const EventIndex count = end();
  const EventIndex lastTold = position_ > 0 ? position_ - 1 : 0;
  for (EventIndex passed = 0; passed < count; ++passed) {
    const EventIndex event =
        (direction == StepDirection::Forward ? position_ + passed : lastTold + count - 1 - passed) % count;
    if (filter.accepts(system_->facts(event))) return event;
  }
  return std::nullopt;
}

bool Playback::isBoundary(PlaybackPosition position, StepSize size) const {
  if (size == StepSize::Event) return true;
  if (std::ranges::any_of(system_->stages(), [&](const Stage& stage) { return stage.first == position; })) return true;
  return size == StepSize::Node && system_->facts(position - 1).node != system_->facts(position).node;
}

const Stage* Playback::stageInGameTime() const {
  const Stage& last = system_->stages().back();
  return last.eventsPerSecond && last.first > 0 && position_ >= last.first ? &last : nullptr;
}

double Playback::shareOf(const Stage& stage) const {
  return kEqualPart / static_cast<double>(system_->stages().size()) + (1 - kEqualPart) * stage.count / end();
}

double Playback::timeOf(double position) const {
  if (end() == 0) return 0;
  double time = 0;
  for (const Stage& stage : system_->stages()) {
    time += shareOf(stage) * std::clamp((position - stage.first) / stage.count, 0.0, 1.0);
  }
  return time;
}

double Playback::positionAt(double time) const {
  if (end() == 0 || time <= 0) return 0;
  for (const Stage& stage : system_->stages()) {
    const double share = shareOf(stage);
    if (time < share) return stage.first + time / share * stage.count;
    time -= share;
  }
  return end();
}

void Playback::setPlaying(bool playing) {
  playing = playing && end() > 0;
  if (playing == playing_) return;
  if (playing && atEnd()) seek(stageInGameTime() != nullptr ? stageInGameTime()->first : 0);
  playing_ = playing;
  carry_ = 0;
  updateClock();
  emit stateChanged();
}

void Playback::setSpeed(std::size_t speed) {
  if (speed == speed_ || speed >= kSpeeds.size()) return;
  speed_ = speed;
  carry_ = 0;
  emit stateChanged();
}

void Playback::setCameraFollows(bool follows) {
  if (std::exchange(cameraFollows_, follows) != follows) emit stateChanged();
}

Highlight Playback::highlight() const {
  if (!drawing_) return {};
  return {{drawing_, &drawing_->overlay}, drawing_->steps.empty() ? kEndOfPlayback : footstep_};
}

std::string_view Playback::footstepCaption() const {
  if (!drawing_ || footstep_ == 0) return {};
  return drawing_->steps[footstep_ - 1];
}

void Playback::moveTo(PlaybackPosition position, Footsteps footsteps) {
  if (position == position_) return;
  position_ = position;
  const std::optional<EventIndex> event = currentEvent();
  drawing_ = event ? std::make_shared<const Drawing>(system_->highlight(*event)) : nullptr;
  footstep_ = drawing_ ? lastStep(*drawing_) : 0;
  if (footsteps == Footsteps::Play) footstep_ = std::min(footstep_, PlaybackPosition{1});
  if (atEnd()) setPlaying(false);
  updateClock();
  emit moved();
  emit highlightChanged();
}

void Playback::tick() {
  const double seconds = std::min(static_cast<double>(clock_.restart()) / 1000, kLongestTickSeconds);
  const PlaybackSpeed& speed = kSpeeds[speed_];
  if (speed.unit == Unit::Footsteps) {
    advanceFootstep(seconds * speed.perSecond);
  } else if (!playing_) {
    advanceFootstep(seconds * kFootstepsPerSecondWhenPaused);
  } else {
    const double now = position_ + carry_;
    const Stage* timed = speed.unit == Unit::Builds ? stageInGameTime() : nullptr;
    const double amount = seconds * (timed != nullptr ? *timed->eventsPerSecond : speed.perSecond);
    const bool byEvents = speed.unit == Unit::Events || timed != nullptr;
    const double wanted = byEvents ? now + amount : positionAt(timeOf(now) + amount);
    const double next = std::min<double>(std::max(wanted, now), end());
    // Rounding up shows each event during its own part of the timeline, which matters in a stage of one or two.
    const auto whole = std::max(position_, static_cast<PlaybackPosition>(byEvents ? next : std::ceil(next)));
    carry_ = next - whole;
    moveTo(whole, Footsteps::Skip);
  }
}

// At most one footstep per tick, so that a slow machine still shows them all.
void Playback::advanceFootstep(double amount) {
  carry_ += amount;
  if (hasFootstepsLeft()) {
    if (carry_ < 1) return;
    carry_ = std::min(carry_ - 1, 1.0);
    ++footstep_;
    updateClock();
    emit highlightChanged();
  } else if (playing_ && carry_ >= kRestInFootsteps) {
    carry_ = 0;
    moveTo(position_ + 1, Footsteps::Play);
  }
}

void Playback::updateClock() {
  if (!playing_ && !hasFootstepsLeft()) {
    timer_.stop();
  } else if (!timer_.isActive()) {
    clock_.start();
    timer_.start();
  }
}

}  // namespace nodescope
