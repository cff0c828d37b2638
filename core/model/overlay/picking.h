#pragma once

#include <span>

#include "core/level/level.h"
#include "core/level/placed_model.h"
#include "core/model/overlay/overlay.h"
#include "core/model/overlay/projection.h"

namespace nodescope {

/// Sky and tool surfaces are hidden, but triggers, clips and ladders have no others to be seen by.
bool isDrawn(SurfaceKind surface, ModelRole role);

struct SurfaceHit {
  Vec3 point{};
  EntityId entity;
  bool isLiquid = false;
};

/// The first drawn face that a ray meets from the front, at or below the cut.
std::optional<SurfaceHit> pickSurface(const Level& level, std::span<const PlacedModel> models, const Ray& ray,
                                      float cutHeight);

/// A cut for the first view, if roofs or high walls hide most markers and can be cut away without losing any marker.
std::optional<float> cutUnderRoofs(const Level& level, std::span<const PlacedModel> models, const Overlay& overlay);

struct OverlayQuery {
  Projection view;
  Vec2 pixel{0};
  OverlayFilter filter;
  float cutHeight = std::numeric_limits<float>::max();
  float depthLimit = std::numeric_limits<float>::max();  ///< What lies deeper is hidden by the level.
  float lowHeight = std::numeric_limits<float>::lowest();
};

/// The item at or near a pixel. Markers win over lines, and of lines that overlap, the one drawn on top.
Item pickOverlay(const Overlay& overlay, const OverlayQuery& query);

struct PolygonHit {
  Vec3 point{};
  Item item;
};

/// The nearest polygon that stands for an item.
std::optional<PolygonHit> pickPolygon(const Overlay& overlay, const OverlayQuery& query);

}  // namespace nodescope
