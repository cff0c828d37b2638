#include <fmt/core.h>

#include "core/base/io/text.h"
#include "core/base/limits.h"
#include "core/systems/sectors/builder.h"
#include "core/systems/sectors/system/parts.h"

namespace nodescope::sectors {
namespace {

Spot requireSpot(const View& view, const Arguments& arguments, std::string_view id) {
  const std::optional<Spot> spot = view.spotArgument(arguments, id);
  if (!spot) refuse(fmt::format("there is no sector at {}", displayText(argument(arguments, id))));
  return *spot;
}

/// One that lands on an object belongs to it. A further take-off for the same landing joins the hint that is there.
void placeHint(const View& view, const Arguments& arguments, Arrangement& arrangement) {
  constexpr double kSameLanding = 16;
  const std::string kind = argument(arguments, "kind");
  const Spot from = requireSpot(view, arguments, "from");
  const Spot to = requireSpot(view, arguments, "to");
  if (glm::distance(from.point, to.point) < 1) refuse("a hint needs two different points");
  Hint hint{kind.empty() ? LinkKind::Jump : linkKindNamed(kind),
            {from.point},
            to.point,
            equalsIgnoringCase(argument(arguments, "both"), "yes"),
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

void changeObject(const View& view, const Change& change, Arrangement& arrangement) {
  const BodyIndex body = view.objectArgument(change.arguments);
  Placement& placement = arrangement.placements[body];
  if (change.tool == "move") {
    const std::optional<Vec3> by = parsePoint(argument(change.arguments, "by"));
    if (!by) refuse("by takes x,y,z");
    placement.moved += Exact3(*by);
    if (glm::length(placement.moved) > limits::kCoordinate) refuse("that is too far");
  } else if (change.tool == "turn") {
    placement.yaw = std::fmod(placement.yaw + numberArgument(change.arguments, "degrees", 45, -360, 360), 360);
  } else if (change.tool == "flip") {
    placement.overturned = !placement.overturned;
  } else if (change.tool == "travel") {
    if (arrangement.body(body).travel.empty()) refuse(arrangement.body(body).title + " has no travel of its own");
    placement.travelled = numberArgument(change.arguments, "percent", 100, 0, 100) / 100;
  } else {
    arrangement.placements.erase(body);
  }
}

}  // namespace

std::vector<Question> listTools(const View& view) {
  using enum ParameterKind;
  const Parameter object{"object", "Object", Node};
  const Settings& now = view.map().settings;
  const auto number = [](std::string id, std::string title, double value) {
    return Parameter{std::move(id), std::move(title), Text, {}, fmt::format("{:g}", value)};
  };
  return {
      {"run", "Run an actor", "Pick two places. The actor's run becomes the last stage of the timeline.",
       routeParameters()},
      {"hint",
       "Place a hint",
       "Pick the take-off and the landing. A hint that lands on an object moves with it.",
       {{"kind", "Kind", Choice, {"jump", "climb", "vault", "crawl", "ladder", "elevator", "walk"}},
        {"from", "Take-off", Point},
        {"to", "Landing", Point},
        {"both", "Both ways", Switch}}},
      {"remove-hint", "Remove a hint", "Pick a hint's diamond.", {{"hint", "Hint", Node}}},
      {"vehicle",
       "Place a vehicle",
       "Pick a point on the ground. The vehicle comes with a jump hint for boarding.",
       {{"at", "At", Point}, number("degrees", "Heading", 0)}},
      {"move",
       "Move an object",
       "Pick a vehicle, a platform or a train. They can also be dragged.",
       {object, {"by", "By x,y,z", Text}}},
      {"turn",
       "Turn an object",
       "Pick an object. It turns left about its middle.",
       {object, number("degrees", "Degrees", 45)}},
      {"flip", "Overturn an object", "Pick an object. A second use sets it upright.", {object}},
      {"travel", "Send along its travel", "Pick a platform or a train.", {object, number("percent", "Percent", 100)}},
      {"reset", "Put an object back", "Pick an object that was moved.", {object}},
      {"settings",
       "Build with other settings",
       "Slopes are in degrees.",
       {number("slope", "Walkable slope", now.slope),
        number("climb-slope", "Climbable slope", now.climbSlope),
        number("headroom", "Headroom", now.headroom),
        number("crawl-headroom", "Crawling headroom", now.crawlHeadroom),
        number("step", "Step", now.step),
        {"split", "Split surfaces", Switch, {}, now.split ? "yes" : "no"}}}};
}

View applyChange(View view, const Change& change, const Progress& progress) {
  const Arguments& arguments = change.arguments;
  if (std::ranges::count(listTools(view), change.tool, &Question::id) == 0)
    refuse(fmt::format("there is no tool \"{}\" here", displayText(change.tool)));
  if (change.tool == "run") {
    view.run = planRun(view, arguments);
    if (view.run.ticks.empty()) refuse("the actor has nowhere to go. " + tellRoute(view, arguments).headline);
    view.errand = arguments;
    // Sectors are numbered anew by every change.
    for (const char* id : {"from", "to"}) {
      if (view.locationArgument(arguments, id).item.kind != ItemKind::Object)
        (*view.errand)[id] = formatPoint(requireSpot(view, arguments, id).point);
    }
    return view;
  }
  Arrangement arrangement = view.arrangement();
  Settings settings = view.map().settings;
  if (change.tool == "settings") {
    settings = readSettings(arguments, settings);
  } else if (change.tool == "hint") {
    placeHint(view, arguments, arrangement);
  } else if (change.tool == "remove-hint") {
    const Item hint = view.locationArgument(arguments, "hint").item;
    if (hint.kind != ItemKind::Spot) refuse("that is not a hint");
    arrangement.hints.erase(hint.index);
  } else if (change.tool == "vehicle") {
    arrangement.addVehicle(requireSpot(view, arguments, "at").point,
                           numberArgument(arguments, "degrees", 0, -360, 360));
  } else {
    changeObject(view, change, arrangement);
  }
  view.built = std::make_shared<const Built>(buildSectors(std::move(arrangement), settings, progress));
  if (view.errand) view.run = planRun(view, *view.errand);
  return view;
}

}  // namespace nodescope::sectors
