#include "core/systems/waypoints/editing/waypoint_map.h"

#include "core/systems/waypoints/ain_file.h"
#include "core/systems/waypoints/build/builder.h"
#include "core/systems/waypoints/editing/source_nodes.h"

namespace nodescope::waypoints {

WaypointMap::WaypointMap(SystemInput input) : input_(std::move(input)) {
  if (!input_.level) input_.shown = GraphSource::Stored;
  if (input_.stored) {
    Result<Graph> stored = loadAin(*input_.stored);
    if (stored || input_.shown == GraphSource::Stored) {
      stored_ = std::make_shared<Graph>(std::move(stored).value());
    } else {
      storedError_ = stored.error();
    }
  }
  if (input_.shown == GraphSource::Stored && !stored_) throw InputError(missingStoredFile(input_.mapFile, ".ain"));
  if (input_.level && !input_.level->source)
    throw InputError({input_.mapFile.describe(), {}, "waypoint graphs belong to Source maps"});
  game_ = chooseGame(stored_.get(), input_.game, level());
}

const NodeRules& WaypointMap::rules() const {
  return nodeRulesOf(game_);
}

const KeyTable& WaypointMap::entities() const {
  return entities_.get({}, [this] {
    KeyTable table;
    if (level() != nullptr) table.addEntities(*level());
    return table;
  });
}

const Connections& WaypointMap::connections() const {
  if (level() == nullptr) throw InputError(input_.missingMap);
  return connections_.get({}, [this] { return Connections(*level()); });
}

const std::vector<Cue>& WaypointMap::cues() const {
  return cues_.get({}, [this] { return findCues(connections()); });
}

const std::shared_ptr<const BuildSite>& WaypointMap::site() const {
  if (level() == nullptr) throw InputError(input_.missingMap);
  return site_.get({}, [this] { return makeSite(*level(), game_, stored_.get()); });
}

const Recording& WaypointMap::rebuild(const Progress& progress) const {
  const std::shared_ptr<const BuildSite>& ground = site();
  return rebuild_.get(progress, [&] { return buildOnSite(*level(), ground, stored_.get(), nullptr, progress); });
}

}  // namespace nodescope::waypoints
