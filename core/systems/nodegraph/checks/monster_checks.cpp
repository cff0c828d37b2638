// Where the map's own monsters start.
#include <fmt/format.h>

#include <algorithm>

#include "core/agents/floor_flood.h"
#include "core/agents/journeys/errands.h"
#include "core/agents/journeys/live_world.h"
#include "core/agents/journeys/travel.h"
#include "core/model/overlay/palette.h"
#include "core/systems/nodegraph/checks/walk_findings.h"

namespace nodescope {
namespace {

/// Vermin, props and actors, which need not go anywhere by themselves from where they start.
bool isExtra(const CheckContext& context, const Monster& monster) {
  return !monster.roams() || std::ranges::any_of(context.site->level->entities,
                                                 [&](const Entity& entity) { return isStagedBy(entity, monster); });
}

std::string sentenceAbout(const Habitat& habitat, const Monster& monster) {
  std::string words = introduce(habitat, monster);
  if (monster.isMade) words[0] = 'T';
  return words;
}

class MonsterStranded final : public Check {
  void run(const CheckContext& context, std::vector<Symptom>& findings) const override {
    if (context.checked() == nullptr || !context.habitat) return;
    const Habitat& habitat = *context.habitat;
    // Monsters are often kept in a box, or behind a door, until their moment.
    const LiveWorld later(habitat, Removables(habitat).byAnyone());
    for (std::size_t index = 0; index < context.monsters.size(); ++index) {
      const Monster& monster = context.monsters[index];
      if (context.checked()->nodeOf(index) || isExtra(context, monster) || awaitsTransport(habitat, monster)) continue;
      // One with a script or a path is judged by whether it gets there.
      if (isPrisoner(habitat, monster) || employmentOf(*context.site, context.monsters, monster.entity)) continue;
      const NodeKind kind = monster.species.rules.nodes;
      const Vec3 freed = dropToFloor(later.collision(), monster.species, monster.origin);
      if (nearestNode(*habitat.graph(), &later.collision(), kind, freed)) continue;
      const std::string drowned = findDrownedAirNode(context, monster);
      if (drowned.empty() && !monster.species.isOnFoot() &&
          std::ranges::count(habitat.graph()->nodes, kind, &GraphNode::kind) == 0)
        continue;

      const bool harmless =
          !monster.species.known || staysByDesign(context, monster) || walksToANode(habitat, later, monster, freed);
      Symptom finding =
          context.about(entityItem(monster.entity), "monster-stranded", harmless ? Severity::Note : Severity::Warning);
      finding.message = fmt::format("{} sees no {} node from its feet.", sentenceAbout(habitat, monster), nameOf(kind));
      finding.effect = "From there it can only go straight or by one detour, and stands still if both fail.";
      if (!monster.species.known) finding.effect += " This is a guess: the game profile does not know its class.";
      finding.advice = !drowned.empty()          ? drowned
                       : kind == NodeKind::Water ? "Place info_node entities in the water near it."
                       : kind == NodeKind::Air   ? "Place info_node_air entities in its sight."
                                               : "Place an info_node that can be seen from the floor where it stands.";
      finding.followUp = {"Where can it go?", "reach", {{"from", fmt::format("ent:{}", monster.entity.value)}}};
      findings.push_back(std::move(finding));
    }
  }

  static bool isPrisoner(const Habitat& habitat, const Monster& monster) {
    constexpr int kPrisoner = 16;
    return !monster.isMade && habitat.entity(monster.entity).hasFlag(kPrisoner);
  }

  /// One on a ledge or in a pen, has nowhere to go. Headcrabs leap, and what flies or swims has room.
  static bool staysByDesign(const CheckContext& context, const Monster& monster) {
    constexpr std::size_t kCellsOfAPen = 24;
    if (!monster.species.isOnFoot()) return findDrownedAirNode(context, monster).empty();
    return monster.table().hull == Hull::Small ||
           floodFloor(*context.site, monster.species, std::array{monster.origin}, {}, kCellsOfAPen).cells.size() <
               kCellsOfAPen;
  }

  static bool walksToANode(const Habitat& habitat, const LiveWorld& world, const Monster& monster, Vec3 start) {
    constexpr std::size_t kNodesTried = 6;
    std::vector<Vec3> nodes;
    for (const GraphNode& node : habitat.graph()->nodes) {
      if (node.kind == monster.species.rules.nodes) nodes.push_back(node.origin);
    }
    std::ranges::stable_sort(nodes, {}, [&](Vec3 node) { return glm::distance(node, start); });
    nodes.resize(std::min(nodes.size(), kNodesTried));
    Router router(world.collision(), nullptr, monster.species, habitat.site().profile.heading);
    Route route;
    return std::ranges::any_of(
        nodes, [&](Vec3 node) { return router.build(route, start, node, Purpose::Place).way != Way::None; });
  }

  /// The advice, if a swimmer sees one.
  static std::string findDrownedAirNode(const CheckContext& context, const Monster& monster) {
    if (monster.species.motion() != Motion::Swims) return {};
    const Graph& graph = context.checked()->graph();
    const NodeNumber air = nearestNode(graph, &context.site->world, NodeKind::Air, monster.origin);
    if (!air || context.site->world.contentsAt(graph.node(air).peek) != Contents::Water) return {};
    return fmt::format("Node {} is an info_node_air under water, which stays an air node. Make it an info_node.",
                       graph.label(air));
  }
};

class MonsterStuck final : public Check {
  void run(const CheckContext& context, std::vector<Symptom>& findings) const override {
    for (const Monster& monster : context.monsters) {
      if (!isStuck(context.site->world, monster.species, monster.origin)) continue;
      const bool harmless = isExtra(context, monster) || !monster.species.known;
      Symptom finding =
          context.about(entityItem(monster.entity), "hull-does-not-fit", harmless ? Severity::Note : Severity::Warning);
      finding.message = fmt::format("The box of {} starts inside a clip hull.", introduce(*context.habitat, monster));
      finding.effect = "It cannot take a step until a script or a toggled wall frees it.";
      if (!monster.species.known) finding.effect += " This is a guess: the game profile does not know its class.";
      finding.advice = "Move it away from the wall or the clip brush; the clip hull view shows what it touches.";
      finding.overlay.boxes.push_back({testedBox(monster.species.box()).moved(monster.origin), 2, {colours::kWarning}});
      findings.push_back(std::move(finding));
    }
  }
};

}  // namespace

Checks monsterChecks() {
  return makeChecks<MonsterStranded, MonsterStuck>();
}

}  // namespace nodescope
