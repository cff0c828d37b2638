#include "core/systems/nodegraph/system/link_rows.h"

#include <algorithm>
#include <map>

#include "core/model/landmarks.h"
#include "core/model/level_places.h"
#include "core/model/overlay/rows.h"

namespace nodescope {
namespace {

enum class Obstacle : std::uint8_t { Door, UseOnlyDoor, Breakable, Barrier };

struct ObstacleLook {
  const char* id;
  const char* title;
  MarkerShape shape;
  Colour colour;
};

constexpr std::array<ObstacleLook, 4> kObstacleLooks{
    {{"through-doors", "Through a door", MarkerShape::Door, kDoorColour},
     {"through-use-doors", "Through a use-only door", MarkerShape::Button, Colour::fromHex(0xC6C23F)},
     {"through-breakables", "Through a breakable", MarkerShape::Breakable, Colour::fromHex(0xC68A76)},
     {"blocked", "Blocked by an entity", MarkerShape::Barrier, colours::kBad}}};

/// Links that pass an entity this near to each other share a mark.
constexpr float kMarkSpacing = 96;

Obstacle obstacleOf(const DrawnLink& link, const Site& site) {
  constexpr int kUseOnly = 256;
  if (link.passage == Passage::Never) return Obstacle::Barrier;
  if (link.passage == Passage::Always) return Obstacle::Breakable;
  return site.level->entity(link.entity).hasFlag(kUseOnly) ? Obstacle::UseOnlyDoor : Obstacle::Door;
}

/// The middle of the link's part inside the box.
Vec3 crossingOf(const DrawnLink& link, const Bounds& box) {
  float enters = 0;
  float leaves = 1;
  const Vec3 along = link.end - link.start;
  for (int axis = 0; axis < 3; ++axis) {
    if (along[axis] == 0) continue;
    const float atLow = (box.low[axis] - link.start[axis]) / along[axis];
    const float atHigh = (box.high[axis] - link.start[axis]) / along[axis];
    enters = std::max(enters, std::min(atLow, atHigh));
    leaves = std::min(leaves, std::max(atLow, atHigh));
  }
  return link.start + along * std::clamp((enters + leaves) / 2, 0.0F, 1.0F);
}

}  // namespace

std::vector<LayerSet> addLinkRows(std::span<const DrawnLink> links, const Site* site, PlaybackPosition marksFrom,
                                  Overlay& overlay) {
  const LayerIndex oneWay = overlay.addLayer(kindRow("one-way", "One-way links", colours::kText, {}, kNoLayer));
  const LayerIndex flown = overlay.addLayer(kindRow("fly-only", "Only for flyers", colours::kText, {}, kNoLayer));
  overlay.layers[oneWay].shape = MarkerShape::Arrow;
  overlay.layers[oneWay].countsLines = true;
  overlay.layers[flown].style = LineStyle::Dotted;
  const std::size_t firstObstacle = overlay.layers.size();
  for (const ObstacleLook& look : kObstacleLooks) {
    overlay.addLayer(kindRow(look.id, look.title, look.colour, look.shape, kNoLayer));
    overlay.layers.back().countsLines = true;
  }

  std::vector<LayerSet> rows;
  std::map<EntityId, std::vector<Vec3>> marked;
  for (const DrawnLink& link : links) {
    rows.push_back((link.oneWay ? setOf(oneWay) : 0) | (link.onlyFlown() ? setOf(flown) : 0));
    if (!link.entity || !link.inGraph || site == nullptr) continue;
    const auto obstacle = static_cast<std::size_t>(obstacleOf(link, *site));
    const auto row = static_cast<LayerIndex>(firstObstacle + obstacle);
    rows.back() |= setOf(row);

    const Vec3 at = crossingOf(link, boundsOfEntity(*site->level, site->models, link.entity));
    std::vector<Vec3>& marks = marked[link.entity];
    if (std::ranges::any_of(marks, [&](Vec3 other) { return glm::distance(at, other) < kMarkSpacing; })) continue;
    const Mark mark{.colour = kObstacleLooks[obstacle].colour, .layer = row, .from = marksFrom, .item = link.join.via};
    overlay.markers.push_back({at, kObstacleLooks[obstacle].shape, 16, mark});
    // A door has its label already.
    if (marks.empty() && !leadsThroughDoor(link.passage))
      overlay.labels.push_back({at, site->level->entity(link.entity).describe(), mark, true});
    marks.push_back(at);
  }
  return rows;
}

}  // namespace nodescope
