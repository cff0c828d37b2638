#include "core/systems/sectors/geometry/soup.h"

namespace nodescope::sectors {

void Soup::add(Outline outline, const Exact3& normal, FacetKind kind, BodyIndex body) {
  constexpr std::size_t kMost = Ring::kRoom / 2;
  for (std::size_t start = 1; start + 1 < outline.size(); start += kMost - 1) {
    const Outline part = outline.subspan(start, std::min(kMost, outline.size() - start));
    facets.push_back({{normal, glm::dot(normal, outline[0])},
                      static_cast<std::uint32_t>(corners.size()),
                      static_cast<std::uint32_t>(part.size() + 1),
                      body,
                      kind});
    corners.push_back(outline[0]);
    corners.insert(corners.end(), part.begin(), part.end());
  }
}

Collider::Collider(Soup soup)
    : soup_(std::move(soup)),
      grid_(gridOf(soup_.facets, [this](const Facet& facet) { return boundsAround(soup_.outlineOf(facet)); })) {}

Collider::Hit Collider::trace(const Exact3& from, const Exact3& to, const Filter& filter) const {
  Hit hit;
  near(Bounds::between(from, to).grown(0.01F), [&](const Facet& facet, Outline outline) {
    const double start = facet.plane.distanceTo(from);
    const double end = facet.plane.distanceTo(to);
    if ((start > 0) == (end > 0) || facet.body == filter.except || facet.body != filter.only.value_or(facet.body))
      return;
    const double share = start / (start - end);
    if (share >= hit.share) return;
    const Exact3 point = from + (to - from) * share;
    for (std::size_t corner = 0; corner < outline.size(); ++corner) {
      const Exact3 along = after(outline, corner) - outline[corner];
      const double outside = glm::dot(glm::cross(along, facet.plane.normal), point - outline[corner]);
      if (outside > 0 && outside * outside > kOnCut * kOnCut * glm::dot(along, along)) return;
    }
    hit = {share, &facet};
  });
  return hit;
}

bool Collider::touches(const Bounds& box) const {
  bool found = false;
  near(box, [&](const Facet&, Outline outline) {
    if (found) return;
    Ring inside(outline);
    for (int axis = 0; axis < 3; ++axis) {
      Exact3 normal{0};
      normal[axis] = 1;
      inside.keepBehind({normal, box.high[axis]});
      inside.keepBehind({-normal, -box.low[axis]});
    }
    found = inside.size() > 0;
  });
  return found;
}

}  // namespace nodescope::sectors
