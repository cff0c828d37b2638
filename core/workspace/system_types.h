#pragma once

#include "core/model/system_input.h"
#include "core/systems/nodegraph/system/node_graph_system.h"
#include "core/workspace/map_files.h"
#include "core/workspace/system_id.h"

namespace nodescope {

struct SystemRequest {
  SystemInput input;
  std::shared_ptr<const NodeGraphMap> nodeGraphMap;  ///< Null without a GoldSrc map or its graph.
  std::shared_ptr<const NodeGraphSystem> nodeGraph;  ///< With its edits, for a system that follows it.
};

/// How a navigation system is found and made.
struct SystemType {
  SystemId id;
  std::string_view name;
  std::string_view title;
  std::string_view extension;  ///< Of its own file, if it has one.
  bool gameStoresIt = false;   ///< So there may be a stored one beside our rebuild.
  /// Whether a change is to the build, so that the stored file cannot show it.
  bool (*needsRebuild)(const Change& change) = [](const Change&) { return false; };
  bool filesTakeChanges = false;  ///< Its changes can be saved into the files that it is made from.
  bool followsNodeGraph = false;
  /// Why it cannot be built on the level; empty if it can.
  std::string_view (*refusal)(const Level& level) = nullptr;
  /// Null if it has no file, or if that is loaded with the map.
  std::optional<FileRef> (*findStored)(const FileRef& map, const Level& level,
                                       std::vector<std::string>& notes) = nullptr;
  /// Why the game would not use the stored file, as a clause. Null if it always would, or for the node graph.
  std::string_view (*whyRebuilt)(const FileRef& stored, const FileRef& map, const Level& level) = nullptr;
  /// The options of its build; null if it has none.
  std::vector<Parameter> (*settings)() = nullptr;
  Result<SystemPtr> (*open)(const SystemRequest& request, const Progress& progress) = nullptr;

  Form settingsForm() const;
};

/// The five, without the game's report.
std::span<const SystemType> systemTypes();
const SystemType& typeOf(SystemId id);
/// The one whose own file this is by its extension, if that is not the node graph.
std::optional<SystemId> systemReading(const FileRef& file);

/// What --game may name for a Source map.
std::vector<std::string> sourceGameNames();
/// Of either engine.
std::size_t countNodeEntities(const Level& level);

}  // namespace nodescope
