#include "core/level/collision/walls.h"

#include <algorithm>

#include "core/level/collision/tree_region.h"

namespace nodescope {

void Walls::add(const Body& body) {
  bodies_.push_back(&body);
  if (body.isBox() || !body.placed.entity) return;
  brushes_.resize(std::max(brushes_.size(), body.placed.entity.index() + 1));
  brushes_[body.placed.entity.index()] = &body;
}

Walls Walls::around(const Bounds& region) const {
  Walls near;
  std::ranges::copy_if(bodies_, std::back_inserter(near.bodies_), [&](const Body* body) {
    const Bounds local = region.moved(-body->placed.origin);
    if (body->isBox()) return body->bounds.grown(1).touches(local);
    return body->turned || !TreeRegion(body->trees[0], local).isVoid();
  });
  return near;
}

bool Walls::mayBury(Vec3 point) const {
  return std::ranges::any_of(bodies_, [&](const Body* body) {
    if (body->isBox()) return body->bounds.contains(point - body->placed.origin);
    return body->trees[0].contentsAt(body->toLocal(point, body->placed.origin)) == Contents::Solid;
  });
}

}  // namespace nodescope
