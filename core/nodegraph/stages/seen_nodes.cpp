#include "core/nodegraph/stages/seen_nodes.h"

#include <algorithm>
#include <map>

#include "core/io/parallel.h"
#include "core/nodegraph/stages/sight.h"

namespace nodescope {
namespace {

/// Which nodes are as they were in an earlier build.
struct Unchanged {
  Unchanged(std::span<const PlacedNode> nodes, const Recording* earlier) : earlierOf(nodes.size()) {
    std::map<EntityId, NodeIndex> byEntity;
    // A stopped build has not tested all its pairs.
    if (earlier != nullptr && !earlier->stop) {
      currentOf.resize(earlier->nodes.size());
      for (std::size_t old = 0; old < earlier->nodes.size(); ++old)
        byEntity.emplace(earlier->nodes[old].entity, NodeIndex(old));
    }
    for (std::size_t index = 0; index < nodes.size(); ++index) {
      const auto old = byEntity.find(nodes[index].entity);
      if (old != byEntity.end() && earlier->node(old->second).kind == nodes[index].kind &&
          earlier->node(old->second).position == nodes[index].position) {
        earlierOf[index] = old->second;
        currentOf[old->second.index()] = NodeIndex(index);
      } else {
        changed.emplace_back(index);
      }
      all.emplace_back(index);
    }
  }

  std::vector<NodeIndex> earlierOf;
  std::vector<NodeIndex> currentOf;
  std::vector<NodeIndex> changed;
  std::vector<NodeIndex> all;
};

}  // namespace

SeenNodes findSeenNodes(const Site& site, std::span<const PlacedNode> nodes, const Recording* earlier,
                        const Progress& progress) {
  const Unchanged unchanged(nodes, earlier);
  SeenNodes seen{std::vector<std::vector<Candidate>>(nodes.size()), std::vector<std::uint32_t>(nodes.size())};
  parallelFor(nodes.size(), progress, "Linking nodes", [&](std::size_t index) {
    const NodeIndex from(index);
    const NodeIndex old = unchanged.earlierOf[index];
    std::vector<Candidate> links;
    for (const NodeIndex to : old ? unchanged.changed : unchanged.all) {
      if (to == from || nodes[to.index()].kind != nodes[index].kind) continue;
      const Sight sight = testSight(site.world, nodes[index].position, nodes[to.index()].position);
      if (sight.links()) links.push_back({from, to, sight.linkEntity()});
    }
    if (old) {
      for (const Candidate& link : earlier->candidatesOf(old)) {
        if (const NodeIndex to = unchanged.currentOf[link.to.index()])
          links.push_back({from, to, link.entity, link.bits, link.fate});
      }
      std::ranges::sort(links, {}, &Candidate::to);
    }
    seen.counts[index] = static_cast<std::uint32_t>(links.size());
    seen.links[index].assign(links.begin(),
                             links.begin() + std::min<std::ptrdiff_t>(std::ssize(links), site.profile.maxLinksPerNode));
  });
  return seen;
}

}  // namespace nodescope
