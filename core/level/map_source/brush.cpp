#include "core/level/map_source/brush.h"

#include <fmt/format.h>

#include <cmath>
#include <glm/trigonometric.hpp>

#include "core/base/io/text.h"
#include "core/base/limits.h"
#include "core/level/map_source/tool_textures.h"

namespace nodescope {
namespace {

Exact3 readVector(Tokenizer& tokens) {
  const Exact3 vector{tokens.number(), tokens.number(), tokens.number()};
  if (glm::any(glm::greaterThan(glm::abs(vector), Exact3{limits::kCoordinate}))) {
    tokens.fail(fmt::format("a coordinate is beyond the limit of {}", limits::kCoordinate));
  }
  return vector;
}

/// The standard format projects along the nearest axis, and turns the picture in that plane.
std::array<glm::dvec4, 2> projectAlongAxis(const Exact3& normal, const WrittenSide& side) {
  const Exact3 size = glm::abs(normal);
  const bool floor = size.z >= size.x && size.z >= size.y;
  const Exact3 right = !floor && size.x >= size.y ? Exact3{0, 1, 0} : Exact3{1, 0, 0};
  const Exact3 up = floor ? Exact3{0, 1, 0} : Exact3{0, 0, 1};
  const double sine = std::sin(glm::radians(side.rotation));
  const double cosine = std::cos(glm::radians(side.rotation));
  return {glm::dvec4(right * cosine + up * sine, side.shifts.x), glm::dvec4(right * sine - up * cosine, side.shifts.y)};
}

void readTexturePlacement(Tokenizer& tokens, WrittenSide& side) {
  const Token first = tokens.expect("the texture's placement");
  if (first.is('[')) {
    for (glm::dvec4& axis : side.axes.emplace()) {
      if (&axis != side.axes->data()) tokens.expect('[');
      axis = glm::dvec4{readVector(tokens), tokens.number()};
      tokens.expect(']');
    }
  } else {
    const auto shift = parseNumber(first.text);
    if (!shift) tokens.fail("expected the texture's placement after its name");
    side.shifts = {*shift, tokens.number()};
  }
  side.rotation = tokens.number();
  side.scales = {tokens.number(), tokens.number()};
}

WrittenSide readSide(Tokenizer& tokens) {
  WrittenSide side;
  for (Exact3& point : side.points) {
    if (&point != side.points.data()) tokens.expect('(');
    point = readVector(tokens);
    tokens.expect(')');
  }
  side.texture = tokens.word();
  readTexturePlacement(tokens, side);
  return side;
}

/// Nothing if the three points lie in one line.
std::optional<TexturedSide> makeSide(const WrittenSide& written) {
  const std::optional<ExactPlane> plane = planeThrough(written.points);
  if (!plane) return std::nullopt;
  TexturedSide side{*plane, written.texture, written.axes ? *written.axes : projectAlongAxis(plane->normal, written)};
  for (int index = 0; index < 2; ++index) {
    glm::dvec4& axis = side.textureAxes[index];
    axis = {Exact3(axis) / (std::abs(written.scales[index]) < 1e-4 ? 1 : written.scales[index]), axis.w};
    // A binary file can hold anything here, and a wrong texture is no reason to refuse a map.
    if (!std::isfinite(glm::length(axis))) axis = glm::dvec4{0};
  }
  return side;
}

}  // namespace

std::optional<ExactPlane> planeThrough(const std::array<Exact3, 3>& points) {
  Exact3 normal = glm::cross(points[0] - points[1], points[2] - points[1]);
  if (glm::length(normal) <= 1e-9) return std::nullopt;
  normal = glm::normalize(normal);
  if (glm::length(normal - glm::round(normal)) < 1e-5) normal = glm::round(normal);
  return ExactPlane{normal, glm::dot(normal, points[1])};
}

bool enclosesSpace(const ConvexSolid& solid) {
  const Bounds allowed{Vec3{-limits::kCoordinate}, Vec3{limits::kCoordinate}};
  const Bounds bounds = solid.bounds();
  return !solid.empty() && allowed.contains(bounds.low) && allowed.contains(bounds.high);
}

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

void Brush::scale(double factor) {
  std::vector<ExactPlane> planes;
  for (TexturedSide& side : sides) {
    side.plane.distance *= factor;
    planes.push_back(side.plane);
    for (glm::dvec4& axis : side.textureAxes) axis = {Exact3(axis) / factor, axis.w};
  }
  solid = ConvexSolid::fromPlanes(planes);
}

std::optional<Brush> readBrush(Tokenizer& tokens) {
  std::vector<WrittenSide> sides;
  for (Token token; !(token = tokens.expect("the brush's closing brace")).is('}');) {
    // Some editors write surface flags after a side; this game has no use for them.
    if (!sides.empty() && parseNumber(token.text)) continue;
    if (!token.is('(')) {
      tokens.fail(fmt::format(
          "expected a brush's side but found \"{}\"; only the Valve 220 and the standard format can be read",
          displayText(token.text.substr(0, 40))));
    }
    if (sides.size() == limits::kBrushSides)
      tokens.fail(fmt::format("a brush has more than {} sides", limits::kBrushSides));
    sides.push_back(readSide(tokens));
  }
  return makeBrush(sides);
}

std::optional<Brush> makeBrush(std::span<const WrittenSide> sides) {
  Brush brush;
  std::vector<ExactPlane> planes;
  for (const WrittenSide& written : sides) {
    std::optional<TexturedSide> side = makeSide(written);
    if (!side) continue;
    planes.push_back(side->plane);
    brush.sides.push_back(std::move(*side));
  }
  brush.solid = ConvexSolid::fromPlanes(planes);
  if (!enclosesSpace(brush.solid)) return std::nullopt;
  applyToolTextures(brush);
  return brush;
}

}  // namespace nodescope
