#include "core/nodegraph/files/nod_file.h"
#include "core/nodegraph/routing/routing_tables.h"
#include "core/nodegraph/stages/lookup_tables.h"
#include "tests/core/findings/provocation.h"
#include "tests/support/test_files.h"

namespace nodescope::testing {
namespace {

constexpr Bounds kAcrossCorridor{{-8, -128, 0}, {8, 128, 256}};

TextMap emptyCorridor() {
  return TextMap().room({{-512, -128, 0}, {512, 128, 256}});
}

TextMap linkedCorridor() {
  return emptyCorridor().node({-200, 0, 16}).node({200, 0, 16});
}

TextMap withErrand(TextMap map, Vec3 monster, Vec3 script) {
  return map.point("monster_scientist", monster, {{"targetname", "doc"}})
      .point("scripted_sequence", script, {{"targetname", "errand"}, {"m_iszEntity", "doc"}, {"m_fMoveTo", "1"}});
}

Bytes madeFile(const std::string& name) {
  return testData("made/maps/" + name).read().value();
}

/// No walker reaches the node on the post. It is in line as seen from the west node, but not from the east one.
Trouble nodeOnAPost() {
  return Trouble(
      emptyCorridor().box({{248, -36, 0}, {252, -34, 24}}).node({400, 0, 16}).node({250, -35, 40}).node({-400, 0, 16}));
}

Trouble monsterCase(const std::string& name) {
  return {"a.map", testData("cases/monsters/" + name).read().value()};
}

/// Two lanes, of which a breakable shuts the straight one. Its first node is this far before it.
Trouble breakableWithAWayRound(float distance) {
  return Trouble(TextMap()
                     .room({{-512, -128, 0}, {512, 1200, 256}})
                     .box({{-16, 128, 0}, {16, 1000, 256}})
                     .brushEntity("func_breakable", kAcrossCorridor)
                     .node({-distance, 0, 16})
                     .node({distance, 0, 16})
                     .node({-100, 1100, 16})
                     .node({100, 1100, 16})
                     .point("monster_zombie", {-450, 0, 0}));
}

/// The link's sight line passes under the door.
Trouble doorAboveTheSightLine() {
  return Trouble(
      linkedCorridor().brushEntity("func_door", {{-8, -128, 24}, {8, 128, 256}}).point("monster_barney", {-300, 0, 0}));
}

Trouble tooManyNodes() {
  const std::string_view profile = R"({"version": 1, "extends": "half-life", "maxNodes": 2})";
  return Trouble(linkedCorridor().node({0, 90, 16})).with({"game.json", {profile.begin(), profile.end()}});
}

/// 182 nodes that all link to each other, for no hull, so that there is nothing to route.
Trouble graphOfTooManyLinks() {
  constexpr std::uint32_t kCount = 182;
  Graph graph;
  for (std::uint32_t from = 0; from < kCount; ++from) {
    const Vec3 place{from, 0, 0};
    graph.nodes.push_back({.origin = place, .peek = place, .firstLink = from * (kCount - 1), .linkCount = kCount - 1});
    for (std::uint32_t to = 0; to < kCount; ++to) {
      if (to != from) graph.links.push_back({NodeNumber(from), NodeNumber(to)});
    }
  }
  buildRoutingTables(graph, passagesOf(graph, nullptr));
  graph.regions = buildRegions(graph.nodes);
  graph.hash = buildLinkHash(graph.links);
  return {"a.nod", encodeNod(graph)};
}

Trouble thousandthModelAcrossALink() {
  TextMap map = linkedCorridor();
  for (int model = 1; model < 1000; ++model) map.brushEntity("func_illusionary", {{400, 100, 0}, {408, 108, 8}});
  return Trouble(map.brushEntity("func_door", kAcrossCorridor));
}

/// The first link runs at -0.9°. Cut to 0° it clears the jamb, and exact or rounded down it does not. The way back is
/// through a second gap.
Trouble errandPastAJamb() {
  const TextMap map = emptyCorridor()
                          .box({{300, -128, 0}, {316, -20, 256}})
                          .box({{300, 24, 0}, {316, 64, 256}})
                          .node({-400, 0, 16})
                          .node({400, -13, 16})
                          .node({400, 96, 16})
                          .node({-400, 96, 16});
  return Trouble(withErrand(map, {-400, -60, 0}, {450, -60, 0}));
}

}  // namespace

std::vector<Provocation> nodeGraphProvocations() {
  using enum Severity;
  return {
      {"too-many-links", Error, "sees 128 other nodes", [] { return Trouble("a.bsp", madeFile("sees_128.bsp")); }},
      {"no-links", Error, "No node sees another", [] { return Trouble(linkedCorridor().box(kAcrossCorridor)); }},
      {"too-many-nodes", Error, "keeps the first 2 nodes and silently drops the other 1", tooManyNodes},
      {"node-in-solid", Warning, "inside solid",
       [] {
         return Trouble(linkedCorridor().node({0, 90, -2}));
       }},
      {"node-floating", Warning, "finds no floor",
       [] {
         return Trouble(TextMap().room({{-256, -256, 0}, {256, 256, 900}}).node({0, 0, 16}).node({100, 0, 800}));
       }},
      {"node-duplicate", Note, "in the same place",
       [] {
         return Trouble(linkedCorridor().node({200, 0, 20}));
       }},
      {"node-isolated", Note, "has no link",
       [] {
         return Trouble(linkedCorridor().airNode({0, 0, 100}));
       }},
      {"hull-does-not-fit", Warning, "monster_barney",
       [] {
         return Trouble(linkedCorridor().box({{8, 64, 0}, {40, 128, 256}}, "clip").point("monster_barney", {0, 90, 0}));
       }},
      {"one-way-link", Note, "has no link back", nodeOnAPost},
      {"island", Note, "2 nodes round node",
       [] {
         return Trouble(linkedCorridor().box(kAcrossCorridor).node({-400, 0, 16}).node({400, 0, 16}));
       }},
      {"route-erased", Note, "erases 1 route", nodeOnAPost},
      {"inline-cut", Note, "the only way there", nodeOnAPost},
      {"garbled-routes", Error, "Nodes need sorting",
       [] { return Trouble("a.nod", madeFile("graphs/needs_sorting.nod")); }},
      {"queue-overflow", Warning, "queue of 100 entries", [] { return Trouble("a.bsp", madeFile("queue_full.bsp")); }},
      {"hash-overflow", Error, "has 32942 links", graphOfTooManyLinks},
      {"model-name-cut", Warning, "saved as *100, which names func_illusionary", thousandthModelAcrossALink},
      {"unroutable-entity", Note, "momentary_door",
       [] { return Trouble(linkedCorridor().brushEntity("momentary_door", kAcrossCorridor)); }},
      {"stale-graph", Warning, "in only one of map and graph",
       [] {
         return Trouble("a.bsp", madeFile("terrain.bsp")).with({"graphs/a.nod", madeFile("graphs/air_water.nod")});
       }},
      {"graph-older-than-map", Note, "Node Graph out of Date",
       [] {
         return Trouble("a.bsp", madeFile("terrain.bsp")).with({"graphs/a.nod", madeFile("graphs/terrain.nod"), true});
       }},
      {"monster-stranded", Warning, "sees no land node",
       [] {
         return Trouble(linkedCorridor().box({{300, -128, 0}, {332, 128, 40}}).point("monster_zombie", {400, 0, 0}));
       }},
      {"script-unreachable", Error, "is out of reach",
       [] {
         return Trouble(withErrand(linkedCorridor().box({{-16, -128, 48}, {16, 128, 256}}), {-300, 0, 0}, {300, 0, 0}));
       }},
      {"script-without-actor", Error, "calls \"bobb\"", [] { return monsterCase("typo.map"); }},
      {"script-freezes", Warning, "is instantaneous", [] { return monsterCase("instant.map"); }},
      {"script-other-floor", Warning, "128 units below the mark",
       [] {
         return Trouble(
             withErrand(linkedCorridor().box({{200, -128, 112}, {512, 128, 128}}), {-300, 0, 0}, {300, 0, 128}));
       }},
      {"path-corner-unreachable", Warning, "\"p1\"", [] { return monsterCase("patrol.map"); }},
      {"gonarch-node-unreachable", Warning, "\"b1\"", [] { return monsterCase("momma.map"); }},
      {"link-blocked", Warning, "never passes it", [] { return breakableWithAWayRound(100); }},
      {"endless-shuttle", Warning, "back and forth", [] { return breakableWithAWayRound(400); }},
      {"door-never-opened", Warning, "never opens it", doorAboveTheSightLine},
      {"fragile-link", Note, "\"errand\" (ent:6) uses 0 → 1", errandPastAJamb},
  };
}

}  // namespace nodescope::testing
