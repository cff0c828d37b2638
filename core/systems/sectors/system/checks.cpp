#include <fmt/format.h>

#include "core/base/io/text.h"
#include "core/systems/sectors/system/parts.h"

namespace nodescope::sectors {

std::optional<Exact3> firstWallOnPath(const View& view, BodyIndex body) {
  const SectorMap& ground = view.timeline().ground->map;
  const std::vector<Exact3>& track = view.timeline().tracks.at(body);
  for (std::size_t index = 1; index < track.size() && !view.schedules.at(body).path.empty(); ++index) {
    const Exact3 from = above(track[index - 1], ground.settings.crawlHeadroom);
    const Exact3 to = above(track[index], ground.settings.crawlHeadroom);
    if (const Collider::Hit hit = ground.collider.trace(from, to); hit.facet != nullptr)
      return glm::mix(from, to, hit.share);
  }
  return std::nullopt;
}

std::vector<Finding> runChecks(const View& view, const Progress& progress) {
  const SectorMap& map = view.map();
  std::vector<Finding> findings;
  const auto add = [&](Finding finding, const Bounds& bounds, Item item) {
    finding.position = bounds.centre();
    finding.bounds = bounds;
    finding.item = item;
    findings.push_back(std::move(finding));
  };
  for (const VoidHint& each : map.voidHints) {
    if (each.impossible) {
      add({"hint-impossible", Severity::Warning, fmt::format("Hint {} is impossible: {}.", each.hint, each.why),
           "Actors do not take it.",
           "Place it again, or choose another kind. A hint may go twice as far as the limits of the build's settings."},
          {each.where, each.where}, {ItemKind::Spot, each.hint});
      continue;
    }
    // On the way, a vehicle's take-off points come and go.
    const auto schedule = view.schedules.find(view.arrangement().hints.at(each.hint).body.value_or(0));
    if (schedule != view.schedules.end() && schedule->second.moves() &&
        !view.arrangement().placementOf(schedule->first).overturned)
      continue;
    add({"hint-void", Severity::Warning, fmt::format("Hint {} gives no link: {}.", each.hint, each.why),
         "Actors cannot use it from there.", "Move the object, set it upright, or place the hint again."},
        {each.where, each.where}, {ItemKind::Spot, each.hint});
  }
  // A ladder or a lift is no worse for being out of reach.
  const SectorMap& whole = view.whole().map;
  for (const Bounds& ladder : view.arrangement().scene->ladders) {
    const bool used = std::ranges::any_of(whole.links, [&](const Link& link) {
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
    if (!body.title.starts_with("func_plat") || body.travel.empty() ||
        std::ranges::count(whole.links, std::optional(index), &Link::body) > 0 ||
        std::ranges::count(whole.uncalledLifts, index, &UncalledLift::lift) > 0)
      continue;
    add({"lift-unlinked", Severity::Note, fmt::format("{} has no landing at one of its stops.", body.title),
         "No actor rides it.", "Bring a floor within a step of each stop, or place an elevator hint."},
        view.arrangement().boundsOf(index), {ItemKind::Object, index});
  }
  for (const UncalledLift& each : whole.uncalledLifts) {
    add({"lift-uncalled", Severity::Note,
         fmt::format("Nothing calls {} to its landing at {}.", view.arrangement().body(each.lift).title,
                     formatPoint(each.landing)),
         "No actor rides it from there.", "Put a button that starts it beside that landing."},
        {each.landing, each.landing}, {ItemKind::Object, each.lift});
  }
  for (const std::uint32_t number : map.lostEdits) {
    const Item item{ItemKind::StoredLink, number};
    add({"link-edit-lost", Severity::Note,
         fmt::format("The {} link that you changed at {} is no longer there.",
                     nameOf(view.arrangement().linkEdits.at(number).kind), formatPoint(view.boundsOf(item).centre())),
         "The change does nothing.", "Drop the change, or put back what has covered the link."},
        view.boundsOf(item), item);
  }
  for (const auto& entry : view.timeline(progress).tracks) {
    const BodyIndex body = entry.first;
    const std::optional<Exact3> hit = firstWallOnPath(view, body);
    if (!hit) continue;
    add({"path-blocked", Severity::Warning,
         fmt::format("The path of {} goes through a wall at {}.", view.arrangement().body(body).title,
                     formatPoint(*hit)),
         "It drives through all the same, and no actor can follow.",
         "Take back points, and draw the path round the wall."},
        {*hit, *hit}, {ItemKind::Object, body});
  }
  return rankAndFold(std::move(findings));
}

}  // namespace nodescope::sectors
