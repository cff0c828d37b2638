#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/base/io/text.h"
#include "core/systems/navmesh/checks/checks.h"
#include "core/systems/navmesh/landmarks.h"
#include "core/systems/navmesh/view/mesh_overlay.h"

namespace nodescope::navmesh {
namespace {

/// For each trip, whether no bot of its team gets to its goal, though several set off. All spawn points are one goal.
std::vector<bool> hopelessTrips(const Space& space, std::span<const Trip> trips) {
  constexpr std::size_t kLeastTries = 5;
  std::map<EntityId, Landmark::Kind> kinds;
  for (const Landmark& landmark : findLandmarks(space)) kinds[landmark.entity] = landmark.kind;
  const auto errandOf = [&](const Trip& trip) {
    return std::pair(kinds[trip.from], kinds[trip.to] == Landmark::Kind::Objective ? trip.to : EntityId());
  };
  std::map<std::pair<Landmark::Kind, EntityId>, std::vector<Outcome>> outcomes;
  for (const Trip& trip : trips) outcomes[errandOf(trip)].push_back(trip.outcome);
  std::vector<bool> hopeless;
  for (const Trip& trip : trips) {
    const auto [team, objective] = errandOf(trip);
    const std::vector<Outcome>& all = outcomes[{team, objective}];
    hopeless.push_back((!objective || isNeededBy(team, space.level().entity(objective))) && all.size() >= kLeastTries &&
                       std::ranges::count(all, Outcome::Arrived) == 0);
  }
  return hopeless;
}

/// Nothing for a bump that the bots shake off.
std::optional<Severity> severityOf(const StuckPlace& place, const std::vector<bool>& hopeless) {
  constexpr double kLongDelay = 20;
  constexpr double kDelayOfEach = 2;
  constexpr double kDelay = 5;
  if (std::ranges::any_of(place.givenUp, [&](std::size_t trip) { return hopeless[trip]; })) return Severity::Error;
  const double delayOfEach = place.seconds() / static_cast<double>(place.trips.size());
  if (!place.givenUp.empty() || (place.seconds() >= kLongDelay && delayOfEach >= kDelayOfEach))
    return Severity::Warning;
  return place.seconds() >= kDelay ? std::optional(Severity::Note) : std::nullopt;
}

Item senderItem(const View& view, const Diagnosis& diagnosis) {
  if (diagnosis.sender == Diagnosis::Sender::Ladder) return {ItemKind::Ladder, *diagnosis.leg.ladder};
  const Item link = connectionItem(view, diagnosis.leg.from, diagnosis.leg.to);
  return diagnosis.sender == Diagnosis::Sender::Connection && link ? link : areaItem(diagnosis.area);
}

/// An earlier finding about what sent the bots there, or about an area or a connection of theirs at that place.
const Finding* rootOfPlace(const View& view, const StuckPlace& place, Item sender, std::span<const Finding> findings) {
  const Leg& leg = place.diagnosis.leg;
  for (const Item suspect : {sender, connectionItem(view, leg.from, leg.to), areaItem(place.diagnosis.area),
                             areaItem(leg.to), areaItem(leg.from)}) {
    if (!suspect) continue;
    const std::string key = blameKeyOf(view, suspect);
    const auto found = std::ranges::find_if(findings, [&](const Finding& each) {
      return each.blame.isRoot && each.blame.key == key &&
             (suspect == sender || glm::distance(each.position, place.at) < kPlaceRadius);
    });
    if (found != findings.end()) return &*found;
  }
  return nullptr;
}

Finding findingOfPlace(const View& view, const Examination& found, const StuckPlace& place, Severity severity) {
  const Diagnosis& diagnosis = place.diagnosis;
  const std::string message =
      fmt::format("{} of {} {} at {}, sent by {}.", place.trips.size(), counted(found.trips.size(), "bot"),
                  place.trips.size() == 1 ? "sticks" : "stick", describeObstacle(*view.space, diagnosis.obstacle),
                  describeSender(*view.network, diagnosis));
  std::string effect = fmt::format("They lose {:.0f} s there in all", place.seconds());
  if (!place.givenUp.empty())
    effect += fmt::format(", and {} {} up", place.givenUp.size(), place.givenUp.size() == 1 ? "gives" : "give");
  effect += severity == Severity::Error ? ". A whole team never reaches one of its goals." : ".";
  const std::string cure = cureOf(*view.network, diagnosis);
  std::vector areas{diagnosis.area};
  if (diagnosis.sender != Diagnosis::Sender::Area && diagnosis.leg.from) areas = {diagnosis.leg.from, diagnosis.leg.to};
  Finding finding = aboutAreas({.code = "bots-stick",
                                .severity = severity,
                                .message = message,
                                .effect = effect,
                                .advice = cure.starts_with("In the map") ? cure : cure + " F4 opens the mesh tools."},
                               view, areas);
  finding.item = senderItem(view, diagnosis);
  finding.position = place.at;
  finding.bounds = place.bounds.grown(kHeight);
  // Bots that are seen to stick matter more than any floor where they might.
  constexpr double kAboveAnyFloor = 1e9;
  finding.weight = kAboveAnyFloor + place.seconds();
  finding.overlay.boxes.push_back(
      {Bounds{{-kHalfWidth, -kHalfWidth, 0}, {kHalfWidth, kHalfWidth, kHeight}}.moved(place.at), 3, {colours::kBad}});
  finding.followUp = replayOf(found.trips[place.trips.front()]);
  if (const Finding* root = rootOfPlace(view, place, finding.item, found.findings)) {
    blameOn(*root, finding);
  } else {
    blameItsItem(view, finding);
  }
  return finding;
}

}  // namespace

Examination checkWithBots(const View& view, std::vector<Finding> findings, const Progress& progress) {
  Examination found{std::move(findings)};
  if (!view.space) return found;
  found.trips = runCrowd(*view.space, *view.network, kUsualCrowd, kUsualSeed, progress);
  found.places = findStuckPlaces(*view.space, *view.network, found.trips, progress);
  const std::vector<bool> hopeless = hopelessTrips(*view.space, found.trips);
  for (const StuckPlace& place : found.places) {
    if (const auto severity = severityOf(place, hopeless))
      found.findings.push_back(findingOfPlace(view, found, place, *severity));
  }
  return found;
}

}  // namespace nodescope::navmesh
