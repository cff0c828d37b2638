#include "core/systems/nodegraph/system/report_system.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/model/overlay/palette.h"
#include "core/systems/nodegraph/explain/narration.h"
#include "core/systems/nodegraph/system/graph_overlay.h"

namespace nodescope {
namespace {

/// The report as a recording without a graph, so that the rebuild's overlay and stages serve it too.
Recording recordingOf(const GameReport& report) {
  Recording build;
  const auto record = [&](EventKind kind, std::size_t subject) {
    build.events.push_back({kind, 0, static_cast<std::uint32_t>(subject)});
  };
  for (const Vec3& position : report.nodes) {
    record(EventKind::Placed, build.nodes.size());
    build.nodes.push_back({{}, NodeKind::Land, position, position});
  }
  for (const GameReport::Link& link : report.links) {
    record(EventKind::Linked, build.candidates.size());
    build.candidates.push_back({link.from, link.to, {}, kAllHulls, link.fate, link.through});
  }
  if (!report.complete) {
    build.stop = report.badNode         ? BuildStop{StopReason::TooManyLinks, report.badNode}
                 : report.nodes.empty() ? BuildStop{StopReason::NoNodes}
                                        : BuildStop{StopReason::NoLinks, NodeIndex(0)};
    if (build.stop->node) record(EventKind::Stopped, build.stop->node.index());
    return build;
  }
  for (std::size_t index = 0; index < report.links.size(); ++index) {
    record(report.links[index].fate == Fate::WalkRejected ? EventKind::WalkRejected : EventKind::WalkKept, index);
  }
  for (std::size_t index = 0; index < report.links.size(); ++index) {
    const Fate fate = report.links[index].fate;
    if (fate != Fate::WalkRejected)
      record(fate == Fate::Final ? EventKind::InlineKept : EventKind::InlineRejected, index);
  }
  return build;
}

class ReportSystem final : public NavigationSystem {
 public:
  ReportSystem(std::string file, GameReport report)
      : file_(std::move(file)),
        report_(std::move(report)),
        build_(recordingOf(report_)),
        overlay_(makeStageOverlay(build_)),
        stages_(stagesOf(build_)) {}

  std::string name() const override { return "The game's report"; }
  std::string summary() const override {
    return fmt::format("The game's own report, in its node numbers: {}, {}{}", counted(build_.nodes.size(), "node"),
                       counted(build_.candidates.size(), "initial link"), build_.stop ? ". " + tellFailure() : "");
  }
  const Overlay& overlay() const override { return overlay_; }
  Bounds extent() const override {
    return build_.nodes.empty() ? Bounds{Vec3{-256}, Vec3{256}} : overlay_.bounds().grown(128);
  }
  std::vector<std::string> hullNames() const override { return {}; }
  const std::vector<Stage>& stages() const override { return stages_; }
  EventFacts facts(EventIndex event) const override { return factsOf(build_, build_.events[event]); }

  std::string tell(EventIndex index) const override {
    const Event& event = build_.events[index];
    if (event.kind == EventKind::Stopped) return tellFailure();
    if (event.kind == EventKind::Placed)
      return fmt::format("Node {} is at {}", event.subject, formatPoint(report_.nodes[event.subject]));
    const GameReport::Link& link = report_.links[event.subject];
    const std::string what = event.kind == EventKind::Linked
                                 ? "in sight" + (link.entity.empty() ? "" : " through " + link.entity)
                             : event.kind == EventKind::WalkKept ? "passes the walk"
                                                                 : tellFate(link);
    return fmt::format("{} → {}: {}", link.from.value, link.to.value, what);
  }
  Drawing highlight(EventIndex event) const override { return inspect(facts(event).subject).drawing; }

  Answer inspect(Item item) const override {
    Answer answer;
    if (item.kind == ItemKind::Node) {
      answer.headline = fmt::format("Node {} of the report, at {}", item.index, formatPoint(report_.nodes[item.index]));
      answer.drawing.overlay.markers.push_back(
          {report_.nodes[item.index], MarkerShape::Ring, 20, {colours::kHighlight}});
      Table table{"Links", {"To", "Stage"}};
      for (std::uint32_t index = 0; index < report_.links.size(); ++index) {
        const GameReport::Link& link = report_.links[index];
        if (link.from.index() == item.index)
          table.rows.push_back({{std::to_string(link.to.value), tellFate(link)}, Tone::Plain, {ItemKind::Link, index}});
      }
      answer.tables.push_back(std::move(table));
    } else if (item.kind == ItemKind::Link) {
      const GameReport::Link& link = report_.links[item.index];
      answer.headline = fmt::format("Link {} → {}: {}", link.from.value, link.to.value, tellFate(link));
      if (!link.entity.empty()) answer.notes.push_back("Through " + link.entity);
      answer.drawing.overlay.lines.push_back(
          {report_.nodes[link.from.index()], report_.nodes[link.to.index()], 3.5F, true, {colours::kHighlight}});
    }
    return answer;
  }
  Answer limits() const override {
    return build_.stop ? Answer{tellFailure(), Tone::Bad} : Answer{"The game found no bad node.", Tone::Good};
  }

  Result<Location> locateReference(std::string_view text) const override {
    if (const auto point = parsePoint(text)) return Location{{}, {*point, *point}};
    const auto number = parseInteger(text.starts_with("nrp:") ? text.substr(4) : text);
    if (!number || *number < 0 || *number >= std::ssize(report_.nodes)) {
      return Failure(usageError(fmt::format("\"{}\" is neither one of the report's {} nor x,y,z", displayText(text),
                                            counted(report_.nodes.size(), "node"))));
    }
    const Item node = nodeItem(NodeIndex(*number));
    return Location{node, boundsOf(node)};
  }
  std::string reference(Item item) const override {
    return item.kind == ItemKind::Node ? std::to_string(item.index) : "";
  }
  Bounds boundsOf(Item item) const override { return inspect(item).drawing.overlay.bounds(); }
  std::vector<Question> questions() const override {
    return {{commandForm("info"), [this](const Values&, const Progress&) { return describe(); }}};
  }

 private:
  Answer describe() const {
    const auto links =
        static_cast<std::size_t>(std::ranges::count(report_.links, Fate::Final, &GameReport::Link::fate));
    return {.headline = fmt::format("Report: {}\n        {}, {}, {}", file_, counted(report_.nodes.size(), "node"),
                                    counted(report_.links.size(), "initial link"),
                                    report_.complete ? counted(links, "final link") : "and then the build stopped"),
            .facts = {{"report", file_},
                      Fact::number("nodes", report_.nodes.size()),
                      Fact::number("initialLinks", report_.links.size()),
                      Fact::number("links", links),
                      {"built", report_.complete}}};
  }

  KeyTable listKeys(KeyFamily family) const override {
    KeyTable table;
    for (std::uint32_t node = 0; family == KeyFamily::Others && node < report_.nodes.size(); ++node)
      table.add({ItemKind::Node, node}, {"node", {}, report_.nodes[node]});
    for (std::uint32_t index = 0; family == KeyFamily::Links && index < report_.links.size(); ++index) {
      const GameReport::Link& link = report_.links[index];
      table.add({ItemKind::Link, index},
                {"link", {}, report_.nodes[link.from.index()], report_.nodes[link.to.index()]});
    }
    return table;
  }

  std::string tellFailure() const {
    if (report_.badNode)
      return fmt::format("Node {} has too many links, and the build stopped there.", report_.badNode.value);
    if (report_.nodes.empty()) return "The map had no nodes.";
    return report_.links.empty() ? "There were no links, and the build stopped."
                                 : "The report ends after the initial links.";
  }
  static std::string tellFate(const GameReport::Link& link) {
    if (link.fate == Fate::InlineRejected)
      return fmt::format("removed, because node {} is nearer and in line", link.through.value);
    return link.fate == Fate::WalkRejected ? "removed, because no hull gets through"
           : link.fate == Fate::Final      ? "kept"
                                           : "untested";
  }

  std::string file_;
  GameReport report_;
  Recording build_;
  Overlay overlay_;
  std::vector<Stage> stages_;
};

}  // namespace

SystemPtr makeReportSystem(const FileRef& file, GameReport report) {
  return std::make_shared<const ReportSystem>(file.describe(), std::move(report));
}

}  // namespace nodescope
