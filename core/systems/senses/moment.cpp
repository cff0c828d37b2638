#include "core/systems/senses/moment.h"

#include "core/systems/senses/light.h"
#include "core/systems/senses/reactions.h"

namespace nodescope::senses {
namespace {

constexpr float kFarthestBest = 8192;

void runFrame(const Cast& cast, Moment& now, Log* log) {
  const double rate = cast.scenario.frameRate;
  const double time = ++now.frame / rate;
  for (std::size_t index = 0; index < cast.players.size(); ++index) {
    const PlayerScript& script = cast.players[index];
    const PlayerFrame frame = script.frame((now.frame - 1) / rate, time);
    PlayerState& player = now.players[index];
    player.feet = frame.feet;
    player.flash = std::max(frame.flash, fadedFlash(player.flash, 1 / rate));
    player.noise.update(frame, 1 / rate, cast.scenario.silent, now.pool[script.player().value]);
  }

  for (; now.sourcesMade < cast.inTimeOrder.size(); ++now.sourcesMade) {
    const SourceId id = cast.inTimeOrder[now.sourcesMade];
    const Source& source = cast.source(id);
    if (source.time > time + kTimeSlack) break;
    const Sound sound{source.at, source.types, source.volume, source.time + source.seconds, {id}};
    const Pool::Slot slot = now.pool.insert(sound);
    if (log)
      log->push_back({now.tick, slot == Pool::kEnd ? Happening::Dropped : Happening::Made, {id}, {}, {}, sound, slot});
  }

  if (time + kTimeSlack < timeOfSweep(now.sweeps)) return;
  ++now.sweeps;
  const Pool::SlotSet freed = now.pool.sweep(time);
  if (freed.none()) return;
  for (MonsterState& monster : now.monsters) monster.noted &= ~freed;
  for (Pool::Slot slot = 0; log && slot < Pool::kSize; ++slot) {
    const Sound& sound = now.pool[slot];
    if (freed[static_cast<std::size_t>(slot)])
      log->push_back({now.tick, Happening::Swept, sound.stimulus, {}, {}, sound, slot});
  }
}

/// Keeps the nearest of the slots that it is offered. Of two as near, the first in the list wins.
class Nearest {
 public:
  void offer(Pool::Slot slot, float distance) {
    if (distance >= distance_) return;
    slot_ = slot;
    distance_ = distance;
  }
  Pool::Slot slot() const { return slot_; }

 private:
  Pool::Slot slot_ = Pool::kEnd;
  float distance_ = kFarthestBest;
};

void listen(const Turn& turn, std::span<const Pool::Slot> active) {
  MonsterState& state = turn.state;
  state.listening = wouldListen(turn.listener, state, turn.now.visible);
  state.perceived.reset();
  state.perceivedTypes = 0;
  Nearest sound;
  Nearest scent;
  Nearest food;
  const Vec3 ears = turn.listener.ears(state.origin);
  const SoundTypes mask = state.listening ? turn.listener.mask(state.mood) : 0;
  for (const Pool::Slot slot : active) {
    const Sound& event = turn.now.pool[slot];
    if ((event.types & mask) == 0) continue;
    const float distance = glm::distance(ears, event.origin);
    if (distance > turn.listener.reach(event.volume)) continue;
    const auto bit = static_cast<std::size_t>(slot);
    state.perceived.set(bit);
    state.perceivedTypes |= event.types;
    if ((event.types & kSounds) != 0) sound.offer(slot, distance);
    if ((event.types & kScents) != 0) scent.offer(slot, distance);
    if ((event.types & kFood) != 0) food.offer(slot, distance);
    if (!state.noted[bit]) turn.record(Happening::Perceived, slot);
  }
  state.bestSound = sound.slot();
  state.bestScent = scent.slot();
  state.nearestFood = food.slot();
  // A player's slot is never freed, so each time that it is heard anew is told.
  for (const PlayerScript& player : turn.cast.players) state.noted.reset(player.player().index());
  state.noted |= state.perceived;
}

void logUses(const Cast& cast, Tick tick, Log& log) {
  for (UseId id(0); id.index() < cast.scenario.uses.size(); ++id.value) {
    const Use& use = cast.use(id);
    if (use.entity && tickOf(use.time) == tick)
      log.push_back(
          {.tick = tick, .what = Happening::Used, .stimulus = {.use = id}, .sound = {cast.placeOf(use.entity)}});
  }
}

}  // namespace

Moment startOf(const Cast& cast) {
  Moment start{.pool = Pool(std::max(cast.scenario.maxPlayers, cast.players.back().player().value + 1))};
  for (const Pool::Slot slot : start.pool.activeList()) start.pool[slot].stimulus.player = PlayerId(slot);
  for (const PlayerScript& player : cast.players) start.players.push_back({player.path().front().at});
  for (const Listener& listener : cast.monsters) {
    const MonsterEntry& entry = listener.entry;
    start.monsters.push_back(
        {*entry.at, entry.yaw, cast.leafOf(listener, *entry.at), entry.mood, entry.hungry, !listener.fromMaker});
  }
  return start;
}

void advance(const Cast& cast, Moment& moment, Log* log) {
  const auto lastFrame = static_cast<int>(++moment.tick) * cast.scenario.frameRate / kTicksPerSecond;
  if (log != nullptr) logUses(cast, moment.tick, *log);
  while (moment.frame < lastFrame) runFrame(cast, moment, log);
  std::vector<LeafId> leaves;
  for (const PlayerState& player : moment.players) leaves.push_back(cast.leafAt(player.eyes()));
  if (leaves != moment.visible.from()) moment.visible = VisibleSet(cast, std::move(leaves));

  const std::vector<Pool::Slot> active = moment.pool.activeList();
  for (MonsterId id(0); id.index() < moment.monsters.size(); ++id.value) {
    const Turn turn{cast, moment, id, cast.monster(id), moment.monsters[id.index()], log};
    if (turn.listener.making && turn.listener.firstTick() == moment.tick) {
      turn.state.present = true;
      turn.record(Happening::Appeared, Stimulus{.use = turn.listener.making->use});
    }
    if (!turn.state.present) continue;
    move(turn);
    listen(turn, active);
    if (turn.listener.fearsLight()) feelLight(turn);
    react(turn);
  }
}

}  // namespace nodescope::senses
