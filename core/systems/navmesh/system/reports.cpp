#include "core/systems/navmesh/system/reports.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/systems/navmesh/meshing/comparison.h"
#include "core/systems/navmesh/view/mesh_overlay.h"

namespace nodescope::navmesh {
namespace {

/// Box sampling is not the game's method, so only the floor can be expected to agree.
constexpr double kEnoughFloor = 0.85;
constexpr std::size_t kMostRows = 40;

void listDifferences(const View& view, const Network& network, std::span<const AreaIndex> areas, bool stored,
                     Answer& answer) {
  Table table{stored ? "Only in the stored mesh (orange)" : "Only in the generated mesh (green)",
              {"Area", "From", "To"}};
  for (const AreaIndex index : areas) {
    const Area& area = network.area(index);
    drawQuad(answer.drawing.overlay, area, {stored ? colours::kBad : colours::kGood}, stored ? 3.5F : 1.5F, 50);
    if (table.rows.size() < kMostRows)
      table.rows.push_back({{std::to_string(area.id), formatPoint(area.low), formatPoint(area.high)},
                            Tone::Plain,
                            &network == view.network.get() ? areaItem(index) : Item{}});
  }
  if (areas.size() > kMostRows) table.title += fmt::format(": the first {} of {}", kMostRows, areas.size());
  if (!areas.empty()) answer.tables.push_back(std::move(table));
}

}  // namespace

Answer describeMesh(const View& view) {
  const Mesh& mesh = view.mesh();
  const std::string totals =
      counted(mesh.areas.size(), "area") + ", " + counted(view.network->connectionCount(), "connection");
  Answer answer{view.recording ? "Generated mesh: " + totals
                               : fmt::format("Mesh:  {}\n       version {}; {}", view.input->stored->describe(),
                                             mesh.version, totals)};
  answer.facts = {Fact::number("areas", mesh.areas.size()),
                  Fact::number("connections", view.network->connectionCount()), Fact::number("version", mesh.version)};
  Table table{"Contents"};
  const auto add = [&](std::string name, std::string title, auto count) {
    answer.facts.push_back(Fact::number(std::move(name), count));
    table.rows.push_back({{std::move(title), std::to_string(count)}});
  };
  const auto sum = [&](auto member) {
    std::size_t count = 0;
    for (const Area& area : mesh.areas) count += (area.*member).size();
    return count;
  };
  add("crouchAreas", "Crouch areas",
      std::ranges::count_if(mesh.areas, [](const Area& area) { return area.has(attribute::kCrouch); }));
  add("jumpAreas", "Jump areas",
      std::ranges::count_if(mesh.areas, [](const Area& area) { return area.has(attribute::kJump); }));
  add("oneWayConnections", "One-way connections",
      std::ranges::count_if(view.links, [](const View::LinkRef& each) { return !each.link->twoWay; }));
  add("ladders", "Ladders", mesh.ladders.size());
  add("hidingSpots", "Hiding spots", view.spots.size());
  add("sniperSpots", "Sniper spots", std::ranges::count_if(view.spots, [](const View::SpotRef& each) {
        return (each.spot->flags & Spot::kSniper) != 0;
      }));
  add("encounters", "Encounters", sum(&Area::encounters));
  add("approaches", "Approaches", sum(&Area::approaches));
  add("places", "Places", mesh.places.size());
  if (view.recording) {
    add("samples", "Samples", view.recording->samples.size());
    answer.facts.push_back({"seeds", view.recording->seeds});
    answer.facts.push_back({"sampling", std::string(view.options.sampling == Sampling::Box ? "box" : "exact")});
    answer.facts.push_back({"analysed", !view.options.quick});
    for (const Vec3 seed : view.recording->seeds) table.rows.push_back({{"Seed", formatPoint(seed)}});
  } else {
    answer.facts.push_back({"mesh", view.input->stored->describe()});
    if (!mesh.trailing.empty()) add("trailingBytes", "Unused bytes at the end", mesh.trailing.size());
    if (!view.space) answer.notes.emplace_back("Its map was not found.");
    if (mesh.bspSize) answer.facts.push_back(Fact::number("bspSize", *mesh.bspSize));
    if (mesh.bspSize && view.bspSize) answer.facts.push_back({"upToDate", !view.isStale()});
    if (view.isStale()) answer.notes.emplace_back("It was made for another compile of the map.");
  }
  answer.tables.push_back(std::move(table));
  return answer;
}

Answer tellComparison(const View& view, const Network& generated, const Options& options) {
  const Comparison result = compare(*view.stored, generated);
  const bool exact = options.sampling == Sampling::Exact;
  Answer answer{exact
                    ? fmt::format("{} of {} rectangles agree between the stored and the generated mesh.",
                                  result.rectangles.agreeing, result.rectangles.total)
                    : fmt::format("Box sampling covers {:.1f}% of the stored mesh's floor.", 100 * result.floorCovered),
                (exact ? result.sameMesh() : result.floorCovered >= kEnoughFloor) ? Tone::Good : Tone::Bad};
  answer.facts = {Fact::number("agreeing", result.rectangles.agreeing),
                  Fact::number("total", result.rectangles.total),
                  Fact::number("storedAreas", view.stored->size()),
                  Fact::number("generatedAreas", generated.size()),
                  {"floorCovered", result.floorCovered},
                  {"seeds", options.seeds},
                  {"rules", std::string(options.rules.name)}};
  if (exact && !options.fromSpawns)
    answer.notes.push_back(
        fmt::format("Generated from {}, with the {} rules.", formatPoint(options.seeds.front()), options.rules.name));
  if (options.quick) answer.notes.emplace_back("The generated mesh has no analysis to compare.");
  if (view.bspSize && view.stored->mesh.bspSize && view.bspSize != view.stored->mesh.bspSize && !view.isPacked())
    answer.notes.emplace_back("The stored mesh was made for another compile of the map.");
  Table table{"Agreement", {"Of", "In both", "In either", "Share"}};
  const auto add = [&](const std::string& name, std::string title, const Agreement& each) {
    answer.facts.push_back(Fact::number(name + ".agreeing", each.agreeing));
    answer.facts.push_back(Fact::number(name + ".total", each.total));
    table.rows.push_back({{std::move(title), std::to_string(each.agreeing), std::to_string(each.total),
                           fmt::format("{:.1f}%", 100 * each.share())},
                          each.isFull() ? Tone::Good : Tone::Plain});
  };
  add("rectangles", "Rectangles", result.rectangles);
  add("attributes", "Their crouch and jump marks", result.attributes);
  add("connections", "Connections", result.connections);
  add("hidingSpots", "Hiding spots", result.spots);
  if (!options.quick) {
    add("sniperFlags", "Their sniper flags", result.sniperFlags);
    add("encounters", "Encounters", result.encounters);
    add("encounterSpots", "Spots listed in encounters", result.sightings);
    add("approaches", "Approaches", result.approaches);
  }
  answer.tables.push_back(std::move(table));
  if (exact) {
    listDifferences(view, *view.stored, result.onlyStored, true, answer);
    listDifferences(view, generated, result.onlyGenerated, false, answer);
  }
  return answer;
}

}  // namespace nodescope::navmesh
