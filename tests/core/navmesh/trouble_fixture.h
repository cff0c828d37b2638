#pragma once

#include "core/model/cause.h"
#include "core/systems/navmesh/files/nav_file.h"
#include "core/workspace/workspace.h"
#include "tests/core/navmesh/mesh_fixture.h"

namespace nodescope::testing {

/// The hall, with the other team at its east end.
inline TextMap arena() {
  return hall().point("info_player_deathmatch", {350, 0, 36});
}

/// A map with a mesh that was made before it was changed.
inline SystemPtr withMeshOf(const TextMap& map, const TextMap& earlier) {
  return openMesh(map, navmesh::encodeNav(Meshed(earlier).made.network.mesh)).value();
}

inline SystemPtr meshInFile(const FileRef& file) {
  return Workspace::ofFile(file).value().system(SystemId::NavMesh).value().system;
}

inline SystemPtr botCase(std::string_view path) {
  return meshInFile(diskFile(sourceFolder() / "tests" / "data" / "cases" / "bots" / path));
}

/// The folded ones too.
inline std::vector<Finding> findingsWithCode(const NavigationSystem& system, std::string_view code) {
  std::vector<Finding> found;
  for (const Cause& cause : groupByCause(system.findings())) {
    std::ranges::copy_if(cause.effects, std::back_inserter(found),
                         [&](const Finding& each) { return each.code == code; });
  }
  return found;
}

template <class Value>
Value factIn(const Answer& answer, std::string_view name) {
  const auto found = std::ranges::find(answer.facts, name, &Fact::name);
  if (found == answer.facts.end()) throw std::out_of_range(std::string(name));
  return std::get<Value>(found->value);
}

inline double botsArriving(const NavigationSystem& system, const char* seed = "1") {
  return factIn<double>(system.ask("bots", {{"seed", seed}}).value(), "arrived");
}

}  // namespace nodescope::testing
