#pragma once

#include <memory>
#include <string>

#include "core/level/collision/tree_sweep.h"
#include "core/level/level.h"
#include "core/level/placed_model.h"
#include "core/systems/sectors/geometry/pose.h"
#include "core/systems/sectors/geometry/soup.h"

namespace nodescope::sectors {

enum class Mobility : std::uint8_t {
  Fixed,
  Loose,    ///< A crate that can be pushed.
  Machine,  ///< A platform, a train, or a door that is broad enough to stand on.
  Vehicle,  ///< Placed by the user, or a brush entity that the user has made one.
};

/// How a machine goes along its travel.
enum class Course : std::uint8_t { ThereAndBack, Round, Once };

/// The world, a solid brush entity or a vehicle, in its own space.
struct Body {
  EntityId entity;
  std::string title;
  Mobility mobility = Mobility::Fixed;
  bool breakable = false;
  Soup soup;
  Bounds bounds;
  Pose pose;                   ///< As the level has it.
  std::vector<Exact3> travel;  ///< Where its origin goes, if it moves by itself.
  Course course = Course::ThereAndBack;
  double speed = 100;
  std::vector<Bounds> buttons;  ///< Those that start it, in the world.

  /// What is inside it: a GoldSrc tree, or convex brushes. A mesh has neither.
  Tree tree;
  std::vector<std::vector<ExactPlane>> brushes;
  BoxGrid brushGrid;

  Contents contentsAt(const Exact3& local) const;
  /// `brushGrid` is left to the caller. Returns its box.
  Bounds addBrush(std::vector<ExactPlane> planes, FacetKind kind);
};

/// All that the sectors need of a level. It is read once, whatever is moved later.
struct Scene {
  std::shared_ptr<const Level> level;
  std::vector<Body> bodies;
  std::vector<Bounds> ladders;
  bool hasOuterFaces = false;  ///< The world's brushes are whole, so some of their tops lie outside the level.
  std::vector<std::string> warnings;
};

/// Throws InputError, without a file, for a tree that is too intricate.
Scene readScene(std::shared_ptr<const Level> level, std::span<const PlacedModel> models);
/// For a brush entity that the scene leaves out, as an actor passes through it. It has no facets if it is a liquid.
Body readBody(const std::shared_ptr<const Level>& level, const PlacedModel& placed);
/// It stands on the origin, with its longer side along x. `length` scales it to that.
Body bodyOfMesh(const Level& mesh, std::optional<double> length);

}  // namespace nodescope::sectors
