#pragma once

#include "core/model/answer.h"
#include "core/systems/senses/run.h"

namespace nodescope::senses {

/// Items: a monster is an Actor, a source a Sound, a use an Object, and a point of a player's path a Spot.
Item itemOf(MonsterId monster);
Item itemOf(SourceId source);
Item itemOf(UseId use);
Item itemOfPoint(std::size_t number);
/// A player is the first point of that player's path.
Item itemOf(const Cast& cast, const Stimulus& stimulus);

/// "monster:3", "event:0", "use:1", "player", "player:2", "light"
std::string referenceTo(MonsterId monster);
std::string referenceTo(const Stimulus& stimulus);

/// "gunshot 2", "the player", "player 2", "func_door \"gate\" (*3)"
std::string nameOf(const Cast& cast, const Stimulus& stimulus);
/// "Open it", for a button.
std::string_view verbOf(Usage usage);
/// "func_door \"gate\" (*3) is opened"
std::string useText(const Cast& cast, UseId use);
/// What one use, of those that the effects come from, makes: "makes an explosion", "makes no sound…".
std::string effectsText(const Cast& cast, std::span<const Effect> effects, UseId use);
/// "4.3 s"
std::string timeText(Tick tick);
/// "world, combat and player", "nothing"
std::string typesText(SoundTypes types);
/// "alert, going to eat"
std::string stateText(const MonsterState& state);
/// "hear and smell"; empty if there are none.
std::string conditionsText(const MonsterState& state);

/// What happened, without its monster and its time: "hears gunshot 2 from 310 units, within 384".
std::string deedText(const Cast& cast, const LogEntry& entry);
/// The same as a sentence.
std::string tellEntry(const Cast& cast, const LogEntry& entry);
Tone toneOf(Happening what);

inline constexpr std::string_view kNotModelled = "Schedules, sight and combat are not modelled.";
inline constexpr std::string_view kOwnLight =
    "The flash, the level that counts as bright and where a cockroach runs are Nodescope's own values, not the game's.";

}  // namespace nodescope::senses
