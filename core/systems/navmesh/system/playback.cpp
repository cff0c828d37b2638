#include "core/systems/navmesh/system/playback.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/model/legend_keys.h"
#include "core/systems/navmesh/view/inspection.h"
#include "core/systems/navmesh/view/mesh_overlay.h"

namespace nodescope::navmesh {
namespace {

using Kind = Event::Kind;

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

/// The event in a few words, for a label at its place.
std::string briefOf(const View& view, const Event& event) {
  const auto idOf = [&](std::uint32_t shape) { return view.recording->shapes[shape].id; };
  switch (event.kind) {
    case Kind::Seed:
      return "the flood starts here";
    case Kind::Step:
      return view.recording->samples[event.subject].crouch ? "a step, crouching" : "a step";
    case Kind::Refused:
      return std::string(nameOf(event.refusal));
    case Kind::Rectangle:
      return "the largest rectangle that fits";
    case Kind::Connection:
      return fmt::format("connects to {}", idOf(event.other));
    case Kind::Drop:
      return fmt::format("drops onto {}", idOf(event.other));
    case Kind::Merge:
      return fmt::format("absorbs {}", idOf(event.other));
    case Kind::Cut:
      return "too long: cut in two";
    case Kind::JumpArea:
      return "too steep to walk";
    case Kind::Ladder:
      return view.mesh().ladders[event.subject].isLoose() ? "no area at one end" : "joins two areas";
    case Kind::Spot:
      return "a closed corner to hide in";
    case Kind::Sniper:
      return "sees far";
    case Kind::Encounters:
      return counted(view.mesh().areas[event.subject].encounters.size(), "way") + " across";
    case Kind::Approaches:
      break;
  }
  return "enemies appear at " + counted(view.mesh().areas[event.subject].approaches.size(), "place");
}

}  // namespace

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
  const EventFacts facts = factsOfEvent(view, event);
  const bool atSpot = event.kind == Kind::Spot || event.kind == Kind::Sniper;
  overlay.labels.push_back(
      {raised(atSpot ? view.mesh().areas[event.subject].spots[event.other].position : facts.where.centre(), kLift),
       briefOf(view, event),
       {facts.tone == Tone::Plain ? colours::kHighlight : colours::kBad}});
  if (isAboutSample(event)) {
    const Vec3 at = raised(recording.samples[event.subject].position, kLift);
    const Mark mark{event.kind == Kind::Refused ? colours::kBad : colours::kHighlight};
    overlay.markers.push_back({at, MarkerShape::Ring, 18, mark});
    if (event.kind == Kind::Step)
      overlay.lines.push_back({raised(recording.samples[event.other].position, kLift), at, 3, true, mark});
    if (event.kind == Kind::Refused) {
      overlay.lines.push_back({at, at + vectorOf(event.direction) * kGrid, 3, true, mark});
    }
    addKey(overlay,
           {event.kind == Kind::Refused ? "A refused step" : "The new sample", mark.colour, MarkerShape::Ring});
  } else if (isAboutShape(event)) {
    drawQuad(overlay, recording.shapes[event.subject], {colours::kHighlight});
    addKey(overlay, {"The area whose turn it is", colours::kHighlight, MarkerShape::Square});
    if (event.kind != Kind::Rectangle) {
      drawQuad(overlay, recording.shapes[event.other], {colours::kGood}, 2, 40);
      addKey(overlay, {event.kind == Kind::Cut ? "The area before the cut" : "The other area", colours::kGood,
                       MarkerShape::Square});
    }
  } else if (event.kind == Kind::Ladder) {
    drawLadder(view, view.mesh().ladders[event.subject], overlay);
  } else {
    const Area& area = view.mesh().areas[event.subject];
    drawQuad(overlay, area, {colours::kHighlight}, 2, 50);
    addKey(overlay, {"The area whose turn it is", colours::kHighlight, MarkerShape::Square});
    if (event.kind == Kind::Spot) drawCover(*view.space, area.spots[event.other], overlay);
    if (event.kind == Kind::Sniper) drawSightLines(view, area.spots[event.other], overlay);
    if (event.kind == Kind::Encounters) drawEncounters(view, area, drawing);
    if (event.kind == Kind::Approaches) drawApproaches(view, area, overlay);
  }
  return drawing;
}

}  // namespace nodescope::navmesh
