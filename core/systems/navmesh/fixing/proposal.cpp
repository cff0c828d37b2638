#include "core/systems/navmesh/fixing/proposal.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/model/legend_keys.h"
#include "core/systems/navmesh/editing/edit_tools.h"
#include "core/systems/navmesh/view/mesh_overlay.h"

namespace nodescope::navmesh {
namespace {

std::string listOfIds(std::span<const AreaId> ids) {
  return fmt::format("{}", fmt::join(ids, ";"));
}

Arguments waysBetween(AreaId from, AreaId to, bool bothWays) {
  return {{"from", std::to_string(from)}, {"to", std::to_string(to)}, {"ways", bothWays ? "both" : "one"}};
}

void showArea(Overlay& preview, const Quad& quad, Colour colour) {
  drawQuad(preview, quad, {colour});
  addKey(preview, {colour == colours::kBad ? "Removed" : "New or changed", colour, MarkerShape::Square});
}

}  // namespace

const Area& Proposal::area(AreaId id) const {
  const AreaIndex index = view.network->withId(id);
  if (!index) refuse(fmt::format("there is no area {}", id));
  return view.area(index);
}

void Proposal::make(AreaId label, std::optional<Vec3> from, std::optional<Vec3> to, Change change) {
  view = withEdit(view, change);
  edits.push_back({static_cast<int>(label), from, to, std::move(change)});
}

void Proposal::showWay(AreaId from, AreaId to, Colour colour) {
  const std::array ends{area(from).centre(), area(from).nearestTo(area(to).centre()),
                        area(to).nearestTo(area(from).centre()), area(to).centre()};
  drawPath(preview, ends, {colour}, 4);
  addKey(preview, {colour == colours::kBad ? "A way that is closed" : "A new way", colour});
}

void Proposal::connect(AreaId from, AreaId to, bool bothWays) {
  make(from, area(from).centre(), area(to).centre(), {"connect", waysBetween(from, to, bothWays)});
  showWay(from, to, colours::kGood);
}

void Proposal::disconnect(AreaId from, AreaId to, bool bothWays) {
  make(from, area(from).centre(), area(to).centre(), {"disconnect", waysBetween(from, to, bothWays)});
  showWay(from, to, colours::kBad);
}

void Proposal::disconnectLadder(std::uint32_t ladder, AreaId id) {
  const Item item{ItemKind::Ladder, ladder};
  make(id, area(id).centre(), view.boundsOf(item).centre(),
       {"disconnect", {{"from", referenceOf(view, item)}, {"to", std::to_string(id)}}});
  preview.boxes.push_back({view.boundsOf(item).grown(kHalfWidth), 3, {colours::kBad}});
}

void Proposal::splice(AreaId from, AreaId to) {
  make(from, area(from).centre(), area(to).centre(),
       {"splice", {{"from", std::to_string(from)}, {"to", std::to_string(to)}}});
  showArea(preview, view.mesh().areas.back(), colours::kGood);
}

void Proposal::create(Vec3 corner, Vec3 opposite) {
  make(0, std::nullopt, (corner + opposite) / 2.0F,
       {"create", {{"from", formatPoint(corner)}, {"to", formatPoint(opposite)}}});
  edits.back().label = static_cast<int>(view.mesh().areas.back().id);
  showArea(preview, view.mesh().areas.back(), colours::kGood);
}

void Proposal::remove(std::span<const AreaId> ids) {
  for (const AreaId id : ids) showArea(preview, area(id), colours::kBad);
  make(ids.front(), area(ids.front()).centre(), std::nullopt, {"delete", {{"areas", listOfIds(ids)}}});
}

void Proposal::mark(std::span<const AreaId> ids, std::string_view attribute) {
  for (const AreaId id : ids) showArea(preview, area(id), colours::kGood);
  const Vec3 centre = area(ids.front()).centre();
  make(ids.front(), centre, centre, {"mark", {{"areas", listOfIds(ids)}, {"attribute", std::string(attribute)}}});
}

void Proposal::reshape(AreaId id, std::string_view part, Vec3 by) {
  make(id, area(id).centre(), std::nullopt,
       {"reshape", {{"areas", std::to_string(id)}, {"part", std::string(part)}, {"by", formatPoint(by)}}});
  edits.back().to = area(id).centre();
  showArea(preview, area(id), colours::kGood);
}

void Proposal::tidy(AreaIndex about) {
  const Vec3 centre = view.area(about).centre();
  showArea(preview, view.area(about), colours::kGood);
  make(view.area(about).id, centre, centre, {"tidy", {}});
}

std::array<AreaId, 2> Proposal::split(AreaId id, int axis, float at) {
  Vec3 point = area(id).centre();
  point[axis] = at;
  make(id, area(id).centre(), point,
       {"split", {{"area", std::to_string(id)}, {"at", formatPoint(point)}, {"axis", axis == 0 ? "x" : "y"}}});
  const std::span<const Area> halves = std::span(view.mesh().areas).last(2);
  const Direction cut = axis == 0 ? East : South;
  drawPath(preview, halves[0].portal(cut, halves[1]), {colours::kGood}, 3);
  addKey(preview, {"A cut", colours::kGood});
  return {halves[0].id, halves[1].id};
}

AreaId Proposal::isolate(AreaId id, const Bounds& box, int firstAxis) {
  // A thinner strip is no use to a bot.
  constexpr float kLeastWidth = 6;
  for (const int axis : {firstAxis, 1 - firstAxis}) {
    const auto isInside = [&](float at) {
      return at >= area(id).low[axis] + kLeastWidth && at <= area(id).high[axis] - kLeastWidth;
    };
    if (isInside(box.low[axis])) id = split(id, axis, box.low[axis])[1];
    if (isInside(box.high[axis])) id = split(id, axis, box.high[axis])[0];
  }
  return id;
}

void Proposal::append(const Proposal& next) {
  view = next.view;
  title += ", then " + next.title;
  edits.insert(edits.end(), next.edits.begin(), next.edits.end());
  preview.append(next.preview);
}

void Proposals::add(std::string title, std::function<void(Proposal&)> edits) {
  if (std::ranges::none_of(recipes_, [&](const auto& each) { return each.first == title; }))
    recipes_.emplace_back(std::move(title), std::move(edits));
}

std::optional<Proposal> Proposals::make(std::size_t index) const {
  Result<Proposal> made = catchErrors([&] {
    Proposal proposal{view_, recipes_[index].first};
    recipes_[index].second(proposal);
    return proposal;
  });
  return made && !made->edits.empty() ? std::optional(std::move(*made)) : std::nullopt;
}

}  // namespace nodescope::navmesh
