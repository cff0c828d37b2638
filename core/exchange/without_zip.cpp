// Takes the place of zip.cpp and release_zip.cpp in a build without QuaZip.
#include "core/exchange/release_zip.h"
#include "core/exchange/zip.h"

namespace nodescope {

Result<std::vector<FileRef>> openZip(const std::filesystem::path& path) {
  std::error_code ignored;
  const char* cause = std::filesystem::exists(path, ignored)
                          ? "this build of Nodescope lacks ZIP files; unpack the archive, and open its folder"
                          : "there is no such file";
  return Failure(Error{diskFile(path).describe(), {}, cause});
}

Result<Bytes> makeReleaseZip(const std::string& /*mapName*/, ByteSpan /*map*/, ByteSpan /*graph*/) {
  return Failure(
      Error{{}, {}, "this build of Nodescope lacks ZIP files; save the graph after the map, and pack both yourself"});
}

}  // namespace nodescope
