// Links that lead a living monster into something that the builder's walks ignore.
#include <fmt/format.h>

#include <algorithm>

#include "core/agents/journeys/live_world.h"
#include "core/agents/journeys/travel.h"
#include "core/base/graph/breadth_first.h"
#include "core/base/io/parallel.h"
#include "core/base/io/text.h"
#include "core/level/spawn_poses.h"
#include "core/systems/nodegraph/checks/walk_findings.h"
#include "core/systems/nodegraph/journeys/diagnosis.h"
#include "core/systems/nodegraph/journeys/journey_story.h"

namespace nodescope {
namespace {

/// The links of one kind of monster that one entity lies across.
struct Crossing {
  const Monster* monster = nullptr;
  EntityId obstacle;
  std::vector<const GraphLink*> links;

  const GraphLink* failing = nullptr;
  std::optional<Journey> failure;
};

/// One of each box and table among the map's walkers; or, without any, a scientist.
std::vector<Monster> kindsOfWalker(const CheckContext& context) {
  std::vector<Monster> kinds;
  for (const Monster& monster : context.monsters) {
    const auto isAlike = [&](const Monster& other) {
      return other.table().index() == monster.table().index() && other.species.box() == monster.species.box();
    };
    if (monster.roams() && monster.species.known && monster.species.isOnFoot() && std::ranges::none_of(kinds, isAlike))
      kinds.push_back(monster);
  }
  if (kinds.empty())
    kinds.push_back(
        {.className = "monster_scientist", .species = Species::of(context.site->profile, "monster_scientist")});
  return kinds;
}

class LinkObstacles final : public Check {
  void run(const CheckContext& context, std::vector<Symptom>& findings) const override {
    if (context.checked() == nullptr || !context.habitat) return;
    const LiveWorld world(*context.habitat);
    const std::vector<Monster> kinds = kindsOfWalker(context);
    std::map<EntityId, std::vector<Crossing>> byObstacle;
    for (const Monster& monster : kinds) findCrossings(context, world.collision(), monster, byObstacle);
    std::vector<std::vector<Crossing>> obstacles;
    for (auto& [obstacle, crossings] : byObstacle) obstacles.push_back(std::move(crossings));
    const Removables removables(*context.habitat);
    std::vector<std::optional<Symptom>> worst(obstacles.size());
    parallelFor(obstacles.size(), {.cancelled = context.progress.cancelled}, {}, [&](std::size_t index) {
      worst[index] = judge(context, world.collision(), removables, obstacles[index]);
    });
    for (std::optional<Symptom>& finding : worst) {
      if (finding) findings.push_back(std::move(*finding));
    }
  }

  /// The first of the worst at one obstacle. Walks are slow, so none is taken that could not give a worse one.
  static std::optional<Symptom> judge(const CheckContext& context, const CollisionWorld& world,
                                      const Removables& removables, std::span<Crossing> crossings) {
    std::optional<Symptom> worst;
    for (Crossing& crossing : crossings) {
      const auto isUsed = [&](const GraphLink* link) { return !usersOf(context, crossing, *link).empty(); };
      if (worst && (removables.isSwitched(crossing.obstacle) || std::ranges::none_of(crossing.links, isUsed))) continue;
      tryCrossing(context, world, crossing);
      if (!crossing.failure) continue;
      Symptom finding = describe(context, removables, crossing);
      if (finding.severity == Severity::Warning) return finding;
      if (!worst) worst = std::move(finding);
    }
    return worst;
  }

  static std::vector<const Monster*> usersOf(const CheckContext& context, const Crossing& crossing,
                                             const GraphLink& link) {
    std::vector<const Monster*> users = context.checked()->monstersReaching(crossing.monster->table(), link.from);
    std::erase_if(users, [](const Monster* user) { return !user->roams(); });
    return users;
  }

  static bool isRouted(const CheckContext& context, TableId table, const GraphLink& link) {
    return isUsable(link.bits, context.graphs.passages(context.source)[context.checked()->graph().indexOf(link)],
                    table);
  }

  static void findCrossings(const CheckContext& context, const CollisionWorld& world, const Monster& monster,
                            std::map<EntityId, std::vector<Crossing>>& crossings) {
    const Graph& graph = context.checked()->graph();
    const Scout scout(world, monster.species, context.site->profile.heading);
    std::map<EntityId, std::vector<const GraphLink*>> blocked;
    for (const GraphLink& link : graph.links) {
      if (graph.node(link.from).kind != NodeKind::Land || !isRouted(context, monster.table(), link)) continue;
      const Vec3 from = graph.node(link.from).peek;
      const Vec3 to = graph.node(link.to).peek;
      const Bounds box = testedBox(monster.species.box());
      const Bounds covered{glm::min(from, to) + box.low - kArrivalDistance / 2,
                           glm::max(from, to) + box.high + kArrivalDistance / 2};
      const auto isUnknownToBuilder = [&](const CollisionWorld::Body& body) {
        return body.placed.reach.touches(covered) && !body.blocks(SweepFilter::WorldBrushes);
      };
      if (std::ranges::none_of(world.solids(), isUnknownToBuilder)) continue;
      context.progress.checkCancelled();
      const EntityId blocker = scout.tryMove(from, to, HeightTest::Skipped).blocker();
      const PlacedModel* placed = blocker ? context.site->placed(blocker) : nullptr;
      if (blocker && (placed == nullptr || placed->solidity == Solidity::Brushes || placed->solidity == Solidity::Box))
        blocked[blocker].push_back(&link);
    }
    for (auto& [obstacle, links] : blocked) crossings[obstacle].push_back({&monster, obstacle, std::move(links)});
  }

  /// Along a few of the links. At a door also from and to the nodes beyond, since cut corners can keep it shut.
  static void tryCrossing(const CheckContext& context, const CollisionWorld& world, Crossing& crossing) {
    constexpr std::size_t kLinksTried = 4;
    constexpr std::size_t kNeighboursTried = 3;
    const Graph& graph = context.checked()->graph();
    const Species& species = crossing.monster->species;
    const auto placesRound = [&](NodeNumber node, NodeNumber other) {
      std::vector<NodeNumber> nodes{node};
      for (const GraphLink& link :
           context.habitat->isDoor(crossing.obstacle) ? graph.linksOf(node) : std::span<const GraphLink>()) {
        if (nodes.size() <= kNeighboursTried && link.to != other && !link.hasEntity &&
            isRouted(context, crossing.monster->table(), link))
          nodes.push_back(link.to);
      }
      std::vector<Vec3> places;
      for (const NodeNumber each : nodes) {
        const Vec3 place = dropToFloor(world, species, graph.node(each).peek);
        if (!world.sweep(species.box(), place, place, species.filter()).startSolid) places.push_back(place);
      }
      return places;
    };
    const std::size_t stride = (crossing.links.size() + kLinksTried - 1) / kLinksTried;
    for (std::size_t index = 0; index < crossing.links.size(); index += stride) {
      const GraphLink& link = *crossing.links[index];
      for (const Vec3 start : placesRound(link.from, link.to)) {
        for (const Vec3 goal : placesRound(link.to, link.from)) {
          Journey journey = travel(*context.habitat, {species, start, {{goal}}}, context.progress);
          if (journey.last().culprit != crossing.obstacle ||
              (crossing.failure && journey.last().ending != Ending::Shuttles))
            continue;
          crossing.failing = &link;
          crossing.failure = std::move(journey);
          if (crossing.failure->last().ending == Ending::Shuttles) return;
        }
      }
    }
  }

  /// Whether the links would lead round the obstacle, if the table let them.
  static bool hasWayRound(const CheckContext& context, const Crossing& crossing) {
    const Graph& graph = context.checked()->graph();
    BreadthFirst search(graph.nodes.size());
    search.spread(crossing.failing->from.index(), [&](std::uint32_t node, const auto& reach) {
      for (const GraphLink& link : graph.linksOf(NodeNumber(node))) {
        const EntityId crossed = context.graphs.entityOf(context.source, link);
        const bool isShut =
            crossed && (!context.habitat->isDoor(crossed) || refusesMonsters(context.habitat->entity(crossed)));
        if (!isShut && isRouted(context, crossing.monster->table(), link) &&
            std::ranges::count(crossing.links, &link) == 0)
          reach(link.to.index());
      }
    });
    return search.reached(crossing.failing->to.index());
  }

  static Symptom describe(const CheckContext& context, const Removables& removables, const Crossing& crossing) {
    const Habitat& habitat = *context.habitat;
    const Journey& journey = *crossing.failure;
    const GraphLink& link = *crossing.failing;
    const Fault fault = diagnose(habitat, journey).fault;
    const std::vector<const Monster*> users = usersOf(context, crossing, link);
    const bool isSwitched = removables.isSwitched(crossing.obstacle);
    const bool isDoorFault = fault == Fault::DoorNotOpened || fault == Fault::DoorInTheWay;
    const bool wayRound = hasWayRound(context, crossing);
    const bool harms = !users.empty() && !isSwitched && (isDoorFault || wayRound);

    const char* code = "link-blocked";
    if (journey.last().ending == Ending::Shuttles) code = "endless-shuttle";
    if (fault == Fault::DoorNotOpened) code = "door-never-opened";
    Symptom finding = context.about(entityItem(crossing.obstacle), code, harms ? Severity::Warning : Severity::Note);
    finding.message =
        fmt::format("The link {} → {} leads into {}: a {} {}.", context.label(link.from), context.label(link.to),
                    introduce(habitat, crossing.obstacle), displayText(crossing.monster->className),
                    fault == Fault::DoorNotOpened               ? "never opens it on the way"
                    : journey.last().ending == Ending::Shuttles ? "goes back and forth there for ever"
                                                                : "never passes it");
    finding.effect = users.empty() ? "No monster of the map starts where it is routed this way."
                                   : fmt::format("{} can be routed this way{}.", describeMonsters(users),
                                                 wayRound && !isDoorFault ? ", although there is a way round" : "");
    if (isSwitched) finding.effect += " The map can open or remove it, and the way is then clear.";
    if (context.site->profile.monstersGuessed)
      finding.effect += " This is a guess: it is how Half-Life's monsters would fare.";
    finding.weight = static_cast<double>(users.size());
    showJourney(context, journey, watchAgain(*crossing.monster, journey.request), finding);
    finding.culprit = {};
    finding.gaps.clear();
    return finding;
  }
};

}  // namespace

Checks obstacleChecks() {
  return makeChecks<LinkObstacles>();
}

}  // namespace nodescope
