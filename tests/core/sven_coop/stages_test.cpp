// Each stage of the rebuild against Sven Co-op's own graphs and reports. It prints the figures of docs/figures.md.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <map>

#include "core/base/io/text.h"
#include "core/nodegraph/builder.h"
#include "core/nodegraph/comparison.h"
#include "core/nodegraph/files/nrp_reader.h"
#include "core/nodegraph/routing/routing_tables.h"
#include "core/nodegraph/stages/walk.h"
#include "core/workspace/map_files.h"
#include "tests/support/test_files.h"

namespace nodescope::testing {
namespace {

struct Share {
  std::size_t agreeing = 0;
  std::size_t total = 0;

  void add(bool agrees) {
    agreeing += agrees ? 1 : 0;
    ++total;
  }
};
using Shares = std::map<std::string, Share>;
using Ends = std::pair<NodeIndex, NodeIndex>;

struct WalkFailure {
  Hull hull = Hull::Small;
  int step = 0;  ///< From 0. One past the last means that the walk ended too far away.
};

/// The report names a failed walk by its link's slot in the pool, and a node's last link moves into a rejected one's.
std::map<Ends, WalkFailure> readWalkFailures(std::string_view text, const GameReport& report) {
  std::vector<GameReport::Link> pool = report.links;
  std::map<NodeIndex, std::size_t> ends;
  for (std::size_t slot = 0; slot < pool.size(); ++slot) ends[pool[slot].from] = slot + 1;
  std::map<Ends, WalkFailure> failures;
  std::size_t slot = 0;
  for (const std::string_view line : split(text, "\r\n")) {
    const std::vector<std::string_view> words = split(line, " ");
    if (words.size() == 4 && words[1].ends_with("_HULL")) {
      slot = static_cast<std::size_t>(leadingNumber(words[0]));
      const auto hull = static_cast<Hull>(std::string_view("SHL").find(words[1][5]));
      failures[{pool.at(slot).from, pool.at(slot).to}] = {hull, static_cast<int>(leadingNumber(words[3]) / kStride)};
    } else if (line.starts_with("Rejected Node")) {
      pool.at(slot) = pool.at(--ends[pool.at(slot).from]);
    }
  }
  return failures;
}

void countWalks(const Site& site, const Course& course, const WalkFailure* failure, Shares& shares) {
  for (const Hull hull : kWalkingHulls) {
    const Walk walk = takeWalk(site.world, course, boxOf(hull));
    Share& share = shares[fmt::format("walks, {}", nameOf(hull))];
    if (failure != nullptr && failure->hull == hull)
      return share.add(!walk.arrived && walk.steps - (walk.stoppedOnTheWay() ? 1 : 0) == failure->step);
    share.add(walk.arrived);
  }
}

void countAgainstReport(const Site& site, const Recording& build, const FileRef& file, Shares& shares) {
  const GameReport report = loadNrp(file).value();
  const std::map<Ends, WalkFailure> failures = readWalkFailures(asText(file.read().value()), report);
  std::size_t inBoth = 0;
  for (const GameReport::Link& link : report.links) {
    const auto failure = failures.find({link.from, link.to});
    countWalks(site, courseBetween(build.node(link.from), build.node(link.to), site.profile),
               failure != failures.end() ? &failure->second : nullptr, shares);
    const Candidate* ours = build.findCandidate(link.from, link.to);
    const std::string_view model =
        ours != nullptr && ours->entity ? site.level->entity(ours->entity).text("model") : "";
    shares["sight"].add(ours != nullptr && link.entity.empty() == model.empty() && link.entity.ends_with(model));
    if (ours == nullptr) continue;
    ++inBoth;
    if (link.fate != Fate::WalkRejected && ours->fate != Fate::WalkRejected)
      shares["inline rejection"].add(link.fate == ours->fate && link.through == ours->through);
  }
  shares["sight"].total += build.candidates.size() - inBoth;
}

void countAgainstGraph(const Site& site, const Recording& build, const Graph& stored, Shares& shares) {
  const Comparison comparison = compareGraphs(stored, build.graph);
  ASSERT_EQ(comparison.unpairedNodes(), 0U);
  const auto placed = [&](NodeNumber node) {
    return build.node(build.indices[comparison.rebuiltOf[node.index()].index()]);
  };
  for (NodeNumber node(0); node.index() < stored.nodes.size(); ++node.value) {
    shares["positions"].add(glm::distance(stored.node(node).peek, placed(node).position) < 0.01F &&
                            stored.node(node).kind == placed(node).kind);
  }
  for (const GraphLink& link : stored.links) {
    shares["flights"].add(testFlight(site.world, placed(link.from), placed(link.to), site.profile).clear() ==
                          ((link.bits & bitOf(Hull::Fly)) != 0));
  }
  shares["final links"].agreeing += comparison.agreeing;
  shares["final links"].total += comparison.total();
  shares["maps, numbers"].add(comparison.sameNumbers);
  shares["maps, everything"].add(comparison.agrees() && comparison.sameRoutes);

  Graph routed = stored;
  buildRoutingTables(routed, passagesOf(stored, &site));
  shares["maps, tables from the stored links"].add(routed.routeBytes == stored.routeBytes &&
                                                   routed.nodes == stored.nodes);
}

void expectAtLeast(int version, const Shares& published) {
  Shares shares;
  for (const auto& entry :
       std::filesystem::directory_iterator(realMapsFolder() / fmt::format("other-layouts/v{}/maps", version))) {
    if (entry.path().extension() != ".bsp") continue;
    const MapFiles files = loadMapFiles(diskFile(entry.path())).value();
    const Recording build = buildGraph(*files.site);
    countAgainstGraph(*files.site, build, files.stored.value().graph, shares);
    if (const auto report = files.mapFile.folder().find("graphs/" + files.mapFile.stem() + ".nrp"))
      countAgainstReport(*files.site, build, *report, shares);
  }
  for (const auto& [stage, share] : shares) fmt::print("{}: {} of {}\n", stage, share.agreeing, share.total);
  EXPECT_EQ(shares.size(), published.size());
  for (const auto& [stage, least] : published) {
    EXPECT_GE(shares[stage].agreeing, least.agreeing) << stage;
    EXPECT_LE(shares[stage].total - shares[stage].agreeing, least.total - least.agreeing) << stage;
  }
}

TEST(SvenCoopStages, Version18) {
  SKIP_WITHOUT_REAL_MAPS();
  expectAtLeast(18, {{"final links", {4182, 4183}},
                     {"flights", {4183, 4183}},
                     {"maps, everything", {4, 5}},
                     {"maps, numbers", {5, 5}},
                     {"maps, tables from the stored links", {5, 5}},
                     {"positions", {366, 366}}});
}

TEST(SvenCoopStages, Version21) {
  SKIP_WITHOUT_REAL_MAPS();
  expectAtLeast(21, {{"final links", {3030, 3036}},
                     {"flights", {3034, 3036}},
                     {"inline rejection", {4365, 4365}},
                     {"maps, everything", {5, 6}},
                     {"maps, numbers", {6, 6}},
                     {"maps, tables from the stored links", {6, 6}},
                     {"positions", {426, 426}},
                     {"sight", {5334, 5344}},
                     {"walks, human", {3319, 3319}},
                     {"walks, large", {3238, 3239}},
                     {"walks, small", {5344, 5344}}});
}

TEST(SvenCoopStages, Version23) {
  SKIP_WITHOUT_REAL_MAPS();
  expectAtLeast(23, {{"final links", {12495, 12528}},
                     {"flights", {12500, 12528}},
                     {"inline rejection", {18048, 18049}},
                     {"maps, everything", {7, 16}},
                     {"maps, numbers", {16, 16}},
                     {"maps, tables from the stored links", {16, 16}},
                     {"positions", {1698, 1698}},
                     {"sight", {26053, 26123}},
                     {"walks, human", {12445, 12452}},
                     {"walks, large", {12197, 12204}},
                     {"walks, small", {26115, 26121}}});
}

}  // namespace
}  // namespace nodescope::testing
