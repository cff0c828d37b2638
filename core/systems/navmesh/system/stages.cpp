#include "core/systems/navmesh/system/stages.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "core/base/io/text.h"

namespace nodescope::navmesh {
namespace {

struct StageText {
  Event::Kind last;  ///< It has the kinds of event after the stage before it, up to this one.
  const char* title;
  const char* purpose;
  const char* made;  ///< What each of its events makes.
};

constexpr std::array<StageText, 11> kStageTexts{{
    {Event::Kind::Refused, "Sampling",
     "From the spawn points, a flood steps over the floor on a grid. Walls, steep slopes and long falls stop it.",
     "sample"},
    {Event::Kind::Rectangle, "Rectangles",
     "Flat patches of samples become rectangles, the largest first. These are the areas that bots move through.",
     "area"},
    {Event::Kind::Drop, "Connections",
     "Each area connects to those beside it. Where there is a ledge, it connects one way to the area below.",
     "connection"},
    {Event::Kind::Merge, "Merging",
     "Neighbours that share a whole side, their slope and their marks become one. Fewer areas make routes quicker to "
     "find.",
     "merge"},
    {Event::Kind::Cut, "Squaring",
     "An area over three times as long as it is wide is cut in two. Routes through squarer areas are more direct.",
     "cut"},
    {Event::Kind::JumpArea, "Jump areas", "An area that is too steep to walk is marked. Bots jump when they cross it.",
     "jump area"},
    {Event::Kind::Ladder, "Ladders",
     "Each func_ladder looks for an area at its foot and at its top. Bots climb between the two.", "ladder"},
    {Event::Kind::Spot, "Hiding spots",
     "A corner that is closed on both sides gets a hiding spot. It is in cover if half of its rays hit a wall.",
     "hiding spot"},
    {Event::Kind::Sniper, "Sniper spots",
     "Each hiding spot looks out over the floor. One that sees 1000 units or more suits a sniper.", "sniper spot"},
    {Event::Kind::Encounters, "Encounters",
     "Each way across an area lists the hiding spots that come into view. Bots check these as they pass.",
     "analysed area"},
    {Event::Kind::Approaches, "Approaches",
     "Each area finds the places where enemies first come into sight. A waiting bot watches these.", "analysed area"},
}};

const StageText* stageTextOf(const Event& event) {
  return &*std::ranges::lower_bound(kStageTexts, event.kind, {}, &StageText::last);
}

std::string outcomeOf(const StageText& text, std::span<const Event> events) {
  const auto countOf = [&](Event::Kind kind) {
    return static_cast<std::size_t>(std::ranges::count(events, kind, &Event::kind));
  };
  const std::size_t refused = countOf(Event::Kind::Refused);
  const std::size_t drops = countOf(Event::Kind::Drop);
  return fmt::format("{}{}{}.", counted(events.size() - refused, text.made),
                     refused > 0 ? fmt::format("; {} refused", counted(refused, "step")) : "",
                     drops > 0 ? fmt::format(", of which {}", counted(drops, "drop")) : "");
}

}  // namespace

std::vector<Stage> stagesOf(const Recording& recording) {
  const std::vector<Event>& events = recording.events;
  std::vector<Stage> stages;
  for (auto first = events.begin(); first != events.end();) {
    const StageText* text = stageTextOf(*first);
    const auto end = std::find_if(first, events.end(), [&](const Event& each) { return stageTextOf(each) != text; });
    stages.push_back({text->title, static_cast<EventIndex>(first - events.begin()),
                      static_cast<EventIndex>(end - first), text->purpose, outcomeOf(*text, {first, end})});
    first = end;
  }
  return stages;
}

}  // namespace nodescope::navmesh
