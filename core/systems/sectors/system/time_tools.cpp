#include <fmt/format.h>

#include "core/base/io/text.h"
#include "core/systems/sectors/system/parts.h"
#include "core/systems/sectors/system/tools.h"

namespace nodescope::sectors {
namespace {

constexpr std::size_t kMostPathPoints = 500;

void runActor(const Values& values, Draft& draft) {
  const View& view = draft.seen;
  const std::optional<Errand> errand = view.errandOf(values);
  // One that is sent to a moving object may give up, and the timeline then shows why.
  if (!errand || !view.schedules.contains(errand->object.value_or(0))) {
    const Answer route = tellRoute(view, values, {});
    if (!errand || route.tone == Tone::Bad) refuse("the actor has nowhere to go. " + route.headline);
  }
  // Sectors are numbered anew by every change, and a place on a vehicle goes where that goes.
  const std::optional<Spot> goal = view.spotArgument(values, "to");
  const BodyIndex under = goal ? view.map().sectors[goal->sector].ground.body : 0;
  const BodyIndex object =
      errand->object.value_or(view.arrangement().body(under).mobility == Mobility::Vehicle ? under : 0);
  Values kept = values;
  kept.setText("to", object != 0 ? referenceTo({ItemKind::Object, object}) : formatPoint(errand->to));
  if (view.locationArgument(values, "from").item.kind != ItemKind::Object)
    kept.setText("from", formatPoint(errand->from));
  draft.next.errand = std::move(kept);
}

void addPathPoint(const Values& values, Draft& draft) {
  const View& view = draft.seen;
  const std::optional<BodyIndex> body = values.has("object") ? view.objectArgument(values) : view.inHand;
  if (!body) refuse("there is no vehicle to drive. Place one first, or name an object");
  std::vector<Exact3>& path = draft.next.schedules[*body].path;
  if (path.size() == kMostPathPoints) refuse(fmt::format("a path has at most {} points", kMostPathPoints));
  path.push_back(requireGround(view, values, "to"));
  draft.next.inHand = body;
}

void removePathPoint(const Values& values, Draft& draft) {
  std::vector<Exact3>& path = draft.next.schedules[draft.seen.objectArgument(values)].path;
  if (path.empty()) refuse("it has no path");
  path.pop_back();
}

void operate(const Values& values, Draft& draft) {
  const Arrangement& arrangement = draft.seen.arrangement();
  const BodyIndex named = values.has("object") ? draft.seen.objectArgument(values) : 0;
  bool any = false;
  for (BodyIndex index = 1; index < arrangement.bodyCount(); ++index) {
    const Body& body = arrangement.body(index);
    // A broad door has a travel too, but is no lift unless it has landings.
    const bool carries =
        body.course != Course::ThereAndBack || std::ranges::any_of(draft.seen.map().links, [&](const Link& link) {
          return link.kind == LinkKind::Elevator && link.body == index;
        });
    if (!body.travel.empty() && (named != 0 ? named == index : carries)) any = draft.next.schedules[index].runs = true;
  }
  if (!any)
    refuse(named != 0 ? arrangement.body(named).title + " has no travel of its own" : "this map has no lift or train");
}

void setTiming(const Values& values, Draft& draft) {
  Schedule& schedule = draft.next.schedules[draft.seen.objectArgument(values)];
  schedule.speed = values.number("speed");
  schedule.setsOff = values.number("sets-off").value_or(0);
  schedule.overturns = values.number("overturns");
  if (schedule.empty()) refuse("it does not move. Draw its path first, or run it");
}

void halt(const Values& values, Draft& draft) {
  if (values.has("object")) {
    draft.next.schedules.erase(draft.seen.objectArgument(values));
  } else {
    draft.next.schedules.clear();
    draft.next.errand.reset();
  }
}

}  // namespace

std::vector<SectorTool> timeTools() {
  return {
      {{"drive",
        "Draw a vehicle's path",
        "Each click on the floor adds a point to the path of the vehicle that you last placed or drove.",
        {{"to", "Next point", ParameterKind::Floor}, optional({"object", "Other vehicle", ParameterKind::Node})}},
       addPathPoint},
      {{"run", "Run an actor", "Pick a place, and another or an object to board. The run is the timeline's last stage.",
        routeParameters()},
       runActor},
      {{"operate",
        "Run lifts and trains",
        "Pick one, or apply this to run them all on the timeline.",
        {optional(objectParameter())}},
       operate},
      {{"halt",
        "Clear the timeline",
        "Pick an object to keep it still, or apply this to take away all paths and the actor.",
        {optional(objectParameter())}},
       halt},
      {buttonForm({"remove-point", "Take back a path's last point", {}, {objectParameter()}}), removePathPoint},
      {buttonForm({"timing",
                   "Speed and times",
                   "Leave the last empty, and it never overturns.",
                   {unoffered(objectParameter()), numberParameter("speed", "Units a second", 1, 2000),
                    numberParameter("sets-off", "Sets off at (s)", 0, kLatestTime),
                    numberParameter("overturns", "Overturns at (s)", 0, kLatestTime)}}),
       setTiming}};
}

}  // namespace nodescope::sectors
