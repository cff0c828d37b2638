#include "core/model/finding.h"

#include <algorithm>
#include <map>

namespace nodescope {

std::vector<Finding> rankAndFold(std::vector<Finding> findings) {
  constexpr std::size_t kMostListedWarnings = 2;
  constexpr std::size_t kMostListedNotes = 1;
  std::ranges::stable_sort(findings, {},
                           [](const Finding& finding) { return std::pair(finding.severity, -finding.weight); });
  std::vector<Finding> list;
  std::map<std::string, std::vector<std::size_t>> placesOf;
  for (Finding& finding : findings) {
    if (finding.severity != Severity::Error) {
      std::vector<std::size_t>& places = placesOf[finding.code];
      if (places.size() >= (finding.severity == Severity::Note ? kMostListedNotes : kMostListedWarnings)) {
        list[places.back()].more.push_back(std::move(finding));
        continue;
      }
      places.push_back(list.size());
    }
    list.push_back(std::move(finding));
  }
  return list;
}

}  // namespace nodescope
