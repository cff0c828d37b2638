#include "core/workspace/map_files.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/level/loaders/bsp_loader.h"
#include "core/level/loaders/map_source_loader.h"
#include "core/level/loaders/wad.h"
#include "core/level/source/source_models.h"
#include "core/workspace/game_folders.h"
#include "core/workspace/system_types.h"

namespace nodescope {
namespace {

std::optional<FileRef> findFirst(const FileRef& file, std::initializer_list<const char*> folders,
                                 const char* extension) {
  for (const char* folder : folders) {
    if (auto found = file.folder().find(folder + file.stem() + extension)) return found;
  }
  return std::nullopt;
}

std::optional<FileRef> findGraphBeside(const FileRef& map) {
  // Sources usually lie in a folder beside "maps".
  if (isMapSource(map)) return findFirst(map, {"graphs/", "", "../maps/graphs/"}, ".nod");
  return findFirst(map, {"graphs/", ""}, ".nod");
}

/// The graph beside the map, or else the first in the game's other folders. A choice or a detour gets a note.
std::optional<FileRef> findGraphOf(const FileRef& map, std::vector<std::string>& notes) {
  const std::optional<FileRef> beside = findGraphBeside(map);
  std::optional<FileRef> used = beside;
  std::vector<std::string> others;
  const std::vector<FileRef> folders = gameFoldersOf(map);
  for (const FileRef& folder : std::span(folders).subspan(1)) {
    const std::optional<FileRef> graph = folder.find("maps/graphs/" + map.stem() + ".nod");
    if (graph && used) others.push_back(graph->describe());
    if (!used) used = graph;
  }
  if (used && (!beside || !others.empty())) {
    notes.push_back(fmt::format("The stored graph that is used is {}{}.", used->describe(),
                                others.empty() ? "" : ", not " + listed(others)));
  }
  return used;
}

std::vector<FileRef> wadFoldersOf(const FileRef& map, const OpenOptions& options) {
  std::vector<FileRef> folders = gameFoldersOf(map);
  folders.push_back(map.folder());
  for (const std::filesystem::path& path : options.wadFolders) {
    folders.push_back(diskFile(path));
    if (const auto baseGame = folders.back().find("valve")) folders.push_back(*baseGame);
  }
  return folders;
}

std::optional<FileRef> findMapOf(const FileRef& graph) {
  if (auto compiled = findFirst(graph, {"../", ""}, ".bsp")) return compiled;
  // The game writes the graph of a downloaded map into the mod's own folder.
  for (const FileRef& folder : gameFoldersOf(graph)) {
    if (auto compiled = folder.find("maps/" + graph.stem() + ".bsp")) return compiled;
  }
  for (const char* extension : {".map", ".jmf", ".rmf"}) {
    if (auto source = findFirst(graph, {"../", ""}, extension)) return source;
  }
  return std::nullopt;
}

/// A map that cannot be read is only a note, if there is something else to show.
std::optional<Level> loadMapOf(const FileRef& file, MapFiles& files, const Progress& progress) {
  const auto mapFile = findMapOf(file);
  if (!mapFile) return std::nullopt;
  files.mapFile = *mapFile;
  Result<Level> loaded = loadLevel(*mapFile, progress);
  if (loaded || (!files.stored && !files.named)) return std::move(loaded).value();
  files.mapError = loaded.error();
  files.notes.push_back(fmt::format("{} is shown without its map. {}", files.named ? file.name() : "The graph",
                                    loaded.error().message()));
  return std::nullopt;
}

void loadGraphOfMap(MapFiles& files) {
  const auto found = findGraphOf(files.mapFile, files.notes);
  if (!found) return;
  Result<StoredGraph> loaded = loadNod(*found);
  if (loaded) {
    files.stored = std::move(*loaded);
  } else {
    files.graphError = loaded.error();
    files.notes.push_back("The stored graph cannot be read. " + loaded.error().message());
  }
}

void takeLevel(Level level, const OpenOptions& options, MapFiles& files) {
  std::ranges::copy(level.warnings, std::back_inserter(files.notes));
  if (!isGoldSrc(level)) {
    files.models = placeSourceModels(level);
    files.level = std::make_shared<const Level>(std::move(level));
    return;
  }
  const std::string_view game = !options.game.empty()
                                    ? std::string_view(options.game)
                                    : writerOf(files.stored ? files.stored->graph.version : 16).profile;
  GameProfile profile = loadGameProfile(game).value();
  if (options.textures) {
    if (auto note = loadWadTextures(level, wadFoldersOf(files.mapFile, options))) files.notes.push_back(*note);
  }
  files.level = std::make_shared<const Level>(std::move(level));
  files.site = std::make_shared<const Site>(files.level, std::move(profile));
  files.models = files.site->models;
  std::ranges::copy(files.site->notes, std::back_inserter(files.notes));
}

bool isMeshFile(const FileRef& file) {
  return std::ranges::count(std::array{".obj", ".gltf", ".glb", ".fbx"}, file.extension()) > 0;
}

MapFiles load(const FileRef& file, const OpenOptions& options, const Progress& progress) {
  MapFiles files;
  std::optional<FileRef> graphFile = options.graph;
  progress.report("Reading", 0);
  const bool isMap = file.extension() != ".nod" && file.extension() != ".nrp" && !systemReading(file);
  if (!isMap) graphFile = file.extension() == ".nrp" ? findFirst(file, {""}, ".nod") : file;

  std::optional<Level> level;
  if (isMap) {
    files.mapFile = file;
    level = (isMeshFile(file) && options.readMesh ? options.readMesh(file) : loadLevel(file, progress)).value();
  }
  if (graphFile && systemReading(*graphFile)) {
    files.named = graphFile;
  } else if (graphFile) {
    files.stored = loadNod(*graphFile).value();
  }
  if (!isMap) level = loadMapOf(file, files, progress);
  if (!graphFile && !level) {
    file.read().value();
    throw InputError({file.describe(), {}, "neither the map nor the graph of this report is beside it"});
  }
  if (level && isGoldSrc(*level) && (files.named || (isMap && !graphFile))) loadGraphOfMap(files);

  if (files.stored) std::ranges::copy(files.stored->warnings, std::back_inserter(files.notes));
  if (level) takeLevel(std::move(*level), options, files);
  return files;
}

}  // namespace

bool isGoldSrc(const Level& level) {
  return level.format != LevelFormat::SourceBsp && level.format != LevelFormat::Mesh;
}

const FileRef& mainFile(const MapFiles& files) {
  return files.level ? files.mapFile : files.named ? *files.named : files.stored->file;
}

Result<Level> loadLevel(const FileRef& file, const Progress& progress) {
  return isMapSource(file) ? loadMapSource(file, progress) : loadBsp(file);
}

Result<MapFiles> loadMapFiles(const FileRef& file, const OpenOptions& options, const Progress& progress) {
  return catchErrors([&] { return load(file, options, progress); });
}

}  // namespace nodescope
