#include "core/nodegraph/files/nrp_writer.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/nodegraph/stages/inline_rule.h"

namespace nodescope {
namespace {

class ReportWriter {
 public:
  ReportWriter(const Recording& recording, const Level& level) : build_(recording), level_(level) {}

  std::string write() && {
    writeNodes();
    if (!build_.nodes.empty()) writeInitialLinks();
    if (!build_.stop) {
      writeWalks();
      writeInline();
      writePairings();
    }
    return std::move(text_);
  }

 private:
  template <class... Values>
  void add(fmt::format_string<Values...> format, Values&&... values) {
    fmt::format_to(std::back_inserter(text_), format, std::forward<Values>(values)...);
  }

  /// Calls `visit` for the events of the given kinds, between a heading and an ending for every node.
  template <class Heading, class Visit>
  void forEachNode(EventKind first, EventKind last, Heading heading, Visit visit, std::string_view ending) {
    auto event = std::ranges::find_if(build_.events, [&](const Event& e) { return e.kind >= first && e.kind <= last; });
    for (int node = 0; node < std::ssize(build_.nodes); ++node) {
      heading(node);
      for (; event != build_.events.end() && event->kind >= first && event->kind <= last; ++event) {
        const Candidate& link = build_.candidates[event->subject];
        if (link.from.value != node) break;
        visit(*event, link);
      }
      text_ += ending;
    }
  }

  void writeNodes() {
    add("Node Graph Report for map:  {}.bsp\n{} Total Nodes\n\n", level_.name, build_.nodes.size());
    for (std::size_t index = 0; index < build_.nodes.size(); ++index) {
      const PlacedNode& node = build_.nodes[index];
      const auto whole = [&](int axis) { return static_cast<int>(node.authored[axis]); };
      add("Node#         {:4}\nLocation      {:4},{:4},{:4}\n", index, whole(0), whole(1), whole(2));
      add("HintType:     {:4}\nHintActivity: {:4}\nHintYaw:      {:4f}\n{}", node.hintType, node.activity, node.yaw,
          longRule_);
    }
    add("\n\n");
  }

  void writeInitialLinks() {
    add("{0}LinkVisibleNodes - Initial Connections\n{0}", rule_);
    for (std::size_t node = 0; node < build_.nodes.size(); ++node) {
      add("Node #{:4}:\n\n", node);
      for (const Candidate& link : build_.candidatesOf(NodeIndex(node))) {
        add("{:4}", link.to.value);
        if (link.entity) {
          const Entity& entity = level_.entity(link.entity);
          add("  Entity on connection: {}, name: {}  Model: {}", entity.className(), entity.name(),
              entity.text("model"));
        }
        add("\n");
      }
      if (build_.stop == BuildStop{StopReason::TooManyLinks, NodeIndex(node)}) {
        return add("** NODE {} HAS NodeLinks > MAX_NODE_INITIAL_LINKS **\n", node);
      }
      text_ += rule_;
    }
    add("\n{:4} Total Initial Connections - {:4} Maximum connections for a single node.\n{}\n\n",
        build_.candidates.size(), std::ranges::max(build_.seenCounts), rule_);
  }

  void writeWalks() {
    add("{}Walk Rejection:\n", rule_);
    forEachNode(
        EventKind::HullPassed, EventKind::WalkRejected, [&](int node) { add("{}Node {:4}:\n\n", longRule_, node); },
        [&](const Event& event, const Candidate& link) {
          if (event.kind == EventKind::WalkRejected)
            add("Rejected Node {:3} - Unreachable by Any Hull\n", link.to.value);
          if (event.kind == EventKind::HullFailed && static_cast<Hull>(event.detail) != Hull::Fly) {
            add("NODE_{}_HULL step 0.000000\n", std::array{"SMALL", "HUMAN", "LARGE"}[event.detail]);
          }
        },
        "");
    add("{}\n\n", longRule_);
  }

  void writeInline() {
    add("{0}InLine Rejection:\n{0}", rule_);
    forEachNode(
        EventKind::InlineKept, EventKind::InlineRejected, [&](int node) { add("Node {:3}:\n", node); },
        [&](const Event& event, const Candidate& link) {
          if (event.kind != EventKind::InlineRejected) return;
          add("REJECTED NODE {:3} through Node {:3}, Dot = {:8f}\n", link.to.value, link.through.value,
              cosineOfRejection(build_, link));
        },
        rule_ + "\n");
  }

  void writePairings() {
    const Graph& graph = build_.graph;
    add("\n\n{}Link Pairings:\n", longRule_);
    bool allPaired = true;
    for (std::size_t node = 0; node < graph.nodes.size(); ++node) {
      for (const GraphLink& link : graph.linksOf(NodeNumber(node))) {
        if (graph.findLink(link.to, link.from) != nullptr) continue;
        allPaired = false;
        add("WARNING: Node {:3} does not connect back to Node {:3}\n", link.to.value, node);
      }
    }
    if (allPaired) add("\nAll Connections are Paired!\n");
    add("{0}\n\n{0}Total Number of Connections in Pool: {1}\n{0}Connection Pool: {2} bytes\n{0}", longRule_,
        graph.links.size(), graph.links.size() * 24);
  }

  const Recording& build_;
  const Level& level_;
  const std::string rule_ = std::string(76, '-') + "\n";
  const std::string longRule_ = std::string(79, '-') + "\n";
  std::string text_;
};

}  // namespace

std::string encodeNrp(const Recording& recording, const Level& level) {
  return ReportWriter(recording, level).write();
}

}  // namespace nodescope
