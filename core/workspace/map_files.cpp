#include "core/workspace/map_files.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/impostor.h"
#include "core/base/io/text.h"
#include "core/level/loaders/wad.h"
#include "core/level/source/source_models.h"
#include "core/systems/sectors/system/open_sectors.h"
#include "core/workspace/game_folders.h"
#include "core/workspace/prop_shapes.h"
#include "core/workspace/samples.h"
#include "core/workspace/steam.h"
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

Result<StoredGraph> loadStoredGraph(const FileRef& file) {
  const Result<Bytes> bytes = file.read();
  if (!bytes) return Failure(bytes.error());
  if (!mayBeVersionOf(FileType::NodeGraph, *bytes)) return Failure(wrongKindOfFile(file, *bytes, "a node graph"));
  return loadNod(file);
}

void noteStoredGraph(const StoredGraph& stored, std::vector<std::string>& notes) {
  constexpr int kXash64Version = 160;
  std::ranges::copy(stored.warnings, std::back_inserter(notes));
  if (stored.graph.version != kXash64Version) return;
  notes.push_back(
      fmt::format("{} has version {}, which only 64-bit Xash3D loads. The retail game builds its own graph instead.",
                  displayText(stored.file.name()), kXash64Version));
}

std::vector<FileRef> wadFoldersOf(const FileRef& map, const OpenOptions& options) {
  std::vector<FileRef> folders = gameFoldersOf(map);
  folders.push_back(map.folder());
  for (const std::filesystem::path& path : options.assetFolders) {
    folders.push_back(diskFile(path));
    if (const auto baseGame = folders.back().find("valve")) folders.push_back(*baseGame);
  }
  return folders;
}

/// Beside it, or else where it was when the file was written.
FileRef findMapOfSectors(const FileRef& file) {
  const MapOfSectors map = readMapOfSectors(file);
  if (auto beside = file.folder().find(map.name); beside && !map.name.empty()) return *beside;
  for (const Sample& sample : samples()) {
    if (sample.file().path == map.path) return sample.file();
  }
  if (const std::filesystem::path path = pathFromUtf8(map.path); path.is_absolute()) {
    if (auto found = diskFile(path).folder().find(diskFile(path).name())) return *found;
  }
  throw InputError(
      {file.describe(), {}, fmt::format("its map {} was not found; put the two side by side", displayText(map.name))});
}

std::optional<FileRef> findMapOf(const FileRef& graph) {
  if (systemReading(graph) == SystemId::Sectors) return findMapOfSectors(graph);
  for (const char* extension : {".bsp", ".bsp.bz2"}) {
    if (auto compiled = findFirst(graph, {"../", ""}, extension)) return compiled;
    // The game writes the graph of a downloaded map into the mod's own folder.
    for (const FileRef& folder : gameFoldersOf(graph)) {
      if (auto compiled = folder.find("maps/" + graph.stem() + extension)) return compiled;
    }
  }
  if (graph.extension() == ".ain") {
    if (auto source = findFirst(graph, {"../", ""}, ".vmf")) return source;
  }
  for (const char* extension : {".map", ".jmf", ".rmf"}) {
    if (auto source = findFirst(graph, {"../", ""}, extension)) return source;
  }
  return graph.extension() == ".nav" ? findFirst(graph, {""}, ".vmf") : std::nullopt;
}

/// A map that cannot be read is only a note, if there is something else to show.
std::optional<Level> loadMapOf(const FileRef& file, const OpenOptions& options, MapFiles& files,
                               const Progress& progress) {
  const auto mapFile = findMapOf(file);
  if (!mapFile) return std::nullopt;
  files.mapFile = *mapFile;
  Result<Level> loaded = loadLevel(*mapFile, options, progress);
  if (loaded || (!files.stored && !files.named)) return std::move(loaded).value();
  files.mapError = loaded.error();
  files.notes.push_back(fmt::format("{} is shown without its map. {}",
                                    files.named ? displayText(file.name()) : "The graph", loaded.error().message()));
  return std::nullopt;
}

void loadGraphOfMap(MapFiles& files) {
  const auto found =
      findCompanion(files.mapFile, {"stored graph", "maps/graphs/", ".nod", {"graphs/", ""}}, files.notes);
  if (!found) return;
  Result<StoredGraph> loaded = loadStoredGraph(*found);
  if (loaded) {
    files.stored = std::move(*loaded);
  } else {
    files.graphError = loaded.error();
    files.notes.push_back("The stored graph cannot be read. " + loaded.error().message());
  }
}

std::string_view likelyGameOf(const MapFiles& files) {
  const bool inSvenCoop = modNameOf(files.mapFile) == "svencoop";
  // Sven Co-op replaces the graph that a Half-Life map comes with.
  if (files.stored && !(inSvenCoop && files.stored->graph.version == 16))
    return writerOf(files.stored->graph.version).profile;
  return inSvenCoop ? "sven-coop-5" : "half-life";
}

void takeLevel(Level level, const OpenOptions& options, MapFiles& files) {
  std::ranges::copy(level.warnings, std::back_inserter(files.notes));
  if (!isGoldSrc(level)) {
    files.models = placeSourceModels(level);
    files.level = std::make_shared<const Level>(std::move(level));
    return;
  }
  if (std::ranges::count(sourceGameNames(), options.game) > 0) {
    throw InputError(
        {files.mapFile.describe(), {}, fmt::format("this is a GoldSrc map, and {} is a Source game", options.game)});
  }
  if (auto note = tellIfShadowed(files.mapFile)) files.notes.push_back(*note);
  GameProfile profile = loadGameProfile(options.game.empty() ? likelyGameOf(files) : options.game).value();
  if (options.textures) {
    if (auto note = loadWadTextures(level, wadFoldersOf(files.mapFile, options))) files.notes.push_back(*note);
  }
  files.level = std::make_shared<const Level>(std::move(level));
  files.site = std::make_shared<const Site>(files.level, std::move(profile));
  files.models = files.site->models;
  std::ranges::copy(files.site->notes, std::back_inserter(files.notes));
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
    level = loadLevel(file, options, progress).value();
  }
  if (graphFile && systemReading(*graphFile)) {
    // Its system reads it later, but a file that is not there must be reported before anything that it would need.
    graphFile->read().value();
    files.named = graphFile;
  } else if (graphFile) {
    files.stored = loadStoredGraph(*graphFile).value();
  }
  if (!isMap) level = loadMapOf(file, options, files, progress);
  if (!graphFile && !level) {
    file.read().value();
    throw InputError({file.describe(), {}, "neither the map nor the graph of this report is beside it"});
  }
  if (level && isGoldSrc(*level) && (files.named || (isMap && !graphFile))) loadGraphOfMap(files);

  if (files.stored) noteStoredGraph(*files.stored, files.notes);
  if (level && level->source) {
    if (auto note = attachPropShapes(*level, files.mapFile, {options.assetFolders, usualSteamFolders()}, progress))
      level->warnings.push_back(*note);
  }
  if (level) takeLevel(std::move(*level), options, files);
  return files;
}

}  // namespace

bool isGoldSrc(const Level& level) {
  return !level.source && level.format != LevelFormat::Mesh;
}

const FileRef& mainFile(const MapFiles& files) {
  return files.level ? files.mapFile : files.named ? *files.named : files.stored->file;
}

Result<MapFiles> loadMapFiles(const FileRef& file, const OpenOptions& options, const Progress& progress) {
  return catchErrors([&] { return load(file, options, progress); });
}

}  // namespace nodescope
