#include "core/nodegraph/map_graphs.h"

namespace nodescope {

MapGraphs::MapGraphs(FileRef mapFile, std::shared_ptr<const Site> site, std::optional<StoredGraph> stored,
                     std::optional<Recording> recording, GraphSource inGame)
    : mapFile_(std::move(mapFile)),
      site_(std::move(site)),
      stored_(std::move(stored)),
      recording_(std::move(recording)),
      inGame_(inGame) {
  if (recording_) passages_[static_cast<std::size_t>(GraphSource::Rebuilt)] = passagesOf(*recording_, *site_);
  if (stored_) passages_[static_cast<std::size_t>(GraphSource::Stored)] = passagesOf(stored_->graph, site_.get());
  if (stored_ && recording_) {
    const bool compiled = site_->level->format != LevelFormat::MapSource;
    comparison_ =
        compareGraphs(stored_->graph, recording_->graph, compiled ? ModelNames::Compared : ModelNames::Ignored);
  }
}

const Graph* MapGraphs::graph(GraphSource source) const {
  if (source == GraphSource::Stored) return stored_ ? &stored_->graph : nullptr;
  return recording_ && !recording_->stop ? &recording_->graph : nullptr;
}

Item MapGraphs::itemOf(GraphSource source, NodeNumber node) const {
  const NodeNumber rebuilt = source == GraphSource::Rebuilt ? node
                             : comparison_                  ? comparison_->rebuiltOf[node.index()]
                                                            : NodeNumber{};
  if (!rebuilt) return {ItemKind::StoredNode, static_cast<std::uint32_t>(node.value)};
  return nodeItem(recording_->indices[rebuilt.index()]);
}

Item MapGraphs::itemOf(GraphSource source, const GraphLink& link) const {
  const NodeIndex from = indexOf(itemOf(source, link.from));
  const NodeIndex to = indexOf(itemOf(source, link.to));
  if (const Candidate* candidate = from && to ? recording_->findCandidate(from, to) : nullptr) {
    return {ItemKind::Link, recording_->indexOf(*candidate)};
  }
  return {ItemKind::StoredLink, static_cast<std::uint32_t>(stored_->graph.indexOf(link))};
}

NodeNumber MapGraphs::numberIn(GraphSource source, Item node) const {
  if (graph(source) == nullptr) return {};
  if (node.kind == ItemKind::StoredNode) {
    if (source == GraphSource::Stored) return NodeNumber(node.index);
    return comparison_->rebuiltOf[node.index];
  }
  if (node.kind != ItemKind::Node || recording_->stop) return {};
  const NodeNumber rebuilt = recording_->numbers[node.index];
  return source == GraphSource::Rebuilt ? rebuilt : comparison_->storedOf[rebuilt.index()];
}

NodeIndex MapGraphs::indexOf(Item node) const {
  if (node.kind == ItemKind::Node) return NodeIndex(node.index);
  const NodeNumber number = numberIn(GraphSource::Rebuilt, node);
  return number ? recording_->indices[number.index()] : NodeIndex{};
}

EntityId MapGraphs::entityOf(GraphSource source, const GraphLink& link) const {
  if (!link.hasEntity || !site_) return {};
  if (source == GraphSource::Stored) return site_->entityWithModel(link.model);
  return recording_->candidates[recording_->linkCandidates[recording_->graph.indexOf(link)]].entity;
}

}  // namespace nodescope
