#include "core/systems/navmesh/files/for_source.h"

#include <algorithm>

namespace nodescope::navmesh {
namespace {

constexpr float kUnknownArrival = 120;

void listLadders(Mesh& mesh) {
  std::uint32_t lastId = 0;
  for (Ladder& ladder : mesh.ladders) {
    ladder.id = ++lastId;
    ladder.storedLength = ladder.length();
    for (Area& area : mesh.areas) {
      if (area.id == ladder.bottomArea && !ladder.dangling) area.source.ladders[SourceFields::Up].push_back(ladder.id);
      if (std::ranges::count(ladder.topAreas, area.id) > 0)
        area.source.ladders[SourceFields::Down].push_back(ladder.id);
    }
  }
}

}  // namespace

Mesh convertedFor(SourceGame game, Mesh mesh) {
  mesh.version = kLastVersion;
  mesh.subVersion = static_cast<std::uint32_t>(game);
  mesh.gameData = std::array{GameData::None, GameData::Approaches, GameData::Flags}[mesh.subVersion];
  mesh.analysed = 0;
  mesh.hasUnnamedAreas = std::ranges::count(mesh.areas, 0, &Area::place) > 0 ? 1 : 0;
  mesh.trailing.clear();
  for (Area& area : mesh.areas) {
    if (game == SourceGame::CounterStrike) area.source.arrivalTimes.fill(kUnknownArrival);
    if (game != SourceGame::CounterStrike) area.approaches.clear();
    for (Spot& spot : area.spots) {
      if ((spot.flags & Spot::kInCover) == 0) spot.flags |= Spot::kExposed;
    }
  }
  listLadders(mesh);
  return mesh;
}

}  // namespace nodescope::navmesh
