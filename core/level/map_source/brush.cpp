#include "core/level/map_source/brush.h"

#include <fmt/core.h>

#include <cmath>
#include <glm/trigonometric.hpp>

#include "core/base/io/text.h"
#include "core/base/limits.h"

namespace nodescope {
namespace {

constexpr std::size_t kMostSides = 256;

Exact3 readVector(Tokenizer& tokens) {
  const Exact3 vector{tokens.number(), tokens.number(), tokens.number()};
  if (glm::any(glm::greaterThan(glm::abs(vector), Exact3{limits::kCoordinate}))) {
    tokens.fail(fmt::format("a coordinate is beyond the limit of {}", limits::kCoordinate));
  }
  return vector;
}

/// The standard format projects along the nearest axis, and turns the picture in that plane.
void projectAlongAxis(TexturedSide& side, double degrees) {
  const Exact3 size = glm::abs(side.plane.normal);
  const bool floor = size.z >= size.x && size.z >= size.y;
  const Exact3 right = !floor && size.x >= size.y ? Exact3{0, 1, 0} : Exact3{1, 0, 0};
  const Exact3 up = floor ? Exact3{0, 1, 0} : Exact3{0, 0, 1};
  const double sine = std::sin(glm::radians(degrees));
  const double cosine = std::cos(glm::radians(degrees));
  side.textureAxes = {glm::dvec4(right * cosine + up * sine, side.textureAxes[0].w),
                      glm::dvec4(right * sine - up * cosine, side.textureAxes[1].w)};
}

void readTextureAxes(Tokenizer& tokens, TexturedSide& side) {
  const Token first = tokens.expect("the texture's placement");
  if (first.is('[')) {
    for (glm::dvec4& axis : side.textureAxes) {
      if (&axis != side.textureAxes.data()) tokens.expect('[');
      axis = glm::dvec4{readVector(tokens), tokens.number()};
      tokens.expect(']');
    }
    tokens.number();
  } else {
    const auto shift = parseNumber(first.text);
    if (!shift) tokens.fail("expected the texture's placement after its name");
    side.textureAxes[0].w = *shift;
    side.textureAxes[1].w = tokens.number();
    projectAlongAxis(side, tokens.number());
  }
  for (glm::dvec4& axis : side.textureAxes) {
    const double scale = tokens.number();
    axis = {Exact3(axis) / (std::abs(scale) < 1e-4 ? 1 : scale), axis.w};
  }
}

/// Returns false if the three points lie in one line.
bool readSide(Tokenizer& tokens, TexturedSide& side) {
  std::array<Exact3, 3> points{};
  for (Exact3& point : points) {
    if (&point != points.data()) tokens.expect('(');
    point = readVector(tokens);
    tokens.expect(')');
  }
  Exact3 normal = glm::cross(points[0] - points[1], points[2] - points[1]);
  const bool spansPlane = glm::length(normal) > 1e-9;
  if (spansPlane) {
    normal = glm::normalize(normal);
    if (glm::length(normal - glm::round(normal)) < 1e-5) normal = glm::round(normal);
    side.plane = {normal, glm::dot(normal, points[1])};
  }
  side.texture = tokens.word();
  readTextureAxes(tokens, side);
  return spansPlane;
}

std::optional<BrushKind> kindOfTexture(const std::string& name) {
  if (name == "origin") return BrushKind::Origin;
  if (name == "clip" || name.starts_with("cliphull") || name.starts_with("clipbevel")) return BrushKind::Clip;
  if (name == "sky" || name == "contentsky" || name.starts_with("env_sky")) return BrushKind::Sky;
  if (name == "hint" || name == "skip" || name == "splitface" || name == "boundingbox") return BrushKind::Hint;
  if (name == "contentempty" || name.starts_with('@') || name == "translucent") return BrushKind::Empty;
  if (name == "contentwater") return BrushKind::Water;
  if (!name.starts_with('!') && !name.starts_with('*')) return std::nullopt;
  const std::string_view liquid = std::string_view(name).substr(1);
  return liquid.starts_with("lava")    ? BrushKind::Lava
         : liquid.starts_with("slime") ? BrushKind::Slime
                                       : BrushKind::Water;
}

void classify(Brush& brush) {
  bool hasPlainSide = false;
  unsigned namedHulls = 0;
  for (const TexturedSide& side : brush.sides) {
    const std::string name = lowerCase(side.texture);
    const auto kind = kindOfTexture(name);
    hasPlainSide |= !kind && name != "null";
    if (kind && (brush.kind == BrushKind::Solid || brush.kind == BrushKind::Hint)) brush.kind = *kind;
    if (name.starts_with("cliphull") && name.back() >= '1' && name.back() <= '3')
      namedHulls |= 1U << (name.back() - '0');
    if (name == "noclip" || name == "nullnoclip") brush.clipHulls = 0;
  }
  if (brush.kind == BrushKind::Hint && hasPlainSide) brush.kind = BrushKind::Solid;
  if (namedHulls != 0) brush.clipHulls = namedHulls;
  if (brush.kind != BrushKind::Solid && brush.kind != BrushKind::Sky && brush.kind != BrushKind::Clip)
    brush.clipHulls = 0;
}

}  // namespace

void Brush::move(const Exact3& offset) {
  for (TexturedSide& side : sides) {
    side.plane.distance += glm::dot(side.plane.normal, offset);
    for (glm::dvec4& axis : side.textureAxes) axis.w -= glm::dot(Exact3(axis), offset);
  }
  for (ConvexSolid::Facet& facet : solid.facets) {
    facet.plane = sides[facet.tag].plane;
    for (Exact3& point : facet.winding) point += offset;
  }
}

std::optional<Brush> readBrush(Tokenizer& tokens) {
  Brush brush;
  std::vector<ExactPlane> planes;
  for (Token token; !(token = tokens.expect("the brush's closing brace")).is('}');) {
    // Some editors write surface flags after a side; this game has no use for them.
    if (!brush.sides.empty() && parseNumber(token.text)) continue;
    if (!token.is('(')) {
      tokens.fail(fmt::format(
          "expected a brush's side but found \"{}\"; only the Valve 220 and the standard format can be read",
          displayText(token.text.substr(0, 40))));
    }
    if (brush.sides.size() == kMostSides) tokens.fail(fmt::format("a brush has more than {} sides", kMostSides));
    TexturedSide side;
    if (!readSide(tokens, side)) continue;
    planes.push_back(side.plane);
    brush.sides.push_back(std::move(side));
  }
  brush.solid = ConvexSolid::fromPlanes(planes);
  const Bounds allowed{Vec3{-limits::kCoordinate}, Vec3{limits::kCoordinate}};
  const Bounds bounds = brush.solid.bounds();
  if (brush.solid.empty() || !allowed.contains(bounds.low) || !allowed.contains(bounds.high)) return std::nullopt;
  classify(brush);
  return brush;
}

}  // namespace nodescope
