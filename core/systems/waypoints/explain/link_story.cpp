#include "core/systems/waypoints/explain/link_story.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/base/io/text.h"
#include "core/level/source/prop_model.h"
#include "core/model/legend_keys.h"
#include "core/model/overlay/palette.h"
#include "core/systems/waypoints/build/link_test.h"
#include "core/systems/waypoints/build/neighbours.h"
#include "core/systems/waypoints/build/placement.h"
#include "core/systems/waypoints/explain/prop_doubt.h"
#include "core/systems/waypoints/explain/prop_drawing.h"

namespace nodescope::waypoints {
namespace {

constexpr Colour kBlockingProp = Colour::fromHex(0xE0A458, 70);
constexpr float kLargestDrawnProp = 1024;

std::string_view describe(Obstacle obstacle) {
  return std::array{"passes",
                    "is blocked",
                    "finds no floor within a step",
                    "has too little floor to stand on",
                    "arrives at the wrong height",
                    "hits a ceiling",
                    "is too far",
                    "is impossible, as the nodes are not lined up for it"}[static_cast<std::size_t>(obstacle)];
}

class Story {
 public:
  Story(const Recording& recording, NodeId from, NodeId to, std::size_t hull, LinkLines lines)
      : recording_(recording),
        site_(*recording.site),
        fromId_(from),
        toId_(to),
        from_(recording.graph.node(from)),
        to_(recording.graph.node(to)),
        hull_(hull),
        lines_(lines),
        way_{from_.origin, to_.origin} {}

  Answer tell() && {
    answer_.tables.push_back({"The build, step by step", {"Step", "Result"}});
    const bool reached = usable(fromId_) && usable(toId_) && (restored() || (inRange() && inSight() && kept()));
    if (reached) testHulls();
    const LinkId link = recording_.graph.findLink(fromId_, toId_);
    answer_.tone = Tone::Bad;
    answer_.headline = fmt::format("No link between nodes {} and {}: {}", fromId_.value, toId_.value, lastResult_);
    if (link) {
      const Moves moves = recording_.graph.link(link).moves[hull_];
      answer_.tone = moves != 0 ? Tone::Good : Tone::Warning;
      answer_.headline =
          fmt::format("Nodes {} and {} are linked; the {} hull {}", fromId_.value, toId_.value, site_.hulls[hull_].name,
                      moves != 0 ? "can " + describeMoves(moves) : "cannot pass");
    }
    answer_.facts = {{"linked", bool(link)}, {"step", lastStep_}, {"reason", lastResult_}, {"estimate", true}};
    addProps();
    answer_.notes.emplace_back("This is the rebuild, which is an estimate of the game's build.");
    for (const Node* end : {&from_, &to_}) {
      overlay().markers.push_back({end->origin, MarkerShape::Ring, 18, {colours::kHighlight}});
    }
    addKey(overlay(), {"The two nodes", colours::kHighlight, MarkerShape::Ring});
    return std::move(answer_);
  }

 private:
  Overlay& overlay() { return answer_.drawing.overlay; }

  const BuildEvent* find(BuildEventKind kind) const {
    const auto event = std::ranges::find_if(recording_.events, [&](const BuildEvent& candidate) {
      return candidate.kind == kind && candidate.node == fromId_ && candidate.other == toId_;
    });
    return event == recording_.events.end() ? nullptr : &*event;
  }

  bool step(std::string name, bool passed, std::string result) {
    answer_.tables[0].rows.push_back({{name, result}, passed ? Tone::Good : Tone::Bad});
    lastStep_ = lowerCase(name);
    lastResult_ = std::move(result);
    return passed;
  }

  /// Empty for the world's own brushes.
  std::string naming(std::string_view before, Blocker blocker) const {
    if (blocker.prop) return std::string(before) + nameOfProp(site_.world.props()[blocker.prop.index()]);
    return blocker.entity ? fmt::format("{}the func_physbox ent:{}", before, blocker.entity.value) : "";
  }

  void blame(Blocker blocker) {
    if (blocker.prop) blamed_.insert(blocker.prop);
  }

  void addProps() {
    const std::span<const StaticProp> props = site_.world.props();
    for (const NodeId id : {fromId_, toId_}) {
      const Node& node = recording_.graph.node(id);
      if (node.type != NodeType::Ground || (node.info & info::kNoDrop) != 0) continue;
      const SourceSweep drop = dropOfHull(site_, node, hull_);
      if (!drop.prop) continue;
      answer_.notes.push_back(fmt::format("At node {}, the {} hull {} {}.", id.value, site_.hulls[hull_].name,
                                          drop.startSolid ? "cannot drop, as it starts in" : "lands on",
                                          nameOfProp(props[drop.prop.index()])));
    }
    std::vector<std::string> models;
    for (const PropId id : blamed_) {
      models.push_back(displayText(props[id.index()].model));
      // A close-up is framed by all that is drawn, and would lose the nodes beside a whole cliff.
      if (glm::length(boundsOfProp(props[id.index()]).size()) > kLargestDrawnProp) continue;
      drawPropShape(props[id.index()], {kBlockingProp}, overlay());
      addKey(overlay(), {"The prop that is in the way", faded(kBlockingProp, 255), MarkerShape::Square});
    }
    const std::optional<std::string> doubt = doubtAlong(props, way_);
    if (doubt) answer_.notes.insert(answer_.notes.begin(), *doubt);
    answer_.facts.insert(answer_.facts.end(), {{"props", models}, {"unsure", doubt.has_value()}});
  }

  bool usable(NodeId id) {
    const Node& node = recording_.graph.node(id);
    if (fromId_ == toId_) return step("Placement", false, "they are the same node");
    if (node.type == NodeType::Deleted) {
      return step("Placement", false,
                  fmt::format("node {} was deleted, because another has the same origin", id.value));
    }
    if (node.fallen()) return step("Placement", false, fmt::format("node {} is too far above the floor", id.value));
    return true;
  }

  bool restored() {
    return find(BuildEventKind::Restored) != nullptr &&
           step("Pruning", true, "an info_node_link names the pair, so range, sight and pruning do not count");
  }

  bool inRange() {
    const float distance = glm::distance(from_.origin, to_.origin);
    const bool near = distance <= rangeTo(to_);
    if (!near) {
      const Vec3 limit = glm::mix(from_.origin, to_.origin, rangeTo(to_) / distance);
      overlay().lines.push_back({from_.origin, limit, 3, false, {colours::kGood}});
      overlay().lines.push_back({limit, to_.origin, 3, false, {colours::kBad}});
    }
    return step("Range", near, fmt::format("they are {:.0f} apart, and the limit is {:.0f}", distance, rangeTo(to_)));
  }

  bool inSight() {
    int clear = 0;
    Overlay blocked;
    std::vector<Blocker> blockers;
    for (const auto& [start, end] : sightLines(site_, from_, to_)) {
      const SourceSweep hit = site_.world.line(start, end, kStaticMask);
      blockers.push_back(Blocker::of(hit));
      clear += hit.blocked() ? 0 : 1;
      blocked.lines.push_back({start, hit.end, 2, false, {colours::kBad}});
      blocked.lines.push_back({hit.end, end, 1, false, {colours::kMuted}});
      blocked.markers.push_back({hit.end, MarkerShape::Cross, 11, {colours::kBad}});
    }
    if (clear > 0) return step("Sight", true, fmt::format("clear lines: {} of 4", clear));
    blocked.keys = {{"Where sight is blocked", colours::kBad, MarkerShape::Cross}};
    overlay().append(blocked);
    std::string result = "all four sight lines are blocked, the first at " + formatPoint(blocked.markers[0].position);
    result += naming(" by ", blockers[0]);
    const auto named = std::ranges::find_if(blockers, [](Blocker blocker) { return bool(blocker); });
    if (!blockers[0] && named != blockers.end()) result += naming(", and another by ", *named);
    for (const Blocker blocker : blockers) blame(blocker);
    return step("Sight", false, std::move(result));
  }

  bool kept() {
    const BuildEvent* pruned = find(BuildEventKind::Pruned);
    if (pruned == nullptr)
      return step("Pruning", true, fmt::format("node {} keeps node {}", fromId_.value, toId_.value));
    const Vec3 rival = recording_.graph.node(pruned->by).origin;
    way_.insert(way_.begin(), rival);
    if (lines_ == LinkLines::Drawn) {
      overlay().lines.push_back({from_.origin, to_.origin, 3, true, {colours::kBad}});
      overlay().lines.push_back({from_.origin, rival, 3, true, {colours::kGood}});
    }
    overlay().markers.push_back({rival, MarkerShape::Ring, 18, {colours::kGood}});
    addKey(overlay(), {"The nearer node", colours::kGood, MarkerShape::Ring});
    overlay().labels.push_back({rival, fmt::format("node {} is nearer", pruned->by.value), {colours::kText}});
    return step("Pruning", false,
                fmt::format("seen from node {}, node {} is nearer and within 22.5° of the same direction",
                            fromId_.value, pruned->by.value));
  }

  Blocker blockerOfFit(const HullTrial& trial, std::size_t hull) const {
    if (trial.refusal != Hindrance::NoRoom) return {};
    return Mover(site_, hull).blockerAt(site_.position(*trial.refusedAt, hull));
  }

  std::string account(const HullTrial& trial, std::size_t hull) const {
    const int end = (trial.refusedAt == &from_ ? fromId_ : toId_).value;
    if (trial.refusal == Hindrance::NoRoom)
      return fmt::format("it does not fit at node {}{}", end, naming(", because of ", blockerOfFit(trial, hull)));
    if (trial.refusal == Hindrance::NoFooting) return fmt::format("it cannot stand at node {}", end);
    if (trial.refusal == Hindrance::AirAndOther) return "air nodes link only to air nodes";
    std::string words;
    Moves previous = 0;
    for (const auto& [move, attempt] : trial.attempts) {
      words += fmt::format("{}the {}{} {}", words.empty() ? "" : "; ", describeMoves(move),
                           move == previous ? " back" : "", describe(attempt.obstacle));
      if (!attempt.passed() && !attempt.path.empty()) words += " at " + formatPoint(attempt.path.back());
      words += naming(attempt.obstacle == Obstacle::Wall ? " by " : ", on ", attempt.blocker);
      previous = move;
    }
    return words;
  }

  void testHulls() {
    Table table{"Hulls", {"Hull", "Moves", "Tests"}};
    std::size_t passing = 0;
    for (std::size_t hull = 0; hull < site_.hulls.size(); ++hull) {
      const HullTrial trial = tryHull(site_, from_, to_, hull, true);
      passing += trial.moves != 0 ? 1 : 0;
      table.rows.push_back({{site_.hulls[hull].name, describeMoves(trial.moves), account(trial, hull)},
                            trial.moves != 0 ? Tone::Good : Tone::Bad});
      if (hull != hull_) continue;
      blame(blockerOfFit(trial, hull));
      if (trial.refusedAt != nullptr) {
        const Vec3 place = site_.position(*trial.refusedAt, hull);
        overlay().boxes.push_back({site_.hulls[hull].box.moved(place), 2, {colours::kBad}});
        overlay().labels.push_back({place, site_.hulls[hull].name + " hull: " + account(trial, hull), {colours::kBad}});
        addKey(overlay(), {"The hull's box, stopped", colours::kBad, MarkerShape::Frame});
      }
      for (const auto& [move, attempt] : trial.attempts) draw(move, attempt);
      // A test that takes no step has no spot of its own.
      if (overlay().labels.empty()) {
        overlay().labels.push_back({(from_.origin + to_.origin) * 0.5F,
                                    site_.hulls[hull].name + " hull: " + account(trial, hull),
                                    {trial.moves != 0 ? colours::kGood : colours::kHighlight}});
      }
    }
    step("Hulls", passing > 0,
         passing > 0
             ? fmt::format("passed by {} of {}", passing, site_.hulls.size())
             : fmt::format("no hull passes. For the {} hull, {}", site_.hulls[hull_].name, table.rows[hull_].cells[2]));
    answer_.tables.push_back(std::move(table));
    if (const BuildEvent* limit = find(BuildEventKind::LinkLimit)) {
      step("Link limit", false, fmt::format("node {} already has {} links", limit->by.value, kMaxLinksPerNode));
    }
  }

  void draw(Moves move, const Attempt& attempt) {
    blame(attempt.blocker);
    if (move == kJump) way_.insert(way_.end(), attempt.path.begin(), attempt.path.end());
    std::vector<std::string>& steps = answer_.drawing.steps;
    const Colour passing = move == kJump ? colours::kInfo : colours::kGood;
    const Colour colour = attempt.passed() ? passing : colours::kWarning;
    for (std::size_t index = 1; index < attempt.path.size(); ++index) {
      const bool last = index + 1 == attempt.path.size();
      const Vec3 place = attempt.path[index];
      steps.push_back(fmt::format("The {} {} {}", describeMoves(move),
                                  last ? std::string(describe(attempt.obstacle)) + " at" : "reaches",
                                  formatPoint(place)));
      const auto now = static_cast<PlaybackPosition>(steps.size());
      if (lines_ == LinkLines::Drawn || move == kJump) {
        overlay().lines.push_back({attempt.path[index - 1], place, 3, false, {.colour = colour, .from = now}});
      } else {
        overlay().markers.push_back({place, MarkerShape::Disc, 5, {.colour = colour, .from = now}});
      }
      const Mark box{
          .colour = last && !attempt.passed() ? colours::kBad : colour, .from = now, .until = last ? kNever : now + 1};
      overlay().boxes.push_back({site_.hulls[hull_].box.moved(place), 1.5F, box});
      if (!last) continue;
      const std::string words =
          fmt::format("{} hull: the {} {}", site_.hulls[hull_].name, describeMoves(move), describe(attempt.obstacle));
      overlay().labels.push_back({place, words, box});
      addKey(overlay(),
             {fmt::format("Steps of a {} that {}", describeMoves(move), attempt.passed() ? "passes" : "fails"), colour,
              MarkerShape::Disc});
      addKey(overlay(), {attempt.passed() ? "The hull's box, arrived" : "The hull's box, stopped", box.colour,
                         MarkerShape::Frame});
    }
    if (answer_.path.empty() || attempt.passed()) answer_.path = attempt.path;
  }

  const Recording& recording_;
  const BuildSite& site_;
  NodeId fromId_;
  NodeId toId_;
  const Node& from_;
  const Node& to_;
  std::size_t hull_;
  LinkLines lines_;
  std::vector<Vec3> way_;    ///< Where a prop could change the answer.
  std::set<PropId> blamed_;  ///< In the way of sight, or of the hull that is drawn.
  Answer answer_;
  std::string lastStep_;
  std::string lastResult_;
};

}  // namespace

Answer explainLink(const Recording& recording, NodeId a, NodeId b, std::size_t hull, LinkLines lines) {
  // The lower node decides.
  return Story(recording, std::min(a, b), std::max(a, b), hull, lines).tell();
}

}  // namespace nodescope::waypoints
