// Journeys against those that the game's own code made.
#include <gmock/gmock.h>

#include "core/agents/journeys/travel.h"
#include "core/workspace/map_files.h"
#include "tests/support/game_journeys.h"
#include "tests/support/test_files.h"

namespace nodescope::testing {
namespace {

struct Agreement {
  int agreeing = 0;
  int total = 0;

  void count(bool agrees) {
    agreeing += agrees ? 1 : 0;
    ++total;
  }
  double percent() const { return 100.0 * agreeing / total; }
};

struct Scores {
  std::map<std::string, Agreement> by;

  void add(const MapGraphs& graphs, const FileRef& truth) {
    const Habitat habitat(graphs, GraphSource::Stored);
    for (const GameJourney& game : readGameJourneys(truth)) add(habitat, game);
  }

  void add(const Habitat& habitat, const GameJourney& game) {
    const Journey ours = travel(habitat, game.request(habitat.site().profile));
    const Leg& leg = ours.last();
    by["direct"].count(game["direct"] ==
                       std::array{"clear", "blocked", "height"}[static_cast<int>(leg.plan.direct.outcome)]);
    by["way"].count(game["way"] == nameOf(leg.plan.way));
    if (game["way"] == "none") return;
    const auto isSame = [](Vec3 place, const Waypoint& waypoint) {
      return glm::distance(place, waypoint.place) < 0.1F;
    };
    by["waypoints"].count(std::ranges::equal(game.waypoints(*habitat.graph()), leg.waypoints, isSame));
    const bool walks = ours.request.species.isOnFoot();
    by[walks ? "arrival" : "flyers' arrival"].count(ours.arrives() == (game["result"] == "arrived"));
    if (walks && game["result"] != "timeout")
      by["time"].count(std::abs(ours.seconds() - std::stof(game["seconds"])) < 0.25F);
    if (game["script_result"] == "-") return;
    by["script"].count(travel(habitat, game.request(habitat.site().profile, OrderKind::Script)).arrives() ==
                       (game["script_result"] == "played"));
  }
};

TEST(AsTheGame, EveryJourneyOnTheMadeMaps) {
  Scores scores;
  for (const std::string name : {"air_water", "terrain", "needs_sorting", "entities"}) {
    const FileRef map = testData(name == "entities" ? "made/mapsrc/entities.map" : "made/maps/" + name + ".bsp");
    const MapGraphs graphs(map, loadMapFiles(map).value().site,
                           loadMapFiles(testData("made/maps/graphs/" + name + ".nod")).value().stored, {});
    scores.add(graphs, testData("made/journeys/" + name + ".tsv"));
  }
  EXPECT_EQ(scores.by["way"].total, 1260);
  for (const char* what : {"direct", "way", "waypoints", "arrival", "flyers' arrival", "script"})
    EXPECT_EQ(scores.by[what].agreeing, scores.by[what].total) << what;
  EXPECT_GE(scores.by["time"].percent(), 99.5);
}

TEST(AsTheGame, NearlyEveryJourneyOnAllMaps) {
  SKIP_WITHOUT_REAL_MAPS();
  Scores scores;
  for (const char* folder : {"half-life", "made"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(realMapsFolder() / folder)) {
      const auto truth = (realMapsFolder() / ".." / "journeys" / entry.path().filename()).replace_extension(".tsv");
      if (entry.path().extension() != ".bsp" || !exists(truth)) continue;
      const MapFiles files = loadMapFiles(diskFile(entry.path())).value();
      scores.add(MapGraphs(files.mapFile, files.site, files.stored, {}), diskFile(truth));
    }
  }
  for (const auto& [what, score] : scores.by) std::printf("%s: %d of %d\n", what.c_str(), score.agreeing, score.total);
  ASSERT_GE(scores.by["way"].total, 5287);
  for (const char* what : {"direct", "way", "arrival", "time", "script"})
    EXPECT_GE(scores.by[what].percent(), 99.5) << what;
  for (const char* what : {"waypoints", "flyers' arrival"}) EXPECT_GE(scores.by[what].percent(), 99) << what;
}

}  // namespace
}  // namespace nodescope::testing
