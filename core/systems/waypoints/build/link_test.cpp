#include "core/systems/waypoints/build/link_test.h"

#include <cmath>

namespace nodescope::waypoints {
namespace {

constexpr float kCrawlStepHeight = 1024;

bool needsFooting(const Node& node) {
  return node.type == NodeType::Ground ||
         (node.type == NodeType::Climb && (node.info & (info::kClimbFoot | info::kExits)) != 0);
}

bool waivesFit(const Node& node, std::size_t hull, Game game) {
  return (node.info >> info::kSpawnFlagShift & spawnFlagOfHull(hull, game)) != 0;
}

/// Two climb nodes must face the same way, on one ladder or one flight of steep stairs.
bool onOneClimb(const Node& from, const Node& to) {
  if (from.origin == to.origin) return true;
  const Frame frame = Frame::fromAngles({0, from.yaw, 0});
  if (glm::dot(frame.forward, Frame::fromAngles({0, to.yaw, 0}).forward) < 0.99F) return false;
  const Vec3 joining = frame.toLocal(to.origin - from.origin);
  const float slope = std::abs(joining.x) / glm::length(joining);
  return std::abs(joining.y) <= 0.01F && (slope <= 0.05F || std::abs(slope - 0.4472F) <= 0.05F);
}

}  // namespace

HullTrial tryHull(const BuildSite& site, const Node& from, const Node& to, std::size_t hull, bool explaining) {
  const Mover mover(site, hull, explaining);
  for (const Node* end : {&from, &to}) {
    if (waivesFit(*end, hull, site.game)) continue;
    const Vec3 place = site.position(*end, hull);
    if (!mover.fits(place)) return {0, Hindrance::NoRoom, end};
    if (needsFooting(*end) && !mover.stands(place)) return {0, Hindrance::NoFooting, end};
  }

  HullTrial trial;
  const auto tried = [&](Moves move, Attempt attempt) {
    if (attempt.passed()) trial.moves |= move;
    const bool passed = attempt.passed();
    if (explaining) trial.attempts.emplace_back(move, std::move(attempt));
    return passed;
  };
  const auto both = [&](NodeType type) { return from.type == type && to.type == type; };
  const Vec3 start = site.position(from, hull);
  const Vec3 end = site.position(to, hull);
  if (both(NodeType::Air)) {
    tried(kFly, mover.glide(start, end));
  } else if (from.type == NodeType::Air || to.type == NodeType::Air) {
    trial.refusal = Hindrance::AirAndOther;
  } else if (both(NodeType::Climb)) {
    tried(kClimb, onOneClimb(from, to) ? mover.glide(start, end) : Attempt{Obstacle::NotInLine});
  } else if (!mover.stands(start) || !mover.stands(end)) {
    return {0, Hindrance::NoFooting, mover.stands(start) ? &to : &from};
  } else if (!tried(kWalk, mover.walk(start, end, kStepHeight))) {
    if (site.game != Game::HalfLife2) tried(kCrawl, mover.walk(start, end, kCrawlStepHeight));
    if (both(NodeType::Ground) && !tried(kJump, mover.jump(start, end))) tried(kJump, mover.jump(end, start));
  }
  return trial;
}

}  // namespace nodescope::waypoints
