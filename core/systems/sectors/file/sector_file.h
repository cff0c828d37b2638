#pragma once

#include <nlohmann/json_fwd.hpp>

#include "core/base/io/file_source.h"
#include "core/model/change.h"
#include "core/systems/sectors/time/motion.h"

/// The file of sectors, as docs/sector-files.md describes it.
namespace nodescope::sectors {

/// What makes the sectors again from their map.
struct Recipe {
  std::string mapName;
  std::string mapPath;  ///< On the disk, in its archive, or among the samples.
  Arguments settings;   ///< Of the first build.
  std::vector<Change> changes;
};

std::string encodeSectorFile(const SectorMap& map, const Schedules& schedules, const Recipe& recipe);

/// One that has been read.
class SectorFile {
 public:
  /// Throws InputError.
  explicit SectorFile(const FileRef& file);

  const Recipe& recipe() const { return recipe_; }
  /// Whether its sectors and links are those of this build, but for rounding.
  bool holds(const SectorMap& map) const;

 private:
  std::shared_ptr<const nlohmann::json> document_;
  Recipe recipe_;
};

}  // namespace nodescope::sectors
