#include "core/systems/nodegraph/checks/run_checks.h"

#include <algorithm>
#include <map>

#include "core/base/io/parallel.h"
#include "core/systems/nodegraph/checks/check_context.h"

namespace nodescope {
namespace {

/// Errors always stand alone. Of one code's others, this many do, and the last takes the rest under it.
constexpr std::size_t kMostListedPerCode = 2;

std::vector<Finding> rankAndFold(std::vector<Finding> all) {
  std::ranges::stable_sort(all, {},
                           [](const Finding& finding) { return std::pair(finding.severity, -finding.weight); });
  std::vector<Finding> list;
  std::map<std::string, std::vector<std::size_t>> placesOf;
  for (Finding& finding : all) {
    std::vector<std::size_t>& places = placesOf[finding.code];
    if (places.size() >= (finding.severity == Severity::Note ? 1 : kMostListedPerCode)) {
      list[places.back()].more.push_back(std::move(finding));
      continue;
    }
    if (finding.severity != Severity::Error) places.push_back(list.size());
    list.push_back(std::move(finding));
  }
  return list;
}

}  // namespace

std::vector<Finding> runChecks(const MapGraphs& graphs, GraphSource checked, const Progress& progress) {
  const CheckContext context(graphs, checked);
  Checks checks;
  for (const auto group : {limitChecks, stalenessChecks, monsterChecks, tableChecks, linkChecks, placementChecks}) {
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
