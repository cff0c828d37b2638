#include <gtest/gtest.h>
#ifndef __MINGW32__
#include <rapidcheck.h>
#endif

#include <random>

#include "core/base/io/text.h"
#include "core/nodegraph/stages/place.h"
#include "core/nodegraph/stages/walk.h"
#include "core/workspace/map_files.h"
#include "tests/reference/plain_builder.h"
#include "tests/reference/plain_world.h"
#include "tests/support/test_files.h"
#include "tests/support/text_map.h"

namespace nodescope::testing {
namespace {

/// The first part in which two builds differ; empty if there is none.
std::string firstDifference(const Recording& a, const Recording& b) {
  if (a.stop != b.stop) return "stop";
  if (a.candidates != b.candidates) return "candidates";
  if (a.events != b.events) return "events";
  if (a.graph.links != b.graph.links) return "links";
  if (a.graph.routeBytes != b.graph.routeBytes) return "route bytes";
  return std::ranges::equal(a.graph.nodes, b.graph.nodes, {}, &GraphNode::rows, &GraphNode::rows) ? "" : "row offsets";
}

class Dice {
 public:
  explicit Dice(unsigned seed) : engine_(seed) {}
  float between(int low, int high) { return static_cast<float>(low + static_cast<int>(engine_() % (high - low + 1))); }
  Vec3 point(int highest) { return {between(-380, 380), between(-380, 380), between(0, highest)}; }
  Bounds box(int tallest) {
    const Vec3 low = point(1) * Vec3{1, 1, 60};
    return {low, low + Vec3{between(8, 200), between(8, 200), between(4, tallest)}};
  }

 private:
  std::mt19937 engine_;
};

std::shared_ptr<const Site> randomSite(Dice& dice, std::string_view game = "half-life") {
  TextMap map;
  map.room({{-400, -400, 0}, {400, 400, 200}});
  for (int count = 0; count < 6; ++count) map.box(dice.box(count < 4 ? 24 : 160), count == 5 ? "clip" : "wall");
  map.box({{-400, -400, 0}, {-200, dice.between(-300, 100), 90}}, "!water");
  for (const char* name : {"func_wall", "func_door", "func_breakable", "func_monsterclip", "func_pushable"})
    map.brushEntity(name, dice.box(90));
  // A tilted slab gives slopes and a turned entity at once.
  const Bounds slab = dice.box(16);
  map.brushEntity("func_breakable", slab,
                  {{"origin", formatPoint(slab.low)},
                   {"material", "7"},
                   {"rendermode", "2"},
                   {"angles", formatPoint({dice.between(-25, 25), 0, dice.between(-25, 25)})}});
  for (int count = 0; count < 28; ++count) map.point(count % 7 == 6 ? "info_node_air" : "info_node", dice.point(120));
  return map.site(game);
}

TEST(SameAsReference, OnRandomLevelsWithOneThreadAndWithTwo) {
  const auto differences = [](unsigned seed) {
    Dice dice(seed);
    const auto site = randomSite(dice, std::array{"half-life", "half-life", "sven-coop-3", "sven-coop-5"}[seed % 4]);
    const Recording plain = reference::buildPlainly(*site, true);
    return firstDifference(buildGraph(*site, {.threads = 1}), plain) +
           firstDifference(buildGraph(*site, {.threads = 2}), plain);
  };
#ifdef __MINGW32__  // RapidCheck is not built for it.
  for (unsigned seed = 0; seed < 100; ++seed) ASSERT_EQ(differences(seed), "") << "seed " << seed;
#else
  EXPECT_TRUE(rc::check([&] {
    const unsigned seed = *rc::gen::resize(100, rc::gen::arbitrary<unsigned>());
    RC_ASSERT(differences(seed) == "");
  }));
#endif
}

TEST(SameAsReference, ReusingAnEarlierBuildChangesNothing) {
  Dice dice(7);
  const auto site = randomSite(dice);
  std::vector<PlacedNode> nodes = placeNodes(*site);
  Recording live = buildGraph(*site);
  for (int edit = 0; edit < 60; ++edit) {
    const auto place = nodes.begin() + static_cast<int>(dice.between(0, static_cast<int>(nodes.size()) - 1));
    const Entity entity{{{"classname", "info_node"}, {"origin", formatPoint(dice.point(120))}}};
    if (edit % 3 == 0) *place = *placeNode(*site, place->entity, entity);
    if (edit % 3 == 1) nodes.erase(place);
    if (edit % 3 == 2) nodes.push_back(*placeNode(*site, EntityId(1000 + edit), entity));
    live = buildGraph(*site, nodes, {.earlier = &live});
    ASSERT_EQ(firstDifference(live, buildGraph(*site, nodes, {})), "") << "after edit " << edit;
  }
}

/// Hull bits would hide a last bit of height that a shortcut gets wrong.
TEST(SameAsReference, EveryWalkEndsAtTheSamePointWithAndWithoutShortcuts) {
  SKIP_WITHOUT_REAL_MAPS();
  for (const char* map : {"justfight/maps/next", "justfight/maps/surface_duo", "shl/maps/shl13"}) {
    const auto site = loadMapFiles(realFile("half-life/" + std::string(map) + ".bsp")).value().site;
    const Recording build = buildGraph(*site, {.tables = false});
    const reference::PlainWorld plain(*site);
    LocalWorlds cache = makeWalkCache(site->world, site->profile);
    int differing = 0;
    for (const Candidate& link : build.candidates) {
      const Course course = courseBetween(build.node(link.from), build.node(link.to), site->profile);
      const Vec2 move = moveAlong(course.heading, kStride);
      const Bounds box = boxOf(kWalkingHulls[build.indexOf(link) % kWalkingHulls.size()]);
      constexpr int kSteps = 24;
      Vec3 origin = course.start;
      int moved = 0;
      while (moved < kSteps && plain.walkStep(box, origin, {move, 0}, site->profile.walk)) ++moved;
      const Steps quick = cache.walk(box, course.start, move, kSteps);
      const bool same = quick.last.outcome == StepOutcome::Moved ? moved == kSteps && quick.last.origin == origin
                                                                 : quick.count == moved + 1;
      differing += same ? 0 : 1;
    }
    EXPECT_EQ(differing, 0) << map;
  }
}

TEST(SameAsReference, OnTheHalfLifeMadeAndOtherLayoutsMaps) {
  SKIP_WITHOUT_REAL_MAPS();
  int maps = 0;
  for (const char* folder : {"half-life", "made", "other-layouts"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(realMapsFolder() / folder)) {
      if (entry.path().extension() != ".bsp") continue;
      const auto site = loadMapFiles(diskFile(entry.path())).value().site;
      // At 1024 nodes the plain tables take minutes. Those bytes are checked against the game's own files instead.
      const bool tables = placeNodes(*site).size() < 1000;
      const Recording plain = reference::buildPlainly(*site, tables);
      for (const int threads : {1, 2}) {
        EXPECT_EQ(firstDifference(buildGraph(*site, {.threads = threads, .tables = tables}), plain), "")
            << entry.path();
      }
      ++maps;
    }
  }
  EXPECT_GT(maps, 0);
}

}  // namespace
}  // namespace nodescope::testing
