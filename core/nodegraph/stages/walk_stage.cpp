#include "core/nodegraph/stages/walk_stage.h"

#include <algorithm>
#include <utility>

#include "core/base/io/parallel.h"
#include "core/nodegraph/stages/walk.h"

namespace nodescope {
namespace {

struct PlannedWalk {
  Course course;
  float distance = 0;
  Candidate* link = nullptr;
};

/// By heading, and the nearest first, as a `Walker` needs them.
std::vector<PlannedWalk> planWalksFrom(NodeIndex from, Recording& build, const GameProfile& profile) {
  std::vector<PlannedWalk> walks;
  for (const Candidate& link : build.candidatesOf(from)) {
    if (link.fate != Fate::Untested) continue;
    const Course course = courseBetween(build.node(from), build.node(link.to), profile);
    walks.push_back({course, glm::length(Vec2(course.target - course.start)), &build.candidates[build.indexOf(link)]});
  }
  std::ranges::sort(walks, {}, [](const PlannedWalk& walk) { return std::pair(walk.course.heading, walk.distance); });
  return walks;
}

void testWalksFrom(NodeIndex from, const Site& site, Recording& build, LocalWorlds* cache) {
  std::vector<PlannedWalk> walks = planWalksFrom(from, build, site.profile);
  for (const PlannedWalk& walk : walks) walk.link->bits = 0;
  for (const Hull hull : kWalkingHulls) {
    std::optional<Walker> walker;
    std::optional<float> heading;
    for (const auto& [course, distance, link] : walks) {
      if (std::exchange(heading, course.heading) != course.heading)
        walker.emplace(site.world, course, boxOf(hull), cache);
      if (walker->walkTo(course.target).arrived) link->bits |= bitOf(hull);
    }
    std::erase_if(walks, [&](const PlannedWalk& walk) { return (walk.link->bits & bitOf(hull)) == 0; });
  }
}

/// A pair's two flights are tested together, by its lower node.
void testFlightsFrom(NodeIndex from, const Site& site, const Recording& build, std::span<HullBits> flyBits) {
  for (const Candidate& link : build.candidatesOf(from)) {
    if (link.fate != Fate::Untested) continue;
    const Candidate* back = build.findCandidate(link.to, from);
    if (back != nullptr && link.to < from) continue;
    const auto [there, andBack] = fliesEachWay(site.world, build.node(from), build.node(link.to), site.profile);
    if (there) flyBits[build.indexOf(link)] = bitOf(Hull::Fly);
    if (andBack && back != nullptr) flyBits[build.indexOf(*back)] = bitOf(Hull::Fly);
  }
}

}  // namespace

void testUntestedLinks(const Site& site, Recording& build, const Progress& progress) {
  // The few walks after an edit would not repay a cache.
  const bool cached =
      std::ranges::all_of(build.candidates, [](const Candidate& link) { return link.fate == Fate::Untested; });
  std::vector<std::optional<LocalWorlds>> caches(threadCount());
  std::vector<HullBits> flyBits(build.candidates.size());
  parallelFor(build.nodes.size(), progress, "Walking links", [&](std::size_t from) {
    std::optional<LocalWorlds>& cache = caches[currentThread()];
    if (cached && !cache) cache.emplace(makeWalkCache(site.world, site.profile));
    testWalksFrom(NodeIndex(from), site, build, cache ? &*cache : nullptr);
    testFlightsFrom(NodeIndex(from), site, build, flyBits);
  });
  for (std::size_t link = 0; link < flyBits.size(); ++link) build.candidates[link].bits |= flyBits[link];
  // Freeing a cache takes a tenth as long as filling it.
  if (cached) parallelFor(caches.size(), {}, {}, [&](std::size_t thread) { caches[thread].reset(); });
}

}  // namespace nodescope
