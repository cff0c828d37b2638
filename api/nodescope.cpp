#include "nodescope/nodescope.h"

#include <fmt/format.h>

#include "core/base/io/saver.h"
#include "core/nodegraph/builder.h"
#include "core/systems/nodegraph/explain/narration.h"
#include "core/workspace/open_workspace.h"
#include "core/workspace/samples.h"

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
  if (const Result<Saved> written = Saver().save(file, FileType::NodeGraph, encodeNod(data_->graph)); !written)
    fail(written.error());
}

struct Map::Data {
  Workspace workspace;
  std::vector<std::string> warnings;
};

Map::Map(const std::filesystem::path& file, const std::string& game) {
  const Result<Data> data = catchErrors([&] {
    const OpenedFile opened = openWorkspace(fileNamed(pathToUtf8(file)), {.game = game}).value();
    Data made{
        opened.workspace.withGraph(GraphSource::Rebuilt).withSettings(SystemId::Nodes, {{"repair-as-stored", "no"}}),
        opened.workspace.notes()};
    const OpenSystem nodes = made.workspace.system(SystemId::Nodes).value();
    nodes.nodeGraph->files().requireMap();
    for (const auto& more : {opened.news, nodes.notes})
      made.warnings.insert(made.warnings.end(), more.begin(), more.end());
    return made;
  });
  if (!data) fail(data.error());
  data_ = std::make_shared<const Data>(*data);
}

const std::vector<std::string>& Map::warnings() const {
  return data_->warnings;
}

NodeGraph Map::buildGraph() const {
  const std::shared_ptr<const MapGraphs> graphs = data_->workspace.editedNodeGraph()->graphs();
  const Recording& build = *graphs->recording();
  if (build.stop)
    fail({graphs->mapFile().describe(), {}, "the build stopped. " + tellStop(build, graphs->site()->profile)});
  NodeGraph::Data built{build.graph};
  for (const GraphNode& node : built.graph.nodes) built.nodes.push_back(publish(node));
  for (const GraphLink& link : built.graph.links) built.links.push_back(publish(link));
  return NodeGraph(std::make_shared<const NodeGraph::Data>(std::move(built)));
}

}  // namespace nodescope::api
