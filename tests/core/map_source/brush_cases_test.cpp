// Small maps in which something stands, or seems to stand, between the nodes at -128 0 and 128 0.
#include <gmock/gmock.h>

#include "core/nodegraph/builder.h"
#include "core/workspace/map_files.h"
#include "tests/core/map_source/source_text.h"

namespace nodescope::testing {
namespace {

std::shared_ptr<const Site> brushCase(const std::string& name) {
  auto site = loadMapFiles(testData("cases/brushes/" + name + ".map")).value().site;
  EXPECT_THAT(site->level->warnings, ::testing::IsEmpty()) << name;
  EXPECT_THAT(site->notes, ::testing::IsEmpty()) << name;
  return site;
}

/// "none", "clear", or the model that the link crosses.
std::string linkAcross(const Site& site) {
  const Graph graph = buildGraph(site).graph;
  for (const GraphLink& link : graph.links) {
    if (graph.node(link.from).peek.x == -128 && graph.node(link.to).peek.x == 128)
      return link.hasEntity ? link.model : "clear";
  }
  return "none";
}

TEST(BrushCases, LinkAsInTheCompiledMap) {
  for (const auto& [name, link] : {std::pair("skip", "clear"),
                                   {"star", "none"},
                                   {"usemodel", "none"},
                                   {"hullshape", "*1"},
                                   {"bbox", "clear"},
                                   {"bevel", "clear"},
                                   {"negangle", "*1"},
                                   {"vehctl", "clear"}}) {
    EXPECT_EQ(linkAcross(*brushCase(name)), link) << name;
  }
}

TEST(BrushCases, ADoorTravelsByItsBoundingBox) {
  EXPECT_NEAR(brushCase("bbox")->models.at(1).origin.z, 120, 0.001);
}

TEST(BrushCases, ABevelledGapKeepsItsWidth) {
  const auto site = brushCase("bevel");
  for (const ClipHull hull : {ClipHull::Standing, ClipHull::Large, ClipHull::Crouching}) {
    for (const float y : {-11.9F, 11.9F}) EXPECT_EQ(contentsIn(*site->level, 0, hull, {0, y, 64}), Contents::Empty);
    for (const float y : {-12.1F, 12.1F}) EXPECT_EQ(contentsIn(*site->level, 0, hull, {0, y, 64}), Contents::Solid);
  }
}

}  // namespace
}  // namespace nodescope::testing
