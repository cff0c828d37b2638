#include <glm/trigonometric.hpp>
#include <numeric>

#include "core/systems/sectors/build/steps.h"

namespace nodescope::sectors {
namespace {

/// What is nearer to a floor than this lies in it.
constexpr double kFlush = 0.1;
/// Tests of a piece against an obstacle. Real maps take a hundredth of it.
constexpr std::size_t kBudget = 60'000'000;

/// The plan of what stands on a floor or hangs over it.
struct Obstacle {
  /// In the order in which they cut.
  enum class Kind : std::uint8_t { Cover, Block, Wall, Low };
  Kind kind = Kind::Block;
  std::uint32_t first = 0;
  std::uint32_t count = 0;  ///< 2 for a wall.
  Bounds box;
};

class SurfaceCutter {
 public:
  explicit SurfaceCutter(SectorMap& map) : map_(map), settings_(map.settings) {
    std::vector<Bounds> boxes;
    for (BodyIndex body = 0; body < map.arrangement.bodyCount(); ++body) {
      poses_.push_back(map.arrangement.poseOf(body));
      const Bounds& own = map.arrangement.body(body).bounds;
      boxes.push_back(own.empty() ? Bounds{Vec3{0}, Vec3{0}} : poses_.back().toWorld(own));
    }
    top_ = boxes.front().high.z + 1;
    bodies_ = BoxGrid(boxes);
  }

  void cut(const Facet& floor) {
    const Outline outline = map_.collider.soup().outlineOf(floor);
    gatherObstacles(floor, outline);
    lists_.resize(obstacles_.size());
    std::iota(lists_.begin(), lists_.end(), 0U);
    pending_.push_back({Ring(outline), 0, lists_.size(), false});
    while (!pending_.empty()) {
      Piece piece = pending_.back();
      pending_.pop_back();
      lists_.resize(piece.end);
      resolve(floor, piece);
    }
  }

  /// Those that have no sky or roof above them, if the level has any other, lie on its outside.
  void keepRooflessIfAll() {
    if (map_.surfaces.empty()) map_.surfaces = std::move(roofless_);
  }

 private:
  /// With the obstacles that may still touch it, as a range of `lists_`.
  struct Piece {
    Ring outline;
    std::size_t begin = 0;
    std::size_t end = 0;
    bool low = false;
  };

  Outline outlineOf(const Obstacle& obstacle) const {
    return Outline(corners_).subspan(obstacle.first, obstacle.count);
  }

  void spend(std::size_t tests) {
    spent_ += tests;
    if (spent_ > kBudget + 200 * map_.collider.soup().facets.size())
      refuse("too many faces lie across each other to find the ground");
  }

  void addObstacle(Obstacle::Kind kind, const Facet& facet, Outline part) {
    if (part.size() < 2) return;
    const auto first = static_cast<std::uint32_t>(corners_.size());
    const Winding area = std::abs(facet.plane.normal.z) < 1e-4 ? Winding{}
                         : facet.plane.normal.z > 0            ? tidied(part)
                                                               : tidied(Winding(part.rbegin(), part.rend()));
    if (area.empty()) {
      const auto farthestFrom = [&](const Exact3& point) {
        return std::ranges::max(part, {}, [&](const Exact3& corner) { return planDistance(corner, point); });
      };
      const Exact3 start = farthestFrom(part[0]);
      const Exact3 end = farthestFrom(start);
      if (kind == Obstacle::Kind::Cover || planDistance(start, end) < 2 * kWeld) return;
      corners_.insert(corners_.end(), {start, end});
      kind = Obstacle::Kind::Wall;
    } else {
      corners_.insert(corners_.end(), area.begin(), area.end());
    }
    Obstacle obstacle{kind, first, static_cast<std::uint32_t>(corners_.size()) - first};
    obstacle.box = boundsAround(outlineOf(obstacle));
    obstacles_.push_back(obstacle);
  }

  void gatherObstacles(const Facet& floor, Outline outline) {
    obstacles_.clear();
    corners_.clear();
    const Bounds own = boundsAround(outline);
    const Bounds box{own.low + Vec3(kOnCut, kOnCut, -kFlush),
                     own.high + Vec3(-kOnCut, -kOnCut, settings_.headroom - kFlush)};
    // Its distances are heights above the floor.
    const auto level = [&](double height) {
      return ExactPlane{floor.plane.normal / floor.plane.normal.z,
                        floor.plane.distance / floor.plane.normal.z + height};
    };
    const ExactPlane ground = level(0);
    map_.collider.near(box, [&](const Facet& other, Outline corners) {
      spend(1);
      const Side side = sideOf(corners, ground, kFlush);
      if (&other == &floor || side == Side::Back) return;
      if (side == Side::On) {
        // Of two floors in one place the later stays, so an entity's wins over the world's.
        if (other.plane.normal.z < 0 ? !isOwnBack(own, corners) : &other > &floor)
          addObstacle(Obstacle::Kind::Cover, other, corners);
        return;
      }
      Ring part(corners);
      part.keepBehind(ground.flipped());
      part.keepBehind(level(settings_.headroom - kFlush));
      if (std::abs(other.plane.normal.z) < 1e-4) return addObstacle(Obstacle::Kind::Wall, other, part);
      Ring low = part;
      low.keepBehind(level(settings_.crawlHeadroom - kFlush).flipped());
      part.keepBehind(level(settings_.crawlHeadroom - kFlush));
      addObstacle(Obstacle::Kind::Block, other, part);
      addObstacle(Obstacle::Kind::Low, other, low);
    });
    std::ranges::sort(obstacles_, {}, [](const Obstacle& each) {
      return std::tuple(each.kind, -each.box.size().x - each.box.size().y, each.first);
    });
  }

  /// A mesh's floor may have a back, cut into triangles in another way.
  bool isOwnBack(const Bounds& floor, Outline other) const {
    return map_.arrangement.scene->level->format == LevelFormat::Mesh && boundsAround(other) == floor;
  }

  static bool overlaps(Outline piece, Outline obstacle) {
    if (obstacle.size() == 2) {
      return sideOf(piece, planeOfEdge(obstacle[0], obstacle[1]), kWeld) == Side::Both &&
             partInside(piece, obstacle[0], obstacle[1], kWeld / 2).length() > 0;
    }
    const auto apart = [](Outline edges, Outline points) {
      for (std::size_t corner = 0; corner < edges.size(); ++corner) {
        const Side side = sideOf(points, planeOfEdge(edges[corner], after(edges, corner)), kWeld / 2);
        if (side == Side::Front || side == Side::On) return true;
      }
      return false;
    };
    return !apart(obstacle, piece) && !apart(piece, obstacle);
  }

  /// Leaves the piece as its part behind the plane, and sets the rest aside with the obstacles from `next` on.
  void cutOff(Piece& piece, const ExactPlane& plane, std::size_t next) {
    if (sideOf(piece.outline, plane, kWeld / 2) != Side::Both) return;
    Piece& rest = pending_.emplace_back();
    cutInTwo(Ring(piece.outline), plane, kOnCut, rest.outline, piece.outline);
    const Bounds box = boundsAround(rest.outline);
    rest.low = piece.low;
    rest.begin = lists_.size();
    spend(piece.end - next);
    for (std::size_t at = next; at < piece.end; ++at) {
      const std::uint32_t index = lists_[at];
      if (touchInPlan(obstacles_[index].box, box)) lists_.push_back(index);
    }
    rest.end = lists_.size();
  }

  static bool touchInPlan(const Bounds& a, const Bounds& b) {
    return a.low.x < b.high.x && a.high.x > b.low.x && a.low.y < b.high.y && a.high.y > b.low.y;
  }

  void resolve(const Facet& floor, Piece& piece) {
    for (std::size_t at = piece.begin; at < piece.end; ++at) {
      const Obstacle& obstacle = obstacles_[lists_[at]];
      const Outline outline = outlineOf(obstacle);
      spend(1);
      if ((piece.low && obstacle.kind == Obstacle::Kind::Low) || !overlaps(piece.outline, outline)) continue;
      const std::size_t edges = outline.size() == 2 ? 1 : outline.size();
      for (std::size_t edge = 0; edge < edges; ++edge)
        cutOff(piece, planeOfEdge(outline[edge], after(outline, edge)), at + 1);
      if (obstacle.kind == Obstacle::Kind::Cover) return;
      if (obstacle.kind == Obstacle::Kind::Block) return keep(floor, piece.outline, std::nullopt);
      piece.low |= obstacle.kind == Obstacle::Kind::Low;
    }
    const bool steep = floor.plane.normal.z < std::cos(glm::radians(settings_.slope)) - 1e-6;
    if (steep && piece.low) return keep(floor, piece.outline, std::nullopt);
    keep(floor, piece.outline, steep ? Footing::Climb : piece.low ? Footing::Crawl : Footing::Walk);
  }

  Contents contentsAt(const Exact3& point) const {
    Contents found = Contents::Empty;
    bodies_.touching({point, point}, [&](BodyIndex body) {
      const Contents own = map_.arrangement.body(body).contentsAt(poses_[body].toLocal(point));
      if (found != Contents::Solid && own != Contents::Empty) found = own;
    });
    return found;
  }

  void keep(const Facet& floor, Outline piece, std::optional<Footing> footing) {
    Winding outline = tidied(piece);
    if (outline.empty()) return;
    const Exact3 probe = above(centreOf(outline), 2 * kFlush);
    const Contents contents = contentsAt(probe);
    if (contents == Contents::Solid || contents == Contents::Sky) return;
    if (!footing || contents == Contents::Lava || contents == Contents::Slime)
      return map_.unfit.push_back({std::move(outline), footing ? Unfit::Why::Harmful : Unfit::Why::NoHeadroom});
    Surface surface{
        std::move(outline), floor.plane, {*footing, map_.arrangement.body(floor.body).breakable, floor.body}};
    if (map_.arrangement.scene->hasOuterFaces && floor.body == 0) {
      const Facet* roof = map_.collider.trace(probe, {probe.x, probe.y, top_}, {.only = 0}).facet;
      if (roof == nullptr && floor.kind != FacetKind::Terrain) return roofless_.push_back(std::move(surface));
      if (roof != nullptr && roof->kind == FacetKind::Terrain && roof->plane.normal.z > 0) return;
    }
    map_.surfaces.push_back(std::move(surface));
  }

  SectorMap& map_;
  const Settings& settings_;
  std::vector<Pose> poses_;
  BoxGrid bodies_;
  double top_ = 0;
  std::size_t spent_ = 0;
  std::vector<Surface> roofless_;

  std::vector<Obstacle> obstacles_;
  std::vector<Exact3> corners_;
  std::vector<std::uint32_t> lists_;
  std::vector<Piece> pending_;
};

}  // namespace

void findSurfaces(SectorMap& map, const Progress& progress) {
  SurfaceCutter cutter(map);
  const double steepest = std::cos(glm::radians(map.settings.climbSlope)) - 1e-6;
  const std::vector<Facet>& facets = map.collider.soup().facets;
  for (std::size_t index = 0; index < facets.size(); ++index) {
    if (index % 1024 == 0)
      progress.report("Finding surfaces", static_cast<float>(index) / static_cast<float>(facets.size()));
    if (facets[index].kind != FacetKind::Barrier && facets[index].plane.normal.z >= steepest) cutter.cut(facets[index]);
  }
  cutter.keepRooflessIfAll();
  for (SurfaceIndex index = 0; index < map.surfaces.size(); ++index)
    map.patches.push_back({map.surfaces[index].outline, index, index, index});
}

}  // namespace nodescope::sectors
