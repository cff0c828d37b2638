#include "core/systems/nodegraph/system/asked.h"

#include <fmt/format.h>

#include "core/base/io/text.h"
#include "core/systems/nodegraph/explain/places.h"

namespace nodescope {
namespace {

/// Only a rebuild knows which entity a stored node came from.
bool namesNodeByEntity(const MapGraphs& graphs, const std::string& text) {
  if (lowerCase(text).starts_with("nrp:")) return true;
  const Result<Location> place = locateIn(graphs, graphs.inGame(), text);
  if (!place) return lowerCase(text).starts_with("ent:");
  return place->item.kind == ItemKind::Entity && isNodeEntity(graphs.site()->level->entities[place->item.index]);
}

}  // namespace

Location Asked::place(std::string_view id) const {
  return locateIn(graphs_, source_, text(id)).value();
}

Hull Asked::hull() const {
  for (const Hull hull : kHulls) {
    if (nameOf(hull) == text("hull")) return hull;
  }
  return Hull::Human;
}

TableView Asked::table() const {
  if (graphs_.graph(source_) == nullptr) {
    throw InputError(
        {graphs_.mapFile().describe(), {}, "the build stops, so there are no routing tables", ErrorKind::MapFault});
  }
  return {graphs_, source_, {hull(), flag("doors")}};
}

NodeNumber Asked::node(std::string_view id) const {
  const NodeNumber number = graphs_.numberIn(source_, place(id).item);
  if (!number) refuse(fmt::format("\"{}\" is not a node of the {} graph", displayText(text(id)), nameOf(source_)));
  return number;
}

AskedPlace Asked::end(std::string_view id) const {
  const Location location = place(id);
  const NodeNumber number = graphs_.numberIn(source_, location.item);
  return {number ? graphs_.graph(source_)->node(number).origin : location.bounds.centre(), number,
          location.item.kind == ItemKind::Entity ? EntityId(location.item.index) : EntityId{}};
}

const MapGraphs& graphsFor(const NodeGraphSystem& system, const Values& values, const Progress& progress) {
  const MapGraphs& graphs = *system.routingGraphs(progress);
  for (const char* id : {"from", "to", "threat", "at"}) {
    if (graphs.recording() == nullptr && namesNodeByEntity(graphs, values.text(id))) return *system.graphs(progress);
  }
  return graphs;
}

}  // namespace nodescope
