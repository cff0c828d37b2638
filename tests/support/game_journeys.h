#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/agents/journeys/journey.h"

namespace nodescope::testing {

/// One journey that the game's own code made. tests/data/made/README.md describes the columns.
struct GameJourney {
  std::map<std::string, std::string, std::less<>> columns;

  const std::string& operator[](const std::string& column) const { return columns.at(column); }
  JourneyRequest request(const GameProfile& profile, OrderKind kind = OrderKind::Place) const;
  std::vector<Vec3> waypoints(const Graph& graph) const;
};

std::vector<GameJourney> readGameJourneys(const FileRef& file);

}  // namespace nodescope::testing
