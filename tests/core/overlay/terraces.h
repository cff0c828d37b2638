#pragma once

#include "core/level/level.h"
#include "core/level/placed_model.h"

namespace nodescope::testing {

/// A floor 1024 wide at height 0, a roof of sky over it, a balcony at 200 over its east half, and a lift at 50 in its
/// north-west corner.
struct Terraces {
  static constexpr EntityId kLift{1};

  Terraces() {
    level.entities.resize(2);
    level.geometry.textures = {{"stone", SurfaceKind::Plain}, {"sky", SurfaceKind::Sky}};
    addFloor({-512, -512}, {512, 512}, 0, 0);
    addFloor({0, -512}, {512, 512}, 200, 0);
    addFloor({-512, -512}, {512, 512}, 300, 1);
    addFloor({-64, -64}, {64, 64}, 0, 0);
    level.models = {{.firstFace = 0, .faceCount = 3}, {.firstFace = 3, .faceCount = 1}};
  }

  void addFloor(Vec2 low, Vec2 high, float height, std::uint32_t texture) {
    Geometry& geometry = level.geometry;
    geometry.faces.push_back({static_cast<std::uint32_t>(geometry.vertices.size()), 4, {0, 0, 1}, texture});
    for (const Vec2 corner : {low, Vec2(high.x, low.y), high, Vec2(low.x, high.y)}) {
      geometry.vertices.push_back({Vec3(corner, height)});
    }
  }

  Level level;
  std::vector<PlacedModel> models{{.entity = kWorldEntity, .model = 0, .role = ModelRole::World},
                                  {.entity = kLift, .model = 1, .role = ModelRole::Mover, .origin = {-400, 400, 50}}};
};

}  // namespace nodescope::testing
