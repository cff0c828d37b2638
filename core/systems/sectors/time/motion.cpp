#include "core/systems/sectors/time/motion.h"

#include <glm/trigonometric.hpp>

#include "core/base/math/polyline.h"

namespace nodescope::sectors {
namespace {

/// How long a lift stays at each end.
constexpr double kRestSeconds = 3;

/// How far along the line its nearest point to `place` lies. A train may be under way when the map has begun.
double distanceTo(const Exact3& place, std::span<const Exact3> line) {
  std::pair best(glm::distance(place, line.front()), 0.0);
  double passed = 0;
  for (std::size_t index = 1; index < line.size(); ++index) {
    const Exact3 leg = line[index] - line[index - 1];
    const double length = std::max(glm::length(leg), kWeld);
    const double along = std::clamp(glm::dot(place - line[index - 1], leg) / length, 0.0, length);
    best = std::min(best, {glm::distance(place, line[index - 1] + leg * (along / length)), passed + along});
    passed += glm::length(leg);
  }
  return best.second;
}

double degreesOf(const Exact3& direction) {
  return glm::degrees(std::atan2(direction.y, direction.x));
}

}  // namespace

Motion::Motion(const SectorMap& ground, BodyIndex body, const Schedule& schedule)
    : ground_(&ground),
      body_(&ground.arrangement.body(body)),
      schedule_(schedule),
      start_(ground.arrangement.placementOf(body)) {
  const Pose pose = ground.arrangement.poseOf(body);
  const Bounds box = pose.toWorld(body_->bounds);
  foot_ = {box.centre().x, box.centre().y, box.low.z};
  heading_ = pose.turn(body_->bounds.size().x >= body_->bounds.size().y ? Exact3(1, 0, 0) : Exact3(0, 1, 0));
  points_ = {foot_};
  if (start_.overturned) return;
  if (!schedule.path.empty()) {
    followPath();
  } else if (schedule.runs && !body_->travel.empty()) {
    followTravel();
  }
  length_ = lengthOf(points_);
  if (length_ < 1) course_ = Course::Once;
}

void Motion::followPath() {
  points_.insert(points_.end(), schedule_.path.begin(), schedule_.path.end());
  speed_ = schedule_.speed.value_or(Schedule::kUsualSpeed);
  // A brush entity has no front, so the end that points along the path becomes it.
  if (body_->entity && glm::dot(heading_, points_[1] - foot_) < 0) heading_ = -heading_;
}

void Motion::followTravel() {
  const std::vector<Exact3>& travel = body_->travel;
  points_ = travel;
  begun_ = start_.travelled ? lengthOf(travel) * *start_.travelled : distanceTo(body_->pose.origin, travel);
  speed_ = schedule_.speed.value_or(body_->speed);
  course_ = body_->course;
  if (course_ == Course::Round) points_.push_back(travel.front());
  const Exact3 toFoot = foot_ - pointAt(begun_);
  for (Exact3& point : points_) point += toFoot;
}

double Motion::secondsOfARound() const {
  if (length_ < 1) return 0;
  if (course_ == Course::ThereAndBack) return 2 * (length_ / speed_ + kRestSeconds);
  return (course_ == Course::Round ? length_ : length_ - begun_) / speed_;
}

double Motion::endsAt() const {
  return schedule_.overturns.value_or(schedule_.setsOff + secondsOfARound());
}

double Motion::distanceAt(double seconds) const {
  const double gone = begun_ + speed_ * std::max(seconds - schedule_.setsOff, 0.0);
  if (course_ == Course::Once) return std::min(gone, length_);
  if (course_ == Course::Round) return std::fmod(gone, length_);
  const double oneWay = length_ + speed_ * kRestSeconds;
  const double inRound = std::fmod(gone, 2 * oneWay);
  return inRound < oneWay ? std::min(inRound, length_) : std::max(length_ - (inRound - oneWay), 0.0);
}

Exact3 Motion::pointAt(double distance) const {
  return distance < 0 ? points_.front() + heading_ * distance : pointAlong(points_, distance);
}

Placement Motion::at(double seconds) const {
  constexpr double kBump = 32;
  constexpr double kDip = 64;
  Placement placement = start_;
  placement.overturned |= schedule_.overturns && seconds >= *schedule_.overturns - 1e-6;
  const double distance = distanceAt(std::min(seconds, schedule_.overturns.value_or(seconds)));
  if (distance == begun_) return placement;
  Exact3 point = pointAt(distance);
  if (!schedule_.path.empty()) {
    // Its back follows in its track, so that it swings round corners.
    const Exact3 along = point - pointAt(distance - std::max(body_->bounds.size().x, body_->bounds.size().y) / 2);
    if (glm::length(Exact2(along)) > kWeld) placement.yaw += degreesOf(along) - degreesOf(heading_);
    if (const std::optional<Spot> under = ground_->groundAt(point, kBump, kDip)) point = under->point;
  }
  placement.moved += point - foot_;
  return placement;
}

std::vector<Exact3> Motion::track() const {
  return points_;
}

}  // namespace nodescope::sectors
