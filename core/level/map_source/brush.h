#pragma once

#include <array>
#include <glm/vec4.hpp>
#include <memory>
#include <optional>
#include <span>

#include "core/base/io/tokenizer.h"
#include "core/base/math/convex_solid.h"
#include "core/level/hull_tree.h"

namespace nodescope {

class HullShape;
/// By hull. Null stands for the hull's own box.
using HullShapes = std::array<std::shared_ptr<const HullShape>, kClipHullCount>;

inline constexpr unsigned kAllClipHulls = 0b1110;

/// What a brush's textures make of it. `Empty` is drawn and counts for its model's bounds, and `Hint` does neither.
enum class BrushKind : std::uint8_t { Solid, Sky, Water, Slime, Lava, Clip, Origin, BoundingBox, Empty, Hint };

struct TexturedSide {
  ExactPlane plane;
  std::string texture;
  std::array<glm::dvec4, 2> textureAxes{};  ///< Texel = dot(xyz, point) + w.
  bool grows = true;                        ///< Whether it moves outwards in the clip hulls.
};

struct Brush {
  std::vector<TexturedSide> sides;
  ConvexSolid solid;  ///< Its facets' tags index the sides.
  BrushKind kind = BrushKind::Solid;
  unsigned clipHulls = kAllClipHulls;  ///< Bit n: it is solid in hull n. Hull 0 goes by the kind.
  HullShapes shapes;

  void move(const Exact3& offset);
  /// About 0 0 0, by a factor above 0. Textures keep their place on it. A tiny factor leaves the solid empty.
  void scale(double factor);
};

/// A side as an editor keeps it. The outward normal is (p0 - p1) × (p2 - p1).
struct WrittenSide {
  std::array<Exact3, 3> points{};
  std::string texture;
  std::optional<std::array<glm::dvec4, 2>> axes;  ///< With their shifts. Without them, they follow from the plane.
  glm::dvec2 shifts{0};                           ///< These two count only without axes.
  double rotation = 0;
  glm::dvec2 scales{1};
};

/// The plane of a written side's points. Nothing if they lie in one line.
std::optional<ExactPlane> planeThrough(const std::array<Exact3, 3>& points);
/// Whether it is neither empty nor open to one side.
bool enclosesSpace(const ConvexSolid& solid);

/// Nothing if it encloses no space.
std::optional<Brush> makeBrush(std::span<const WrittenSide> sides);
/// Reads a brush in either format, after its opening brace. Nothing if it encloses no space. Throws InputError.
std::optional<Brush> readBrush(Tokenizer& tokens);

}  // namespace nodescope
