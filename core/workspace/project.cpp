#include "core/workspace/project.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <nlohmann/json.hpp>

#include "core/base/io/json_document.h"
#include "core/base/io/text.h"
#include "core/base/io/write_file.h"
#include "core/base/limits.h"

namespace nodescope {
namespace {

using Json = nlohmann::json;

/// Version 2 added "changes" and the view's "system".
constexpr int kFormatVersion = 2;
constexpr std::string_view kFormat = "nodescope-project";
constexpr std::array<std::string_view, 3> kWhatIfNames{"open", "shut", "off"};

std::string readBytes(const Json& json) {
  const std::optional<std::string> bytes = lettersAsBytes(json.get_ref<const std::string&>());
  if (!bytes || bytes->find_first_of(std::string_view("\"\0", 2)) != std::string::npos)
    refuse("an entity has a character that a map cannot hold");
  return *bytes;
}

const Json& readList(const Json& json, const char* key) {
  const Json& list = json.at(key);
  if (!list.is_array()) refuse(fmt::format("\"{}\" is not a list", key));
  return list;
}

/// The library's message starts with its own name in brackets.
std::string causeOf(const Json::exception& failure) {
  const std::string_view message = failure.what();
  return displayText(message.substr(message.find(' ') + 1));
}

/// The library does not say where a value of the wrong type is, so this does.
void readEach(const Json& json, const char* key, const std::function<void(const Json&)>& readItem) {
  const Json& list = readList(json, key);
  for (std::size_t index = 0; index < list.size(); ++index) {
    try {
      readItem(list[index]);
    } catch (const Json::exception& failure) {
      refuse(fmt::format("the project is damaged at \"{}[{}]\": {}", key, index, causeOf(failure)));
    }
  }
}

float readNumber(const Json& json) {
  const auto number = json.get<double>();
  if (std::abs(number) > 100.0 * limits::kCoordinate) refuse("a number is out of range");
  return static_cast<float>(number);
}

Json toJson(Vec3 point) {
  return Json::array({point.x, point.y, point.z});
}

Vec3 readPoint(const Json& json) {
  return {readNumber(json.at(0)), readNumber(json.at(1)), readNumber(json.at(2))};
}

Json toJson(const Anchor& anchor) {
  return {{"class", bytesAsLetters(anchor.className)}, {"at", toJson(anchor.place)}, {"twin", anchor.twin}};
}

Anchor readAnchor(const Json& json) {
  return {readBytes(json.at("class")), readPoint(json.at("at")), static_cast<int>(readNumber(json.at("twin")))};
}

Json toJson(const AnchoredNode& node) {
  Json json = Json::object();
  if (node.was) json["was"] = toJson(*node.was);
  if (!node.now) return json;
  for (const KeyValue& pair : node.now->keys) {
    json["now"].push_back(Json::array({bytesAsLetters(pair.key), bytesAsLetters(pair.value)}));
  }
  return json;
}

AnchoredNode readNode(const Json& json) {
  AnchoredNode node;
  if (json.contains("was")) node.was = readAnchor(json.at("was"));
  if (node.was && !json.contains("now")) return node;
  Entity& entity = node.now.emplace();
  for (const Json& pair : readList(json, "now")) entity.keys.push_back({readBytes(pair.at(0)), readBytes(pair.at(1))});
  if (!isNodeEntity(entity)) refuse("an edited entity is not a node");
  if (entity.has("origin") && !parsePoint(entity.text("origin"))) refuse("an edited node's origin is not a point");
  return node;
}

Json toJson(const ProjectCamera& saved) {
  Json json{{"name", saved.name}};
  if (saved.cutHeight < limits::kCoordinate) json["cutHeight"] = saved.cutHeight;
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

ProjectCamera readCamera(const Json& json) {
  ProjectCamera saved{json.at("name").get<std::string>()};
  if (json.contains("cutHeight")) saved.cutHeight = readNumber(json.at("cutHeight"));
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

AnchoredEdits readEdits(const Json& json) {
  AnchoredEdits edits{.repair = json.at("repair").get<bool>()};
  if (std::ssize(readList(json, "nodes")) > limits::kNodes) refuse("it has more nodes than a graph can hold");
  readEach(json, "nodes", [&](const Json& node) { edits.nodes.push_back(readNode(node)); });
  readEach(json, "whatIfs", [&](const Json& whatIf) {
    const auto state = std::ranges::find(kWhatIfNames, whatIf.at("state").get<std::string>());
    if (state == kWhatIfNames.end()) refuse("a what-if is neither open, shut nor off");
    edits.whatIfs.emplace_back(readAnchor(whatIf.at("entity")), static_cast<WhatIf>(state - kWhatIfNames.begin()));
  });
  return edits;
}

Project readProject(const Json& json, const std::filesystem::path& folder) {
  if (!json.is_object() || json.value("format", "") != kFormat) refuse("it is not a Nodescope project");
  if (!json.at("version").is_number()) refuse("\"version\" must be a number");
  if (json.at("version") != 1 && json.at("version") != kFormatVersion) {
    refuse(
        fmt::format("it is not in format version 1 to {}, so it needs another version of Nodescope", kFormatVersion));
  }
  Project project{{}, json.at("mapName").get<std::string>(), readEdits(json)};
  if (const auto map = json.at("map").get<std::string>(); !map.empty()) {
    project.map = (folder / pathFromUtf8(map)).lexically_normal();
  }
  readEach(json, "silenced", [&](const Json& key) { project.silenced.push_back(key.get<std::string>()); });
  readEach(json, "cameras", [&](const Json& camera) { project.cameras.push_back(readCamera(camera)); });
  const Json& view = json.at("view");
  if (view.contains("camera")) project.view.camera = readCamera(view.at("camera"));
  view.at("layers").get_to(project.view.layers);
  view.at("switches").get_to(project.view.switches);
  view.at("hull").get_to(project.view.hull);
  view.at("surfaces").get_to(project.view.surfaces);
  if (json.at("version") == 1) return project;
  view.at("system").get_to(project.view.system);
  readEach(json, "changes", [&](const Json& change) {
    project.changes[change.at("system").get<std::string>()].push_back(
        {change.at("tool").get<std::string>(), change.at("arguments").get<Arguments>()});
  });
  return project;
}

}  // namespace

std::string encodeProject(const Project& project, const std::filesystem::path& folder) {
  const ProjectView& view = project.view;
  Json json{{"format", kFormat},
            {"version", kFormatVersion},
            {"map", project.map.empty() ? "" : pathToUtf8(project.map.lexically_proximate(folder))},
            {"mapName", project.mapName},
            {"repair", project.edits.repair},
            {"silenced", project.silenced}};
  json["view"] = {{"layers", view.layers},
                  {"switches", view.switches},
                  {"hull", view.hull},
                  {"surfaces", view.surfaces},
                  {"system", view.system}};
  if (view.camera) json["view"]["camera"] = toJson(*view.camera);
  for (const char* list : {"nodes", "whatIfs", "cameras", "changes"}) json[list] = Json::array();
  for (const auto& [system, changes] : project.changes) {
    for (const Change& change : changes) {
      json["changes"].push_back({{"system", system}, {"tool", change.tool}, {"arguments", change.arguments}});
    }
  }
  for (const AnchoredNode& node : project.edits.nodes) json["nodes"].push_back(toJson(node));
  for (const auto& [anchor, whatIf] : project.edits.whatIfs) {
    json["whatIfs"].push_back({{"entity", toJson(anchor)}, {"state", kWhatIfNames[static_cast<std::size_t>(whatIf)]}});
  }
  for (const ProjectCamera& camera : project.cameras) json["cameras"].push_back(toJson(camera));
  return json.dump(1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Status saveProject(const Project& project, const std::filesystem::path& path) {
  return writeFile(path, asBytes(encodeProject(project, path.parent_path())));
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
    return Failure(Error{file.describe(), {}, "the project is damaged: " + causeOf(failure)});
  }
}

std::string findingKey(const Finding& finding) {
  return finding.bounds.empty() ? finding.code : finding.code + " at " + formatPoint(finding.position);
}

}  // namespace nodescope
