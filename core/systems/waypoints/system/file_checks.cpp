#include "core/systems/waypoints/system/file_checks.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/level/source/source_data.h"
#include "core/systems/waypoints/packed_graphs.h"

namespace nodescope::waypoints {

void checkFiles(const View& view, std::vector<Finding>& findings) {
  const Level* level = view.level();
  if (level == nullptr || !level->source) return;
  if (view.stored && view.stored->version > 35 && view.stored->revision != level->source->revision) {
    findings.push_back({"revision-mismatch", Severity::Warning,
                        fmt::format("The stored graph is of revision {}, and the map is revision {}.",
                                    view.stored->revision, level->source->revision),
                        "The game rebuilds the graph when the map loads. Where it may not, NPCs follow the old one.",
                        "Run the map once, and ship or pack the graph that the game writes."});
  }
  const std::vector<FileRef> packed = packedGraphs(*level);
  if (!packed.empty() && !isGraphOf(packed.front(), *level)) {
    findings.push_back({"packed-graph-name", Severity::Warning,
                        fmt::format("The packed graph is named {}, but the map is {}.",
                                    displayText(packed.front().name()), displayText(level->name)),
                        "The game ignores the packed graph, and builds its own unless it finds a loose one.",
                        fmt::format("Pack the graph as maps/graphs/{}.ain.", displayText(level->name))});
  }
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
                      "Unless the game has raised its limit, the last nodes are lost.",
                      fmt::format("Remove {}, first from open floors.", counted(count - kMaxNodes, "node"))});
}

}  // namespace nodescope::waypoints
