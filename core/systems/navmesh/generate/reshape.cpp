#include "core/systems/navmesh/generate/draft.h"

namespace nodescope::navmesh {
namespace {

constexpr float kCoplanar = 0.99F;
constexpr float kLongestRatio = 3.01F;

/// Side n runs from corner n to corner n + 1.
bool sharesSide(const Piece& piece, Direction side, const Piece& other) {
  return piece.samples[side] == other.samples[(side + 3) % 4] &&
         piece.samples[(side + 1) % 4] == other.samples[opposite(side)];
}

void remove(Draft& draft, AreaIndex gone) {
  draft[gone].alive = false;
  draft.hide(gone);
  for (const AreaIndex caller : draft[gone].callers) {
    for (auto& side : draft[caller].connections) std::erase(side, gone);
  }
}

void absorb(Draft& draft, AreaIndex keeper, Direction towards, AreaIndex gone) {
  Piece& piece = draft[keeper];
  const Piece& other = draft[gone];
  for (const int corner : {+towards, (towards + 1) % 4}) piece.samples[corner] = other.samples[corner];
  const auto at = [&](std::size_t corner) { return draft.recording.sample(piece.samples[corner]).position; };
  static_cast<Quad&>(piece) = {at(0), at(2), at(1).z, at(3).z};
  for (const Direction side : kDirections) {
    for (const AreaIndex next : other.connections[side]) {
      if (next != keeper) draft.connect(keeper, side, next);
    }
    for (const AreaIndex caller : other.callers) {
      if (caller == keeper || !draft[caller].alive || !draft.connects(caller, side, gone)) continue;
      std::erase(draft[caller].connections[side], keeper);
      draft.connect(caller, side, keeper);
    }
  }
  draft.recording.add(Event::Kind::Merge, draft.recording.shapes.size(), other.shape, towards);
  remove(draft, gone);
  draft.hide(keeper);
  draft.show(keeper);
}

bool absorbAny(Draft& draft, AreaIndex index) {
  const Piece& piece = draft[index];
  for (const Direction side : {North, South, West, East}) {
    for (const AreaIndex next : piece.connections[side]) {
      const Piece& other = draft[next];
      if (!sharesSide(piece, side, other) || piece.attributes != other.attributes ||
          glm::dot(piece.normal(), other.normal()) <= kCoplanar)
        continue;
      absorb(draft, index, side, next);
      return true;
    }
  }
  return false;
}

void inherit(Draft& draft, AreaIndex whole, AreaIndex half, Direction cutSide) {
  for (const Direction side : kDirections) {
    if (side == cutSide) continue;
    for (const AreaIndex next : draft[whole].connections[side]) {
      if (!draft[half].overlapsAlong(axisAlong(side), draft[next])) continue;
      draft.connect(half, side, next);
      if (draft.connects(next, opposite(side), whole)) draft.connect(next, opposite(side), half);
    }
  }
}

void cut(Draft& draft, AreaIndex index, int axis) {
  const Quad whole = draft[index];
  const float ratio = whole.size().x / whole.size().y;
  if (ratio <= kLongestRatio && ratio >= 1 / kLongestRatio) return;
  const float middle = snapped(whole.centre()[axis]);
  if (middle <= whole.low[axis] || middle >= whole.high[axis]) return;

  const AreaIndex first(draft.pieces.size());
  const AreaIndex second(first.value + 1);
  draft.recording.add(Event::Kind::Cut, draft.recording.shapes.size(), draft[index].shape);
  for (const AreaIndex half : {first, second}) {
    Vec2 low = whole.low;
    Vec2 high = whole.high;
    (half == first ? high : low)[axis] = middle;
    draft.pieces.push_back({{whole.nearestTo(low), whole.nearestTo(high), whole.heightAt({high.x, low.y}),
                             whole.heightAt({low.x, high.y})},
                            draft[index].attributes});
    draft.show(half);
  }
  const Direction onwards = axis == 0 ? East : South;
  draft.connect(first, onwards, second);
  draft.connect(second, opposite(onwards), first);
  inherit(draft, index, first, onwards);
  inherit(draft, index, second, opposite(onwards));
  remove(draft, index);
  cut(draft, first, axis);
  cut(draft, second, axis);
}

}  // namespace

void mergePieces(Draft& draft) {
  std::vector<std::uint8_t> unsettled(draft.pieces.size(), 1);
  for (auto next = unsettled.begin(); (next = std::find(next, unsettled.end(), 1)) != unsettled.end();) {
    const AreaIndex index(next - unsettled.begin());
    if (!draft[index].alive || !absorbAny(draft, index)) {
      *next = 0;
      continue;
    }
    // The game starts afresh, but only those that connect to the survivor can have gained a merge.
    for (const AreaIndex caller : draft[index].callers) {
      if (!draft[caller].alive) continue;
      unsettled[caller.index()] = 1;
      next = std::min(next, unsettled.begin() + caller.value);
    }
  }
}

void squarePieces(Draft& draft) {
  for (AreaIndex index(0); index.index() < draft.pieces.size(); ++index.value) {
    if (draft[index].alive) cut(draft, index, draft[index].size().x > draft[index].size().y ? 0 : 1);
  }
}

}  // namespace nodescope::navmesh
