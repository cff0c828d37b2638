#include "core/systems/waypoints/ain_file.h"
#include "core/systems/waypoints/build/builder.h"
#include "core/workspace/level_formats.h"
#include "tests/core/findings/provocation.h"
#include "tests/support/small_files.h"
#include "tests/support/test_files.h"
#include "tests/support/vbsp_writer.h"

namespace nodescope::testing {
namespace {

Trouble yardsWith(const std::vector<KeyValue>& entity) {
  VbspWriter map = sourceSample();
  map.addEntity(entity);
  return {"a.bsp", map.write()};
}

Trouble yardsWithNode(const char* origin) {
  return yardsWith({{"classname", "info_node"}, {"origin", origin}});
}

Trouble yardsWithGraph(void (*alter)(waypoints::Graph&)) {
  const Bytes map = sourceSample().write();
  waypoints::Graph graph =
      waypoints::buildGraph(loadLevel(binaryFile("a.bsp", map)).value(), waypoints::Game::HalfLife2).graph;
  alter(graph);
  return Trouble("a.bsp", map).with({"graphs/a.ain", waypoints::encodeAin(graph)});
}

Trouble renamedAfterPacking() {
  VbspWriter map = sourceSample();
  map.setLump(SourceLump::Pakfile,
              zipOf("maps/graphs/old.ain", asText(yardsWithGraph([](waypoints::Graph&) {}).files.back().bytes),
                    ZipMethod::Stored));
  return {"a.bsp", map.write()};
}

Trouble packedAndLoose() {
  VbspWriter map = sourceSample();
  const Trouble::File loose = yardsWithGraph([](waypoints::Graph& graph) { graph.links.pop_back(); }).files.back();
  map.setLump(SourceLump::Pakfile,
              zipOf("maps/graphs/a.ain", asText(yardsWithGraph([](waypoints::Graph&) {}).files.back().bytes),
                    ZipMethod::Stored));
  return Trouble("a.bsp", map.write()).with(loose);
}

Trouble graphFromBeforeTheMap() {
  Trouble trouble = yardsWithGraph([](waypoints::Graph&) {});
  trouble.files.back().old = true;
  return trouble;
}

void addHub(waypoints::Graph& graph) {
  const std::size_t hub = graph.nodes.size();
  graph.nodes.resize(hub + 1 + waypoints::kMaxLinksPerNode);
  for (std::size_t spoke = hub + 1; spoke < graph.nodes.size(); ++spoke)
    graph.links.push_back({waypoints::NodeId(hub), waypoints::NodeId(spoke), {waypoints::kWalk}});
}

void shutGateToHumans(waypoints::Graph& graph) {
  graph.links[graph.findLink(waypoints::NodeId(0), waypoints::NodeId(1)).index()].moves[waypoints::kHumanHull] = 0;
}

}  // namespace

std::vector<Provocation> waypointProvocations() {
  using enum Severity;
  return {
      {"revision-mismatch", Warning, "of revision 8, and the map is revision 7",
       [] { return yardsWithGraph([](waypoints::Graph& graph) { ++graph.revision; }); }},
      {"packed-graph-name", Warning, "named old.ain", renamedAfterPacking},
      {"packed-graph-hides-loose", Warning, "a.ain, which differs", packedAndLoose},
      {"waypoints-older-than-map", Note, "older than the map's", graphFromBeforeTheMap},
      {"graph-version", Warning, "version 35, and half-life-2 uses version 37",
       [] { return yardsWithGraph([](waypoints::Graph& graph) { graph.version = 35; }); }},
      {"graph-lacks-nodes", Warning, "none of the map's 17 nodes",
       [] { return yardsWithGraph([](waypoints::Graph& graph) {
              graph = {graph.version, graph.revision};
            }); }},
      {"npc-without-nodes", Warning, "1 NPC (npc_citizen), but the graph has no info_node.",
       [] { return yardsWithGraph([](waypoints::Graph& graph) {
              graph = {graph.version, graph.revision};
            }); }},
      {"node-limit", Warning, "1501 nodes",
       [] { return yardsWithGraph([](waypoints::Graph& graph) { graph.nodes.resize(1501); }); }},
      {"link-limit", Warning, "Node 18 has 30 links", [] { return yardsWithGraph(addHub); }},
      {"node-fallen", Warning, "Node 17 has fallen", [] { return yardsWithNode("-200 -100 300"); }},
      {"node-deleted", Note, "Node 17 is deleted", [] { return yardsWithNode("-96 0 8"); }},
      {"node-unlinked", Note, "Node 17 has no links",
       [] {
         return yardsWith({{"classname", "info_node_air"}, {"origin", "0 0 4000"}});
       }},
      {"dynamic-link-unknown-id", Error, "no node has: 999",
       [] {
         return yardsWith({{"classname", "info_node_link"}, {"startnode", "1"}, {"endnode", "999"}});
       }},
      {"dynamic-link-unused", Warning, "has no link to switch",
       [] {
         return yardsWith({{"classname", "info_node_link_controller"}, {"origin", "0 0 2000"}});
       }},
      {"forced-link-blocked", Warning, "the human hull cannot walk it",
       [] {
         VbspWriter map = sourceSample();
         map.addEntity({{"classname", "info_node"}, {"origin", "0 0 4000"}, {"nodeid", "900"}});
         map.addEntity({{"classname", "info_node_link"},
                        {"startnode", "1"},
                        {"endnode", "900"},
                        {"initialstate", "1"},
                        {"spawnflags", "1"}});
         return Trouble{"a.bsp", map.write()};
       }},
      {"hull-zones", Warning, "human hull the graph falls into 2 zones",
       [] { return yardsWithGraph(shutGateToHumans); }},
  };
}

}  // namespace nodescope::testing
