#include "core/workspace/project.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/json_document.h"
#include "core/base/io/text.h"
#include "core/base/limits.h"
#include "core/level/game_profile.h"
#include "core/workspace/project_json.h"

namespace nodescope {
namespace {

using namespace project_json;

/// Version 2 added "changes" and the view's "system". In version 3 edits are changes too, items have keys, and there
/// are "game", "captions", "meshChecksum" and the view's "graph" and "colourBy".
constexpr int kFormatVersion = 3;
constexpr std::string_view kFormat = "nodescope-project";

Json toJson(Vec3 point) {
  return Json::array({point.x, point.y, point.z});
}

Json toJson(const SavedCamera& saved) {
  Json json{{"name", saved.name}};
  if (saved.cutHeight < limits::kCoordinate) json["cutHeight"] = saved.cutHeight;
  if (saved.lowHeight > -limits::kCoordinate) json["lowHeight"] = saved.lowHeight;
  if (saved.camera) {
    json["eye"] = toJson(saved.camera->eye);
    json["pitch"] = saved.camera->pitch;
    json["yaw"] = saved.camera->yaw;
    json["focus"] = saved.camera->focus;
  } else {
    json["low"] = toJson(saved.region.low);
    json["high"] = toJson(saved.region.high);
  }
  return json;
}

SavedCamera readCamera(const Json& json) {
  SavedCamera saved{json.at("name").get<std::string>()};
  if (json.contains("cutHeight")) saved.cutHeight = readNumber(json.at("cutHeight"));
  if (json.contains("lowHeight")) saved.lowHeight = readNumber(json.at("lowHeight"));
  if (json.contains("eye")) {
    saved.camera = Camera{.eye = readPoint(json.at("eye")),
                          .pitch = readNumber(json.at("pitch")),
                          .yaw = readNumber(json.at("yaw")),
                          .focus = std::max(readNumber(json.at("focus")), 1.0F)};
  } else {
    saved.region = Bounds::between(readPoint(json.at("low")), readPoint(json.at("high")));
  }
  return saved;
}

/// Version 2 had two systems, such as "waypoints" and "waypoints-stored", where there now is one with a switch.
std::pair<SystemId, GraphSource> readSystem(const Json& json) {
  constexpr std::string_view kStored = "-stored";
  std::string_view name = json.get_ref<const std::string&>();
  const bool stored = name.ends_with(kStored);
  if (stored) name.remove_suffix(kStored.size());
  const std::optional<SystemId> id = systemNamed(name);
  if (!id) refuse(fmt::format("there is no system \"{}\"", displayText(name)));
  return {*id, stored ? GraphSource::Stored : GraphSource::Rebuilt};
}

ProjectView readView(const Json& json, int version) {
  ProjectView view;
  if (json.contains("camera")) view.camera = readCamera(json.at("camera"));
  json.at("layers").get_to(view.layers);
  json.at("switches").get_to(view.switches);
  json.at("hull").get_to(view.hull);
  json.at("surfaces").get_to(view.surfaces);
  view.colourMode = json.value("colourBy", "");
  if (json.contains("graph"))
    view.graph = json.at("graph") == nameOf(GraphSource::Stored) ? GraphSource::Stored : GraphSource::Rebuilt;
  if (json.value("system", "").empty()) return view;
  const auto [id, source] = readSystem(json.at("system"));
  view.system = id;
  if (version == 2 && (id == SystemId::Waypoints || id == SystemId::NavMesh) && source == GraphSource::Rebuilt)
    view.graph = source;
  return view;
}

Project readProject(const Json& json, const std::filesystem::path& folder) {
  if (!json.is_object() || json.value("format", "") != kFormat) refuse("it is not a Nodescope project");
  if (!json.at("version").is_number()) refuse("\"version\" must be a number");
  int version = kFormatVersion;
  while (version > 0 && json.at("version") != version) --version;
  if (version == 0) {
    refuse(
        fmt::format("it is not in format version 1 to {}, so it needs another version of Nodescope", kFormatVersion));
  }
  const auto located = [&](const std::string& path) { return joinedPath(folder, pathFromUtf8(path)); };
  Project project{{}, json.at("mapName").get<std::string>(), json.value("game", "")};
  if (isProfilePath(project.game)) project.game = pathToUtf8(located(project.game));
  if (version < 3) project.changes = readOldEdits(json);
  if (const auto map = json.at("map").get<std::string>(); !map.empty()) project.map = located(map);
  readEach(json, "silenced", [&](const Json& key) { project.silenced.push_back(key.get<std::string>()); });
  readEach(json, "cameras", [&](const Json& camera) { project.cameras.push_back(readCamera(camera)); });
  if (json.contains("captions")) {
    readEach(json, "captions", [&](const Json& caption) {
      project.captions.push_back(
          PinnedCaption::of(readPoint(caption.at("place")), caption.at("text").get<std::string>()).value());
    });
  }
  if (json.contains("meshChecksum")) project.meshChecksum = json.at("meshChecksum").get<std::uint32_t>();
  project.view = readView(json.at("view"), version);
  if (version == 1) return project;
  readEach(json, "changes", [&](const Json& change) {
    const auto [id, source] = readSystem(change.at("system"));
    if (version == 2) project.numbered[project.changes.size()] = source;
    project.changes.push_back({id, {change.at("tool").get<std::string>(), change.at("arguments").get<Arguments>()}});
  });
  return project;
}

}  // namespace

std::string encodeProject(const Project& project, const std::filesystem::path& folder) {
  const ProjectView& view = project.view;
  const auto relative = [&](const std::filesystem::path& path) { return pathToUtf8(proximatePath(path, folder)); };
  Json json{{"format", kFormat},
            {"version", kFormatVersion},
            {"map", project.map.empty() ? "" : relative(project.map)},
            {"mapName", project.mapName},
            {"game", project.game},
            {"silenced", project.silenced}};
  if (isProfilePath(project.game)) {
    const std::string profile = relative(pathFromUtf8(diskFile(pathFromUtf8(project.game)).path));
    json["game"] = isProfilePath(profile) ? profile : "./" + profile;
  }
  json["view"] = {{"layers", view.layers},       {"switches", view.switches},
                  {"hull", view.hull},           {"surfaces", view.surfaces},
                  {"colourBy", view.colourMode}, {"system", view.system ? nameOf(*view.system) : ""}};
  if (view.camera) json["view"]["camera"] = toJson(*view.camera);
  if (view.graph) json["view"]["graph"] = nameOf(*view.graph);
  if (project.meshChecksum) json["meshChecksum"] = *project.meshChecksum;
  for (const char* list : {"cameras", "captions", "changes"}) json[list] = Json::array();
  for (const auto& [system, change] : project.changes)
    json["changes"].push_back({{"system", nameOf(system)}, {"tool", change.tool}, {"arguments", change.arguments}});
  for (const SavedCamera& camera : project.cameras) json["cameras"].push_back(toJson(camera));
  for (const auto& [place, text] : project.captions)
    json["captions"].push_back({{"place", toJson(place)}, {"text", text}});
  return json.dump(1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Result<Saved> saveProject(const Project& project, const std::filesystem::path& path, Saver& saver) {
  return saver.save(path, FileType::Project,
                    asBytes(encodeProject(project, pathFromUtf8(diskFile(path).folder().path))));
}

Result<Project> loadProject(const std::filesystem::path& path) {
  return loadProject(diskFile(path), path.parent_path());
}

Result<Project> loadProject(const FileRef& file, const std::filesystem::path& folder) {
  try {
    return readProject(readJsonDocument(file), folder);
  } catch (const InputError& failure) {
    return Failure(Error{file.describe(), {}, failure.error().cause});
  } catch (const Json::exception& failure) {
    return Failure(Error{file.describe(), {}, "the project is damaged: " + causeOfJsonError(failure)});
  }
}

std::string findingKey(const Finding& finding) {
  return finding.bounds.empty() ? finding.code : finding.code + " at " + formatPoint(finding.position);
}

}  // namespace nodescope
