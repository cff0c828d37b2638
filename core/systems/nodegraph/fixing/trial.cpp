#include "core/systems/nodegraph/fixing/trial.h"

#include <algorithm>

#include "core/agents/journeys/travel.h"
#include "core/agents/routes/nearest_node.h"
#include "core/nodegraph/builder.h"
#include "core/nodegraph/routing/routing_tables.h"
#include "core/systems/nodegraph/fixing/remedies.h"

namespace nodescope {
namespace {

bool arrivesOnItsFloor(const Journey& journey) {
  return journey.arrives() && !journey.last().endsOnAnotherFloor();
}

/// Even as notes, these show a fix to be none: a useless node, or routes that no monster can walk.
bool discreditsAFix(const Symptom& symptom) {
  return symptom.journey || symptom.code.starts_with("node-");
}

/// 0 for no node.
std::size_t sizeOfIsland(std::span<const Connectivity> islands, TableId table, NodeNumber node) {
  return node ? islands[table.index()].islands()[islands[table.index()].groupOf(node)].size() : 0;
}

HullBits finalBits(const Recording& build, EntityId from, EntityId to) {
  const Candidate* link = build.findCandidate(build.nodeOf(from), build.nodeOf(to));
  return link != nullptr && link->fate == Fate::Final ? link->bits : 0;
}

}  // namespace

std::shared_ptr<const MapGraphs> TrialGround::graphsOf(Recording build) const {
  labels.applyTo(build);
  return std::make_shared<const MapGraphs>(mapFile, site, std::nullopt, std::move(build));
}

Trial::Trial(const TrialGround& ground, const TriedMap& map, const Trouble& trouble, const Progress& progress)
    : ground_(ground),
      map_(map),
      trouble_(trouble),
      journeys_(journeysOf(trouble)),
      quiet_{.cancelled = progress.cancelled} {}

Recording Trial::buildWith(const Proposal& proposal, bool tables) const {
  return buildGraph(*ground_.site, map_.nodesWith(proposal.changes), {.tables = tables, .earlier = &map_.build()},
                    quiet_);
}

std::optional<std::size_t> Trial::countJoined(const Recording& draft, std::span<const Connectivity> islands) const {
  const std::vector<NodePairing> nodes = map_.pairedWith(draft, ground_.firstAdded);
  std::size_t joined = 0;
  for (std::size_t table = 0; table < TableId::kCount; ++table) {
    const Connectivity& before = map_.islands[table];
    std::vector<std::optional<std::size_t>> becomes(before.islands().size());
    std::vector<std::size_t> oldSizes(before.islands().size());
    std::vector<std::size_t> newSizes(islands[table].islands().size());
    for (const NodePairing& node : nodes) {
      if (!node.after) continue;
      const std::size_t old = before.groupOf(node.before);
      const std::size_t now = islands[table].groupOf(node.after);
      if (std::exchange(becomes[old], now).value_or(now) != now) return std::nullopt;
      if (isFor(TableId::at(table).hull, node.kind)) joined += newSizes[now]++ - oldSizes[old]++;
    }
  }
  return joined;
}

bool Trial::mendsRoot(const Proposal& proposal, const Recording& draft, std::span<const Connectivity> islands) const {
  const Symptom& root = *trouble_.root;
  const auto isLinked = [&](NodeNumber node, TableId table) { return sizeOfIsland(islands, table, node) > 1; };
  if (root.remedy == Remedy::Replace) {
    const PlacedNode& node = map_.build().nodes[root.item.index];
    const NodeNumber number = numberOfEntity(draft, node.entity);
    return !number || ((root.isVague || proposal.changes.contains(node.entity)) &&
                       isLinked(number, {node.kind == NodeKind::Land ? Hull::Small : Hull::Fly, true}));
  }
  if (root.remedy == Remedy::NodeInSight) {
    const Monster monster = *monsterOf(*ground_.site, EntityId(root.item.index));
    return isLinked(nearestNode(draft.graph, &ground_.site->world, monster.species.rules.nodes, monster.origin),
                    monster.table());
  }
  if (root.gaps.empty() && root.item.kind == ItemKind::Link) {
    const Candidate& link = map_.build().candidates[root.item.index];
    const EntityId from = map_.build().node(link.from).entity;
    const EntityId to = map_.build().node(link.to).entity;
    return finalBits(draft, from, to) != 0 && finalBits(draft, from, to) == finalBits(draft, to, from);
  }
  return std::ranges::all_of(root.gaps, [&](const Gap& gap) {
    // An island need only join any larger one.
    if (root.isVague) return sizeAfter(gap, draft, islands) >= 2 * sizeOfIsland(map_.islands, gap.table, gap.from);
    const NodeNumber from = numberOfEntity(draft, map_.node(gap.from).entity);
    const NodeNumber to = numberOfEntity(draft, map_.node(gap.to).entity);
    return from && to && islands[gap.table.index()].groupOf(from) == islands[gap.table.index()].groupOf(to);
  });
}

std::size_t Trial::sizeAfter(const Gap& gap, const Recording& draft, std::span<const Connectivity> islands) const {
  return sizeOfIsland(islands, gap.table, numberOfEntity(draft, map_.node(gap.from).entity));
}

std::vector<Journey> Trial::walkAgain(const MapGraphs& graphs) const {
  if (journeys_.empty()) return {};
  const Habitat habitat(graphs, GraphSource::Rebuilt);
  std::vector<Journey> journeys;
  for (const Symptom* symptom : journeys_) journeys.push_back(travel(habitat, symptom->journey->request, quiet_));
  return journeys;
}

std::optional<Promise> Trial::screen(const Proposal& proposal) const {
  Recording draft = buildWith(proposal, false);
  if (draft.stop) return std::nullopt;
  if (map_.build().stop) return Promise{true};
  const Passages passages = passagesOf(draft, *ground_.site);
  const std::vector<Connectivity> islands = islandsOfTables(draft, passages);
  const std::optional<std::size_t> joined = countJoined(draft, islands);
  if (!joined) return std::nullopt;
  const Remedy remedy = trouble_.root->remedy;
  // Where the root is a journey or an entity, only an arrival counts.
  const bool needsArrival = trouble_.root->journey || remedy == Remedy::None;
  const bool mends = !needsArrival && mendsRoot(proposal, draft, islands);
  const auto narrows = [&](const Gap& gap) {
    const Gap back{gap.table, gap.to, gap.from};
    return sizeAfter(gap, draft, islands) > sizeOfIsland(map_.islands, gap.table, gap.from) ||
           (!trouble_.root->isVague && sizeAfter(back, draft, islands) > sizeOfIsland(map_.islands, gap.table, gap.to));
  };
  const bool helps = mends || (!needsArrival && *joined > 0 && std::ranges::any_of(trouble_.root->gaps, narrows));
  if (!journeys_.empty() && (needsArrival || helps)) {
    buildRoutingTables(draft.graph, passages, quiet_);
    const std::vector<Journey> journeys = walkAgain(*ground_.graphsOf(std::move(draft)));
    if (std::ranges::any_of(journeys, arrivesOnItsFloor)) return Promise{true, *joined};
  } else if (mends) {
    return Promise{true, *joined};
  }
  return helps ? std::optional(Promise{false, *joined}) : std::nullopt;
}

const Symptom* Trial::findNewTrouble(const TriedMap& after) const {
  const auto found = std::ranges::find_if(after.symptoms, [&](const Symptom& symptom) {
    const Symptom* old = map_.symptomWith(symptom.identity);
    return old != nullptr ? symptom.severity < old->severity
                          : symptom.severity != Severity::Note || discreditsAFix(symptom);
  });
  return found == after.symptoms.end() ? nullptr : &*found;
}

tl::expected<Proof, Objection> Trial::prove(const Proposal& proposal) const {
  Recording build = buildWith(proposal, true);
  RoutedPairs routes(build.graph);
  std::vector<NodePairing> nodes = map_.pairedWith(build, ground_.firstAdded);
  Proof proof{proposal};
  proof.deletesRoutedNode = balanceOf(map_.routes, routes, nodes).losesAny;
  std::erase_if(nodes, [](const NodePairing& node) { return !node.after; });
  proof.routes = balanceOf(map_.routes, routes, nodes);
  if (proof.routes.losesAny || (proof.deletesRoutedNode && trouble_.root->remedy != Remedy::DeleteTwin))
    return tl::unexpected(Objection{.tookAllChecks = false});

  NodeChanges changes = proposal.changes;
  changes.insert(map_.changes.begin(), map_.changes.end());
  proof.after = std::make_shared<const TriedMap>(std::move(changes), ground_.graphsOf(std::move(build)),
                                                 std::move(routes), quiet_);
  // A graph's faults are not new to a map that had no graph at all.
  if (const Symptom* brought = map_.build().stop ? nullptr : findNewTrouble(*proof.after))
    return tl::unexpected(Objection{brought->blame, proof.routes.gained});

  proof.journeys = walkAgain(*proof.after->graphs);
  const auto isGone = [&](const Symptom* symptom) { return proof.after->symptomWith(symptom->identity) == nullptr; };
  bool mendsAJourney = false;
  for (std::size_t index = 0; index < journeys_.size(); ++index)
    mendsAJourney |= isGone(journeys_[index]) && arrivesOnItsFloor(proof.journeys[index]);
  const bool needsArrival = trouble_.root->journey || trouble_.root->remedy == Remedy::None;
  proof.isWhole = map_.build().stop || (isGone(trouble_.root) && std::ranges::all_of(journeys_, isGone));
  const bool helps = needsArrival ? mendsAJourney : proof.isWhole || proof.routes.gained > 0;
  if (!helps) return tl::unexpected(Objection{});
  return proof;
}

}  // namespace nodescope
