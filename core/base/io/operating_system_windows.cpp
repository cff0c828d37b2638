#include <windows.h>

#include <array>
#include <cstdlib>

#include "core/base/io/operating_system.h"

namespace nodescope::os {
namespace {

/// A file that is open without keeping any other program from it.
class SharedFile {
 public:
  SharedFile(const std::filesystem::path& path, DWORD access)
      : handle_(CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                            OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr)) {}
  ~SharedFile() {
    if (isOpen()) CloseHandle(handle_);
  }
  SharedFile(const SharedFile&) = delete;
  SharedFile& operator=(const SharedFile&) = delete;

  // NOLINTNEXTLINE(performance-no-int-to-ptr): the macro is Windows' own.
  bool isOpen() const { return handle_ != INVALID_HANDLE_VALUE; }
  HANDLE handle() const { return handle_; }

 private:
  HANDLE handle_;
};

}  // namespace

bool readWithoutLocking(const std::filesystem::path& file, std::span<std::uint8_t> bytes, std::uint64_t offset) {
  const SharedFile shared(file, GENERIC_READ);
  LARGE_INTEGER start{};
  start.QuadPart = static_cast<LONGLONG>(offset);
  DWORD read = 0;
  return shared.isOpen() && SetFilePointerEx(shared.handle(), start, nullptr, FILE_BEGIN) != 0 &&
         ReadFile(shared.handle(), bytes.data(), static_cast<DWORD>(bytes.size()), &read, nullptr) != 0 &&
         read == bytes.size();
}

std::error_code checkWritable(const std::filesystem::path& file) {
  const SharedFile shared(file, GENERIC_WRITE | DELETE);
  if (shared.isOpen()) return {};
  return std::make_error_code(GetLastError() == ERROR_SHARING_VIOLATION ? kHeldOpen : std::errc::permission_denied);
}

std::error_code replaceFile(const std::filesystem::path& target, const std::filesystem::path& newFile) {
  if (MoveFileExW(newFile.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING) != 0) return {};
  // An open target gives "access denied", even if its holder shares it in every way.
  const DWORD error = GetLastError();
  if (error == ERROR_SHARING_VIOLATION || error == ERROR_ACCESS_DENIED) return std::make_error_code(kHeldOpen);
  return {static_cast<int>(error), std::system_category()};
}

std::filesystem::path pathInEnvironment(const char* variable) {
  // The narrow environment has only the letters of one code page.
  const wchar_t* value = _wgetenv(std::filesystem::path(variable).c_str());
  return value != nullptr ? value : L"";
}

std::filesystem::path pathInRegistry(RegistryRoot root, const wchar_t* key, const wchar_t* value) {
  std::array<wchar_t, 4096> text{};
  DWORD size = sizeof text;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the macros are Windows' own.
  HKEY hive = root == RegistryRoot::User ? HKEY_CURRENT_USER : HKEY_LOCAL_MACHINE;
  if (RegGetValueW(hive, key, value, RRF_RT_REG_SZ, nullptr, text.data(), &size) != ERROR_SUCCESS) return {};
  return text.data();
}

}  // namespace nodescope::os
