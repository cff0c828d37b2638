#include "core/systems/nodegraph/explain/link_story.h"

#include <fmt/format.h>

#include <algorithm>
#include <glm/trigonometric.hpp>

#include "core/agents/walk_drawing.h"
#include "core/base/io/text.h"
#include "core/level/surface_lookup.h"
#include "core/model/legend_keys.h"
#include "core/model/overlay/palette.h"
#include "core/systems/nodegraph/explain/narration.h"
#include "core/systems/nodegraph/explain/places.h"

namespace nodescope {
namespace {

std::string describeHit(const Site& site, const Sweep& hit) {
  if (hit.entity != kWorldEntity) return site.level->entity(hit.entity).describe();
  const std::string_view surface = hit.normal.z > 0.7F ? "floor" : hit.normal.z < -0.7F ? "ceiling" : "wall";
  const Face* face = findWorldFace(*site.level, hit.end, hit.normal);
  if (face == nullptr) return fmt::format("a {}", surface);
  const Geometry& geometry = site.level->geometry;
  return fmt::format("a {} (face {}, {})", surface, face - geometry.faces.data(),
                     displayText(geometry.textures[face->texture].name));
}

void judgeSight(const Site& site, LinkStory& story) {
  const Sweep& there = story.sight.there;
  const Sweep& back = story.sight.back;
  if (story.sight.outcome == SightOutcome::StartsInSolid) {
    story.verdict = LinkVerdict::StartsInSolid;
    story.reason = "the sight line starts in solid" +
                   (there.entity == kWorldEntity ? "" : ", inside " + site.level->entity(there.entity).describe());
  } else if (there.entity != kWorldEntity && back.entity && back.entity != kWorldEntity) {
    story.verdict = LinkVerdict::TwoEntities;
    story.reason = fmt::format("two different entities are in the way, {} and {}, and a link can carry only one",
                               describeHit(site, there), describeHit(site, back));
  } else {
    story.verdict = LinkVerdict::SightBlocked;
    story.reason = fmt::format("the sight line hits {} at {}", describeHit(site, there), formatPoint(there.end));
    if (back.entity) story.reason += ", and from the other end it hits " + describeHit(site, back);
  }
}

std::string firstFailure(const LinkStory& story, Hull upTo) {
  for (const WalkStory& test : story.tests) {
    const bool decides = upTo == Hull::Fly ? test.hull == Hull::Fly : test.hull <= upTo;
    if (decides && !test.passed()) return fmt::format("the {} hull {}", nameOf(test.hull), test.outcome());
  }
  return {};
}

void judgeCandidate(const MapGraphs& graphs, GraphSource numbers, LinkStory& story) {
  const Candidate& link = *story.candidate;
  if (link.fate == Fate::WalkRejected) {
    story.verdict = LinkVerdict::WalkRejected;
    story.reason = fmt::format("{}, and {}", firstFailure(story, Hull::Small), firstFailure(story, Hull::Fly));
  } else if (link.fate == Fate::InlineRejected) {
    story.verdict = LinkVerdict::InlineRejected;
    story.reason = tellInlineRejection(*graphs.recording(), link, labelOf(graphs, numbers, link.through)) +
                   (link.wasPruned() ? "" : ", so inline rejection removed it");
  } else {
    story.reason = "for " + describeHulls(link.bits);
    if (link.entity) story.reason += ", through " + graphs.site()->level->entity(link.entity).describe();
    if (const std::string failure = firstFailure(story, Hull::Large); !failure.empty()) story.reason += "; " + failure;
  }
}

std::string headlineOf(const MapGraphs& graphs, GraphSource numbers, const LinkStory& story) {
  return fmt::format("{} → {}: {}{}.", labelOf(graphs, numbers, story.from), labelOf(graphs, numbers, story.to),
                     story.verdict == LinkVerdict::Linked ? "linked " : "no link, because ", story.reason);
}

void drawSight(const LinkStory& story, Vec3 start, Vec3 end, Overlay& overlay) {
  const auto drawHit = [&](Vec3 from, const Sweep& hit) {
    const Vec3 point = hit.startSolid ? from : hit.end;
    overlay.lines.push_back({from, point, 3, false, {colours::kHighlight}});
    overlay.markers.push_back({point, MarkerShape::Cross, 16, {colours::kBad}});
    addKey(overlay, {"Where sight is blocked", colours::kBad, MarkerShape::Cross});
  };
  overlay.lines.push_back({start, end, 1.5F, true, {story.sight.links() ? colours::kInfo : colours::kMuted}});
  addKey(overlay, {"Line of sight", overlay.lines.back().mark.colour});
  if (story.sight.links() || story.verdict == LinkVerdict::DifferentKinds) return;
  drawHit(start, story.sight.there);
  if (story.sight.back.entity) drawHit(end, story.sight.back);
}

/// The drawing ends on the walker that failed, since that is what was asked about.
void addTests(const LinkStory& story, Answer& answer) {
  std::vector<const WalkStory*> order{&story.tests.back()};
  for (std::size_t test = 0; test + 1 < story.tests.size(); ++test) order.push_back(&story.tests[test]);
  std::array<PlaybackPosition, 4> lastStep{};
  for (const WalkStory* test : order) {
    drawWalk(*test, {.stays = test == order.back()}, answer.drawing);
    lastStep[static_cast<std::size_t>(test->hull)] = static_cast<PlaybackPosition>(answer.drawing.steps.size());
  }
  Table table{"Hull tests", {"Hull", "Result"}};
  for (const Hull hull : kHulls) {
    const auto test = std::ranges::find(story.tests, hull, &WalkStory::hull);
    if (test == story.tests.end()) {
      table.rows.push_back({{std::string(nameOf(hull)), "not tried, since a smaller walker failed"}});
    } else {
      table.rows.push_back({{std::string(nameOf(hull)), test->outcome()},
                            test->passed() ? Tone::Good : Tone::Bad,
                            {},
                            lastStep[static_cast<std::size_t>(hull)]});
    }
  }
  answer.tables.push_back(std::move(table));
  answer.path = {order.back()->course.start};
  for (const Step& step : order.back()->footsteps) answer.path.push_back(step.origin);
}

void addWalkNotes(const Site& site, const PlacedNode& from, const PlacedNode& to, const LinkStory& story,
                  Answer& answer) {
  const Vec3 along = to.position - from.position;
  const float exact = headingOf(along, HeadingRule::Exact);
  const float taken = story.tests.front().course.heading;
  const float drift = std::abs(std::sin(glm::radians(exact - taken))) * glm::length(Vec2(along));
  if (drift >= 0.05F) {
    answer.notes.push_back(
        fmt::format("The walk heads {:g}° instead of {:.2f}°, and so drifts {:.1f} units off the line by its end.",
                    taken, exact, drift));
  }
  if (const HullBits fragile = fragileHulls(site, from, to)) {
    answer.notes.push_back(
        fmt::format("Fragile for {}: the result depends on how the heading is rounded, which differs "
                    "between engines. Move a node so that the walk has more room.",
                    describeHulls(fragile)));
  }
  if (!story.tests.front().passed()) {
    answer.notes.emplace_back(
        "The engine tests the small hull as a 32 × 32 × 36 box that sticks out 8 units towards +x and +y.");
  }
}

void addStoredNote(const MapGraphs& graphs, GraphSource numbers, const LinkStory& story, Answer& answer) {
  const NodeNumber from = graphs.numberIn(GraphSource::Stored, nodeItem(story.from));
  const NodeNumber to = graphs.numberIn(GraphSource::Stored, nodeItem(story.to));
  if (!from || !to) return;
  const GraphLink* stored = graphs.stored()->graph.findLink(from, to);
  const HullBits rebuilt = story.verdict == LinkVerdict::Linked ? story.candidate->bits : 0;
  const bool agrees = (stored != nullptr ? stored->bits : 0) == rebuilt;
  if (agrees && numbers != GraphSource::Stored) return;
  answer.notes.push_back(
      agrees ? "The stored graph agrees; the reasons come from the rebuild."
             : "The stored graph differs: it has " +
                   (stored == nullptr ? "no such link." : "this link for " + describeHulls(stored->bits) + "."));
}

}  // namespace

std::string_view codeOf(LinkVerdict verdict) {
  return std::array{
      "linked",       "different-kinds", "starts-in-solid", "sight-blocked",
      "two-entities", "walk-rejected",   "inline-rejected", "build-stopped"}[static_cast<std::size_t>(verdict)];
}

HullBits fragileHulls(const Site& site, const PlacedNode& from, const PlacedNode& to) {
  Course course = courseBetween(from, to, site.profile);
  HullBits always = kAllHulls;
  HullBits ever = 0;
  for (const HeadingRule rule : {HeadingRule::TowardsZero, HeadingRule::RoundedDown, HeadingRule::Exact}) {
    const float heading = headingOf(to.position - from.position, rule);
    if (rule != HeadingRule::TowardsZero && heading == course.heading) continue;
    course.heading = heading;
    const HullBits bits = testWalkers(site.world, course);
    always &= bits;
    ever |= bits;
  }
  return ever & ~always;
}

EntityId findDecidingMover(const Site& site, const PlacedNode& from, const PlacedNode& to) {
  const Bounds around = Bounds::between(from.position, to.position).grown(96);
  EntityId mover;
  for (std::size_t model = 0; model < site.models.size() && !mover; ++model) {
    const PlacedModel& placed = site.models[model];
    if (placed.moved && (placed.reach.touches(around) || site.spawned[model].reach.touches(around)))
      mover = placed.entity;
  }
  if (!mover) return {};
  const Sight now = testSight(site.world, from.position, to.position);
  const Sight atStart = testSight(site.worldAtStart, from.position, to.position);
  if (now.links() != atStart.links() || now.linkEntity() != atStart.linkEntity()) {
    for (const EntityId hit : {now.there.entity, atStart.there.entity}) {
      if (hit && site.placed(hit)->moved) return hit;
    }
    return mover;
  }
  const bool changes = now.links() && testHulls(site.world, from, to, site.profile) !=
                                          testHulls(site.worldAtStart, from, to, site.profile);
  return changes ? mover : EntityId{};
}

std::string tellTiming(const Site& site, EntityId mover) {
  return "This depends on timing: " + site.level->entity(mover).describe() + " moves in the map's first seconds.";
}

LinkStory explainLink(const MapGraphs& graphs, GraphSource numbers, NodeIndex from, NodeIndex to) {
  const Site& site = *graphs.site();
  const Recording& build = *graphs.recording();
  const PlacedNode& source = build.node(from);
  const PlacedNode& target = build.node(to);
  LinkStory story{from, to, LinkVerdict::Linked, testSight(site.world, source.position, target.position),
                  build.findCandidate(from, to)};
  if (source.kind != target.kind) {
    story.verdict = LinkVerdict::DifferentKinds;
    story.reason = fmt::format("they are of different kinds, {} and {}", nameOf(source.kind), nameOf(target.kind));
    return story;
  }
  if (!story.sight.links()) {
    judgeSight(site, story);
    return story;
  }
  for (const Hull hull : kHulls) {
    if (hull == Hull::Fly || story.tests.empty() || story.tests.back().passed()) {
      story.tests.push_back(retellLinkTest(site, source, target, hull));
    }
  }
  if (build.stop) {
    story.verdict = LinkVerdict::BuildStopped;
    story.reason = fmt::format("the build stops at node {}; they do see each other", build.label(build.stop->node));
  } else {
    judgeCandidate(graphs, numbers, story);
  }
  return story;
}

Answer answerWhy(const MapGraphs& graphs, GraphSource numbers, NodeIndex from, NodeIndex to) {
  const Site& site = *graphs.site();
  const Recording& build = *graphs.recording();
  const LinkStory story = explainLink(graphs, numbers, from, to);
  Answer answer{headlineOf(graphs, numbers, story), story.verdict == LinkVerdict::Linked ? Tone::Good : Tone::Bad};
  answer.notes.push_back("The other way, " + headlineOf(graphs, numbers, explainLink(graphs, numbers, to, from)));
  addStoredNote(graphs, numbers, story, answer);
  if (const EntityId mover = findDecidingMover(site, build.node(from), build.node(to))) {
    answer.notes.push_back(tellTiming(site, mover));
  }

  Overlay& overlay = answer.drawing.overlay;
  drawSight(story, build.node(from).position, build.node(to).position, overlay);
  for (const NodeIndex end : {from, to}) {
    overlay.markers.push_back(
        {build.node(end).position, MarkerShape::Ring, 18, {.colour = colours::kInfo, .item = nodeItem(end)}});
    overlay.labels.push_back({build.node(end).position, labelOf(graphs, numbers, end), {colours::kText}});
  }
  for (const EntityId entity : {story.sight.there.entity, story.sight.back.entity}) {
    if (!entity || entity == kWorldEntity) continue;
    overlay.boxes.push_back({boundsOfItem(graphs, entityItem(entity)), 1.5F, {colours::kWarning}});
    addKey(overlay, {"An entity in the way", colours::kWarning, MarkerShape::Frame});
  }
  answer.path = {build.node(from).position, story.sight.links() ? build.node(to).position : story.sight.there.end};
  if (story.tests.empty()) return answer;

  addTests(story, answer);
  addWalkNotes(site, build.node(from), build.node(to), story, answer);
  if (story.verdict == LinkVerdict::InlineRejected) {
    drawInlineRejection(build, *story.candidate, labelOf(graphs, numbers, story.candidate->through), overlay);
  }
  if (const EntityId entity = story.sight.linkEntity()) {
    const Entity& crossed = site.level->entity(entity);
    const Passage passage = site.profile.passage(crossed.className());
    if (passage == Passage::Never)
      answer.notes.push_back(
          fmt::format("Routing never passes a {}, so no monster uses this link.", displayText(crossed.className())));
    if (passage == Passage::WithDoors)
      answer.notes.emplace_back("Only monsters that open doors are routed over this link.");
  }
  return answer;
}

std::string whyNotFor(const MapGraphs& graphs, GraphSource numbers, NodeIndex from, NodeIndex to, TableId table) {
  const Site& site = *graphs.site();
  const LinkStory story = explainLink(graphs, numbers, from, to);
  if (story.tests.empty()) return story.reason;
  if (std::string failure = firstFailure(story, table.hull); !failure.empty()) {
    const PlacedNode& start = graphs.recording()->node(from);
    const PlacedNode& end = graphs.recording()->node(to);
    // The builder stops at the first hull that fails, which may be a smaller one with another trouble.
    const WalkStory own = retellLinkTest(site, start, end, table.hull);
    failure = own.passed()
                  ? fmt::format("the {} hull would pass, but is never tried, since {}", nameOf(table.hull), failure)
                  : fmt::format("the {} hull {}", nameOf(table.hull), own.outcome());
    const HullBits fragile = fragileHulls(site, start, end);
    return failure +
           ((fragile & bitOf(table.hull)) != 0 ? "; fragile: it passes with another rounding of the heading" : "");
  }
  if (story.verdict != LinkVerdict::Linked) return story.reason;
  if (const EntityId entity = story.candidate->entity) {
    const Entity& crossed = site.level->entity(entity);
    const Passage passage = site.profile.passage(crossed.className());
    if (passage == Passage::Never)
      return "the link crosses " + crossed.describe() + ", a class that routing never passes";
    if (passage == Passage::WithDoors && !table.doors)
      return "the link crosses " + crossed.describe() + ", and it cannot open doors";
  }
  return "a rebuild has this link, but the stored graph does not";
}

}  // namespace nodescope
