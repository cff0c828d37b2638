#include "tests/support/game_journeys.h"

#include "core/base/io/text.h"

namespace nodescope::testing {

JourneyRequest GameJourney::request(const GameProfile& profile, OrderKind kind) const {
  Species species = Species::of(profile, (*this)["class"]);
  species.obeysClips = (*this)["clip"] == "1";
  return {species, parsePoint((*this)["start"]).value(), {{parsePoint((*this)["goal"]).value(), Pace::Run, kind}}};
}

std::vector<Vec3> GameJourney::waypoints(const Graph& graph) const {
  std::vector<Vec3> places;
  for (const std::string_view word : split((*this)["waypoints"], " ")) {
    places.push_back(word == "G"      ? parsePoint((*this)["goal"]).value()
                     : word[0] == 'N' ? graph.node(NodeNumber(parseInteger(word.substr(1)).value())).origin
                                      : parsePoint(word.substr(1)).value());
  }
  return places;
}

std::vector<GameJourney> readGameJourneys(const FileRef& file) {
  const Bytes bytes = file.read().value();
  const std::vector<std::string_view> lines = split(asText(bytes), "\r\n");
  const std::vector<std::string_view> names = split(lines.at(0), "\t");
  std::vector<GameJourney> journeys;
  for (const std::string_view line : std::span(lines).subspan(1)) {
    const std::vector<std::string_view> cells = split(line, "\t");
    GameJourney& journey = journeys.emplace_back();
    for (std::size_t column = 0; column < names.size(); ++column)
      journey.columns.emplace(names[column], cells.at(column));
  }
  return journeys;
}

}  // namespace nodescope::testing
