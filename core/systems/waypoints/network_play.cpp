// What changes in a Network while the game runs.

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "core/systems/waypoints/network.h"

namespace nodescope::waypoints {
namespace {

/// The box of the hull that is likeliest to come along the link must pass the obstacle.
bool standsInLink(const Network& network, const PlacedObstacle& obstacle, const Link& link) {
  const std::uint32_t passing = link.hulls();
  const auto hull = static_cast<std::size_t>(std::countr_zero(passing));
  if (hull >= network.hulls().size()) return false;
  const Bounds box = obstacle.bounds();
  const Bounds& own = network.hulls()[hull].box;
  return crosses({box.low - own.high, box.high - own.low}, network.position(link.first, hull),
                 network.position(link.second, hull));
}

}  // namespace

std::string timeLeft(const Network& network, float until) {
  return until == kForGood ? "for good" : fmt::format("for {:.4g} s more", until - network.now());
}

std::string nameOf(const PlacedObstacle& obstacle) {
  return fmt::format("{} {}", obstacle.kind, obstacle.number);
}

void Network::refresh() {
  flags_.resize(graph_.links.size());
  wear_ = byHand_;
  for (const LinkSwitch& each : switches_) {
    for (const LinkId link : each.links) {
      if (each.precise) wear_[link.index()].flags |= kPrecise;
      if (each.kind == LinkSwitch::Kind::Radial && !each.on) wear_[link.index()].staleUntil = kForGood;
    }
  }
  std::vector<Link> open;
  for (LinkId id(0); id.index() < flags_.size(); ++id.value) {
    LinkWear& wear = wear_[id.index()];
    for (const PlacedObstacle* obstacle : obstaclesAt(id)) {
      wear.staleUntil = std::max(wear.staleUntil, obstacle->until);
      ++wear.danger;
    }
    const LinkSwitch* decider = deciderOf(id);
    flags_[id.index()] = static_cast<LinkFlags>(wear.flags | (decider != nullptr && !decider->on ? kOff : 0) |
                                                (wear.staleUntil > now_ ? kStale : 0));
    if ((flags(id) & kOff) == 0) open.push_back(graph_.link(id));
  }
  zones_ = computeZones(graph_.nodes.size(), open);
}

const LinkSwitch* Network::deciderOf(LinkId link) const {
  const LinkSwitch* last = nullptr;
  for (const std::size_t index : switchesByLink_[link.index()]) {
    const LinkSwitch& each = switches_[index];
    if (each.kind != LinkSwitch::Kind::Radial && (last == nullptr || each.lastAct >= last->lastAct)) last = &each;
  }
  return last;
}

void Network::act(EntityId entity, bool on) {
  for (LinkSwitch& each : switches_) {
    if (each.entity != entity) continue;
    each.on = on;
    each.lastAct = ++acts_;
  }
}

void Network::setSwitch(EntityId entity, bool on) {
  act(entity, on);
  refresh();
}

void Network::setFlag(LinkId link, LinkFlags flag, bool set, float seconds) {
  LinkWear& byHand = byHand_[link.index()];
  if (flag == kStale) {
    byHand.staleUntil = set ? now_ + seconds : 0;
  } else {
    byHand.flags = static_cast<LinkFlags>(set ? byHand.flags | flag : byHand.flags & ~flag);
  }
  for (const std::size_t index : switchesByLink_[link.index()]) {
    LinkSwitch& each = switches_[index];
    if (!set && flag == (each.kind == LinkSwitch::Kind::Radial ? kStale : kOff)) each.on = true;
    if (!set && flag == kPrecise) each.precise = false;
  }
  refresh();
}

void Network::setDanger(LinkId link, int count) {
  byHand_[link.index()].danger = count;
  refresh();
}

void Network::lock(NodeId node, float seconds) {
  lockedUntil_[node.index()] = now_ + seconds;
}

void Network::put(PlacedObstacle obstacle) {
  if (obstacle.number == 0) obstacle.number = ++obstaclesPut_;
  std::erase_if(obstacles_, [&](const PlacedObstacle& other) { return other.number == obstacle.number; });
  obstacles_.push_back(std::move(obstacle));
  refresh();
}

void Network::takeAway(int obstacle) {
  std::erase_if(obstacles_, [&](const PlacedObstacle& each) { return each.number == obstacle; });
  refresh();
}

const PlacedObstacle* Network::obstacle(int number) const {
  const auto found = std::ranges::find(obstacles_, number, &PlacedObstacle::number);
  return found == obstacles_.end() ? nullptr : &*found;
}

std::vector<const PlacedObstacle*> Network::obstaclesAt(LinkId link) const {
  std::vector<const PlacedObstacle*> found;
  for (const PlacedObstacle& each : obstacles_) {
    if (standsInLink(*this, each, graph_.link(link))) found.push_back(&each);
  }
  return found;
}

std::vector<LinkId> Network::linksThrough(const PlacedObstacle& obstacle) const {
  std::vector<LinkId> links;
  for (LinkId id(0); id.index() < graph_.links.size(); ++id.value) {
    if (standsInLink(*this, obstacle, graph_.link(id))) links.push_back(id);
  }
  return links;
}

void Network::fire(const Connections& connections, EntityId entity, std::string_view output) {
  if (!outputs_) outputs_.emplace(connections);
  outputs_->fire(entity, output, now_);
}

float Network::nextOutput() const {
  return outputs_ ? outputs_->nextTime().value_or(kForGood) : kForGood;
}

float Network::nextChange() const {
  float next = nextOutput();
  const auto note = [&](float time) { next = time > now_ ? std::min(next, time) : next; };
  for (const LinkWear& wear : byHand_) note(wear.staleUntil);
  for (const PlacedObstacle& each : obstacles_) note(each.until);
  std::ranges::for_each(lockedUntil_, note);
  return next;
}

Elapsed Network::deliverUntil(float time) {
  Elapsed elapsed;
  for (std::size_t events = 0; nextOutput() <= time; ++events) {
    if (events + elapsed.arrivals.size() > kMostArrivals) {
      outputs_->clear();
      elapsed.isEndless = true;
      break;
    }
    now_ = nextOutput();
    for (const Arrival& arrival : outputs_->advance()) {
      if (arrival.switchesLinks()) act(arrival.target, arrival.kind == Response::Kind::LinksOn);
      elapsed.arrivals.push_back(arrival);
    }
  }
  return elapsed;
}

Elapsed Network::runUntil(float time) {
  Elapsed elapsed = deliverUntil(time + kTimeSlack);
  now_ = std::max(now_, time);
  while (nextChange() <= time + kTimeSlack) now_ = nextChange();
  std::erase_if(obstacles_, [this](const PlacedObstacle& each) { return each.until <= now_; });
  refresh();
  return elapsed;
}

void Network::runUntilQuiet(float latest) {
  deliverUntil(latest);
  runUntil(now_);
}

}  // namespace nodescope::waypoints
