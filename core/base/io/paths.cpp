#include "core/base/io/paths.h"

#include <vector>

namespace nodescope {
namespace {

namespace fs = std::filesystem;

bool isOnNetworkShare(const fs::path& path) {
  const auto isSlash = [](fs::path::value_type letter) { return letter == '/' || letter == '\\'; };
  return kOnWindows && path.native().size() > 2 && isSlash(path.native()[0]) && isSlash(path.native()[1]);
}

/// The names of the server and of its share, if the path is on one.
std::vector<fs::path> shareOf(const fs::path& path) {
  const fs::path names = isOnNetworkShare(path) ? path.relative_path() : fs::path();
  std::vector<fs::path> share(names.begin(), names.end());
  share.resize(2);
  return share;
}

}  // namespace

fs::path pathFromUtf8(std::string_view text) {
  return {std::u8string(text.begin(), text.end())};
}

std::string pathToUtf8(const fs::path& path) {
  std::u8string text = path.generic_u8string();
  if (isOnNetworkShare(path) && !text.starts_with(u8"//")) text.insert(0, u8"/");
  return {text.begin(), text.end()};
}

fs::path normalPath(const fs::path& path) {
  return isOnNetworkShare(path) ? fs::path("//") += path.relative_path().lexically_normal() : path.lexically_normal();
}

fs::path joinedPath(const fs::path& folder, const fs::path& path) {
  return normalPath(isOnNetworkShare(path) ? path : folder / path);
}

fs::path proximatePath(const fs::path& path, const fs::path& folder) {
  return shareOf(path) == shareOf(folder) ? path.lexically_proximate(folder) : path;
}

fs::path absolutePath(const fs::path& path) {
  std::error_code error;
  const fs::path whole = isOnNetworkShare(path) ? path : fs::absolute(path, error);
  return error ? path : whole;
}

fs::path resolvedPath(const fs::path& path) {
  const fs::path whole = absolutePath(path);
  std::error_code error;
  const fs::path resolved = isOnNetworkShare(whole) ? whole : fs::weakly_canonical(whole, error);
  return normalPath(error ? whole : resolved);
}

}  // namespace nodescope
