#pragma once

#include <span>

#include "core/base/io/file_source.h"
#include "core/workspace/system_id.h"

namespace nodescope {

/// A file that is compiled into the programs.
struct Sample {
  std::string_view name;
  std::string_view title;
  std::optional<SystemId> system;  ///< The one to show first, if that is not what the file is about.

  /// "sample:NAME", which both programs take in place of a file.
  std::string path() const;
  FileRef file() const;
};
std::span<const Sample> samples();
/// The first of them.
FileRef sampleMap();
/// A sample, or else a file on the disk.
FileRef fileNamed(std::string_view path);
bool isSamplePath(std::string_view path);

}  // namespace nodescope
