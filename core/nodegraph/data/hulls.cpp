#include "core/nodegraph/data/hulls.h"

#include <fmt/format.h>

#include "core/base/io/text.h"

namespace nodescope {

std::string describeSize(const Bounds& box) {
  return fmt::format("{} × {} × {}", box.size().x, box.size().y, box.size().z);
}

std::string describeHulls(HullBits bits) {
  std::vector<std::string> names;
  for (const Hull hull : kHulls) {
    if ((bits & bitOf(hull)) != 0) names.emplace_back(nameOf(hull));
  }
  return names.empty() ? "no hull" : names.size() == kHulls.size() ? "all hulls" : listed(names);
}

}  // namespace nodescope
