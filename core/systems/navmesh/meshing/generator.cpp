#include "core/systems/navmesh/meshing/generator.h"

#include <fmt/format.h>

#include "core/base/io/error.h"
#include "core/base/io/text.h"
#include "core/systems/navmesh/analysis/analysis.h"
#include "core/systems/navmesh/generate/draft.h"
#include "core/systems/navmesh/generate/ladders.h"
#include "core/systems/navmesh/landmarks.h"

namespace nodescope::navmesh {
namespace {

void sample(const Space& space, const Options& options, Recording& recording, const Progress& progress) {
  Flood flood(space, options.sampling, options.rules, recording, progress);
  const std::vector<Ladder> ladders = findLadders(space);
  // The game has only one seed before the ladders', so further ones come after them.
  const auto spreadFrom = [&](Vec3 seed) {
    const bool first = recording.samples.empty();
    const bool landed = flood.spreadFrom(seed);
    if (landed && first) flood.spreadFromLadders(ladders);
    return landed;
  };
  bool hasSpawn = false;
  for (const Landmark& landmark : options.fromSpawns ? findLandmarks(space) : std::vector<Landmark>{}) {
    hasSpawn |= landmark.isSpawn();
    if (landmark.isSpawn() && !flood.reaches(landmark.seed())) spreadFrom(landmark.seed());
  }
  for (const Vec3 seed : options.seeds) {
    if (!spreadFrom(seed)) refuse(fmt::format("there is no floor to stand on at the seed {}", formatPoint(seed)));
  }
  if (!recording.samples.empty()) return;
  refuse(hasSpawn ? "no spawn point has a floor under it. Move one, or give a seed"
                  : "there is no spawn point to start the mesh from. Add an info_player_start, or give a seed");
}

Mesh finish(const Draft& draft) {
  Mesh mesh;
  for (const Piece& piece : draft.pieces) {
    if (!piece.alive) continue;
    Area area{piece, draft.recording.shapes[piece.shape].id, piece.attributes};
    for (const Direction side : kDirections) {
      for (const AreaIndex next : piece.connections[side])
        area.connections[side].push_back(static_cast<AreaId>(next.value + 1));
    }
    if (area.normal().z < kLeastFloorNormal) {
      area.attributes |= attribute::kJump;
      draft.recording.add(Event::Kind::JumpArea, mesh.areas.size());
    }
    draft.recording.shapeOfArea.push_back(piece.shape);
    mesh.areas.push_back(std::move(area));
  }
  return mesh;
}

}  // namespace

Generated generate(const Space& space, const Options& options, const Progress& progress) {
  Recording recording;
  sample(space, options, recording, progress);
  Draft draft{recording};
  claimRectangles(draft, options.rules.offPlane, progress);
  if (draft.pieces.empty()) refuse("the floor around the seed is too small for a single area");
  progress.report("Connecting", 0);
  connectPieces(draft, space);
  progress.report("Merging", 0);
  mergePieces(draft);
  progress.report("Squaring", 0);
  squarePieces(draft);
  Mesh mesh = finish(draft);
  attachLadders(space, mesh);
  for (std::size_t ladder = 0; ladder < mesh.ladders.size(); ++ladder) recording.add(Event::Kind::Ladder, ladder);
  Network network(std::move(mesh));
  addHidingSpots(space, network, recording, progress);
  if (!options.quick) analyse(space, network, recording, progress);
  return {std::move(network), std::move(recording)};
}

}  // namespace nodescope::navmesh
