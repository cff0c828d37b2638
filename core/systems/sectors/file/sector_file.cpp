#include "core/systems/sectors/file/sector_file.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/base/io/impostor.h"
#include "core/base/io/json_document.h"
#include "core/base/io/text.h"
#include "core/systems/sectors/file/sector_json.h"

namespace nodescope::sectors {
namespace {

constexpr const char* kFormat = "nodescope-sectors";
constexpr int kVersion = 1;
constexpr JsonLimits kLimits{64, 8'000'000};
constexpr std::size_t kMostChanges = 10'000;

std::string textOf(const nlohmann::ordered_json& node) {
  return node.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

/// An item to a line, so that two files can be compared.
std::string linesOf(const nlohmann::ordered_json& list) {
  std::string text;
  for (const nlohmann::ordered_json& item : list) text += (text.empty() ? "\n    " : ",\n    ") + textOf(item);
  return '[' + text + (text.empty() ? "]" : "\n  ]");
}

nlohmann::ordered_json listSettings(const Settings& settings) {
  nlohmann::ordered_json node;
  for (const Parameter& parameter : parametersOf(settings)) {
    if (const std::optional<double> number = parseNumber(parameter.initial)) {
      node[parameter.id] = *number;
    } else {
      node[parameter.id] = parameter.initial == "yes";
    }
  }
  return node;
}

/// It follows the depth of ours, which is small.
bool isAlike(const nlohmann::ordered_json& ours, const nlohmann::json& theirs) {
  constexpr double kRounding = 0.01;
  if (ours.is_number()) return theirs.is_number() && std::abs(ours.get<double>() - theirs.get<double>()) < kRounding;
  if (ours.is_array())
    return theirs.is_array() && std::equal(ours.begin(), ours.end(), theirs.begin(), theirs.end(), isAlike);
  if (!ours.is_object()) return ours.dump() == theirs.dump();
  for (auto field = ours.begin(); field != ours.end(); ++field) {
    if (!theirs.contains(field.key()) || !isAlike(*field, theirs[field.key()])) return false;
  }
  return true;
}

Recipe readRecipe(const nlohmann::json& root) {
  const nlohmann::json& map = root.at("map");
  Recipe recipe{map.at("name").get<std::string>(), map.value("path", ""), root.at("firstSettings").get<Arguments>()};
  for (const nlohmann::json& change : root.at("changes"))
    recipe.changes.push_back({change.at("tool").get<std::string>(), change.at("arguments").get<Arguments>()});
  return recipe;
}

}  // namespace

std::string encodeSectorFile(const SectorMap& map, const Schedules& schedules, const Recipe& recipe) {
  nlohmann::ordered_json changes = nlohmann::ordered_json::array();
  for (const Change& change : recipe.changes)
    changes.push_back({{"tool", change.tool}, {"arguments", change.arguments}});
  const std::initializer_list<std::pair<const char*, std::string>> fields{
      {"format", textOf(kFormat)},
      {"version", textOf(kVersion)},
      {"map", textOf({{"name", recipe.mapName}, {"path", recipe.mapPath}})},
      {"firstSettings", textOf(recipe.settings)},
      {"changes", linesOf(changes)},
      {"settings", textOf(listSettings(map.settings))},
      {"sectors", linesOf(listSectors(map))},
      {"links", linesOf(listLinks(map))},
      {"objects", linesOf(listObjects(map, schedules))},
      {"hints", linesOf(listHints(map.arrangement))},
      {"surfaces", linesOf(listSurfaces(map))}};
  std::string text;
  for (const auto& field : fields)
    text += fmt::format("{}\n  \"{}\": {}", text.empty() ? "{" : ",", field.first, field.second);
  return text + "\n}\n";
}

SectorFile::SectorFile(const FileRef& file) {
  const auto fail = [&](std::string cause) { throw InputError({file.describe(), {}, std::move(cause)}); };
  const Bytes bytes = file.read().value();
  if (recognise(bytes) != FileType::Sectors) {
    if (recognise(bytes) || describeImpostor(bytes))
      throw InputError(wrongKindOfFile(file, bytes, "a file of sectors"));
    fail("this is not a map or a file of sectors. If it is a game profile, open a map and choose it as the game");
  }
  document_ = std::make_shared<const nlohmann::json>(readJsonDocument(bytes, file, kLimits));
  try {
    if (document_->at("format") != kFormat) fail("it is not a file of sectors");
    const nlohmann::json& version = document_->at("version");
    if (version != kVersion)
      fail(version.is_number() && version > kVersion ? "it is from a newer Nodescope" : "its version is damaged");
    recipe_ = readRecipe(*document_);
  } catch (const nlohmann::json::exception& failure) {
    fail("it is damaged: " + causeOfJsonError(failure));
  }
  if (recipe_.changes.size() > kMostChanges) fail(fmt::format("it has more than {} changes", kMostChanges));
}

bool SectorFile::holds(const SectorMap& map) const {
  return isAlike({{"sectors", listSectors(map)}, {"links", listLinks(map)}}, *document_);
}

}  // namespace nodescope::sectors
