#include "core/agents/journeys/travel.h"

#include <algorithm>

#include "core/agents/journeys/follower.h"
#include "core/base/math/polyline.h"
#include "core/nodegraph/routing/route_rows.h"

namespace nodescope {
namespace {

/// However slow the monster and long the way.
constexpr float kLongestMove = 1800;
constexpr ThinkIndex kMostThinks = 3600 * kThinksPerSecond;

class Traveller {
 public:
  Traveller(const Habitat& habitat, Journey& journey, const Progress& progress)
      : habitat_(habitat),
        journey_(journey),
        species_(journey.request.species),
        progress_(progress),
        world_(habitat, journey.request.absent),
        recorder_(journey),
        body_(world_, species_, journey.request.start, recorder_),
        follower_(world_, species_, body_, recorder_) {
    if (journey.request.othersBlock)
      world_.addMonstersOutside(species_.box().moved(body_.origin()), journey.request.self);
  }

  void run() {
    for (const Order& order : journey_.request.orders) {
      Leg& leg =
          journey_.legs.emplace_back(Leg{.order = order, .start = body_.origin(), .firstThink = recorder_.now()});
      if (!leg.hasWalk()) leg.plan.way = Way::Straight;
      leg.ending = !leg.hasWalk()                    ? Ending::Arrives
                   : order.kind == OrderKind::Script ? goToScript(order, leg)
                                                     : go(order, leg);
      finish(leg);
      if (!leg.arrives() || recorder_.now() > kMostThinks) return;
    }
  }

 private:
  void passThink() {
    progress_.checkCancelled();
    recorder_.endThink(body_.origin(), follower_.route(), world_);
    world_.advanceTo(secondsOf(recorder_.now()));
    body_.drift();
  }

  Ending go(const Order& order, Leg& leg) {
    const bool isFirstTry = recorder_.now() == leg.firstThink;
    const RoutePlan plan = follower_.setOut(order);
    if (isFirstTry) {
      leg.plan = plan;
      if (plan.way != Way::None)
        leg.waypoints.assign(follower_.route().ahead().begin(), follower_.route().ahead().end());
    }
    recorder_.note({.choice = isFirstTry ? Choice::SetsOut : Choice::RetriesScript, .way = plan.way});
    if (plan.way == Way::None) return isFirstTry ? Ending::NoRoute : Ending::GivesUp;
    const float radius = order.kind == OrderKind::GonarchNode ? habitat_.entity(order.entity).number("radius") : 0;
    const bool painCancels = order.kind == OrderKind::Script && !ignoresPain(order.entity);
    const float health = body_.health();
    for (const float limit = secondsOf(recorder_.now()) + timeAllowed(order, plan);; passThink()) {
      if (body_.health() <= 0) return Ending::Dies;
      if (painCancels && body_.health() < health) return Ending::IsHurt;
      if (planDistance(body_.origin(), order.goal) < radius) return Ending::Arrives;
      const std::optional<Ending> ending = follower_.think();
      if (follower_.block()) leg.block = follower_.block();
      if (ending) return ending == Ending::Arrives && isFarFrom(order) ? Ending::Elsewhere : *ending;
      if (follower_.shuttles()) return Ending::Shuttles;
      if (secondsOf(recorder_.now()) >= limit) return wasOftenBlocked() ? Ending::Shuttles : Ending::NeverEnds;
    }
  }

  /// The game tries without end. A try that starts where an earlier one did will end as that one did.
  Ending goToScript(const Order& order, Leg& leg) {
    constexpr std::size_t kMostTries = 8;
    constexpr int kPause = 2 * kThinksPerSecond;
    std::vector<Vec3> starts;
    while (true) {
      starts.push_back(body_.origin());
      const Ending ending = go(order, leg);
      const auto isHere = [this](Vec3 start) { return glm::distance(start, body_.origin()) < 1; };
      if (ending != Ending::GivesUp || starts.size() == kMostTries || std::ranges::any_of(starts, isHere))
        return ending;
      for (int think = 0; think < kPause; ++think) passThink();
    }
  }

  /// Half a minute, and twice the time that the whole way should take.
  float timeAllowed(const Order& order, const RoutePlan& plan) const {
    constexpr float kSlowestFlight = 80;
    std::vector<Vec3> way{body_.origin()};
    for (const EntityId corner : order.corners) way.push_back(habitat_.entity(corner).origin());
    if (plan.way == Way::Detour) way.push_back(follower_.route().current().place);
    if (plan.way == Way::Nodes) {
      for (const NodeNumber node :
           followTable(*habitat_.graph(), species_.table(), plan.firstNode, plan.lastNode).nodes)
        way.push_back(habitat_.graph()->node(node).origin);
    }
    way.push_back(order.goal);
    const auto length = static_cast<float>(lengthOf(way));
    return std::min(30 + 2 * length / (species_.isOnFoot() ? species_.speed(order.pace) : kSlowestFlight),
                    kLongestMove);
  }

  bool ignoresPain(EntityId script) const {
    constexpr int kNoInterruptions = 32;
    return script && habitat_.entity(script).hasFlag(kNoInterruptions);
  }

  bool isFarFrom(const Order& order) const {
    if (order.kind != OrderKind::Place) return false;
    const Vec3 gap = body_.origin() - order.goal;
    return species_.isOnFoot() ? glm::length(Vec2(gap)) > 48 || std::abs(gap.z) > kArrivalDistance
                               : glm::length(gap) > 128;
  }

  bool wasOftenBlocked() const {
    constexpr ThinkIndex kLately = 20 * kThinksPerSecond;
    return std::ranges::count_if(journey_.decisions, [this](const Decision& decision) {
             return (decision.choice == Choice::TriesAgain || decision.choice == Choice::Detours) &&
                    decision.think + kLately > recorder_.now();
           }) > 1;
  }

  void finish(Leg& leg) {
    const Order& order = leg.order;
    leg.end = body_.origin();
    leg.aim = follower_.route().current();
    leg.lastWay = follower_.way();
    leg.lastThink = recorder_.now();
    const bool isBlocked = leg.ending == Ending::GivesUp || leg.ending == Ending::Shuttles;
    if (!isBlocked) leg.block.reset();
    constexpr ThinkIndex kJustNow = 2 * kThinksPerSecond;
    if (leg.ending == Ending::NeverEnds && body_.stumble() && body_.stumble()->think + kJustNow > recorder_.now())
      leg.block = LocalMove{MoveOutcome::Blocked, 0, body_.stumble()->step};
    if (leg.ending == Ending::Dies || leg.ending == Ending::IsHurt || leg.ending == Ending::NeverEnds)
      leg.culprit = body_.lastTrigger();
    if (leg.block) leg.culprit = leg.block->blocker();
    if (leg.arrives() && order.entity) {
      const Entity& mark = habitat_.entity(order.entity);
      if (order.kind == OrderKind::GonarchNode) {
        world_.map().fire(mark.text("reachtarget"), UseType::Toggle);
      } else {
        if (order.kind != OrderKind::Performance) body_.putAt(dropToFloor(world_.collision(), species_, order.goal));
        world_.map().fireTargetsOf(mark, UseType::Toggle);
      }
    }
    recorder_.note({Choice::Ends, leg.culprit});
    passThink();
  }

  const Habitat& habitat_;
  Journey& journey_;
  const Species& species_;
  const Progress& progress_;
  LiveWorld world_;
  Recorder recorder_;
  Body body_;
  Follower follower_;
};

}  // namespace

Journey travel(const Habitat& habitat, JourneyRequest request, const Progress& progress) {
  Journey journey{std::move(request)};
  Traveller(habitat, journey, progress).run();
  return journey;
}

TableLookup lookUpRoute(const Habitat& habitat, const Species& species, const Leg& leg) {
  return lookUpRoute(habitat.graphs(), habitat.source(), species.table(), leg.plan.firstNode, leg.plan.lastNode);
}

RouteOutcome outcomeOf(const Habitat& habitat, const Species& species, const Leg& leg) {
  if (leg.plan.way != Way::None)
    return std::array{RouteOutcome::Straight, RouteOutcome::Detour,
                      RouteOutcome::ByTable}[static_cast<std::size_t>(leg.plan.way)];
  if (isStuck(habitat.site().world, species, leg.start)) return RouteOutcome::StuckAtStart;
  return lookUpRoute(habitat, species, leg).outcome;
}

RestingPlace comeToRest(const Habitat& habitat, const Species& species, Vec3 start) {
  constexpr ThinkIndex kThinks = 5 * kThinksPerSecond;
  Journey unkept{.legs = {Leg{}}};
  LiveWorld world(habitat);
  Recorder recorder(unkept);
  Body body(world, species, start, recorder);
  body.touchTriggers();
  for (ThinkIndex think = 1; think <= kThinks; ++think) {
    world.advanceTo(secondsOf(think));
    body.drift();
  }
  return {body.origin(), body.origin() == start ? EntityId{} : body.lastTrigger()};
}

}  // namespace nodescope
