#include "tests/support/test_files.h"

#include <cstdlib>
#include <fstream>
#include <random>

#include "core/workspace/open_workspace.h"

namespace nodescope::testing {

std::filesystem::path sourceFolder() {
  const char* source = std::getenv("NODESCOPE_SOURCE_DIR");
  return std::filesystem::absolute(source != nullptr ? source : ".");
}

FileRef testData(std::string_view name) {
  return diskFile(sourceFolder() / "tests" / "data" / name);
}

std::filesystem::path realMapsFolder() {
  if (const char* folder = std::getenv("NODESCOPE_TEST_MAPS")) return folder;
  return sourceFolder() / ".." / "shared" / "maps";
}

FileRef realFile(std::string_view relativePath) {
  return diskFile(realMapsFolder() / relativePath);
}

FileRef textFile(std::string name, std::string_view text) {
  return binaryFile(std::move(name), Bytes(text.begin(), text.end()));
}

FileRef binaryFile(std::string name, Bytes bytes) {
  auto source = std::make_shared<MemorySource>();
  source->add(name, std::move(bytes));
  return {source, std::move(name)};
}

Workspace workspaceOf(const FileRef& file) {
  return openWorkspace(file).value().workspace;
}

SystemPtr firstSystemOf(const FileRef& file) {
  const Workspace workspace = workspaceOf(file);
  return workspace.system(workspace.systems().front()).value().system;
}

ScratchFolder::ScratchFolder()
    : path_(std::filesystem::temp_directory_path() / ("nodescope-" + std::to_string(std::random_device{}()))) {
  std::filesystem::create_directories(path_);
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path ScratchFolder::write(std::string_view relativePath, ByteSpan bytes) const {
  std::filesystem::path file = path_ / pathFromUtf8(relativePath);
  std::filesystem::create_directories(file.parent_path());
  std::ofstream stream(file, std::ios::binary);
  stream.exceptions(std::ios::failbit | std::ios::badbit);
  stream << asText(bytes) << std::flush;
  return file;
}

}  // namespace nodescope::testing
