#include "core/systems/navmesh/files/nav_file.h"
#include "tests/core/findings/provocation.h"
#include "tests/core/navmesh/mesh_fixture.h"
#include "tests/support/vbsp_writer.h"

namespace nodescope::testing {
namespace {

constexpr Bounds kLedge{{210, -210, 0}, {410, 210, 100}};
constexpr Bounds kOverCrawlway{{-110, -210, 0}, {110, 210, 400}};

/// The light keeps the compiler from filling the far half.
TextMap partedHall() {
  return hall().box({{5, -210, 0}, {20, 210, 400}}).point("light", {200, 0, 99});
}

TextMap hallWithSpawnOnLedge() {
  return hall().box(kLedge).point("info_player_deathmatch", {300, 0, 136});
}

navmesh::Mesh meshFor(const TextMap& map) {
  return Meshed(map).made.network.mesh;
}

Trouble withMesh(const TextMap& map, const navmesh::Mesh& mesh) {
  return Trouble(map).with({"a.nav", navmesh::encodeNav(mesh)});
}

Trouble meshOfAnotherCompile() {
  navmesh::Mesh mesh = meshFor(hall());
  mesh.bspSize = 1234;
  return Trouble("a.bsp", sourceSample().write()).with({"a.nav", navmesh::encodeNav(mesh)});
}

Trouble connectionToNothing() {
  navmesh::Mesh mesh = meshFor(hall());
  mesh.areas[0].connections[navmesh::North].push_back(9999);
  return withMesh(hall(), mesh);
}

Trouble areaWithoutDepth() {
  navmesh::Mesh mesh = meshFor(hall());
  mesh.areas.push_back({{{0, 50, 0}, {100, 50, 0}}, 500});
  return withMesh(hall(), mesh);
}

Trouble fenceBetweenTheTeams() {
  return Trouble(hall().box({{105, -210, 0}, {111, 210, 400}}, "clip").point("info_player_deathmatch", {350, 0, 36}));
}

Trouble ladderUnderAShelf() {
  return Trouble(
      hall().box({{210, -210, 230}, {410, 210, 240}}).brushEntity("func_ladder", {{202, -16, 0}, {210, 16, 248}}));
}

Trouble pitBesideAPillar() {
  return Trouble(TextMap()
                     .room({{-410, -210, 0}, {410, 210, 400}})
                     .box({{-410, -210, 0}, {210, 210, 100}})
                     .box({{-60, -60, 100}, {60, 60, 400}})
                     .point("info_player_start", {-350, 0, 136})
                     .point("info_player_start", {350, 0, 36}));
}

}  // namespace

std::vector<Provocation> meshProvocations() {
  using enum Severity;
  return {
      {"mesh-stale", Warning, "a BSP of 1234 bytes", meshOfAnotherCompile},
      {"mesh-bad-id", Error, "area 9999, which does not exist", connectionToNothing},
      {"mesh-island", Note, "is not joined to the rest",
       [] {
         return Trouble(partedHall().point("info_player_deathmatch", {200, 0, 36}));
       }},
      {"mesh-no-way-out", Warning, "has no way out", pitBesideAPillar},
      {"spawn-off-mesh", Error, "info_player_deathmatch",
       [] {
         return withMesh(partedHall().point("info_player_deathmatch", {200, 0, 36}), meshFor(partedHall()));
       }},
      {"objective-off-mesh", Error, "hostage_entity",
       [] {
         return Trouble(partedHall().point("hostage_entity", {200, 0, 36}));
       }},
      {"objective-unreachable", Error, "to hostage_entity",
       [] {
         return withMesh(hall().box(kLedge).point("hostage_entity", {300, 0, 136}), meshFor(hallWithSpawnOnLedge()));
       }},
      {"ladder-loose", Warning, "no area at its top",
       [] {
         return Trouble(hall().brushEntity("func_ladder", {{402, -16, 0}, {410, 16, 300}}));
       }},
      {"connection-through-solid", Warning, "passes through a solid",
       [] { return withMesh(hall().box(kOverCrawlway), meshFor(hallWithCrawlway())); }},
      {"connection-too-tight", Note, "no room for a player",
       [] { return withMesh(hall().box(kOverCrawlway, "clip"), meshFor(hallWithCrawlway())); }},
      {"crouch-missing", Warning, "too low to stand in", [] { return withMesh(hallWithCrawlway(), meshFor(hall())); }},
      {"area-degenerate", Warning, "Area 500 is degenerate", areaWithoutDepth},
      {"area-blocked", Warning, "lies across a clip brush", fenceBetweenTheTeams},
      {"bots-stick", Error, "200 of 200 bots stick at a clip brush", fenceBetweenTheTeams},
      {"team-cut-off", Warning, "to where the terrorists spawn", [] { return Trouble(hallWithSpawnOnLedge()); }},
      {"ladder-wrong-way", Warning, "to face east, because it has no wall behind it", ladderUnderAShelf},
      {"ladder-blocked", Warning, "at its top, because of a clip brush",
       [] {
         return Trouble(hallWithLadder().box({{210, -210, 240}, {220, 210, 400}}, "clip"));
       }},
  };
}

}  // namespace nodescope::testing
