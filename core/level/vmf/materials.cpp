#include "core/level/vmf/materials.h"

#include <algorithm>

namespace nodescope {
namespace {

struct ToolMaterial {
  std::string_view start;  ///< After "tools/" and "tools".
  ContentsMask contents;
};

/// The first that fits counts. All other tools, such as nodraw, trigger and the sky, are solid.
constexpr auto kToolMaterials = std::to_array<ToolMaterial>({
    {"clip", contents::kPlayerClip | contents::kNpcClip},
    {"npcclip", contents::kNpcClip},
    {"playerclip", contents::kPlayerClip},
    {"controlclip", contents::kPlayerClip},
    {"invisibleladder", contents::kLadder | contents::kGrate},
    {"invisible", contents::kGrate},
    {"blockbullets", contents::kWindow},
    {"areaportal", 0},
    {"block_los", 0},
    {"blocklight", 0},
    {"dotted", 0},
    {"droneclip", 0},
    {"fog", 0},
    {"grenadeclip", 0},
    {"hint", 0},
    {"occluder", 0},
    {"origin", 0},
    {"skip", 0},
});

/// "npcclip" of "tools/toolsnpcclip"; none if it is no tool.
std::optional<std::string_view> toolNameOf(std::string_view material) {
  if (!material.starts_with("tools/")) return std::nullopt;
  std::string_view name = material.substr(material.rfind('/') + 1);
  if (name.starts_with("tools")) name.remove_prefix(std::string_view("tools").size());
  return name;
}

bool hasAnyWord(std::string_view name, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words, [&](std::string_view word) { return name.find(word) != name.npos; });
}

ContentsMask liquidOf(std::string_view material) {
  const std::string_view name = material.substr(material.rfind('/') + 1);
  // Such as a wall with water stains.
  if (hasAnyWord(name, {"wall", "floor", "ceiling", "fall", "tank", "tower", "pipe", "stain", "damage", "blend", "sign",
                        "concrete", "metal", "brick", "wood", "tile", "plaster"}))
    return 0;
  if (hasAnyWord(name, {"slime"})) return contents::kSlime;
  const bool isInItsFolder = material.starts_with("liquids/") || material.starts_with("water/");
  return isInItsFolder || hasAnyWord(name, {"water"}) ? contents::kWater : 0;
}

}  // namespace

ContentsMask contentsOfMaterial(std::string_view material) {
  if (const std::optional<std::string_view> tool = toolNameOf(material)) {
    const auto known =
        std::ranges::find_if(kToolMaterials, [&](const ToolMaterial& each) { return tool->starts_with(each.start); });
    return known != kToolMaterials.end() ? known->contents : contents::kSolid;
  }
  if (const ContentsMask liquid = liquidOf(material)) return liquid;
  if (hasAnyWord(material, {"grate", "fence", "truss", "ladder", "/{"})) return contents::kGrate;
  return hasAnyWord(material, {"glass"}) ? contents::kWindow : contents::kSolid;
}

ContentsMask contentsOfSolid(const VmfSolid& solid) {
  std::optional<ContentsMask> special;
  bool hasPlainSide = false;
  for (const VmfSide& side : solid.sides) {
    // Skip fills the unused sides of any kind of brush.
    if (toolNameOf(side.material) == "skip") continue;
    const ContentsMask made = contentsOfMaterial(side.material);
    hasPlainSide |= made == contents::kSolid;
    if (made != contents::kSolid) special = special.value_or(0) | made;
  }
  return special.value_or(hasPlainSide ? contents::kSolid : 0);
}

bool isOriginSolid(const VmfSolid& solid) {
  return std::ranges::any_of(solid.sides, [](const VmfSide& side) { return toolNameOf(side.material) == "origin"; });
}

Texture textureOfMaterial(std::string material) {
  SurfaceKind kind = liquidOf(material) != 0 ? SurfaceKind::Liquid : SurfaceKind::Plain;
  if (const std::optional<std::string_view> tool = toolNameOf(material)) {
    const bool isSeen = tool->starts_with("black") || tool->starts_with("white");
    kind = tool->starts_with("sky") ? SurfaceKind::Sky : isSeen ? SurfaceKind::Plain : SurfaceKind::Tool;
  }
  return {std::move(material), kind, 1, 1, {150, 150, 150, 255}};
}

}  // namespace nodescope
