#include "core/systems/nodegraph/journeys/journey_drawing.h"

#include <algorithm>

#include "core/base/io/text.h"
#include "core/model/legend_keys.h"
#include "core/model/level_places.h"
#include "core/model/overlay/palette.h"
#include "core/systems/nodegraph/journeys/diagnosis.h"

namespace nodescope {
namespace {

/// Lines are held off the floor, which would otherwise swallow them.
constexpr float kLineLift = 4;
constexpr Colour kDoorColour = Colour::fromHex(0xB9A5FF);

Mark during(Colour colour, PlaybackPosition from, PlaybackPosition until = kNever) {
  return {.colour = colour, .from = from, .until = until};
}

void addFloorLine(Overlay& overlay, Vec3 from, Vec3 to, float pixels, const Mark& mark,
                  LineStyle style = LineStyle::Solid) {
  if (from != to) overlay.lines.push_back({raised(from, kLineLift), raised(to, kLineLift), pixels, false, mark, style});
}

void addPosedBox(const Level& level, const PlacedModel& placed, const Mark& mark, Overlay& overlay) {
  const Bounds local = level.models[placed.model].bounds;
  const auto cornerAt = [&](unsigned corner) {
    return placed.toWorld(glm::mix(local.low, local.high, glm::bvec3(corner & 1U, corner & 2U, corner & 4U)));
  };
  for (unsigned corner = 0; corner < 8; ++corner) {
    for (const unsigned axis : {1U, 2U, 4U}) {
      if ((corner & axis) == 0) overlay.lines.push_back({cornerAt(corner), cornerAt(corner | axis), 2, false, mark});
    }
  }
}

class JourneyPainter {
 public:
  JourneyPainter(const Habitat& habitat, const Journey& journey, Overlay& overlay)
      : habitat_(habitat), journey_(journey), thinks_(journey.thinks), overlay_(overlay) {}

  void addEnds() {
    addPin(journey_.request.start, "start");
    for (const Order& order : journey_.request.orders) {
      for (const EntityId corner : order.corners)
        addPin(habitat_.entity(corner).origin(), displayText(habitat_.entity(corner).name()));
      if (order.kind != OrderKind::Performance && order.corners.empty())
        addPin(order.goal, order.entity ? habitat_.entity(order.entity).describe() : "goal");
    }
  }

  void addTrail(bool inSteps) {
    for (ThinkIndex think = 1; think < thinks_.size(); ++think) {
      const Vec3 from = thinks_[think - 1].origin;
      const Vec3 to = thinks_[think].origin;
      if (from == to) continue;
      constexpr float kLongestStride = 128;
      const LineStyle style = glm::distance(from, to) > kLongestStride ? LineStyle::Dotted : LineStyle::Solid;
      if (inSteps) addFloorLine(overlay_, from, to, 1.5F, during(colours::kMuted, 0, stepOf(think)), style);
      addFloorLine(overlay_, from, to, 3.5F, during(colours::kHighlight, inSteps ? stepOf(think) : 0), style);
      addKey(overlay_, {"Its trail", colours::kHighlight});
    }
  }

  void addMonster() {
    const Bounds box = journey_.request.species.box();
    for (ThinkIndex think = 0; think + 1 < thinks_.size(); ++think) {
      const Think& now = thinks_[think];
      const PlaybackPosition from = think == 0 ? 0 : stepOf(think);
      overlay_.boxes.push_back({box.moved(now.origin), 2.5F, during(colours::kHighlight, from, stepOf(think + 1))});
      overlay_.markers.push_back({box.moved(now.origin).centre(), MarkerShape::Disc, 13,
                                  during(colours::kHighlight, from, stepOf(think + 1))});
      addKey(overlay_, {"The monster", colours::kHighlight, MarkerShape::Disc});
      if (!now.lookedAt) continue;
      const Colour colour = now.blocked ? colours::kBad : colours::kGood;
      addFloorLine(overlay_, raised(now.origin, kLineLift), raised(*now.lookedAt, kLineLift), 3,
                   during(colour, stepOf(think), stepOf(think + 1)));
      addKey(overlay_, {now.blocked ? "Its look ahead, blocked" : "Its look ahead, clear", colour});
    }
  }

  void addWaypoints() {
    for (ThinkIndex first = 0, end = 0; first < thinks_.size(); first = end) {
      while (end < thinks_.size() && thinks_[end].route == thinks_[first].route) ++end;
      const Leg& leg = *std::ranges::lower_bound(journey_.legs, first, {}, &Leg::lastThink);
      if (!leg.hasWalk() || leg.ending == Ending::NoRoute) continue;
      const Mark mark =
          during(colours::kInfo, first == 0 ? 0 : stepOf(first), end == thinks_.size() ? kNever : stepOf(end));
      Vec3 from = thinks_[first].origin;
      for (const Waypoint& waypoint : journey_.routes[thinks_[first].route]) {
        addFloorLine(overlay_, std::exchange(from, waypoint.place), waypoint.place, 2, mark, LineStyle::Dashed);
        addKey(overlay_, {"The way that it plans", colours::kInfo, {}, LineStyle::Dashed});
        if (waypoint.isGoal || waypoint.isPurely(Purpose::Corner)) continue;
        overlay_.markers.push_back({raised(waypoint.place, kLineLift), MarkerShape::Diamond, 11, mark});
        addKey(overlay_, {"A waypoint ahead", colours::kInfo, MarkerShape::Diamond});
        if (!waypoint.isDetour || !waypoint.node)
          overlay_.labels.push_back({waypoint.place, nameWaypoint(habitat_, leg.order, waypoint), mark});
      }
    }
  }

  void addDoors() {
    std::map<EntityId, PlaybackPosition> shownUntil;
    for (auto pose = journey_.poses.rbegin(); pose != journey_.poses.rend(); ++pose) {
      PlaybackPosition& until = shownUntil.try_emplace(pose->placed.entity, kNever).first->second;
      addPosedBox(*habitat_.site().level, pose->placed, during(kDoorColour, stepOf(pose->think), until), overlay_);
      until = stepOf(pose->think);
    }
    for (const auto& [door, until] : shownUntil) {
      addPosedBox(*habitat_.site().level, *habitat_.site().placed(door), during(kDoorColour, 0, until), overlay_);
      addKey(overlay_, {"A door that it uses", kDoorColour, MarkerShape::Frame});
    }
  }

  /// The culprit is marked from the first step on, so that the eye goes to where the walk will end.
  void addEnding(PlaybackPosition from) {
    const Leg& leg = journey_.last();
    const Colour colour = leg.arrives() ? colours::kGood : colours::kBad;
    const Bounds box = journey_.request.species.box();
    overlay_.boxes.push_back({box.moved(thinks_.back().origin), 2.5F, during(colour, from)});
    addKey(overlay_, {leg.arrives() ? "Where it arrives" : "Where it stops, and why", colour, MarkerShape::Frame});
    if (leg.arrives()) return;
    const std::optional<LocalMove> block = leg.ending == Ending::NoRoute ? leg.plan.direct : leg.block;
    const EntityId culprit = block ? block->blocker() : leg.culprit;
    const Mark mark{colours::kBad};
    if (culprit && culprit != kWorldEntity) addCulprit(culprit, mark);
    if (!block) return;
    addFloorLine(overlay_, leg.end, block->last.origin, 2.5F, during(colours::kBad, from), LineStyle::Dotted);
    overlay_.markers.push_back({raised(block->last.origin, kLineLift), MarkerShape::Cross, 14, mark});
    overlay_.labels.push_back({block->last.origin, nameBlocker(habitat_, journey_.request.species, *block), mark});
  }

 private:
  void addPin(Vec3 point, std::string text) {
    overlay_.markers.push_back({point, MarkerShape::Ring, 18, {colours::kText}});
    overlay_.labels.push_back({point, std::move(text), {colours::kText}});
  }

  void addCulprit(EntityId culprit, const Mark& mark) {
    const Site& site = habitat_.site();
    if (journey_.did(Choice::UsesDoor, culprit)) return;
    if (const PlacedModel* placed = site.placed(culprit)) addPosedBox(*site.level, *placed, mark, overlay_);
    for (const Creature& plant : habitat_.plants()) {
      if (plant.entity == culprit) overlay_.boxes.push_back({plant.bounds, 2, mark});
    }
    if (const std::optional<Monster> other = monsterOf(site, culprit))
      overlay_.boxes.push_back({other->species.box().moved(other->origin), 2, mark});
  }

  const Habitat& habitat_;
  const Journey& journey_;
  const std::vector<Think>& thinks_;
  Overlay& overlay_;
};

}  // namespace

void drawJourney(const Habitat& habitat, const Journey& journey, Overlay& overlay) {
  JourneyPainter painter(habitat, journey, overlay);
  painter.addEnds();
  painter.addTrail(true);
  painter.addWaypoints();
  painter.addMonster();
  painter.addDoors();
  painter.addEnding(journey.thinks.size() > 1 ? stepOf(journey.last().lastThink) : 0);
}

void drawJourneyAtRest(const Habitat& habitat, const Journey& journey, Overlay& overlay) {
  JourneyPainter painter(habitat, journey, overlay);
  painter.addEnds();
  painter.addTrail(false);
  painter.addEnding(0);
}

}  // namespace nodescope
