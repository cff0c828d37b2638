#include "core/level/geometry.h"

#include <algorithm>
#include <array>

#include "core/base/io/text.h"

namespace nodescope {

SurfaceKind surfaceKindOf(std::string_view textureName) {
  static constexpr std::array<std::string_view, 14> kTools{
      "aaatrigger", "trigger",   "null",   "hint",         "skip",         "solidhint",    "bevelhint",
      "origin",     "splitface", "noclip", "contentempty", "contentwater", "black_hidden", "boundingbox"};
  const std::string name = lowerCase(textureName);
  if (name == "sky" || name.starts_with("env_sky")) return SurfaceKind::Sky;
  if (std::ranges::find(kTools, name) != kTools.end() || name == "clip" || name.starts_with("cliphull") ||
      name.starts_with("clipbevel") || name.starts_with("bevel") || name == "{invisible" || name == "{blue") {
    return SurfaceKind::Tool;
  }
  if (name.starts_with('!') || name.starts_with('*')) return SurfaceKind::Liquid;
  return name.starts_with('{') ? SurfaceKind::Masked : SurfaceKind::Plain;
}

}  // namespace nodescope
