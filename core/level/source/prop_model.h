#pragma once

#include <optional>
#include <span>

#include "core/level/source/source_data.h"

namespace nodescope {

struct PieceFace {
  Vec3 normal{0, 0, 1};
  std::vector<std::uint16_t> corners;  ///< Counter-clockwise from outside, as indices into the piece's points.
};

/// A convex part of a model's collision shape. It may have no volume.
struct PropPiece {
  std::vector<Vec3> points;
  std::vector<PieceFace> faces;
};

using PieceTriangle = std::array<std::uint16_t, 3>;
/// Joins the triangles that lie in one plane, and drops those without area. Every index must be in range.
PropPiece pieceOfTriangles(std::vector<Vec3> points, std::span<const PieceTriangle> triangles);

/// What a model's files say, in its own space. All props with that model share one.
struct PropModel {
  std::vector<PropPiece> pieces;  ///< From the .phy.
  std::optional<Bounds> box;      ///< From the .mdl.
  ContentsMask contents = contents::kSolid;
  std::string file;     ///< Fit to show: the .phy, or else the .mdl.
  std::string problem;  ///< Fit to show: why a file that is there is of no use.
};

enum class PropState : std::uint8_t {
  NotSolid,
  Shaped,
  NoCollision,  ///< Its model has no .phy, so nothing hits it in the game either.
  Missing,      ///< It may block in the game, but its model was not found.
  Unreadable,   ///< Likewise, but see the model's `problem`.
};

PropState stateOf(const StaticProp& prop);
inline bool hasUnknownShape(const StaticProp& prop) {
  const PropState state = stateOf(prop);
  return state == PropState::Missing || state == PropState::Unreadable;
}

/// What it blocks with, in the world. Empty unless it is Shaped.
std::vector<PropPiece> placedPieces(const StaticProp& prop);
/// Around those pieces, or else its origin.
Bounds boundsOfProp(const StaticProp& prop);
/// The planes that a box or a line is swept against.
std::vector<BrushSide> sidesOfPiece(const PropPiece& piece);

}  // namespace nodescope
