#include "core/systems/nodegraph/fixing/fixer.h"

#include <algorithm>
#include <utility>

#include "core/base/io/parallel.h"
#include "core/nodegraph/builder.h"
#include "core/systems/nodegraph/editing/edits.h"
#include "core/systems/nodegraph/fixing/fix_story.h"

namespace nodescope {
namespace {

constexpr std::size_t kMostChoices = 3;
/// Proposals are screened this many at a time, whatever the number of threads, so that the result is the same.
constexpr std::size_t kScreenedTogether = 12;
/// What failed proofs may cost, for one cause and one kind of proposal.
constexpr std::size_t kPatience = 12;
constexpr std::size_t kCostOfAllChecks = 4;
/// A fix may open a way for a cause this near that had none. Trying all of them again would take half as long again.
constexpr float kReachOfAFix = 512;

/// The search for one cause's fixes: the cheapest that mend it wholly, or else those that gain most.
class FixSearch {
 public:
  FixSearch(const TrialGround& ground, const TriedMap& map, const Trouble& trouble, const Progress& progress)
      : ground_(ground),
        map_(map),
        trouble_(trouble),
        trial_(ground, map, trouble, progress),
        quiet_{.cancelled = progress.cancelled} {}

  std::vector<Proof> run(const HullFloors& floors, std::size_t wanted, std::size_t mostChanges) {
    wanted_ = wanted;
    mostChanges_ = mostChanges;
    Proposals nearby(map_, ground_.firstAdded);
    proposeNearby(trouble_, nearby, quiet_);
    tryAll(std::move(nearby).take());
    if (proofs_.empty()) {
      Proposals bridges(map_, ground_.firstAdded);
      proposeBridges(trouble_, floors, bridges, quiet_);
      tryAll(std::move(bridges).take());
    }
    if (proofs_.empty()) {
      std::ranges::stable_sort(partial_, std::greater(), &std::pair<std::size_t, Proposal>::first);
      spent_ = 0;
      for (const auto& [joined, proposal] : partial_) prove(proposal);
    }
    return std::move(proofs_);
  }

  const FailedSearch& failure() const { return failure_; }
  bool wasLimited() const { return wasLimited_; }

 private:
  bool isOver() const { return proofs_.size() >= wanted_ || spent_ >= kPatience; }

  /// Another place for the same node is no other choice.
  bool repeatsAChoice(const Proposal& proposal) const {
    const bool deletes = !proposal.changes.begin()->second;
    return !deletes && std::ranges::any_of(proofs_, [&](const Proof& proof) {
      return proof.proposal.changes.begin()->first == proposal.changes.begin()->first;
    });
  }

  void prove(const Proposal& proposal) {
    if (isOver() || repeatsAChoice(proposal)) return;
    tl::expected<Proof, Objection> proof = trial_.prove(proposal);
    if (proof) return proofs_.push_back(std::move(*proof));
    const Objection& objection = proof.error();
    spent_ += objection.tookAllChecks ? kCostOfAllChecks : 1;
    if (objection.newProblem.key.empty()) return;
    // Joining two islands lets monsters meet whatever is wrong on the other one, wherever they are joined.
    if (objection.newProblem.key == failure_.objection.newProblem.key &&
        objection.routesGained == failure_.objection.routesGained)
      spent_ = kPatience;
    if (objection.routesGained >= failure_.objection.routesGained) failure_.objection = objection;
  }

  void tryAll(std::vector<Proposal> proposals) {
    wasLimited_ |=
        std::erase_if(proposals, [&](const Proposal& each) { return each.changes.size() > mostChanges_; }) > 0;
    spent_ = 0;
    for (std::size_t first = 0; first < proposals.size() && !isOver(); first += kScreenedTogether) {
      std::vector<std::optional<Promise>> promises(std::min(kScreenedTogether, proposals.size() - first));
      parallelFor(promises.size(), quiet_, {}, [&](std::size_t index) {
        if (!repeatsAChoice(proposals[first + index])) promises[index] = trial_.screen(proposals[first + index]);
      });
      failure_.tried += promises.size();
      for (std::size_t index = 0; index < promises.size(); ++index) {
        if (!promises[index]) continue;
        if (promises[index]->isWhole) {
          prove(proposals[first + index]);
        } else {
          partial_.emplace_back(promises[index]->joined, proposals[first + index]);
        }
      }
    }
  }

  const TrialGround& ground_;
  const TriedMap& map_;
  const Trouble& trouble_;
  Trial trial_;
  Progress quiet_;
  std::size_t wanted_ = 1;
  std::size_t mostChanges_ = 1;
  FailedSearch failure_;
  std::size_t spent_ = 0;
  bool wasLimited_ = false;
  std::vector<Proof> proofs_;
  std::vector<std::pair<std::size_t, Proposal>> partial_;  ///< With the pairs that each joins.
};

/// The pairs of nodes that its gaps keep apart.
std::size_t stakeOf(const TriedMap& map, const Trouble& trouble) {
  std::size_t pairs = 0;
  for (const Gap& gap : trouble.root->gaps) {
    const Connectivity& islands = map.islands[gap.table.index()];
    const std::size_t from = islands.groupOf(gap.from);
    const std::size_t to = islands.groupOf(gap.to);
    if (from != to) pairs += islands.islands()[from].size() * islands.islands()[to].size();
  }
  return pairs;
}

bool isWorthAChange(const TriedMap& map, const Trouble& trouble) {
  return trouble.severity() != Severity::Note || stakeOf(map, trouble) > 0;
}

/// Null if none is left that is worth a change.
const Trouble* nextTrouble(const TriedMap& map, const std::set<std::string>& skipped) {
  const Trouble* best = nullptr;
  std::pair<Severity, std::ptrdiff_t> bestRank{Severity::Note, 0};
  for (const Trouble& trouble : map.troubles) {
    const std::pair rank(trouble.severity(), -static_cast<std::ptrdiff_t>(stakeOf(map, trouble)));
    if (rank < bestRank && !skipped.contains(trouble.root->blame.key))
      std::tie(best, bestRank) = std::pair(&trouble, rank);
  }
  return best;
}

bool isWithinReach(const Fix& fix, const Trouble& trouble) {
  return std::ranges::any_of(fix.edits, [&](const NodeEdit& edit) {
    return glm::distance(edit.to ? *edit.to : *edit.from, trouble.root->blame.position) < kReachOfAFix;
  });
}

}  // namespace

Fixer::Fixer(FileRef mapFile, const std::shared_ptr<const Site>& site, const NodeChanges& changes, NodeLabels labels,
             const Recording& earlier, const Progress& progress)
    : ground_{std::move(mapFile), site, std::move(labels), unusedId(*site->level, changes)} {
  Recording build = buildGraph(*site, placeEditedNodes(*site, changes), {.earlier = &earlier}, progress);
  RoutedPairs routes(build.graph);
  start_ = std::make_shared<const TriedMap>(changes, ground_.graphsOf(std::move(build)), std::move(routes), progress);
}

FixChoices Fixer::fixesFor(const Cause& cause, const Progress& progress) const {
  const Symptom* named = start_->symptomWith(cause.blame.key);
  if (named == nullptr)
    return {{}, "A graph that the game builds from these nodes does not have this problem. " + cause.root().advice};
  const Trouble& trouble =
      *std::ranges::find(start_->troubles, named->blame.key, [](const Trouble& each) { return each.root->blame.key; });
  progress.report("Trying fixes", 0);
  FixSearch search(ground_, *start_, trouble, progress);
  FixChoices choices;
  for (const Proof& proof : search.run(floors_, kMostChoices, std::numeric_limits<std::size_t>::max()))
    choices.fixes.push_back(describeFix(*start_, trouble, proof));
  if (choices.fixes.empty()) choices.otherwise = adviseInstead(*start_, trouble, search.failure());
  return choices;
}

FixChain Fixer::fixAll(std::size_t mostChanges, std::set<std::string> skippedCauses, const Progress& progress) const {
  FixChain chain;
  std::shared_ptr<const TriedMap> map = start_;
  std::map<std::string, FailedSearch> triedFor;
  std::size_t changes = 0;
  std::set<std::string> toTryAgainLast;
  const auto next = [&] {
    if (const Trouble* untried = nextTrouble(*map, skippedCauses)) return untried;
    for (const std::string& cause : std::exchange(toTryAgainLast, {})) skippedCauses.erase(cause);
    return nextTrouble(*map, skippedCauses);
  };
  while (const Trouble* trouble = next()) {
    if (changes == mostChanges) {
      chain.reachedLimit = true;
      break;
    }
    const auto done = static_cast<float>(chain.fixes.size() + triedFor.size());
    const auto isOpen = [&](const Trouble& each) {
      return isWorthAChange(*map, each) && !skippedCauses.contains(each.root->blame.key);
    };
    progress.report("Trying fixes", done / (done + static_cast<float>(std::ranges::count_if(map->troubles, isOpen))));
    FixSearch search(ground_, *map, *trouble, progress);
    std::vector<Proof> proofs = search.run(floors_, 1, mostChanges - changes);
    if (proofs.empty() || proofs.front().deletesRoutedNode ||
        (trouble->severity() == Severity::Note && proofs.front().routes.gained == 0)) {
      skippedCauses.insert(trouble->root->blame.key);
      triedFor[trouble->root->blame.key] = search.failure();
      chain.reachedLimit |= search.wasLimited();
      continue;
    }
    chain.fixes.push_back(describeFix(*map, *trouble, proofs.front()));
    changes += chain.fixes.back().edits.size();
    const TriedMap& after = *proofs.front().after;
    for (const auto& [cause, failure] : triedFor) {
      const std::string& hindrance = failure.objection.newProblem.key;
      if (map->symptomWith(hindrance) != nullptr && after.symptomWith(hindrance) == nullptr) skippedCauses.erase(cause);
    }
    for (const Trouble& left : after.troubles) {
      if (triedFor.contains(left.root->blame.key) && isWithinReach(chain.fixes.back(), left))
        toTryAgainLast.insert(left.root->blame.key);
    }
    map = proofs.front().after;
  }
  for (const Trouble& trouble : map->troubles) {
    if (trouble.severity() == Severity::Note) continue;
    const auto tried = triedFor.find(trouble.root->blame.key);
    chain.unfixed.push_back(
        {trouble.root->blame.title, trouble.severity(),
         tried != triedFor.end() ? adviseInstead(*map, trouble, tried->second) : trouble.root->advice});
  }
  chain.routes = balanceOf(start_->routes, map->routes, start_->pairedWith(map->build(), ground_.firstAdded));
  return chain;
}

}  // namespace nodescope
