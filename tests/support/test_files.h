#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/base/io/file_source.h"
#include "core/workspace/samples.h"
#include "core/workspace/workspace.h"

namespace nodescope::testing {

/// The folder of real maps: NODESCOPE_TEST_MAPS, or shared/maps beside the checkout. They are not ours to publish.
std::filesystem::path realMapsFolder();
FileRef realFile(std::string_view relativePath);

/// The checkout: NODESCOPE_SOURCE_DIR, or the working folder.
std::filesystem::path sourceFolder();
/// A file in tests/data.
FileRef testData(std::string_view name);

/// A file that exists only in memory.
FileRef textFile(std::string name, std::string_view text);
FileRef binaryFile(std::string name, Bytes bytes);

/// Of a map, a graph or a project. These throw InputError if it does not open.
Workspace workspaceOf(const FileRef& file);
/// The system that the file is about.
SystemPtr firstSystemOf(const FileRef& file);

/// An empty folder that is removed with everything in it.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }
  /// Writes a file, making its folders, and returns its path.
  std::filesystem::path write(std::string_view relativePath, ByteSpan bytes) const;
  std::filesystem::path copy(const FileRef& file, std::string_view relativePath) const {
    return write(relativePath, file.read().value());
  }
  std::string text(std::string_view relativePath) const {
    return std::string(asText(diskFile(path_ / pathFromUtf8(relativePath)).read().value()));
  }

 private:
  std::filesystem::path path_;
};

}  // namespace nodescope::testing

#define SKIP_WITHOUT_REAL_MAPS()                                        \
  if (!std::filesystem::exists(::nodescope::testing::realMapsFolder())) \
  GTEST_SKIP() << "needs the real maps: set NODESCOPE_TEST_MAPS to their folder"
