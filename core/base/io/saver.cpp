#include "core/base/io/saver.h"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <random>
#include <thread>

#include "core/base/io/file_source.h"
#include "core/base/io/operating_system.h"
#include "core/base/io/text.h"

namespace nodescope {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void failToSave(std::string cause, ErrorKind kind = ErrorKind::File) {
  throw InputError({{}, {}, std::move(cause), kind});
}

/// A virus scanner or a game that is loading holds a file only for a moment, so that is waited for.
template <class Attempt>
std::error_code onceReleased(Attempt attempt) {
  constexpr int kMostWaits = 10;
  std::error_code error = attempt();
  for (int wait = 0; wait < kMostWaits && error == os::kHeldOpen; ++wait) {
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    error = attempt();
  }
  return error;
}

std::string describeFailure(std::error_code error) {
  if (error != os::kHeldOpen) return error.message();
  return "another program has it open, such as the game or an editor. It is unchanged; close it there and save again, "
         "or save under another name";
}

std::size_t hashOf(ByteSpan bytes) {
  return std::hash<std::string_view>{}(asText(bytes));
}

/// Renaming needs only the folder's permission, and an administrator needs none, so the file is asked itself.
void requireWritable(const fs::path& target, const fs::file_status& status) {
  if (!fs::is_regular_file(status)) failToSave("it is not an ordinary file");
  const bool marked = (status.permissions() &
                       (fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write)) == fs::perms::none;
  if (marked) failToSave("it is read-only");
  if (const std::error_code error = onceReleased([&] { return os::checkWritable(target); }))
    failToSave(error == os::kHeldOpen ? describeFailure(error) : "it is read-only");
}

void writeWhole(const fs::path& target, ByteSpan bytes, fs::perms permissions) {
  fs::path temporary = target;
  temporary += fmt::format(".{:x}.tmp", std::random_device{}());
  errno = 0;
  std::ofstream stream(temporary, std::ios::binary);
  stream.write(asText(bytes).data(), static_cast<std::streamsize>(bytes.size()));
  stream.close();
  std::error_code error(errno != 0 ? errno : EIO, std::generic_category());
  if (stream) {
    if (permissions != fs::perms::unknown) fs::permissions(temporary, permissions, error);
    error = onceReleased([&] { return os::replaceFile(target, temporary); });
    if (!error) return;
  }
  std::error_code ignored;
  fs::remove(temporary, ignored);
  failToSave(describeFailure(error));
}

fs::path unusedBackupName(const fs::path& target) {
  std::error_code ignored;
  for (int number = 1;; ++number) {
    fs::path backup = target;
    backup += number == 1 ? ".bak" : fmt::format(".bak{}", number);
    if (!fs::exists(fs::symlink_status(backup, ignored))) return backup;
  }
}

}  // namespace

void requireFittingName(const fs::path& path, FileType type) {
  const std::string extension = lowerCase(pathToUtf8(path.extension()));
  const FileTypeFacts facts = factsOf(type);
  if (extension == facts.extension || !isKnownExtension(extension)) return;
  throw InputError({pathToUtf8(path),
                    {},
                    fmt::format("a {} belongs in a {} file, not in a {} file", facts.title, facts.extension, extension),
                    ErrorKind::Usage});
}

void Saver::watch(const fs::path& path) {
  if (const Result<Bytes> bytes = diskFile(path).read()) hashes_[resolvedPath(path)] = hashOf(*bytes);
}

void Saver::forget(const fs::path& path) {
  hashes_.erase(resolvedPath(path));
}

bool Saver::needsBackup(const fs::path& target, FileType type, ByteSpan old) const {
  if (old.empty()) return false;
  const std::optional<FileType> found = recognise(old);
  const bool givesWay = found == FileType::LooseNodes && (type == FileType::MapSource || type == FileType::Entities);
  if (found && found != type && !givesWay) {
    failToSave(fmt::format("it is a {}, which a {} must not replace; choose another name", factsOf(*found).title,
                           factsOf(type).title));
  }
  if (found && !factsOf(*found).holdsWork) return false;
  const auto known = hashes_.find(target);
  if (known == hashes_.end()) return true;
  if (known->second != hashOf(old))
    failToSave("another window or program has changed it in the meantime", ErrorKind::ChangedOnDisk);
  // The open project goes on from its file, so nothing of that is lost.
  return type != FileType::Project;
}

Result<Saved> Saver::save(const fs::path& path, FileType type, ByteSpan bytes) {
  Result<Saved> result = catchErrors([&] {
    Saved saved{path};
    // Renaming over a link would replace the link and leave its file stale.
    const fs::path target = resolvedPath(path);
    requireFittingName(path, type);
    std::error_code ignored;
    // The game makes this folder only when it first builds a graph itself.
    if (equalsIgnoringCase(pathToUtf8(target.parent_path().filename()), "graphs"))
      fs::create_directory(target.parent_path(), ignored);
    const fs::file_status status = fs::status(target, ignored);
    if (fs::exists(status)) {
      requireWritable(target, status);
      const Bytes old = diskFile(target).read().value();
      if (!std::ranges::equal(old, bytes) && needsBackup(target, type, old)) {
        saved.backup = unusedBackupName(target);
        writeWhole(saved.backup, old, status.permissions());
      }
    }
    try {
      writeWhole(target, bytes, status.permissions());
    } catch (const InputError&) {
      fs::remove(saved.backup, ignored);
      throw;
    }
    hashes_[target] = hashOf(bytes);
    return saved;
  });
  if (result) return result;
  return Failure(Error{pathToUtf8(path), {}, "cannot be written: " + result.error().cause, result.error().kind});
}

}  // namespace nodescope
