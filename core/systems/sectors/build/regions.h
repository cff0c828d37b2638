#pragma once

#include "core/systems/sectors/build/steps.h"

namespace nodescope::sectors {

/// How much of a shared edge may lack a seam, for rounding.
inline constexpr double kSeamSlack = 0.75;

/// The sectors while they are being merged, and the keeping of the record. Until `finish`, a patch's `sector` is the
/// index of its region.
class Regions {
 public:
  struct Region {
    ShapeIndex shape = 0;
    std::vector<PatchIndex> patches;      ///< Empty once another has taken it in.
    std::vector<std::uint32_t> contacts;  ///< With other regions.
  };

  /// One for each surface.
  Regions(SectorMap& map, Adjacency& adjacency, const MergeRules& rules);

  const SectorMap& map() const { return map_; }
  const Adjacency& adjacency() const { return adjacency_; }
  const MergeRules& rules() const { return rules_; }
  SectorIndex count() const { return static_cast<SectorIndex>(regions_.size()); }
  const Region& operator[](SectorIndex region) const { return regions_[region]; }
  const Shape& shapeOf(SectorIndex region) const { return map_.shapes[regions_[region].shape]; }
  ShapeIndex nextShape() const { return static_cast<ShapeIndex>(map_.shapes.size()); }
  SectorIndex across(const Contact& contact, SectorIndex from) const {
    const SectorIndex a = map_.patches[contact.a].sector;
    return a == from ? map_.patches[contact.b].sector : a;
  }
  bool mayLieInside(Joint joint) const { return joint == Joint::Seam || (joint == Joint::Step && rules_.acrossSteps); }
  /// Those with the same kind of ground.
  std::vector<SectorIndex> likeNeighboursOf(SectorIndex region) const;
  /// How much seam the two have, behind the plane if there is one. Nothing if they meet in any other way too.
  std::optional<double> seamBetween(SectorIndex a, SectorIndex b, const ExactPlane* limit = nullptr) const;

  void beginPass(bool recuts);
  void record(Verdict verdict, SectorIndex a, SectorIndex b);
  /// `a` takes `b` in.
  void merge(SectorIndex a, SectorIndex b, Winding outline);
  /// `a` takes what is behind the plane and `b` the rest. Their contacts are then out of date until `refresh`.
  void shareOut(SectorIndex middle, const ExactPlane& plane, SectorIndex a, Winding outlineOfA, SectorIndex b,
                Winding outlineOfB);
  void refresh();
  /// Makes the map's sectors.
  void finish();

 private:
  void listContacts();
  void reshape(SectorIndex region, Winding outline);
  void retire(ShapeIndex shape, ShapeIndex heir);
  void give(PatchIndex patch, SectorIndex region);
  void sharePatch(PatchIndex index, const ExactPlane& plane, SectorIndex behind, SectorIndex inFront);

  SectorMap& map_;
  Adjacency& adjacency_;
  MergeRules rules_;
  std::vector<Region> regions_;
  bool patchesCut_ = false;  ///< Since the adjacency was found.
};

/// Shares a region out between two of its neighbours, wherever both stay convex. Whether it did so anywhere.
bool recutPass(Regions& regions);
/// Merges three or more that are convex all together although no two of them are, like the blades of a fan.
/// Shapes before `firstFresh` have been tried with each other.
bool groupPass(Regions& regions, ShapeIndex firstFresh);

}  // namespace nodescope::sectors
