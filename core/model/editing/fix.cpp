#include "core/model/editing/fix.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"

namespace nodescope {

std::vector<Change> Fix::changes() const {
  std::vector<Change> all;
  for (const NodeEdit& edit : edits) all.push_back(edit.change);
  return all;
}

std::vector<Change> FixChain::changes() const {
  std::vector<Change> all;
  for (const Fix& fix : fixes) std::ranges::move(fix.changes(), std::back_inserter(all));
  return all;
}

std::string FixChain::summary() const {
  if (fixes.empty()) return "No change was found that fixes a problem.";
  const std::string deed =
      fmt::format("{} with {}", fixes.size() == 1 ? "1 fix" : fmt::format("{} fixes", fixes.size()),
                  counted(changes().size(), "change"));
  if (!gain.empty()) return fmt::format("{}: {}.", deed, gain);
  if (routes.gained == 0) return deed + "; no route is lost.";
  if (routes.before == 0) return fmt::format("{}: {} routes, where there were none.", deed, grouped(routes.after()));
  return fmt::format("{}: {} routes instead of {} (+{:.0f}%), none lost.", deed, grouped(routes.after()),
                     grouped(routes.before),
                     100 * static_cast<double>(routes.gained) / static_cast<double>(routes.before));
}

}  // namespace nodescope
