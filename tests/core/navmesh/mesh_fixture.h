#pragma once

#include <gmock/gmock.h>

#include "core/systems/navmesh/meshing/generator.h"
#include "core/systems/navmesh/system/open_navmesh.h"
#include "tests/support/test_files.h"
#include "tests/support/text_map.h"

namespace nodescope::testing {

/// 800 by 400, with a spawn point at its west end.
inline TextMap hall(float height = 400) {
  TextMap map;
  map.room({{-410, -210, 0}, {410, 210, height}}).point("info_player_start", {-350, 0, 36});
  return map;
}

/// The hall, with a platform too high to jump onto and a ladder up to it.
inline TextMap hallWithLadder() {
  return hall().box({{210, -210, 0}, {410, 210, 240}}).brushEntity("func_ladder", {{202, -16, 0}, {210, 16, 240}});
}

/// The hall, with a slab across it that leaves 48 of headroom.
inline TextMap hallWithCrawlway() {
  return hall().box({{-60, -210, 48}, {60, 210, 400}});
}

struct Meshed {
  explicit Meshed(const TextMap& map, const navmesh::Options& options = {})
      : site(map.site()), space(*site->level, site->models, &site->profile), made(navmesh::generate(space, options)) {}

  navmesh::AreaIndex areaAt(Vec3 point) const { return made.network.grid().under(point, 10); }
  auto refusals(navmesh::Refusal why) const {
    return std::ranges::count(made.recording.events, why, &navmesh::Event::refusal);
  }

  std::shared_ptr<const Site> site;
  navmesh::Space space;
  navmesh::Generated made;
};

inline Result<SystemPtr> openMesh(const TextMap& map, const std::optional<Bytes>& stored = {},
                                  const Progress& progress = {}) {
  const auto site = map.site();
  SystemInput input{map.file(), site->level, site->models, site};
  if (stored) {
    input.stored = binaryFile("test.nav", *stored);
    input.shown = GraphSource::Stored;
  }
  return openNavMesh(input, progress);
}

}  // namespace nodescope::testing
