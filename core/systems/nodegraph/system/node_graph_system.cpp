#include "core/systems/nodegraph/system/node_graph_system.h"

#include <fmt/core.h>

#include "core/base/io/text.h"
#include "core/systems/nodegraph/checks/run_checks.h"
#include "core/systems/nodegraph/explain/narration.h"
#include "core/systems/nodegraph/explain/places.h"
#include "core/systems/nodegraph/system/graph_overlay.h"
#include "core/systems/nodegraph/system/inspection.h"
#include "core/systems/nodegraph/system/questions.h"

namespace nodescope {

NodeGraphSystem::NodeGraphSystem(std::shared_ptr<const MapGraphs> graphs, GraphSource shown, std::string remark)
    : graphs_(std::move(graphs)),
      shown_(shown),
      remark_(std::move(remark)),
      overlay_(makeGraphOverlay(*graphs_, shown)) {
  if (shown == GraphSource::Rebuilt) stages_ = stagesOf(*graphs_->recording());
}

std::string NodeGraphSystem::summary() const {
  const auto size = [](const Graph& graph) {
    return counted(graph.nodes.size(), "node") + ", " + counted(graph.links.size(), "link");
  };
  if (shown_ == GraphSource::Stored) {
    return fmt::format("Stored graph: {}{}", size(graphs_->stored()->graph),
                       graphs_->site() == nullptr ? "; its map was not found" : "");
  }
  const Recording& build = *graphs_->recording();
  const GameProfile& profile = graphs_->site()->profile;
  if (build.stop) return "Rebuild stopped. " + tellStop(build, profile);
  const std::string estimate = profile.estimate ? fmt::format(" (an estimate for {})", profile.title) : "";
  if (!remark_.empty()) return fmt::format("Live graph{}: {}; {}", estimate, size(build.graph), remark_);
  const Comparison* comparison = graphs_->comparison();
  return fmt::format("{} graph{}: {}; {}", build.graph.repaired ? "Repaired" : "Rebuilt", estimate, size(build.graph),
                     comparison == nullptr  ? "there is no stored graph"
                     : comparison->agrees() ? "the stored graph agrees"
                                            : fmt::format("the stored graph agrees on {} of {} links",
                                                          comparison->agreeing, comparison->total()));
}

Bounds NodeGraphSystem::extent() const {
  Bounds bounds;
  for (const Marker& marker : overlay_.markers) {
    if (isNode(marker.mark.item)) bounds.add(marker.position);
  }
  if (!bounds.empty()) return bounds.grown(128);
  return graphs_->site() != nullptr ? graphs_->site()->level->models[0].bounds : Bounds{Vec3{-256}, Vec3{256}};
}

std::vector<std::string> NodeGraphSystem::hullNames() const {
  std::vector<std::string> names;
  for (const Hull hull : kHulls) names.emplace_back(nameOf(hull));
  return names;
}

std::vector<LegendEntry> NodeGraphSystem::legend(const OverlayFilter& filter) const {
  return makeGraphLegend(overlay_, filter);
}

EventFacts NodeGraphSystem::facts(EventIndex event) const {
  return factsOf(*graphs_->recording(), graphs_->recording()->events[event]);
}

std::string NodeGraphSystem::tell(EventIndex event) const {
  return tellEvent(*graphs_->recording(), *graphs_->site(), graphs_->recording()->events[event]);
}

Drawing NodeGraphSystem::highlight(EventIndex event) const {
  return drawEvent(*graphs_->recording(), *graphs_->site(), graphs_->recording()->events[event]);
}

Answer NodeGraphSystem::inspect(Item item) const {
  return inspectItem(*graphs_, item);
}

Answer NodeGraphSystem::limits() const {
  return inspectLimits(*graphs_);
}

std::vector<Finding> NodeGraphSystem::findings() const {
  return runChecks(*graphs_, graphs_->inGame());
}

Result<Location> NodeGraphSystem::locate(std::string_view text) const {
  return locateIn(*graphs_, shown_, text);
}

std::string NodeGraphSystem::reference(Item item) const {
  return referenceTo(*graphs_, item);
}

Bounds NodeGraphSystem::boundsOf(Item item) const {
  return boundsOfItem(*graphs_, item);
}

std::vector<Question> NodeGraphSystem::questions() const {
  return graphQuestions(*graphs_);
}

Result<Answer> NodeGraphSystem::ask(std::string_view question, const Arguments& arguments) const {
  return answerGraphQuestion(*graphs_, question, arguments);
}

}  // namespace nodescope
