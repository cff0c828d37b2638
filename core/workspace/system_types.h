#pragma once

#include <span>

#include "core/model/system_input.h"
#include "core/workspace/map_files.h"

namespace nodescope {

/// How one of the navigation systems besides Half-Life's node graph is found and made.
struct SystemType {
  std::string_view id;           ///< For --system and for projects.
  std::string_view title;        ///< Of what we build.
  std::string_view storedTitle;  ///< Of the game's file; empty if the game stores none.
  std::string_view extension;    ///< Of its own file, if it has one.
  /// Why it cannot be built on the level; empty if it can.
  std::string_view (*refusal)(const Level& level);
  /// Null if it has no file of its own.
  std::optional<FileRef> (*findStored)(const FileRef& map, const Level& level, std::vector<std::string>& notes);
  Result<SystemPtr> (*open)(const SystemInput& input, const Progress& progress);
};

std::span<const SystemType> systemTypes();
/// These give null for the node graph.
const SystemType* systemWithId(std::string_view id);
const SystemType* systemReading(const FileRef& file);
/// The one that the files are about: that of a named file, or else the one that the map's game uses.
const SystemType* naturalSystem(const MapFiles& files);

/// What --game may name for a Source map.
std::vector<std::string> sourceGameNames();
/// Of either engine.
std::size_t countNodeEntities(const Level& level);

/// The system's input, with its stored file if there is one. That is what is shown, unless the caller says otherwise.
SystemInput inputFor(const SystemType& type, const MapFiles& files, std::vector<std::string>& notes);
/// Refuses an input that lacks what is to be shown.
Result<SystemPtr> openSystem(const SystemType& type, const SystemInput& input, const Progress& progress = {});

}  // namespace nodescope
