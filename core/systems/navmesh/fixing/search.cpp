#include "core/systems/navmesh/fixing/search.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/systems/navmesh/fixing/remedies.h"

namespace nodescope::navmesh {
namespace {

/// Closing one bad way often sends the bots to the next, and a wall often crosses several areas.
constexpr int kMostFurtherSteps = 3;
constexpr int kMostTrials = 40;

class Searcher {
 public:
  Searcher(const Tried& before, const Cause& cause, const Progress& progress)
      : before_(before), cause_(cause), trial_(before, cause.effects, progress) {}

  Search run(std::size_t wanted) {
    Proposals proposals(before_.view);
    for (const Finding& effect : cause_.effects) proposeFor(before_.view, before_.found, effect, proposals);
    Search search;
    for (std::size_t index = 0; index < proposals.size() && search.fixes.size() < wanted; ++index) {
      std::optional<Proposal> proposal = proposals.make(index);
      if (!proposal || trials_ >= kMostTrials) continue;
      Verdict verdict = judge(*proposal);
      if (!firstFlaw_) firstFlaw_ = verdict.flaw;
      if (verdict.flaw == Flaw::NewProblem && search.fixes.empty()) goFurther(*proposal, verdict);
      if (!verdict.flaw) search.fixes.push_back({std::move(*proposal), *verdict.after, trial_.gainOf(*verdict.after)});
    }
    std::ranges::stable_sort(search.fixes, std::greater{},
                             [](const Proven& each) { return arrivalsOf(each.after.found.trips); });
    if (search.fixes.empty()) search.otherwise = whyNone() + " " + adviceForMap();
    return search;
  }

 private:
  Verdict judge(const Proposal& proposal) {
    ++trials_;
    return trial_.judge(proposal);
  }

  /// Adds edits for the problems that the proposal brings, as long as each does away with one.
  void goFurther(Proposal& proposal, Verdict& verdict) {
    constexpr std::size_t kMostTriesOfStep = 3;
    for (int step = 0; step < kMostFurtherSteps && verdict.flaw == Flaw::NewProblem; ++step) {
      const Verdict last = verdict;
      const Finding& problem = last.fresh.front();
      // What the proposal has cut off is not to be joined up again somewhere else.
      if (problem.code.starts_with("mesh-")) return;
      Proposals next(last.after->view);
      proposeFor(last.after->view, last.after->found, problem, next);
      bool advanced = false;
      for (std::size_t index = 0; index < std::min(next.size(), kMostTriesOfStep) && !advanced; ++index) {
        const std::optional<Proposal> more = trials_ < kMostTrials ? next.make(index) : std::nullopt;
        if (!more) continue;
        Proposal longer = proposal;
        longer.append(*more);
        Verdict found = judge(longer);
        const auto isProblem = [&](const Finding& each) { return isSameTrouble(each, problem); };
        advanced = !found.flaw || (found.flaw == Flaw::NewProblem && std::ranges::none_of(found.fresh, isProblem));
        if (!advanced) continue;
        proposal = std::move(longer);
        verdict = std::move(found);
      }
      if (!advanced) return;
    }
  }

  std::string whyNone() const {
    if (!firstFlaw_)
      return before_.view.space ? "No edit of the mesh helps." : "Without the map, no edit can be tested.";
    return fmt::format(
        "No edit of the mesh helps. The obvious one was tried, and {}.",
        std::array{"then a spawn point or an objective is cut off", "the problem stays", "it brings a new problem",
                   "bots still stick", "fewer bots arrive"}[static_cast<std::size_t>(*firstFlaw_)]);
  }

  std::string adviceForMap() const {
    const Finding& root = cause_.root();
    if (root.code == "ladder-loose")
      return "In the map, leave room to stand at both of its ends, and generate the mesh again.";
    if (!before_.view.space || root.code.starts_with("ladder-") || root.code == "mesh-stale") return root.advice;
    for (const Finding& effect : cause_.effects) {
      if (const StuckPlace* place = placeOf(before_.found, effect))
        return fmt::format("Bots run into {}. In the map, {}.",
                           describeObstacle(*before_.view.space, place->diagnosis.obstacle),
                           cureInMap(place->diagnosis.obstacle.kind));
    }
    if (root.code == "crouch-missing") return "In the map, raise the ceiling.";
    if (root.code.ends_with("-off-mesh")) return "In the map, move it to a floor that players can walk to.";
    if (root.code == "area-blocked" || root.code.starts_with("connection-"))
      return "In the map, remove what is in the way; or generate the mesh again, with box sampling.";
    if (root.code == "area-degenerate" || root.code == "mesh-bad-id") return "Generate the mesh again.";
    return "If bots should pass there, add steps, a ladder or a doorway to the map, and generate the mesh again.";
  }

  const Tried& before_;
  const Cause& cause_;
  Trial trial_;
  int trials_ = 0;
  std::optional<Flaw> firstFlaw_;
};

}  // namespace

Search searchFixes(const Tried& before, const Cause& cause, std::size_t wanted, const Progress& progress) {
  return Searcher(before, cause, progress).run(wanted);
}

std::optional<Proven> markAllLowAreas(const Tried& before, std::span<const Cause> causes, const Progress& progress) {
  std::vector<Finding> problems;
  std::vector<AreaId> ids;
  for (const Cause& cause : causes) {
    if (cause.root().code != "crouch-missing") continue;
    problems.push_back(cause.root());
    ids.push_back(before.view.area(AreaIndex(cause.root().item.index)).id);
  }
  if (ids.size() < 2) return std::nullopt;
  Proposals proposals(before.view);
  proposals.add(fmt::format("mark {} low areas as crouch", ids.size()),
                [&](Proposal& each) { each.mark(ids, "crouch"); });
  std::optional<Proposal> proposal = proposals.make(0);
  if (!proposal) return std::nullopt;
  const Trial trial(before, std::move(problems), progress);
  const Verdict verdict = trial.judge(*proposal);
  if (verdict.flaw) return std::nullopt;
  return Proven{std::move(*proposal), *verdict.after, trial.gainOf(*verdict.after)};
}

}  // namespace nodescope::navmesh
