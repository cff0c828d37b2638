#include <fmt/format.h>

#include "core/base/io/text.h"
#include "core/systems/sectors/system/parts.h"

namespace nodescope::sectors {

std::vector<Finding> runChecks(const View& view) {
  const SectorMap& map = view.map();
  std::vector<Finding> findings;
  const auto add = [&](Finding finding, const Bounds& bounds, Item item) {
    finding.position = bounds.centre();
    finding.bounds = bounds;
    finding.item = item;
    findings.push_back(std::move(finding));
  };
  for (const VoidHint& each : map.voidHints) {
    add({"hint-void", Severity::Warning, fmt::format("Hint {} gives no link: {}.", each.hint, each.why),
         "Actors cannot use it from there.", "Move the object, set it upright, or place the hint again."},
        {each.where, each.where}, {ItemKind::Spot, each.hint});
  }
  for (const Bounds& ladder : view.arrangement().scene->ladders) {
    const bool used = std::ranges::any_of(map.links, [&](const Link& link) {
      return link.kind == LinkKind::Ladder && ladder.grown(96).contains(link.start);
    });
    if (used) continue;
    add({"ladder-unlinked", Severity::Note,
         fmt::format("The ladder at {} does not join two floors.", formatPoint(ladder.centre())), "No actor climbs it.",
         "Leave room to stand at both ends, or place a ladder hint."},
        ladder, {});
  }
  for (BodyIndex index = 1; index < view.arrangement().bodyCount(); ++index) {
    const Body& body = view.arrangement().body(index);
    if (!body.title.starts_with("func_plat") || std::ranges::count(map.links, std::optional(index), &Link::body) > 0)
      continue;
    add({"lift-unlinked", Severity::Note, fmt::format("{} has no landing at one of its stops.", body.title),
         "No actor rides it.", "Bring a floor within a step of each stop, or place an elevator hint."},
        view.arrangement().boundsOf(index), {ItemKind::Object, index});
  }
  return rankAndFold(std::move(findings));
}

}  // namespace nodescope::sectors
