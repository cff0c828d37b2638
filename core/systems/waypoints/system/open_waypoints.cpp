#include "core/systems/waypoints/system/open_waypoints.h"

#include <fmt/format.h>

#include "core/base/io/text.h"
#include "core/systems/waypoints/ain_file.h"
#include "core/systems/waypoints/graph_use.h"
#include "core/systems/waypoints/packed_graphs.h"
#include "core/systems/waypoints/system/waypoint_system.h"

namespace nodescope {

Result<SystemPtr> openWaypoints(const SystemInput& input, const Progress& /*progress*/) {
  using namespace waypoints;
  return catchErrors([&]() -> SystemPtr {
    return std::make_shared<const WaypointSystem>(
        std::make_shared<const LiveGraph>(std::make_shared<const WaypointMap>(input)));
  });
}

std::optional<FileRef> findWaypointFile(const FileRef& map, const Level& level, std::vector<std::string>& notes) {
  const std::vector<FileRef> packed = waypoints::packedGraphs(level);
  if (!packed.empty() && waypoints::isGraphOf(packed.front(), level)) return packed.front();
  if (auto loose = map.findNamesake(map.folder(), "graphs/", ".ain")) return loose;
  if (packed.empty()) return std::nullopt;
  notes.push_back(fmt::format("The packed graph {} has another map's name, so the game ignores it.",
                              displayText(packed.front().name())));
  return packed.front();
}

std::string_view whyWaypointsAreRebuilt(const FileRef& stored, const FileRef& map, const Level& level) {
  if (level.format != LevelFormat::SourceBsp) return "this is the map's source";
  const Result<waypoints::Graph> graph = waypoints::loadAin(stored);
  const bool isReplaced =
      graph && waypoints::isOfOtherRevision(*graph, level) && waypoints::graphTestsFor(map).revision;
  return isReplaced ? "it is of another revision of the map" : "";
}

}  // namespace nodescope
