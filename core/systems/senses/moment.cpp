#include "core/systems/senses/moment.h"

#include "core/systems/senses/reactions.h"

namespace nodescope::senses {
namespace {

constexpr float kFarthestBest = 8192;

void runFrame(const Cast& cast, Moment& now, Log* log) {
  const double rate = cast.scenario.frameRate;
  const double time = ++now.frame / rate;
  const PlayerFrame frame = cast.player.frame((now.frame - 1) / rate, time);
  now.playerFeet = frame.feet;
  now.noise.update(frame, 1 / rate, cast.scenario.silent, now.pool[kPlayerSlot]);

  for (; now.sourcesMade < cast.inTimeOrder.size(); ++now.sourcesMade) {
    const SourceId id = cast.inTimeOrder[now.sourcesMade];
    const Source& source = cast.source(id);
    if (source.time > time + kTimeSlack) break;
    const Sound sound{source.at, source.types, source.volume, source.time + source.seconds, id};
    const Pool::Slot slot = now.pool.insert(sound);
    if (log)
      log->push_back({now.tick, slot == Pool::kEnd ? Happening::Dropped : Happening::Made, id, {}, {}, sound, slot});
  }

  if (time + kTimeSlack < timeOfSweep(now.sweeps)) return;
  ++now.sweeps;
  const Pool::SlotSet freed = now.pool.sweep(time);
  if (freed.none()) return;
  for (MonsterState& monster : now.monsters) monster.noted &= ~freed;
  for (Pool::Slot slot = 0; log && slot < Pool::kSize; ++slot) {
    const Sound& sound = now.pool[slot];
    if (freed[static_cast<std::size_t>(slot)])
      log->push_back({now.tick, Happening::Swept, sound.source, {}, {}, sound, slot});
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
  // The player's slot is never freed, so each time that it is heard anew is told.
  state.noted.reset(kPlayerSlot);
  state.noted |= state.perceived;
}

}  // namespace

Moment startOf(const Cast& cast) {
  Moment start{.pool = Pool(cast.scenario.maxPlayers), .playerFeet = cast.player.path().front().at};
  for (const Listener& listener : cast.monsters) {
    const MonsterEntry& entry = listener.entry;
    start.monsters.push_back({*entry.at, entry.yaw, cast.leafOf(listener, *entry.at), entry.mood, entry.hungry});
  }
  return start;
}

void advance(const Cast& cast, Moment& moment, Log* log) {
  const auto lastFrame = static_cast<int>(++moment.tick) * cast.scenario.frameRate / kTicksPerSecond;
  while (moment.frame < lastFrame) runFrame(cast, moment, log);
  const LeafId leaf = cast.leafAt(raised(moment.playerFeet, kPlayerEyeHeight));
  if (leaf != moment.visible.from()) moment.visible = VisibleSet(cast, leaf);

  const std::vector<Pool::Slot> active = moment.pool.activeList();
  for (MonsterId id(0); id.index() < moment.monsters.size(); ++id.value) {
    const Turn turn{cast, moment, id, cast.monster(id), moment.monsters[id.index()], log};
    move(turn);
    listen(turn, active);
    react(turn);
  }
}

}  // namespace nodescope::senses
