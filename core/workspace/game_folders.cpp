#include "core/workspace/game_folders.h"

#include <algorithm>
#include <array>

#include "core/base/io/text.h"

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
  const std::vector<std::string> folders = valuesOfKey(liblist, "fallback_dir");
  return folders.empty() ? std::string() : folders.front();
}

}  // namespace

std::vector<std::string> valuesOfKey(const std::optional<FileRef>& file, std::string_view key) {
  const Result<Bytes> bytes = file ? file->read() : Bytes();
  std::vector<std::string> values;
  if (!bytes) return values;
  for (const std::string_view line : split(withoutByteOrderMark(asText(*bytes)), "\r\n")) {
    const std::vector<std::string_view> words = split(line, " \t\"");
    if (words.size() < 2 || !equalsIgnoringCase(words[0], key)) continue;
    const auto start = static_cast<std::size_t>(words[1].data() - line.data());
    const bool quoted = line[start - 1] == '"';
    values.emplace_back(quoted ? line.substr(start, line.find('"', start) - start) : words[1]);
  }
  return values;
}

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
