#pragma once

#include "core/systems/sectors/system/view.h"

/// What the system is made of. Wrong arguments throw InputError.
namespace nodescope::sectors {

// picture.cpp
Overlay makeOverlay(const View& view);
Colour colourOf(LinkKind kind);
/// These draw a little above the ground.
void drawTrack(Outline points, float pixels, const Mark& mark, Overlay& overlay);
void drawOutline(Outline outline, float pixels, const Mark& mark, Overlay& overlay);
void drawArea(Outline outline, Colour colour, Overlay& overlay);
void drawLink(const Link& link, float pixels, const Mark& mark, Overlay& overlay);

// object_picture.cpp
/// Whether the overlay draws it, because the level's own picture would have it in the wrong place.
bool isDrawnApart(const View& view, BodyIndex body);
void drawObjects(const View& view, Overlay& overlay);
void drawRun(const View& view, Overlay& overlay);
void drawTick(const View& view, std::size_t tick, Overlay& overlay);

// stages.cpp
std::vector<Stage> listStages(const View& view);

// playback.cpp
EventFacts factsOfEvent(const View& view, EventIndex event);
std::string tellEvent(const View& view, EventIndex event);
Drawing drawEvent(const View& view, EventIndex event);

// time_story.cpp
/// A take-off point of a moving object's hint at one tick.
struct MappedTakeOff {
  std::uint32_t hint = 0;
  Exact3 point{0};
  Exact3 landing{0};
  bool usable = false;
  std::string where;  ///< "sector 12", or why it cannot be used.
};
std::vector<MappedTakeOff> takeOffsAt(const View& view, std::size_t tick);
EventFacts factsOfTick(const View& view, std::size_t tick);
std::string tellTick(const View& view, std::size_t tick);
std::string tellOutcome(const Timeline& timeline);
std::optional<Answer> tellMoment(const View& view, PlaybackPosition position);
/// The whole of it, with the facts of a route.
Answer tellRun(const View& view, const Timeline& timeline);

// inspection.cpp
Answer inspectItem(const View& view, Item item);
Answer describeBuild(const View& view);
/// A point's way through its surface's tree.
Answer tellLookup(const View& view, const Values& values);

// link_inspection.cpp
Table tableOfAtoms(std::span<const Atom> atoms, const Exact3& start);
/// Lists and draws them.
void addLinks(const View& view, const std::function<bool(const Link&)>& wanted, Answer& answer);
Answer inspectLink(const View& view, LinkIndex index);
Answer inspectAtom(const View& view, LinkIndex index, std::size_t number);
Answer inspectEdit(const View& view, std::uint32_t number);

// object_inspection.cpp
Offer offerOfVehicle(Item brushEntity);
void offerMoves(const View& view, BodyIndex body, Answer& answer);
Answer inspectHint(const View& view, std::uint32_t number);
Answer inspectObject(const View& view, BodyIndex index);

// route_story.cpp
std::vector<Parameter> routeParameters();
Answer tellRoute(const View& view, const Values& values, const Progress& progress);

// gap_story.cpp
/// Adds what would give the actor a route, drawn from this step of the answer on.
void explainNoRoute(const Built& built, const Actor& actor, const Route& failed, PlaybackPosition from, Answer& answer);
/// For a route with an end on no sector.
Answer tellNoSector(const View& view, const Values& values);

// checks.cpp
/// Of an object with a schedule. A machine's own travel is not looked at.
std::optional<Exact3> firstWallOnPath(const View& view, BodyIndex body);
std::vector<Finding> runChecks(const View& view, const Progress& progress);

}  // namespace nodescope::sectors
