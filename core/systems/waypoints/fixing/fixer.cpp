#include "core/systems/waypoints/fixing/fixer.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/base/io/text.h"
#include "core/systems/waypoints/fixing/proposals.h"

namespace nodescope::waypoints {
namespace {

constexpr std::size_t kMostFixesOffered = 3;

/// It outlasts changes to other nodes.
std::string identityOf(const Trouble& trouble) {
  return trouble.remedy == Remedy::JoinZones ? fmt::format("{} {}", trouble.code, trouble.hull)
                                             : trouble.code + ' ' + formatPoint(trouble.position);
}

bool isToldBy(const Trouble& trouble, const Cause& cause) {
  return trouble.code == cause.root().code && trouble.message == cause.root().message;
}

bool bringsWarning(std::span<const Trouble> before, std::span<const Trouble> after) {
  return std::ranges::any_of(after, [&](const Trouble& trouble) {
    const auto isTheSame = [&](const Trouble& old) {
      return old.severity <= trouble.severity && identityOf(old) == identityOf(trouble);
    };
    return trouble.severity != Severity::Note && std::ranges::none_of(before, isTheSame);
  });
}

bool mends(const LiveGraph& before, const Trouble& trouble, const Trial& trial) {
  const Network& after = *trial.after->network();
  if (trouble.remedy == Remedy::JoinZones) {
    const auto countIn = [&](const Network& network) {
      return countZones(zonesOfHull(network.graph(), trouble.hull, trouble.moves));
    };
    return countIn(after) < countIn(*before.network()) && trial.routes.gained > 0;
  }
  const NodeId node = trial.numbers[trouble.node.index()];
  return !node || (!after.linksAt(node).empty() && trial.routes.gained > 0);
}

Fix fixOf(const LiveGraph& before, const Trouble& trouble, const Trial& trial) {
  Fix fix = describeTrial(before, trial);
  fix.problem = trouble.message;
  fix.code = trouble.code;
  fix.gain += ", no new warning";
  const Graph& after = trial.after->network()->graph();
  if (trouble.remedy == Remedy::JoinZones && countZones(zonesOfHull(after, trouble.hull, trouble.moves)) > 1)
    fix.gain = "joins two zones: " + fix.gain;
  return fix;
}

bool addsNodeBeside(const Fix& fix, const Fix& other) {
  constexpr float kSameDoorway = 128;
  const NodeEdit& a = fix.edits.front();
  const NodeEdit& b = other.edits.front();
  return !a.from && !b.from && glm::distance(*a.to, *b.to) < kSameDoorway;
}

std::string adviceInstead(const Trouble& trouble, std::size_t tried) {
  const std::string verdict =
      tried > 0 ? fmt::format("Of {} tried, none mends this without harm.", counted(tried, "node change"))
      : trouble.remedy == Remedy::None ? "Moving or adding a node does not mend this."
                                       : "No small change to the nodes mends this.";
  return verdict + ' ' + trouble.advice;
}

/// Nodes for a hull that no NPC of the map has would only fill it up.
bool isWorthFixing(const Trouble& trouble) {
  return trouble.severity != Severity::Note || trouble.remedy != Remedy::JoinZones || trouble.hull == kHumanHull;
}

}  // namespace

Fixer::Search Fixer::search(const LiveGraph& graph, std::span<const Trouble> all, const Trouble& trouble,
                            const Progress& progress) const {
  Search result;
  for (Alternatives& alternatives : proposalsFor(graph, trouble, progress)) {
    for (Proposal& proposal : alternatives) {
      ++result.tried;
      Trial trial = tryProposal(graph, std::move(proposal), progress);
      if (!trial.isHarmless() || !mends(graph, trouble, trial) || bringsWarning(all, check_(*trial.after))) continue;
      result.passed.push_back(std::move(trial));
      break;
    }
  }
  std::ranges::stable_sort(result.passed, std::greater{},
                           [](const Trial& trial) { return trial.routes.gained / trial.proposal.steps.size(); });
  return result;
}

FixChoices Fixer::fixesFor(const Cause& cause, const Progress& progress) const {
  const std::vector<Trouble> troubles = check_(*start_);
  const auto trouble = std::ranges::find_if(troubles, [&](const Trouble& each) { return isToldBy(each, cause); });
  if (trouble == troubles.end()) return {{}, cause.root().advice};
  const Search found = search(*start_, troubles, *trouble, progress);
  FixChoices choices;
  for (const Trial& trial : found.passed) {
    Fix fix = fixOf(*start_, *trouble, trial);
    const auto isAlike = [&](const Fix& other) { return addsNodeBeside(fix, other); };
    if (choices.fixes.size() < kMostFixesOffered && std::ranges::none_of(choices.fixes, isAlike))
      choices.fixes.push_back(std::move(fix));
  }
  if (choices.fixes.empty()) choices.otherwise = adviceInstead(*trouble, found.tried);
  return choices;
}

FixChain Fixer::fixAll(std::size_t mostChanges, std::span<const Cause> skipped, const Progress& progress) const {
  LiveGraphPtr graph = start_;
  std::vector<Trouble> troubles = check_(*graph);
  std::set<std::string> silenced;
  for (const Trouble& trouble : troubles) {
    if (std::ranges::any_of(skipped, [&](const Cause& cause) { return isToldBy(trouble, cause); }))
      silenced.insert(identityOf(trouble));
  }
  FixChain chain;
  std::map<std::string, std::size_t> triedInVain;
  const auto isOpen = [&](const Trouble& trouble) {
    return isWorthFixing(trouble) && !silenced.contains(identityOf(trouble)) &&
           !triedInVain.contains(identityOf(trouble));
  };
  while (true) {
    std::ranges::stable_sort(troubles, {}, [](const Trouble& each) { return std::pair(each.severity, -each.weight); });
    const auto trouble = std::ranges::find_if(troubles, isOpen);
    if (trouble == troubles.end()) break;
    const Search found = search(*graph, troubles, *trouble, progress);
    const auto fitting = std::ranges::find_if(found.passed, [&](const Trial& trial) {
      return trial.proposal.steps.size() <= mostChanges - chain.changes().size();
    });
    if (fitting == found.passed.end()) {
      chain.reachedLimit |= !found.passed.empty();
      triedInVain[identityOf(*trouble)] = found.passed.empty() ? found.tried : 0;
      continue;
    }
    chain.fixes.push_back(fixOf(*graph, *trouble, *fitting));
    graph = fitting->after;
    troubles = check_(*graph);
  }
  for (const Trouble& trouble : troubles) {
    if (trouble.severity == Severity::Note || silenced.contains(identityOf(trouble))) continue;
    chain.unfixed.push_back(
        {trouble.message, trouble.severity,
         chain.reachedLimit ? trouble.advice : adviceInstead(trouble, triedInVain[identityOf(trouble)])});
  }
  chain.routes = balanceOf(*start_->network(progress), *graph->network(progress));
  return chain;
}

}  // namespace nodescope::waypoints
