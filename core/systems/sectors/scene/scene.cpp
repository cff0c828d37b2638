#include "core/systems/sectors/scene/scene.h"

#include "core/base/limits.h"
#include "core/base/math/convex_solid.h"
#include "core/level/source/source_data.h"
#include "core/level/spawn_poses.h"
#include "core/systems/sectors/scene/sources.h"

namespace nodescope::sectors {
namespace {

/// Some fifty times what the largest maps take.
constexpr std::size_t kTreeBudget = 20'000'000;
constexpr std::size_t kMostBrushSides = 256;
/// A door that is thinner than this only stands in the way, and is taken to open.
constexpr float kNarrowestDeck = 40;

std::vector<ExactPlane> planesOf(const SourceData& data, const SourceBrush& brush) {
  std::vector<ExactPlane> planes;
  for (const BrushSide& side : std::span(data.sides).subspan(brush.firstSide, brush.sideCount)) {
    if (!side.bevel && planes.size() < kMostBrushSides) planes.push_back({side.normal, side.distance});
  }
  return planes;
}

void addSourceBrushes(const SourceData& data, std::size_t model, Body& body, std::vector<Bounds>& ladders) {
  using namespace contents;
  std::vector<Bounds> boxes;
  for (const std::uint32_t index : data.modelBrushes[model]) {
    const SourceBrush& brush = data.brushes[index];
    if ((brush.contents & kLadder) != 0) {
      const ConvexSolid solid = ConvexSolid::fromPlanes(planesOf(data, brush));
      if (!solid.empty()) ladders.push_back(body.pose.toWorld(solid.bounds()));
    }
    if ((brush.contents & (kSolid | kWindow | kGrate | kNpcClip)) == 0) continue;
    const Bounds box = body.addBrush(planesOf(data, brush), FacetKind::Solid);
    if (!box.empty()) boxes.push_back(box);
  }
  body.brushGrid = BoxGrid(boxes);
}

void addSourceGround(const Level& level, Soup& soup) {
  for (const TerrainTriangle& triangle : level.source->terrain) {
    const std::array<Exact3, 3> corners{triangle.corners[0], triangle.corners[1], triangle.corners[2]};
    const Exact3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    if (glm::length(normal) > 1e-6) soup.add(corners, glm::normalize(normal), FacetKind::Terrain);
  }
  // Brushes do not tell which of them are sky. Its faces do, and as the later facets they hide the brushes' tops.
  for (const Face& face : level.geometry.faces) {
    if (level.geometry.textures[face.texture].kind != SurfaceKind::Sky || face.normal.z < 0.3F) continue;
    Winding outline;
    for (const FaceVertex& corner : level.geometry.verticesOf(face)) outline.emplace_back(corner.position);
    soup.add(outline, face.normal, FacetKind::Barrier);
  }
}

/// Nothing for what an actor passes through.
std::optional<Mobility> mobilityOf(const Level& level, const PlacedModel& placed) {
  if (placed.model == 0) return Mobility::Fixed;
  const Model& model = level.models[placed.model];
  const bool passable = !level.source && model.root(ClipHull::Standing) == static_cast<HullRef>(Contents::Empty);
  if (placed.solidity == Solidity::None || passable) return std::nullopt;
  const std::string_view name = level.entity(placed.entity).className();
  if (placed.role == ModelRole::Door) {
    const Vec3 size = model.bounds.size();
    return std::min(size.x, size.y) >= kNarrowestDeck ? std::optional(Mobility::Machine) : std::nullopt;
  }
  if (placed.role == ModelRole::Mover) return Mobility::Machine;
  return name == "func_pushable" || name.starts_with("func_physbox") ? Mobility::Loose : Mobility::Fixed;
}

void addShape(const PlacedModel& placed, std::size_t& budget, Body& body, Scene& scene) {
  const Level& level = *scene.level;
  const Model& model = level.models[placed.model];
  if (level.format == LevelFormat::Mesh) {
    addMeshFacets(level, body.soup, scene.warnings);
  } else if (level.source) {
    addSourceBrushes(*level.source, placed.model, body, scene.ladders);
    if (placed.model == 0) addSourceGround(level, body.soup);
  } else {
    body.tree = {level.hullNodes.data(), model.root(ClipHull::Point)};
    addTreeFacets(body.tree, model.bounds, budget, body.soup);
    if (placed.model == 0) addClipWalls({level.hullNodes.data(), model.root(ClipHull::Crouching)}, budget, body.soup);
  }
  if (placed.role == ModelRole::Clip) {
    for (Facet& facet : body.soup.facets) facet.kind = FacetKind::Barrier;
  }
  body.bounds = boundsAround(body.soup.corners);
}

bool isWithinLimits(const Exact3& point) {
  return glm::all(glm::lessThanEqual(glm::abs(point), Exact3(2.0 * limits::kCoordinate)));
}

}  // namespace

Contents Body::contentsAt(const Exact3& local) const {
  bool inside = false;
  brushGrid.touching({local, local}, [&](std::uint32_t brush) {
    inside |= std::ranges::all_of(brushes[brush], [&](const ExactPlane& side) { return side.distanceTo(local) <= 0; });
  });
  return inside ? Contents::Solid : tree.contentsAt(local);
}

Bounds Body::addBrush(std::vector<ExactPlane> planes, FacetKind kind) {
  const ConvexSolid solid = ConvexSolid::fromPlanes(planes);
  if (solid.empty() || !isWithinLimits(solid.bounds().low) || !isWithinLimits(solid.bounds().high)) return {};
  for (const ConvexSolid::Facet& facet : solid.facets) soup.add(facet.winding, facet.plane.normal, kind);
  brushes.push_back(std::move(planes));
  return solid.bounds();
}

Scene readScene(std::shared_ptr<const Level> loaded, std::span<const PlacedModel> models) {
  Scene scene{std::move(loaded)};
  const Level& level = *scene.level;
  scene.hasOuterFaces = level.source != nullptr;
  std::size_t budget = kTreeBudget;
  // A compiled model has one owner, or a few. A damaged map could name it thousands of times.
  std::vector<std::uint8_t> uses(level.models.size());
  for (const PlacedModel& placed : models) {
    const Pose pose{placed.origin, Frame::fromAngles(placed.angles)};
    if (!isWithinLimits(pose.origin) || !isWithinLimits(pose.frame.forward + pose.frame.up)) continue;
    if (placed.role == ModelRole::Ladder)
      scene.ladders.push_back(pose.toWorld(level.models[placed.model].bounds.grown(-1)));
    const std::optional<Mobility> mobility = mobilityOf(level, placed);
    if (!mobility || uses[placed.model] == 64) continue;
    ++uses[placed.model];
    const Entity& entity = level.entity(placed.entity);
    Body body{placed.entity, placed.model == 0 ? "the world" : entity.describe(), *mobility};
    body.breakable =
        entity.className().starts_with("func_breakable") && entity.integer("material") != kUnbreakableGlass;
    body.pose = pose;
    addShape(placed, budget, body, scene);
    if (body.mobility == Mobility::Machine) readMachine(level, models, placed, body);
    if (scene.bodies.empty() || !body.soup.facets.empty()) scene.bodies.push_back(std::move(body));
  }
  for (const Entity& entity : level.entities) {
    if (entity.className() != "func_useableladder") continue;
    const Bounds line = Bounds::between(entity.vector("point0"), entity.vector("point1"));
    if (isWithinLimits(line.low) && isWithinLimits(line.high)) scene.ladders.push_back(line);
  }
  return scene;
}

Body readBody(const std::shared_ptr<const Level>& level, const PlacedModel& placed) {
  Scene scratch{level};
  std::size_t budget = kTreeBudget;
  Body body{placed.entity, level->entity(placed.entity).describe()};
  body.pose = {placed.origin, Frame::fromAngles(placed.angles)};
  if (isWithinLimits(body.pose.origin)) addShape(placed, budget, body, scratch);
  return body;
}

Body bodyOfMesh(const Level& mesh, std::optional<double> length) {
  Soup given;
  std::vector<std::string> ignored;
  addMeshFacets(mesh, given, ignored);
  Body body;
  if (given.facets.empty()) return body;
  const Bounds box = boundsAround(given.corners);
  const Pose turn{Exact3{0}, box.size().y > box.size().x ? Frame{{0, -1, 0}, {1, 0, 0}} : Frame{}};
  const double scale = length ? *length / std::max({box.size().x, box.size().y, 1e-3F}) : 1;
  const Exact3 foot(box.centre().x, box.centre().y, box.low.z);
  for (const Facet& facet : given.facets) {
    Winding outline;
    for (const Exact3& corner : given.outlineOf(facet)) outline.push_back(turn.turn(corner - foot) * scale);
    body.soup.add(outline, turn.turn(facet.plane.normal), FacetKind::Solid);
  }
  body.bounds = boundsAround(body.soup.corners);
  return body;
}

}  // namespace nodescope::sectors
