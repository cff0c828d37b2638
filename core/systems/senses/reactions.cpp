#include "core/systems/senses/reactions.h"

#include <algorithm>
#include <cmath>
#include <glm/trigonometric.hpp>
#include <utility>

#include "core/agents/journeys/travel.h"

namespace nodescope::senses {
namespace {

static_assert(kTicksPerSecond == kThinksPerSecond);
constexpr float kFarthestCover = 784;
constexpr float kAboveFloor = 8;
constexpr Tick kTicksBetweenRemarks = 60 * kTicksPerSecond;

void face(MonsterState& state, Vec3 point) {
  const Vec2 towards(point - state.origin);
  if (towards != Vec2{0}) state.yaw = glm::degrees(std::atan2(towards.y, towards.x));
}

/// False if this is what it last reacted to.
bool isNews(std::optional<Stimulus>& last, const Sound& sound) {
  return std::exchange(last, sound.stimulus) != sound.stimulus;
}

Journey goTo(const Turn& turn, const Order& order) {
  JourneyRequest request{turn.listener.species, turn.state.origin, {order}, turn.listener.entry.entity};
  for (const Effect& effect : turn.cast.effects) {
    if (effect.kind == Effect::Kind::Breaks && tickOf(effect.time) <= turn.now.tick)
      request.absent.push_back(effect.entity);
  }
  return travel(turn.cast.habitat(), std::move(request));
}

void setOut(const Turn& turn, Task task, const Journey& journey) {
  MonsterState& state = turn.state;
  state.task = task;
  state.way.clear();
  for (auto think = journey.thinks.rbegin(); think != journey.thinks.rend(); ++think)
    state.way.push_back(think->origin);
  state.sentBy = state.answered.value_or(Stimulus{});
  state.willArrive = journey.arrives();
  state.blocker = journey.last().culprit;
}

/// The nearest node with a route that is hidden from the danger, or else the nearest that is out of its range.
std::optional<Vec3> findCover(const Turn& turn, const Sound& danger) {
  const Site& site = turn.cast.site();
  const Species& species = turn.listener.species;
  const Graph* graph = turn.cast.habitat().graph();
  const NodeNumber start =
      graph != nullptr ? nearestNode(*graph, &site.world, species.rules.nodes, turn.state.origin) : NodeNumber{};
  if (!start) return std::nullopt;
  std::vector<std::pair<float, NodeNumber>> near;
  for (NodeNumber node(0); node.index() < graph->nodes.size(); ++node.value) {
    const float distance = glm::distance(graph->node(node).origin, turn.state.origin);
    if (distance <= kFarthestCover && graph->node(node).kind == species.rules.nodes) near.emplace_back(distance, node);
  }
  std::ranges::sort(near);
  std::optional<Vec3> flight;
  for (const auto& [distance, node] : near) {
    const Vec3 place = graph->node(node).origin;
    const Vec3 ears = turn.listener.ears(place);
    const bool hidden = site.world.sight(raised(danger.origin, kAboveFloor), ears).fraction < 1;
    if (!hidden && (flight || glm::distance(ears, danger.origin) <= static_cast<float>(danger.volume))) continue;
    if (readTableRoute(*graph, species.table(), start, node).empty()) continue;
    if (hidden) return place;
    flight = place;
  }
  return flight;
}

void takeCover(const Turn& turn) {
  MonsterState& state = turn.state;
  if (state.bestSound == Pool::kEnd || (turn.now.pool[state.bestSound].types & kDanger) == 0)
    return state.answered.reset();
  const Sound& danger = turn.now.pool[state.bestSound];
  if (!isNews(state.answered, danger)) return;
  if (const std::optional<Vec3> cover = findCover(turn, danger)) {
    setOut(turn, Task::TakingCover, goTo(turn, {.goal = *cover, .patience = 0}));
    return turn.record(Happening::TookCover, state.bestSound);
  }
  state.task = Task::Stranded;
  state.way.clear();
  turn.record(Happening::FoundNoCover, state.bestSound);
}

void goToEat(const Turn& turn, Pool::Slot slot) {
  MonsterState& state = turn.state;
  if (slot == Pool::kEnd || !state.hungry || state.task == Task::GoingToEat || state.task == Task::Fleeing) return;
  const Sound& food = turn.now.pool[slot];
  if (!isNews(state.answered, food)) return;
  if (state.lit) return turn.record(Happening::StayedInLight, slot);
  const Journey journey = goTo(turn, {food.origin, Pace::Walk});
  const RouteOutcome outcome = outcomeOf(turn.cast.habitat(), turn.listener.species, journey.last());
  if (journey.last().ending == Ending::NoRoute) {
    state.task = Task::Stranded;
    return turn.record(Happening::FoundNoRoute, slot, outcome);
  }
  setOut(turn, Task::GoingToEat, journey);
  turn.record(Happening::WentToEat, slot, outcome);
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

void endMove(const Turn& turn) {
  MonsterState& state = turn.state;
  if (state.task == Task::Fleeing) {
    state.task = Task::None;
    return;
  }
  if (!state.willArrive) {
    state.task = Task::Stranded;
    return turn.record(Happening::WasStopped, state.sentBy);
  }
  state.task = state.task == Task::TakingCover ? Task::InCover : Task::Eating;
  if (state.task != Task::Eating) return;
  if (turn.listener.senses().habit == Habit::Scavenges) state.hungry = false;
  turn.record(Happening::Ate, state.sentBy);
}

}  // namespace

void move(const Turn& turn) {
  MonsterState& state = turn.state;
  if (state.way.empty()) return;
  face(state, state.way.back());
  state.origin = state.way.back();
  state.way.pop_back();
  state.leaf = turn.cast.leafOf(turn.listener, state.origin);
  if (state.way.empty()) endMove(turn);
}

void react(const Turn& turn) {
  MonsterState& state = turn.state;
  const Senses& senses = turn.listener.senses();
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
