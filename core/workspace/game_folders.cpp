#include "core/workspace/game_folders.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "core/base/io/text.h"

namespace nodescope {
namespace {

/// In the game's order. A fallback has all but the last.
constexpr std::array<std::string_view, 4> kVariants{"_addon", "_hd", "", "_downloads"};

bool liesInMapsFolder(const FileRef& map) {
  return equalsIgnoringCase(map.folder().name(), "maps");
}

FileRef modFolderOf(const FileRef& map) {
  // A map may lie one folder below "maps", and a source usually lies in a folder beside it.
  const FileRef above = map.folder().folder();
  if (liesInMapsFolder(map)) return above;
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

void addOnce(const std::optional<FileRef>& file, std::vector<FileRef>& files) {
  if (file && std::ranges::count(files, file->path, &FileRef::path) == 0) files.push_back(*file);
}

std::string addonCaveat(const FileRef& used) {
  const std::string folder = modFolderOf(used).name();
  if (!lowerCase(folder).ends_with(kVariants.front())) return {};
  return fmt::format(" The game looks in {} only if the player has switched on custom addon content.",
                     displayText(folder));
}

}  // namespace

std::string modNameOf(const FileRef& map) {
  return lowerCase(withoutVariant(modFolderOf(map).name()));
}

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
  const FileRef own = modFolderOf(map);
  const FileRef install = own.folder();
  std::vector<FileRef> folders;
  std::string game = withoutVariant(own.name());
  for (const std::string_view variant : kVariants) {
    const std::string name = game + std::string(variant);
    if (equalsIgnoringCase(name, own.name())) {
      addOnce(own, folders);
    } else if (!game.empty()) {
      addOnce(install.find(name), folders);
    }
  }
  // Fallbacks can lead in a circle.
  for (std::set<std::string> seen; seen.insert(foldedName(game)).second;) {
    game = fallbackOf(install.find(game + "/liblist.gam"));
    if (game.empty()) break;
    for (const std::string_view variant : std::span(kVariants).first(kVariants.size() - 1))
      addOnce(install.find(game + std::string(variant)), folders);
  }
  addOnce(install.find("valve"), folders);
  return folders;
}

std::optional<FileRef> findCompanion(const FileRef& map, const Companion& wanted, std::vector<std::string>& notes) {
  std::vector<FileRef> beside;
  for (const std::string& folder : wanted.besideMap)
    addOnce(map.findNamesake(map.folder(), folder, wanted.extension), beside);
  if (beside.size() > 1) beside.resize(1);
  // A map that is not where the game would load it is being worked on, so what lies with it comes first.
  std::vector<FileRef> found = liesInMapsFolder(map) ? std::vector<FileRef>() : beside;
  for (const FileRef& folder : gameFoldersOf(map))
    addOnce(map.findNamesake(folder, wanted.folderInGame, wanted.extension), found);
  for (const FileRef& file : beside) addOnce(file, found);
  if (found.empty()) return std::nullopt;

  const FileRef& used = found.front();
  std::vector<std::string> others;
  for (const FileRef& file : std::span(found).subspan(1)) others.push_back(file.describe());
  if (!others.empty() || (beside.empty() && modFolderOf(used).path != modFolderOf(map).path)) {
    notes.push_back(fmt::format("The {} that is used is {}{}.{}", wanted.title, used.describe(),
                                others.empty() ? "" : ", not " + listed(others), addonCaveat(used)));
  }
  return used;
}

std::optional<std::string> tellIfShadowed(const FileRef& map) {
  if (!liesInMapsFolder(map) || map.extension() != ".bsp") return std::nullopt;
  for (const FileRef& folder : gameFoldersOf(map)) {
    if (folder.path == modFolderOf(map).path) break;
    if (const auto other = folder.find("maps/" + map.unpackedName()))
      return fmt::format("The game loads {} instead of this map.{}", other->describe(), addonCaveat(*other));
  }
  return std::nullopt;
}

FileRef folderForNewCompanions(const FileRef& map) {
  const FileRef own = modFolderOf(map);
  const std::string mod = withoutVariant(own.name());
  if (!liesInMapsFolder(map) || mod.empty()) return map.folder();
  return own.folder().find(mod + "/maps").value_or(map.folder());
}

}  // namespace nodescope
