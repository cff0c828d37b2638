#include "core/systems/waypoints/system/waypoint_system.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/base/limits.h"
#include "core/systems/waypoints/ain_file.h"
#include "core/systems/waypoints/explain/comparison.h"
#include "core/systems/waypoints/explain/link_story.h"
#include "core/systems/waypoints/system/checks.h"
#include "core/systems/waypoints/system/colourings.h"
#include "core/systems/waypoints/system/file_facts.h"
#include "core/systems/waypoints/system/inspection.h"
#include "core/systems/waypoints/system/overview.h"
#include "core/systems/waypoints/system/play_story.h"
#include "core/systems/waypoints/system/route_story.h"
#include "core/systems/waypoints/system/why.h"

namespace nodescope::waypoints {
namespace {

constexpr std::size_t kMostHullChoices = std::numeric_limits<decltype(Mark::hulls)>::digits;

}  // namespace

SystemPtr WaypointSystem::inState(State state) {
  const auto system = std::make_shared<WaypointSystem>(state.live);
  system->state_ = std::move(state);
  return system;
}

const View& WaypointSystem::view(const Progress& progress) const {
  return view_.get(progress, [&] {
    View made = View::of(live(), progress);
    if (state_.network) {
      made.network = state_.network;
    } else if (!state_.played.empty()) {
      const auto network = std::make_shared<Network>(*made.network);
      made.network = network;
      // An edit may have taken away the link or the entity that a step was about.
      for (const PlayStep& step : state_.played) {
        static_cast<void>(catchErrors([&] {
          step.apply(made, step.values, *network);
          return true;
        }));
      }
    }
    made.seenBy = state_.seenBy;
    return made;
  });
}

SystemPtr WaypointSystem::afterPlaying(PlayStep step, const Progress& progress) const {
  View changing = view(progress);
  const auto network = std::make_shared<Network>(*changing.network);
  changing.network = network;
  step.apply(changing, step.values, *network);
  State state = state_;
  state.played.push_back(std::move(step));
  state.network = network;
  return inState(std::move(state));
}

const Playback& WaypointSystem::playback() const {
  return state_.playback->get({}, [this] {
    return live().source() == GraphSource::Stored ? Playback() : Playback(View::of(live()), live().recording());
  });
}

const Overlay& WaypointSystem::overlay() const {
  return overlay_.get({}, [this] { return makeOverlay(view(), playback().appearance); });
}

void WaypointSystem::prepare(const Progress& progress) const {
  view(progress);
  overlay();
}

SystemPtr WaypointSystem::draft() const {
  // A build that reuses the map's own is quick enough as it is.
  return live().isEdited() ? inState(state_) : nullptr;
}

std::string WaypointSystem::summary() const {
  const View& shown = view();
  const std::vector<Zone> zones = shown.seenBy ? shown.network->zonesFor(*shown.seenBy) : shown.network->zones();
  const bool isStored = shown.source == GraphSource::Stored;
  return fmt::format("{}: {}, {}, {}{}{}", isStored ? "Stored waypoints" : "Rebuilt waypoints (an estimate)",
                     counted(shown.graph().nodes.size(), "node"), counted(shown.graph().links.size(), "link"),
                     counted(countZones(zones), "zone"),
                     shown.seenBy ? " for " + titleOf(*shown.seenBy, shown.network->hulls()) : "",
                     !live().isEdited() ? ""
                     : isStored         ? "; rebuilt round your edits"
                                        : "; with your edits");
}

std::vector<std::string> WaypointSystem::notes() const {
  std::vector<std::string> all;
  if (map().storedError()) all.push_back(map().storedError()->message());
  if (map().stored() && !std::ranges::all_of(hullsOf(*map().stored()), &Hull::known))
    all.emplace_back("The graph has a mod's extra hull. Its size is not in the file, so it is taken as a human's.");
  return all;
}

Bounds WaypointSystem::extent() const {
  Bounds bounds;
  for (std::size_t node = 0; node < view().graph().nodes.size(); ++node) bounds.add(view().at(NodeId(node)));
  return bounds.empty() && map().level() != nullptr ? map().level()->models.front().bounds : bounds;
}

std::vector<std::string> WaypointSystem::hullNames() const {
  std::vector<std::string> titles = travellerTitles(view());
  titles.resize(std::min(titles.size(), kMostHullChoices));
  return titles;
}

std::vector<ColourMode> WaypointSystem::colourModes() const {
  return waypointColourModes(view());
}

SystemPtr WaypointSystem::seenByHull(int hull) const {
  const std::vector<Traveller> travellers = travellersOf(view().game(), view().graph().hullCount);
  if (hull < 0 || hull >= std::ssize(travellers)) return nullptr;
  State state = state_;
  state.network = view().network;
  state.seenBy = travellers[static_cast<std::size_t>(hull)];
  // Jump limits belong to NPCs, so a bare hull shows every jump that the graph has for it.
  if (state.seenBy->className.empty())
    state.seenBy->jump = {limits::kCoordinate, limits::kCoordinate, limits::kCoordinate};
  return inState(std::move(state));
}

EventFacts WaypointSystem::facts(EventIndex event) const {
  return factsOfEvent(view(), live().recording().events[event], playback().subjects[event]);
}

std::string WaypointSystem::tell(EventIndex event) const {
  return tellEvent(view(), live().recording().events[event]);
}

Drawing WaypointSystem::highlight(EventIndex event) const {
  return drawEvent(view(), live().recording(), event);
}

const std::pair<NodeId, NodeId>* WaypointSystem::findRejected(Item item) const {
  const std::size_t links = view().graph().links.size();
  if (item.kind != ItemKind::Link || item.index < links) return nullptr;
  return item.index - links < playback().rejected.size() ? &playback().rejected[item.index - links] : nullptr;
}

Answer WaypointSystem::inspect(Item item) const {
  const auto* pair = findRejected(item);
  if (pair == nullptr) return inspectItem(view(), item);
  const std::size_t hull = view().travellerArgument({}).hull;
  Answer answer = explainLink(live().recording(), pair->first, pair->second, hull, LinkLines::LeftOut);
  offerLinkOrders(view(), pair->first, pair->second, hull, answer);
  return answer;
}

Answer WaypointSystem::overview() const {
  return {.headline = summary(), .tables = tablesOfOverview(view())};
}

Answer WaypointSystem::limits() const {
  return inspectLimits(view());
}

std::vector<Finding> WaypointSystem::findings(const Progress& progress) const {
  progress.checkCancelled();
  return runChecks(view(progress));
}

std::string WaypointSystem::reference(Item item) const {
  if (item.kind == ItemKind::Entity) return fmt::format("ent:{}", item.index);
  if (item.kind == ItemKind::Spot) return fmt::format("{}{}", kObstaclePrefix, item.index);
  return item.kind == ItemKind::Node ? std::to_string(item.index) : "";
}

Bounds WaypointSystem::boundsOf(Item item) const {
  const auto* pair = findRejected(item);
  return pair == nullptr ? view().boundsOf(item) : Bounds::between(view().at(pair->first), view().at(pair->second));
}

KeyTable WaypointSystem::listKeys(KeyFamily family) const {
  KeyTable table = view().keys(family);
  if (family != KeyFamily::Links) return table;
  Item item{ItemKind::Link, static_cast<std::uint32_t>(view().graph().links.size())};
  for (const auto& [from, to] : playback().rejected) {
    table.add(item, {"rejected-link", {}, view().at(from), view().at(to)});
    ++item.index;
  }
  return table;
}

Answer WaypointSystem::compare(const Progress& progress) const {
  if (map().storedError()) throw InputError(*map().storedError());
  if (!map().stored()) throw InputError(missingStoredFile(mapFile(), ".ain"));
  const Graph& rebuilt = live().recording(progress).graph;
  const bool showsStored = live().source() == GraphSource::Stored;
  return explainComparison(mapLevel(), showsStored ? live().graph(progress) : *map().stored(), rebuilt, showsStored);
}

std::vector<Question> WaypointSystem::questions() const {
  Question comparison{{"compare", "Stored against rebuilt", "Lists the links on which the two graphs differ."},
                      [this](const Values&, const Progress& progress) { return compare(progress); }};
  comparison.form.offered = map().level() != nullptr && map().stored();
  return {{whyForm(view()), std::bind_front(tellWhy, std::cref(view()))},
          {routeForm(view()), std::bind_front(tellRoute, std::cref(view()))},
          {fireForm(view()), std::bind_front(tellFiring, std::cref(view()))},
          {waitForm(view()), std::bind_front(tellWaiting, std::cref(view()))},
          std::move(comparison),
          {commandForm("info"),
           [this](const Values&, const Progress&) { return describeFiles(map().input(), map().stored().get()); }}};
}

Result<Bytes> WaypointSystem::encode(const Progress& progress) const {
  return catchErrors([&] { return encodeAin(live().graph(progress)); });
}

std::string WaypointSystem::warningOnSaving() const {
  if (live().source() == GraphSource::Stored && !live().isEdited()) return {};
  std::string warning =
      "This graph is an estimate. In maps/graphs, the game will trust it and skip its own build. Delete the file to "
      "have the game build again.";
  if (live().isEdited())
    warning += " It has edits that the map lacks, so its hints and forced links work only once they are in the map.";
  return warning;
}

}  // namespace nodescope::waypoints
