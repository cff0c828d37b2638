#include "core/systems/nodegraph/checks/run_checks.h"

#include <algorithm>

#include "core/base/io/parallel.h"
#include "core/systems/nodegraph/checks/check_context.h"

namespace nodescope {

std::vector<Finding> runChecks(const MapGraphs& graphs, GraphSource checked, const Progress& progress) {
  const CheckContext context(graphs, checked, progress);
  Checks checks;
  for (const auto group : {limitChecks, stalenessChecks, scriptChecks, pathChecks, monsterChecks, obstacleChecks,
                           tableChecks, linkChecks, placementChecks}) {
    std::ranges::move(group(), std::back_inserter(checks));
  }
  std::vector<std::vector<Finding>> found(checks.size());
  parallelFor(checks.size(), progress, "Checking",
              [&](std::size_t index) { checks[index]->run(context, found[index]); });
  std::vector<Finding> all;
  for (auto& findings : found) std::ranges::move(findings, std::back_inserter(all));
  return rankAndFold(std::move(all));
}

}  // namespace nodescope
