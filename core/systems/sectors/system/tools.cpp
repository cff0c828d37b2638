#include <fmt/format.h>

#include "core/base/io/text.h"
#include "core/base/limits.h"
#include "core/systems/sectors/builder.h"
#include "core/systems/sectors/system/parts.h"

namespace nodescope::sectors {
namespace {

Spot requireSpot(const View& view, const Values& values, std::string_view id) {
  const std::optional<Spot> spot = view.spotArgument(values, id);
  if (!spot) refuse(fmt::format("there is no sector at {}", displayText(values.text(id))));
  return *spot;
}

/// One that lands on an object belongs to it. A further take-off for the same landing joins the hint that is there.
void placeHint(const View& view, const Values& values, Arrangement& arrangement) {
  constexpr double kSameLanding = 16;
  const std::string kind = values.text("kind");
  const Spot from = requireSpot(view, values, "from");
  const Spot to = requireSpot(view, values, "to");
  if (glm::distance(from.point, to.point) < 1) refuse("a hint needs two different points");
  Hint hint{kind.empty() ? LinkKind::Jump : linkKindNamed(kind),
            {from.point},
            to.point,
            values.flag("both").value_or(false),
            view.objectOf({ItemKind::Area, to.sector})};
  if (hint.body) {
    const Pose pose = arrangement.poseOf(*hint.body);
    hint.takeOffs = {pose.toLocal(from.point)};
    hint.landing = pose.toLocal(to.point);
    for (auto& entry : arrangement.hints) {
      Hint& known = entry.second;
      if (known.body == hint.body && known.kind == hint.kind &&
          glm::distance(known.landing, hint.landing) < kSameLanding)
        return known.takeOffs.push_back(hint.takeOffs.front());
    }
  }
  arrangement.addHint(std::move(hint));
}

void removeHint(const View& view, const Values& values, Arrangement& arrangement) {
  const Item hint = view.locationArgument(values, "hint").item;
  if (hint.kind != ItemKind::Spot) refuse("that is not a hint");
  arrangement.hints.erase(hint.index);
}

void placeVehicle(const View& view, const Values& values, Arrangement& arrangement) {
  arrangement.addVehicle(requireSpot(view, values, "at").point, values.number("degrees").value_or(0));
}

void moveObject(const View& view, const Values& values, Arrangement& arrangement) {
  Placement& placement = arrangement.placements[view.objectArgument(values)];
  const std::optional<Vec3> by = parsePoint(values.text("by"));
  if (!by) refuse("by takes x,y,z");
  placement.moved += Exact3(*by);
  if (glm::length(placement.moved) > limits::kCoordinate) refuse("that is too far");
}

void turnObject(const View& view, const Values& values, Arrangement& arrangement) {
  Placement& placement = arrangement.placements[view.objectArgument(values)];
  placement.yaw = std::fmod(placement.yaw + values.number("degrees").value_or(45), 360);
}

void overturnObject(const View& view, const Values& values, Arrangement& arrangement) {
  Placement& placement = arrangement.placements[view.objectArgument(values)];
  placement.overturned = !placement.overturned;
}

void sendObject(const View& view, const Values& values, Arrangement& arrangement) {
  const BodyIndex body = view.objectArgument(values);
  if (arrangement.body(body).travel.empty()) refuse(arrangement.body(body).title + " has no travel of its own");
  arrangement.placements[body].travelled = values.number("percent").value_or(100) / 100;
}

void resetObject(const View& view, const Values& values, Arrangement& arrangement) {
  arrangement.placements.erase(view.objectArgument(values));
}

View withErrand(View view, const Values& values) {
  view.run = planRun(view, values);
  if (view.run.ticks.empty()) refuse("the actor has nowhere to go. " + tellRoute(view, values).headline);
  view.errand = values;
  // Sectors are numbered anew by every change.
  for (const char* id : {"from", "to"}) {
    if (view.locationArgument(values, id).item.kind != ItemKind::Object)
      view.errand->setText(id, formatPoint(requireSpot(view, values, id).point));
  }
  return view;
}

View rebuilt(View view, Arrangement arrangement, const Settings& settings, const Progress& progress) {
  view.built = std::make_shared<const Built>(buildSectors(std::move(arrangement), settings, progress));
  if (view.errand) view.run = planRun(view, *view.errand);
  return view;
}

}  // namespace

std::vector<Tool> listTools(const View& view, const std::function<SystemPtr(View)>& systemOf) {
  using enum ParameterKind;
  const auto arranging = [&](void (*arrange)(const View&, const Values&, Arrangement&)) {
    return [&view, systemOf, arrange](const Values& values, const Progress& progress) {
      Arrangement arrangement = view.arrangement();
      arrange(view, values, arrangement);
      return systemOf(rebuilt(view, std::move(arrangement), view.map().settings, progress));
    };
  };
  const Parameter object{"object", "Object", Node};
  return {{{"run", "Run an actor", "Pick two places. The actor's run becomes the last stage of the timeline.",
            routeParameters()},
           [&view, systemOf](const Values& values, const Progress&) { return systemOf(withErrand(view, values)); }},
          {{"hint",
            "Place a hint",
            "Pick the take-off and the landing. A hint that lands on an object moves with it.",
            {{"kind", "Kind", Choice, {"jump", "climb", "vault", "crawl", "ladder", "elevator", "walk"}},
             {"from", "Take-off", Floor},
             {"to", "Landing", Floor},
             {"both", "Both ways", Switch}}},
           arranging(placeHint)},
          {{"remove-hint", "Remove a hint", "Pick a hint's diamond.", {{"hint", "Hint", Node}}}, arranging(removeHint)},
          {{"vehicle",
            "Place a vehicle",
            "Pick a point on the ground. The vehicle comes with a jump hint for boarding.",
            {{"at", "At", Floor}, numberParameter("degrees", "Heading", -360, 360, 0)}},
           arranging(placeVehicle)},
          {{"move",
            "Move an object",
            "Pick a vehicle, a platform or a train. They can also be dragged.",
            {object, {"by", "By x,y,z", Text}}},
           arranging(moveObject)},
          {{"turn",
            "Turn an object",
            "Pick an object. It turns left about its middle.",
            {object, numberParameter("degrees", "Degrees", -360, 360, 45)}},
           arranging(turnObject)},
          {{"flip", "Overturn an object", "Pick an object. A second use sets it upright.", {object}},
           arranging(overturnObject)},
          {{"travel",
            "Send along its travel",
            "Pick a platform or a train.",
            {object, numberParameter("percent", "Percent", 0, 100, 100)}},
           arranging(sendObject)},
          {{"reset", "Put an object back", "Pick an object that was moved.", {object}}, arranging(resetObject)},
          {{"settings", "Build with other settings",
            "Splitting lets a surface be shared out, and recuts three neighbours into two.",
            parametersOf(view.map().settings)},
           [&view, systemOf](const Values& values, const Progress& progress) {
             return systemOf(rebuilt(view, view.arrangement(), readSettings(values, view.map().settings), progress));
           }}};
}

}  // namespace nodescope::sectors
