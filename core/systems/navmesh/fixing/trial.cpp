#include "core/systems/navmesh/fixing/trial.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/systems/navmesh/fixing/remedies.h"
#include "core/systems/navmesh/landmarks.h"

namespace nodescope::navmesh {
namespace {

constexpr std::size_t kMostPassers = 12;

std::vector<Trip> secondCrowdOn(const View& view, const Progress& progress) {
  return view.space ? runCrowd(*view.space, *view.network, kUsualCrowd, kUsualSeed + 1, progress) : std::vector<Trip>();
}

/// For each landmark, whether each other one has a route to it.
std::vector<bool> routesBetweenLandmarks(const View& view) {
  std::vector<AreaIndex> areas;
  for (const Landmark& landmark : view.space ? findLandmarks(*view.space) : std::vector<Landmark>())
    areas.push_back(areaOf(landmark, *view.network));
  const Reach reach(*view.network);
  std::vector<bool> routes;
  for (const AreaIndex goal : areas) {
    const AreaSet leadsThere = reach.to({&goal, 1});
    for (const AreaIndex start : areas) routes.push_back(start && leadsThere[start.index()]);
  }
  return routes;
}

bool isSerious(const Finding& finding) {
  return finding.severity != Severity::Note;
}

std::size_t framesLostNear(std::span<const Trip> trips, const Bounds& bounds) {
  std::size_t frames = 0;
  for (const Trip& trip : trips) {
    for (const Mishap& mishap : trip.mishaps) frames += bounds.contains(mishap.feet) ? mishap.frames : 0;
  }
  return frames;
}

std::size_t heldUpIn(std::span<const Trip> trips) {
  return static_cast<std::size_t>(std::ranges::count_if(trips, [](const Trip& trip) { return !trip.mishaps.empty(); }));
}

/// Trips between the areas round a point, which cross it even if the crowd never does.
std::vector<Trip> tripsPast(const View& view, Vec3 point) {
  std::vector<Vec3> ends;
  for (const Direction side : kDirections) {
    const Vec3 aside = point + vectorOf(side) * kPlaceRadius;
    const AreaIndex area = view.network->areaNear(aside, kPlaceRadius / 2);
    if (area && !view.area(area).has(attribute::kJump)) ends.push_back(view.area(area).nearestTo(aside));
  }
  std::vector<Trip> trips;
  for (const Vec3 start : ends) {
    for (const Vec3 goal : ends) {
      if (start != goal)
        trips.push_back({.start = start, .goal = goal, .seed = static_cast<std::uint32_t>(trips.size())});
    }
  }
  return trips;
}

/// A bot for each way that the proposal opens.
std::vector<Trip> tripsOverNewWays(const Proposal& proposal) {
  std::vector<Trip> trips;
  for (const NodeEdit& edit : proposal.edits) {
    const bool isSplice = edit.change.tool == "splice";
    if (!isSplice && edit.change.tool != "connect") continue;
    trips.push_back({.start = *edit.from, .goal = *edit.to});
    if (isSplice || edit.change.arguments.at("ways") == "both")
      trips.push_back({.start = *edit.to, .goal = *edit.from});
  }
  return trips;
}

}  // namespace

bool isSameTrouble(const Finding& a, const Finding& b) {
  if (a.code != b.code) return false;
  if (a.code == "bots-stick") return a.bounds.touches(b.bounds);
  // These weigh as much as their floor, which a cut makes a little less.
  if (a.code == "mesh-island" || a.code == "mesh-no-way-out")
    return a.bounds.touches(b.bounds) && std::abs(a.weight - b.weight) <= std::max(a.weight, b.weight) / 4;
  if (a.code == "team-cut-off" || a.code == "objective-unreachable") return a.message == b.message;
  return glm::distance(a.position, b.position) < kHalfWidth / 2;
}

Tried tryMesh(const View& view, const Progress& progress) {
  return {view, checkWithBots(view, checkWithoutBots(view, progress), progress), secondCrowdOn(view, progress)};
}

Trial::Trial(const Tried& before, std::vector<Finding> problems, const Progress& progress)
    : before_(before),
      problems_(std::move(problems)),
      progress_(progress),
      routes_(routesBetweenLandmarks(before.view)) {}

bool Trial::cutsOff(const View& view) const {
  return !std::ranges::equal(routes_, routesBetweenLandmarks(view), std::less_equal<bool>());
}

bool Trial::staysIn(std::span<const Finding> findings) const {
  return std::ranges::any_of(problems_, [&](const Finding& problem) {
    return std::ranges::any_of(findings, [&](const Finding& each) { return isSameTrouble(problem, each); });
  });
}

std::vector<Finding> Trial::freshIn(std::span<const Finding> findings) const {
  std::vector<Finding> fresh;
  std::ranges::copy_if(findings, std::back_inserter(fresh), [&](const Finding& finding) {
    return isSerious(finding) && std::ranges::none_of(before_.found.findings, [&](const Finding& old) {
             return old.severity <= finding.severity && isSameTrouble(old, finding);
           });
  });
  return fresh;
}

bool Trial::passersGetBy(const Proposal& proposal) const {
  const View& view = proposal.view;
  if (!view.space) return true;
  std::vector<Trip> opened = tripsOverNewWays(proposal);
  runTrips(*view.space, *view.network, opened, progress_);
  if (arrivalsOf(opened) < opened.size() || heldUpIn(opened) > 0) return false;

  const Finding& problem = problems_.front();
  std::vector<Trip> before = tripsPast(before_.view, problem.position);
  if (const StuckPlace* place = placeOf(before_.found, problem)) {
    for (const std::size_t trip : std::span(place->trips).first(std::min(place->trips.size(), kMostPassers)))
      before.push_back(before_.found.trips[trip]);
  }
  std::vector<Trip> after = before;
  runTrips(*view.space, *before_.view.network, before, progress_);
  runTrips(*view.space, *view.network, after, progress_);
  const Bounds near = Bounds{problem.position, problem.position}.grown(kPlaceRadius);
  constexpr std::size_t kStumble = std::size_t{2} * kFramesPerSecond;
  const auto isSmooth = [](const Trip& trip) { return trip.outcome == Outcome::Arrived && trip.mishaps.empty(); };
  return std::ranges::equal(
             before, after,
             [&](const Trip& old, const Trip& now) { return !isSmooth(old) || now.outcome != Outcome::GaveUp; }) &&
         framesLostNear(after, near) <= framesLostNear(before, near) + kStumble;
}

Verdict Trial::judge(const Proposal& proposal) const {
  const View& view = proposal.view;
  progress_.checkCancelled();
  if (cutsOff(view)) return {Flaw::CutsOff};
  if (!passersGetBy(proposal)) return {Flaw::BotsStick};
  std::vector<Finding> findings = checkWithoutBots(view, progress_);
  if (staysIn(findings)) return {Flaw::ProblemStays};
  Tried after{view, checkWithBots(view, std::move(findings), progress_)};
  if (staysIn(after.found.findings)) return {Flaw::BotsStick};
  if (std::vector<Finding> fresh = freshIn(after.found.findings); !fresh.empty())
    return {Flaw::NewProblem, std::move(after), std::move(fresh)};
  if (arrivalsOf(after.found.trips) < arrivalsOf(before_.found.trips)) return {Flaw::FewerArrive};

  after.secondCrowd = secondCrowdOn(view, progress_);
  if (arrivalsOf(after.secondCrowd) < arrivalsOf(before_.secondCrowd)) return {Flaw::FewerArrive};
  for (const Finding& problem : problems_) {
    constexpr std::size_t kBump = std::size_t{5} * kFramesPerSecond;
    if (placeOf(before_.found, problem) != nullptr && framesLostNear(after.secondCrowd, problem.bounds) >= kBump)
      return {Flaw::BotsStick};
  }
  return {std::nullopt, std::move(after)};
}

std::string Trial::gainOf(const Tried& after) const {
  const std::string arrivals = describeArrivals(before_, after);
  const bool addsNote = std::ranges::any_of(after.found.findings, [&](const Finding& each) {
    return std::ranges::none_of(before_.found.findings, [&](const Finding& old) { return isSameTrouble(old, each); });
  });
  const std::string news = addsNote ? "no new warning" : "no new problem";
  return arrivals.empty() ? news + "; no bot could be sent" : arrivals + ", " + news;
}

std::string describeArrivals(const Tried& before, const Tried& after) {
  const std::vector<Trip>& old = before.found.trips;
  const std::vector<Trip>& now = after.found.trips;
  if (now.empty()) return {};
  std::string text = fmt::format("{} of {} arrive", arrivalsOf(now), counted(now.size(), "bot"));
  text += arrivalsOf(now) == arrivalsOf(old) ? " as before" : fmt::format(" instead of {}", arrivalsOf(old));
  if (heldUpIn(now) != heldUpIn(old)) text += fmt::format(", {} stick instead of {}", heldUpIn(now), heldUpIn(old));
  return text;
}

}  // namespace nodescope::navmesh
