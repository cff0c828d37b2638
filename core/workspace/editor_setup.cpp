#include "core/workspace/editor_setup.h"

#include <fmt/format.h>

#include "core/base/io/paths.h"
#include "core/level/game_profile.h"

namespace nodescope {
namespace {

struct EditorFacts {
  const char* name;
  const char* title;
  const char* directions;
  const char* programField;
  const char* mapsFolder;  ///< The mod's.
  const char* mapName;
  const char* remark;
};

constexpr const char* kExpertModeDirections =
    "choose File, Run, and then Expert. For each step below, press New, fill in the two fields, and tick the new row "
    "and Use Process Window. Move both steps below the one that copies the .bsp, and above the one that starts the "
    "game.";
constexpr const char* kBspDirRemark =
    "$bspdir is the folder for compiled maps in Tools, Options, Build Programs. It must be the mod's maps folder.";

constexpr std::array<EditorFacts, kEditors.size()> kEditorFacts{{
    {"hammer", "Hammer", kExpertModeDirections, "Command", "$bspdir", "$file", kBspDirRemark},
    {"jack", "J.A.C.K.", kExpertModeDirections, "Command", "$bspdir", "$file", kBspDirRemark},
    {"trenchbroom", "TrenchBroom",
     "choose Run, Compile Map, and select your profile. For each step below, add a Run Tool task and fill in the two "
     "fields. Move both tasks below the one that copies the .bsp into the mod's maps folder.",
     "Tool Path", "${GAME_DIR_PATH}/${MODS[-1]}/maps", "${MAP_BASE_NAME}",
     "Tick Stop on nonzero error code in the first task if a map with errors should end the compile."},
}};

std::string nativeText(std::filesystem::path path) {
  const std::u8string text = path.make_preferred().u8string();
  return {text.begin(), text.end()};
}

std::string gameOption(const std::string& game) {
  if (game.empty()) return {};
  return isProfilePath(game) ? fmt::format(" --game \"{}\"", pathToUtf8(resolvedPath(pathFromUtf8(game))))
                             : " --game " + game;
}

}  // namespace

EditorSetup editorSetup(Editor editor, const std::filesystem::path& programFolder, const std::string& game) {
  const EditorFacts& facts = kEditorFacts[static_cast<std::size_t>(editor)];
  // Forward slashes serve Windows too, and a backslash would escape a quote that the editor adds.
  const std::string map = fmt::format("\"{}/{}.bsp\"{}", facts.mapsFolder, facts.mapName, gameOption(game));
  const std::string graph = fmt::format("\"{}/graphs/{}.nod\"", facts.mapsFolder, facts.mapName);
  return {facts.name,
          facts.title,
          fmt::format("In {}, {}", facts.title, facts.directions),
          facts.programField,
          nativeText(programFolder / (kOnWindows ? "nodescope-cli.exe" : "nodescope-cli")),
          {{"List the map's problems in the compile log", fmt::format("check {} --graph rebuilt", map)},
           {"Write the graph, so that the game need not build it", fmt::format("build {} -o {}", map, graph)}},
          {facts.remark, "The program's path is that of this installation, and needs no quotes.",
           "The second step is for Half-Life and its mods. Leave it out for Sven Co-op and for Source."}};
}

}  // namespace nodescope
