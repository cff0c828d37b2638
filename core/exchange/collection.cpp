#include "core/exchange/collection.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/base/io/archive.h"
#include "core/base/io/text.h"
#include "core/exchange/zip.h"
#include "core/level/loaders/map_source_loader.h"

namespace nodescope {
namespace {

namespace fs = std::filesystem;

bool mayHoldMap(const FileRef& file) {
  const std::string extension = file.extension();
  // A Mac adds "._name" beside every file that it archives.
  return (extension == ".bsp" || isMapSource(file) || extension == ".pak") && !file.name().starts_with("._");
}

/// Of each map that has a file with this extension.
void dropOtherSources(std::vector<FileRef>& maps, std::string_view preferred) {
  std::set<std::string> names;
  for (const FileRef& map : maps) {
    if (map.extension() == preferred) names.insert(foldedName(map.stem()));
  }
  std::erase_if(maps, [&](const FileRef& map) {
    return isMapSource(map) && map.extension() != preferred && names.contains(foldedName(map.stem()));
  });
}

/// A server's folder has each map twice.
void dropPackedTwins(std::vector<FileRef>& maps) {
  std::set<std::string> packedPaths;
  for (const FileRef& map : maps) packedPaths.insert(foldedName(map.describe() + std::string(kPackedEnding)));
  std::erase_if(maps, [&](const FileRef& map) { return packedPaths.contains(foldedName(map.describe())); });
}

std::vector<FileRef> filesBelow(const FileRef& root, const Progress& progress) {
  std::vector<FileRef> files;
  std::vector<FileRef> folders{root};
  std::set<fs::path> seen;  // Links can lead in circles.
  for (std::size_t next = 0; next < folders.size(); ++next) {
    progress.report("Looking for maps", static_cast<float>(next) / static_cast<float>(folders.size()));
    const std::string folder = folders[next].path;
    std::error_code error;
    if (!seen.insert(resolvedPath(pathFromUtf8(folder))).second) continue;
    for (const std::string& name : root.source->list(folder)) {
      FileRef entry{root.source, fmt::format("{}/{}", folder, name)};
      if (fs::is_directory(pathFromUtf8(entry.path), error)) {
        folders.push_back(std::move(entry));
      } else if (mayHoldMap(entry)) {
        files.push_back(std::move(entry));
      }
    }
  }
  return files;
}

std::vector<FileRef> filesOf(const fs::path& path, const FileRef& root, const Progress& progress) {
  std::error_code error;
  if (fs::is_directory(path, error)) return filesBelow(root, progress);
  return (root.extension() == ".pak" ? openPak(root) : openZip(path)).value();
}

void addMaps(const FileRef& file, Collection& collection) {
  if (!mayHoldMap(file)) return;
  if (file.extension() != ".pak") return collection.maps.push_back(file);
  const Result<std::vector<FileRef>> packed = openPak(file);
  if (!packed) return collection.notes.push_back(packed.error().message());
  std::ranges::copy_if(*packed, std::back_inserter(collection.maps),
                       [](const FileRef& inner) { return inner.extension() == ".bsp"; });
}

}  // namespace

std::string Collection::nameOf(const FileRef& map) const {
  return displayText(map.source->describe(map.path).substr(root.source->describe(root.path).size() + 1));
}

Result<FileRef> Collection::choose(std::string_view name) const {
  std::string wanted = "/" + foldedName(name);
  std::ranges::replace(wanted, '\\', '/');
  std::vector<FileRef> matches;
  for (const FileRef& map : maps) {
    const std::string path = "/" + foldedName(nameOf(map));
    if (path == wanted) return map;
    const std::string unpacked = path.substr(0, path.size() - (map.isPacked() ? kPackedEnding.size() : 0));
    if (name.empty() || path.ends_with(wanted) || unpacked.ends_with(wanted) ||
        unpacked.ends_with(wanted + map.extension()))
      matches.push_back(map);
  }
  if (matches.size() == 1) return matches.front();
  const bool ambiguous = !name.empty() && !matches.empty();
  std::vector<std::string> names;
  for (const FileRef& map : ambiguous ? matches : maps)
    names.push_back(ambiguous ? nameOf(map) : displayText(map.stem()));
  const std::string trouble = name.empty() ? "it holds " + counted(maps.size(), "map")
                              : ambiguous  ? fmt::format("several maps are called \"{}\"", name)
                                           : fmt::format("there is no map \"{}\"", name);
  return Failure(Error{root.describe(), {}, fmt::format("{}; choose with --map among {}", trouble, listed(names, 12))});
}

bool isCollection(const fs::path& path) {
  std::error_code error;
  const std::string extension = lowerCase(pathToUtf8(path.extension()));
  return extension == ".zip" || extension == ".pk3" || extension == ".pak" || fs::is_directory(path, error);
}

Result<Collection> openCollection(const fs::path& path, const Progress& progress) {
  return catchErrors([&] {
    Collection collection{diskFile(path)};
    for (const FileRef& file : filesOf(path, collection.root, progress)) addMaps(file, collection);
    dropPackedTwins(collection.maps);
    for (const std::string_view preferred : {".bsp", ".map", ".jmf"}) dropOtherSources(collection.maps, preferred);
    std::ranges::stable_sort(collection.maps, {}, [](const FileRef& map) { return lowerCase(map.path); });
    if (collection.maps.empty()) {
      const std::string why = collection.notes.empty() ? "" : "; " + collection.notes.front();
      throw InputError({collection.root.describe(), {}, "it holds no maps (.bsp, .map, .rmf, .jmf or .vmf)" + why});
    }
    return collection;
  });
}

Result<FileRef> findMap(const std::filesystem::path& path, const std::string& mapName, const Progress& progress) {
  if (!isCollection(path)) return diskFile(path);
  return catchErrors([&] { return openCollection(path, progress).value().choose(mapName).value(); });
}

}  // namespace nodescope
