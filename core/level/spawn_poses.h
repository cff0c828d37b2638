#pragma once

#include "core/level/game_profile.h"
#include "core/level/level.h"

namespace nodescope {

/// A door's flags, and a breakable's material.
inline constexpr int kStartsOpen = 1;
inline constexpr int kDoorToggles = 32;
inline constexpr int kDoorIsUseOnly = 256;
inline constexpr int kDoorRefusesMonsters = 512;
inline constexpr int kUnbreakableGlass = 7;
/// The flag without which a trigger or a teleporter ignores monsters.
inline constexpr int kTriggerTakesMonsters = 1;

/// The world and every brush entity as the game spawns them, in entity order. Guesses are added to `notes`.
std::vector<PlacedModel> spawnModels(const Level& level, const GameProfile& profile, std::vector<std::string>& notes);

/// The box that the engine sorts a model by: its bounds, or for a turned one a cube that holds it at any angle.
Bounds reachOf(const Model& model, Vec3 origin, Vec3 angles);
/// Where a door or a push goes, by its angles.
Vec3 moveDirection(Vec3 angles);
/// Whether a door's flags keep monsters from opening it.
bool refusesMonsters(const Entity& door);
/// How far a sliding door moves from its place in the editor.
Vec3 doorTravel(const Entity& entity, const Model& model);
/// Which of pitch, yaw and roll a door, a pendulum or a platform changes.
Vec3 turningAxis(const Entity& entity);
/// How far a rotating door turns from its place in the editor.
Vec3 doorTurn(const Entity& entity);
/// How far a platform sinks from its place in the editor.
float platformDrop(const Entity& entity, const Model& model);
/// A platform's angles at the top. At the bottom they are zero.
Vec3 platformTurn(const Entity& entity);
/// Otherwise it starts at the top, which is its place in the editor.
bool startsLowered(const Entity& platform);
/// The first entity with this name.
const Entity* findNamed(const Level& level, std::string_view name);

}  // namespace nodescope
