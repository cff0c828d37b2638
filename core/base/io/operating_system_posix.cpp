#include <cstdlib>
#include <fstream>

#include "core/base/io/operating_system.h"

namespace nodescope::os {

bool readWithoutLocking(const std::filesystem::path& file, std::span<std::uint8_t> bytes, std::uint64_t offset) {
  std::ifstream stream(file, std::ios::binary);
  stream.seekg(static_cast<std::streamoff>(offset));
  return stream.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(bytes.size())).good();
}

std::error_code checkWritable(const std::filesystem::path& file) {
  return std::ofstream(file, std::ios::app) ? std::error_code() : std::make_error_code(std::errc::permission_denied);
}

std::error_code replaceFile(const std::filesystem::path& target, const std::filesystem::path& newFile) {
  std::error_code error;
  std::filesystem::rename(newFile, target, error);
  return error;
}

std::filesystem::path pathInEnvironment(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr ? value : "";
}

std::filesystem::path pathInRegistry(RegistryRoot /*root*/, const wchar_t* /*key*/, const wchar_t* /*value*/) {
  return {};
}

}  // namespace nodescope::os
