#include "core/systems/nodegraph/system/reports.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/level/loaders/wad.h"
#include "core/nodegraph/builder.h"
#include "core/systems/nodegraph/explain/differences.h"
#include "core/systems/nodegraph/explain/link_story.h"
#include "core/systems/nodegraph/explain/narration.h"

namespace nodescope {
namespace {

using Facts = std::vector<Fact>;

void addFacts(Facts& facts, const std::string& prefix, Facts more) {
  for (Fact& fact : more) facts.push_back({prefix + fact.name, std::move(fact.value)});
}

template <class Nodes>
std::string describeKinds(const Nodes& nodes, const std::string& prefix, Facts& facts) {
  std::vector<std::string> parts;
  for (const NodeKind kind : {NodeKind::Land, NodeKind::Air, NodeKind::Water}) {
    const auto count = std::ranges::count(nodes, kind, &Nodes::value_type::kind);
    facts.push_back(Fact::number(fmt::format("{}kinds.{}", prefix, nameOf(kind)), count));
    if (count > 0) parts.push_back(fmt::format("{} {}", count, nameOf(kind)));
  }
  facts.push_back(Fact::number(prefix + "nodes", nodes.size()));
  return counted(nodes.size(), "node") + (parts.empty() ? "" : " (" + listed(parts) + ")");
}

std::string describeMapFile(const NodeGraphFiles& files, const Edits& edits, Facts& facts) {
  if (!files.site) return files.mapError ? "cannot be read" : "not found";
  const Level& level = *files.site->level;
  const std::string format = std::array{"GoldSrc BSP 30", "GoldSrc BSP 30, Blue Shift's lump order",
                                        "map source"}[static_cast<int>(level.format)];
  const TextureCount textures = countTextures(level.geometry);
  addFacts(facts, "map.",
           {{"file", files.mapFile.describe()},
            {"format", format},
            Fact::number("entities", level.entities.size()),
            Fact::number("models", level.models.size()),
            Fact::number("faces", level.geometry.faces.size()),
            Fact::number("textures", textures.total),
            Fact::number("texturesFound", textures.found)});
  return fmt::format("{}\n       {}; {} entities, {} models, {} faces\n       {}\n       {} of {} found",
                     files.mapFile.describe(), format, level.entities.size(), level.models.size(),
                     level.geometry.faces.size(),
                     describeKinds(placeEditedNodes(*files.site, edits.nodes), "map.", facts), textures.found,
                     counted(textures.total, "texture"));
}

std::string describeGraphFile(const NodeGraphFiles& files, Facts& facts) {
  if (!files.stored) return files.graphError ? "cannot be read" : "none stored";
  const Graph& graph = files.stored->graph;
  addFacts(facts, {},
           {{"graph", files.stored->file.describe()},
            Fact::number("version", graph.version),
            Fact::number("links", graph.links.size()),
            Fact::number("routeBytes", graph.routeBytes.size())});
  return fmt::format("{}\n       version {} ({})\n       {}, {}, {}", files.stored->file.describe(), graph.version,
                     writerOf(graph.version).game, describeKinds(graph.nodes, {}, facts),
                     counted(graph.links.size(), "link"), counted(graph.routeBytes.size(), "route byte"));
}

Facts factsOfMap(const MapGraphs& graphs) {
  const GameProfile& profile = graphs.site()->profile;
  return {{"map", graphs.mapFile().describe()}, {"game", profile.id}, {"estimate", profile.estimate}};
}

void addStop(const Recording& build, const GameProfile& profile, Answer& answer) {
  const std::string message = tellStop(build, profile);
  answer.tone = Tone::Bad;
  answer.notes.push_back("The build stopped. " + message);
  const std::string reason = std::array{"no-nodes", "no-links", "too-many-links"}[static_cast<int>(build.stop->reason)];
  addFacts(answer.facts, "stopped.", {{"reason", reason}, {"message", message}});
  if (!build.stop->node) return;
  addFacts(answer.facts, {},
           {Fact::number("badNode", build.stop->node.value), {"position", build.node(build.stop->node).authored}});
}

void addStageCounts(const Recording& build, Answer& answer) {
  const auto walkRejected = std::ranges::count(build.candidates, Fate::WalkRejected, &Candidate::fate);
  const auto inlineRejected = std::ranges::count(build.candidates, Fate::InlineRejected, &Candidate::fate);
  addFacts(answer.facts, {},
           {Fact::number("walkRejected", walkRejected),
            Fact::number("inlineRejected", inlineRejected),
            Fact::number("routeBytes", build.graph.routeBytes.size()),
            {"repaired", build.graph.repaired}});
  answer.notes.push_back(fmt::format("{} initial links, {} walk rejected, {} inline rejected, {} final; {}",
                                     build.candidates.size(), walkRejected, inlineRejected, build.graph.links.size(),
                                     counted(build.graph.routeBytes.size(), "route byte")));
  if (build.graph.repaired) answer.facts.push_back({"repairs", build.repairNotes});
  for (const std::string& change : build.repairNotes) answer.notes.push_back("  " + change);
  if (build.graph.routeBytes.empty())
    answer.warnings.push_back(
        fmt::format("There are no routes: routing tables are built for up to {} nodes.", kMostRoutedNodes));
}

void addLinkFacts(Facts& facts, const std::string& name, const GraphLink* link) {
  if (link == nullptr) return facts.push_back({name, Fact::Null{}});
  addFacts(
      facts, name + '.',
      {Fact::number("from", link->from.value), Fact::number("to", link->to.value), Fact::number("bits", link->bits),
       link->hasEntity ? Fact{"model", link->model} : Fact{"model", Fact::Null{}}});
}

void addDifferences(const MapGraphs& graphs, Answer& answer, const Progress& progress) {
  constexpr std::size_t kMostPrinted = 40;
  const std::vector<LinkDifference>& differences = graphs.comparison()->differences;
  answer.facts.push_back({"differences", std::vector<double>{}});
  for (std::size_t index = 0; index < differences.size(); ++index) {
    progress.report("Explaining differences", static_cast<float>(index) / static_cast<float>(differences.size()));
    const DifferenceStory story = explainDifference(graphs, differences[index]);
    if (index < kMostPrinted) answer.notes.push_back("  " + story.text);
    const std::string prefix = fmt::format("differences.{}.", index);
    addLinkFacts(answer.facts, prefix + "stored", differences[index].stored);
    addLinkFacts(answer.facts, prefix + "rebuilt", differences[index].rebuilt);
    addFacts(answer.facts, prefix,
             {story.culprit ? Fact{"entity", graphs.site()->level->entity(story.culprit).describe()}
                            : Fact{"entity", Fact::Null{}},
              {"message", story.text}});
  }
  if (differences.size() > kMostPrinted)
    answer.notes.push_back(fmt::format("  and {} more; --json lists all", differences.size() - kMostPrinted));
}

Facts factsOfLink(const LinkStory& story) {
  const bool tested = story.candidate != nullptr && story.candidate->fate != Fate::Untested;
  Facts facts{{"linked", story.verdict == LinkVerdict::Linked},
              {"verdict", std::string(codeOf(story.verdict))},
              {"reason", story.reason},
              Fact::number("bits", tested ? story.candidate->bits : 0),
              {"hulls", Fact::EmptyObject{}}};
  for (const WalkStory& test : story.tests) {
    Facts hull{{"passes", test.passed()}, Fact::number("steps", test.footsteps.size())};
    if (!test.passed()) hull.push_back({"cause", std::string(nameOf(test.cause))});
    if (!test.passed() && !test.footsteps.empty()) hull.push_back({"position", test.footsteps.back().origin});
    addFacts(facts, fmt::format("hulls.{}.", nameOf(test.hull)), std::move(hull));
  }
  return facts;
}

}  // namespace

Answer reportFiles(const NodeGraphFiles& files, const Edits& edits) {
  Answer answer;
  answer.headline = "Map:   " + describeMapFile(files, edits, answer.facts);
  answer.notes.push_back("Graph: " + describeGraphFile(files, answer.facts));
  return answer;
}

Answer reportBuild(const MapGraphs& graphs) {
  const Recording& build = *graphs.recording();
  const GameProfile& profile = graphs.site()->profile;
  Answer answer{fmt::format("{}: {}, rebuilt as {} would{}", displayText(graphs.mapFile().name()),
                            counted(build.nodes.size(), "node"), profile.title,
                            profile.estimate ? " (an estimate)" : "")};
  answer.facts = factsOfMap(graphs);
  addFacts(answer.facts, {},
           {{"built", !build.stop},
            Fact::number("nodes", build.nodes.size()),
            Fact::number("droppedNodes", build.dropped.size()),
            Fact::number("links", build.graph.links.size()),
            Fact::number("initialLinks", build.candidates.size())});
  if (!build.dropped.empty()) {
    answer.warnings.push_back(fmt::format("The game silently drops {} beyond its first {}.",
                                          counted(build.dropped.size(), "node"), profile.nodeCap()));
  }
  build.stop ? addStop(build, profile, answer) : addStageCounts(build, answer);
  return answer;
}

Answer reportComparison(const MapGraphs& graphs, const Progress& progress) {
  const Comparison& comparison = *graphs.comparison();
  const GameProfile& profile = graphs.site()->profile;
  Answer answer{fmt::format("{}: {} of {} links agree between the stored and the rebuilt graph{}",
                            displayText(graphs.mapFile().name()), comparison.agreeing, comparison.total(),
                            profile.estimate ? " (the rebuild is an estimate)" : ""),
                comparison.agrees() ? Tone::Good : Tone::Bad};
  answer.facts = factsOfMap(graphs);
  addFacts(answer.facts, {},
           {{"graph", graphs.stored()->file.describe()},
            Fact::number("agreeing", comparison.agreeing),
            Fact::number("total", comparison.total()),
            Fact::number("unpairedNodes", comparison.unpairedNodes()),
            {"sameNumbers", comparison.sameNumbers},
            {"sameRoutes", comparison.sameRoutes}});
  if (graphs.recording()->stop)
    answer.warnings.push_back("The rebuild stopped. " + tellStop(*graphs.recording(), profile));
  if (comparison.unpairedNodes() > 0)
    answer.notes.push_back(fmt::format("Nodes that are in only one of them: {}", comparison.unpairedNodes()));
  if (comparison.agrees())
    answer.notes.emplace_back(comparison.sameRoutes ? "Node numbers and route bytes are the same too."
                                                    : "The routing tables differ.");
  addDifferences(graphs, answer, progress);
  return answer;
}

Facts factsOfPair(const MapGraphs& graphs, NodeIndex from, NodeIndex to) {
  const LinkStory story = explainLink(graphs, graphs.inGame(), from, to);
  Facts facts = factsOfLink(story);
  addFacts(facts, "back.", factsOfLink(explainLink(graphs, graphs.inGame(), to, from)));
  const Recording& build = *graphs.recording();
  facts.push_back(
      {"fragile", !story.tests.empty() && fragileHulls(*graphs.site(), build.node(from), build.node(to)) != 0});
  return facts;
}

}  // namespace nodescope
