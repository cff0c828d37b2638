#include "core/workspace/system_types.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/nodegraph/builder.h"
#include "core/nodegraph/map_graphs.h"
#include "core/systems/navmesh/system/open_navmesh.h"
#include "core/systems/sectors/system/open_sectors.h"
#include "core/systems/senses/system/open_senses.h"
#include "core/systems/waypoints/system/open_waypoints.h"

namespace nodescope {
namespace {

std::string_view unlessSource(const Level& level) {
  return level.format == LevelFormat::SourceBsp ? "" : "waypoint graphs belong to Source maps";
}

std::string_view unlessMap(const Level& level) {
  return level.format != LevelFormat::Mesh ? "" : "a bot mesh needs a GoldSrc or a Source map";
}

std::string_view unlessGoldSrc(const Level& level) {
  return isGoldSrc(level) ? "" : "sounds and scents are Half-Life's, so they need a GoldSrc map";
}

std::shared_ptr<const MapGraphs> graphInGame(const MapFiles& files, const Progress& progress) {
  const auto recording = files.stored ? std::nullopt : std::optional(buildGraph(*files.site, {}, progress));
  return std::make_shared<const MapGraphs>(files.mapFile, files.site, files.stored, recording);
}

constexpr std::array kTypes{
    SystemType{"waypoints", "Rebuilt waypoints", "Stored waypoints", ".ain", unlessSource, findWaypointFile,
               openWaypoints},
    SystemType{"navmesh", "Generated mesh", "Stored mesh", ".nav", unlessMap, findNavMeshFile, openNavMesh},
    SystemType{"sectors", "Sectors", {}, {}, [](const Level&) { return std::string_view(); }, nullptr, openSectors},
    SystemType{"senses", "Sounds and scents", {}, ".scenario", unlessGoldSrc, findScenario, openSenses},
};

const SystemType* typeWith(std::string_view SystemType::*member, std::string_view value) {
  const auto* found = std::ranges::find(kTypes, value, member);
  return value.empty() || found == kTypes.end() ? nullptr : found;
}

/// The games' files have their extensions, but a scenario may be called anything.
const SystemType* ownerOf(const FileRef& named) {
  const SystemType* reader = systemReading(named);
  return reader != nullptr ? reader : systemWithId("senses");
}

}  // namespace

std::span<const SystemType> systemTypes() {
  return kTypes;
}

const SystemType* systemWithId(std::string_view id) {
  return typeWith(&SystemType::id, id);
}

const SystemType* systemReading(const FileRef& file) {
  return typeWith(&SystemType::extension, file.extension());
}

const SystemType* naturalSystem(const MapFiles& files) {
  if (files.named) return ownerOf(*files.named);
  if (files.level && files.level->format == LevelFormat::Mesh) return systemWithId("sectors");
  std::vector<std::string> notes;
  if (files.level && !files.stored && countNodeEntities(*files.level) == 0 &&
      findNavMeshFile(files.mapFile, *files.level, notes))
    return systemWithId("navmesh");
  return files.level && files.level->format == LevelFormat::SourceBsp ? systemWithId("waypoints") : nullptr;
}

std::vector<std::string> sourceGameNames() {
  return {"half-life-2", "alien-swarm", "reactive-drop"};
}

std::size_t countNodeEntities(const Level& level) {
  return static_cast<std::size_t>(std::ranges::count_if(level.entities, [](const Entity& entity) {
    return entity.className().starts_with("info_node") && !entity.className().starts_with("info_node_link");
  }));
}

SystemInput inputFor(const SystemType& type, const MapFiles& files, std::vector<std::string>& notes) {
  SystemInput input{files.mapFile, files.level, files.models, files.site};
  input.game = files.game;
  if (files.site) input.nodeGraph = [files](const Progress& progress) { return graphInGame(files, progress); };
  if (files.named && ownerOf(*files.named) == &type) {
    input.stored = files.named;
  } else if (files.level && type.findStored != nullptr && type.refusal(*files.level).empty()) {
    input.stored = type.findStored(files.mapFile, *files.level, notes);
  }
  if (input.stored && !type.storedTitle.empty()) input.shown = GraphSource::Stored;
  return input;
}

Result<SystemPtr> openSystem(const SystemType& type, const SystemInput& input, const Progress& progress) {
  if (input.shown == GraphSource::Stored && !input.stored) {
    return Failure(Error{input.mapFile.describe(),
                         {},
                         type.storedTitle.empty()
                             ? fmt::format("no game stores {}, so they are always built", type.id)
                             : fmt::format("there is no stored {} file for this map", type.extension)});
  }
  if (input.shown == GraphSource::Rebuilt) {
    if (!input.level)
      return Failure(
          Error{input.stored ? input.stored->describe() : "", {}, "this needs the map, which was not found"});
    if (const std::string_view why = type.refusal(*input.level); !why.empty()) {
      return Failure(Error{input.mapFile.describe(), {}, std::string(why)});
    }
  }
  return type.open(input, progress);
}

}  // namespace nodescope
