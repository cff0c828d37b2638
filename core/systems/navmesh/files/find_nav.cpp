#include "core/systems/navmesh/files/find_nav.h"

#include <algorithm>

#include "core/base/io/text.h"
#include "core/level/source/source_data.h"

namespace nodescope::navmesh {
namespace {

/// The mod's own folder, also for a map that lies in its "download" or in a folder of its "custom".
FileRef modFolderOf(const FileRef& map) {
  const FileRef above = map.folder().folder();
  if (equalsIgnoringCase(above.name(), "download")) return above.folder();
  return equalsIgnoringCase(above.folder().name(), "custom") ? above.folder().folder() : above;
}

/// Those that may hold "maps", in the game's order.
std::vector<FileRef> searchFoldersOf(const FileRef& map) {
  if (!equalsIgnoringCase(map.folder().name(), "maps")) return {};
  const FileRef mod = modFolderOf(map);
  std::vector<FileRef> folders;
  if (const std::optional<FileRef> custom = mod.find("custom")) {
    std::vector<std::string> names = custom->source->list(custom->path);
    std::ranges::sort(names);
    for (const std::string& name : names) folders.push_back(custom->child(name));
  }
  folders.push_back(mod);
  if (const std::optional<FileRef> download = mod.find("download")) folders.push_back(*download);
  return folders;
}

}  // namespace

std::optional<FileRef> findSourceNav(const FileRef& map, const Level& level) {
  for (const FileRef& folder : searchFoldersOf(map)) {
    if (auto found = map.findNamesake(folder, "maps/", ".nav")) return found;
  }
  if (auto beside = map.findNamesake(map.folder(), "", ".nav")) return beside;
  if (!level.source) return std::nullopt;
  if (auto packed = level.source->pakfile.find("maps/" + map.stem() + ".nav")) return packed;
  return level.source->pakfile.find("maps/embed.nav");
}

}  // namespace nodescope::navmesh
