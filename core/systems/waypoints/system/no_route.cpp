#include "core/systems/waypoints/system/no_route.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/graph/breadth_first.h"
#include "core/base/io/text.h"
#include "core/model/legend_keys.h"
#include "core/model/overlay/palette.h"
#include "core/systems/waypoints/explain/prop_doubt.h"
#include "core/systems/waypoints/fixing/misses.h"
#include "core/systems/waypoints/fixing/trial.h"
#include "core/systems/waypoints/system/obstacles.h"
#include "core/systems/waypoints/system/waypoint_overlay.h"
#include "core/systems/waypoints/system/why.h"
#include "core/systems/waypoints/system/wiring.h"

namespace nodescope::waypoints {
namespace {

constexpr std::size_t kMostMisses = 5;
constexpr std::size_t kMostRefusedLinks = 12;

/// `leads(link, node)` says whether the search goes on from the node along the link.
template <class Leads>
std::vector<NodeId> spreadFrom(const Network& network, NodeId start, const Leads& leads) {
  BreadthFirst search(network.graph().nodes.size());
  std::vector<NodeId> nodes;
  for (const std::uint32_t node : search.spread(start.index(), [&](std::uint32_t index, const auto&reach) {
         for (const LinkId link : network.linksAt(NodeId(index))) {
           if (leads(link, NodeId(index))) reach(network.graph().link(link).other(NodeId(index)).index());
         }
       }))
    nodes.emplace_back(node);
  std::ranges::sort(nodes);
  return nodes;
}

std::vector<NodeId> reachOf(const Network& network, NodeId start, const Traveller& traveller) {
  return spreadFrom(network, start,
                    [&](LinkId link, NodeId from) { return bool(network.passage(link, from, traveller)); });
}

bool isAmong(std::span<const NodeId> sorted, NodeId node) {
  return std::ranges::binary_search(sorted, node);
}

class NoRouteStory {
 public:
  NoRouteStory(const View& view, const Traveller& traveller, RouteEnds ends, Answer& answer, Overlay& overlay,
               const Progress& progress)
      : view_(view),
        network_(*view.network),
        traveller_(traveller),
        ends_(ends),
        answer_(answer),
        overlay_(overlay),
        progress_(progress),
        site_(view.level() != nullptr ? view.live->map().site().get() : nullptr),
        near_(reachOf(network_, ends.start, traveller)),
        far_(spreadFrom(network_, ends.goal, [this](LinkId link, NodeId to) {
          return bool(network_.passage(link, view_.graph().link(link).other(to), traveller_));
        })) {}

  void tell() {
    drawZones();
    // A way that is only shut for now, or for this NPC, needs no new node.
    const bool hasLinks = addRefusedLinks();
    std::vector<Miss> misses = nearestMisses(network_, site_, near_, far_, traveller_.hull, kMostMisses);
    const bool isMended = !hasLinks && offerBridge(misses);
    if (!hasLinks && !isMended) addChain();
    if (hasLinks) noteLinksOfOtherHulls();
    if (!hasLinks) addMisses("Nearest misses", misses);
    if (misses.empty() && !hasLinks) answer_.advice = "Air nodes link only to air nodes, so pick two of one kind.";
    std::vector<double> pairs;
    for (const Miss& miss : misses) pairs.insert(pairs.end(), {double(miss.from.value), double(miss.to.value)});
    answer_.facts.push_back({"nearestMisses", std::move(pairs)});
  }

 private:
  void drawZones() {
    for (const NodeId node : near_)
      overlay_.markers.push_back({view_.at(node), MarkerShape::Disc, 10, {colours::kGood}});
    for (const NodeId node : far_)
      overlay_.markers.push_back({view_.at(node), MarkerShape::Square, 10, {colours::kInfo}});
    addKey(overlay_, {"The start's zone", colours::kGood, MarkerShape::Disc});
    addKey(overlay_, {"The goal's zone", colours::kInfo, MarkerShape::Square});
    answer_.cause =
        fmt::format("The start's zone has {} and the goal's has {}, and no link that it can use joins them.",
                    counted(near_.size(), "node"), far_.size());
    answer_.facts.push_back(Fact::number("startZoneNodes", near_.size()));
    answer_.facts.push_back(Fact::number("goalZoneNodes", far_.size()));
  }

  /// The hull's own links out of the start's zone, behind which its links go on to the goal. False if there are none.
  bool addRefusedLinks() {
    const auto isForHull = [&](LinkId link) { return view_.graph().link(link).moves[traveller_.hull] != 0; };
    const auto isLongJump = [&](LinkId link, NodeId from) {
      const Traveller jumper{.hull = traveller_.hull, .moves = kJump, .jump = traveller_.jump};
      const Refusal refusal = network_.passage(link, from, jumper).refusal;
      return refusal == Refusal::Rise || refusal == Refusal::Drop || refusal == Refusal::Distance;
    };
    const std::vector<NodeId> beyond = spreadFrom(network_, ends_.goal, [&](LinkId link, NodeId from) {
      return isForHull(link) && !isAmong(near_, view_.graph().link(link).other(from));
    });
    Table table{"Links that would lead on", {"Link", "Why not"}};
    bool isOnlyShut = false;
    for (const NodeId from : near_) {
      for (const LinkId link : network_.linksAt(from)) {
        const NodeId to = view_.graph().link(link).other(from);
        if (!isForHull(link) || !isAmong(beyond, to) || table.rows.size() == kMostRefusedLinks) continue;
        const Refusal refusal = network_.passage(link, from, traveller_).refusal;
        isOnlyShut |= refusal != Refusal::Ability && !isLongJump(link, from);
        if (refusal == Refusal::Hint)
          answer_.advice = fmt::format("Give the nodes on its way hint type {}.", traveller_.onlyHint);
        table.rows.push_back(
            {{fmt::format("{} → {}", from.value, to.value), network_.tell(refusal, link, from, traveller_)},
             Tone::Warning,
             itemOf(link)});
        markLink(view_, link, overlay_, colours::kWarning);
        addKey(overlay_, {"A link that would lead on", colours::kWarning});
        offerSwitches(link);
      }
    }
    if (!table.rows.empty()) answer_.tables.push_back(std::move(table));
    return isOnlyShut;
  }

  /// They are drawn, and look like a way round.
  void noteLinksOfOtherHulls() {
    std::vector<std::string> pairs;
    for (const NodeId from : near_) {
      for (const LinkId link : network_.linksAt(from)) {
        const NodeId to = view_.graph().link(link).other(from);
        if (view_.graph().link(link).moves[traveller_.hull] == 0 && isAmong(far_, to))
          pairs.push_back(fmt::format("{} → {}", from.value, to.value));
      }
    }
    if (!pairs.empty()) answer_.cause += fmt::format(" Only other hulls can take {}.", listed(pairs, 4));
  }

  void offerSwitches(LinkId link) {
    for (const LinkSwitch* which : network_.switchesOf(link)) {
      if (which->on) continue;
      addOffer(answer_, offerToSwitch(view_, *which));
      addCuesOf(view_, *which, answer_);
    }
    for (const PlacedObstacle* obstacle : network_.obstaclesAt(link)) {
      addOffer(answer_, offerToRemove(*obstacle));
      answer_.advice = "Drag the obstacle aside in the view, or take it away.";
    }
  }

  /// The first harmless bridge over which the traveller gets across.
  std::optional<Fix> findFix(const Miss& miss) const {
    if (site_ == nullptr || traveller_.hull >= site_->hulls.size()) return std::nullopt;
    for (const Bridge& bridge :
         findBridges(*site_, view_.graph().node(miss.from), view_.graph().node(miss.to), traveller_.hull, progress_)) {
      const Trial trial = tryProposal(*view_.live, Proposal::adding(bridge), progress_);
      const NodeId start = trial.numbers[miss.from.index()];
      if (trial.isHarmless() && start &&
          isAmong(reachOf(*trial.after->network(), start, traveller_), trial.numbers[miss.to.index()]))
        return describeTrial(*view_.live, trial);
    }
    return std::nullopt;
  }

  void offer(const Fix& fix) {
    const std::vector<Change> changes = fix.changes();
    answer_.offers.insert(answer_.offers.begin(), {fix.title, changes.front(), {changes.begin() + 1, changes.end()}});
    overlay_.append(fix.preview);
    std::vector<Vec3> places;
    for (const NodeEdit& edit : fix.edits) places.push_back(*edit.to);
    if (auto doubt = doubtAlong(*view_.level(), places)) answer_.notes.push_back(std::move(*doubt));
    answer_.facts.push_back({"addNodesAt", std::move(places)});
  }

  /// With the fewest nodes. The miss that it closes comes first.
  bool offerBridge(std::vector<Miss>& misses) {
    std::optional<Fix> best;
    for (auto miss = misses.begin(); miss != misses.end() && (!best || best->edits.size() > 1); ++miss) {
      std::optional<Fix> fix = findFix(*miss);
      if (!fix || (best && best->edits.size() <= fix->edits.size())) continue;
      best = std::move(fix);
      std::rotate(misses.begin(), miss, miss + 1);
    }
    if (!best) return false;
    answer_.advice = fmt::format("{}. In a test build, that joins nodes {} and {} and loses no route.", best->title,
                                 misses.front().from.value, misses.front().to.value);
    offer(*best);
    return true;
  }

  /// Where the two zones are no neighbours, the gaps between those that lie on the way.
  void addChain() {
    std::vector<std::vector<NodeId>> sets{near_, far_};
    for (std::vector<NodeId>& zone : nodesByZone(network_.zonesFor(traveller_))) {
      std::erase_if(zone, [this](NodeId node) { return isAmong(near_, node) || isAmong(far_, node); });
      if (!zone.empty()) sets.push_back(std::move(zone));
    }
    const std::vector<Miss> chain = chainOfMisses(network_, site_, sets, 0, 1, traveller_.hull);
    if (chain.size() < 2) return;
    answer_.advice = fmt::format("The easiest way leads over {}, so it has {} gaps.",
                                 counted(chain.size() - 1, "other zone"), chain.size());
    for (const Miss& gap : chain) {
      const std::optional<Fix> fix = findFix(gap);
      if (!fix) continue;
      answer_.advice +=
          fmt::format(" To close the one from {} to {}: {}.", gap.from.value, gap.to.value, lowerCase(fix->title));
      offer(*fix);
      break;
    }
    addMisses("Gaps on the way over other zones", chain);
  }

  void addMisses(std::string title, std::span<const Miss> misses) {
    Table table{std::move(title), {"Pair", "Why not"}};
    for (const auto& [from, to, cost] : misses) {
      const std::string pair = fmt::format("{} → {}", from.value, to.value);
      const LinkId link = network_.findLink(from, to);
      TableRow row{{pair, link ? network_.tell(network_.passage(link, from, traveller_).refusal, link, from, traveller_)
                               : whyNotLinked(view_, from, to, traveller_.hull, progress_)}};
      row.place = Bounds::between(view_.at(from), view_.at(to));
      if (site_ != nullptr) {
        row.followUp = {"Why",
                        "why",
                        {{"from", std::to_string(from.value)},
                         {"to", std::to_string(to.value)},
                         {"hull", network_.hulls()[traveller_.hull].name}}};
      }
      if (!drewMisses_) {
        overlay_.lines.push_back(
            {view_.at(from), view_.at(to), table.rows.empty() ? 3.0F : 1.5F, true, {colours::kBad}});
        if (table.rows.empty()) overlay_.labels.push_back({row.place.centre(), pair, {colours::kBad}});
        addKey(overlay_, {"Nearest miss", colours::kBad});
      }
      table.rows.push_back(std::move(row));
    }
    drewMisses_ = true;
    if (!table.rows.empty()) answer_.tables.push_back(std::move(table));
  }

  const View& view_;
  const Network& network_;
  const Traveller& traveller_;
  RouteEnds ends_;
  Answer& answer_;
  Overlay& overlay_;
  const Progress& progress_;
  const BuildSite* site_;     ///< Null without the map.
  std::vector<NodeId> near_;  ///< Reached from the start.
  std::vector<NodeId> far_;   ///< From which the goal is reached.
  bool drewMisses_ = false;   ///< Only the first table's are drawn.
};

}  // namespace

void explainNoRoute(const View& view, const Traveller& traveller, RouteEnds ends, Answer& answer, Overlay& overlay,
                    const Progress& progress) {
  NoRouteStory(view, traveller, ends, answer, overlay, progress).tell();
}

}  // namespace nodescope::waypoints
