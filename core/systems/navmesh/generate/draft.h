#pragma once

#include <algorithm>

#include "core/base/io/progress.h"
#include "core/systems/navmesh/generate/recording.h"
#include "core/systems/navmesh/space.h"

namespace nodescope::navmesh {

/// An area while the mesh is made. Its index is its id less 1, and never changes.
struct Piece : Quad {
  std::uint32_t attributes = 0;
  std::array<SampleIndex, 4> samples;  ///< In the order of `corners`.
  std::array<std::vector<AreaIndex>, 4> connections;
  std::vector<AreaIndex> callers;  ///< All that ever connected to it.
  std::uint32_t shape = 0;
  bool alive = true;
};

struct Draft {
  Recording& recording;
  std::vector<Piece> pieces;
  std::vector<AreaIndex> owners;  ///< Of each sample's cell.

  Piece& operator[](AreaIndex index) { return pieces[index.index()]; }
  bool connects(AreaIndex from, Direction side, AreaIndex to) {
    return std::ranges::count((*this)[from].connections[side], to) > 0;
  }
  /// False if it was there already.
  bool connect(AreaIndex from, Direction side, AreaIndex to) {
    if (connects(from, side, to)) return false;
    (*this)[from].connections[side].push_back(to);
    (*this)[to].callers.push_back(from);
    return true;
  }
  /// Records the piece as it is now, seen from the latest event.
  void show(AreaIndex index) {
    Piece& piece = (*this)[index];
    piece.shape = static_cast<std::uint32_t>(recording.shapes.size());
    recording.shapes.push_back({piece, static_cast<AreaId>(index.value + 1), piece.attributes, now()});
  }
  void hide(AreaIndex index) { recording.shapes[(*this)[index].shape].until = now(); }
  PlaybackPosition now() const { return static_cast<PlaybackPosition>(recording.events.size()); }
};

/// Covers the samples with rectangles, largest first.
void claimRectangles(Draft& draft, float offPlane, const Progress& progress);
void connectPieces(Draft& draft, const Space& space);
void mergePieces(Draft& draft);
/// Cuts long ones.
void squarePieces(Draft& draft);

}  // namespace nodescope::navmesh
