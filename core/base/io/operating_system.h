#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <system_error>

/// What Windows does in its own way.
namespace nodescope::os {

/// Another program has the file open, and so keeps it from being changed. Only Windows lets programs do that.
inline constexpr std::errc kHeldOpen = std::errc::device_or_resource_busy;

/// Fills the bytes from that offset of a file, which other programs may write or delete meanwhile.
[[nodiscard]] bool readWithoutLocking(const std::filesystem::path& file, std::span<std::uint8_t> bytes,
                                      std::uint64_t offset = 0);
/// Whether an existing file may be written and replaced. It is not changed.
[[nodiscard]] std::error_code checkWritable(const std::filesystem::path& file);
/// In one step, so that the target is always whole.
[[nodiscard]] std::error_code replaceFile(const std::filesystem::path& target, const std::filesystem::path& newFile);

/// Empty if the variable is not set.
std::filesystem::path pathInEnvironment(const char* variable);

enum class RegistryRoot : std::uint8_t { User, Machine };
/// Empty if there is no such value, or no registry.
std::filesystem::path pathInRegistry(RegistryRoot root, const wchar_t* key, const wchar_t* value);

}  // namespace nodescope::os
