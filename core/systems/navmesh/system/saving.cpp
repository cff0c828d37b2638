#include "core/systems/navmesh/system/saving.h"

#include <zlib.h>

#include <algorithm>

#include "core/base/io/byte_writer.h"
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

Bytes editablePartOf(const Mesh& mesh) {
  ByteWriter out;
  const auto writeIds = [&](std::span<const AreaId> ids) {
    out.write<std::uint64_t>(ids.size());
    for (const AreaId id : ids) out.write<AreaId>(id);
  };
  for (const Area& area : mesh.areas) {
    out.write<AreaId>(area.id);
    for (const Vec3 corner : area.corners()) out.write<Vec3>(corner);
    out.write<std::uint32_t>(area.attributes);
    std::ranges::for_each(area.connections, writeIds);
    out.write<std::uint64_t>(mesh.placeOf(area).size());
    out.append(asBytes(mesh.placeOf(area)));
  }
  for (const Ladder& ladder : mesh.ladders) {
    writeIds(ladder.topAreas);
    out.write<AreaId>(ladder.bottomArea);
  }
  return std::move(out).take();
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
  std::string warning =
      "No game has loaded a mesh from Nodescope yet. Try this one in the game before you delete the old file or its "
      "backup. The game finds it only under the map's name.";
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
  return editablePartOf(a) == editablePartOf(b);
}

std::uint32_t checksumOfAreas(const Mesh& mesh) {
  const Bytes bytes = editablePartOf(mesh);
  return static_cast<std::uint32_t>(crc32_z(0, bytes.data(), bytes.size()));
}

}  // namespace nodescope::navmesh
