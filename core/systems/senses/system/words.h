#pragma once

#include "core/model/answer.h"
#include "core/systems/senses/run.h"

namespace nodescope::senses {

/// Items: a monster is an Actor, a source a Sound, and a point of the player's path a Spot.
Item itemOf(MonsterId monster);
/// The player's own slot is the first point of the path.
Item itemOf(SourceId source);

/// "monster:3", "event:0", "player"
std::string referenceTo(MonsterId monster);
std::string referenceTo(SourceId source);

/// "gunshot 2", "the player"
std::string nameOf(const Cast& cast, SourceId source);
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

}  // namespace nodescope::senses
