#pragma once

#include <functional>

#include "core/base/io/file_source.h"

namespace nodescope {

struct ArchiveEntry {
  std::string name;  ///< UTF-8, with whatever separators the archive has.
  /// Throws InputError with a cause alone. Any thread may call it.
  std::function<Bytes()> read;
  std::optional<std::filesystem::file_time_type> modified;
};

/// Makes the entries appear in `folder`, among what the archive's own source has there, and returns them. Nothing is
/// unpacked until it is read, and never to the disk.
std::vector<FileRef> mountEntries(const FileRef& archive, const std::string& folder, std::vector<ArchiveEntry> entries);

/// The files of a PAK. As in the game, they count as part of the folder that the PAK lies in.
Result<std::vector<FileRef>> openPak(const FileRef& file);

}  // namespace nodescope
