// Sectors beside Recast and Detour on the same triangles, and their routes against the game's own graph and collision.
// Usage: sector_benchmark [--reachable] MAP...
// Prints one row of a Markdown table for each map, and then the sums. Times are CPU time.
#include <fmt/format.h>

#include <cstdlib>
#include <ctime>
#include <random>
#include <utility>

#include "core/systems/sectors/builder.h"
#include "core/systems/sectors/routing/router.h"
#include "core/workspace/map_files.h"
#include "tests/benchmarks/recast_mesh.h"

namespace nodescope::testing {
namespace {

using namespace sectors;

constexpr int kRoutes = 400;
constexpr Actor kWalker{16, Actor::bitOf(LinkKind::Walk)};

/// Sums over the maps.
using Figures = std::map<std::string, double>;

template <class Work>
double milliseconds(const Work& work, int tries = 1) {
  double least = std::numeric_limits<double>::max();
  for (int each = 0; each < tries; ++each) {
    const std::clock_t start = std::clock();
    work();
    least = std::min(least, 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
  }
  return least;
}

double planLength(const Route& route) {
  double length = 0;
  Exact3 here = route.start.point;
  for (const Leg& leg : route.legs) length += planDistance(std::exchange(here, leg.end), leg.end);
  return length;
}

/// Sweeps a line, and the game's crouching hull, along the legs. Doors are open, as the sectors take them.
void sweepAlong(const Site& site, const SectorMap& map, const Route& route, Figures& figures) {
  const std::vector<Exact3> track = trackOf(route.start.point, atomsOf(map, route));
  for (std::size_t index = 1; index < track.size(); ++index) {
    const auto hits = [&](const Bounds& box, double height, double aside) {
      const Exact3 offset = above(planeOfEdge(track[index - 1], track[index]).normal * aside, height);
      return !site.world.sweep(box, track[index - 1] + offset, track[index] + offset, SweepFilter::WorldBrushes)
                  .clear();
    };
    ++figures["legs"];
    figures["legs through a wall"] += hits(kPointBox, 36, 0) ? 1 : 0;
    figures["legs within 8 of a wall"] += hits(kPointBox, 36, 8) || hits(kPointBox, 36, -8) ? 1 : 0;
    const Bounds hull = clipHullBox(ClipHull::Crouching);
    figures["legs that the hull cannot take within 12"] +=
        hits(hull, 50, 0) && hits(hull, 50, 12) && hits(hull, 50, -12) ? 1 : 0;
  }
}

void checkGraph(const Graph& graph, const SectorMap& map, const Router& walker, Figures& figures) {
  AStar search;
  for (const GraphLink& link : graph.links) {
    const GraphNode& a = graph.node(link.from);
    const GraphNode& b = graph.node(link.to);
    const bool human = (link.bits >> static_cast<unsigned>(Hull::Human) & 1U) != 0;
    if (!human || link.hasEntity || a.kind != NodeKind::Land || b.kind != NodeKind::Land) continue;
    const auto from = map.groundNear(a.origin);
    const auto to = map.groundNear(b.origin);
    const Route route = from && to ? walker.find(*from, *to, search) : Route{};
    ++figures["node links"];
    figures["node links with a route"] += route.found() ? 1 : 0;
    figures["node links with a direct route"] +=
        route.found() && planLength(route) < 1.25 * planDistance(a.origin, b.origin) + 32 ? 1 : 0;
  }
}

/// A land node, which is a place that matters.
struct Node {
  Spot onWhole;
  std::optional<Spot> onMeasured;  ///< Its ground may have been left out as too narrow.
};

std::vector<Node> nodesOf(const SectorMap& whole, const SectorMap& measured) {
  std::vector<Node> nodes;
  for (const Entity& entity : whole.arrangement.scene->level->entities) {
    const auto spot = entity.className() == "info_node" ? whole.groundNear(entity.origin()) : std::nullopt;
    if (spot) nodes.push_back({*spot, measured.groundNear(entity.origin())});
  }
  return nodes;
}

Route routeBetween(const Router& router, const Node& from, const Node& to, AStar& search) {
  return from.onMeasured && to.onMeasured ? router.find(*from.onMeasured, *to.onMeasured, search) : Route{};
}

/// Every ordered pair of land nodes, on the whole ground and on the part that is reachable.
void compareRoutes(const SectorMap& whole, const SectorMap& part, const Actor& actor, const std::string& name,
                   Figures& figures) {
  const std::vector<Node> nodes = nodesOf(whole, part);
  const Router onWhole(whole, actor);
  const Router onPart(part, actor);
  AStar search;
  for (const auto& from : nodes) {
    for (const auto& to : nodes) {
      if (&from == &to) continue;
      const Route old = onWhole.find(from.onWhole, to.onWhole, search);
      const Route now = routeBetween(onPart, from, to, search);
      figures[name + ": routes on the whole ground"] += old.found() ? 1 : 0;
      figures[name + ": routes lost"] += old.found() && !now.found() ? 1 : 0;
      figures[name + ": routes gained"] += !old.found() && now.found() ? 1 : 0;
      if (!old.found() || !now.found()) continue;
      figures[name + ": length on the whole ground"] += planLength(old);
      figures[name + ": length"] += planLength(now);
      figures[name + ": longer by a tenth plus 32"] += planLength(now) > 1.1 * planLength(old) + 32 ? 1 : 0;
      figures[name + ": shorter by a tenth plus 32"] += planLength(old) > 1.1 * planLength(now) + 32 ? 1 : 0;
    }
  }
}

Figures measure(const MapFiles& files, bool reachable) {
  Figures figures;
  Arrangement arrangement;
  SectorMap map;
  figures["read ms"] =
      milliseconds([&] { arrangement = {std::make_shared<Scene>(readScene(files.level, files.models))}; }, 3);
  figures["build ms"] = milliseconds([&] { map = buildSectors(arrangement, {.reachable = reachable}); }, 3);
  figures["router ms"] = milliseconds([&] { const Router unused(map, {}); }, 3);
  const Triangles triangles(map.collider.soup());
  std::optional<RecastMesh> recast;
  figures["Recast ms"] = milliseconds([&] { recast.emplace(triangles, 8.0F); }, 2);
  figures["surfaces"] = static_cast<double>(map.walkableSurfaces());
  figures["special links"] =
      static_cast<double>(std::ranges::count_if(map.links, [](const Link& link) { return !link.portal; }));
  figures["sectors"] = static_cast<double>(map.sectors.size());
  figures["split sectors"] =
      static_cast<double>(buildSectors(arrangement, {.split = true, .reachable = reachable}).sectors.size());
  figures["Recast polygons"] = recast->polygonCount();

  const SectorMap whole = buildSectors(arrangement, {});
  const std::vector<Node> nodes = nodesOf(whole, map);
  const Router able(map, {});
  const Router walker(map, kWalker);
  std::mt19937 random(1);
  std::vector<std::pair<Node, Node>> pairs;
  while (!nodes.empty() && pairs.size() < kRoutes) {
    const Node& from = nodes[random() % nodes.size()];
    pairs.emplace_back(from, nodes[random() % nodes.size()]);
  }
  AStar search;
  figures["route ms"] = milliseconds(
                            [&] {
                              for (const auto& pair : pairs) routeBetween(able, pair.first, pair.second, search);
                            },
                            3) /
                        kRoutes;
  figures["Detour ms"] = milliseconds(
                             [&] {
                               for (const auto& pair : pairs)
                                 recast->pathLength(pair.first.onWhole.point, pair.second.onWhole.point);
                             },
                             3) /
                         kRoutes;
  for (const auto& pair : pairs) {
    const Route route = routeBetween(walker, pair.first, pair.second, search);
    const std::optional<double> theirs = recast->pathLength(pair.first.onWhole.point, pair.second.onWhole.point);
    ++figures[route.found() ? (theirs ? "found by both" : "found by sectors only")
              : theirs      ? "found by Detour only"
                            : "found by neither"];
    if (route.found() && files.site) sweepAlong(*files.site, map, route, figures);
    if (!route.found() || !theirs) continue;
    figures["length"] += planLength(route);
    figures["Detour length"] += *theirs;
  }
  if (files.stored) checkGraph(files.stored->graph, map, walker, figures);
  if (reachable) {
    compareRoutes(whole, map, kWalker, "on foot", figures);
    compareRoutes(whole, map, {}, "with all abilities", figures);
  }
  return figures;
}

void printRow(const std::string& name, Figures& f, double maps) {
  const double both = std::max(f["found by both"], 1.0);
  fmt::print(
      "| {} | {:.0f} | {:.0f} | {:.0f} | {:.0f} | {:.0f} + {:.0f} + {:.0f} | {:.0f} | {:.1f} | {:.0f} | {:.0f} | "
      "{:.3f} | {:.3f} |\n",
      name, f["surfaces"], f["sectors"], f["split sectors"], f["Recast polygons"], f["read ms"], f["build ms"],
      f["router ms"], f["Recast ms"], f["Recast ms"] / (f["read ms"] + f["build ms"] + f["router ms"]),
      f["length"] / both, f["Detour length"] / both, f["route ms"] / maps, f["Detour ms"] / maps);
}

}  // namespace
}  // namespace nodescope::testing

int main(int count, char** values) try {
  using namespace nodescope;
  fmt::print(
      "| map | surfaces | sectors | split | Recast polygons | read + build + router, ms | Recast, ms | times faster "
      "| path | Detour's | route, ms | Detour, ms |\n|---|---|---|---|---|---|---|---|---|---|---|---|\n");
  testing::Figures all;
  const bool reachable = count > 1 && std::string_view(values[1]) == "--reachable";
  const std::span paths = std::span(values, static_cast<std::size_t>(count)).subspan(reachable ? 2 : 1);
  for (const char* path : paths) {
    const MapFiles files = loadMapFiles(diskFile(path)).value();
    testing::Figures own = testing::measure(files, reachable);
    testing::printRow(files.mapFile.stem(), own, 1);
    for (const auto& figure : own) all[figure.first] += figure.second;
  }
  testing::printRow("all", all, std::max(static_cast<double>(paths.size()), 1.0));
  for (const auto& figure : all) fmt::print("{}: {:.0f}\n", figure.first, figure.second);
} catch (const std::exception& failure) {
  fmt::print(stderr, "{}\n", failure.what());
  return EXIT_FAILURE;
}
