#include "core/systems/navmesh/system/playback.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/systems/navmesh/view/inspection.h"
#include "core/systems/navmesh/view/mesh_overlay.h"

namespace nodescope::navmesh {
namespace {

using Kind = Event::Kind;

std::string_view stageOf(Kind kind) {
  constexpr std::array kTitles{"Sampling",     "Sampling",     "Sampling",   "Rectangles", "Connections",
                               "Connections",  "Merging",      "Squaring",   "Jump areas", "Ladders",
                               "Hiding spots", "Sniper spots", "Encounters", "Approaches"};
  return kTitles[static_cast<std::size_t>(kind)];
}

bool isAboutSample(const Event& event) {
  return event.kind <= Kind::Refused;
}
bool isAboutShape(const Event& event) {
  return event.kind >= Kind::Rectangle && event.kind <= Kind::Cut;
}

/// None if the shape does not last.
Item itemOfShape(const View& view, std::uint32_t index) {
  const Shape& shape = view.recording->shapes[index];
  return areaItem(view.network->withId(shape.id));
}

std::string tellSample(const View& view, const Event& event) {
  const Sample& sample = view.recording->samples[event.subject];
  const std::string at = formatPoint(sample.position);
  if (event.kind == Kind::Seed) return fmt::format("The flood starts at {}.", at);
  if (event.kind == Kind::Refused)
    return fmt::format("No step {} from {}: {}.", nameOf(event.direction), at, nameOf(event.refusal));
  return fmt::format("A step {} makes sample {} at {}{}.", nameOf(event.direction), event.subject, at,
                     sample.crouch ? ", where a bot must crouch" : "");
}

std::string tellShape(const Recording& recording, const Event& event) {
  const Shape& shape = recording.shapes[event.subject];
  const Shape& other = recording.shapes[event.other];
  switch (event.kind) {
    case Kind::Rectangle:
      return fmt::format("Area {} claims {:.0f} × {:.0f} cells.", shape.id, shape.size().x / kGrid,
                         shape.size().y / kGrid);
    case Kind::Connection:
      return fmt::format("Area {} connects {} to area {}.", shape.id, nameOf(event.direction), other.id);
    case Kind::Drop:
      return fmt::format("From area {} a bot can drop {} onto area {}.", shape.id, nameOf(event.direction), other.id);
    case Kind::Merge:
      return fmt::format("Area {} absorbs area {}, which shares its whole {} side.", shape.id, other.id,
                         nameOf(event.direction));
    default:
      return fmt::format("Area {}, {:.0f} × {:.0f}, is too long, and is cut into areas {} and {}.", other.id,
                         other.size().x, other.size().y, shape.id, shape.id + 1);
  }
}

}  // namespace

std::vector<Stage> stagesOf(const Recording& recording) {
  std::vector<Stage> stages;
  for (EventIndex index = 0; index < recording.events.size(); ++index) {
    const std::string_view title = stageOf(recording.events[index].kind);
    if (stages.empty() || stages.back().title != title) stages.push_back({std::string(title), index});
    ++stages.back().count;
  }
  return stages;
}

EventFacts factsOfEvent(const View& view, const Event& event) {
  if (isAboutSample(event)) {
    const Vec3 at = view.recording->samples[event.subject].position;
    const Item area = areaItem(view.network->grid().under(at, kStep));
    return {area,
            area,
            {},
            event.kind == Kind::Refused ? Tone::Warning : Tone::Plain,
            Bounds::between(at, at + vectorOf(event.direction) * kGrid)};
  }
  if (isAboutShape(event)) {
    const Item area = itemOfShape(view, event.subject);
    return {area, area, event.kind == Kind::Rectangle ? Item{} : itemOfShape(view, event.other), Tone::Plain,
            view.recording->shapes[event.subject].bounds()};
  }
  const Item item{event.kind == Kind::Ladder ? ItemKind::Ladder : ItemKind::Area, event.subject};
  const bool loose = event.kind == Kind::Ladder && view.mesh().ladders[event.subject].isLoose();
  return {item, item, {}, loose ? Tone::Warning : Tone::Plain, view.boundsOf(item)};
}

std::string tellEvent(const View& view, const Event& event) {
  if (isAboutSample(event)) return tellSample(view, event);
  if (isAboutShape(event)) return tellShape(*view.recording, event);
  if (event.kind == Kind::Ladder) {
    const Ladder& ladder = view.mesh().ladders[event.subject];
    return ladder.isLoose() ? fmt::format("Ladder {} finds no area at its top.", event.subject)
                            : fmt::format("Ladder {} leads up from area {} to area {}.", event.subject,
                                          ladder.bottomArea, *std::ranges::find_if(ladder.topAreas, std::identity{}));
  }
  const Area& area = view.mesh().areas[event.subject];
  switch (event.kind) {
    case Kind::JumpArea:
      return fmt::format("Area {} is too steep to walk, so it is marked for jumping.", area.id);
    case Kind::Spot:
      return fmt::format("A closed corner of area {} gets hiding spot {}, which is {}.", area.id,
                         area.spots[event.other].id,
                         (area.spots[event.other].flags & Spot::kInCover) != 0 ? "in cover" : "exposed");
    case Kind::Sniper:
      return fmt::format("Hiding spot {} sees far: it is {}.", area.spots[event.other].id,
                         describeSpot(area.spots[event.other]));
    case Kind::Encounters:
      return fmt::format("Area {} has {} across it, each with its spots to check.", area.id,
                         counted(area.encounters.size(), "way"));
    default:
      return fmt::format("From area {}, enemies come into view at {}.", area.id,
                         counted(area.approaches.size(), "place"));
  }
}

Drawing drawEvent(const View& view, const Event& event) {
  Drawing drawing;
  Overlay& overlay = drawing.overlay;
  const Recording& recording = *view.recording;
  if (isAboutSample(event)) {
    const Vec3 at = raised(recording.samples[event.subject].position, kLift);
    const Mark mark{event.kind == Kind::Refused ? colours::kBad : colours::kHighlight};
    overlay.markers.push_back({at, MarkerShape::Ring, 18, mark});
    if (event.kind == Kind::Step)
      overlay.lines.push_back({raised(recording.samples[event.other].position, kLift), at, 3, true, mark});
    if (event.kind == Kind::Refused) {
      overlay.lines.push_back({at, at + vectorOf(event.direction) * kGrid, 3, true, mark});
      overlay.labels.push_back({at + vectorOf(event.direction) * kGrid, std::string(nameOf(event.refusal)), mark});
    }
  } else if (isAboutShape(event)) {
    drawQuad(overlay, recording.shapes[event.subject], {colours::kHighlight});
    if (event.kind != Kind::Rectangle) drawQuad(overlay, recording.shapes[event.other], {colours::kGood}, 2, 40);
  } else if (event.kind == Kind::Ladder) {
    drawLadder(view, view.mesh().ladders[event.subject], overlay);
  } else {
    const Area& area = view.mesh().areas[event.subject];
    drawQuad(overlay, area, {colours::kHighlight}, 2, 50);
    if (event.kind == Kind::Spot) drawCover(*view.space, area.spots[event.other], overlay);
    if (event.kind == Kind::Sniper) drawSightLines(view, area.spots[event.other], overlay);
    if (event.kind == Kind::Encounters) drawEncounters(view, area, drawing);
    if (event.kind == Kind::Approaches) drawApproaches(view, area, overlay);
  }
  return drawing;
}

}  // namespace nodescope::navmesh
