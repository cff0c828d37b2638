#pragma once

#include "core/base/io/progress.h"
#include "core/systems/senses/moment.h"

namespace nodescope::senses {

/// A scenario played to its end. Any moment is played again from the last one that was kept before it.
class Run {
 public:
  /// Throws InputError if too much happens to keep.
  explicit Run(Cast cast, const Progress& progress = {});

  const Cast& cast() const { return cast_; }
  const Log& log() const { return log_; }
  std::span<const LogEntry> logOf(Tick tick) const;
  Moment at(Tick tick) const;

  /// The loudest player's slot, by tick from 0.
  const std::vector<int>& playerVolumes() const { return playerVolumes_; }
  std::size_t mostSlotsUsed() const { return mostSlotsUsed_; }
  /// Where each monster went: its origin whenever that changed.
  const std::vector<std::vector<Vec3>>& trails() const { return trails_; }

  /// When a source was in the pool: from `made`, and until `swept`.
  struct Life {
    std::optional<Tick> made;  ///< None if the scenario ends before it.
    std::optional<Tick> swept;
    Pool::Slot slot = Pool::kEnd;

    bool dropped() const { return made && slot == Pool::kEnd; }
  };
  const Life& lifeOf(SourceId source) const { return lives_[source.index()]; }

 private:
  Cast cast_;
  Log log_;
  std::vector<Moment> kept_;
  std::vector<int> playerVolumes_{0};
  std::size_t mostSlotsUsed_ = 0;
  std::vector<std::vector<Vec3>> trails_;
  std::vector<Life> lives_;
};

}  // namespace nodescope::senses
