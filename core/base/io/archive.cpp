#include "core/base/io/archive.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/byte_reader.h"
#include "core/base/io/impostor.h"
#include "core/base/io/text.h"

namespace nodescope {
namespace {

constexpr std::size_t kDeepestEntry = 64;
/// Files and folders. The game stops at 4,096 files.
constexpr std::size_t kMostPakNames = 200'000;

class MountedSource final : public FileSource {
 public:
  MountedSource(FileRef archive, std::string folder) : archive_(std::move(archive)), folder_(std::move(folder)) {}

  /// Returns its path. Folders that differ only in letter case are one, as on the system that the archive came from.
  std::optional<std::string> add(ArchiveEntry entry) {
    std::vector<std::string_view> parts = split(entry.name, "/\\");
    std::erase_if(parts, [](std::string_view part) { return part == "." || part == ".."; });
    if (parts.empty() || parts.size() > kDeepestEntry || entry.name.ends_with('/') || entry.name.ends_with('\\')) {
      return std::nullopt;
    }
    std::string path = folder_;
    for (const std::string_view part : parts) {
      const std::string& spelling = names_[foldedName(path)].emplace(foldedName(part), part).first->second;
      path += (path.empty() ? "" : "/") + spelling;
    }
    const bool isNew = entries_.insert_or_assign(foldedName(path), std::move(entry)).second;
    return isNew ? std::optional(path) : std::nullopt;
  }

  Result<Bytes> read(const std::string& path) const override {
    const ArchiveEntry* entry = entryAt(path);
    if (entry == nullptr) return archive_.source->read(path);
    Result<Bytes> bytes = catchErrors(entry->read);
    if (!bytes) return Failure(Error{describe(path), {}, bytes.error().cause});
    return bytes;
  }

  Result<RangeReader> openForRanges(const std::string& path) const override {
    return entryAt(path) == nullptr ? archive_.source->openForRanges(path) : FileSource::openForRanges(path);
  }

  std::vector<std::string> list(const std::string& folder) const override {
    std::vector<std::string> names = archive_.source->list(folder);
    if (const auto own = names_.find(foldedName(folder)); own != names_.end()) {
      std::erase_if(names, [&](const std::string& name) { return own->second.contains(foldedName(name)); });
      for (const auto& [key, spelling] : own->second) names.push_back(spelling);
      std::ranges::sort(names);
    }
    return names;
  }

  std::string describe(const std::string& path) const override {
    if (entryAt(path) == nullptr) return archive_.source->describe(path);
    return archive_.source->describe(archive_.path) + (folder_.empty() ? "/" : "") + path.substr(folder_.size());
  }

  std::optional<std::filesystem::file_time_type> modified(const std::string& path) const override {
    const ArchiveEntry* entry = entryAt(path);
    return entry != nullptr ? entry->modified : archive_.source->modified(path);
  }

 private:
  const ArchiveEntry* entryAt(const std::string& path) const {
    const auto found = entries_.find(foldedName(path));
    return found == entries_.end() ? nullptr : &found->second;
  }

  FileRef archive_;
  std::string folder_;
  // All keys are folded.
  std::map<std::string, ArchiveEntry> entries_;
  std::map<std::string, std::map<std::string, std::string>> names_;
};

std::vector<FileRef> readPak(const FileRef& file) {
  constexpr std::size_t kNameBytes = 56;
  constexpr std::size_t kEntryBytes = 64;
  const auto bytes = std::make_shared<const Bytes>(file.read().value());
  if (!asText(*bytes).starts_with("PACK")) throw InputError(wrongKindOfFile(file, *bytes, "a PAK archive"));
  ByteReader whole(*bytes, file.describe());
  whole.skip(4);
  const std::int32_t start = whole.i32();
  ByteReader directory = whole.section(start, whole.i32(), "the archive's directory");
  std::vector<ArchiveEntry> entries;
  std::size_t names = 0;
  for (std::size_t left = directory.recordCount(kEntryBytes); left > 0; --left) {
    ArchiveEntry& entry = entries.emplace_back();
    entry.name = displayText(directory.name(kNameBytes));
    names += std::max<std::size_t>(split(entry.name, "/\\").size(), 1);
    if (names > kMostPakNames) directory.fail(fmt::format("its paths have more than {} parts in all", kMostPakNames));
    const std::size_t offset = directory.u32();
    const std::size_t size = directory.u32();
    entry.read = [bytes, offset, size] {
      if (offset + size > bytes->size()) refuse("the archive is damaged: it ends before this entry");
      const ByteSpan part = ByteSpan(*bytes).subspan(offset, size);
      return Bytes(part.begin(), part.end());
    };
  }
  return mountEntries(file, file.folder().path, std::move(entries));
}

}  // namespace

std::vector<FileRef> mountEntries(const FileRef& archive, const std::string& folder,
                                  std::vector<ArchiveEntry> entries) {
  const auto source = std::make_shared<MountedSource>(archive, folder);
  std::vector<FileRef> files;
  for (ArchiveEntry& entry : entries) {
    if (auto path = source->add(std::move(entry))) files.push_back({source, std::move(*path)});
  }
  return files;
}

Result<std::vector<FileRef>> openPak(const FileRef& file) {
  return catchErrors([&] { return readPak(file); });
}

}  // namespace nodescope
