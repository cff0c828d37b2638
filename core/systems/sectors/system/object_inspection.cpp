#include <fmt/format.h>

#include "core/base/io/text.h"
#include "core/model/overlay/palette.h"
#include "core/systems/sectors/system/parts.h"

namespace nodescope::sectors {
namespace {

void addVoidHints(const View& view, std::uint32_t number, Answer& answer) {
  for (const VoidHint& each : view.map().voidHints) {
    if (each.hint == number)
      answer.notes.push_back(
          fmt::format("Hint {} gives no link at {}: {}.", number, formatPoint(each.where), each.why));
  }
}

double speedOf(const Body& body, const Schedule& schedule) {
  return schedule.speed.value_or(schedule.path.empty() && !body.travel.empty() ? body.speed : Schedule::kUsualSpeed);
}

void addSchedule(const Body& body, const Schedule& schedule, Answer& answer) {
  if (schedule.moves()) {
    answer.notes.push_back(
        fmt::format("It sets off at {:g} s, at {:g} units a second.", schedule.setsOff, speedOf(body, schedule)));
  }
  if (schedule.overturns) answer.notes.push_back(fmt::format("It overturns at {:g} s.", *schedule.overturns));
  Table path{"Its path", {"Point", "At"}};
  for (const Vec3 point : schedule.path)
    path.rows.push_back({.cells = {std::to_string(path.rows.size() + 1), formatPoint(point)},
                         .place = Bounds{point, point}.grown(128)});
  if (!path.rows.empty()) answer.tables.push_back(std::move(path));
}

void offerTimes(const View& view, BodyIndex index, Answer& answer) {
  const Body& body = view.arrangement().body(index);
  const std::pair<std::string, std::string> object{"object", referenceTo({ItemKind::Object, index})};
  const Schedule schedule = view.schedules.contains(index) ? view.schedules.at(index) : Schedule{};
  if (body.travel.empty()) {
    answer.offers.push_back(offerToEdit(schedule.path.empty() ? "Draw its path…" : "Draw on…", {"drive", {object}}));
  } else if (!schedule.runs) {
    answer.offers.push_back({"Run it on the timeline", {"operate", {object}}});
  }
  if (!schedule.path.empty()) answer.offers.push_back({"Take back the last point", {"remove-point", {object}}});
  if (schedule.empty()) return;
  answer.offers.push_back(offerToEdit(
      "Speed and times…", {"timing",
                           {object,
                            {"speed", fmt::format("{:g}", speedOf(body, schedule))},
                            {"sets-off", fmt::format("{:g}", schedule.setsOff)},
                            {"overturns", schedule.overturns ? fmt::format("{:g}", *schedule.overturns) : ""}}}));
  if (!schedule.overturns)
    answer.offers.push_back(
        offerToEdit("Overturn on the way…", {"flip", {object, {"time", fmt::format("{:g}", schedule.setsOff + 2)}}}));
  answer.offers.push_back({"Keep it still", {"halt", {object}}});
}

}  // namespace

Offer offerOfVehicle(Item brushEntity) {
  return {"Make it a vehicle", {"make-vehicle", {{"entity", referenceTo(brushEntity)}}}};
}

void offerMoves(const View& view, BodyIndex body, Answer& answer) {
  const auto offer = [&](std::string title, std::string tool, Arguments arguments = {}) {
    arguments["object"] = referenceTo({ItemKind::Object, body});
    answer.offers.push_back({std::move(title), {std::move(tool), std::move(arguments)}});
  };
  offerTimes(view, body, answer);
  const Placement placement = view.arrangement().placementOf(body);
  offer("Turn left", "turn", {{"degrees", "45"}});
  offer("Turn right", "turn", {{"degrees", "-45"}});
  offer(placement.overturned ? "Set upright" : "Overturn", "flip");
  if (!view.arrangement().body(body).travel.empty()) {
    const long percent = std::lround(placement.travelled.value_or(0) * 100);
    offer("To its start", "travel", {{"percent", "0"}});
    if (percent < 100) offer("Travel on", "travel", {{"percent", std::to_string(std::min(percent + 25, 100L))}});
    offer("To its end", "travel", {{"percent", "100"}});
  }
  if (view.arrangement().placements.contains(body)) offer("Put back", "reset");
  if (view.arrangement().body(body).mobility == Mobility::Vehicle) {
    offer(view.arrangement().body(body).entity ? "No longer a vehicle" : "Remove the vehicle", "remove-vehicle");
  } else {
    answer.offers.push_back(offerOfVehicle({ItemKind::Object, body}));
  }
}

Answer inspectHint(const View& view, std::uint32_t number) {
  const Hint& hint = view.arrangement().hints.at(number);
  Answer answer{fmt::format("Hint {}: {}{}", number, nameOf(hint.kind),
                            hint.body ? " onto " + view.arrangement().body(*hint.body).title : "")};
  Table points{
      hint.body ? "Points, in the object's own space" : "Points", {}, {{{"landing", formatPoint(hint.landing)}}}};
  for (const Exact3& point : hint.takeOffs) points.rows.push_back({{"take-off", formatPoint(point)}});
  answer.tables.push_back(std::move(points));
  addVoidHints(view, number, answer);
  addLinks(
      view, [&](const Link& link) { return link.hint == number; }, answer);
  answer.offers.push_back({"Remove the hint", {"remove-hint", {{"hint", referenceTo({ItemKind::Spot, number})}}}});
  return answer;
}

Answer inspectObject(const View& view, BodyIndex index) {
  const Body& body = view.arrangement().body(index);
  Answer answer{fmt::format("{}, object:{}", body.title, index)};
  answer.notes.emplace_back(view.arrangement().placementOf(index).overturned ? "It is overturned."
                                                                             : "Drag it to move it.");
  bool hasHint = false;
  for (const auto& entry : view.arrangement().hints) {
    if (entry.second.body != index) continue;
    hasHint = true;
    addVoidHints(view, entry.first, answer);
  }
  if (!hasHint && body.mobility == Mobility::Vehicle)
    answer.notes.emplace_back("It has no hint, so it can only be stepped onto. Place a hint that lands on it.");
  if (view.schedules.contains(index)) {
    addSchedule(body, view.schedules.at(index), answer);
    drawTrack(view.timeline().tracks.at(index), 3, {colours::kInfo}, answer.drawing.overlay);
  } else {
    const auto owns = [&](SectorIndex sector) { return view.map().sectors[sector].ground.body == index; };
    addLinks(
        view, [&](const Link& link) { return link.body == index || (owns(link.to) && !owns(link.from)); }, answer);
    answer.drawing.overlay.boxes.push_back({view.arrangement().boundsOf(index), 2, {colours::kInfo}});
    drawTrack(body.travel, 1.5F, {colours::kMuted}, answer.drawing.overlay);
  }
  offerMoves(view, index, answer);
  return answer;
}

}  // namespace nodescope::sectors
