#pragma once

#include "core/base/io/progress.h"
#include "core/level/source/source_data.h"
#include "core/level/vmf/vmf_map.h"

namespace nodescope {

/// Reads a .vmf, and puts the content of each func_instance's file in its stead, after the map's own entities. An
/// instance that cannot be had is only a warning. Throws InputError, at times without the file's name.
VmfMap readWithInstances(const FileRef& file, VmfFacts& facts, std::vector<std::string>& warnings,
                         const Progress& progress);

}  // namespace nodescope
