#include "core/nodegraph/data/hulls.h"

#include "core/base/io/text.h"

namespace nodescope {

std::string describeHulls(HullBits bits) {
  std::vector<std::string> names;
  for (const Hull hull : kHulls) {
    if ((bits & bitOf(hull)) != 0) names.emplace_back(nameOf(hull));
  }
  return names.empty() ? "no hull" : names.size() == kHulls.size() ? "all hulls" : listed(names);
}

}  // namespace nodescope
