#include "core/level/map_source/tool_textures.h"

#include <algorithm>

#include "core/base/io/text.h"

namespace nodescope {
namespace {

/// How a side has its say in what its brush is. A later one overrules an earlier one.
enum class Say : std::uint8_t { None, Plain, Special, Decisive, Clip };

struct SideMeaning {
  std::string_view start;
  BrushKind kind;
  Say say;
  SurfaceKind surface;
};

/// The first that fits counts.
constexpr auto kSideMeanings = std::to_array<SideMeaning>({
    {"clip", BrushKind::Clip, Say::Clip, SurfaceKind::Tool},
    {"skip", BrushKind::Hint, Say::Decisive, SurfaceKind::Tool},
    {"contentempty", BrushKind::Empty, Say::Decisive, SurfaceKind::Tool},
    {"contentwater", BrushKind::Water, Say::Decisive, SurfaceKind::Tool},
    {"contentsky", BrushKind::Sky, Say::Decisive, SurfaceKind::Tool},
    {"contentsolid", BrushKind::Solid, Say::Decisive, SurfaceKind::Tool},
    {"content", BrushKind::Solid, Say::Decisive, SurfaceKind::Plain},
    {"origin", BrushKind::Origin, Say::Special, SurfaceKind::Tool},
    {"boundingbox", BrushKind::BoundingBox, Say::Special, SurfaceKind::Tool},
    {"sky", BrushKind::Sky, Say::Special, SurfaceKind::Sky},
    {"env_sky", BrushKind::Sky, Say::Special, SurfaceKind::Sky},
    {"!lava", BrushKind::Lava, Say::Special, SurfaceKind::Liquid},
    {"!slime", BrushKind::Slime, Say::Special, SurfaceKind::Liquid},
    {"!", BrushKind::Water, Say::Special, SurfaceKind::Liquid},
    {"@", BrushKind::Empty, Say::Special, SurfaceKind::Plain},
    {"translucent", BrushKind::Empty, Say::Special, SurfaceKind::Plain},
    {"hint", BrushKind::Hint, Say::None, SurfaceKind::Tool},
    {"splitface", BrushKind::Hint, Say::None, SurfaceKind::Tool},
    {"null", BrushKind::Solid, Say::None, SurfaceKind::Tool},
    {"noclip", BrushKind::Solid, Say::None, SurfaceKind::Tool},
    {"bevel", BrushKind::Solid, Say::None, SurfaceKind::Tool},
    {"solidhint", BrushKind::Solid, Say::Plain, SurfaceKind::Tool},
    {"*", BrushKind::Solid, Say::Plain, SurfaceKind::Plain},
});

SideMeaning meaningOf(std::string_view lowerName) {
  const auto found =
      std::ranges::find_if(kSideMeanings, [&](const SideMeaning& each) { return lowerName.starts_with(each.start); });
  return found != kSideMeanings.end() ? *found
                                      : SideMeaning{{}, BrushKind::Solid, Say::Plain, surfaceKindOf(lowerName)};
}

BrushKind kindOfSides(std::span<const std::string> names) {
  BrushKind kind = BrushKind::Solid;
  Say strongest = Say::None;
  bool onlyHints = true;
  for (const std::string& name : names) {
    const SideMeaning side = meaningOf(name);
    onlyHints &= side.kind == BrushKind::Hint;
    if (side.say > strongest || (strongest == Say::None && side.kind == BrushKind::Hint)) {
      kind = side.kind;
      strongest = side.say;
    }
  }
  // SKIP empties a brush, but its other sides are still drawn.
  return kind == BrushKind::Hint && !onlyHints ? BrushKind::Empty : kind;
}

unsigned clipHullsOfSides(std::span<const std::string> names, BrushKind kind) {
  constexpr std::string_view kOneHull = "cliphull";
  unsigned named = 0;
  bool noClip = false;
  for (const std::string& name : names) {
    const char digit = name.starts_with(kOneHull) ? name[kOneHull.size()] : '0';
    if (digit >= '1' && digit <= '3') named |= 1U << (digit - '0');
    noClip |= name.starts_with("noclip") || name.starts_with("nullnoclip");
  }
  if (kind == BrushKind::Clip) return named != 0 ? named : kAllClipHulls;
  return !noClip && (kind == BrushKind::Solid || kind == BrushKind::Sky) ? kAllClipHulls : 0;
}

}  // namespace

void applyToolTextures(Brush& brush) {
  std::vector<std::string> names;
  for (const TexturedSide& side : brush.sides) names.push_back(lowerCase(side.texture));
  brush.kind = kindOfSides(names);
  brush.clipHulls = clipHullsOfSides(names, brush.kind);
  const bool noneGrows = std::ranges::any_of(names, [](const std::string& name) {
    return name.starts_with("bevelbrush") || name.starts_with("clipbevelbrush");
  });
  for (std::size_t side = 0; side < names.size(); ++side)
    brush.sides[side].grows = !noneGrows && !names[side].starts_with("bevel") && !names[side].starts_with("clipbevel");
}

SurfaceKind sourceSurfaceKind(std::string_view texture) {
  return meaningOf(lowerCase(texture)).surface;
}

}  // namespace nodescope
