#include "core/systems/nodegraph/versions/version_comparison.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/agents/journeys/errands.h"
#include "core/agents/journeys/travel.h"
#include "core/agents/routes/nearest_node.h"
#include "core/agents/scripts.h"
#include "core/base/io/text.h"
#include "core/model/cause.h"
#include "core/model/item_key.h"
#include "core/model/legend_keys.h"
#include "core/model/overlay/palette.h"
#include "core/nodegraph/routing/routed_pairs.h"
#include "core/systems/nodegraph/checks/run_checks.h"
#include "core/systems/nodegraph/explain/places.h"
#include "core/systems/nodegraph/journeys/diagnosis.h"
#include "core/systems/nodegraph/versions/node_pairs.h"

namespace nodescope {
namespace {

constexpr GraphSource kRebuilt = GraphSource::Rebuilt;

enum class Difference : std::uint8_t { Added, Lost, Changed };
constexpr std::array kDifferenceWords{"added", "lost", "changed"};
constexpr std::array kDifferenceColours{colours::kGood, colours::kBad, colours::kHighlight};

/// One of the two maps.
struct Version {
  explicit Version(const MapGraphs& all)
      : graphs(all), build(*all.recording()), habitat(all, kRebuilt), routes(build.graph) {
    keys.addEntities(*all.site()->level);
  }

  NodeNumber numberOf(NodeIndex node) const { return node && !build.stop ? build.numbers[node.index()] : NodeNumber{}; }

  /// Null unless monsters get it.
  const Candidate* link(NodeIndex from, NodeIndex to) const {
    const Candidate* found = from && to ? build.findCandidate(from, to) : nullptr;
    return found != nullptr && found->fate == Fate::Final ? found : nullptr;
  }

  /// A model's number differs between a source and its compile.
  std::string tellLink(const Candidate& each) const {
    return describeHulls(each.bits) +
           (each.entity ? " through " + displayText(habitat.entity(each.entity).className()) : "");
  }

  NodeNumber startOf(const Monster& monster) const {
    return build.stop ? NodeNumber{}
                      : nearestNode(build.graph, &graphs.site()->world, monster.species.rules.nodes, monster.origin);
  }

  /// The entity that is another version's; none if there is none.
  EntityId partnerOf(EntityId entity, const Version& other) const {
    const Item found = keys.find(*other.keys.keyOf(entityItem(entity)));
    return found ? EntityId(found.index) : EntityId{};
  }

  /// The best of its monsters' walks to it, by script.
  std::map<EntityId, Journey> playScripts(const Progress& progress) const {
    std::map<EntityId, Journey> best;
    for (const Script& script : findScripts(*graphs.site(), habitat.monsters())) {
      for (const std::size_t actor : script.makesActorWalk() ? script.actors : std::vector<std::size_t>()) {
        const Monster& monster = habitat.monsters()[actor];
        std::vector<Order> chain = workingChain(habitat, monster, script.entity, progress);
        const auto own = std::ranges::find(chain, script.entity, &Order::entity);
        if (own != chain.end()) chain.erase(own + 1, chain.end());
        const Journey& journey = best[script.entity] = travel(habitat, requestFor(monster, std::move(chain)), progress);
        if (journey.arrives()) break;
      }
    }
    return best;
  }

  const MapGraphs& graphs;
  const Recording& build;
  Habitat habitat;
  RoutedPairs routes;
  KeyTable keys;
};

class VersionComparer {
 public:
  VersionComparer(const MapGraphs& before, const MapGraphs& after, const Progress& progress)
      : before_(before), after_(after), progress_(progress), nodes_(pairNodes(before_.build, after_.build)) {}

  Answer run() && {
    Table nodes = compareNodes();
    Table links = compareLinks();
    const RouteBalance routes = balanceOf(before_.routes, after_.routes, pairings());
    Table scripts = compareScripts();
    Table monsters = compareMonsters();
    answer_.headline = fmt::format("{} and {} differ; {} and {} are affected.", counted(nodes.rows.size(), "node"),
                                   counted(links.rows.size(), "link"), counted(monsters.rows.size(), "monster"),
                                   counted(scripts.rows.size(), "script"));
    answer_.tables = {compareProblems(), std::move(scripts), std::move(nodes), std::move(monsters), std::move(links)};
    if (routes.gained + routes.lost == 0 &&
        std::ranges::all_of(answer_.tables, [](const Table& table) { return table.rows.empty(); })) {
      answer_.headline = "The nodes, links and routes are the same, and no monster or script is affected.";
    } else {
      answer_.notes = {tellCounts("Nodes", nodeCounts_) + ' ' + tellCounts("Links", linkCounts_),
                       fmt::format("Routes between the {} that both have: {} gained, {} lost.",
                                   counted(pairings().size(), "node"), grouped(routes.gained), grouped(routes.lost))};
    }
    if (answer_.tone != Tone::Bad) answer_.tone = routes.lost > 0 || isWorse_ ? Tone::Warning : Tone::Good;
    answer_.facts.insert(answer_.facts.end(),
                         {Fact::number("routes.gained", routes.gained), Fact::number("routes.lost", routes.lost)});
    return std::move(answer_);
  }

 private:
  using Counts = std::array<std::size_t, kDifferenceWords.size()>;

  static std::string tellCounts(const std::string& what, const Counts& counts) {
    return fmt::format("{}: {} added, {} lost, {} changed.", what, counts[0], counts[1], counts[2]);
  }

  void addCountFacts(const std::string& name, const Counts& counts) {
    for (std::size_t index = 0; index < counts.size(); ++index)
      answer_.facts.push_back(Fact::number(name + '.' + kDifferenceWords[index], counts[index]));
  }

  /// Also gives a table's first cells to scripts.
  Table withFact(const std::string& name, Table table) {
    std::vector<std::string> subjects;
    for (const TableRow& row : table.rows) subjects.push_back(row.cells.front());
    answer_.facts.push_back({name, std::move(subjects)});
    return table;
  }

  static TableRow rowAt(std::vector<std::string> cells, Tone tone, const Bounds& place) {
    return {.cells = std::move(cells), .tone = tone, .place = place};
  }

  std::vector<NodePairing> pairings() const {
    std::vector<NodePairing> all;
    for (const auto& [old, now] : nodes_) {
      if (old && now) all.push_back({before_.numberOf(old), after_.numberOf(now), after_.build.node(now).kind});
    }
    return all;
  }

  Vec3 placeOf(const VersionedNode& node) const {
    return node.after ? after_.build.node(node.after).position : before_.build.node(node.before).position;
  }
  std::string nameOf(const VersionedNode& node) const {
    return node.after ? std::to_string(after_.build.label(node.after))
                      : fmt::format("old {}", before_.build.label(node.before));
  }

  /// Empty if nothing has.
  static std::string tellChange(const PlacedNode& old, const PlacedNode& now) {
    if (!isSamePlace(old.authored, now.authored))
      return fmt::format("moved {:.0f} units, from {}", glm::distance(old.authored, now.authored),
                         formatPoint(old.authored));
    if (!isSamePlace(old.position, now.position))
      return fmt::format("its floor has moved by {:.0f} units", now.position.z - old.position.z);
    return old.hintType != now.hintType || old.activity != now.activity || old.yaw != now.yaw
               ? "has another hint or yaw"
               : "";
  }

  Table compareNodes() {
    Table table{"Nodes", {"Node", "Change"}};
    Overlay& overlay = answer_.drawing.overlay;
    for (const VersionedNode& node : nodes_) {
      const Difference difference = !node.before  ? Difference::Added
                                    : !node.after ? Difference::Lost
                                                  : Difference::Changed;
      const auto index = static_cast<std::size_t>(difference);
      const std::string words = difference == Difference::Changed
                                    ? tellChange(before_.build.node(node.before), after_.build.node(node.after))
                                    : kDifferenceWords[index];
      if (words.empty()) continue;
      ++nodeCounts_[index];
      const Vec3 place = placeOf(node);
      const std::string name = node.after ? nameInEditor(after_.graphs, kRebuilt, nodeItem(node.after))
                                          : nameInEditor(before_.graphs, kRebuilt, nodeItem(node.before));
      table.rows.push_back(rowAt({name, words}, Tone::Plain, {place, place}));
      const MarkerShape shape = std::array{MarkerShape::Diamond, MarkerShape::Cross, MarkerShape::Ring}[index];
      overlay.markers.push_back({place, shape, 12, {kDifferenceColours[index]}});
      addKey(overlay, {fmt::format("Node {}", kDifferenceWords[index]), kDifferenceColours[index], shape});
    }
    addCountFacts("nodes", nodeCounts_);
    return table;
  }

  Table compareLinks() {
    Table table{"Links", {"Link", "Before", "Now"}};
    for (const VersionedNode& from : nodes_) {
      progress_.checkCancelled();
      for (const VersionedNode& to : nodes_) {
        const Candidate* old = before_.link(from.before, to.before);
        const Candidate* now = after_.link(from.after, to.after);
        if (old == nullptr && now == nullptr) continue;
        const std::string was = old != nullptr ? before_.tellLink(*old) : "none";
        const std::string is = now != nullptr ? after_.tellLink(*now) : "none";
        if (was == is) continue;
        const auto index = static_cast<std::size_t>(old == nullptr   ? Difference::Added
                                                    : now == nullptr ? Difference::Lost
                                                                     : Difference::Changed);
        ++linkCounts_[index];
        table.rows.push_back(rowAt({nameOf(from) + " → " + nameOf(to), was, is}, Tone::Plain,
                                   Bounds::between(placeOf(from), placeOf(to))));
        const LineStyle style = std::array{LineStyle::Solid, LineStyle::Dashed, LineStyle::Dotted}[index];
        answer_.drawing.overlay.lines.push_back(
            {placeOf(from), placeOf(to), 2, true, {kDifferenceColours[index]}, style});
        addKey(answer_.drawing.overlay,
               {fmt::format("Link {}", kDifferenceWords[index]), kDifferenceColours[index], {}, style});
      }
    }
    addCountFacts("links", linkCounts_);
    return table;
  }

  Table compareMonsters() {
    Table table{"Monsters", {"Monster", "Nodes that it has a route to"}};
    const std::vector<NodePairing> shared = pairings();
    for (const Monster& monster : after_.habitat.monsters()) {
      const auto old =
          std::ranges::find(before_.habitat.monsters(), before_.partnerOf(monster.entity, after_), &Monster::entity);
      if (old == before_.habitat.monsters().end() || !monster.matters()) continue;
      const NodeNumber was = before_.startOf(*old);
      const NodeNumber is = after_.startOf(monster);
      std::size_t gained = 0;
      std::size_t lost = 0;
      for (const NodePairing& node : shared) {
        const bool had = (was && was == node.before) || before_.routes.has(old->table(), was, node.before);
        const bool has = (is && is == node.after) || after_.routes.has(monster.table(), is, node.after);
        if (had != has) ++(has ? gained : lost);
      }
      if (gained + lost == 0) continue;
      const LegendKey key = lost > 0 ? LegendKey{"Monster that loses routes", colours::kWarning, MarkerShape::Person}
                                     : LegendKey{"Monster that gains routes", colours::kInfo, MarkerShape::Person};
      answer_.drawing.overlay.markers.push_back({monster.origin, *key.shape, 14, {key.colour}});
      addKey(answer_.drawing.overlay, key);
      table.rows.push_back(rowAt({nameInEditor(after_.graphs, kRebuilt, entityItem(monster.entity)),
                                  fmt::format("gains {}, loses {}", gained, lost)},
                                 lost > 0 ? Tone::Warning : Tone::Good, {monster.origin, monster.origin}));
    }
    return withFact("monsters", std::move(table));
  }

  Table compareScripts() {
    constexpr float kNoticeableSeconds = 1;
    Table table{"Scripts", {"Script", "Before, its monster", "Now it"}};
    const std::map<EntityId, Journey> earlier = before_.playScripts(progress_);
    for (const auto& [script, now] : after_.playScripts(progress_)) {
      const auto old = earlier.find(before_.partnerOf(script, after_));
      if (old == earlier.end()) continue;
      const bool endsAlike = old->second.arrives() == now.arrives();
      if (endsAlike && (!now.arrives() || std::abs(now.seconds() - old->second.seconds()) < kNoticeableSeconds))
        continue;
      isWorse_ |= !now.arrives();
      table.rows.push_back(rowAt({nameInEditor(after_.graphs, kRebuilt, entityItem(script)),
                                  tellEnding(before_.habitat, old->second), tellEnding(after_.habitat, now)},
                                 endsAlike       ? Tone::Plain
                                 : now.arrives() ? Tone::Good
                                                 : Tone::Bad,
                                 boundsOfItem(after_.graphs, entityItem(script))));
    }
    return withFact("scripts", std::move(table));
  }

  /// The errors and warnings of one version that the other does not have near that place.
  static std::vector<const Cause*> onlyIn(std::span<const Cause> one, std::span<const Cause> other) {
    constexpr float kSameSpot = 64;
    std::vector<const Cause*> found;
    for (const Cause& cause : one) {
      const auto isAlike = [&](const Cause& each) {
        return each.root().code == cause.root().code && each.severity <= cause.severity &&
               (cause.root().bounds.empty() || glm::distance(each.blame.position, cause.blame.position) < kSameSpot);
      };
      if (cause.severity != Severity::Note && std::ranges::none_of(other, isAlike)) found.push_back(&cause);
    }
    return found;
  }

  Table compareProblems() {
    const auto causesOf = [&](const Version& version) {
      std::vector<Cause> causes = groupByCause(runChecks(version.graphs, kRebuilt, progress_));
      // That is about a stored graph, which neither side is.
      std::erase_if(causes, [](const Cause& cause) { return cause.root().code == "stale-graph"; });
      return causes;
    };
    const std::vector<Cause> earlier = causesOf(before_);
    const std::vector<Cause> later = causesOf(after_);
    Table table{"Problems", {"Problem", "It is"}};
    for (const bool isNew : {true, false}) {
      std::vector<std::string> titles;
      for (const Cause* cause : isNew ? onlyIn(later, earlier) : onlyIn(earlier, later)) {
        const Tone tone = !isNew ? Tone::Good : cause->severity == Severity::Error ? Tone::Bad : Tone::Warning;
        table.rows.push_back(
            rowAt({titles.emplace_back(cause->blame.title), isNew ? "new" : "gone"}, tone, cause->root().bounds));
        isWorse_ |= isNew;
        if (tone == Tone::Bad) answer_.tone = tone;
      }
      answer_.facts.push_back({isNew ? "problems.new" : "problems.gone", std::move(titles)});
    }
    return table;
  }

  Version before_;
  Version after_;
  const Progress& progress_;
  std::vector<VersionedNode> nodes_;
  Counts nodeCounts_{};
  Counts linkCounts_{};
  bool isWorse_ = false;
  Answer answer_;
};

}  // namespace

Answer compareVersions(const MapGraphs& before, const MapGraphs& after, const Progress& progress) {
  return VersionComparer(before, after, progress).run();
}

}  // namespace nodescope
