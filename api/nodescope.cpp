#include "nodescope/nodescope.h"

#include <fmt/core.h>

#include "core/base/io/write_file.h"
#include "core/nodegraph/builder.h"
#include "core/systems/nodegraph/explain/narration.h"
#include "core/workspace/map_files.h"

namespace nodescope::api {
namespace {

[[noreturn]] void fail(const nodescope::Error& error) {
  throw Error(error.message());
}

Node publish(const GraphNode& node) {
  using Kind = nodescope::NodeKind;
  const NodeKind kind = node.kind == Kind::Air     ? NodeKind::Air
                        : node.kind == Kind::Water ? NodeKind::Water
                                                   : NodeKind::Land;
  return {{node.origin.x, node.origin.y, node.origin.z}, kind};
}

Link publish(const GraphLink& link) {
  const auto fits = [&](Hull hull) { return (link.bits & bitOf(hull)) != 0; };
  return {.from = link.from.index(),
          .to = link.to.index(),
          .length = link.weight,
          .smallHull = fits(Hull::Small),
          .humanHull = fits(Hull::Human),
          .largeHull = fits(Hull::Large),
          .flyHull = fits(Hull::Fly),
          .crossesEntity = link.hasEntity};
}

}  // namespace

struct NodeGraph::Data {
  Graph graph;
  std::vector<Node> nodes;
  std::vector<Link> links;
};

NodeGraph::NodeGraph(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

const std::vector<Node>& NodeGraph::nodes() const {
  return data_->nodes;
}

const std::vector<Link>& NodeGraph::links() const {
  return data_->links;
}

void NodeGraph::writeNod(const std::filesystem::path& file) const {
  if (data_->graph.routeBytes.empty()) {
    fail({pathToUtf8(file),
          {},
          fmt::format("cannot be written: routing tables are built for up to {} nodes", kMostRoutedNodes)});
  }
  if (const Status written = writeFile(file, encodeNod(data_->graph)); !written) fail(written.error());
}

struct Map::Data {
  MapFiles files;
};

Map::Map(const std::filesystem::path& file, const std::string& game) {
  const FileRef named = fileNamed(pathToUtf8(file));
  Result<MapFiles> files = loadMapFiles(named, {.game = game});
  if (!files) fail(files.error());
  if (!files->site) {
    fail(
        files->mapError.value_or(nodescope::Error{named.describe(), {}, "Half-Life's node graph needs a GoldSrc map"}));
  }
  data_ = std::make_shared<const Data>(Data{std::move(*files)});
}

const std::vector<std::string>& Map::warnings() const {
  return data_->files.notes;
}

NodeGraph Map::buildGraph() const {
  const Site& site = *data_->files.site;
  Recording build = nodescope::buildGraph(site);
  if (build.stop) fail({data_->files.mapFile.describe(), {}, "the build stopped. " + tellStop(build, site.profile)});
  NodeGraph::Data built{std::move(build.graph)};
  for (const GraphNode& node : built.graph.nodes) built.nodes.push_back(publish(node));
  for (const GraphLink& link : built.graph.links) built.links.push_back(publish(link));
  return NodeGraph(std::make_shared<const NodeGraph::Data>(std::move(built)));
}

}  // namespace nodescope::api
