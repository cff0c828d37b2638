#include "core/systems/nodegraph/fixing/remedies.h"

#include <algorithm>
#include <set>

#include "core/agents/monsters.h"
#include "core/base/io/parallel.h"
#include "core/nodegraph/stages/place.h"
#include "core/nodegraph/stages/sight.h"
#include "core/systems/nodegraph/editing/bridges.h"
#include "core/systems/nodegraph/editing/edits.h"

namespace nodescope {
namespace {

constexpr std::size_t kMostPairsTried = 3;
constexpr std::size_t kMostJourneysTried = 2;
/// In cells of the floor. Nodes that are further apart than this were not meant to be joined there.
constexpr std::size_t kLongestBridge = 48;
/// But a monster that needs a way is worth a longer one.
constexpr std::size_t kLongestBridgeForAMonster = 128;

/// Whether a link between two nodes would take one side of a gap towards the other.
bool spans(const TriedMap& map, const Gap& gap, NodeIndex first, NodeIndex second) {
  const Connectivity& islands = map.islands[gap.table.index()];
  const auto groupOf = [&](NodeIndex node) { return islands.groupOf(map.build().numbers[node.index()]); };
  const std::size_t smaller = std::max(islands.groupOf(gap.from), islands.groupOf(gap.to));
  return (groupOf(first) == smaller) != (groupOf(second) == smaller) &&
         std::min(groupOf(first), groupOf(second)) < smaller;
}

struct MissingLink {
  NodeIndex from;
  NodeIndex to;
  Hull hull = Hull::Human;
};

/// The links that the symptoms name, or else the shortest in sight across their gaps.
std::vector<MissingLink> missingLinksOf(const TriedMap& map, const Trouble& trouble) {
  const Recording& build = map.build();
  std::vector<MissingLink> links;
  const auto offer = [&](NodeIndex from, NodeIndex to, Hull hull) {
    const auto isSame = [&](const MissingLink& link) {
      return std::minmax(link.from, link.to) == std::minmax(from, to);
    };
    if (links.size() < kMostPairsTried && std::ranges::none_of(links, isSame)) links.push_back({from, to, hull});
  };
  if (trouble.root->item.kind == ItemKind::Link) {
    const Candidate& link = build.candidates[trouble.root->item.index];
    const Hull hull = trouble.root->gaps.empty() ? Hull::Small : trouble.root->gaps.front().table.hull;
    link.fate == Fate::Final ? offer(link.to, link.from, hull) : offer(link.from, link.to, hull);
  }
  for (const Symptom* symptom : trouble.symptoms) {
    for (const Gap& gap : symptom->isVague ? std::span<const Gap>() : symptom->gaps)
      offer(build.indices[gap.from.index()], build.indices[gap.to.index()], gap.table.hull);
  }
  if (!links.empty() || trouble.root->gaps.empty()) return links;
  const Gap& gap = trouble.root->gaps.front();
  std::vector<std::tuple<float, NodeIndex, NodeIndex>> inSight;
  for (const Candidate& link : build.candidates) {
    if (spans(map, gap, link.from, link.to))
      inSight.emplace_back(glm::distance(build.node(link.from).position, build.node(link.to).position), link.from,
                           link.to);
  }
  std::ranges::sort(inSight);
  for (const auto& [length, from, to] : inSight) offer(from, to, gap.table.hull);
  return links;
}

void proposeForLinks(const Trouble& trouble, Proposals& proposals) {
  const Recording& build = proposals.map().build();
  for (const auto& [from, to, hull] : missingLinksOf(proposals.map(), trouble)) {
    const Candidate* link = build.findCandidate(from, to);
    if (link != nullptr && link->fate == Fate::InlineRejected) proposals.moveAround(build.node(link->through));
    proposals.moveAround(build.node(from));
    proposals.moveAround(build.node(to));
    proposals.addBetween(build.node(from), build.node(to), hull);
  }
}

/// A monster opens a door only between two nodes that face each other through it.
void proposeForDoor(EntityId door, const Journey& journey, Proposals& proposals) {
  const Bounds bounds = proposals.map().site().placed(door)->reach;
  const Vec3 through = bounds.size().x < bounds.size().y ? Vec3{1, 0, 0} : Vec3{0, 1, 0};
  const Vec3 middle{Vec2(bounds.centre()), std::max(bounds.low.z, journey.last().end.z) + 24};
  for (const float distance : {40.0F, 64.0F, 96.0F}) {
    const Vec3 offset = through * (glm::dot(bounds.size(), through) / 2 + distance);
    const std::array sides{snapped(middle - offset, 8), snapped(middle + offset, 8)};
    for (const std::span<const Vec3> places : {std::span<const Vec3>(sides), {sides.data(), 1}, {&sides[1], 1}})
      proposals.addAll(places, NodeKind::Land, journey.request.species.table().hull);
  }
}

void proposeForJourney(const Journey& journey, Proposals& proposals) {
  const TriedMap& map = proposals.map();
  const Leg& leg = journey.last();
  const Species& species = journey.request.species;
  const bool atDoor = leg.culprit && map.site().placed(leg.culprit) != nullptr && isDoor(map.site(), leg.culprit);
  if (atDoor) proposeForDoor(leg.culprit, journey, proposals);
  if (leg.aim.node && !leg.aim.isGoal) proposals.moveAround(map.node(leg.aim.node));
  if (atDoor) return;
  for (const Vec3 place : {leg.order.goal, leg.end})
    proposals.addAround(place, species.rules.nodes, species.table().hull);
}

/// Deletes the nodes that the most crowded ones see, and of equals the one that is nearest to another.
std::vector<EntityId> thinOut(std::span<const PlacedNode> nodes, std::span<const std::vector<std::size_t>> seen,
                              std::size_t limit) {
  std::vector<bool> gone(nodes.size());
  std::vector<std::size_t> counts;
  for (const std::vector<std::size_t>& each : seen) counts.push_back(each.size());
  std::vector<EntityId> deleted;
  while (std::ranges::any_of(counts, [&](std::size_t count) { return count >= limit; })) {
    std::tuple<int, bool, float, std::size_t> best{};
    for (std::size_t node = 0; node < nodes.size(); ++node) {
      if (gone[node]) continue;
      int relieved = counts[node] >= limit ? 1 : 0;
      float nearest = std::numeric_limits<float>::max();
      for (const std::size_t other : seen[node]) {
        relieved += counts[other] >= limit ? 1 : 0;
        if (!gone[other]) nearest = std::min(nearest, glm::distance(nodes[node].position, nodes[other].position));
      }
      best = std::max(best, {relieved, nodes[node].hintType == 0, -nearest, node});
    }
    const std::size_t node = std::get<3>(best);
    gone[node] = true;
    counts[node] = 0;
    for (const std::size_t other : seen[node]) counts[other] -= gone[other] ? 0 : 1;
    deleted.push_back(nodes[node].entity);
  }
  return deleted;
}

/// For the whole map, since one crowd that is left stops the build.
void proposeThinning(Proposals& proposals, const Progress& progress) {
  const Site& site = proposals.map().site();
  const std::vector<PlacedNode>& nodes = proposals.map().build().nodes;
  std::vector<std::vector<std::size_t>> later(nodes.size());
  parallelFor(nodes.size(), progress, "Trying fixes", [&](std::size_t node) {
    for (std::size_t other = node + 1; other < nodes.size(); ++other) {
      if (nodes[other].kind != nodes[node].kind) continue;
      const auto [there, back] = testSightBothWays(site.world, nodes[node].position, nodes[other].position);
      if (there || back) later[node].push_back(other);
    }
  });
  std::vector<std::vector<std::size_t>> seen = later;
  for (std::size_t node = 0; node < nodes.size(); ++node) {
    for (const std::size_t other : later[node]) seen[other].push_back(node);
  }
  proposals.deleteAll(thinOut(nodes, seen, static_cast<std::size_t>(site.profile.maxLinksPerNode)));
  proposals.deleteAll(thinOut(nodes, seen, std::max(crowdedLinkCount(site.profile), 1U)));
}

/// The hull after the largest that fits.
Hull firstHullWithoutRoom(const Site& site, const PlacedNode& node) {
  const auto found = std::ranges::find_if(kWalkingHulls, [&](Hull hull) { return !hullFitsAt(site, node, hull); });
  return found == kWalkingHulls.end() ? Hull::Large : *found;
}

/// Proposes the first few rows of nodes across the borders that `wanted` accepts, each with `also`.
void bridgeBorders(const BridgeBuilder& builder, std::span<const PlacedNode> nodes, Hull hull,
                   const std::function<bool(NodeIndex, NodeIndex)>& wanted, const std::vector<Vec3>& also,
                   std::size_t longest, Proposals& proposals) {
  std::size_t tried = 0;
  for (const auto& [first, second, path] : builder.bordersOf(nodes)) {
    if (path.size() > longest || !wanted(first, second)) continue;
    if (++tried > kMostPairsTried) break;
    const auto chain = builder.bridge(nodes[first.index()], nodes[second.index()], path);
    if (!chain) continue;
    std::vector<Vec3> places = also;
    for (const PlacedNode& node : *chain) places.push_back(node.authored);
    proposals.addAll(places, NodeKind::Land, hull);
  }
}

}  // namespace

const NodeFloor& HullFloors::of(const TriedMap& map, Hull hull, const Progress& progress) const {
  return floors_[static_cast<std::size_t>(hull)].get(progress, [&] {
    std::vector<Vec3> seeds = floorSeeds(map.site());
    for (const PlacedNode& node : map.build().nodes) {
      if (node.kind == NodeKind::Land && !isStuck(map.site().world, Species::asBuilt(hull), node.position))
        seeds.push_back(node.position);
    }
    return NodeFloor(map.site(), hull, seeds, progress);
  });
}

std::vector<const Symptom*> journeysOf(const Trouble& trouble) {
  std::vector<const Symptom*> found;
  for (const Symptom* symptom : trouble.symptoms) {
    if (!symptom->journey || symptom->journey->last().order.kind == OrderKind::Patrol) continue;
    // No node gets a monster through what never opens, but one may lead a script's monster another way.
    const bool isErrand = bool(symptom->journey->last().order.entity);
    if ((isErrand || symptom->remedy != Remedy::None) && found.size() < kMostJourneysTried) found.push_back(symptom);
  }
  return found;
}

void proposeNearby(const Trouble& trouble, Proposals& proposals, const Progress& progress) {
  const TriedMap& map = proposals.map();
  const Symptom& root = *trouble.root;
  if (map.build().stop) {
    if (root.remedy == Remedy::ThinOut) proposeThinning(proposals, progress);
    return;
  }
  const PlacedNode* node = root.item.kind == ItemKind::Node ? &map.build().nodes[root.item.index] : nullptr;
  if (root.remedy == Remedy::Replace)
    root.gaps.empty() ? proposals.moveIntoTheOpen(*node) : proposals.moveAround(*node);
  if (root.remedy == Remedy::Replace || root.remedy == Remedy::DeleteTwin) proposals.deleteAll({&node->entity, 1});
  if (root.remedy == Remedy::MakeRoom) proposals.moveAround(*node, firstHullWithoutRoom(map.site(), *node));
  if (root.remedy == Remedy::Replace || root.remedy == Remedy::Connect) proposeForLinks(trouble, proposals);
  if (root.remedy == Remedy::NodeInSight) {
    const Monster monster = *monsterOf(map.site(), EntityId(root.item.index));
    proposals.addAround(monster.origin, monster.species.rules.nodes, monster.table().hull);
  }
  for (const Symptom* symptom : journeysOf(trouble)) proposeForJourney(*symptom->journey, proposals);
}

void proposeBridges(const Trouble& trouble, const HullFloors& floors, Proposals& proposals, const Progress& progress) {
  const TriedMap& map = proposals.map();
  if (map.build().stop) return;
  const Symptom& root = *trouble.root;
  const std::size_t longest =
      journeysOf(trouble).empty() && root.remedy != Remedy::NodeInSight ? kLongestBridge : kLongestBridgeForAMonster;
  const auto builderFor = [&](TableId table) {
    return BridgeBuilder(map.site(), floors.of(map, table.hull, progress), table);
  };
  // The way of the largest hull serves the smaller ones too.
  const auto widest = std::ranges::max_element(root.gaps, {}, [](const Gap& gap) { return gap.table.index(); });
  if (widest != root.gaps.end() && widest->table.hull != Hull::Fly) {
    bridgeBorders(
        builderFor(widest->table), map.build().nodes, widest->table.hull,
        [&](NodeIndex first, NodeIndex second) { return spans(map, *widest, first, second); }, {}, longest, proposals);
  }
  const auto bridgeFrom = [&](Vec3 place, const Species& species) {
    if (!species.isOnFoot()) return;
    const Vec3 origin = snapped(raised(place, 16), 8);
    std::vector<PlacedNode> nodes = map.build().nodes;
    nodes.push_back(*placeNode(map.site(), {}, newNode(origin)));
    bridgeBorders(
        builderFor(species.table()), nodes, species.table().hull,
        [&](NodeIndex, NodeIndex second) { return second.index() + 1 == nodes.size(); }, {origin}, longest, proposals);
  };
  if (root.remedy == Remedy::NodeInSight) {
    const Monster monster = *monsterOf(map.site(), EntityId(root.item.index));
    bridgeFrom(monster.origin, monster.species);
  }
  for (const Symptom* symptom : journeysOf(trouble)) {
    const Leg& leg = symptom->journey->last();
    if (!leg.order.entity) continue;
    for (const Vec3 place : {leg.order.goal, leg.start}) bridgeFrom(place, symptom->journey->request.species);
  }
}

}  // namespace nodescope
