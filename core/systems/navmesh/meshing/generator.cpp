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

/// For a flood that has got out from a user's seed. The map leaks only if it gets out from a spawn point too.
[[noreturn]] void blameSeedOrMap(const Space& space, const Options& options, Vec3 seed, const Error& escape,
                                 const Progress& progress) {
  const std::string outside =
      fmt::format("the seed {} is outside the map. Give a point above one of its floors", formatPoint(seed));
  if (!space.level().models.front().bounds.grown(kHeight).contains(seed)) refuse(outside);
  Recording scratch;
  Flood flood(space, options.sampling, options.rules, scratch, progress);
  bool hasSpawn = false;
  for (const Landmark& landmark : findLandmarks(space)) {
    hasSpawn |= landmark.isSpawn();
    if (!landmark.isSpawn() || flood.reaches(landmark.seed())) continue;
    // Ladders are flooded along with the first seed, and may be the way out.
    if (flood.spreadFrom(landmark.seed())) flood.spreadFromLadders(findLadders(space));
  }
  if (!hasSpawn && !space.escapes(seed)) throw InputError(escape);
  refuse(outside);
}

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
    const Result<bool> landed = catchErrors([&] { return spreadFrom(seed); });
    if (!landed) blameSeedOrMap(space, options, seed, landed.error(), progress);
    if (!*landed) refuse(fmt::format("there is no floor to stand on at the seed {}", formatPoint(seed)));
  }
  if (!recording.samples.empty()) return;
  failOnMap(hasSpawn ? "no spawn point has a floor under it. Move one, or give a seed"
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
  if (draft.pieces.empty()) {
    throw InputError({{},
                      {},
                      "the floor around the seed is too small for a single area",
                      options.fromSpawns ? ErrorKind::File : ErrorKind::Usage});
  }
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
