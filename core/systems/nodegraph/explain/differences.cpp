#include "core/systems/nodegraph/explain/differences.h"

#include <fmt/format.h>

#include "core/base/io/text.h"
#include "core/nodegraph/stages/sight.h"
#include "core/nodegraph/stages/walk.h"

namespace nodescope {
namespace {

bool isBrushEntity(EntityId entity) {
  return entity && entity != kWorldEntity;
}

/// What stops the rebuild from giving a link the bits that the stored graph has.
EntityId findBlocker(const Site& site, const PlacedNode& from, const PlacedNode& to, HullBits missing) {
  const Sight sight = testSight(site.world, from.position, to.position);
  if (!sight.links()) return sight.there.entity;
  for (const Hull hull : kWalkingHulls) {
    if ((missing & bitOf(hull)) == 0) continue;
    const EntityId blocker = takeWalk(site.world, courseBetween(from, to, site.profile), boxOf(hull)).last.blocker;
    if (isBrushEntity(blocker)) return blocker;
  }
  return (missing & bitOf(Hull::Fly)) != 0 ? testFlight(site.world, from, to, site.profile).entity : EntityId{};
}

/// An entity that can move and stands within a hull's reach of the link. It may have been in the game's way.
EntityId findMoverNear(const Site& site, const PlacedNode& from, const PlacedNode& to) {
  constexpr float kReach = 80;
  const int samples = static_cast<int>(glm::distance(from.position, to.position) / kReach) + 1;
  for (const PlacedModel& model : site.models) {
    const bool canMove = model.moved || model.role == ModelRole::Mover || model.role == ModelRole::Door ||
                         model.solidity == Solidity::Box;
    for (int sample = 0; canMove && sample <= samples; ++sample) {
      const Vec3 point = glm::mix(from.position, to.position, static_cast<float>(sample) / static_cast<float>(samples));
      if (model.reach.grown(kReach).contains(point)) return model.entity;
    }
  }
  return {};
}

std::string describeLink(const GraphLink& link) {
  return describeHulls(link.bits) + (link.hasEntity ? " through " + displayText(link.model) : "");
}

}  // namespace

DifferenceStory explainDifference(const MapGraphs& graphs, const LinkDifference& difference) {
  const auto [stored, rebuilt] = difference;
  const GraphSource source = stored != nullptr ? GraphSource::Stored : GraphSource::Rebuilt;
  const GraphLink& link = stored != nullptr ? *stored : *rebuilt;
  const std::array ends{graphs.itemOf(source, link.from), graphs.itemOf(source, link.to)};
  const auto name = [&](Item end) {
    const NodeNumber number = graphs.numberIn(GraphSource::Stored, end);
    return number ? std::to_string(number.value) : fmt::format("nrp:{}", end.index);
  };
  DifferenceStory story{fmt::format("{} → {}: ", name(ends[0]), name(ends[1]))};
  story.text += stored == nullptr ? "only rebuilt, for " + describeLink(*rebuilt)
                : rebuilt == nullptr
                    ? "only stored, for " + describeLink(*stored)
                    : fmt::format("stored for {}, rebuilt for {}", describeLink(*stored), describeLink(*rebuilt));
  if (!graphs.indexOf(ends[0]) || !graphs.indexOf(ends[1])) return story;

  const Site& site = *graphs.site();
  const PlacedNode& from = graphs.recording()->node(graphs.indexOf(ends[0]));
  const PlacedNode& to = graphs.recording()->node(graphs.indexOf(ends[1]));
  const auto blame = [&](EntityId entity, std::string_view where) {
    if (story.culprit || !isBrushEntity(entity)) return;
    story.culprit = entity;
    story.text += fmt::format("; {} {}", site.level->entity(entity).describe(), where);
  };
  if (stored == nullptr || rebuilt == nullptr || stored->model != rebuilt->model) {
    if (rebuilt != nullptr) blame(graphs.entityOf(GraphSource::Rebuilt, *rebuilt), "is in the way");
    if (stored != nullptr) blame(graphs.entityOf(GraphSource::Stored, *stored), "was in the game's way");
  }
  if (stored != nullptr) {
    blame(findBlocker(site, from, to, stored->bits & ~(rebuilt != nullptr ? rebuilt->bits : 0)), "is in the way");
  }
  blame(findMoverNear(site, from, to), "is near, and can move");
  return story;
}

}  // namespace nodescope
