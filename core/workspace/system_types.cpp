#include "core/workspace/system_types.h"

#include <algorithm>
#include <array>

#include "core/systems/navmesh/system/open_navmesh.h"
#include "core/systems/nodegraph/system/report_system.h"
#include "core/systems/sectors/system/open_sectors.h"
#include "core/systems/senses/system/open_senses.h"
#include "core/systems/waypoints/system/open_waypoints.h"
#include "core/workspace/game_folders.h"

namespace nodescope {
namespace {

template <Result<SystemPtr> (*Open)(const SystemInput&, const Progress&)>
Result<SystemPtr> fromInput(const SystemRequest& request, const Progress& progress) {
  return Open(request.input, progress);
}

Result<SystemPtr> openNodeGraph(const SystemRequest& request, const Progress& /*progress*/) {
  return std::make_shared<const NodeGraphSystem>(request.nodeGraphMap, request.input.shown, request.input.settings);
}

Result<SystemPtr> openSensesOnGraph(const SystemRequest& request, const Progress& progress) {
  return openSenses(request.input, request.nodeGraph->routingGraphs(progress), progress);
}

Result<SystemPtr> openReport(const SystemRequest& request, const Progress& /*progress*/) {
  return catchErrors([&] { return makeReportSystem(*request.input.stored, loadNrp(*request.input.stored).value()); });
}

std::optional<FileRef> findBotMesh(const FileRef& map, const Level& level, std::vector<std::string>& notes) {
  if (!isGoldSrc(level)) return findNavMeshFile(map, level);
  return findCompanion(map, {"bot mesh", "maps/", ".nav", {""}}, notes);
}

/// In the order of SystemId.
constexpr std::array kSystemTypes{
    SystemType{.id = SystemId::Nodes,
               .name = "nodes",
               .title = "Node graph",
               .extension = ".nod",
               .gameStoresIt = true,
               .needsRebuild = [](const Change&) { return true; },
               .filesTakeChanges = true,
               .refusal = [](const Level& level) -> std::string_view {
                 return isGoldSrc(level) ? "" : "Half-Life's node graph needs a GoldSrc map";
               },
               .settings = NodeGraphSystem::settings,
               .open = openNodeGraph},
    SystemType{.id = SystemId::Waypoints,
               .name = "waypoints",
               .title = "Waypoints",
               .extension = ".ain",
               .gameStoresIt = true,
               .filesTakeChanges = true,
               .refusal = [](const Level& level) -> std::string_view {
                 return level.source ? "" : "waypoint graphs belong to Source maps";
               },
               .findStored = findWaypointFile,
               .whyRebuilt = whyWaypointsAreRebuilt,
               .open = fromInput<openWaypoints>},
    SystemType{.id = SystemId::NavMesh,
               .name = "navmesh",
               .title = "Bot mesh",
               .extension = ".nav",
               .gameStoresIt = true,
               .needsRebuild = isToGeneratedMesh,
               .refusal = [](const Level& level) -> std::string_view {
                 return level.format != LevelFormat::Mesh ? "" : "a bot mesh needs a GoldSrc or a Source map";
               },
               .findStored = findBotMesh,
               .settings = navMeshSettings,
               .open = fromInput<openNavMesh>},
    SystemType{
        .id = SystemId::Sectors,
        .name = "sectors",
        .title = "Sectors",
        .extension = ".json",
        .filesTakeChanges = true,
        .refusal = [](const Level&) { return std::string_view(); },
        // A .json beside a map could be anything, so it is opened only by name.
        .findStored = [](const FileRef&, const Level&, std::vector<std::string>&) { return std::optional<FileRef>(); },
        .settings = sectorSettings,
        .open = fromInput<openSectors>},
    SystemType{.id = SystemId::Senses,
               .name = "senses",
               .title = "Sounds and scents",
               .extension = ".scenario",
               .filesTakeChanges = true,
               .followsNodeGraph = true,
               .refusal = [](const Level& level) -> std::string_view {
                 return isGoldSrc(level) ? "" : "sounds and scents are Half-Life's, so they need a GoldSrc map";
               },
               .findStored = findScenario,
               .open = openSensesOnGraph},
    SystemType{.id = SystemId::Report,
               .name = "report",
               .title = "The game's report",
               .extension = ".nrp",
               .gameStoresIt = true,
               .refusal = [](const Level&) -> std::string_view { return "only the game writes it"; },
               .open = openReport},
};

}  // namespace

Form SystemType::settingsForm() const {
  return commandForm(std::string(name), settings != nullptr ? settings() : std::vector<Parameter>());
}

std::span<const SystemType> systemTypes() {
  return std::span(kSystemTypes).first(static_cast<std::size_t>(SystemId::Report));
}

const SystemType& typeOf(SystemId id) {
  return kSystemTypes[static_cast<std::size_t>(id)];
}

std::string_view nameOf(SystemId id) {
  return typeOf(id).name;
}

std::optional<SystemId> systemNamed(std::string_view name) {
  const auto found = std::ranges::find(kSystemTypes, name, &SystemType::name);
  return found == kSystemTypes.end() ? std::nullopt : std::optional(found->id);
}

std::optional<SystemId> systemReading(const FileRef& file) {
  for (const SystemType& type : kSystemTypes) {
    if (type.findStored != nullptr && type.extension == file.extension()) return type.id;
  }
  return std::nullopt;
}

std::vector<std::string> sourceGameNames() {
  return {"half-life-2", "alien-swarm", "reactive-drop"};
}

std::size_t countNodeEntities(const Level& level) {
  return static_cast<std::size_t>(std::ranges::count_if(level.entities, [](const Entity& entity) {
    return entity.className().starts_with("info_node") && !entity.className().starts_with("info_node_link");
  }));
}

}  // namespace nodescope
