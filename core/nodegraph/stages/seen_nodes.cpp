#include "core/nodegraph/stages/seen_nodes.h"

#include <algorithm>
#include <map>
#include <mutex>

#include "core/base/io/parallel.h"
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

SeenNodes findSeenNodes(const Site& site, std::span<const PlacedNode> nodes, std::size_t limit,
                        const Recording* earlier, const Progress& progress) {
  const Unchanged unchanged(nodes, earlier);
  SeenNodes seen{std::vector<std::vector<Candidate>>(nodes.size()), std::vector<std::uint32_t>(nodes.size())};
  // Threads find a node's links in any order, and the game keeps those with the lowest targets.
  const auto trim = [&](std::vector<Candidate>& links) {
    std::ranges::sort(links, {}, &Candidate::to);
    if (links.size() > limit) links.resize(limit);
  };
  const auto add = [&](const Candidate& link) {
    ++seen.counts[link.from.index()];
    seen.links[link.from.index()].push_back(link);
    if (seen.links[link.from.index()].size() > 2 * limit) trim(seen.links[link.from.index()]);
  };
  for (std::size_t from = 0; from < nodes.size(); ++from) {
    if (!unchanged.earlierOf[from]) continue;
    for (const Candidate& link : earlier->candidatesOf(unchanged.earlierOf[from])) {
      if (const NodeIndex to = unchanged.currentOf[link.to.index()])
        add({NodeIndex(from), to, link.entity, link.bits, link.fate});
    }
  }
  std::mutex adding;
  parallelFor(nodes.size(), progress, "Linking nodes", [&](std::size_t index) {
    const NodeIndex a(index);
    std::vector<Candidate> found;
    for (const NodeIndex b : unchanged.earlierOf[index] ? unchanged.changed : unchanged.all) {
      if (b >= a) break;
      if (nodes[b.index()].kind != nodes[index].kind) continue;
      const auto [there, back] = testSightBothWays(site.world, nodes[index].position, nodes[b.index()].position);
      if (there) found.push_back({a, b, *there});
      if (back) found.push_back({b, a, *back});
    }
    const std::scoped_lock lock(adding);
    std::ranges::for_each(found, add);
  });
  std::ranges::for_each(seen.links, trim);
  return seen;
}

}  // namespace nodescope
