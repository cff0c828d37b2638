#include "core/systems/sectors/links/finders.h"

namespace nodescope::sectors {
namespace {

/// Ledges are tried at even spaces along each wall, so their links shift when an object changes the walls nearby. Two
/// of one kind that lead the same way are further apart than this.
constexpr double kGreatestShift = 60;

/// How far the link is from the one that was edited; nothing if it is another.
std::optional<double> shiftOf(const SectorMap& map, const Link& link, const LinkEdit& edit) {
  if (link.kind != edit.kind || link.portal.has_value() != edit.throughPortal || link.edit) return std::nullopt;
  const LinkEdit found = editOf(map, link);
  if (found.body != edit.body) return std::nullopt;
  const Exact3 way = edit.end - edit.start;
  if (glm::dot(found.end - found.start, way) <= 0) return std::nullopt;
  if (link.portal) {
    const Exact3 middle = edit.start + way / 2.0;
    const double off = glm::distance(nearestOnSegment(found.start, found.end, middle), middle);
    return off < 2 ? std::optional(off) : std::nullopt;
  }
  const double shift = std::max(planDistance(found.start, edit.start), planDistance(found.end, edit.end));
  const double rise = std::max(std::abs(found.start.z - edit.start.z), std::abs(found.end.z - edit.end.z));
  // A hint's link stays where the hint is.
  return shift < (link.hint ? 1 : kGreatestShift) && rise <= map.settings.step ? std::optional(shift) : std::nullopt;
}

std::optional<LinkIndex> findEdited(const SectorMap& map, const LinkEdit& edit) {
  std::optional<LinkIndex> best;
  double least = kGreatestShift;
  for (LinkIndex index = 0; index < map.links.size(); ++index) {
    const std::optional<double> shift = shiftOf(map, map.links[index], edit);
    if (!shift || *shift >= least) continue;
    least = *shift;
    best = index;
  }
  return best;
}

/// An edge that may not be crossed is a wall, from both sides.
void deleteLink(SectorMap& map, LinkIndex index) {
  const bool paired = map.links[index].portal.has_value();
  const auto first = map.links.begin() + (paired ? index & ~1U : index);
  for (auto link = first; paired && link != first + 2; ++link)
    map.walls.push_back({link->portal->right, link->portal->left, link->from});
  map.links.erase(first, first + (paired ? 2 : 1));
}

/// The link leads from where its first atom goes to where its last leaves the actor. False if there is no ground.
bool giveAtoms(const SectorMap& map, Link& link, std::vector<Atom> atoms) {
  if (!link.portal) {
    const auto groundAt = [&](const Exact3& point) {
      return map.groundAt(point, map.settings.step, map.settings.step);
    };
    const std::optional<Spot> start = groundAt(atoms.front().endFrom(link.start));
    const std::optional<Spot> end = groundAt(trackOf(link.start, atoms).back());
    if (!start || !end) return false;
    std::tie(link.from, link.start, link.to, link.end) = std::tie(start->sector, start->point, end->sector, end->point);
  }
  link.atoms = std::move(atoms);
  return true;
}

}  // namespace

LinkEdit editOf(const SectorMap& map, const Link& link) {
  if (link.portal) return {link.kind, true, link.portal->right, link.portal->left, std::nullopt, link.atoms};
  const std::optional<BodyIndex> body = link.hint ? link.body : std::nullopt;
  const Pose inward = map.arrangement.spaceOf(body).inverse();
  return {link.kind, false, inward.toWorld(link.start), inward.toWorld(link.end), body, posed(link.atoms, inward)};
}

void applyLinkEdits(SectorMap& map) {
  for (const auto& [number, edit] : map.arrangement.linkEdits) {
    const std::optional<LinkIndex> index = findEdited(map, edit);
    if (index && !edit.atoms) {
      deleteLink(map, *index);
    } else if (index && giveAtoms(map, map.links[*index], posed(*edit.atoms, map.arrangement.spaceOf(edit.body)))) {
      map.links[*index].edit = number;
    } else if (!edit.body) {
      // The links onto an object come and go as it moves.
      map.lostEdits.push_back(number);
    }
  }
}

}  // namespace nodescope::sectors
