#include "core/model/editing/vmf_pairing.h"

#include <algorithm>

#include "core/base/io/text.h"
#include "core/model/item_key.h"

namespace nodescope {
namespace {

/// What tells one node or link from another. It is read once, since every pair may be compared.
struct Marks {
  std::string className;
  Vec3 place{0};
  int hammerId = 0;
  int nodeId = 0;
  std::pair<int, int> ends;

  explicit Marks(const Entity& entity)
      : className(lowerCase(entity.className())),
        place(entity.origin()),
        hammerId(entity.integer("hammerid")),
        nodeId(entity.integer("nodeid")),
        ends(entity.integer("startnode"), entity.integer("endnode")) {}

  bool standsAs(const Marks& other) const { return isSamePlace(place, other.place) && className == other.className; }
  bool hasHammerIdOf(const Marks& other) const { return hammerId != 0 && hammerId == other.hammerId; }
  bool hasNodeIdsOf(const Marks& other) const {
    return nodeId == other.nodeId && ends == other.ends && (nodeId != 0 || ends != std::pair(0, 0));
  }
};

struct Seeker {
  EntityId id;
  std::optional<Marks> before;  ///< None if it is added.
  std::optional<Marks> after;   ///< None if it is deleted.
  bool isChanged = false;

  bool standsAs(const Marks& other) const {
    return (before && before->standsAs(other)) || (after && after->standsAs(other));
  }
};

using PairingRule = bool (*)(const Seeker& own, const Marks& other);

/// The surest first. An ID alone proves nothing: files repeat IDs, Hammer uses those of deleted entities again, and the
/// compiler gives an instance's entities the next ones.
constexpr auto kPairingRules = std::to_array<PairingRule>({
    [](const Seeker& own, const Marks& other) {
      return own.before && own.before->hasHammerIdOf(other) && own.standsAs(other);
    },
    [](const Seeker& own, const Marks& other) {
      return own.before && own.before->hasHammerIdOf(other) && own.before->hasNodeIdsOf(other);
    },
    [](const Seeker& own, const Marks& other) {
      return own.before && own.before->hasNodeIdsOf(other) && own.standsAs(other);
    },
    // What stays and what was written before come first, so that nothing is done twice to a place's new occupant.
    [](const Seeker& own, const Marks& other) { return !own.isChanged && own.standsAs(other); },
    [](const Seeker& own, const Marks& other) { return !own.before && own.standsAs(other); },
    [](const Seeker& own, const Marks& other) { return own.after && own.after->standsAs(other); },
    [](const Seeker& own, const Marks& other) { return own.standsAs(other); },
});

bool isNodeOrLink(const Entity* entity) {
  return entity != nullptr && lowerCase(entity->className()).starts_with("info_node") && !entity->brushModel();
}

std::vector<Seeker> seekersOf(const Level& edited, const NodeChanges& changes) {
  const auto marksOf = [](const Entity* entity) { return entity ? std::optional(Marks(*entity)) : std::nullopt; };
  std::vector<Seeker> seekers;
  for (EntityId id(0), end = unusedId(edited, changes); id < end; ++id.value) {
    const Entity* before = editedEntity(edited, {}, id);
    const Entity* after = editedEntity(edited, changes, id);
    if (isNodeOrLink(before) || isNodeOrLink(after))
      seekers.push_back({id, marksOf(before), marksOf(after), changes.contains(id)});
  }
  return seekers;
}

}  // namespace

std::map<EntityId, EntityId> pairWithVmf(const Level& edited, const NodeChanges& changes, const Level& source) {
  std::map<EntityId, Marks> unclaimed;
  for (EntityId id(0); id.index() < source.entities.size(); ++id.value) {
    if (isNodeOrLink(&source.entity(id))) unclaimed.emplace(id, source.entity(id));
  }
  std::vector<Seeker> seekers = seekersOf(edited, changes);
  std::map<EntityId, EntityId> partners;
  for (const PairingRule fits : kPairingRules) {
    for (const Seeker& seeker : seekers) {
      const auto found = std::ranges::find_if(unclaimed, [&](const auto& each) { return fits(seeker, each.second); });
      if (found == unclaimed.end()) continue;
      partners[seeker.id] = found->first;
      unclaimed.erase(found);
    }
    std::erase_if(seekers, [&](const Seeker& seeker) { return partners.contains(seeker.id); });
  }
  return partners;
}

}  // namespace nodescope
