#include "core/level/loaders/wad.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/base/io/text.h"
#include "core/level/loaders/mip_texture.h"

namespace nodescope {
namespace {

/// By name in lower case.
using Wanted = std::multimap<std::string, Texture*>;

/// The key holds paths from the author's disk, so only their last parts mean anything.
std::vector<std::string> wadNames(const Level& level) {
  std::vector<std::string> names;
  std::set<std::string> seen;
  for (const std::string_view path : split(level.entity(kWorldEntity).text("wad"), ";")) {
    std::string name = displayText(trimmed(path.substr(path.find_last_of("/\\") + 1)));
    if (name.empty()) continue;
    if (!lowerCase(name).ends_with(".wad")) name += ".wad";
    if (seen.insert(foldedName(name)).second) names.push_back(std::move(name));
  }
  return names;
}

/// An .rmf or a .jmf names no WADs: the editor adds its own setting when it exports.
std::vector<std::string> wadsIn(std::span<const FileRef> folders) {
  std::vector<std::string> names;
  for (const FileRef& folder : folders) {
    for (std::string& name : folder.source->list(folder.path)) {
      if (lowerCase(name).ends_with(".wad") && std::ranges::count(names, name) == 0) names.push_back(std::move(name));
    }
  }
  return names;
}

void takeTextures(const FileRef& file, Wanted& wanted) {
  constexpr std::size_t kEntryBytes = 32;
  constexpr std::uint8_t kMipTexture = 0x43;
  const Bytes bytes = file.read().value();
  ByteReader wad(bytes, file.describe());
  if (wad.name(4) != "WAD3") wad.fail("this is not a Half-Life WAD");
  const std::int32_t count = wad.i32();
  wad.seek(wad.i32());
  ByteReader directory = wad.records(count, kEntryBytes, "directory");
  std::size_t pixelBudget = bytes.size();
  while (directory.remaining() > 0) {
    const std::int32_t offset = directory.i32();
    directory.skip(8);
    const std::uint8_t type = directory.u8();
    const bool compressed = directory.u8() != 0;
    directory.skip(2);
    const std::string name = lowerCase(directory.name(16));
    if (type != kMipTexture || compressed) continue;
    for (auto match = wanted.find(name); match != wanted.end(); match = wanted.find(name)) {
      wad.seek(offset);
      Texture found = readMipTexture(wad, pixelBudget);
      if (found.rgba.empty()) break;
      Texture& texture = *match->second;
      texture = {texture.name, texture.kind, found.width, found.height, std::move(found.rgba)};
      wanted.erase(match);
    }
  }
}

std::optional<FileRef> findIn(std::span<const FileRef> folders, const std::string& name) {
  for (const FileRef& folder : folders) {
    if (auto file = folder.find(name)) return file;
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> loadWadTextures(Level& level, std::span<const FileRef> folders) {
  Wanted wanted;
  for (Texture& texture : level.geometry.textures) {
    if (texture.rgba.empty() && !texture.name.empty()) wanted.emplace(lowerCase(texture.name), &texture);
  }
  const bool namesNone = level.format == LevelFormat::MapSource && !level.entity(kWorldEntity).has("wad");
  const std::vector<std::string> names = namesNone ? wadsIn(folders) : wadNames(level);
  std::vector<std::string> absent;
  std::string damage;
  for (const std::string& name : names) {
    if (wanted.empty()) break;
    const std::optional<FileRef> file = findIn(folders, name);
    if (!file) {
      absent.push_back(name);
      continue;
    }
    try {
      takeTextures(*file, wanted);
    } catch (const InputError& failure) {
      damage = fmt::format(" {}.", failure.what());
    }
  }
  const auto missed = std::ranges::count_if(wanted, [](const auto& entry) {
    return entry.second->kind != SurfaceKind::Sky && entry.second->kind != SurfaceKind::Tool;
  });
  if (missed == 0 || names.empty()) return std::nullopt;
  const std::string cure =
      absent.empty() ? "" : fmt::format(" Not found: {}. Add the game's folder to the WAD folders.", listed(absent, 4));
  return fmt::format("Surfaces are plain for {} that no WAD supplied.{}{}",
                     counted(static_cast<std::size_t>(missed), "texture"), cure, damage);
}

TextureCount countTextures(const Geometry& geometry) {
  TextureCount count;
  for (const Texture& texture : geometry.textures) {
    count.total += texture.name.empty() ? 0 : 1;
    count.found += texture.name.empty() || texture.rgba.empty() ? 0 : 1;
  }
  return count;
}

}  // namespace nodescope
