#pragma once

#include <map>
#include <span>

#include "core/base/io/byte_reader.h"
#include "core/base/io/file_source.h"

namespace nodescope {

/// Valve's archive, versions 1 and 2. Only its directory is loaded; a file is read by range when it is asked for.
class Vpk {
 public:
  /// Takes NAME_dir.vpk or a whole NAME.vpk, and keeps the files with these extensions, such as "phy". Throws
  /// InputError.
  Vpk(FileRef directory, std::span<const std::string_view> extensions);

  /// Paths are in lower case, with forward slashes.
  bool has(const std::string& path) const { return entries_.contains(path); }
  std::string describe(const std::string& path) const;
  /// The start of a file that it has, up to `most` bytes. Throws InputError.
  Bytes read(const std::string& path, std::size_t most);

 private:
  struct Entry {
    Bytes preload;
    std::uint16_t archive = 0;
    std::uint32_t offset = 0;
    std::uint32_t length = 0;
  };

  void readTree(ByteReader tree, std::span<const std::string_view> extensions);
  const RangeReader& archive(std::uint16_t number);

  FileRef directory_;
  std::uint64_t treeEnd_ = 0;
  std::map<std::string, Entry> entries_;
  std::map<std::uint16_t, RangeReader> archives_;
};

/// Whether the name is that of NAME_000.vpk or the like, which has no directory of its own.
bool isNumberedVpk(std::string_view name);

}  // namespace nodescope
