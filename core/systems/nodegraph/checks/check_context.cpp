#include "core/systems/nodegraph/checks/check_context.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/agents/routes/nearest_node.h"
#include "core/base/io/text.h"
#include "core/model/overlay/palette.h"
#include "core/systems/nodegraph/explain/places.h"

namespace nodescope {

GraphSurvey::GraphSurvey(const MapGraphs& graphs, GraphSource source, const std::vector<Monster>& monsters)
    : source_(source), graph_(*graphs.graph(source)), monsters_(monsters) {
  for (std::size_t table = 0; table < TableId::kCount; ++table) {
    reach_.emplace_back(links_.emplace_back(graph_, graphs.passages(source), TableId::at(table)));
  }
  for (const Monster& monster : monsters) {
    monsterNodes_.push_back(nearestNode(graph_, &graphs.site()->world, monster.species.rules.nodes, monster.origin));
  }
}

std::vector<const Monster*> GraphSurvey::monstersReaching(TableId table, NodeNumber node) const {
  std::vector<const Monster*> found;
  for (std::size_t index = 0; index < monsters_.size(); ++index) {
    if (monsters_[index].matters() && monsters_[index].table().index() == table.index() && nodeOf(index) &&
        reach(table).reaches(nodeOf(index), node)) {
      found.push_back(&monsters_[index]);
    }
  }
  return found;
}

CheckContext::CheckContext(const MapGraphs& all, GraphSource checked, const Progress& cancelling)
    : graphs(all), site(all.site()), build(all.recording()), source(checked), progress(cancelling) {
  if (site != nullptr) monsters = habitat.emplace(graphs, source).monsters();
  if (graphs.graph(source) != nullptr) checked_.emplace(graphs, source, monsters);
  if (source != GraphSource::Rebuilt && graphs.graph(GraphSource::Rebuilt) != nullptr) {
    rebuilt_.emplace(graphs, GraphSource::Rebuilt, monsters);
  }
}

std::string CheckContext::label(NodeIndex node) const {
  return labelOf(graphs, source, node);
}

std::optional<FollowUp> CheckContext::askWhy(NodeIndex from, NodeIndex to) const {
  if (!from || !to) return std::nullopt;
  return FollowUp{
      fmt::format("Why not {} → {}?", label(from), label(to)), "why", {{"from", label(from)}, {"to", label(to)}}};
}

std::optional<FollowUp> CheckContext::askWhy(NodeNumber from, NodeNumber to) const {
  return askWhy(graphs.indexOf(graphs.itemOf(source, from)), graphs.indexOf(graphs.itemOf(source, to)));
}

Symptom CheckContext::about(Item item, std::string code, Severity severity) const {
  Symptom finding{{std::move(code), severity}};
  finding.item = item;
  finding.bounds = boundsOfItem(graphs, item);
  finding.position = item.kind == ItemKind::Node ? build->nodes[item.index].authored : finding.bounds.centre();
  const Mark mark{severity == Severity::Error ? colours::kBad : colours::kWarning};
  if (item.kind == ItemKind::Link || item.kind == ItemKind::StoredLink) {
    const auto [from, to] = endsOfLink(graphs, item);
    finding.overlay.lines.push_back({from, to, 4, true, mark});
  } else if (finding.bounds.low == finding.bounds.high) {
    finding.overlay.markers.push_back({finding.bounds.low, MarkerShape::Ring, 22, mark});
  } else {
    finding.overlay.boxes.push_back({finding.bounds, 2, mark});
  }
  return finding;
}

Symptom CheckContext::aboutMap(std::string code, Severity severity) const {
  Symptom finding{{std::move(code), severity}};
  if (checked() != nullptr && !checked()->graph().nodes.empty()) finding.position = checked()->graph().nodes[0].origin;
  return finding;
}

std::string describeMonsters(std::vector<const Monster*> monsters) {
  std::ranges::sort(monsters);
  monsters.erase(std::unique(monsters.begin(), monsters.end()), monsters.end());
  std::map<std::string, int> counts;
  for (const Monster* monster : monsters) ++counts[displayText(monster->className)];
  std::vector<std::string> parts;
  for (const auto& [className, count] : counts) parts.push_back(fmt::format("{} {}", count, className));
  return listed(parts, 4);
}

}  // namespace nodescope
