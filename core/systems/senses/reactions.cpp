#include "core/systems/senses/reactions.h"

#include <algorithm>
#include <cmath>
#include <glm/trigonometric.hpp>
#include <utility>

namespace nodescope::senses {
namespace {

// The game takes speeds from each model's animations, so these are our own.
constexpr float kWalkSpeed = 100;
constexpr float kRunSpeed = 220;
constexpr float kFarthestCover = 784;
constexpr float kAboveFloor = 8;
constexpr Tick kTicksBetweenRemarks = 60 * kTicksPerSecond;

void face(MonsterState& state, Vec3 point) {
  const Vec2 towards(point - state.origin);
  if (towards != Vec2{0}) state.yaw = glm::degrees(std::atan2(towards.y, towards.x));
}

/// False if this is what it last reacted to.
bool isNews(std::optional<SourceId>& last, const Sound& sound) {
  return std::exchange(last, sound.source) != sound.source;
}

void setOut(const Turn& turn, Task task, std::span<const NodeNumber> nodes, std::optional<Vec3> goal) {
  const Graph* graph = turn.cast.graphs->graph(turn.cast.graphs->inGame());
  MonsterState& state = turn.state;
  state.task = task;
  state.way.clear();
  if (goal) state.way.push_back(*goal);
  for (auto node = nodes.rbegin(); node != nodes.rend(); ++node) state.way.push_back(graph->node(*node).origin);
}

/// To the nearest node with a route that is hidden from the danger, or else to the nearest that is out of its range.
std::vector<NodeNumber> routeToCover(const Turn& turn, const Sound& danger) {
  const Site& site = turn.cast.site();
  const MonsterClass& rules = turn.listener.rules;
  const Graph* graph = turn.cast.graphs->graph(turn.cast.graphs->inGame());
  const NodeNumber start = graph != nullptr
                               ? nearestVisibleNode(*graph, &site, rules.nodes, raised(turn.state.origin, kAboveFloor))
                               : NodeNumber{};
  if (!start) return {};
  std::vector<std::pair<float, NodeNumber>> near;
  for (NodeNumber node(0); node.index() < graph->nodes.size(); ++node.value) {
    const float distance = glm::distance(graph->node(node).origin, turn.state.origin);
    if (distance <= kFarthestCover && graph->node(node).kind == rules.nodes) near.emplace_back(distance, node);
  }
  std::ranges::sort(near);
  std::vector<NodeNumber> flight;
  for (const auto& [distance, node] : near) {
    const Vec3 ears = turn.listener.ears(graph->node(node).origin);
    const bool hidden = site.world.sight(raised(danger.origin, kAboveFloor), ears).fraction < 1;
    if (!hidden && (!flight.empty() || glm::distance(ears, danger.origin) <= static_cast<float>(danger.volume)))
      continue;
    TableRoute route = followTable(*graph, {rules.hull, rules.opensDoors}, start, node);
    if (route.end != RouteEnd::Arrives) continue;
    if (hidden) return route.nodes;
    flight = std::move(route.nodes);
  }
  return flight;
}

void takeCover(const Turn& turn) {
  MonsterState& state = turn.state;
  if (state.bestSound == Pool::kEnd || (turn.now.pool[state.bestSound].types & kDanger) == 0)
    return state.answered.reset();
  const Sound& danger = turn.now.pool[state.bestSound];
  if (!isNews(state.answered, danger)) return;
  const std::vector<NodeNumber> route = routeToCover(turn, danger);
  setOut(turn, route.empty() ? Task::Stranded : Task::TakingCover, route, std::nullopt);
  turn.record(route.empty() ? Happening::FoundNoCover : Happening::TookCover, state.bestSound);
}

void goToEat(const Turn& turn, Pool::Slot slot) {
  MonsterState& state = turn.state;
  if (slot == Pool::kEnd || !state.hungry || state.task == Task::GoingToEat) return;
  const Sound& food = turn.now.pool[slot];
  if (!isNews(state.answered, food)) return;
  if (turn.listener.rules.senses.habit == Habit::Scavenges && turn.listener.entry.inLight) {
    return turn.record(Happening::StayedInLight, slot);
  }
  const MapGraphs& graphs = *turn.cast.graphs;
  const Journey journey =
      planJourney(graphs, {graphs.inGame(), {}, turn.listener.rules, {state.origin}, {food.origin}});
  if (!journey.arrives()) {
    state.task = Task::Stranded;
    return turn.record(Happening::FoundNoRoute, slot, journey.outcome);
  }
  setOut(turn, Task::GoingToEat, journey.route.nodes, food.origin);
  turn.record(Happening::WentToEat, slot, journey.outcome);
}

void strike(const Turn& turn) {
  MonsterState& state = turn.state;
  state.task = state.bestSound == Pool::kEnd ? Task::None : Task::Striking;
  if (state.task == Task::None) return state.answered.reset();
  face(state, turn.now.pool[state.bestSound].origin);
  if (isNews(state.answered, turn.now.pool[state.bestSound])) turn.record(Happening::Struck, state.bestSound);
}

void reactWhenIdle(const Turn& turn) {
  MonsterState& state = turn.state;
  Pool::Slot alarm = state.bestScent;
  if (state.bestSound == Pool::kEnd) {
    state.faced.reset();
  } else {
    const Sound& sound = turn.now.pool[state.bestSound];
    face(state, sound.origin);
    if (isNews(state.faced, sound)) turn.record(Happening::Turned, state.bestSound);
    if ((sound.types & (kCombat | kDanger)) != 0) alarm = state.bestSound;
  }
  if (alarm == Pool::kEnd) return;
  state.mood = Mood::Alert;
  turn.record(Happening::Alerted, alarm);
}

void remark(const Turn& turn) {
  MonsterState& state = turn.state;
  if (state.bestScent == Pool::kEnd || (state.lastRemark && turn.now.tick < *state.lastRemark + kTicksBetweenRemarks))
    return;
  state.lastRemark = turn.now.tick;
  turn.record(Happening::Remarked, state.bestScent);
}

void arrive(const Turn& turn) {
  MonsterState& state = turn.state;
  state.task = state.task == Task::TakingCover ? Task::InCover : Task::Eating;
  if (state.task != Task::Eating) return;
  if (turn.listener.rules.senses.habit == Habit::Scavenges) state.hungry = false;
  // Its meal may have left the pool on the way.
  if (turn.log)
    turn.log->push_back(
        {turn.now.tick, Happening::Ate, *state.answered, turn.id, turn.listener.ears(state.origin), {state.origin}});
}

}  // namespace

void move(const Turn& turn) {
  MonsterState& state = turn.state;
  if (state.way.empty()) return;
  float left = (state.task == Task::TakingCover ? kRunSpeed : kWalkSpeed) / kTicksPerSecond;
  while (left > 0 && !state.way.empty()) {
    const Vec3 next = state.way.back();
    const float distance = glm::distance(state.origin, next);
    face(state, next);
    state.origin = distance > left ? glm::mix(state.origin, next, left / distance) : next;
    if (distance <= left) state.way.pop_back();
    left -= distance;
  }
  state.leaf = turn.cast.leafOf(turn.listener, state.origin);
  if (state.way.empty()) arrive(turn);
}

void react(const Turn& turn) {
  MonsterState& state = turn.state;
  const Senses& senses = turn.listener.rules.senses;
  if (state.mood == Mood::Asleep) {
    if (senses.habit != Habit::SleepsInPacks || state.bestSound == Pool::kEnd) return;
    state.mood = Mood::Idle;
    turn.record(Happening::Woke, state.bestSound);
  }
  if (state.mood == Mood::Idle) reactWhenIdle(turn);
  if (senses.talks) remark(turn);
  if (senses.habit == Habit::TakesCover) takeCover(turn);
  if (senses.habit == Habit::Strikes) strike(turn);
  if (senses.habit == Habit::Eats) goToEat(turn, state.bestScent);
  if (senses.habit == Habit::Scavenges) goToEat(turn, state.nearestFood);
}

}  // namespace nodescope::senses
