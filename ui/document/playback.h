#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <span>

#include "core/model/navigation_system.h"
#include "ui/document/event_filter.h"
#include "ui/widgets/highlight.h"

namespace nodescope {

enum class StepSize : std::uint8_t { Event, Node, Stage, All };
enum class StepDirection : std::uint8_t { Back, Forward };

struct PlaybackSpeed {
  enum class Unit : std::uint8_t { Footsteps, Events, Builds };

  const char* id;  ///< For the settings.
  const char* title;
  Unit unit;
  double perSecond;
};

/// From slow to fast.
std::span<const PlaybackSpeed> playbackSpeeds();

/// A position in a system's recording, and the clock that moves it.
class Playback : public QObject {
  Q_OBJECT

 public:
  Playback();

  /// Stops, at the end of the system's recording. It sends no signal: the document announces the new system.
  void reset(std::shared_ptr<const NavigationSystem> system);

  PlaybackPosition position() const { return position_; }
  PlaybackPosition end() const { return system_ ? system_->eventCount() : 0; }
  bool atEnd() const { return position_ == end(); }
  /// None before the first event and in the finished build.
  std::optional<EventIndex> currentEvent() const;
  void seek(PlaybackPosition position);
  /// Pauses, moves, and plays the footsteps of the event that it arrives at.
  void step(StepSize size, StepDirection direction);
  /// The same, to one event.
  void stepTo(EventIndex event);
  /// The nearest event that the filter accepts. The search wraps round at the ends of the build.
  std::optional<EventIndex> find(const EventFilter& filter, StepDirection direction) const;

  /// The timeline runs from 0 to 1. Every stage has a fair part of it, however few its events.
  double timeOf(double position) const;
  double positionAt(double time) const;

  bool playing() const { return playing_; }
  /// Playing from the end starts again, or replays a last stage that runs in game time.
  void setPlaying(bool playing);
  /// An index into `playbackSpeeds()`.
  std::size_t speed() const { return speed_; }
  void setSpeed(std::size_t speed);
  bool cameraFollows() const { return cameraFollows_; }
  void setCameraFollows(bool follows);

  /// The current event, at the footstep that it has reached.
  Highlight highlight() const;
  /// Empty if the current event has no footsteps.
  std::string_view footstepCaption() const;

 signals:
  void moved();
  /// The event or its footstep has changed.
  void highlightChanged();
  /// Playing, the speed or following has changed.
  void stateChanged();

 private:
  enum class Footsteps : std::uint8_t { Skip, Play };

  void moveTo(PlaybackPosition position, Footsteps footsteps);
  bool isBoundary(PlaybackPosition position, StepSize size) const;
  /// The last stage, if playback is in it and it runs in game time after others.
  const Stage* stageInGameTime() const;
  double shareOf(const Stage& stage) const;
  bool hasFootstepsLeft() const { return drawing_ && footstep_ < lastStep(*drawing_); }
  void tick();
  void advanceFootstep(double amount);
  void updateClock();

  std::shared_ptr<const NavigationSystem> system_;
  PlaybackPosition position_ = 0;
  std::shared_ptr<const Drawing> drawing_;
  PlaybackPosition footstep_ = 0;
  double carry_ = 0;  ///< How much of the next event or footstep has passed; negative while it runs ahead.

  bool playing_ = false;
  std::size_t speed_;
  bool cameraFollows_ = false;
  QTimer timer_;
  QElapsedTimer clock_;
};

}  // namespace nodescope
