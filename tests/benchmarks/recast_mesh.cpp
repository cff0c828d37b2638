#include "tests/benchmarks/recast_mesh.h"

#include <recastnavigation/DetourNavMesh.h>
#include <recastnavigation/DetourNavMeshBuilder.h>
#include <recastnavigation/DetourNavMeshQuery.h>
#include <recastnavigation/Recast.h>

#include <stdexcept>

namespace nodescope::testing {
namespace {

constexpr float kCellHeight = 2;
constexpr float kHeight = 72;
constexpr float kStep = 18;
constexpr float kRadius = 16;

std::array<float, 3> yUp(Vec3 point) {
  return {point.x, point.z, -point.y};
}

void require(bool done) {
  if (!done) throw std::runtime_error("Recast or Detour failed");
}

template <class T>
std::unique_ptr<T, void (*)(T*)> owned(T* thing, void (*release)(T*)) {
  return {thing, release};
}

}  // namespace

Triangles::Triangles(const sectors::Soup& soup) {
  for (const Exact3& corner : soup.corners) std::ranges::copy(yUp(corner), std::back_inserter(corners));
  for (const sectors::Facet& facet : soup.facets) {
    const auto first = static_cast<int>(facet.first);
    for (int corner = 2; corner < static_cast<int>(facet.count); ++corner) {
      indices.insert(indices.end(), {first, first + corner - 1, first + corner});
      barriers.push_back(facet.kind == sectors::FacetKind::Barrier);
    }
  }
}

RecastMesh::RecastMesh(const Triangles& triangles, float cellSize) {
  const auto cornerCount = static_cast<int>(triangles.corners.size() / 3);
  const auto count = static_cast<int>(triangles.barriers.size());
  const auto height = static_cast<int>(kHeight / kCellHeight);
  const auto step = static_cast<int>(kStep / kCellHeight);
  rcContext context(false);
  dtNavMeshCreateParams tile{};
  int columns = 0;
  int rows = 0;
  rcCalcBounds(triangles.corners.data(), cornerCount, tile.bmin, tile.bmax);
  rcCalcGridSize(tile.bmin, tile.bmax, cellSize, &columns, &rows);

  const auto field = owned(rcAllocHeightfield(), rcFreeHeightField);
  require(rcCreateHeightfield(&context, *field, columns, rows, tile.bmin, tile.bmax, cellSize, kCellHeight));
  std::vector<unsigned char> areas(triangles.barriers.size());
  rcMarkWalkableTriangles(&context, 46, triangles.corners.data(), cornerCount, triangles.indices.data(), count,
                          areas.data());
  for (std::size_t index = 0; index < areas.size(); ++index) {
    if (triangles.barriers[index]) areas[index] = RC_NULL_AREA;
  }
  require(rcRasterizeTriangles(&context, triangles.corners.data(), cornerCount, triangles.indices.data(), areas.data(),
                               count, *field, step));
  rcFilterLowHangingWalkableObstacles(&context, step, *field);
  rcFilterLedgeSpans(&context, height, step, *field);
  rcFilterWalkableLowHeightSpans(&context, height, *field);

  const auto open = owned(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
  require(rcBuildCompactHeightfield(&context, height, step, *field, *open));
  require(rcErodeWalkableArea(&context, static_cast<int>(kRadius / cellSize), *open));
  require(rcBuildDistanceField(&context, *open) && rcBuildRegions(&context, *open, 0, 8, 400));
  const auto contours = owned(rcAllocContourSet(), rcFreeContourSet);
  require(rcBuildContours(&context, *open, 1.3F, 0, *contours));
  const auto polygons = owned(rcAllocPolyMesh(), rcFreePolyMesh);
  require(rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, *polygons));
  const auto detail = owned(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
  require(rcBuildPolyMeshDetail(&context, *polygons, *open, 6 * cellSize, kCellHeight, *detail));
  polygons_ = polygons->npolys;
  std::fill_n(polygons->flags, polygons_, 1);

  tile.verts = polygons->verts;
  tile.vertCount = polygons->nverts;
  tile.polys = polygons->polys;
  tile.polyAreas = polygons->areas;
  tile.polyFlags = polygons->flags;
  tile.polyCount = polygons_;
  tile.nvp = polygons->nvp;
  tile.detailMeshes = detail->meshes;
  tile.detailVerts = detail->verts;
  tile.detailVertsCount = detail->nverts;
  tile.detailTris = detail->tris;
  tile.detailTriCount = detail->ntris;
  tile.walkableHeight = kHeight;
  tile.walkableRadius = kRadius;
  tile.walkableClimb = kStep;
  tile.cs = cellSize;
  tile.ch = kCellHeight;
  tile.buildBvTree = true;
  unsigned char* data = nullptr;
  int size = 0;
  require(dtCreateNavMeshData(&tile, &data, &size));
  mesh_ = owned(dtAllocNavMesh(), dtFreeNavMesh);
  query_ = owned(dtAllocNavMeshQuery(), dtFreeNavMeshQuery);
  require(dtStatusSucceed(mesh_->init(data, size, DT_TILE_FREE_DATA)) &&
          dtStatusSucceed(query_->init(mesh_.get(), 8192)));
}

std::optional<double> RecastMesh::pathLength(Vec3 from, Vec3 to) const {
  constexpr int kMost = 1024;
  const dtQueryFilter filter;
  const std::array<float, 3> reach{24, 24, 24};
  std::array<dtPolyRef, 2> ends{};
  std::array<std::array<float, 3>, 2> places{};
  query_->findNearestPoly(yUp(from).data(), reach.data(), &filter, &ends[0], places[0].data());
  query_->findNearestPoly(yUp(to).data(), reach.data(), &filter, &ends[1], places[1].data());
  if (ends[0] == 0 || ends[1] == 0) return std::nullopt;
  std::array<dtPolyRef, kMost> corridor;
  int count = 0;
  query_->findPath(ends[0], ends[1], places[0].data(), places[1].data(), &filter, corridor.data(), &count, kMost);
  if (count == 0 || corridor[count - 1] != ends[1]) return std::nullopt;
  std::array<Vec3, kMost> path;
  query_->findStraightPath(places[0].data(), places[1].data(), corridor.data(), count, &path[0].x, nullptr, nullptr,
                           &count, kMost);
  double length = 0;
  for (int index = 1; index < count; ++index)
    length += std::hypot(path[index].x - path[index - 1].x, path[index].z - path[index - 1].z);
  return length;
}

}  // namespace nodescope::testing
