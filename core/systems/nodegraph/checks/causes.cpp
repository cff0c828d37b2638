#include "core/systems/nodegraph/checks/causes.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/base/graph/disjoint_sets.h"
#include "core/base/io/text.h"
#include "core/model/overlay/palette.h"
#include "core/nodegraph/stages/sight.h"
#include "core/systems/nodegraph/explain/places.h"

namespace nodescope {
namespace {

/// How a finding tells of a cause.
struct RootKind {
  std::string_view id;
  Remedy remedy;
  std::string_view deed;  ///< What follows the culprit's name.
};

/// Of several findings with one cause, the earliest here is the root. Those that are missing are about the whole map.
constexpr auto kRootKinds = std::to_array<RootKind>({
    {"too-many-links", Remedy::ThinOut, "is in a crowd of nodes that all see too many others"},
    {"node-in-solid", Remedy::Replace, "is inside something solid"},
    {"node-floating", Remedy::Replace, "has no floor under it"},
    {"unroutable-entity", Remedy::None, "is of a class that routing never passes"},
    {"inline-cut", Remedy::Connect, "is in line with the only link from {from} to {to}, so the game drops that link"},
    {"door-never-opened", Remedy::Connect, "is on monsters' routes, but they never open it"},
    {"link-blocked", Remedy::None, "stops the monsters that are routed through it"},
    {"endless-shuttle", Remedy::None, "keeps monsters going back and forth"},
    {"route-erased", Remedy::Connect, "links to node {to}, but there is no way back"},
    {"node-duplicate", Remedy::DeleteTwin, "is in the same place as another node"},
    {"node-isolated", Remedy::Replace, "has no link that leads out"},
    {"hull-does-not-fit", Remedy::MakeRoom, "has too little room"},
    {"monster-stranded", Remedy::NodeInSight, "sees no node"},
    {"one-way-link", Remedy::Connect, "links to node {to}, which does not link back"},
    {"script-unreachable", Remedy::Connect, "is out of its monster's reach"},
    {"gonarch-node-unreachable", Remedy::Connect, "is out of the Gonarch's reach"},
    {"path-corner-unreachable", Remedy::None, "is out of its monster's reach"},
    {"script-other-floor", Remedy::None, "takes its monster from another floor"},
    {"script-without-actor", Remedy::None, "has no monster to play it"},
    {"script-freezes", Remedy::None, "may freeze its monster"},
    {"model-name-cut", Remedy::None, "is saved in the graph as another entity"},
    {"island", Remedy::Connect, "is in a group that is cut off from the rest"},
    {"fragile-link", Remedy::None, "has a fragile link to node {to}"},
});

std::size_t rankAsRoot(const Symptom& symptom) {
  return static_cast<std::size_t>(std::ranges::find(kRootKinds, symptom.code, &RootKind::id) - kRootKinds.begin());
}

bool isLinkItem(Item item) {
  return item.kind == ItemKind::Link || item.kind == ItemKind::StoredLink;
}

class CauseTracer {
 public:
  CauseTracer(const CheckContext& context, std::span<Symptom> symptoms)
      : context_(context), symptoms_(symptoms), causes_(symptoms.size()) {}

  void run() && {
    for (std::size_t index = 0; index < symptoms_.size(); ++index) joinByCulprit(index);
    joinCrowds();
    for (std::size_t index = 0; index < symptoms_.size(); ++index) {
      if (symptoms_[index].isVague && !symptoms_[index].gaps.empty()) joinToWhatExplains(index);
    }
    std::map<std::size_t, std::size_t> roots;
    for (std::size_t index = 0; index < symptoms_.size(); ++index) {
      std::size_t& root = roots.try_emplace(causes_.leaderOf(index), index).first->second;
      if (rankAsRoot(symptoms_[index]) < rankAsRoot(symptoms_[root])) root = index;
    }
    for (const auto& [leader, root] : roots) describe(symptoms_[root]);
    for (std::size_t index = 0; index < symptoms_.size(); ++index) {
      if (const std::size_t root = roots[causes_.leaderOf(index)]; root != index)
        follow(symptoms_[index], symptoms_[root]);
    }
  }

 private:
  /// A node is known by its entity, whose number outlasts edits.
  std::string keyOf(Item item) const {
    if (isLinkItem(item)) {
      const auto [from, to] = nodesOfLink(context_.graphs, item);
      return keyOf(from) + '>' + keyOf(to);
    }
    if (item.kind == ItemKind::Node) return fmt::format("ent:{}", context_.build->nodes[item.index].entity.value);
    return fmt::format("{}:{}", item.kind == ItemKind::Entity ? "ent" : "stored", item.index);
  }

  void share(std::size_t index, const std::string& key) {
    causes_.join(index, firstWith_.try_emplace(key, index).first->second);
  }

  /// Either of two faults between the same two islands mends the other.
  std::string borderOf(const Gap& gap) const {
    const Connectivity& reach = context_.checked()->reach(gap.table);
    const auto [first, second] = std::minmax({reach.groupOf(gap.from), reach.groupOf(gap.to)});
    return first == second ? "" : fmt::format("{}|{}|{}", gap.table.index(), first, second);
  }

  void joinByCulprit(std::size_t index) {
    Symptom& symptom = symptoms_[index];
    symptom.identity = symptom.code;
    if (rankAsRoot(symptom) == kRootKinds.size()) return;
    symptom.identity += ' ' + keyOf(symptom.item);
    if (symptom.code == "island" || symptom.code == "fragile-link") return;
    if (!isLinkItem(symptom.item)) return share(index, keyOf(symptom.culprit ? symptom.culprit : symptom.item));
    const auto [from, to] = nodesOfLink(context_.graphs, symptom.item);
    share(index, keyOf(std::min(from, to)) + '-' + keyOf(std::max(from, to)));
    if (symptom.culprit) share(index, "in line " + keyOf(symptom.culprit));
    for (const Gap& gap : symptom.gaps) {
      if (const std::string border = borderOf(gap); !border.empty()) share(index, border);
    }
  }

  /// Crowded nodes that see each other are in one open space.
  void joinCrowds() {
    std::vector<std::size_t> crowded;
    for (std::size_t index = 0; index < symptoms_.size(); ++index) {
      if (symptoms_[index].code != "too-many-links") continue;
      const Vec3 place = context_.build->nodes[symptoms_[index].item.index].position;
      for (const std::size_t other : crowded) {
        if (causes_.leaderOf(other) != causes_.leaderOf(index) &&
            testSight(context_.site->world, place, context_.build->nodes[symptoms_[other].item.index].position).links())
          causes_.join(index, other);
      }
      crowded.push_back(index);
    }
  }

  /// Whether closing a gap would give a journey its route, or join an island to a larger one.
  bool explains(const Gap& gap, const Symptom& vague) const {
    const Gap& wanted = vague.gaps.front();
    if (gap.table.index() != wanted.table.index()) return false;
    const Connectivity& reach = context_.checked()->reach(gap.table);
    if (vague.journey) {
      // The game also erases a route that has no way back.
      return reach.reaches(wanted.from, wanted.to)
                 ? reach.reaches(wanted.to, gap.from) && reach.reaches(gap.to, wanted.from)
                 : reach.reaches(wanted.from, gap.from) && reach.reaches(gap.to, wanted.to);
    }
    const auto [larger, smaller] = std::minmax({reach.groupOf(gap.from), reach.groupOf(gap.to)});
    return larger != smaller && smaller == reach.groupOf(wanted.from);
  }

  void joinToWhatExplains(std::size_t index) {
    const Symptom& vague = symptoms_[index];
    for (std::size_t other = 0; other < symptoms_.size(); ++other) {
      const Symptom& exact = symptoms_[other];
      if (!exact.isVague && std::ranges::any_of(exact.gaps, [&](const Gap& gap) { return explains(gap, vague); }))
        return causes_.join(index, other);
    }
    if (const std::string border = borderOf(vague.gaps.front()); !border.empty()) share(index, "apart " + border);
  }

  std::string numberOf(Item node) const {
    const NodeIndex index = context_.graphs.indexOf(node);
    return index ? context_.label(index) : std::to_string(node.index);
  }

  void describe(Symptom& root) const {
    root.blame = {root.identity, root.message, root.item, root.position, true};
    if (rankAsRoot(root) == kRootKinds.size()) return;
    const RootKind& kind = kRootKinds[rankAsRoot(root)];
    const auto [from, to] =
        isLinkItem(root.item) ? nodesOfLink(context_.graphs, root.item) : std::pair(root.item, root.item);
    const Item culprit = root.culprit ? root.culprit : from;
    const std::string deed =
        root.journey && root.culprit
            ? "fails a monster on its way to " + nameInEditor(context_.graphs, context_.source, root.item)
            : fmt::format(fmt::runtime(kind.deed), fmt::arg("from", numberOf(from)), fmt::arg("to", numberOf(to)));
    root.blame.title = fmt::format("{} {}.", nameInEditor(context_.graphs, context_.source, culprit), deed);
    for (const Item end : isLinkItem(root.item) ? std::vector{from, to} : std::vector<Item>())
      root.overlay.labels.push_back({boundsOfItem(context_.graphs, end).centre(), numberOf(end), {colours::kText}});
    root.blame.culprit = culprit;
    root.blame.position = boundsOfItem(context_.graphs, culprit).centre();
    root.remedy = kind.remedy;
    // A monster in a wall is not helped by nodes, but one that a door swings into may be.
    if (kind.remedy == Remedy::MakeRoom && !isNode(culprit)) root.remedy = Remedy::None;
    if (root.journey && root.journey->last().culprit &&
        root.journey->did(Choice::UsesDoor, root.journey->last().culprit))
      root.remedy = Remedy::Connect;
  }

  static void follow(Symptom& effect, const Symptom& root) {
    effect.blame = root.blame;
    effect.blame.isRoot = false;
    if (effect.journey && effect.isVague && !root.isVague)
      effect.advice = fmt::format("The cause: {} {}", root.blame.title, root.advice);
  }

  const CheckContext& context_;
  std::span<Symptom> symptoms_;
  DisjointSets causes_;
  std::map<std::string, std::size_t> firstWith_;
};

}  // namespace

void traceCauses(const CheckContext& context, std::span<Symptom> symptoms) {
  CauseTracer(context, symptoms).run();
}

std::pair<Item, Item> nodesOfLink(const MapGraphs& graphs, Item link) {
  if (link.kind == ItemKind::Link) {
    const Candidate& candidate = graphs.recording()->candidates[link.index];
    return {nodeItem(candidate.from), nodeItem(candidate.to)};
  }
  const GraphLink& stored = graphs.stored()->graph.links[link.index];
  return {graphs.itemOf(GraphSource::Stored, stored.from), graphs.itemOf(GraphSource::Stored, stored.to)};
}

}  // namespace nodescope
