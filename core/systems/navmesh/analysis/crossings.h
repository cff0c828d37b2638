#pragma once

#include "core/systems/navmesh/analysis/lookout.h"
#include "core/systems/navmesh/network.h"

namespace nodescope::navmesh {

inline constexpr float kEncounterRange = 2000;

/// Where a spot comes into view.
struct Glimpse {
  AreaIndex area;
  std::uint32_t crossing = 0;
  int step = 0;
};

/// The ways across one area from portal to portal, which become its encounters.
class Crossings {
 public:
  Crossings() = default;
  Crossings(const Space& space, const Network& network, AreaIndex area);

  const Bounds& bounds() const { return bounds_; }
  /// From inside a wall the game may see through all others, so no shadow counts there.
  bool anyBuried() const { return anyBuried_; }
  /// Adds where the lookout's viewpoint comes into view. If the bounds are `hidden`, only buried eyes need look.
  void watch(const Space& space, Lookout& lookout, bool hidden, std::vector<Glimpse>& glimpses) const;
  void add(const Glimpse& glimpse, std::uint32_t spot);
  std::vector<Encounter> encounters() const;

 private:
  struct Portal {
    AreaId neighbour = 0;
    Direction side = North;
    Vec3 eye{0};
    bool buried = false;
  };
  /// In steps of the grid.
  struct Crossing {
    std::uint32_t from = 0;  ///< A portal.
    std::uint32_t to = 0;
    Vec3 start{0};
    Vec3 heading{0};
    float length = 0;
    int last = 0;
    std::vector<int> buriedSteps;

    float gone(int step) const { return std::min(length, kGrid * static_cast<float>(step)); }
    Vec3 eyeAt(int step) const { return start + heading * gone(step); }
    bool isAside(int step, Vec3 target) const;
    /// The step at which a target first comes into view, if that is to the side. It is not seen from the start.
    template <class Sees>
    std::optional<int> firstSightOf(Vec3 target, const Sees& sees) const;
  };
  struct Listed {
    std::uint32_t crossing = 0;
    int step = 0;
    std::uint32_t spot = 0;
  };

  void addCrossing(const Walls& walls, std::uint32_t from, std::uint32_t to);

  AreaIndex area_;
  Bounds bounds_;
  bool anyBuried_ = false;
  std::vector<Portal> portals_;
  std::vector<Crossing> crossings_;
  std::vector<Listed> listed_;
};

}  // namespace nodescope::navmesh
