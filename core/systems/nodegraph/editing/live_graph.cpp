#include "core/systems/nodegraph/editing/live_graph.h"

#include <algorithm>

#include "core/base/io/text.h"
#include "core/nodegraph/builder.h"

namespace nodescope {
namespace {

std::string remarkOn(const Edits& edits, bool repaired) {
  std::vector<std::string> parts;
  if (!edits.nodes.empty()) parts.push_back(counted(edits.nodes.size(), "edited node"));
  if (!edits.whatIfs.empty()) parts.push_back(counted(edits.whatIfs.size(), "what-if"));
  if (repaired) parts.emplace_back("repair");
  return "with " + listed(parts);
}

}  // namespace

LiveGraph::LiveGraph(std::shared_ptr<const NodeGraphSystem> original)
    : original_(std::move(original)), system_(original_), basis_(original_->graphs()), site_(basis_, basis_->site()) {}

LiveGraph LiveGraph::with(const Edits& edits, Finish finish, const Progress& progress) const {
  if (edits.empty()) return LiveGraph(original_);
  const bool sameSolids = edits.whatIfs == basisWhatIfs_;
  const std::shared_ptr<const Site> site = sameSolids ? site_ : supposing(*original().site(), edits.whatIfs);
  BuildOptions options;
  options.tables = finish == Finish::Full;
  options.repair = edits.repair && finish == Finish::Full;
  options.earlier = sameSolids ? basis_->recording() : nullptr;
  auto graphs =
      std::make_shared<const MapGraphs>(original().mapFile(), site, std::nullopt,
                                        buildGraph(*site, placeEditedNodes(*site, edits.nodes), options, progress));

  LiveGraph next = *this;
  if (!options.repair) {
    next.basis_ = graphs;
    next.site_ = site;
    next.basisWhatIfs_ = edits.whatIfs;
  }
  next.system_ =
      std::make_shared<const NodeGraphSystem>(std::move(graphs), GraphSource::Rebuilt, remarkOn(edits, options.repair));
  return next;
}

EntityId entityOfNode(const MapGraphs& graphs, Item item) {
  const NodeIndex index = graphs.indexOf(item);
  return index ? graphs.recording()->node(index).entity : EntityId{};
}

Item nodeOfEntity(const MapGraphs& graphs, EntityId entity) {
  const std::vector<PlacedNode>& nodes = graphs.recording()->nodes;
  const auto found = std::ranges::find(nodes, entity, &PlacedNode::entity);
  return found == nodes.end() ? Item{} : nodeItem(NodeIndex(found - nodes.begin()));
}

}  // namespace nodescope
