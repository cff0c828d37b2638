#include "core/systems/waypoints/system/play_story.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/base/io/text.h"
#include "core/model/legend_keys.h"
#include "core/model/overlay/palette.h"
#include "core/model/routing_form.h"
#include "core/systems/waypoints/system/route_search.h"
#include "core/systems/waypoints/system/route_story.h"
#include "core/systems/waypoints/system/tools.h"
#include "core/systems/waypoints/system/waypoint_overlay.h"
#include "core/systems/waypoints/ticks.h"

namespace nodescope::waypoints {
namespace {

constexpr std::size_t kMostPlayRows = 200;
/// After the last thing that happens, so that it can be seen.
constexpr PlaybackPosition kTicksOfRest = 10;

Form playForm(const View& view, Form form) {
  form.parameters.insert(form.parameters.end(), {{.id = "from", .title = "Route from", .awaited = false},
                                                 {.id = "to", .title = "Route to", .awaited = false},
                                                 travellerParameter(view),
                                                 secondsParameter("At most, seconds")});
  return routingForm(std::move(form));
}

float horizonOf(const Values& values) {
  return static_cast<float>(values.number("seconds").value_or(kLongestChainSeconds));
}

/// The link that changes first, whose ends show the most if the user has named no route.
LinkId firstChangedLink(Network network, float seconds, const Traveller& traveller, const Progress& progress) {
  LinkId first;
  const auto note = [&](const Tick& tick) {
    for (const LinkId link : tick.changedLinks) {
      if (!first && (network.graph().link(link).moves[traveller.hull] & traveller.moves) != 0) first = link;
    }
  };
  runByTicks(network, seconds, note, progress);
  return first;
}

/// Runs a copy of the network, and writes down and draws what happens. Tick n is step n + 1.
class PlayStory {
 public:
  PlayStory(const View& view, const Values& values, Network running)
      : view_(view), values_(values), network_(std::move(running)), traveller_(view.travellerArgument(values)) {}

  /// `keep` is the change that starts the same run.
  Answer tell(const std::string& opening, const Change& keep, const Progress& progress) && {
    chooseRoute(progress);
    say(opening, Tone::Plain);
    if (from_) reroute(0);
    const RunEnd end = runByTicks(network_, horizonOf(values_), std::bind_front(&PlayStory::addTick, this), progress);
    sumUp(opening, end);
    offerToKeep(keep);
    finishClock();
    return std::move(answer_);
  }

 private:
  Overlay& overlay() { return answer_.drawing.overlay; }

  void chooseRoute(const Progress& progress) {
    if (values_.has("from") && values_.has("to")) {
      from_ = findEnd(view_, values_.text("from"), RouteEnd::Start, traveller_, answer_.notes);
      to_ = findEnd(view_, values_.text("to"), RouteEnd::Goal, traveller_, answer_.notes);
    } else if (const LinkId link = firstChangedLink(network_, horizonOf(values_), traveller_, progress)) {
      from_ = view_.graph().link(link).first;
      to_ = view_.graph().link(link).second;
      answer_.notes.emplace_back(
          "The route is between the ends of the first link that changes. Pick two places for another.");
    }
    if (!from_) return;
    for (const NodeId end : {from_, to_}) markNode(view_, end, overlay(), colours::kHighlight);
  }

  void say(const std::string& sentence, Tone tone, Item item = {}) {
    if (++rowCount_ > kMostPlayRows) return;
    table_.rows.push_back({{fmt::format("{:.1f} s", seconds_), sentence}, tone, item, step_});
    std::vector<std::string>& captions = answer_.drawing.steps;
    if (captions.size() < step_) {
      captions.resize(step_ - 1, captions.empty() ? "" : captions.back());
      captions.push_back(sentence);
      clock_.milestones.push_back({step_, tone});
    } else if (tone >= clock_.milestones.back().tone) {
      captions.back() = sentence;
      clock_.milestones.back().tone = tone;
    }
  }

  void addTick(const Tick& tick) {
    step_ = static_cast<PlaybackPosition>(tick.number + 1);
    seconds_ = tick.number / clock_.stepsPerSecond;
    for (auto arrival = tick.arrivals.begin(); arrival != tick.arrivals.end(); ++arrival) {
      drawArrival(*arrival);
      // One output often reaches many entities of one name.
      const bool repeats = arrival != tick.arrivals.begin() && (arrival - 1)->connection == arrival->connection &&
                           (arrival - 1)->kind == arrival->kind;
      if (!repeats) tellArrival(*arrival);
    }
    for (const PlacedObstacle& obstacle : tick.gone)
      say(fmt::format("The obstacle {} is gone.", nameOf(obstacle)), Tone::Plain);
    for (const NodeId node : tick.unlocked)
      say(fmt::format("Node {} is no longer locked.", node.value), Tone::Plain, itemOf(node));
    if (!tick.changedLinks.empty()) addLinks(tick.changedLinks);
    if (from_ && !tick.changedLinks.empty()) reroute(step_);
  }

  void tellArrival(const Arrival& arrival) {
    const Connection& wire = *arrival.connection;
    std::string sentence = fmt::format("{} of {} sends {} to {}", spelledOutput(wire.output),
                                       view_.level()->entity(arrival.source).describe(), displayText(wire.input),
                                       view_.level()->entity(arrival.target).describe());
    if (arrival.kind == Response::Kind::Ignored) sentence += fmt::format(", which ignores it: {}", arrival.whyIgnored);
    if (arrival.kind == Response::Kind::Unknown) sentence += ". What that does is not known, so it is not followed";
    const bool stops = arrival.kind == Response::Kind::Ignored || arrival.kind == Response::Kind::Unknown;
    if (stops && firstStop_.empty()) firstStop_ = sentence + '.';
    say(sentence + '.', stops ? Tone::Warning : Tone::Plain, entityItem(arrival.target));
  }

  void drawArrival(const Arrival& arrival) {
    if (!drawnWires_.emplace(arrival.source, arrival.target).second) return;
    const Mark mark{.colour = colours::kInfo, .from = step_};
    const auto placeOf = [this](EntityId entity) { return view_.boundsOf(entityItem(entity)).centre(); };
    if (!view_.has(entityItem(arrival.source)) || !view_.has(entityItem(arrival.target))) return;
    overlay().lines.push_back({placeOf(arrival.source), placeOf(arrival.target), 2, true, mark});
    addKey(overlay(), {"An output", colours::kInfo});
    for (const EntityId entity : {arrival.source, arrival.target}) {
      const std::string name = view_.level()->entity(entity).describe();
      if (labelled_.insert(name).second) overlay().labels.push_back({placeOf(entity), name, mark});
    }
  }

  void drawLink(const Network& network, LinkId link, PlaybackPosition from) {
    const LegendKey look = lookInPlay(network, link);
    lineOfLink_[link] = overlay().lines.size();
    markLink(view_, link, overlay(), look.colour, 6);
    overlay().lines.back().mark.from = from;
    addKey(overlay(), look);
  }

  void addLinks(std::span<const LinkId> links) {
    std::map<LinkFlags, std::vector<LinkId>> byState;
    for (const LinkId link : links) {
      if (!lineOfLink_.contains(link)) drawLink(*view_.network, link, 0);
      overlay().lines[lineOfLink_[link]].mark.until = step_;
      drawLink(network_, link, step_);
      byState[static_cast<LinkFlags>(network_.flags(link) & (kOff | kStale))].push_back(link);
    }
    for (const auto& [flags, same] : byState) {
      std::vector<std::string> names;
      for (const LinkId link : same) names.push_back(view_.nameOfLink(link));
      say(fmt::format("{} {} {} now {}.", same.size() == 1 ? "Link" : "Links", listed(names, 4),
                      same.size() == 1 ? "is" : "are", flags == 0 ? "open" : describeFlags(flags)),
          flags == 0 ? Tone::Good : Tone::Warning, itemOf(same.front()));
    }
    changeTimes_.push_back(seconds_);
  }

  /// Draws the route from that step on, if it has changed.
  void reroute(PlaybackPosition from) {
    const std::vector<std::uint32_t> path = RouteSearch(network_, traveller_, from_, to_).path;
    if (!routeLengths_.empty() && path == path_) return;
    path_ = path;
    for (const std::size_t line : routeLines_) overlay().lines[line].mark.until = from;
    routeLines_.clear();
    float length = 0;
    for (std::size_t leg = 1; leg < path.size(); ++leg) {
      const NodeId start(path[leg - 1]);
      const NodeId end(path[leg]);
      length += network_.passage(network_.findLink(start, end), start, traveller_).length;
      routeLines_.push_back(overlay().lines.size());
      overlay().lines.push_back({raised(view_.at(start), 6),
                                 raised(view_.at(end), 6),
                                 3.5F,
                                 true,
                                 {.colour = colours::kHighlight, .from = from}});
      addKey(overlay(), {"The route", colours::kHighlight});
    }
    routeNow_ =
        path.empty() ? "no route" : fmt::format("a route of {}, {:.0f} units", counted(path.size(), "node"), length);
    say(fmt::format("From node {} to {}, {} {} {}.", from_.value, to_.value, titleOf(traveller_, network_.hulls()),
                    from == 0 ? "starts with" : "now has", routeNow_),
        from == 0      ? Tone::Plain
        : path.empty() ? Tone::Bad
                       : Tone::Good);
    routeTimes_.push_back(seconds_);
    routeLengths_.push_back(path.empty() ? -1 : length);
  }

  void sumUp(const std::string& opening, RunEnd end) {
    const std::string start = opening.substr(0, opening.size() - 1);
    answer_.tone = changeTimes_.empty() ? Tone::Warning : Tone::Good;
    answer_.headline = changeTimes_.empty()
                           ? start + ", and no link changes"
                           : fmt::format("{}: {} after {:.1f} s", start,
                                         counted(lineOfLink_.size(), "link") +
                                             (lineOfLink_.size() == 1 ? " changes" : " change, the first"),
                                         changeTimes_.front());
    if (changeTimes_.empty()) answer_.cause = firstStop_;
    if (from_)
      answer_.notes.insert(answer_.notes.begin(), fmt::format("In the end there is {}{}.", routeNow_,
                                                              routeLengths_.size() == 1 ? ", as before" : ""));
    if (end == RunEnd::OutOfTime)
      answer_.notes.push_back(fmt::format("More is still to come after {:g} s.", horizonOf(values_)));
    if (end == RunEnd::Endless)
      answer_.notes.emplace_back("Its outputs keep firing each other, and were followed no further.");
    if (rowCount_ > kMostPlayRows)
      answer_.notes.push_back(fmt::format("Only the first {} of {} events are listed.", kMostPlayRows, rowCount_));
    answer_.tables.push_back(std::move(table_));
    for (const std::uint32_t node : path_) answer_.path.push_back(view_.at(NodeId(node)));
    answer_.facts = {Fact::number("changedLinks", lineOfLink_.size()),
                     {"changeSeconds", changeTimes_},
                     {"routeSeconds", routeTimes_},
                     {"routeLengths", routeLengths_},
                     {"nodes", std::vector<double>(path_.begin(), path_.end())}};
  }

  void offerToKeep(Change keep) {
    if (changeTimes_.empty()) return;
    for (const double seconds : {changeTimes_.front(), changeTimes_.back()}) {
      keep.arguments["seconds"] = fmt::format("{:.1f}", seconds);
      addOffer(answer_, {fmt::format("Keep the map as it is at {:.1f} s", seconds), keep});
    }
  }

  void finishClock() {
    std::vector<std::string>& captions = answer_.drawing.steps;
    captions.resize(step_ + kTicksOfRest, std::string(captions.back()));
    Bounds all = overlay().bounds();
    clock_.places.assign(
        captions.size(),
        all.empty() ? view_.boundsOf(view_.locate(values_.text("entity")).value_or(Location{}).item) : all);
    answer_.drawing.clock = std::move(clock_);
    answer_.framing = AnswerFraming::Drawing;
  }

  const View& view_;
  const Values& values_;
  Network network_;
  Traveller traveller_;
  NodeId from_;
  NodeId to_;

  PlaybackPosition step_ = 1;
  double seconds_ = 0;
  Answer answer_;
  Table table_{"What happens", {"Time", "Event"}};
  std::size_t rowCount_ = 0;
  GameClock clock_{kTicksPerSecond};
  std::string firstStop_;

  std::set<std::pair<EntityId, EntityId>> drawnWires_;
  std::set<std::string> labelled_;
  std::map<LinkId, std::size_t> lineOfLink_;  ///< The latest.
  std::vector<double> changeTimes_;

  std::vector<std::uint32_t> path_;
  std::string routeNow_;
  std::vector<std::size_t> routeLines_;
  std::vector<double> routeTimes_;
  std::vector<double> routeLengths_;  ///< -1 for no route.
};

}  // namespace

Form fireForm(const View& view) {
  return playForm(
      view, {.id = "fire",
             .title = "Fire an output",
             .help = "Pick a button, a trigger or a breakable. Its outputs are followed to the links that they switch. "
                     "With nothing selected, the Inspector lists them all.",
             .parameters = {{"entity", "Entity", ParameterKind::Entity}, {"output", "Output", ParameterKind::Text}},
             .offered = view.level() != nullptr});
}

Answer tellFiring(const View& view, const Values& values, const Progress& progress) {
  const auto [entity, output] = outputArgument(view, values);
  Network running = *view.network;
  running.fire(view.live->map().connections(), entity, output);
  Answer answer =
      PlayStory(view, values, std::move(running))
          .tell(fmt::format("{} fires {}.", view.level()->entity(entity).describe(), spelledOutput(output)),
                {"fire", {{"entity", fmt::format("ent:{}", entity.value)}, {"output", spelledOutput(output)}}},
                progress);
  answer.used["output"] = spelledOutput(output);
  return answer;
}

Form waitForm(const View& view) {
  return playForm(view, {.id = "wait",
                         .title = "Let time pass",
                         .help = "Outputs arrive, and stale links, locks and obstacles run out.",
                         .offered = view.network->nextChange() != kForGood});
}

Answer tellWaiting(const View& view, const Values& values, const Progress& progress) {
  return PlayStory(view, values, *view.network).tell("Time passes.", {"wait"}, progress);
}

}  // namespace nodescope::waypoints
