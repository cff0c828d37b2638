#include "core/systems/waypoints/system/file_checks.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/level/source/source_data.h"
#include "core/systems/waypoints/graph_use.h"
#include "core/systems/waypoints/node_classes.h"
#include "core/systems/waypoints/packed_graphs.h"

namespace nodescope::waypoints {
namespace {

constexpr const char* kBuildAndShip = "Run the map once, and ship or pack the graph that the game writes.";
constexpr const char* kDeleteAndBuild = "Delete the graph, or take it out of the map, and run the map once.";

std::optional<Finding> checkVersion(const WaypointMap& map) {
  // Only the user's word or Alien Swarm's entities tell of another game than the graph's.
  const Game game = chooseGame(nullptr, map.input().game, map.level());
  const int version = map.stored()->version;
  const bool isOtherGame = version != versionOf(game) && (!map.input().game.empty() || version < versionOf(game));
  if (!isOtherGame) return std::nullopt;
  return Finding{
      "graph-version", Severity::Warning,
      fmt::format("The stored graph has version {}, and {} uses version {}.", version, nameOf(game), versionOf(game)),
      "That game refuses it, and builds its own when the map loads.", kBuildAndShip};
}

std::optional<Finding> checkRevision(const WaypointMap& map) {
  if (!isOfOtherRevision(*map.stored(), *map.level())) return std::nullopt;
  const bool isKept = !graphTestsFor(map.input().mapFile).revision;
  return Finding{
      "revision-mismatch", Severity::Warning,
      fmt::format("The stored graph is of revision {}, and the map is revision {}.", map.stored()->revision,
                  map.level()->source->revision),
      isKept ? "Half-Life 2 and Episode One keep it anyway, so NPCs follow the old graph until it is deleted."
             : "The game builds a new graph when the map loads. Only Half-Life 2 and Episode One keep the old one.",
      isKept ? kDeleteAndBuild : kBuildAndShip};
}

std::optional<Finding> checkFileTime(const WaypointMap& map) {
  if (!graphTestsFor(map.input().mapFile).fileTime || !isOlderThanMap(*map.input().stored, map.input().mapFile))
    return std::nullopt;
  return Finding{"waypoints-older-than-map", Severity::Note, "The stored graph's file is older than the map's.",
                 "The game builds the graph again when the map loads, unless it is one of Valve's single-player games.",
                 "Run the map once, or pack the graph into the map."};
}

std::optional<Finding> checkStoredNodes(const WaypointMap& map) {
  const auto makes = [&](const Entity& entity) { return nodeTypeOf(entity, map.game()).has_value(); };
  const auto inMap = static_cast<std::size_t>(std::ranges::count_if(map.level()->entities, makes));
  const auto found = static_cast<std::size_t>(
      std::ranges::count_if(entitiesOfNodes(*map.stored(), map.level()), [](EntityId id) { return bool(id); }));
  if (found >= inMap || map.stored()->nodes.size() >= kMaxNodes) return std::nullopt;
  return Finding{"graph-lacks-nodes", Severity::Warning,
                 found == 0
                     ? fmt::format("The stored graph has none of the map's {}.", counted(inMap, "node"))
                     : fmt::format("The stored graph lacks {} of the map's {}.", inMap - found, counted(inMap, "node")),
                 "The game does not compare a graph with the nodes, so where it uses this one, NPCs go without them.",
                 kDeleteAndBuild};
}

void checkStoredGraph(const WaypointMap& map, std::vector<Finding>& findings) {
  const bool isReplaced = isOfOtherRevision(*map.stored(), *map.level()) && graphTestsFor(map.input().mapFile).revision;
  for (const auto check : {checkVersion, checkRevision, checkFileTime, checkStoredNodes}) {
    if (std::optional<Finding> finding = check(map)) findings.push_back(std::move(*finding));
    if (check == checkRevision && isReplaced) break;
  }
}

void checkPackedGraphs(const WaypointMap& map, std::vector<Finding>& findings) {
  const Level& level = *map.level();
  const std::vector<FileRef> packed = packedGraphs(level);
  if (packed.empty()) return;
  if (!isGraphOf(packed.front(), level)) {
    findings.push_back({"packed-graph-name", Severity::Warning,
                        fmt::format("The packed graph is named {}, but the map is {}.",
                                    displayText(packed.front().name()), displayText(level.name)),
                        "The game ignores the packed graph, and builds its own unless it finds a loose one.",
                        fmt::format("Pack the graph as maps/graphs/{}.ain.", displayText(level.name))});
    return;
  }
  const FileRef& file = map.input().mapFile;
  const std::optional<FileRef> loose = file.findNamesake(file.folder(), "graphs/", ".ain");
  if (!loose || loose->read().value_or(Bytes()) == packed.front().read().value_or(Bytes())) return;
  findings.push_back({"packed-graph-hides-loose", Severity::Warning,
                      fmt::format("The graph packed in the map hides {}, which differs from it.", loose->describe()),
                      "The game reads only the packed one, whatever is written beside the map.",
                      "Pack the graph that you want, or take the packed one out of the map."});
}

void checkNodeCount(const View& view, std::vector<Finding>& findings) {
  std::size_t count = view.graph().nodes.size();
  if (view.level() != nullptr)
    count = std::max(count, static_cast<std::size_t>(std::ranges::count_if(view.level()->entities, makesNode)));
  if (count <= kMaxNodes) return;
  // A stored graph of this size shows that its game has raised the limit.
  const bool raisedLimit = view.stored && view.stored->nodes.size() > kMaxNodes;
  findings.push_back({"node-limit", raisedLimit ? Severity::Warning : Severity::Error,
                      fmt::format("There are {} nodes, and the stock game takes {}.", count, kMaxNodes),
                      "Unless the game has raised its limit, its build keeps the first 1,499 and the last, and loading "
                      "a graph with more is a fatal error.",
                      fmt::format("Remove {}, first from open floors.", counted(count - kMaxNodes, "node"))});
}

}  // namespace

std::vector<Finding> checkFiles(const View& view) {
  std::vector<Finding> findings;
  const WaypointMap& map = view.live->map();
  // A source is always ahead of the graph of its last compile.
  if (map.level() != nullptr && map.level()->format == LevelFormat::SourceBsp) {
    if (map.stored()) checkStoredGraph(map, findings);
    checkPackedGraphs(map, findings);
  }
  checkNodeCount(view, findings);
  return findings;
}

}  // namespace nodescope::waypoints
