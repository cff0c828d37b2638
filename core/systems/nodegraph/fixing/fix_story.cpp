#include "core/systems/nodegraph/fixing/fix_story.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/model/legend_keys.h"
#include "core/model/overlay/palette.h"
#include "core/systems/nodegraph/editing/edit_tools.h"
#include "core/systems/nodegraph/explain/places.h"
#include "core/systems/nodegraph/journeys/diagnosis.h"

namespace nodescope {
namespace {

std::vector<NodeEdit> editsOf(const TriedMap& before, const Proof& proof) {
  std::vector<NodeEdit> edits;
  for (const auto& [id, entity] : proof.proposal.changes) {
    const std::string reference = fmt::format("ent:{}", id.value);
    const NodeIndex old = before.build().nodeOf(id);
    if (!old) {
      const Recording& build = proof.after->build();
      edits.push_back({build.label(build.nodeOf(id)), {}, entity->origin(), addNode(*entity)});
    } else {
      edits.push_back({before.build().label(old), before.build().node(old).authored,
                       entity ? std::optional(entity->origin()) : std::nullopt,
                       entity ? moveNode(reference, entity->origin()) : deleteNode(reference)});
    }
  }
  return edits;
}

/// A proposal's edits are all of one sort.
std::string titleOf(std::span<const NodeEdit> edits) {
  const NodeEdit& first = edits.front();
  if (first.from && first.to) {
    return fmt::format("Move node {} by {:.0f} units, to {}", first.label, glm::distance(*first.from, *first.to),
                       formatPoint(*first.to));
  }
  if (edits.size() == 1) {
    return first.to ? "Add a node at " + formatPoint(*first.to)
                    : fmt::format("Delete node {} at {}", first.label, formatPoint(*first.from));
  }
  std::vector<std::string> which;
  for (const NodeEdit& edit : edits) which.push_back(edit.to ? formatPoint(*edit.to) : std::to_string(edit.label));
  return first.to ? fmt::format("Add {} nodes, at {}", edits.size(), listed(which, 3))
                  : fmt::format("Delete {} nodes: {}", edits.size(), listed(which));
}

std::string tellWalk(const Site& site, const Journey& journey) {
  const Leg& leg = journey.last();
  const std::string who = journey.request.self ? site.level->entity(journey.request.self).describe() : "the monster";
  const std::string goal = leg.order.entity ? site.level->entity(leg.order.entity).describe() : "the far side";
  return journey.arrives() ? fmt::format("{} reaches {} after {}", who, goal, secondsText(journey.seconds()))
                           : fmt::format("{} still does not reach {}", who, goal);
}

std::string gainOf(const TriedMap& before, const Proof& proof) {
  const std::vector<Trouble>& troubles = proof.after->troubles;
  if (before.build().stop) {
    const auto left =
        std::ranges::count_if(troubles, [](const Trouble& each) { return each.severity() != Severity::Note; });
    return fmt::format("the graph builds, with {} routes and {}", grouped(proof.routes.gained),
                       left == 0 ? "no warning" : counted(static_cast<std::size_t>(left), "problem") + " left");
  }
  std::vector<std::string> parts;
  if (proof.routes.gained > 0)
    parts.push_back(fmt::format("+{} route{}", grouped(proof.routes.gained), proof.routes.gained == 1 ? "" : "s"));
  for (const Journey& journey : proof.journeys) parts.push_back(tellWalk(before.site(), journey));
  if (parts.empty()) parts.emplace_back("the problem is gone");
  parts.emplace_back(proof.deletesRoutedNode ? "no route of another node lost" : "no route lost");
  const bool addsNote = std::ranges::any_of(troubles, [&](const Trouble& trouble) {
    return std::ranges::none_of(trouble.symptoms,
                                [&](const Symptom* each) { return before.symptomWith(each->identity) != nullptr; });
  });
  parts.emplace_back(addsNote ? "no new warning" : "no new problem");
  std::string text = proof.isWhole ? "" : "mends a part: ";
  for (const std::string& part : parts) text += (&part == parts.data() ? "" : ", ") + part;
  return text;
}

/// Draws the links of one build that the other lacks, and those for which the other lacks a hull.
void drawLinksOnlyIn(const Recording& one, const Recording& other, const LegendKey& whole, const LegendKey& part,
                     Overlay& overlay) {
  for (const Candidate& link : one.candidates) {
    if (link.fate != Fate::Final) continue;
    const NodeIndex from = other.nodeOf(one.node(link.from).entity);
    const NodeIndex to = other.nodeOf(one.node(link.to).entity);
    const Candidate* same = from && to ? other.findCandidate(from, to) : nullptr;
    const bool isShared = same != nullptr && same->fate == Fate::Final;
    if (isShared && (link.bits & ~same->bits) == 0) continue;
    const LegendKey& key = isShared ? part : whole;
    overlay.lines.push_back(
        {one.node(link.from).position, one.node(link.to).position, 2 * key.weight, true, {key.colour}, key.style});
    addKey(overlay, key);
  }
}

Overlay previewOf(const TriedMap& before, const Proof& proof) {
  Overlay overlay;
  const Recording& after = proof.after->build();
  if (!before.build().stop) {
    drawLinksOnlyIn(before.build(), after, {"Link that goes", colours::kBad, {}, LineStyle::Dashed},
                    {"Link for fewer hulls", colours::kBad, {}, LineStyle::Dotted}, overlay);
    drawLinksOnlyIn(after, before.build(), {"New link", colours::kGood, {}, LineStyle::Solid, 1.5F},
                    {"Link for more hulls", colours::kGood, {}, LineStyle::Dotted}, overlay);
  }
  const Mark mark{colours::kHighlight};
  for (const auto& [id, entity] : proof.proposal.changes) {
    const NodeIndex old = before.build().nodeOf(id);
    const Vec3 place = entity ? after.node(after.nodeOf(id)).position : before.build().node(old).position;
    const MarkerShape shape = entity ? MarkerShape::Diamond : MarkerShape::Cross;
    overlay.markers.push_back({place, shape, 16, mark});
    addKey(overlay, {!entity ? "Deleted node" : old ? "Its new place" : "New node", mark.colour, shape});
    if (!old || !entity) continue;
    overlay.markers.push_back({before.build().node(old).position, MarkerShape::Ring, 14, {colours::kText}});
    overlay.lines.push_back({before.build().node(old).position, place, 2, false, mark});
    overlay.labels.push_back({place, std::to_string(before.build().label(old)), mark});
    addKey(overlay, {"Its old place", colours::kText, MarkerShape::Ring});
  }
  for (const Journey& journey : proof.journeys) {
    for (std::size_t think = 1; think < journey.thinks.size(); ++think)
      overlay.lines.push_back({raised(journey.thinks[think - 1].origin, 4),
                               raised(journey.thinks[think].origin, 4),
                               3,
                               false,
                               {colours::kInfo}});
    addKey(overlay, {"The monster's walk", colours::kInfo});
  }
  return overlay;
}

}  // namespace

Fix describeFix(const TriedMap& before, const Trouble& trouble, const Proof& proof) {
  std::vector<NodeEdit> edits = editsOf(before, proof);
  std::string title = titleOf(edits);
  return {trouble.root->blame.title, trouble.root->code, std::move(title),        gainOf(before, proof),
          proof.routes.gained,       std::move(edits),   previewOf(before, proof)};
}

std::string adviseInstead(const TriedMap& map, const Trouble& trouble, const FailedSearch& search) {
  const Symptom& root = *trouble.root;
  const bool blamesEntity = root.blame.culprit.kind == ItemKind::Entity;
  const Objection& objection = search.objection;
  if (!blamesEntity && objection.routesGained > 0) {
    const bool isThere = map.symptomWith(objection.newProblem.key) != nullptr;
    return fmt::format(
        "A change to the nodes would gain {} routes, but {}: {}", grouped(objection.routesGained),
        isThere ? "monsters would then meet another problem, so mend that first" : "it would bring a new problem",
        objection.newProblem.title);
  }
  const std::string verdict =
      search.tried > 0 ? fmt::format("Of {} tried, none mends this without harm.", counted(search.tried, "node change"))
      : blamesEntity && root.remedy == Remedy::None ? "No node can mend this."
                                                    : "No small change to the nodes mends this.";
  if (!blamesEntity) return verdict + ' ' + root.advice;
  return fmt::format("{} In your editor, go to {}. {}", verdict,
                     nameInEditor(*map.graphs, GraphSource::Rebuilt, root.blame.culprit), root.advice);
}

}  // namespace nodescope
