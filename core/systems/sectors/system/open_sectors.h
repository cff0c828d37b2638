#pragma once

#include "core/model/navigation_system.h"
#include "core/model/system_input.h"

namespace nodescope {

std::vector<Parameter> sectorSettings();
/// With a stored file, they are built as that says, and then with the settings that are given.
Result<SystemPtr> openSectors(const SystemInput& input, const Progress& progress);

/// What a file of sectors says of its map.
struct MapOfSectors {
  std::string name;
  std::string path;
};
/// Throws InputError.
MapOfSectors readMapOfSectors(const FileRef& file);

}  // namespace nodescope
