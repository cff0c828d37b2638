#include "core/systems/nodegraph/explain/build_stages.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"

namespace nodescope {
namespace {

std::size_t countFate(const Recording& build, Fate fate) {
  return static_cast<std::size_t>(std::ranges::count(build.candidates, fate, &Candidate::fate));
}

std::string outcomeOfPlacing(const Recording& build) {
  std::vector<std::string> kinds;
  for (const NodeKind kind : {NodeKind::Land, NodeKind::Air, NodeKind::Water}) {
    if (const auto count = std::ranges::count(build.nodes, kind, &PlacedNode::kind))
      kinds.push_back(fmt::format("{} {}", count, nameOf(kind)));
  }
  const auto floating = std::ranges::count(build.nodes, false, &PlacedNode::foundFloor);
  return fmt::format("{}: {}{}.", counted(build.nodes.size(), "node"), listed(kinds),
                     floating > 0 ? fmt::format("; {} found no floor", floating) : "");
}

std::string outcomeOfSight(const Recording& build) {
  if (build.stop) return fmt::format("The build stops after {}.", counted(build.candidates.size(), "link"));
  const auto crossing =
      std::ranges::count_if(build.candidates, [](const Candidate& link) { return bool(link.entity); });
  return fmt::format("{}, counting each direction; {} through an entity.", counted(build.candidates.size(), "link"),
                     crossing);
}

std::string outcomeOfWalks(const Recording& build) {
  const std::size_t removed = countFate(build, Fate::WalkRejected);
  return fmt::format("{} removed, {} left.", counted(removed, "link"), build.candidates.size() - removed);
}

std::string outcomeOfInline(const Recording& build) {
  return fmt::format("{} removed, {} final.", counted(countFate(build, Fate::InlineRejected), "link"),
                     countFate(build, Fate::Final));
}

std::string outcomeOfRenumbering(const Recording& build) {
  std::size_t changed = 0;
  for (std::size_t node = 0; node < build.numbers.size(); ++node)
    changed += build.numbers[node].index() != node ? 1 : 0;
  return fmt::format("{} of {} got a new number.", changed, counted(build.numbers.size(), "node"));
}

std::string outcomeOfLookUp(const Recording& build) {
  return fmt::format("{} in {} hash slots; {} sorted by region.", counted(build.graph.links.size(), "link"),
                     build.graph.hash.entries.size(), counted(build.graph.nodes.size(), "node"));
}

std::string outcomeOfRouting(const Recording& build) {
  return fmt::format("{} tables of {}, packed into {}.", TableId::kCount, counted(build.graph.nodes.size(), "row"),
                     counted(build.graph.routeBytes.size(), "byte"));
}

struct StageText {
  const char* title;
  const char* purpose;
  std::string (*outcome)(const Recording&);
};

constexpr std::array<StageText, 7> kStageTexts{{
    {"Place", "Every info_node drops to the floor under it. Air and water nodes stay where the mapper put them.",
     outcomeOfPlacing},
    {"Initial links",
     "Each node gets a link to every node of its kind that it can see. One door or other entity may be in the way.",
     outcomeOfSight},
    {"Walk rejection",
     "A box for each size of monster, its hull, tries every link. The link notes which hulls pass, and goes if none "
     "does.",
     outcomeOfWalks},
    {"Inline rejection",
     "A link goes if a nearer linked node lies in almost the same direction. Monsters go by way of that node instead.",
     outcomeOfInline},
    {"Renumber",
     "Linked nodes get numbers close together, so that the routes pack small. The game and Nodescope show these "
     "numbers.",
     outcomeOfRenumbering},
    {"Look-up",
     "A hash finds a link by its two ends. A grid of 256 regions along each axis finds the node nearest to a monster.",
     outcomeOfLookUp},
    {"Routing",
     "Each node notes its next hop towards every other. There is a table for each hull, with and without opening "
     "doors.",
     outcomeOfRouting},
}};

const StageText* stageTextOf(EventKind kind) {
  if (kind == EventKind::Placed) return &kStageTexts[0];
  if (kind == EventKind::Linked || kind == EventKind::Stopped) return &kStageTexts[1];
  if (kind <= EventKind::WalkRejected) return &kStageTexts[2];
  if (kind <= EventKind::InlineRejected) return &kStageTexts[3];
  if (kind == EventKind::Renumbered) return &kStageTexts[4];
  return &kStageTexts[kind == EventKind::RowWritten ? 6 : 5];
}

}  // namespace

std::vector<Stage> stagesOf(const Recording& build) {
  std::vector<Stage> stages;
  for (auto first = build.events.begin(); first != build.events.end();) {
    const StageText* text = stageTextOf(first->kind);
    const auto end = std::partition_point(first, build.events.end(),
                                          [&](const Event& each) { return stageTextOf(each.kind) == text; });
    stages.push_back({text->title, static_cast<EventIndex>(first - build.events.begin()),
                      static_cast<EventIndex>(end - first), text->purpose, text->outcome(build)});
    first = end;
  }
  return stages;
}

}  // namespace nodescope
