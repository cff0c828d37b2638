#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/base/limits.h"
#include "core/systems/waypoints/ain_file.h"
#include "core/systems/waypoints/build/builder.h"
#include "core/systems/waypoints/explain/comparison.h"
#include "core/systems/waypoints/explain/link_story.h"
#include "core/systems/waypoints/packed_graphs.h"
#include "core/systems/waypoints/system/checks.h"
#include "core/systems/waypoints/system/colourings.h"
#include "core/systems/waypoints/system/file_facts.h"
#include "core/systems/waypoints/system/inspection.h"
#include "core/systems/waypoints/system/open_waypoints.h"
#include "core/systems/waypoints/system/overview.h"
#include "core/systems/waypoints/system/playback.h"
#include "core/systems/waypoints/system/route_story.h"
#include "core/systems/waypoints/system/tools.h"

namespace nodescope::waypoints {
namespace {

/// What all changed copies of a system share.
class Shared {
 public:
  /// Built when it is first needed.
  const Recording& recording(const SystemInput& input, const Graph* stored, const Progress& progress = {}) {
    if (!input.level) throw InputError(input.missingMap);
    if (!input.level->source) throw InputError({input.mapFile.describe(), {}, "waypoint graphs belong to Source maps"});
    return recording_.get(progress, [&] {
      return buildGraph(*input.level, chooseGame(stored, input.game, input.level.get()), progress, stored);
    });
  }

  Playback playback;
  std::vector<std::string> notes;
  std::optional<Error> storedError;

 private:
  Lazy<Recording> recording_;
};

/// The same node in another graph of the map, which may number it differently.
NodeId counterpartOf(const Graph& graph, NodeId id, const Graph& other) {
  const Node& node = graph.node(id);
  const auto same = [&](const Node& each) { return each.origin == node.origin && each.editorId == node.editorId; };
  if (id.index() < other.nodes.size() && same(other.node(id))) return id;
  const auto found = std::ranges::find_if(other.nodes, same);
  return found == other.nodes.end() ? NodeId() : NodeId(found - other.nodes.begin());
}

class WaypointSystem final : public NavigationSystem {
 public:
  WaypointSystem(View view, std::shared_ptr<Shared> shared)
      : view_(std::move(view)),
        shared_(std::move(shared)),
        overlay_(makeOverlay(view_, shared_->playback.appearance)) {}

  std::string name() const override { return "Waypoints"; }

  std::string summary() const override {
    const std::vector<Zone> zones = view_.seenBy ? view_.network->zonesFor(*view_.seenBy) : view_.network->zones();
    return fmt::format("{}: {}, {}, {}{}", isStored() ? "Stored waypoints" : "Rebuilt waypoints (an estimate)",
                       counted(view_.graph().nodes.size(), "node"), counted(view_.graph().links.size(), "link"),
                       counted(countZones(zones), "zone"),
                       view_.seenBy ? " for " + titleOf(*view_.seenBy, view_.network->hulls()) : "");
  }

  const Overlay& overlay() const override { return overlay_; }

  Bounds extent() const override {
    Bounds bounds;
    for (std::size_t node = 0; node < view_.graph().nodes.size(); ++node) bounds.add(view_.at(NodeId(node)));
    return bounds.empty() && view_.level() != nullptr ? view_.level()->models.front().bounds : bounds;
  }

  std::vector<std::string> hullNames() const override { return travellerTitles(view_); }
  std::vector<ColourMode> colourModes() const override { return waypointColourModes(view_); }

  const std::vector<Stage>& stages() const override { return shared_->playback.stages; }
  EventFacts facts(EventIndex event) const override {
    return factsOfEvent(view_, recording().events[event], shared_->playback.subjects[event]);
  }
  std::string tell(EventIndex event) const override { return tellEvent(view_, recording().events[event]); }
  Drawing highlight(EventIndex event) const override { return drawEvent(view_, recording(), event); }

  Answer inspect(Item item) const override {
    const auto* pair = findRejected(item);
    return pair == nullptr ? inspectItem(view_, item)
                           : explainLink(recording(), pair->first, pair->second, view_.travellerArgument({}).hull,
                                         LinkLines::LeftOut);
  }
  Answer overview() const override { return {.headline = summary(), .tables = tablesOfOverview(view_)}; }
  Answer limits() const override { return inspectLimits(view_); }
  std::vector<Finding> findings(const Progress& progress) const override {
    progress.checkCancelled();
    return runChecks(view_);
  }

  Result<Location> locateReference(std::string_view text) const override { return view_.locate(text); }
  std::string reference(Item item) const override {
    if (item.kind == ItemKind::Entity) return fmt::format("ent:{}", item.index);
    return item.kind == ItemKind::Node ? std::to_string(item.index) : "";
  }
  Bounds boundsOf(Item item) const override {
    const auto* pair = findRejected(item);
    return pair == nullptr ? view_.boundsOf(item) : Bounds::between(view_.at(pair->first), view_.at(pair->second));
  }

  std::vector<Question> questions() const override {
    const Question route{routeForm(view_),
                         [this](const Values& values, const Progress&) { return tellRoute(view_, values); }};
    Question why{
        {"why",
         "Why is there no link?",
         "Pick two nodes. The hull's walk or jump between them is drawn.",
         {{"from", "From", ParameterKind::Node}, {"to", "To", ParameterKind::Node}, *route.form.parameter("hull")}},
        std::bind_front(&WaypointSystem::why, this)};
    Question compare{{"compare", "Stored against rebuilt", "Lists the links on which the two graphs differ."},
                     [this](const Values&, const Progress& progress) { return this->compare(progress); }};
    why.form.offered = view_.level() != nullptr;
    compare.form.offered = view_.level() != nullptr && view_.stored;
    return {why, route, compare, {commandForm("info"), [this](const Values&, const Progress&) {
                                    return describeFiles(*view_.input, view_.stored.get());
                                  }}};
  }

  std::vector<std::string> notes() const override { return shared_->notes; }

  SystemPtr seenByHull(int hull) const override {
    const std::vector<Traveller> travellers = travellersOf(view_.game(), view_.graph().hullCount);
    if (hull < 0 || hull >= std::ssize(travellers)) return nullptr;
    View view = view_;
    view.seenBy = travellers[static_cast<std::size_t>(hull)];
    // Jump limits belong to NPCs, so a bare hull shows every jump that the graph has for it.
    if (view.seenBy->className.empty())
      view.seenBy->jump = {limits::kCoordinate, limits::kCoordinate, limits::kCoordinate};
    return std::make_shared<WaypointSystem>(std::move(view), shared_);
  }

  std::vector<Tool> tools() const override {
    return toolsOf(view_, [this](Network network) {
      View view = view_;
      view.network = std::make_shared<Network>(std::move(network));
      return std::make_shared<WaypointSystem>(std::move(view), shared_);
    });
  }

  std::optional<FileType> fileType() const override { return FileType::Waypoints; }
  Result<Bytes> encode(const Progress& /*progress*/) const override {
    return encodeAin(isStored() ? *view_.stored : recording().graph);
  }

 private:
  KeyTable listKeys(KeyFamily family) const override {
    KeyTable table = view_.keys(family);
    if (family != KeyFamily::Links) return table;
    Item item{ItemKind::Link, static_cast<std::uint32_t>(view_.graph().links.size())};
    for (const auto& [from, to] : shared_->playback.rejected) {
      table.add(item, {"rejected-link", {}, view_.at(from), view_.at(to)});
      ++item.index;
    }
    return table;
  }

  bool isStored() const { return view_.source == GraphSource::Stored; }
  const Recording& recording(const Progress& progress = {}) const {
    return shared_->recording(*view_.input, view_.stored.get(), progress);
  }

  const std::pair<NodeId, NodeId>* findRejected(Item item) const {
    const std::size_t links = view_.graph().links.size();
    const auto& rejected = shared_->playback.rejected;
    return item.kind == ItemKind::Link && item.index >= links && item.index - links < rejected.size()
               ? &rejected[item.index - links]
               : nullptr;
  }

  Answer compare(const Progress& progress) const {
    if (shared_->storedError) throw InputError(*shared_->storedError);
    if (!view_.stored) throw InputError(missingStoredFile(view_.input->mapFile, ".ain"));
    const Graph& rebuilt = recording(progress).graph;
    return explainComparison(*view_.level(), *view_.stored, rebuilt, isStored());
  }

  Answer why(const Values& values, const Progress& progress) const {
    const NodeId from = view_.nodeArgument(values, "from");
    const NodeId to = view_.nodeArgument(values, "to");
    if (from == to) refuse("pick two different nodes");
    const std::size_t hull = view_.travellerArgument(values).hull;
    const Recording& build = recording(progress);
    const NodeId a = counterpartOf(view_.graph(), from, build.graph);
    const NodeId b = counterpartOf(view_.graph(), to, build.graph);
    if (!a || !b) refuse(fmt::format("node {} of the stored graph is no longer in the map", (a ? to : from).value));
    Answer answer = explainLink(build, a, b, hull);
    if (a != from || b != to) {
      answer.notes.push_back(fmt::format("The rebuild numbers stored nodes {} and {} as {} and {}.", from.value,
                                         to.value, a.value, b.value));
    }
    if (view_.stored) addStoredVerdict(a, b, answer);
    if (const LinkId link = view_.network->findLink(from, to)) {
      for (const LinkSwitch* each : view_.network->switchesOf(link)) {
        answer.notes.push_back(fmt::format("In play, {} keeps this link {}.",
                                           view_.level()->entity(each->entity).describe(), each->on ? "on" : "off"));
        answer.offers.push_back(offerToSwitch(view_, *each));
      }
    }
    return answer;
  }

  void addStoredVerdict(NodeId a, NodeId b, Answer& answer) const {
    const Graph& rebuilt = recording().graph;
    const LinkId stored =
        view_.stored->findLink(counterpartOf(rebuilt, a, *view_.stored), counterpartOf(rebuilt, b, *view_.stored));
    answer.facts.push_back({"storedLinked", static_cast<bool>(stored)});
    if (static_cast<bool>(stored) == static_cast<bool>(rebuilt.findLink(a, b))) return;
    answer.notes.insert(
        answer.notes.begin(),
        fmt::format("The stored graph {} this link. The answer is a rebuild's, which cannot see the shapes of props.",
                    stored ? "has" : "lacks"));
  }

  View view_;
  std::shared_ptr<Shared> shared_;
  Overlay overlay_;
};

SystemPtr open(const SystemInput& input, const Progress& progress) {
  const auto shared = std::make_shared<Shared>();
  View view{.input = std::make_shared<SystemInput>(input), .source = input.level ? input.shown : GraphSource::Stored};
  if (input.stored) {
    Result<Graph> stored = loadAin(*input.stored);
    if (stored || view.source == GraphSource::Stored) {
      view.stored = std::make_shared<Graph>(std::move(stored).value());
    } else {
      shared->storedError = stored.error();
      shared->notes.push_back(stored.error().message());
    }
  }
  if (view.source == GraphSource::Stored) {
    if (!view.stored) throw InputError(missingStoredFile(input.mapFile, ".ain"));
    view.network = std::make_shared<Network>(*view.stored, view.level());
  } else {
    const Recording& recording = shared->recording(input, view.stored.get(), progress);
    view.network = std::make_shared<Network>(recording.graph, view.level());
    shared->playback = Playback(view, recording);
  }
  if (!std::ranges::all_of(view.network->hulls(), &Hull::known)) {
    shared->notes.emplace_back(
        "The graph has a mod's extra hull. Its size is not in the file, so it is taken as a human's.");
  }
  return std::make_shared<WaypointSystem>(std::move(view), shared);
}

}  // namespace
}  // namespace nodescope::waypoints

namespace nodescope {

Result<SystemPtr> openWaypoints(const SystemInput& input, const Progress& progress) {
  return catchErrors([&] { return waypoints::open(input, progress); });
}

std::optional<FileRef> findWaypointFile(const FileRef& map, const Level& level, std::vector<std::string>& notes) {
  const std::vector<FileRef> packed = waypoints::packedGraphs(level);
  if (!packed.empty() && waypoints::isGraphOf(packed.front(), level)) return packed.front();
  if (auto loose = map.findNamesake(map.folder(), "graphs/", ".ain")) return loose;
  if (packed.empty()) return std::nullopt;
  notes.push_back(fmt::format("The packed graph {} has another map's name, so the game ignores it.",
                              displayText(packed.front().name())));
  return packed.front();
}

}  // namespace nodescope
