#include "core/systems/waypoints/graph_use.h"

#include <algorithm>

#include "core/base/io/text.h"
#include "core/level/source/source_data.h"

namespace nodescope::waypoints {

GraphTests graphTestsFor(const FileRef& map) {
  constexpr std::array<std::string_view, 6> kWithoutTime{"hl2", "episodic", "ep2", "portal", "lostcoast", "hl1"};
  if (!equalsIgnoringCase(map.folder().name(), "maps")) return {};
  const std::string game = lowerCase(map.folder().folder().name());
  return {.revision = game != "hl2" && game != "episodic", .fileTime = std::ranges::count(kWithoutTime, game) == 0};
}

bool isOfOtherRevision(const Graph& stored, const Level& level) {
  constexpr int kLastVersionWithoutRevision = 35;
  return stored.version > kLastVersionWithoutRevision && stored.revision != level.source->revision;
}

}  // namespace nodescope::waypoints
