#pragma once

#include "core/base/io/file_source.h"

namespace nodescope {

/// Finds the files that a map's func_instance entities name.
class InstanceSearch {
 public:
  explicit InstanceSearch(FileRef map) : map_(std::move(map)) {}

  /// Looks where the compiler does: beside the including file, in the first folder "maps" on its path, and in the
  /// InstancePath of gameinfo.txt. Then come the folders above, so that an instance can be opened without its map.
  /// Throws InputError, without a file's name, if there are too many different names.
  std::optional<FileRef> find(const FileRef& including, std::string_view name);

 private:
  const std::vector<FileRef>& foldersFor(const FileRef& including);

  FileRef map_;
  std::map<std::string, std::vector<FileRef>> folders_;  ///< By the including file's folder, as `found_` is.
  std::map<std::pair<std::string, std::string>, std::optional<FileRef>> found_;
};

}  // namespace nodescope
