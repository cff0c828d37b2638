#pragma once

#include <filesystem>
#include <map>

#include "core/base/io/error.h"
#include "core/base/io/file_type.h"

namespace nodescope {

struct Saved {
  std::filesystem::path path;
  std::filesystem::path backup;  ///< Where the old file is kept; empty if there was nothing to keep.
};

/// Throws a usage error if the name ends as another kind of file does. One that means nothing, as a script's temporary
/// name, can hold anything.
void requireFittingName(const std::filesystem::path& path, FileType type);

/// Writes every file. It refuses a name that does not fit the content, a read-only file and a file of another type. A
/// file that may hold a person's work is first kept as NAME.bak, NAME.bak2 and so on. A failure leaves the old file.
class Saver {
 public:
  /// From now on, saving over this file fails with ErrorKind::ChangedOnDisk if someone else has changed it. Whatever
  /// is saved is watched too.
  void watch(const std::filesystem::path& path);
  /// For a user who insists.
  void forget(const std::filesystem::path& path);

  [[nodiscard]] Result<Saved> save(const std::filesystem::path& path, FileType type, ByteSpan bytes);

 private:
  /// Throws InputError if the old file must not be replaced at all.
  bool needsBackup(const std::filesystem::path& target, FileType type, ByteSpan old) const;

  std::map<std::filesystem::path, std::size_t> hashes_;
};

}  // namespace nodescope
