#include "core/systems/navmesh/fixing/mesh_fixer.h"

#include <algorithm>
#include <cctype>
#include <utility>

#include "core/systems/navmesh/fixing/search.h"

namespace nodescope::navmesh {
namespace {

constexpr std::size_t kMostChoices = 3;

struct KeyedFix {
  Fix fix;
  SystemPtr after;
};

/// Each change gets the keys of the system that those before it left. Nothing if that system refuses one.
std::optional<KeyedFix> withKeys(const NavigationSystem& system, const Cause& cause, const Proven& proven,
                                 const Progress& progress) {
  const Proposal& proposal = proven.proposal;
  KeyedFix keyed{
      {cause.blame.title, cause.root().code, proposal.title, proven.gain, 0, proposal.edits, proposal.preview}};
  keyed.fix.title.front() = static_cast<char>(std::toupper(keyed.fix.title.front()));
  for (NodeEdit& edit : keyed.fix.edits) {
    const NavigationSystem& current = keyed.after ? *keyed.after : system;
    const Result<Change> change = current.asNewChange(edit.change);
    const Result<SystemPtr> next = change ? current.changed(*change, progress) : Failure(change.error());
    if (!next) return std::nullopt;
    edit.change = *change;
    keyed.after = *next;
  }
  return keyed;
}

bool isSameCause(const Cause& a, const Cause& b) {
  return (!a.blame.key.empty() && a.blame.key == b.blame.key) || isSameTrouble(a.root(), b.root());
}

bool isAmong(const Cause& cause, std::span<const Cause> others) {
  return std::ranges::any_of(others, [&](const Cause& other) { return isSameCause(cause, other); });
}

/// The errors and warnings, worst first.
std::vector<Cause> problemsOf(const Tried& mesh, std::span<const Cause> skipped) {
  std::vector<Cause> causes = groupByCause(mesh.found.findings);
  std::erase_if(causes, [&](const Cause& each) { return each.severity == Severity::Note || isAmong(each, skipped); });
  // Any edit mends the ids on the way, which would then go untold.
  std::stable_partition(causes.begin(), causes.end(),
                        [](const Cause& each) { return each.root().code == "mesh-bad-id"; });
  return causes;
}

/// Makes one fix after another, each on the mesh that the last one left.
class Chainer {
 public:
  Chainer(const NavigationSystem& system, const View& view, std::size_t mostChanges, const Progress& progress)
      : system_(system),
        first_(tryMesh(view, progress)),
        mesh_(first_),
        changesLeft_(mostChanges),
        progress_(progress) {}

  FixChain run(std::span<const Cause> skipped) {
    // A fix may clear the way for one that failed before it, so those get a second turn.
    for (int round = 0; round < 2; ++round) {
      const std::size_t fixesBefore = chain_.fixes.size();
      failed_.clear();
      reasons_.clear();
      while (fixNext(problemsOf(mesh_, skipped))) {
      }
      if (chain_.fixes.size() == fixesBefore || fixesAtFirstFailure_ == chain_.fixes.size()) break;
    }
    for (const Cause& cause : problemsOf(mesh_, skipped)) {
      const auto failed = std::ranges::find_if(failed_, [&](const Cause& each) { return isSameCause(cause, each); });
      chain_.unfixed.push_back({cause.blame.title, cause.severity,
                                failed == failed_.end()
                                    ? cause.root().advice
                                    : reasons_[static_cast<std::size_t>(failed - failed_.begin())]});
    }
    chain_.gain = describeArrivals(first_, mesh_);
    if (chain_.gain.empty()) chain_.gain = "no new problem; no bot could be sent";
    return std::move(chain_);
  }

 private:
  /// False when there is nothing left to try.
  bool fixNext(std::vector<Cause> causes) {
    std::erase_if(causes, [&](const Cause& each) { return isAmong(each, failed_); });
    if (causes.empty()) return false;
    if (changesLeft_ == 0) {
      chain_.reachedLimit = true;
      return false;
    }
    const Cause& cause = causes.front();
    if (cause.root().code == "crouch-missing" && !std::exchange(triedAllLowAreas_, true)) {
      const std::optional<Proven> all = markAllLowAreas(mesh_, causes, progress_);
      if (all && take(cause, *all)) return true;
    }
    const Search search = searchFixes(mesh_, cause, 1, progress_);
    if (!search.fixes.empty() && take(cause, search.fixes.front())) return true;
    if (failed_.empty()) fixesAtFirstFailure_ = chain_.fixes.size();
    failed_.push_back(cause);
    reasons_.push_back(search.fixes.empty() ? search.otherwise : cause.root().advice);
    return true;
  }

  bool take(const Cause& cause, const Proven& proven) {
    if (proven.proposal.edits.size() > changesLeft_) {
      chain_.reachedLimit = true;
      return false;
    }
    std::optional<KeyedFix> keyed = withKeys(edited_ ? *edited_ : system_, cause, proven, progress_);
    if (!keyed) return false;
    changesLeft_ -= keyed->fix.edits.size();
    chain_.fixes.push_back(std::move(keyed->fix));
    edited_ = keyed->after;
    mesh_ = proven.after;
    return true;
  }

  const NavigationSystem& system_;
  SystemPtr edited_;
  Tried first_;
  Tried mesh_;
  std::size_t changesLeft_;
  const Progress& progress_;
  FixChain chain_;
  std::vector<Cause> failed_;
  std::vector<std::string> reasons_;  ///< One for each of those.
  std::size_t fixesAtFirstFailure_ = 0;
  bool triedAllLowAreas_ = false;
};

}  // namespace

FixChoices MeshFixer::fixesFor(const Cause& cause, const Progress& progress) const {
  const Tried mesh = tryMesh(view_, progress);
  // The caller's items may be those of an earlier state of the mesh.
  const std::vector<Cause> causes = groupByCause(mesh.found.findings);
  auto own = std::ranges::find_if(causes, [&](const Cause& each) {
    return each.root().message == cause.root().message && isSameCause(each, cause);
  });
  if (own == causes.end())
    own = std::ranges::find_if(causes, [&](const Cause& each) { return isSameCause(each, cause); });
  if (own == causes.end()) return {{}, "The mesh no longer has this problem."};
  const Search search = searchFixes(mesh, *own, kMostChoices, progress);
  FixChoices choices;
  for (const Proven& proven : search.fixes) {
    if (std::optional<KeyedFix> keyed = withKeys(system_, *own, proven, progress))
      choices.fixes.push_back(std::move(keyed->fix));
  }
  if (choices.fixes.empty()) choices.otherwise = search.fixes.empty() ? search.otherwise : own->root().advice;
  return choices;
}

FixChain MeshFixer::fixAll(std::size_t mostChanges, std::span<const Cause> skipped, const Progress& progress) const {
  return Chainer(system_, view_, mostChanges, progress).run(skipped);
}

}  // namespace nodescope::navmesh
