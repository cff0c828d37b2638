#include "core/systems/waypoints/network.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/base/io/text.h"
#include "core/systems/waypoints/node_classes.h"

namespace nodescope::waypoints {
namespace {

constexpr float kJumpOrClimbCost = 2;
constexpr float kAvoidCost = 10;
constexpr int kJumpHint = 901;
constexpr int kAllowsJumpUp = 65536;

Refusal judgeJump(Vec3 leap, const JumpLimits& limits) {
  if (leap.z > limits.rise) return Refusal::Rise;
  if (-leap.z > limits.drop) return Refusal::Drop;
  return glm::length(leap) > limits.distance ? Refusal::Distance : Refusal::None;
}

}  // namespace

bool makesNode(const Entity& entity) {
  // Alien Swarm has every class.
  return nodeTypeOf(entity, Game::AlienSwarm).has_value();
}

std::vector<EntityId> entitiesOfNodes(const Graph& graph, const Level* level) {
  std::vector<EntityId> entities(graph.nodes.size());
  if (level == nullptr) return entities;
  std::multimap<int, EntityId> byId;
  for (std::size_t index = 0; index < level->entities.size(); ++index) {
    if (makesNode(level->entities[index])) byId.emplace(level->entities[index].integer("nodeid"), EntityId(index));
  }
  for (std::size_t node = 0; node < entities.size(); ++node) {
    const auto found = byId.lower_bound(graph.nodes[node].editorId);
    if (found == byId.end() || found->first != graph.nodes[node].editorId) continue;
    entities[node] = found->second;
    byId.erase(found);
  }
  return entities;
}

std::size_t countZones(std::span<const Zone> zones) {
  return zones.empty() ? 0 : static_cast<std::size_t>(std::max(0, std::ranges::max(zones) - kFirstZone + 1));
}

std::string describeFlags(LinkFlags flags) {
  std::vector<std::string> titles;
  for (const FlagName& name : kFlagNames) {
    if ((flags & name.flag) != 0) titles.emplace_back(name.title);
  }
  return titles.empty() ? "none" : listed(titles);
}

Network::Network(Graph loaded, const Level* level)
    : graph_(std::move(loaded)), hulls_(hullsOf(graph_)), entities_(entitiesOfNodes(graph_, level)) {
  if (level != nullptr) switches_ = resolveSwitches(*level, graph_);
  linksByNode_ = linksByNode(graph_);
  byHand_.resize(graph_.links.size());
  lockedUntil_.resize(graph_.nodes.size());
  for (const EntityId id : entities_) {
    Hint& hint = hints_.emplace_back();
    if (!id) continue;
    const Entity& entity = level->entity(id);
    hint = {entity.integer("hinttype"), entity.hasFlag(kAllowsJumpUp)};
    // Hammer writes -1 for none.
    if (!entity.text("targetnode").empty() && entity.integer("targetnode") >= 0)
      hint.targetId = entity.integer("targetnode");
  }
  switchesByLink_.resize(graph_.links.size());
  for (std::size_t index = 0; index < switches_.size(); ++index) {
    for (const LinkId link : switches_[index].links) switchesByLink_[link.index()].push_back(index);
  }
  refresh();
}

NodeId Network::nodeOf(EntityId entity) const {
  const auto found = std::ranges::find(entities_, entity);
  return !entity || found == entities_.end() ? NodeId() : NodeId(found - entities_.begin());
}

LinkId Network::findLink(NodeId a, NodeId b) const {
  const auto found = std::ranges::find_if(linksAt(a), [&](LinkId link) { return graph_.link(link).other(a) == b; });
  return found == linksAt(a).end() ? LinkId() : *found;
}

std::vector<const LinkSwitch*> Network::switchesOf(LinkId link) const {
  std::vector<const LinkSwitch*> found;
  for (const std::size_t index : switchesByLink_[link.index()]) found.push_back(&switches_[index]);
  return found;
}

std::vector<Zone> Network::zonesFor(const Traveller& traveller) const {
  std::vector<Link> usable;
  for (std::size_t index = 0; index < graph_.links.size(); ++index) {
    if (eitherPassage(LinkId(index), traveller)) usable.push_back(graph_.links[index]);
  }
  return computeZones(graph_.nodes.size(), usable);
}

bool Network::passesWhileOff(LinkId link, const Traveller& traveller) const {
  const LinkSwitch* decider = deciderOf(link);
  if ((byHand_[link.index()].flags & kOff) != 0 || decider == nullptr || decider->allowed.empty()) return false;
  const bool named =
      nameMatches(decider->allowed, traveller.name) || nameMatches(decider->allowed, traveller.className);
  return named != decider->invertAllowed;
}

bool Network::isHintedJump(NodeId from, NodeId to) const {
  const Hint& start = hints_[from.index()];
  const Hint& end = hints_[to.index()];
  return start.type == kJumpHint && end.type == kJumpHint &&
         start.targetId.value_or(graph_.node(to).editorId) == graph_.node(to).editorId &&
         (graph_.node(from).origin.z > graph_.node(to).origin.z || start.allowsJumpUp || end.allowsJumpUp);
}

bool Network::suits(NodeId node, const Traveller& traveller) const {
  if (traveller.onlyHint != 0 && hints_[node.index()].type != traveller.onlyHint) return false;
  return std::ranges::any_of(linksAt(node), [&](LinkId link) {
    const Moves offered = graph_.link(link).moves[traveller.hull];
    return (offered & traveller.moves) != 0 || ((offered & kJump) != 0 && hints_[node.index()].type == kJumpHint);
  });
}

Passage Network::passage(LinkId link, NodeId from, const Traveller& traveller) const {
  const NodeId to = graph_.link(link).other(from);
  const Moves offered = graph_.link(link).moves[traveller.hull];
  const bool mayJump = traveller.moves != kFly && isHintedJump(from, to);
  const auto shared = static_cast<Moves>(offered & (traveller.moves | (mayJump ? kJump : 0)));
  if (shared == 0) return {0, offered == 0 ? Refusal::Hull : Refusal::Ability};
  if (traveller.onlyHint != 0 && hints_[to.index()].type != traveller.onlyHint) return {0, Refusal::Hint};
  const Vec3 along = position(to, traveller.hull) - position(from, traveller.hull);
  // It jumps only if it has no other way.
  const unsigned others = shared & ~static_cast<unsigned>(kJump);
  Passage result{others == 0 ? kJump : static_cast<Moves>(others & (0U - others)), Refusal::None, glm::length(along)};
  const LinkFlags set = flags(link);
  if (result.move == kJump) result.refusal = judgeJump(along, traveller.jump);
  if ((set & kBashable) != 0 && !traveller.bashes) result.refusal = Refusal::Bashable;
  if ((set & kStale) != 0) result.refusal = Refusal::Stale;
  if ((set & kOff) != 0 && !passesWhileOff(link, traveller)) result.refusal = Refusal::Off;
  result.cost = result.length * ((result.move & (kJump | kClimb)) != 0 ? kJumpOrClimbCost : 1) *
                ((set & kAvoid) != 0 || wear(link).danger > 0 ? kAvoidCost : 1);
  return result;
}

Passage Network::eitherPassage(LinkId link, const Traveller& traveller) const {
  const Passage there = passage(link, graph_.link(link).first, traveller);
  const Passage back = passage(link, graph_.link(link).second, traveller);
  return back && !there ? back : there;
}

std::string Network::tell(Refusal refusal, LinkId link, NodeId from, const Traveller& traveller) const {
  const Vec3 along = position(graph_.link(link).other(from), traveller.hull) - position(from, traveller.hull);
  switch (refusal) {
    case Refusal::Hull:
      return fmt::format("the {} hull does not pass", hulls_[traveller.hull].name);
    case Refusal::Ability:
      return "it cannot " + describeMoves(graph_.link(link).moves[traveller.hull]);
    case Refusal::Hint:
      return fmt::format("it goes only to nodes with hint type {}", traveller.onlyHint);
    case Refusal::Rise:
      return fmt::format("the jump rises {:.0f}, and its limit is {:.0f}", along.z, traveller.jump.rise);
    case Refusal::Drop:
      return fmt::format("the jump drops {:.0f}, and its limit is {:.0f}", -along.z, traveller.jump.drop);
    case Refusal::Distance:
      return fmt::format("the jump is {:.0f} long, and its limit is {:.0f}", glm::length(along),
                         traveller.jump.distance);
    case Refusal::Off:
      return "the link is off";
    case Refusal::Stale:
      return fmt::format("the link is stale{}{}",
                         wear(link).staleUntil == kForGood ? "" : " " + timeLeft(*this, wear(link).staleUntil),
                         obstaclesAt(link).empty() ? "" : ": " + nameOf(*obstaclesAt(link).front()) + " is in the way");
    case Refusal::Bashable:
      return "the way must be bashed open";
    case Refusal::None:
      break;
  }
  return {};
}

}  // namespace nodescope::waypoints
