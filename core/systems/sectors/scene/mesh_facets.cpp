#include <fmt/format.h>

#include "core/base/io/text.h"
#include "core/systems/sectors/scene/sources.h"

namespace nodescope::sectors {
namespace {

/// A corner, to a sixteenth of a unit.
using Place = std::array<int, 3>;

Place placeOf(Vec3 point) {
  const glm::ivec3 rounded(glm::round(point * 16.0F));
  return {rounded.x, rounded.y, rounded.z};
}

struct Triangle {
  std::array<Place, 3> places;  ///< Sorted.
  const Face* face = nullptr;
};

/// Those that only one triangle has.
std::size_t countOpenEdges(std::span<const Triangle> triangles, Vec3& example) {
  std::vector<std::pair<Place, Place>> edges;
  for (const Triangle& each : triangles) {
    edges.emplace_back(each.places[0], each.places[1]);
    edges.emplace_back(each.places[1], each.places[2]);
    edges.emplace_back(each.places[0], each.places[2]);
  }
  std::ranges::sort(edges);
  std::size_t open = 0;
  for (std::size_t index = 0; index < edges.size(); ++index) {
    if ((index > 0 && edges[index - 1] == edges[index]) ||
        (index + 1 < edges.size() && edges[index + 1] == edges[index]))
      continue;
    const Place& place = edges[index].first;
    if (open++ == 0) example = Vec3(place[0], place[1], place[2]) / 16.0F;
  }
  return open;
}

}  // namespace

void addMeshFacets(const Level& level, Soup& soup, std::vector<std::string>& warnings) {
  std::vector<Triangle> triangles;
  std::size_t degenerate = 0;
  for (const Face& face : level.geometry.faces) {
    const auto corners = level.geometry.verticesOf(face);
    Triangle triangle{{placeOf(corners[0].position), placeOf(corners[1].position), placeOf(corners[2].position)},
                      &face};
    std::ranges::sort(triangle.places);
    const Vec3 a = corners[1].position - corners[0].position;
    const Vec3 b = corners[2].position - corners[0].position;
    if (glm::length(glm::cross(a, b)) > 0.01F * std::max(glm::length(a), glm::length(b))) {
      triangles.push_back(triangle);
    } else {
      ++degenerate;
    }
  }
  // Of a triangle that is there with both sides, the one that faces up stays.
  std::ranges::sort(triangles, {},
                    [](const Triangle& each) { return std::tuple(each.places, -each.face->normal.z, each.face); });
  const std::size_t all = triangles.size();
  triangles.erase(std::unique(triangles.begin(), triangles.end(),
                              [](const Triangle& a, const Triangle& b) { return a.places == b.places; }),
                  triangles.end());
  for (const Triangle& triangle : triangles) {
    const auto corners = level.geometry.verticesOf(*triangle.face);
    const std::array<Exact3, 3> outline{corners[0].position, corners[1].position, corners[2].position};
    soup.add(outline, glm::normalize(glm::cross(outline[1] - outline[0], outline[2] - outline[0])), FacetKind::Solid);
  }

  if (degenerate > 0)
    warnings.push_back(fmt::format("Left out: {}, too thin to stand on.", counted(degenerate, "degenerate triangle")));
  if (all > triangles.size())
    warnings.push_back(fmt::format("Left out: {}.", counted(all - triangles.size(), "doubled triangle")));
  Vec3 example{0};
  if (const std::size_t open = countOpenEdges(triangles, example); open > 0) {
    warnings.push_back(fmt::format("The mesh has holes or loose borders: {}, the first at {}.",
                                   counted(open, "open edge"), formatPoint(example)));
  }
}

}  // namespace nodescope::sectors
