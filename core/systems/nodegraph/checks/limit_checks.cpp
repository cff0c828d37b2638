// What stops or cuts the build, and what overflows the file.
#include <fmt/format.h>

#include <set>

#include "core/base/io/text.h"
#include "core/model/overlay/palette.h"
#include "core/nodegraph/stages/lookup_tables.h"
#include "core/systems/nodegraph/checks/check_context.h"
#include "core/systems/nodegraph/explain/narration.h"

namespace nodescope {
namespace {

/// Above every finding that is weighed by monsters.
constexpr double kWholeMap = 1e9;

class TooManyLinks final : public Check {
  void run(const CheckContext& context, std::vector<Symptom>& findings) const override {
    if (context.build == nullptr) return;
    const GameProfile& profile = context.site->profile;
    for (NodeIndex node(0); node.index() < context.build->seenCounts.size(); ++node.value) {
      const std::uint32_t count = context.build->seenCounts[node.index()];
      if (count < crowdedLinkCount(profile)) continue;
      const bool over = !context.build->graph.repaired && count >= static_cast<std::uint32_t>(profile.linkCap());
      Symptom finding = context.about(nodeItem(node), "too-many-links", over ? Severity::Error : Severity::Warning);
      const bool blamed = context.build->stop && context.build->stop->node == node;
      finding.message = fmt::format("Node {} sees {} other nodes, and {}{}.", context.label(node), count,
                                    tellLinkLimit(profile), blamed ? "; this is the game's bad node" : "");
      finding.effect = over ? "The game writes no graph, so no monster in the map can route."
                       : profile.limitsGuessed
                           ? "If the game has that limit, a node that reaches it leaves the map without a graph."
                           : "None yet, but a few more nodes in its sight would leave the map without a graph.";
      finding.advice = "Remove nodes from the open space round it, or break up its view.";
      finding.weight = blamed ? kWholeMap : count;
      findings.push_back(std::move(finding));
    }
  }
};

class NoLinks final : public Check {
  void run(const CheckContext& context, std::vector<Symptom>& findings) const override {
    if (context.build == nullptr || !context.build->stop || context.build->stop->reason == StopReason::TooManyLinks)
      return;
    const NodeIndex blamed = context.build->stop->node;
    // A map without nodes is no mistake, unless it has monsters that need them.
    Symptom finding = blamed
                          ? context.about(nodeItem(blamed), "no-links", Severity::Error)
                          : context.aboutMap("no-links", context.monsters.empty() ? Severity::Note : Severity::Warning);
    finding.message = tellStop(*context.build, context.site->profile);
    finding.effect = "Monsters can only walk straight at their goals.";
    finding.advice = "Place at least two nodes of one kind in sight of each other.";
    finding.weight = kWholeMap;
    findings.push_back(std::move(finding));
  }
};

class TooManyNodes final : public Check {
  void run(const CheckContext& context, std::vector<Symptom>& findings) const override {
    if (context.build == nullptr) return;
    if (context.build->dropped.empty()) return warnOfGuessedLimit(context, findings);
    const auto& dropped = context.build->dropped;
    Symptom finding = context.about(entityItem(dropped.front().entity), "too-many-nodes", Severity::Error);
    finding.message = fmt::format("The game keeps the first {} nodes and silently drops the other {}, from ent:{} on.",
                                  context.build->nodes.size(), dropped.size(), dropped.front().entity.value);
    finding.effect = "Monsters cannot route where only the dropped (grey) nodes are.";
    finding.advice = "Remove nodes, or split the map.";
    finding.weight = kWholeMap;
    for (const PlacedNode& node : dropped) {
      finding.bounds.add(node.position);
      finding.overlay.markers.push_back({node.position, MarkerShape::Cross, 12, {colours::kBad}});
    }
    findings.push_back(std::move(finding));
  }

  static void warnOfGuessedLimit(const CheckContext& context, std::vector<Symptom>& findings) {
    const int limit = context.site->profile.maxNodes;
    if (std::ssize(context.build->nodes) <= limit) return;
    Symptom finding = context.aboutMap("too-many-nodes", Severity::Warning);
    finding.message = fmt::format("The map has {} nodes, and the game's limit is guessed to be {}.",
                                  context.build->nodes.size(), limit);
    finding.effect = "If the game has that limit, it silently drops the later nodes.";
    finding.advice = "See how many nodes the game's .nrp lists.";
    findings.push_back(std::move(finding));
  }
};

class HashOverflow final : public Check {
  void run(const CheckContext& context, std::vector<Symptom>& findings) const override {
    if (context.checked() == nullptr || context.checked()->graph().links.size() <= kMostHashedLinks) return;
    Symptom finding = context.aboutMap("hash-overflow", Severity::Error);
    finding.message = fmt::format("The graph has {} links, and the game's hash can index only {}.",
                                  context.checked()->graph().links.size(), kMostHashedLinks);
    finding.effect = "The game reads outside its links when a monster uses one of the later ones, and may crash.";
    finding.advice = "Thin out the nodes in open spaces.";
    finding.weight = kWholeMap;
    findings.push_back(std::move(finding));
  }
};

class ModelNameCut final : public Check {
  void run(const CheckContext& context, std::vector<Symptom>& findings) const override {
    if (context.build == nullptr) return;
    std::set<EntityId> seen;
    for (const std::uint32_t index : context.build->linkCandidates) {
      const EntityId id = context.build->candidates[index].entity;
      if (!id) continue;
      const Entity& entity = context.site->level->entity(id);
      if (entity.text("model").size() <= 4 || !seen.insert(id).second) continue;
      const std::string_view cut = entity.text("model").substr(0, 4);
      const EntityId other = context.site->entityWithModel(cut);
      Symptom finding = context.about(entityItem(id), "model-name-cut", Severity::Warning);
      finding.message = fmt::format("Links through {} are saved as {}, which names {}.", entity.describe(), cut,
                                    other ? context.site->level->entity(other).describe() : "nothing");
      finding.effect = "Once the graph is loaded from its file, monsters ask the wrong entity whether they can pass.";
      finding.advice = "Move the entity earlier in the map, so that its model number is under 1000.";
      findings.push_back(std::move(finding));
    }
  }
};

}  // namespace

Checks limitChecks() {
  return makeChecks<TooManyLinks, NoLinks, TooManyNodes, HashOverflow, ModelNameCut>();
}

}  // namespace nodescope
