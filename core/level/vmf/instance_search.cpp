#include "core/level/vmf/instance_search.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/level/source/game_info.h"

namespace nodescope {
namespace {

constexpr std::size_t kMostInstanceNames = 2048;
constexpr std::size_t kMostPathParts = 32;

/// With forward slashes, and without the parts that lead nowhere.
std::string plainPath(std::string_view name) {
  const std::vector<std::string_view> parts = split(trimmed(name), "/\\");
  if (parts.size() > kMostPathParts) return {};
  std::string path;
  for (const std::string_view part : parts) {
    if (part != ".") path.append(path.empty() ? "" : "/").append(part);
  }
  return path;
}

std::string withVmfExtension(std::string path) {
  if (const std::size_t dot = path.find_last_of("./"); dot != path.npos && path[dot] == '.') path.resize(dot);
  return path + ".vmf";
}

/// The nearest first.
std::vector<FileRef> foldersAbove(FileRef file) {
  std::vector<FileRef> folders;
  while (!file.path.empty() && file.folder().path != file.path) folders.push_back(file = file.folder());
  return folders;
}

std::optional<FileRef> instanceFolderOfMod(const FileRef& map) {
  for (const FileRef& mod : foldersAbove(map)) {
    const std::optional<FileRef> file = mod.find("gameinfo.txt");
    if (!file) continue;
    const Result<GameInfo> info = catchErrors([&] { return readGameInfo(asText(file->read().value()), file->path); });
    if (!info || !info->instancePath) return std::nullopt;
    const SearchPath& named = *info->instancePath;
    if (named.from != SearchPath::From::Root) return mod.find(plainPath(named.path));
    return FileRef{mod.source, named.path.substr(0, named.path.find_last_not_of('/') + 1)};
  }
  return std::nullopt;
}

}  // namespace

const std::vector<FileRef>& InstanceSearch::foldersFor(const FileRef& including) {
  const auto [entry, isNew] = folders_.try_emplace(including.folder().path);
  std::vector<FileRef>& folders = entry->second;
  if (!isNew) return folders;
  const std::vector<FileRef> above = foldersAbove(including);
  folders.push_back(including.folder());
  const auto maps = std::find_if(above.rbegin(), above.rend(),
                                 [](const FileRef& folder) { return equalsIgnoringCase(folder.name(), "maps"); });
  if (maps != above.rend()) folders.push_back(*maps);
  if (const std::optional<FileRef> named = instanceFolderOfMod(map_)) folders.push_back(*named);
  folders.insert(folders.end(), above.begin(), above.end());
  return folders;
}

std::optional<FileRef> InstanceSearch::find(const FileRef& including, std::string_view name) {
  const std::string path = withVmfExtension(plainPath(name));
  const auto [entry, isNew] = found_.try_emplace({including.folder().path, path});
  if (!isNew) return entry->second;
  if (found_.size() > kMostInstanceNames) refuse(fmt::format("it names over {} instance files", kMostInstanceNames));
  for (const FileRef& folder : foldersFor(including)) {
    entry->second = folder.find(path);
    if (entry->second) break;
  }
  return entry->second;
}

}  // namespace nodescope
