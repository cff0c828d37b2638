#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <queue>
#include <random>
#include <set>

#include "core/systems/sectors/system/sector_system.h"
#include "core/workspace/open_workspace.h"
#include "tests/core/sectors/sector_fixture.h"

namespace nodescope::testing::sector_tests {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

std::string textOf(const SystemPtr& system) {
  return std::string(asText(system->encode().value()));
}

/// An engine's reader, written from docs/sector-files.md alone, for an actor without width.
class Engine {
 public:
  using Point = glm::dvec3;

  explicit Engine(const std::string& text) : file_(nlohmann::json::parse(text)), doors_(file_["sectors"].size()) {
    for (const auto& link : file_["links"]) {
      if (!link.contains("portal")) {
        const double cost =
            std::max(200 * link["seconds"].get<double>(), glm::distance(pointOf(link["start"]), pointOf(link["end"])));
        doors_[link["from"]].push_back({pointOf(link["start"]), pointOf(link["end"]), link["to"], cost});
        continue;
      }
      // Both directions of an edge are crossed at the points of the first.
      if (link["from"] > link["to"]) continue;
      const Point right = pointOf(link["portal"][0]);
      const Point left = pointOf(link["portal"][1]);
      const int parts = std::min(1 + static_cast<int>((glm::length(glm::dvec2(left - right)) + 0.1) / 192), 8);
      for (int part = 0; part < parts; ++part) {
        const Point point = glm::mix(right, left, (part + 0.5) / parts);
        doors_[link["from"]].push_back({point, point, link["to"]});
        doors_[link["to"]].push_back({point, point, link["from"]});
      }
    }
  }

  /// The point lies on the ground.
  std::size_t sectorAt(const Point& point) const {
    const auto side = [&](const nlohmann::json& plane) {
      return glm::dot(pointOf(plane), point) - plane[3].get<double>();
    };
    for (const auto& surface : file_["surfaces"]) {
      bool inside = std::abs(side(surface["plane"])) < 0.05;
      const auto& corners = surface["polygon"];
      for (std::size_t index = 0; inside && index < corners.size(); ++index) {
        const Point corner = pointOf(corners[index]);
        inside = glm::cross(pointOf(corners[(index + 1) % corners.size()]) - corner, point - corner).z >= 0;
      }
      const nlohmann::json* node = &surface["tree"][0];
      while (inside && node->contains("cut"))
        node = &surface["tree"][(*node)[side((*node)["cut"]) >= 0 ? "front" : "back"].get<std::size_t>()];
      if (inside) return (*node)["sector"];
    }
    throw std::runtime_error("no surface holds the point");
  }

  /// Dijkstra's search.
  std::optional<double> cost(const Point& from, const Point& to) const {
    using State = std::tuple<double, std::size_t, const Door*>;
    const Door start{from, from, sectorAt(from)};
    const std::size_t goal = sectorAt(to);
    std::priority_queue<State, std::vector<State>, std::greater<>> open({}, {{0, start.sector, &start}});
    for (std::set<const Door*> done; !open.empty();) {
      const auto [spent, sector, door] = open.top();
      open.pop();
      if (door == nullptr) return spent;
      if (!done.insert(door).second) continue;
      const std::string kind = file_["sectors"][sector]["kind"];
      const double slowness = 200.0 / (kind == "low" ? 80 : kind == "climbable" ? 70 : 200);
      if (sector == goal) open.emplace(spent + slowness * glm::distance(door->end, to), sector, nullptr);
      for (const Door& next : doors_[sector])
        open.emplace(spent + slowness * glm::distance(door->end, next.start) + next.cost, next.sector, &next);
    }
    return std::nullopt;
  }

 private:
  struct Door {
    Point start;
    Point end;
    std::size_t sector = 0;
    double cost = 0;
  };
  static Point pointOf(const nlohmann::json& list) {
    return {list[0].get<double>(), list[1].get<double>(), list[2].get<double>()};
  }

  nlohmann::json file_;
  std::vector<std::vector<Door>> doors_;
};

/// Between the middles of patches, so that split surfaces' trees are asked too. Gives how many have a route.
int expectSameRoutes(const SystemPtr& system, int pairs) {
  const Engine engine(textOf(system));
  const sectors::SectorMap& map = dynamic_cast<const sectors::SectorSystem&>(*system).view().map();
  const sectors::Router router(map, {0});
  std::mt19937 random(1);
  const auto anySpot = [&] {
    const sectors::Patch* patch = nullptr;
    while (patch == nullptr || sectors::planArea(patch->outline) < 400)
      patch = &map.patches[random() % map.patches.size()];
    return sectors::Spot{sectors::centreOf(patch->outline), patch->sector};
  };
  AStar search;
  int found = 0;
  for (int pair = 0; pair < pairs; ++pair) {
    const sectors::Spot from = anySpot();
    const sectors::Spot to = anySpot();
    EXPECT_EQ(engine.sectorAt(from.point), from.sector);
    const sectors::Route ours = router.find(from, to, search);
    const std::optional<double> theirs = engine.cost(from.point, to.point);
    EXPECT_EQ(theirs.has_value(), ours.found()) << pair;
    EXPECT_NEAR(theirs.value_or(0), ours.cost, 0.5 + ours.cost / 1000) << pair;
    found += ours.found() ? 1 : 0;
  }
  return found;
}

SystemPtr editedCourse(const FileRef& file) {
  SystemPtr system = with(sectorsOf(file, {{"split", "yes"}}), "vehicle", {{"at", "200,-40,0"}, {"degrees", "30"}});
  system = with(with(system, "drive", {{"to", "200,200,0"}}), "run", {{"from", "-640,0,0"}, {"to", "vehicle 0"}});
  const Answer way = system->ask("route", {{"from", "-640,0,0"}, {"to", "600,-300,208"}}).value();
  system = with(system, "atom",
                {{"link", system->reference(way.tables.at(0).rows.at(0).item)},
                 {"number", "1"},
                 {"insert", "yes"},
                 {"do", "play"},
                 {"name", "<\"é\">"}});
  return with(system, "remove-link", {{"link", system->reference(way.tables.at(0).rows.at(1).item)}});
}

TEST(SectorFile, IndependentCodeFindsTheSameRoutesInIt) {
  EXPECT_GT(expectSameRoutes(editedCourse(obstacleCourse()), 40), 20);
}

TEST(SectorFile, IndependentCodeFindsTheSameRoutesOnARealMap) {
  SKIP_WITHOUT_REAL_MAPS();
  const FileRef map = realFile("half-life/justfight/maps/next.bsp");
  EXPECT_GT(expectSameRoutes(sectorsOf(map, {{"reachable", "yes"}, {"split", "yes"}}), 100), 50);
}

class SavedSectors : public ::testing::Test {
 protected:
  FileRef write(const std::string& name, std::string_view text) const {
    return diskFile(scratch.write(name, Bytes(text.begin(), text.end())));
  }
  static OpenSystem open(const FileRef& file) {
    const Workspace workspace = openWorkspace(file, {}).value().workspace.withReachableSectors();
    EXPECT_EQ(workspace.naturalSystem(), SystemId::Sectors);
    return workspace.system(SystemId::Sectors).value();
  }

  ScratchFolder scratch;
};

TEST_F(SavedSectors, OpenAgainOverTheirMapWithAllThatWasDone) {
  const SystemPtr saved = editedCourse(obstacleCourse());
  const OpenSystem again = open(write("elsewhere.json", textOf(saved)));
  EXPECT_THAT(again.notes, IsEmpty());
  EXPECT_EQ(textOf(again.system), textOf(saved));
  EXPECT_EQ(again.system->ask("timeline", {}).value().path, saved->ask("timeline", {}).value().path);
}

TEST_F(SavedSectors, SayWhenTheirMapHasChangedOrIsGone) {
  const FileRef map = write("hall.map", asText(*hall().file().read()));
  const FileRef file = write("hall.json", textOf(sectorsOf(map)));
  EXPECT_THAT(open(file).notes, IsEmpty());
  write("hall.map", asText(*hall().box({{0, -128, 0}, {400, 128, 16}}).file().read()));
  EXPECT_THAT(open(file).notes, ElementsAre(HasSubstr("hall.json holds other sectors")));
  std::filesystem::remove(scratch.path() / "hall.map");
  EXPECT_THAT(openWorkspace(file, {}).error().message(), HasSubstr("hall.json: its map hall.map was not found"));
}

TEST_F(SavedSectors, ThatAreDamagedOrNewerAreRefusedByName) {
  const std::string text = textOf(sectorsOf(write("hall.map", asText(*hall().file().read()))));
  const auto errorWith = [&](std::string_view from, std::string_view to) {
    return openWorkspace(write("bad.json", std::string(text).replace(text.find(from), from.size(), to)), {})
        .error()
        .message();
  };
  EXPECT_THAT(errorWith("\"version\": 1", "\"version\": 2"), HasSubstr("bad.json: it is from a newer Nodescope"));
  EXPECT_THAT(errorWith("\"changes\": []", "\"changes\": [3]"), HasSubstr("bad.json: it is damaged"));
  EXPECT_THAT(errorWith("\n}", ""), HasSubstr("bad.json: it is not valid JSON"));
  EXPECT_THAT(errorWith("nodescope-sectors", "other"), HasSubstr("not a map or a file of sectors"));
}

TEST_F(SavedSectors, AReleasedProjectKeepsItsRunOnGroundThatIsOutOfReach) {
  write("hall.map", asText(*hall().box({{0, -128, 0}, {400, 128, 300}}).file().read()));
  const FileRef file = write("old.nodescope", R"({"format": "nodescope-project", "version": 2, "map": "hall.map",
      "mapName": "hall", "cameras": [], "nodes": [], "repair": false, "silenced": [], "whatIfs": [],
      "view": {"hull": "", "layers": {}, "surfaces": "textured", "switches": {}, "system": "sectors"},
      "changes": [{"system": "sectors", "tool": "run", "arguments": {"from": "50,0,300", "to": "350,0,300"}}]})");
  const Workspace old = openWorkspace(file, {}).value().workspace.withReachableSectors();
  const std::string resaved =
      encodeProject({.map = scratch.path() / "hall.map", .changes = old.changes()}, scratch.path());
  for (const Workspace& workspace : {old, workspaceOf(write("new.nodescope", resaved))}) {
    const OpenSystem sectors = workspace.system(SystemId::Sectors).value();
    EXPECT_THAT(sectors.notes, IsEmpty());
    EXPECT_TRUE(arrives(sectors.system->ask("timeline", {}).value()));
  }
}

TEST_F(SavedSectors, HoldTheChangesThatWereSavedIntoThemAndNoLikeOnes) {
  const Change turn{"turn", {{"object", "vehicle 0"}}};
  const SystemPtr parked =
      with(sectorsOf(write("hall.map", asText(*hall().file().read()))), "vehicle", {{"at", "0,0,0"}});
  const FileRef file = write("hall.json", textOf(parked->changed(turn, {}).value()));
  const Workspace edited = workspaceOf(file).withChange(SystemId::Sectors, turn).value();
  EXPECT_THAT(edited.alreadyHeld(edited.changes()), ElementsAre(false));
  write("hall.json", textOf(edited.system(SystemId::Sectors).value().system));
  EXPECT_THAT(workspaceOf(file).alreadyHeld(edited.changes()), ElementsAre(true));
}

}  // namespace
}  // namespace nodescope::testing::sector_tests
