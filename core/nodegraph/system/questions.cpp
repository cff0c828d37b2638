#include "core/nodegraph/system/questions.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/io/text.h"
#include "core/nodegraph/routing/route_rows.h"
#include "core/nodegraph/system/places.h"
#include "core/overlay/palette.h"

namespace nodescope {

std::vector<Question> graphQuestions(const MapGraphs& /*graphs*/) {
  return {{"route",
           "Route",
           "Click two nodes, or type their numbers, to see the route that the table gives.",
           {{"from", "From", ParameterKind::Node},
            {"to", "To", ParameterKind::Node},
            {"hull", "Hull", ParameterKind::Choice, {"human", "small", "large", "fly"}},
            {"doors", "Opens doors", ParameterKind::Switch}}}};
}

Result<Answer> answerGraphQuestion(const MapGraphs& graphs, std::string_view /*question*/, const Arguments& arguments) {
  return catchErrors([&] {
    const GraphSource source = graphs.inGame();
    if (graphs.graph(source) == nullptr) return Answer{"The build stopped, so there are no routing tables.", Tone::Bad};
    const Graph& graph = *graphs.graph(source);
    const auto text = [&](const char* id) { return arguments.contains(id) ? arguments.find(id)->second : ""; };
    const auto node = [&](const char* id) {
      const NodeNumber number = graphs.numberIn(source, locateIn(graphs, source, text(id)).orThrow().item);
      if (!number)
        throw InputError({{}, {}, fmt::format("\"{}\" is not a node of the {} graph", text(id), nameOf(source))});
      return number;
    };
    TableId table{Hull::Human, text("doors") == "yes"};
    for (const Hull hull : kHulls) {
      if (nameOf(hull) == text("hull")) table.hull = hull;
    }
    const TableRoute route = followTable(graph, table, node("from"), node("to"));
    if (route.end != RouteEnd::Arrives) return Answer{"The table has no route.", Tone::Bad};
    Answer answer{
        fmt::format("{}, {:.0f} units", counted(route.nodes.size() - 1, "hop"), routeLength(graph, route.nodes)),
        Tone::Good};
    Table hops{"Hops", {"Node", "Position"}};
    for (const NodeNumber number : route.nodes) {
      const Vec3 position = graph.node(number).peek;
      if (!answer.path.empty())
        answer.drawing.overlay.lines.push_back({answer.path.back(), position, 4, true, {colours::kGood}});
      answer.path.push_back(position);
      hops.rows.push_back(
          {{std::to_string(number.value), formatPoint(position)}, Tone::Plain, graphs.itemOf(source, number)});
    }
    answer.tables.push_back(std::move(hops));
    return answer;
  });
}

}  // namespace nodescope
