#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "core/base/io/bytes.h"
#include "core/base/io/error.h"
#include "core/base/io/paths.h"

namespace nodescope {

/// Gives `length` bytes of a file from `offset` on, or fewer where the file ends.
using RangeReader = std::function<Result<Bytes>(std::uint64_t offset, std::size_t length)>;

/// Where loaders get their bytes: the disk, memory, an archive. Paths are UTF-8, with forward slashes.
class FileSource {
 public:
  virtual ~FileSource() = default;

  virtual Result<Bytes> read(const std::string& path) const = 0;
  /// For parts of a file of any size. A source that cannot seek loads the whole, once.
  virtual Result<RangeReader> openForRanges(const std::string& path) const;
  /// The path of a name at the top.
  virtual std::string pathInRoot(const std::string& name) const { return name; }
  /// The names of the files and folders directly in a folder, sorted; empty if there is no such folder.
  virtual std::vector<std::string> list(const std::string& folder) const = 0;
  /// The path as messages should show it.
  virtual std::string describe(const std::string& path) const { return path; }
  virtual std::optional<std::filesystem::file_time_type> modified(const std::string& /*path*/) const { return {}; }
};

class MemorySource final : public FileSource {
 public:
  void add(const std::string& path, Bytes bytes) { files_[path] = std::move(bytes); }

  Result<Bytes> read(const std::string& path) const override;
  std::vector<std::string> list(const std::string& folder) const override;

 private:
  std::map<std::string, Bytes> files_;
};

/// What download servers add to the name of a file that they have packed.
inline constexpr std::string_view kPackedEnding = ".bz2";

/// A file or folder in a source. NAME.bsp.bz2 has the content, the stem and the extension of NAME.bsp.
struct FileRef {
  std::shared_ptr<const FileSource> source;
  std::string path;

  Result<Bytes> read() const;
  /// The path, fit to show.
  std::string describe() const;
  std::string name() const;
  bool isPacked() const;
  std::string unpackedName() const;
  std::string stem() const;
  /// In lower case, with its dot.
  std::string extension() const;
  FileRef folder() const;
  /// What has exactly this name in this folder, whether or not it exists.
  FileRef child(const std::string& name) const;
  /// Follows a relative path from this folder in any letter case, preferring the exact one. ".." goes up.
  std::optional<FileRef> find(std::string_view relativePath) const;
  /// The file in a subfolder of `base` that has this one's stem and that extension. A packed file's namesake may be
  /// packed too.
  std::optional<FileRef> findNamesake(const FileRef& base, std::string_view subfolder,
                                      std::string_view extension) const;
};

FileRef diskFile(const std::filesystem::path& path);
/// A file compiled in from resources/, such as "profiles/half-life.json".
FileRef builtInFile(std::string path);

}  // namespace nodescope
