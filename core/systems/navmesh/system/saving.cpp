#include "core/systems/navmesh/system/saving.h"

#include <algorithm>

#include "core/systems/navmesh/editing/upkeep.h"
#include "core/systems/navmesh/files/nav_file.h"

namespace nodescope::navmesh {
namespace {

struct GameName {
  const char* id;
  const char* title;
  std::optional<SourceGame> game;
};

constexpr std::array kGames{GameName{"css", "Counter-Strike: Source", SourceGame::CounterStrike},
                            GameName{"gmod", "Garry's Mod", SourceGame::GarrysMod},
                            GameName{"tf2", "Team Fortress 2", SourceGame::TeamFortress},
                            GameName{"goldsrc", "Version 5, which holds no ladders", std::nullopt}};

bool canChooseGame(const View& view) {
  return view.space && view.space->level().source && !view.mesh().isSource();
}

}  // namespace

Form gameForm() {
  Parameter game{"game", "Game", ParameterKind::Choice};
  for (const GameName& each : kGames) game.choices.emplace_back(each.id);
  return commandForm("save-for", {game});
}

View madeForGame(View view, const Values& values) {
  if (view.mesh().isSource()) refuse("a stored Source mesh keeps its version and its game");
  if (!canChooseGame(view)) refuse("only the mesh of a Source map can be saved for a Source game");
  view.savedFor = kGames[values.choice("game").value_or(0)].game;
  return view;
}

std::vector<SaveTarget> saveTargetsOf(const View& view) {
  std::vector<SaveTarget> targets;
  for (const GameName& each : kGames) {
    if (canChooseGame(view) && !view.savedFor) targets.push_back({each.title, {"save-for", {{"game", each.id}}}});
  }
  return targets;
}

FileType fileTypeOf(const View& view) {
  return view.mesh().isSource() || view.savedFor ? FileType::SourceBotMesh : FileType::BotMesh;
}

Bytes encodeView(const View& view) {
  Mesh mesh = view.savedFor ? convertedFor(*view.savedFor, view.mesh()) : view.mesh();
  if (mesh.isSource()) dropLooseConnections(mesh);
  // As when the game saves.
  if (view.edited && view.bspSize) mesh.bspSize = view.bspSize;
  return encodeNav(mesh);
}

std::string warnOfSaving(const View& view) {
  if (!view.edited && !view.recording && !view.savedFor) return {};
  std::string warning = "No game has loaded a mesh that Nodescope wrote yet, so keep the old file until yours has.";
  if (fileTypeOf(view) == FileType::SourceBotMesh && (view.reshaped || view.savedFor)) {
    warning += " It is marked as not analysed: run nav_analyze in the game.";
    if (view.savedFor && view.savedFor != SourceGame::CounterStrike)
      warning += " Until then, bots see no one outside their own area.";
  } else if (view.reshaped && !view.space) {
    warning += " Without its map it cannot be analysed: run bot_nav_analyze in the game.";
  }
  return warning;
}

bool haveSameAreas(const Mesh& a, const Mesh& b) {
  const auto ends = [](const Ladder& ladder) { return std::pair(ladder.topAreas, ladder.bottomArea); };
  const auto isSame = [&](const Area& one, const Area& other) {
    return one.id == other.id && one.corners() == other.corners() && one.attributes == other.attributes &&
           one.connections == other.connections && a.placeOf(one) == b.placeOf(other);
  };
  return std::ranges::equal(a.areas, b.areas, isSame) && std::ranges::equal(a.ladders, b.ladders, {}, ends, ends);
}

}  // namespace nodescope::navmesh
