// Nodes that stand where they are of no use.
#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/model/overlay/palette.h"
#include "core/systems/nodegraph/checks/check_context.h"
#include "core/systems/nodegraph/editing/edits.h"

namespace nodescope {
namespace {

/// A check that judges each node of the rebuild by itself.
class NodeCheck : public Check {
  void run(const CheckContext& context, std::vector<Symptom>& findings) const final {
    if (context.build == nullptr) return;
    for (NodeIndex index(0); index.index() < context.build->nodes.size(); ++index.value) {
      if (auto finding = judge(context, index, context.build->node(index))) findings.push_back(std::move(*finding));
    }
  }
  virtual std::optional<Symptom> judge(const CheckContext& context, NodeIndex index, const PlacedNode& node) const = 0;
};

/// What the node starts or ends up inside, if anything.
EntityId solidAround(const Site& site, const PlacedNode& node) {
  for (const Vec3 point : {node.authored, node.position}) {
    if (const Sweep probe = site.world.sight(point, point); probe.startSolid) return probe.entity;
  }
  return {};
}

bool isMisplaced(const Site& site, const PlacedNode& node) {
  return !node.foundFloor || solidAround(site, node);
}

bool hasUsableLink(const Recording& build, NodeIndex index) {
  const HullBits useful = build.node(index).kind == NodeKind::Land ? bitOf(Hull::Small) : bitOf(Hull::Fly);
  return std::ranges::any_of(build.candidatesOf(index), [&](const Candidate& link) {
    return link.fate == Fate::Final && (link.bits & useful) != 0;
  });
}

class NodeInSolid final : public NodeCheck {
  std::optional<Symptom> judge(const CheckContext& context, NodeIndex index, const PlacedNode& node) const override {
    const EntityId solid = solidAround(*context.site, node);
    if (!solid) return std::nullopt;
    const bool works = hasUsableLink(*context.build, index);
    Symptom finding = context.about(nodeItem(index), "node-in-solid", works ? Severity::Note : Severity::Warning);
    const float fall = node.authored.z - node.position.z;
    finding.message = fmt::format("Node {} is inside {}{}.", context.label(index),
                                  solid == kWorldEntity ? "solid" : context.site->level->entity(solid).describe(),
                                  fall > 32 ? fmt::format(", and sinks {:.0f} units", fall) : "");
    finding.effect = works ? "It has links, but not from where it was placed."
                           : "No link leads out of it, so it is of no use to monsters.";
    finding.advice = "Move it into the open, a little above the floor.";
    finding.bounds.add(node.authored);
    finding.overlay.lines.push_back({node.authored, node.position, 2, false, {colours::kWarning}});
    return finding;
  }
};

class NodeFloating final : public NodeCheck {
  std::optional<Symptom> judge(const CheckContext& context, NodeIndex index, const PlacedNode& node) const override {
    if (node.foundFloor || solidAround(*context.site, node)) return std::nullopt;
    Symptom finding = context.about(nodeItem(index), "node-floating", Severity::Warning);
    finding.message =
        fmt::format("Node {} finds no floor within 384 units, and hangs in the air.", context.label(index));
    finding.effect = "A monster may take it for its nearest node, and cannot walk to it.";
    finding.advice = "Lower it, or make it an info_node_air.";
    return finding;
  }
};

class NodeDuplicate final : public NodeCheck {
  std::optional<Symptom> judge(const CheckContext& context, NodeIndex index, const PlacedNode& node) const override {
    for (NodeIndex earlier(0); earlier < index; ++earlier.value) {
      const PlacedNode& other = context.build->node(earlier);
      const Vec3 gap = other.position - node.position;
      if (other.kind != node.kind || glm::dot(gap, gap) > 1) continue;
      Symptom finding = context.about(nodeItem(index), "node-duplicate", Severity::Note);
      finding.message =
          fmt::format("Node {} is in the same place as node {}.", context.label(index), context.label(earlier));
      finding.effect = "It adds nothing, and uses up links.";
      finding.advice = "Delete one of them.";
      return finding;
    }
    return std::nullopt;
  }
};

class NodeIsolated final : public NodeCheck {
  std::optional<Symptom> judge(const CheckContext& context, NodeIndex index, const PlacedNode& node) const override {
    if (context.build->stop || hasUsableLink(*context.build, index) || isMisplaced(*context.site, node))
      return std::nullopt;
    std::vector<const Monster*> trapped;
    for (std::size_t monster = 0; monster < context.monsters.size(); ++monster) {
      if (context.monsters[monster].matters() &&
          context.rebuilt()->nodeOf(monster) == context.build->numbers[index.index()])
        trapped.push_back(&context.monsters[monster]);
    }
    Symptom finding =
        context.about(nodeItem(index), "node-isolated", trapped.empty() ? Severity::Note : Severity::Warning);
    finding.message =
        fmt::format("Node {} has no link that a {} can leave by; it sees {}.", context.label(index),
                    node.kind == NodeKind::Land ? "walker" : "flyer",
                    counted(context.build->seenCounts[index.index()], fmt::format("{} node", nameOf(node.kind))));
    finding.effect = trapped.empty() ? "A monster that has it as its nearest node gets no route."
                                     : "It leaves " + describeMonsters(trapped) + " without any route.";
    finding.advice = "Move it, add a node between it and a neighbour, or delete it.";
    finding.weight = static_cast<double>(trapped.size());
    const NodeIndex neighbour = nearestLinked(*context.build, index);
    finding.followUp = context.askWhy(index, neighbour);
    const Gap gap{{node.kind == NodeKind::Land ? Hull::Small : Hull::Fly, true},
                  context.graphs.numberIn(context.source, nodeItem(index)),
                  neighbour ? context.graphs.numberIn(context.source, nodeItem(neighbour)) : NodeNumber{}};
    if (gap.from && gap.to) finding.gaps = {gap};
    finding.isVague = true;
    return finding;
  }

  /// Of the nodes of its kind that have a usable link.
  static NodeIndex nearestLinked(const Recording& build, NodeIndex from) {
    std::pair nearest(std::numeric_limits<float>::max(), NodeIndex{});
    for (NodeIndex other(0); other.index() < build.nodes.size(); ++other.value) {
      const std::pair offer(glm::distance(build.node(from).position, build.node(other).position), other);
      if (offer < nearest && build.node(other).kind == build.node(from).kind && hasUsableLink(build, other))
        nearest = offer;
    }
    return nearest.second;
  }
};

class HullDoesNotFit final : public NodeCheck {
  std::optional<Symptom> judge(const CheckContext& context, NodeIndex index, const PlacedNode& node) const override {
    if (node.kind != NodeKind::Land) return std::nullopt;
    for (const Hull hull : kWalkingHulls) {
      // Most nodes are too tight for the large hull, which matters only where a monster has it.
      if (hull == Hull::Large &&
          std::ranges::count(context.monsters, hull, [](const Monster& m) { return m.table().hull; }) == 0)
        break;
      if (hullFitsAt(*context.site, node, hull)) continue;
      if (isMisplaced(*context.site, node)) break;
      Symptom finding = context.about(nodeItem(index), "hull-does-not-fit", Severity::Note);
      finding.message = fmt::format("The {} hull does not fit at node {}.", nameOf(hull), context.label(index));
      finding.effect = "Monsters of that size or larger cannot stand there, and few of their links reach it.";
      finding.advice = "Move it away from walls and low ceilings, unless it is meant for smaller monsters.";
      finding.weight = -static_cast<double>(hull);
      finding.overlay.boxes.push_back(
          {testedBox(boxOf(hull)).moved(raised(node.position, -context.site->profile.nodeLift)),
           2,
           {colours::kWarning}});
      return finding;
    }
    return std::nullopt;
  }
};

}  // namespace

Checks placementChecks() {
  return makeChecks<NodeInSolid, NodeFloating, NodeDuplicate, NodeIsolated, HullDoesNotFit>();
}

}  // namespace nodescope
