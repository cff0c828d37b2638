#include "core/base/io/write_file.h"

#include <fmt/core.h>

#include <cerrno>
#include <fstream>
#include <random>

#include "core/base/io/file_source.h"

namespace nodescope {

Status writeFile(const std::filesystem::path& path, ByteSpan bytes) {
  namespace fs = std::filesystem;
  const auto failure = [&](const std::string& reason) {
    return Failure(Error{pathToUtf8(path), {}, "cannot be written: " + reason});
  };
  std::error_code error;
  const fs::file_status old = fs::status(path, error);
  if (fs::exists(old) && !fs::is_regular_file(old)) return failure("it is not an ordinary file");
  // Renaming over a link would replace the link and leave its file stale.
  const fs::path target = fs::exists(old) ? fs::canonical(path, error) : path;

  fs::path temporary = target;
  temporary += fmt::format(".{:x}.tmp", std::random_device{}());
  errno = 0;
  std::ofstream stream(temporary, std::ios::binary);
  stream.write(asText(bytes).data(), static_cast<std::streamsize>(bytes.size()));
  stream.close();
  if (stream) {
    if (fs::exists(old)) fs::permissions(temporary, old.permissions(), error);
    fs::rename(temporary, target, error);
    if (!error) return Done{};
  } else {
    error = std::error_code(errno != 0 ? errno : EIO, std::generic_category());
  }
  std::error_code ignored;
  fs::remove(temporary, ignored);
  return failure(error.message());
}

}  // namespace nodescope
