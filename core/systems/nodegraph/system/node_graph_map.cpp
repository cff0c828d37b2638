#include "core/systems/nodegraph/system/node_graph_map.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/nodegraph/builder.h"

namespace nodescope {
namespace {

std::size_t nodesOnlyIn(const Recording& one, const Recording& other) {
  return static_cast<std::size_t>(std::ranges::count_if(one.nodes, [&](const PlacedNode& node) {
    return std::ranges::none_of(other.nodes,
                                [&](const PlacedNode& each) { return isSamePlace(each.authored, node.authored); });
  }));
}

}  // namespace

const Site& NodeGraphFiles::requireMap() const {
  if (site) return *site;
  if (mapError) throw InputError(*mapError);
  throw InputError({stored->file.describe(),
                    {},
                    fmt::format("this needs the map, and {}.bsp is neither beside the graph nor in the folder above",
                                stored->file.stem())});
}

const StoredGraph& NodeGraphFiles::requireStored() const {
  if (stored) return *stored;
  throw InputError(graphError.value_or(Error{
      mapFile.describe(), {}, fmt::format("there is no stored graph: graphs/{}.nod was not found", mapFile.stem())}));
}

const KeyTable& NodeGraphMap::entities() const {
  return entities_.get({}, [this] {
    KeyTable table;
    if (files_.site) table.addEntities(*files_.site->level);
    return table;
  });
}

const std::shared_ptr<const MapGraphs>& NodeGraphMap::rebuild(bool repair, const Progress& progress) const {
  return rebuilds_[repair ? 1 : 0].get(progress, [&] {
    return std::make_shared<const MapGraphs>(files_.mapFile, files_.site, files_.stored,
                                             buildGraph(files_.requireMap(), {.repair = repair}, progress),
                                             GraphSource::Rebuilt);
  });
}

std::shared_ptr<const MapGraphs> NodeGraphMap::rebuildWith(const Edits& edits, Finish finish, const NodeLabels* labels,
                                                           const Progress& progress) const {
  std::unique_lock lock(mutex_);
  Basis basis = basis_;
  lock.unlock();
  if (!basis.graphs || basis.whatIfs != edits.whatIfs) {
    const auto* own = edits.whatIfs.empty() ? rebuilds_[0].ifReady() : nullptr;
    basis = {own != nullptr ? *own : nullptr,
             edits.whatIfs.empty() ? files_.site : supposing(*files_.site, edits.whatIfs), edits.whatIfs};
  }
  const BuildOptions options{.tables = finish == Finish::Full,
                             .repair = edits.repair.value_or(false) && finish == Finish::Full,
                             .earlier = basis.graphs ? basis.graphs->recording() : nullptr,
                             .labels = labels};
  Recording build = buildGraph(*basis.site, placeEditedNodes(*basis.site, edits.nodes), options, progress);
  basis.graphs = std::make_shared<const MapGraphs>(files_.mapFile, basis.site, std::nullopt, std::move(build));
  lock.lock();
  if (!options.repair) basis_ = basis;
  return basis.graphs;
}

const NodeLabels& NodeGraphMap::labelsFor(const Edits& edits, const Progress& progress) const {
  const Renumbering* latest = edits.renumbering.get();
  return (latest != nullptr ? latest->labels : ownLabels_).get(progress, [&] {
    const std::shared_ptr<const MapGraphs> graphs = latest != nullptr
                                                        ? rebuildWith(latest->edits, Finish::Full, nullptr, progress)
                                                        : rebuild(files_.hasRepairedGraph(), progress);
    return NodeLabels(*graphs->recording(), files_.site->level->entities.size());
  });
}

std::string describeRevision(const Recording& before, const Recording& after) {
  const std::size_t arrived = nodesOnlyIn(after, before);
  const std::size_t gone = nodesOnlyIn(before, after);
  const std::string nodes =
      arrived + gone == 0 ? "the same nodes"
                          : fmt::format("{} in new places, {} gone from old ones", counted(arrived, "node"), gone);
  if (after.stop) return nodes + "; the build stops";
  const std::size_t had = before.graph.links.size();
  const std::size_t has = after.graph.links.size();
  return fmt::format("{}; {}, {}", nodes, counted(has, "link"),
                     had == has ? "as many as before" : fmt::format("{} before", had));
}

}  // namespace nodescope
