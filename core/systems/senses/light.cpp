#include "core/systems/senses/light.h"

#include <cmath>
#include <numbers>

#include "core/level/collision/step.h"

namespace nodescope::senses {
namespace {

constexpr int kEscapeHeadings = 16;
/// With no dark in reach, it moves only to somewhere that is this much dimmer.
constexpr int kWorthMoving = 16;

/// Its place at each tick of a straight run to the nearest dark, or else to the dimmest place. Empty if it stays.
std::vector<Vec3> findEscape(const Turn& turn) {
  const Species& species = turn.listener.species;
  const float stride = std::max(species.speed(Pace::Run) / kTicksPerSecond, 1.0F);
  std::vector<std::vector<Vec3>> runs(kEscapeHeadings, {turn.state.origin});
  std::vector<Vec3> best;
  int dimmest = std::max(turn.state.light - kWorthMoving + 1, kBright);
  for (std::size_t strides = 1; static_cast<float>(strides) * stride <= kFlashReach && dimmest >= kBright; ++strides) {
    for (std::size_t heading = 0; heading < runs.size(); ++heading) {
      std::vector<Vec3>& run = runs[heading];
      if (run.size() < strides) continue;
      const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(heading) / kEscapeHeadings;
      const Vec2 move = Vec2{std::cos(angle), std::sin(angle)} * stride;
      const CollisionWorld& world = turn.cast.site().world;
      const Step step = walkStep(world, species.box(), run.back(), move, species.filter());
      // A step is not swept sideways, and a cockroach is thinner than its stride.
      const bool isClear = step.outcome == StepOutcome::Moved &&
                           world.sight(raised(run.back(), kStepHeight), raised(step.origin, kStepHeight)).fraction == 1;
      if (!isClear) continue;
      run.push_back(step.origin);
      const int light = lightAt(turn.cast, turn.now, step.origin).total();
      if (light >= dimmest) continue;
      dimmest = light;
      best.assign(run.begin() + 1, run.end());
    }
  }
  return best;
}

void flee(const Turn& turn, Stimulus cause) {
  MonsterState& state = turn.state;
  const std::vector<Vec3> escape = findEscape(turn);
  if (escape.empty()) {
    state.endured = state.light;
    return turn.record(Happening::FoundNoDark, cause);
  }
  state.task = Task::Fleeing;
  state.way.assign(escape.rbegin(), escape.rend());
  state.answered.reset();
  turn.record(Happening::Fled, cause);
}

}  // namespace

Light lightAt(const Cast& cast, const Moment& now, Vec3 point) {
  Light light{cast.setting->light.below(point)};
  const Vec3 lit = raised(point, 1);
  for (std::size_t index = 0; index < now.players.size(); ++index) {
    const PlayerState& player = now.players[index];
    const auto flash =
        static_cast<int>(player.flash * std::max(1 - glm::distance(player.eyes(), lit) / kFlashReach, 0.0F));
    if (flash <= light.flash || cast.site().world.sight(player.eyes(), lit).blocked()) continue;
    light.flash = flash;
    light.whose = cast.players[index].player();
  }
  return light;
}

void feelLight(const Turn& turn) {
  MonsterState& state = turn.state;
  // One that the scenario puts in the light stays in it, wherever it goes.
  if (turn.listener.entry.inLight || !turn.cast.scenario.light) {
    state.lit = turn.listener.entry.inLight;
    return;
  }
  const Light light = lightAt(turn.cast, turn.now, state.origin);
  const bool wasLit = state.lit;
  state.light = light.total();
  state.lit = state.light >= kBright;
  state.endured = state.lit ? std::min(state.endured, state.light) : 0;
  // Food that it stayed away from is worth another thought.
  if (wasLit && !state.lit && state.task == Task::None) state.answered.reset();
  // Otherwise it would turn back at the edge of a lit floor, and set out again, for ever.
  const bool bravesFloor = state.task == Task::GoingToEat && !light.whose;
  if (state.lit && state.light > state.endured && state.task != Task::Fleeing && !bravesFloor)
    flee(turn, {.player = light.whose});
}

}  // namespace nodescope::senses
