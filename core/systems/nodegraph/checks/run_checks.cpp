#include "core/systems/nodegraph/checks/run_checks.h"

#include <algorithm>

#include "core/base/io/parallel.h"
#include "core/systems/nodegraph/checks/causes.h"
#include "core/systems/nodegraph/checks/check_context.h"

namespace nodescope {

std::vector<Symptom> findSymptoms(const MapGraphs& graphs, GraphSource checked, const Progress& progress) {
  const CheckContext context(graphs, checked, progress);
  Checks checks;
  for (const auto group : {limitChecks, stalenessChecks, scriptChecks, pathChecks, monsterChecks, obstacleChecks,
                           tableChecks, linkChecks, placementChecks}) {
    std::ranges::move(group(), std::back_inserter(checks));
  }
  std::vector<std::vector<Symptom>> found(checks.size());
  parallelFor(checks.size(), progress, "Checking",
              [&](std::size_t index) { checks[index]->run(context, found[index]); });
  std::vector<Symptom> all;
  for (auto& findings : found) std::ranges::move(findings, std::back_inserter(all));
  std::ranges::stable_sort(all, {}, [](const Symptom& each) { return std::pair(each.severity, -each.weight); });
  traceCauses(context, all);
  return all;
}

std::vector<Finding> runChecks(const MapGraphs& graphs, GraphSource checked, const Progress& progress) {
  std::vector<Symptom> symptoms = findSymptoms(graphs, checked, progress);
  return rankAndFold({std::make_move_iterator(symptoms.begin()), std::make_move_iterator(symptoms.end())});
}

}  // namespace nodescope
