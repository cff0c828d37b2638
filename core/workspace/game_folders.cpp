#include "core/workspace/game_folders.h"

#include <algorithm>
#include <array>

#include "core/io/text.h"

namespace nodescope {
namespace {

constexpr std::array<std::string_view, 4> kVariants{"_addon", "_hd", "", "_downloads"};

FileRef modFolderOf(const FileRef& map) {
  // A map may lie one folder below "maps", and a source usually lies in a folder beside it.
  const FileRef above = map.folder().folder();
  if (equalsIgnoringCase(map.folder().name(), "maps")) return above;
  if (equalsIgnoringCase(above.name(), "maps")) return above.folder();
  return above.find("maps") ? above : map.folder();
}

std::string withoutVariant(const std::string& name) {
  for (const std::string_view variant : kVariants) {
    if (!variant.empty() && lowerCase(name).ends_with(variant)) return name.substr(0, name.size() - variant.size());
  }
  return name;
}

std::string fallbackOf(const std::optional<FileRef>& liblist) {
  if (!liblist) return {};
  const Result<Bytes> bytes = liblist->read();
  if (!bytes) return {};
  for (const std::string_view line : split(asText(*bytes), "\r\n")) {
    const std::vector<std::string_view> words = split(line, " \t\"");
    if (words.size() >= 2 && equalsIgnoringCase(words[0], "fallback_dir")) return std::string(words[1]);
  }
  return {};
}

}  // namespace

std::vector<FileRef> gameFoldersOf(const FileRef& map) {
  std::vector<FileRef> folders{modFolderOf(map)};
  const FileRef install = folders.front().folder();
  const std::string mod = withoutVariant(folders.front().name());
  for (const std::string& game : {mod, fallbackOf(install.find(mod + "/liblist.gam")), std::string("valve")}) {
    if (game.empty()) continue;
    for (const std::string_view variant : kVariants) {
      const std::optional<FileRef> folder = install.find(game + std::string(variant));
      if (folder && std::ranges::find(folders, folder->path, &FileRef::path) == folders.end())
        folders.push_back(*folder);
    }
  }
  return folders;
}

}  // namespace nodescope
