#include "core/nodegraph/repair/link_repair.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/nodegraph/routing/connectivity.h"
#include "core/nodegraph/stages/lookup_tables.h"

namespace nodescope {
namespace {

class LinkRepair {
 public:
  LinkRepair(Recording& build, const Site& site, const Progress& progress)
      : build_(build), site_(site), progress_(progress) {
    for (Candidate& link : build.candidates) {
      if (link.fate != Fate::WalkRejected) shortestFirst_.push_back(&link);
    }
    std::ranges::stable_sort(shortestFirst_, {}, [&](const Candidate* link) {
      return glm::distance(build.node(link->from).position, build.node(link->to).position);
    });
  }

  void run() {
    // Bringing links back can pass the hash's limit again, so each round leaves more room.
    for (std::size_t most = kMostHashedLinks;; most = most * 9 / 10) {
      prune(most);
      for (std::size_t table = 0; table < TableId::kCount; ++table) reconnect(TableId::at(table));
      if (count(isKept) <= kMostHashedLinks || most == 0) break;
    }
    report();
  }

 private:
  static bool isKept(const Candidate* link) { return link->fate == Fate::Final; }
  template <class Test>
  std::size_t count(Test test) const {
    return static_cast<std::size_t>(std::ranges::count_if(shortestFirst_, test));
  }

  void prune(std::size_t mostInAll) {
    std::vector<int> perNode(build_.nodes.size());
    std::size_t kept = 0;
    for (Candidate* link : shortestFirst_) {
      if (!isKept(link)) continue;
      if (kept < mostInAll && ++perNode[link->from.index()] < site_.profile.maxLinksPerNode) {
        ++kept;
      } else {
        link->fate = Fate::InlineRejected;
        link->through = link->to;
      }
    }
  }

  bool isUsableIn(const Candidate& link, TableId table) const {
    return isUsable(link.bits, passageThrough(link.entity, site_), table);
  }

  Connectivity connectivity(TableId table) const {
    progress_.report("Repairing links", 0);
    std::vector<std::vector<UsableLinks::Edge>> edges(build_.nodes.size());
    for (const Candidate& link : build_.candidates) {
      if (isKept(&link) && isUsableIn(link, table)) edges[link.from.index()].push_back({link.to.value, 0});
    }
    return Connectivity(UsableLinks(edges));
  }

  void reconnect(TableId table) {
    Connectivity reach = connectivity(table);
    for (Candidate* link : shortestFirst_) {
      if (isKept(link) || reach.reaches(NodeNumber(link->from.value), NodeNumber(link->to.value)) ||
          !isUsableIn(*link, table))
        continue;
      link->fate = Fate::Final;
      reach = connectivity(table);
    }
  }

  void report() {
    auto& notes = build_.repairNotes;
    const auto limit = static_cast<std::uint32_t>(site_.profile.maxLinksPerNode);
    if (const auto bad = std::ranges::count_if(build_.seenCounts, [&](std::uint32_t seen) { return seen >= limit; })) {
      notes.push_back(fmt::format("Built past {}; each keeps fewer than {} links.",
                                  counted(static_cast<std::size_t>(bad), "bad node"), limit));
    }
    if (const std::size_t pruned = count([](const Candidate* link) { return !isKept(link) && link->wasPruned(); })) {
      notes.push_back(
          fmt::format("Pruned {}, the longest, to stay within the game's limits.", counted(pruned, "link")));
    }
  }

  Recording& build_;
  const Site& site_;
  const Progress& progress_;
  std::vector<Candidate*> shortestFirst_;
};

}  // namespace

void repairLinks(Recording& build, const Site& site, const Progress& progress) {
  LinkRepair(build, site, progress).run();
}

}  // namespace nodescope
