#include "core/systems/nodegraph/journeys/reach_story.h"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "core/agents/floor_flood.h"
#include "core/agents/journeys/reach.h"
#include "core/base/io/text.h"
#include "core/model/legend_keys.h"
#include "core/model/level_places.h"
#include "core/model/overlay/palette.h"
#include "core/systems/nodegraph/journeys/journey_story.h"

namespace nodescope {
namespace {

struct ReachLook {
  const char* title;
  const char* fact;
  Colour colour;
  MarkerShape shape;  ///< For a node.
  Tone tone;
};

constexpr std::array<ReachLook, 3> kReachLooks{
    {{"It arrives", "arrives", colours::kGood, MarkerShape::Disc, Tone::Good},
     {"It has a route, but fails", "fails", colours::kWarning, MarkerShape::Triangle, Tone::Warning},
     {"It has no route", "noRoute", Colour::fromHex(0x8A7BFF), MarkerShape::Cross, Tone::Plain}}};

constexpr auto kNoRoute = static_cast<std::size_t>(Reach::NoRoute);

/// Level samples that follow each other along x become one strip, which keeps a large floor to a few polygons.
void shadeFloor(std::vector<Vec3> samples, Colour colour, Overlay& overlay) {
  constexpr float kHalf = FloorFlood::kSpacing / 2;
  std::ranges::sort(samples, {}, [](const Vec3& at) { return std::tuple(at.y, std::round(at.z), at.x); });
  const auto isGap = [](const Vec3& a, const Vec3& b) {
    return a.y != b.y || std::round(a.z) != std::round(b.z) || b.x - a.x > FloorFlood::kSpacing + 1;
  };
  for (auto first = samples.begin(); first != samples.end();) {
    auto last = std::adjacent_find(first, samples.end(), isGap);
    if (last == samples.end()) --last;
    const Vec3 low = *first + Vec3{-kHalf, -kHalf, 1};
    const Vec3 high = *last + Vec3{kHalf, kHalf, 1};
    overlay.polygons.push_back(
        {{low, {high.x, low.y, low.z}, {high.x, high.y, low.z}, {low.x, high.y, low.z}}, {colour}});
    first = last + 1;
  }
}

std::string shareText(std::size_t part, std::size_t whole) {
  if (part > 0 && 100 * part < whole) return "under 1%";
  return fmt::format("{}%", std::min((100 * part + whole / 2) / whole, part < whole ? std::size_t{99} : 100));
}

void addCulprits(const Habitat& habitat, const ReachSurvey& survey, Arguments route, Answer& answer) {
  constexpr std::size_t kMostLabelled = 5;
  std::map<EntityId, std::vector<const ReachSurvey::Sample*>> byCulprit;
  for (const ReachSurvey::Sample& sample : survey.samples) {
    if (sample.reach == Reach::Fails) byCulprit[sample.culprit ? sample.culprit : kWorldEntity].push_back(&sample);
  }
  std::vector<EntityId> culprits;
  for (const auto& [culprit, samples] : byCulprit) culprits.push_back(culprit);
  std::ranges::stable_sort(culprits, std::greater{}, [&](EntityId culprit) { return byCulprit[culprit].size(); });
  Table table{"What stops it (click to watch)", {"Culprit", "Share lost"}};
  for (const EntityId culprit : culprits) {
    const auto& samples = byCulprit[culprit];
    const std::string name =
        culprit == kWorldEntity ? "walls, edges and other floors" : habitat.entity(culprit).describe();
    route["to"] = exactText(samples[samples.size() / 2]->goal);
    table.rows.push_back(
        {.cells = {name, shareText(samples.size(), survey.samples.size())}, .followUp = FollowUp{{}, "route", route}});
    if (culprit == kWorldEntity || table.rows.size() > kMostLabelled) continue;
    const Vec3 place = boundsOfEntity(*habitat.site().level, habitat.site().models, culprit).centre();
    answer.drawing.overlay.markers.push_back({place, MarkerShape::Cross, 14, {colours::kBad}});
    answer.drawing.overlay.labels.push_back({place, name, {colours::kBad}});
    addKey(answer.drawing.overlay, {"What stops it", colours::kBad, MarkerShape::Cross});
  }
  if (!table.rows.empty()) answer.tables.push_back(std::move(table));
}

}  // namespace

Answer answerReach(const Habitat& habitat, const std::string& who, const JourneyRequest& traveller,
                   const Arguments& route, const Progress& progress) {
  const ReachSurvey survey = surveyReach(habitat, traveller, progress);
  const bool onFoot = traveller.species.isOnFoot();
  const std::size_t total = survey.samples.size();
  if (total == 0)
    return {who + (onFoot ? " cannot take a step anywhere." : " has no nodes of its kind to go to."), Tone::Warning};
  std::array<std::vector<Vec3>, kReachLooks.size()> places;
  for (const ReachSurvey::Sample& sample : survey.samples)
    places[static_cast<std::size_t>(sample.reach)].push_back(sample.place);

  const std::string_view ground = onFoot ? "the floor" : "its nodes";
  Answer answer{fmt::format("{} gets to {} of {}.", who, shareText(places[0].size(), total), ground),
                places[0].size() == total ? Tone::Good
                : places[1].empty()       ? Tone::Plain
                                          : Tone::Warning};
  Overlay& overlay = answer.drawing.overlay;
  Table shares{fmt::format("Sent to each part of {}", ground)};
  for (std::size_t reach = 0; reach < places.size(); ++reach) {
    const ReachLook& look = kReachLooks[reach];
    shares.rows.push_back(
        {{look.title, shareText(places[reach].size(), total)}, places[reach].empty() ? Tone::Plain : look.tone});
    answer.facts.push_back(Fact::number(std::string("samples.") + look.fact, places[reach].size()));
    if (places[reach].empty()) continue;
    addKey(overlay, {look.title, look.colour, onFoot ? MarkerShape::Square : look.shape});
    if (onFoot) {
      shadeFloor(places[reach], faded(look.colour, 110), overlay);
    } else {
      for (const Vec3 place : places[reach]) overlay.markers.push_back({place, look.shape, 11, {look.colour}});
    }
  }
  if (!places[kNoRoute].empty()) {
    Arguments example = route;
    example["to"] = exactText(places[kNoRoute][places[kNoRoute].size() / 2]);
    shares.rows[kNoRoute].cells.back() += " (click for why)";
    shares.rows[kNoRoute].followUp = {{}, "route", example};
  }
  if (habitat.graph() != nullptr &&
      !nearestNode(*habitat.graph(), &habitat.site().world, traveller.species.rules.nodes, traveller.start)) {
    shares.rows.push_back({{"It sees no node", "so it only goes straight, or by one detour"}, Tone::Bad});
  }
  answer.tables.push_back(std::move(shares));
  addCulprits(habitat, survey, route, answer);
  overlay.markers.push_back({traveller.start, MarkerShape::Ring, 18, {colours::kText}});
  overlay.labels.push_back({traveller.start, "start", {colours::kText}});
  if (onFoot) {
    answer.notes.push_back(
        fmt::format("The floor is all that its box could walk from its start or from a node, with every door open. It "
                    "ran {}, one for every {:.0f} units.",
                    counted(survey.journeys, "journey"), survey.patchSize));
  }
  if (!traveller.species.known) answer.notes.push_back(tellGuess(habitat, traveller.species));
  return answer;
}

}  // namespace nodescope
