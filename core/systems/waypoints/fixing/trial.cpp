#include "core/systems/waypoints/fixing/trial.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/base/graph/disjoint_sets.h"
#include "core/base/io/text.h"
#include "core/model/legend_keys.h"
#include "core/model/overlay/palette.h"
#include "core/systems/waypoints/explain/prop_doubt.h"

namespace nodescope::waypoints {
namespace {

std::vector<NodeId> numbersIn(const Network& after, const Network& before) {
  std::map<EntityId, NodeId> byEntity;
  for (NodeId node(0); node.index() < after.graph().nodes.size(); ++node.value)
    byEntity.emplace(after.entityOf(node), node);
  std::vector<NodeId> numbers;
  for (const Node& old : before.graph().nodes) {
    if (const EntityId entity = before.entityOf(NodeId(numbers.size()))) {
      numbers.push_back(byEntity.contains(entity) ? byEntity.at(entity) : NodeId());
      continue;
    }
    const std::vector<Node>& nodes = after.graph().nodes;
    const auto same = std::ranges::find_if(nodes, [&](const Node& node) {
      return node.origin == old.origin && node.info == old.info && node.editorId == old.editorId;
    });
    numbers.push_back(same == nodes.end() ? NodeId() : NodeId(same - nodes.begin()));
  }
  return numbers;
}

/// By node of the graph before: a number for the part that it lies in.
using Parts = std::vector<std::uint32_t>;

/// Counts the ordered pairs of nodes that are joined in two graphs, or in one by two rules.
class PairCounter {
 public:
  enum class Links : std::uint8_t { All, WithoutJumps, SwitchedOn };

  PairCounter(const Network& before, const Network& after, std::span<const NodeId> numbers)
      : before_(before), after_(after), numbers_(numbers) {}

  Parts partsBefore(std::size_t hull, Links links) const { return partsOf(before_, hull, links); }
  Parts partsAfter(std::size_t hull, Links links) const {
    const Parts own = partsOf(after_, hull, links);
    Parts parts;
    for (const NodeId node : numbers_) parts.push_back(node ? own[node.index()] : 0);
    return parts;
  }

  std::size_t joinedInBoth(const Parts& a, const Parts& b) const {
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::size_t> sizes;
    std::size_t pairs = 0;
    for (std::size_t node = 0; node < numbers_.size(); ++node) {
      if (numbers_[node]) pairs += 2 * sizes[{a[node], b[node]}]++;
    }
    return pairs;
  }

 private:
  static Parts partsOf(const Network& network, std::size_t hull, Links links) {
    DisjointSets parts(network.graph().nodes.size());
    for (LinkId id(0); id.index() < network.graph().links.size(); ++id.value) {
      const Link& link = network.graph().link(id);
      const bool isLeftOut = (links == Links::WithoutJumps && link.moves[hull] == kJump) ||
                             (links == Links::SwitchedOn && (network.flags(id) & kOff) != 0);
      if (link.moves[hull] != 0 && !isLeftOut) parts.join(link.first.index(), link.second.index());
    }
    return std::move(parts).leaders();
  }

  const Network& before_;
  const Network& after_;
  std::span<const NodeId> numbers_;
};

RouteBalance weighRoutes(const PairCounter& counter, std::size_t hullCount) {
  using enum PairCounter::Links;
  RouteBalance balance;
  for (std::size_t hull = 0; hull < hullCount; ++hull) {
    // Most NPCs cannot jump, so a way that is left only as a jump is lost to them.
    for (const PairCounter::Links links : {All, WithoutJumps}) {
      const Parts before = counter.partsBefore(hull, links);
      const Parts after = counter.partsAfter(hull, links);
      const std::size_t had = counter.joinedInBoth(before, before);
      const std::size_t kept = counter.joinedInBoth(before, after);
      balance.losesAny |= kept < had;
      if (links != WithoutJumps) continue;
      balance.before += had;
      balance.lost += had - kept;
      balance.gained += counter.joinedInBoth(after, after) - kept;
    }
  }
  return balance;
}

bool bypassesASwitch(const PairCounter& counter, std::size_t hullCount) {
  using enum PairCounter::Links;
  for (std::size_t hull = 0; hull < hullCount; ++hull) {
    const Parts open = counter.partsAfter(hull, SwitchedOn);
    if (counter.joinedInBoth(counter.partsBefore(hull, All), open) >
        counter.joinedInBoth(counter.partsBefore(hull, SwitchedOn), open))
      return true;
  }
  return false;
}

std::string titleOfEdits(std::span<const NodeEdit> edits) {
  const NodeEdit& first = edits.front();
  if (first.from && first.to) {
    return fmt::format("Move node {} by {:.0f} units, to {}", first.label, glm::distance(*first.from, *first.to),
                       formatPoint(*first.to));
  }
  if (first.from) return fmt::format("Delete node {} at {}", first.label, formatPoint(*first.from));
  std::vector<std::string> places;
  for (const NodeEdit& edit : edits) places.push_back(formatPoint(*edit.to));
  return edits.size() == 1 ? "Add a node at " + places.front()
                           : fmt::format("Add {} nodes, at {}", edits.size(), listed(places, 3));
}

/// `numbers` gives each node of `one` in `other`.
void drawLinksOnlyIn(const Network& one, const Network& other, std::span<const NodeId> numbers, const LegendKey& key,
                     Overlay& overlay) {
  const auto at = [&](NodeId node) { return one.position(node, std::min(kSmallCenteredHull, one.hulls().size() - 1)); };
  for (const Link& link : one.graph().links) {
    const NodeId first = numbers[link.first.index()];
    const NodeId second = numbers[link.second.index()];
    if (first && second && other.findLink(first, second)) continue;
    overlay.lines.push_back({at(link.first), at(link.second), 2 * key.weight, false, {key.colour}, key.style});
    addKey(overlay, key);
  }
}

Overlay previewOf(const Network& before, const Trial& trial, std::span<const NodeEdit> edits) {
  const Network& after = *trial.after->network();
  Overlay overlay;
  drawLinksOnlyIn(before, after, trial.numbers, {"Link that goes", colours::kBad, {}, LineStyle::Dashed}, overlay);
  drawLinksOnlyIn(after, before, numbersIn(before, after), {"New link", colours::kGood, {}, LineStyle::Solid, 1.5F},
                  overlay);
  const Mark mark{colours::kHighlight};
  for (const NodeEdit& edit : edits) {
    const MarkerShape shape = edit.to ? MarkerShape::Diamond : MarkerShape::Cross;
    overlay.markers.push_back({edit.to ? *edit.to : *edit.from, shape, 16, mark});
    addKey(overlay, {!edit.to ? "Deleted node" : edit.from ? "Its new place" : "New node", mark.colour, shape});
    if (!edit.from || !edit.to) continue;
    overlay.markers.push_back({*edit.from, MarkerShape::Ring, 14, {colours::kText}});
    overlay.lines.push_back({*edit.from, *edit.to, 2, false, mark});
    addKey(overlay, {"Its old place", colours::kText, MarkerShape::Ring});
  }
  return overlay;
}

}  // namespace

Proposal Proposal::adding(const Bridge& bridge) {
  Proposal proposal;
  for (const Entity& node : bridge) proposal.steps.push_back({{}, node});
  return proposal;
}

Trial tryProposal(const LiveGraph& before, Proposal proposal, const Progress& progress) {
  EditedNodes edits = before.edits();
  for (const auto& [entity, becomes] : proposal.steps) {
    if (!entity) {
      edits.add(*before.map().level(), *becomes, edits.unusedKeyAt("added-node", becomes->origin()));
    } else if (becomes) {
      edits.nodes[entity] = becomes;
    } else {
      edits.remove(entity);
    }
  }
  Trial trial{std::move(proposal), before.with(std::move(edits))};
  const Network& old = *before.network(progress);
  const Network& fresh = *trial.after->network(progress);
  trial.numbers = numbersIn(fresh, old);
  const PairCounter counter(old, fresh, trial.numbers);
  trial.routes = weighRoutes(counter, old.graph().hullCount);
  trial.bypassesSwitch = bypassesASwitch(counter, old.graph().hullCount);
  return trial;
}

RouteBalance balanceOf(const Network& before, const Network& after) {
  const std::vector<NodeId> numbers = numbersIn(after, before);
  return weighRoutes(PairCounter(before, after, numbers), before.graph().hullCount);
}

Fix describeTrial(const LiveGraph& before, const Trial& trial) {
  const Network& old = *before.network();
  Fix fix{.routesGained = trial.routes.gained};
  EntityId nextAdded = unusedId(*before.map().level(), before.edits().nodes);
  for (const auto& [entity, becomes] : trial.proposal.steps) {
    if (!entity) {
      fix.edits.push_back({trial.after->network()->nodeOf(nextAdded).value,
                           {},
                           becomes->origin(),
                           addNode(before.map().rules(), *becomes)});
      ++nextAdded.value;
      continue;
    }
    const std::string reference = fmt::format("ent:{}", entity.value);
    fix.edits.push_back({old.nodeOf(entity).value, before.input()->level->entity(entity).origin(),
                         becomes ? std::optional(becomes->origin()) : std::nullopt,
                         becomes ? moveNode(reference, becomes->origin()) : deleteNode(reference)});
  }
  fix.title = titleOfEdits(fix.edits);
  fix.gain = trial.routes.gained == 0 ? "the problem is gone, no route lost"
                                      : fmt::format("+{} routes, no route lost", grouped(trial.routes.gained));
  const auto isInDoubt = [&](const NodeEdit& edit) {
    return edit.to && doubtAlong(*before.map().level(), {&*edit.to, 1});
  };
  if (std::ranges::any_of(fix.edits, isInDoubt)) fix.gain += "; unsure, for a prop of unknown shape is near";
  fix.preview = previewOf(old, trial, fix.edits);
  return fix;
}

}  // namespace nodescope::waypoints
