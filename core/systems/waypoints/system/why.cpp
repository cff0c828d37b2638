#include "core/systems/waypoints/system/why.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/systems/waypoints/editing/link_tool.h"
#include "core/systems/waypoints/explain/link_story.h"
#include "core/systems/waypoints/system/route_story.h"
#include "core/systems/waypoints/system/wiring.h"

namespace nodescope::waypoints {
namespace {

/// The same node in another graph of the map, which may number it differently.
NodeId counterpartOf(const Graph& graph, NodeId id, const Graph& other) {
  const Node& node = graph.node(id);
  const auto same = [&](const Node& each) {
    return each.origin == node.origin && each.editorId == node.editorId &&
           (each.info & info::kExits) == (node.info & info::kExits);
  };
  if (id.index() < other.nodes.size() && same(other.node(id))) return id;
  const auto found = std::ranges::find_if(other.nodes, same);
  return found == other.nodes.end() ? NodeId() : NodeId(found - other.nodes.begin());
}

/// None if there is no link at all.
std::optional<Moves> movesBetween(const Graph& graph, NodeId a, NodeId b, std::size_t hull) {
  const LinkId link = graph.findLink(a, b);
  return link ? std::optional(graph.link(link).moves[hull]) : std::nullopt;
}

Fact& factNamed(Answer& answer, std::string_view name) {
  return *std::ranges::find(answer.facts, name, &Fact::name);
}

/// The headline is the shown graph's. The steps under it can only be the rebuild's.
void overrule(const View& view, NodeId from, NodeId to, std::size_t hull, Answer& answer) {
  const std::optional<Moves> shown = movesBetween(view.graph(), from, to, hull);
  const bool isForced = shown != movesBetween(view.live->graph(), from, to, hull);
  const std::string pair = fmt::format("{} and {}", std::min(from, to).value, std::max(from, to).value);
  const std::string rebuilds = std::exchange(answer.headline, {});
  answer.tone = !shown ? Tone::Bad : *shown != 0 ? Tone::Good : Tone::Warning;
  answer.headline =
      !shown ? fmt::format("No link between nodes {} in the stored graph, though the rebuild has one", pair)
             : fmt::format("Nodes {} are linked {}; the {} hull {}", pair,
                           isForced ? "by an info_node_link" : "in the stored graph", view.network->hulls()[hull].name,
                           *shown != 0 ? "can " + describeMoves(*shown) : "cannot pass");
  answer.notes.insert(
      answer.notes.begin(),
      isForced
          ? fmt::format("It is forced, so an NPC may be sent where it cannot pass. The build says: {}.", rebuilds)
          : fmt::format("The stored graph is the game's own. What follows is the rebuild, which says: {}.", rebuilds));
  answer.tables.front().title = "The rebuild, step by step";
  factNamed(answer, "linked").value = shown.has_value();
}

void addStoredVerdict(const View& view, const Graph& rebuilt, NodeId a, NodeId b, Answer& answer) {
  const Graph& stored = *view.stored;
  const bool isStored = bool(stored.findLink(counterpartOf(rebuilt, a, stored), counterpartOf(rebuilt, b, stored)));
  answer.facts.push_back({"storedLinked", isStored});
  if (view.source == GraphSource::Rebuilt && !view.live->isEdited() && isStored != bool(rebuilt.findLink(a, b)))
    answer.notes.insert(answer.notes.begin(),
                        fmt::format("The stored graph {} this link.", isStored ? "has" : "lacks"));
}

}  // namespace

Form whyForm(const View& view) {
  return {.id = "why",
          .title = "Why is there no link?",
          .help = "Pick two nodes. The hull's walk or jump between them is drawn.",
          .parameters = {{"from", "From", ParameterKind::Node},
                         {"to", "To", ParameterKind::Node},
                         {"hull", "Hull or NPC", ParameterKind::OpenChoice, travellerTitles(view),
                          view.seenBy ? titleOf(*view.seenBy, view.network->hulls()) : ""}},
          .offered = view.level() != nullptr};
}

Answer tellWhy(const View& view, const Values& values, const Progress& progress) {
  const NodeId from = view.nodeArgument(values, "from");
  const NodeId to = view.nodeArgument(values, "to");
  if (from == to) refuse("pick two different nodes");
  const std::size_t hull = view.travellerArgument(values).hull;
  const Recording& build = view.live->recording(progress);
  const NodeId a = counterpartOf(view.graph(), from, build.graph);
  const NodeId b = counterpartOf(view.graph(), to, build.graph);
  if (!a || !b)
    refuse(fmt::format("node {} of the stored graph is not in the map as it is now", (a ? to : from).value));
  Answer answer = explainLink(build, a, b, hull);
  answer.facts.push_back({"rebuiltLinked", bool(build.graph.findLink(a, b))});
  if (movesBetween(view.graph(), from, to, hull) != movesBetween(build.graph, a, b, hull))
    overrule(view, from, to, hull, answer);
  if (a != from || b != to) {
    answer.notes.push_back(fmt::format("The rebuild numbers stored nodes {} and {} as {} and {}.", from.value, to.value,
                                       a.value, b.value));
  }
  if (view.stored) addStoredVerdict(view, build.graph, a, b, answer);
  if (const LinkId link = view.network->findLink(from, to)) {
    for (const LinkSwitch* each : view.network->switchesOf(link)) {
      answer.notes.push_back(fmt::format("In play, this link is {} {}.", lowerCase(roleOf(*view.network, *each, link)),
                                         view.level()->entity(each->entity).describe()));
      addOffer(answer, offerToSwitch(view, *each));
    }
  }
  offerLinkOrders(view, from, to, hull, answer);
  return answer;
}

std::string whyNotLinked(const View& view, NodeId from, NodeId to, std::size_t hull, const Progress& progress) {
  if (view.level() == nullptr) return "they have no link";
  const Recording& build = view.live->recording(progress);
  const NodeId a = counterpartOf(view.graph(), from, build.graph);
  const NodeId b = counterpartOf(view.graph(), to, build.graph);
  if (!a || !b || build.graph.findLink(a, b)) return "the stored graph has no link, and the rebuild cannot tell why";
  Answer answer = explainLink(build, a, b, hull);
  const std::string reason = std::get<std::string>(factNamed(answer, "reason").value);
  // The jumps that follow a failed walk are seldom what the mapper meant.
  return reason.substr(0, reason.find("; the jump"));
}

void offerLinkOrders(const View& view, NodeId from, NodeId to, std::size_t hull, Answer& answer) {
  const Network& network = *view.network;
  if (!network.entityOf(from) || !network.entityOf(to)) return;
  const auto offer = [&](std::string title, LinkOrder order, std::string forHull = {}) {
    answer.offers.push_back(
        {std::move(title), orderLink(std::to_string(from.value), std::to_string(to.value), order, std::move(forHull))});
  };
  const LinkId link = network.findLink(from, to);
  const bool isNamed =
      link && std::ranges::count(network.switchesOf(link), LinkSwitch::Kind::Single, &LinkSwitch::kind) > 0;
  const bool canBeForced = network.hulls()[hull].known && spawnFlagOfHull(hull, view.game()) != 0;
  if (canBeForced && (!link || view.graph().link(link).moves[hull] == 0))
    offer(fmt::format("Force a link for {}", network.hulls()[hull].name), LinkOrder::Force, network.hulls()[hull].name);
  if (link && !isNamed) offer("Forbid the link", LinkOrder::Forbid);
  if (isNamed) offer("Delete its info_node_link", LinkOrder::AsBuilt);
}

}  // namespace nodescope::waypoints
