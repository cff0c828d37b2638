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

// stages.cpp
std::vector<Stage> listStages(const View& view);

// playback.cpp
EventFacts factsOfEvent(const View& view, EventIndex event);
std::string tellEvent(const View& view, EventIndex event);
Drawing drawEvent(const View& view, EventIndex event);
std::optional<Answer> tellMoment(const View& view, PlaybackPosition position);

// inspection.cpp
Answer inspectItem(const View& view, Item item);
Answer describeBuild(const View& view);
/// A point's way through its surface's tree.
Answer tellLookup(const View& view, const Values& values);
Table tableOfAtoms(std::span<const Atom> atoms, const Exact3& start);

// route_story.cpp
std::vector<Parameter> routeParameters();
Answer tellRoute(const View& view, const Values& values);
/// Empty if there is no route.
Run planRun(const View& view, const Values& values);

// tools.cpp
/// They hand a changed copy of the view to `systemOf`.
std::vector<Tool> listTools(const View& view, const std::function<SystemPtr(View)>& systemOf);

// checks.cpp
std::vector<Finding> runChecks(const View& view);

}  // namespace nodescope::sectors
