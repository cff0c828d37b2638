#include "tests/reference/plain_builder.h"

#include <cmath>
#include <numbers>

#include "core/nodegraph/routing/usable_links.h"
#include "core/nodegraph/stages/inline_rule.h"
#include "core/nodegraph/stages/place.h"
#include "core/nodegraph/stages/walk.h"
#include "tests/reference/plain_world.h"

namespace nodescope::reference {
namespace {

struct PlainBuild {
  const Site& site;
  PlainWorld world{site};
  Recording out{};
  std::vector<std::vector<std::size_t>> links{};

  void note(EventKind kind, std::size_t subject, int detail = 0) {
    out.events.push_back({kind, static_cast<std::uint8_t>(detail), static_cast<std::uint32_t>(subject)});
  }

  bool fail(StopReason reason, std::size_t node) {
    out.stop = BuildStop{reason, NodeIndex(node)};
    note(EventKind::Stopped, node);
    return false;
  }

  bool linkAll() {
    for (std::size_t a = 0; a < out.nodes.size(); ++a) {
      for (std::size_t b = 0; b < out.nodes.size(); ++b) {
        if (a == b || out.nodes[a].kind != out.nodes[b].kind) continue;
        const Sweep there = world.sight(out.nodes[a].position, out.nodes[b].position);
        if (there.startSolid) continue;
        if (there.fraction < 1) {
          const Sweep back = world.sight(out.nodes[b].position, out.nodes[a].position);
          if (back.entity != there.entity || there.entity == kWorldEntity) continue;
        }
        links[a].push_back(out.candidates.size());
        note(EventKind::Linked, out.candidates.size());
        out.candidates.push_back({NodeIndex(a), NodeIndex(b), there.entity});
        if (std::ssize(links[a]) == site.profile.linkCap()) return fail(StopReason::TooManyLinks, a);
      }
    }
    return !out.candidates.empty() || fail(StopReason::NoLinks, 0);
  }

  bool passes(const PlacedNode& from, const PlacedNode& to, Hull hull) const {
    if (hull == Hull::Fly) {
      const float lift = site.profile.flyLift;
      return world.sweep(boxOf(hull), raised(from.position, lift), raised(to.position, lift), SweepFilter::Sight)
          .clear();
    }
    const Course course = courseBetween(from, to, site.profile);
    const double radians = static_cast<float>(course.heading * std::numbers::pi * 2 / 360);
    const float distance = glm::length(Vec2(course.target - course.start));
    Vec3 origin = course.start;
    if (course.startFall > 0) world.fall(boxOf(hull), origin, course.startFall);
    for (float done = 0; done < distance; done += 16) {
      const float length = done + 16 >= distance - 1 ? distance - done - 1 : 16;
      const Vec3 move(std::cos(radians) * length, std::sin(radians) * length, 0);
      if (!(course.swims ? world.swimStep(boxOf(hull), origin, move)
                         : world.walkStep(boxOf(hull), origin, move, site.profile.walk)))
        return false;
    }
    return glm::length(origin - course.target) <= 64;
  }

  bool survivesWalk(std::size_t index) {
    Candidate& link = out.candidates[index];
    for (const Hull hull : kHulls) {
      if ((link.bits & bitOf(hull)) == 0) continue;
      const bool passed = passes(out.node(link.from), out.node(link.to), hull);
      note(passed ? EventKind::HullPassed : EventKind::HullFailed, index, static_cast<int>(hull));
      if (!passed) link.bits &= hull == Hull::Fly ? 7 : 8 | (bitOf(hull) - 1);
    }
    link.fate = link.bits != 0 ? Fate::Final : Fate::WalkRejected;
    note(link.bits != 0 ? EventKind::WalkKept : EventKind::WalkRejected, index);
    return link.bits != 0;
  }

  Bearing bearing(std::size_t index) const { return {out, out.candidates[index].from, out.candidates[index].to}; }

  bool survivesInline(std::size_t index) {
    Candidate& link = out.candidates[index];
    for (const std::size_t other : links[link.from.index()]) {
      if (link.fate == Fate::Final && bearing(index).isRejectedBy(bearing(other))) {
        link.fate = Fate::InlineRejected;
        link.through = out.candidates[other].to;
      }
    }
    note(link.fate == Fate::Final ? EventKind::InlineKept : EventKind::InlineRejected, index);
    return link.fate == Fate::Final;
  }

  void sift(bool (PlainBuild::*survives)(std::size_t)) {
    for (auto& own : links) {
      for (std::size_t slot = 0; slot < own.size(); ++slot) {
        if ((this->*survives)(own[slot])) continue;
        own[slot--] = own.back();
        own.pop_back();
      }
    }
  }

  void renumber() {
    std::vector<std::size_t> mentions{0};
    for (const auto& own : links) {
      for (const std::size_t index : own) mentions.push_back(out.candidates[index].to.index());
    }
    for (std::size_t node = 0; node < out.nodes.size(); ++node) mentions.push_back(node);
    out.numbers.resize(out.nodes.size());
    for (const std::size_t node : mentions) {
      if (out.numbers[node]) continue;
      out.numbers[node] = NodeNumber(out.indices.size());
      out.indices.emplace_back(node);
      note(EventKind::Renumbered, node);
    }
    out.graph.nodes.resize(out.nodes.size());
    for (std::size_t old = 0; old < links.size(); ++old) {
      GraphNode& node = out.graph.nodes[out.numbers[old].index()];
      node.firstLink = static_cast<std::uint32_t>(out.graph.links.size());
      node.linkCount = static_cast<std::uint32_t>(links[old].size());
      for (const std::size_t index : links[old]) {
        const Candidate& link = out.candidates[index];
        const std::string model(link.entity ? site.level->entity(link.entity).text("model").substr(0, 4) : "");
        out.graph.links.push_back({out.numbers[old], out.numbers[link.to.index()], link.bits, bool(link.entity), model,
                                   bearing(index).distance});
        out.linkCandidates.push_back(static_cast<std::uint32_t>(index));
      }
    }
    note(EventKind::HashBuilt, 0);
    note(EventKind::RegionsBuilt, 0);
  }
};

}  // namespace

Recording buildPlainly(const Site& site, bool tables, const Progress& progress) {
  PlainBuild build{site};
  Recording& out = build.out;
  out.distances = site.profile.distances;
  out.nodes = placeNodes(site);
  out.nodes.resize(std::min<std::size_t>(out.nodes.size(), site.profile.nodeCap()));
  build.links.resize(out.nodes.size());
  for (std::size_t node = 0; node < out.nodes.size(); ++node) build.note(EventKind::Placed, node);
  if (out.nodes.empty()) out.stop = BuildStop{StopReason::NoNodes};
  progress.report("Linking nodes", 0);
  if (out.stop || !build.linkAll()) return out;
  progress.report("Walking links", 0);
  build.sift(&PlainBuild::survivesWalk);
  progress.report("Rejecting inline links", 0);
  build.sift(&PlainBuild::survivesInline);
  build.renumber();
  if (!tables) return out;
  progress.report("Routing", 0);
  routePlainly(out.graph, passagesOf(out, site));
  for (int table = 0; table < 8; ++table) {
    for (const NodeIndex node : out.indices) build.note(EventKind::RowWritten, node.index(), table);
  }
  return out;
}

}  // namespace nodescope::reference
