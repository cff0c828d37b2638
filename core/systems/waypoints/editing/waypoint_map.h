#pragma once

#include "core/base/io/lazy.h"
#include "core/model/editing/node_tools.h"
#include "core/model/system_input.h"
#include "core/systems/waypoints/build/build_site.h"
#include "core/systems/waypoints/build/recording.h"
#include "core/systems/waypoints/outputs/cues.h"

namespace nodescope::waypoints {

/// A Source map and its stored graph, without any edit. There is at least one of the two. What is slow is made when it
/// is first needed, on any thread.
class WaypointMap {
 public:
  /// Throws InputError if the stored graph is to be shown and cannot be read.
  explicit WaypointMap(SystemInput input);

  const SystemInput& input() const { return input_; }
  /// Null if there is none.
  const Level* level() const { return input_.level.get(); }
  const std::shared_ptr<const Graph>& stored() const { return stored_; }
  const std::optional<Error>& storedError() const { return storedError_; }
  Game game() const { return game_; }
  const NodeRules& rules() const;
  /// The keys of the level's entities.
  const KeyTable& entities() const;

  // These throw InputError without a map.
  const Connections& connections() const;
  const std::vector<Cue>& cues() const;
  const std::shared_ptr<const BuildSite>& site() const;
  const Recording& rebuild(const Progress& progress) const;

 private:
  SystemInput input_;
  std::shared_ptr<const Graph> stored_;
  std::optional<Error> storedError_;
  Game game_ = Game::HalfLife2;
  Lazy<KeyTable> entities_;
  Lazy<Connections> connections_;
  Lazy<std::vector<Cue>> cues_;
  Lazy<std::shared_ptr<const BuildSite>> site_;
  Lazy<Recording> rebuild_;
};

}  // namespace nodescope::waypoints
