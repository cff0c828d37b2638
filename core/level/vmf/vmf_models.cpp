#include "core/level/vmf/vmf_models.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/inner_progress.h"
#include "core/base/io/text.h"
#include "core/base/limits.h"
#include "core/level/map_source/visible_faces.h"
#include "core/level/source/displacement.h"
#include "core/level/source/prop_model.h"
#include "core/level/vmf/materials.h"

namespace nodescope {
namespace {

constexpr std::string_view kCompiling = "Compiling brushes";
/// With the bevels. The most generous compilers stop at a tenth of it.
constexpr std::size_t kMostSidesOfMap = 2'000'000;

/// Its sides are the solid's, one for one. Nothing if it encloses no space.
std::optional<Brush> brushOf(const VmfSolid& solid, const Exact3& origin) {
  Brush brush;
  std::vector<ExactPlane> planes;
  std::vector<int> sideOfPlane;
  for (const VmfSide& side : solid.sides) {
    const auto& [first, second, third] = side.points;
    const std::optional<ExactPlane> plane = planeThrough({first - origin, second - origin, third - origin});
    if (plane) {
      planes.push_back(*plane);
      sideOfPlane.push_back(static_cast<int>(brush.sides.size()));
    }
    brush.sides.push_back({plane.value_or(ExactPlane()), side.material});
  }
  brush.solid = ConvexSolid::fromPlanes(planes);
  if (!enclosesSpace(brush.solid)) return std::nullopt;
  for (ConvexSolid::Facet& facet : brush.solid.facets) facet.tag = sideOfPlane[facet.tag];
  return brush;
}

/// With the bevels that a swept box needs.
std::vector<BrushSide> sweptSidesOf(const ConvexSolid& solid) {
  PropPiece piece;
  for (const ConvexSolid::Facet& facet : solid.facets) {
    PieceFace& face = piece.faces.emplace_back(PieceFace{facet.plane.normal});
    for (const Vec3 corner : facet.winding) {
      const auto known = std::ranges::find(piece.points, corner);
      face.corners.push_back(static_cast<std::uint16_t>(known - piece.points.begin()));
      if (known == piece.points.end()) piece.points.push_back(corner);
    }
  }
  return sidesOfPiece(piece);
}

/// For drawing: only what is `Solid` hides other faces and seals the map, and `Clip` has no faces.
BrushKind drawnKindOf(ContentsMask made, SolidUse use) {
  using namespace contents;
  if ((made & (kWater | kSlime)) != 0) return BrushKind::Water;
  if ((made & (kSolid | kWindow | kGrate)) == 0) return BrushKind::Clip;
  return made == kSolid && use == SolidUse::Structure ? BrushKind::Solid : BrushKind::Empty;
}

class ModelCompiler {
 public:
  ModelCompiler(Level& level, SourceData& data, const Progress& progress)
      : level_(level), data_(data), progress_(progress), faces_(level.geometry) {}

  void add(const VmfModel& source) {
    const auto faceCount = [this] { return static_cast<std::uint32_t>(level_.geometry.faces.size()); };
    const std::uint32_t firstFace = faceCount();
    bounds_ = {};
    data_.modelBrushes.emplace_back();
    std::vector<Brush> brushes;
    for (const auto& [solid, use] : source.solids) {
      progress_.report(kCompiling, 0);
      if (std::optional<Brush> brush = addSolid(solid, use, source.origin)) brushes.push_back(std::move(*brush));
    }
    addVisibleFaces(brushes);
    Model& model = level_.models.emplace_back(Model{(bounds_.empty() ? Bounds{Vec3{0}, Vec3{0}} : bounds_).grown(1)});
    model.firstFace = firstFace;
    model.faceCount = faceCount() - firstFace;
  }

  void finish() {
    for (Texture& texture : level_.geometry.textures) texture = textureOfMaterial(texture.name);
    warnOf(spaceless_, "it encloses no space: the brush");
    warnOf(misshapen_, "its side has not four corners, or is not the world's: a displacement of the brush");
  }

 private:
  bool isWorld() const { return level_.models.empty(); }

  void warnOf(const std::vector<std::string>& ids, std::string_view why) {
    if (!ids.empty()) level_.warnings.push_back(fmt::format("Left out, because {} with ID {}.", why, listed(ids, 20)));
  }

  /// Returns it if it stays a brush.
  std::optional<Brush> addSolid(const VmfSolid& solid, SolidUse use, const Exact3& origin) {
    std::optional<Brush> brush = brushOf(solid, origin);
    if (!brush) {
      spaceless_.push_back(std::to_string(solid.id));
      return std::nullopt;
    }
    if (std::ranges::any_of(solid.sides, [](const VmfSide& side) { return side.displacement.has_value(); })) {
      addDisplacements(solid, *brush);
      return std::nullopt;
    }
    const ContentsMask made = use == SolidUse::Ladder ? contents::kLadder | contents::kGrate : contentsOfSolid(solid);
    const std::vector<BrushSide> sides = sweptSidesOf(brush->solid);
    data_.modelBrushes.back().push_back(static_cast<std::uint32_t>(data_.brushes.size()));
    data_.brushes.push_back(
        {static_cast<std::uint32_t>(data_.sides.size()), static_cast<std::uint32_t>(sides.size()), made});
    data_.sides.insert(data_.sides.end(), sides.begin(), sides.end());
    if (data_.brushes.size() > limits::kBrushes || data_.sides.size() > kMostSidesOfMap)
      refuse("it has more brushes than any compiler takes");
    bounds_.add(brush->solid.bounds());
    brush->kind = drawnKindOf(made, use);
    return brush;
  }

  void addDisplacements(const VmfSolid& solid, const Brush& brush) {
    for (const ConvexSolid::Facet& facet : brush.solid.facets) {
      const VmfSide& side = solid.sides[facet.tag];
      if (!side.displacement) continue;
      const Winding corners = withoutSlivers(facet.winding);
      if (corners.size() == 4 && isWorld()) {
        addTerrain(side, {{{corners[3]}, {corners[2]}, {corners[1]}, {corners[0]}}});
      } else {
        misshapen_.push_back(std::to_string(solid.id));
      }
    }
  }

  /// Planes through rounded points can cut a tiny edge off a corner.
  static Winding withoutSlivers(const Winding& winding) {
    constexpr double kShortestEdge = 0.2;
    Winding kept;
    for (std::size_t corner = 0; corner < winding.size(); ++corner) {
      if (glm::distance(winding[corner], winding[(corner + 1) % winding.size()]) > kShortestEdge)
        kept.push_back(winding[corner]);
    }
    return kept;
  }

  void addTerrain(const VmfSide& side, const std::array<FaceVertex, 4>& clockwise) {
    if (data_.terrain.size() > kMostTerrainTriangles) refuse("it has more displacements than any compiler takes");
    const auto& [start, power, offsets] = *side.displacement;
    const ContentsMask made = contentsOfMaterial(side.material);
    for (const DisplacedTriangle& triangle : displace(clockwise, start, power, offsets, Vec2{0})) {
      const auto& [a, b, c] = triangle.corners;
      data_.terrain.push_back({{a.position, b.position, c.position}, made});
      faces_.addFace({{triangle.normal}, side.material}, {a.position, b.position, c.position});
      for (const FaceVertex& corner : triangle.corners) bounds_.add(corner.position);
    }
  }

  void addVisibleFaces(std::span<const Brush> brushes) {
    CellTree tree = compileHull(brushes, ClipHull::Point, innerProgress(progress_, kCompiling, 0.5F));
    if (isWorld() && !brushes.empty() && !fillOutside(tree, bounds_, pointsInside(level_.entities)))
      level_.warnings.emplace_back(kLeakWarning);
    for (const Brush& brush : brushes) {
      progress_.checkCancelled();
      faces_.add({&brush, 1}, tree);
      if (level_.geometry.vertices.size() > limits::kFaceVertices) refuse("its faces have too many corners");
    }
  }

  Level& level_;
  SourceData& data_;
  const Progress& progress_;
  FaceCollector faces_;
  Bounds bounds_;  ///< Of the model that is being added.
  std::vector<std::string> spaceless_;
  std::vector<std::string> misshapen_;
};

}  // namespace

Bounds boundsOfSolid(const VmfSolid& solid) {
  const std::optional<Brush> brush = brushOf(solid, Exact3{0});
  return brush ? brush->solid.bounds() : Bounds();
}

void compileVmfModels(std::span<const VmfModel> models, Level& level, SourceData& data, const Progress& progress) {
  ModelCompiler compiler(level, data, progress);
  for (const VmfModel& model : models) compiler.add(model);
  compiler.finish();
}

}  // namespace nodescope
