// Links that leave a hull's graph in pieces.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/base/io/text.h"
#include "core/model/overlay/palette.h"
#include "core/systems/nodegraph/checks/check_context.h"
#include "core/systems/nodegraph/explain/narration.h"

namespace nodescope {
namespace {

/// The tables of the map's monsters, or the commonest one if it has none.
std::vector<TableId> tablesInUse(const CheckContext& context) {
  std::set<std::size_t> indices;
  for (const Monster& monster : context.monsters) indices.insert(monster.table().index());
  if (indices.empty()) indices.insert(TableId{Hull::Human, true}.index());
  std::vector<TableId> tables;
  for (const std::size_t index : indices) tables.push_back(TableId::at(index));
  return tables;
}

template <class Range>
void extend(std::vector<const Monster*>& all, const Range& more) {
  all.insert(all.end(), more.begin(), more.end());
}

class OneWayLink final : public Check {
  void run(const CheckContext& context, std::vector<Symptom>& findings) const override {
    if (context.checked() == nullptr) return;
    const Graph& graph = context.checked()->graph();
    for (const GraphLink& link : graph.links) {
      const GraphLink* back = graph.findLink(link.to, link.from);
      HullBits oneWay = 0;
      std::vector<Gap> gaps;
      for (const Hull hull : kHulls) {
        if (!isFor(hull, graph.node(link.from).kind) || (link.bits & bitOf(hull)) == 0) continue;
        if (back != nullptr && (back->bits & bitOf(hull)) != 0) continue;
        oneWay |= bitOf(hull);
        if (!context.checked()->reach({hull, true}).reaches(link.to, link.from))
          gaps.push_back({{hull, true}, link.to, link.from});
      }
      if (oneWay == 0) continue;
      const bool trap = !gaps.empty();
      Symptom finding = context.about(context.graphs.itemOf(context.source, link), "one-way-link", Severity::Note);
      finding.message = fmt::format("{} → {} has no link back for {}.", context.label(link.from),
                                    context.label(link.to), describeHulls(oneWay));
      finding.effect = trap ? "There is no other way back either." : "Monsters come back by another way.";
      finding.advice = "Moving a node a little often mends it.";
      finding.followUp = context.askWhy(link.to, link.from);
      finding.gaps = std::move(gaps);
      finding.weight = trap ? 1 : 0;
      findings.push_back(std::move(finding));
    }
  }
};

class Island final : public Check {
  void run(const CheckContext& context, std::vector<Symptom>& findings) const override {
    if (context.checked() == nullptr) return;
    const GraphSurvey& survey = *context.checked();
    std::set<std::vector<NodeNumber>> reported;
    for (const TableId table : tablesInUse(context)) {
      std::map<NodeKind, NodeNumber> mainlands;
      for (const auto& island : survey.reach(table).islands()) {
        const NodeKind kind = survey.graph().node(island.front()).kind;
        if (!isFor(table.hull, kind) || mainlands.emplace(kind, island.front()).second || island.size() < 2) continue;
        if (reported.insert(island).second) findings.push_back(describe(context, table, island, mainlands[kind]));
      }
    }
  }

  static Symptom describe(const CheckContext& context, TableId table, const std::vector<NodeNumber>& island,
                          NodeNumber mainland) {
    const auto residents = context.checked()->monstersReaching(table, island.front());
    Symptom finding = context.about(context.graphs.itemOf(context.source, island.front()), "island", Severity::Note);
    finding.message = fmt::format("{} round node {} are cut off from the largest group, for the {}.",
                                  counted(island.size(), "node"), context.label(island.front()), table.describe());
    finding.effect = residents.empty()
                         ? "No monster of that kind starts there."
                         : describeMonsters(residents) + " can get there, but not both to and from the rest.";
    finding.advice = "If that is not meant, join them to the rest with nodes that this hull can walk between.";
    finding.gaps = {{table, island.front(), mainland}};
    finding.isVague = true;
    finding.followUp = {"Show the nearest misses",
                        "route",
                        {{"from", std::to_string(context.label(island.front()))},
                         {"to", std::to_string(context.label(mainland))},
                         {"hull", std::string(nameOf(table.hull))},
                         {"doors", table.doors ? "yes" : "no"}}};
    finding.weight = static_cast<double>(residents.size() * 1000 + island.size());
    for (const NodeNumber node : island) {
      finding.bounds.add(context.checked()->graph().node(node).peek);
      finding.overlay.markers.push_back(
          {context.checked()->graph().node(node).peek, MarkerShape::Disc, 11, {colours::kWarning}});
    }
    return finding;
  }
};

class InlineCut final : public Check {
  struct Cut {
    HullBits hulls = 0;
    std::vector<const Monster*> monsters;
    std::vector<Gap> gaps;
  };

  void run(const CheckContext& context, std::vector<Symptom>& findings) const override {
    if (context.rebuilt() == nullptr) return;
    std::map<const Candidate*, Cut> cuts;
    for (std::size_t table = 0; table < TableId::kCount; ++table) collect(context, TableId::at(table), cuts);
    for (const auto& [link, cut] : cuts) {
      Symptom finding = context.about({ItemKind::Link, context.build->indexOf(*link)}, "inline-cut",
                                      cut.monsters.empty() ? Severity::Note : Severity::Warning);
      finding.message = fmt::format("Inline rejection removes {} → {}, the only way there for {}: {}.",
                                    context.label(link->from), context.label(link->to), describeHulls(cut.hulls),
                                    tellInlineRejection(*context.build, *link, context.label(link->through)));
      finding.effect = cut.monsters.empty() ? "No monster of the map starts where it needs that link."
                                            : describeMonsters(cut.monsters) + " cannot be routed across.";
      finding.advice = fmt::format("Move node {} out of line as seen from node {}, or make it link on to node {}.",
                                   context.label(link->through), context.label(link->from), context.label(link->to));
      finding.followUp = context.askWhy(link->from, link->to);
      finding.culprit = nodeItem(link->through);
      finding.gaps = cut.gaps;
      finding.weight = static_cast<double>(cut.monsters.size());
      finding.overlay = {};
      drawInlineRejection(*context.build, *link, context.label(link->through), finding.overlay);
      findings.push_back(std::move(finding));
    }
  }

  /// Of all the removed links between two islands, the shortest stands for the rest.
  static void collect(const CheckContext& context, TableId table, std::map<const Candidate*, Cut>& cuts) {
    const Recording& build = *context.build;
    const Connectivity& reach = context.rebuilt()->reach(table);
    const auto length = [&](const Candidate& link) {
      return glm::distance(build.node(link.from).position, build.node(link.to).position);
    };
    std::map<std::pair<std::size_t, std::size_t>, const Candidate*> shortest;
    for (const Candidate& link : build.candidates) {
      if (link.fate != Fate::InlineRejected || !isFor(table.hull, build.node(link.from).kind)) continue;
      const NodeNumber from = build.numbers[link.from.index()];
      const NodeNumber to = build.numbers[link.to.index()];
      if (reach.reaches(from, to) || !isUsable(link.bits, passageThrough(link.entity, *context.site), table)) continue;
      const Candidate*& best = shortest[std::minmax({reach.groupOf(from), reach.groupOf(to)})];
      if (best == nullptr || length(link) < length(*best)) best = &link;
    }
    for (const auto& [islands, link] : shortest) {
      cuts[link].hulls |= bitOf(table.hull);
      const Gap gap{table, context.graphs.numberIn(context.source, nodeItem(link->from)),
                    context.graphs.numberIn(context.source, nodeItem(link->to))};
      if (gap.from && gap.to) cuts[link].gaps.push_back(gap);
      extend(cuts[link].monsters, context.rebuilt()->monstersReaching(table, build.numbers[link->from.index()]));
    }
  }
};

class UnroutableEntity final : public Check {
  void run(const CheckContext& context, std::vector<Symptom>& findings) const override {
    // A game that is only estimated may route through classes that we do not know of.
    if (context.checked() == nullptr || context.site == nullptr || context.site->profile.estimate) return;
    const Graph& graph = context.checked()->graph();
    std::map<EntityId, std::vector<const GraphLink*>> crossings;
    for (const GraphLink& link : graph.links) {
      if (context.graphs.passages(context.source)[graph.indexOf(link)] != Passage::Never) continue;
      crossings[context.graphs.entityOf(context.source, link)].push_back(&link);
    }
    for (const auto& [entity, links] : crossings) findings.push_back(describe(context, entity, links));
  }

  static Symptom describe(const CheckContext& context, EntityId id, const std::vector<const GraphLink*>& links) {
    const GraphSurvey& survey = *context.checked();
    std::vector<const Monster*> stopped;
    std::vector<Gap> gaps;
    for (const TableId table : tablesInUse(context)) {
      for (const GraphLink* link : links) {
        if ((link->bits & bitOf(table.hull)) != 0 && !survey.reach(table).reaches(link->from, link->to)) {
          extend(stopped, survey.monstersReaching(table, link->from));
          gaps.push_back({table, link->from, link->to});
        }
      }
    }
    const Entity& entity = context.site->level->entity(id);
    Symptom finding =
        context.about(entityItem(id), "unroutable-entity", stopped.empty() ? Severity::Note : Severity::Warning);
    finding.message =
        fmt::format("Routing never passes {}, which {} cross.", entity.describe(), counted(links.size(), "link"));
    finding.effect = stopped.empty()
                         ? "Those links are never used, and the game logs \"Unhandled Ent in Path\"."
                         : describeMonsters(stopped) + " cannot be routed past it, even when it is out of the way.";
    finding.advice = "If monsters should pass, change its class to func_door or func_door_rotating.";
    finding.gaps = std::move(gaps);
    finding.weight = static_cast<double>(stopped.size() + links.size());
    for (const GraphLink* link : links) {
      finding.overlay.lines.push_back(
          {survey.graph().node(link->from).peek, survey.graph().node(link->to).peek, 2, false, {colours::kWarning}});
    }
    return finding;
  }
};

}  // namespace

Checks linkChecks() {
  return makeChecks<OneWayLink, Island, InlineCut, UnroutableEntity>();
}

}  // namespace nodescope
