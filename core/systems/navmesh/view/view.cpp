#include "core/systems/navmesh/view/view.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/io/text.h"
#include "core/level/source/source_data.h"
#include "core/model/level_places.h"

namespace nodescope::navmesh {
namespace {

constexpr std::string_view kLadderPrefix = "ladder:";

}  // namespace

void View::show(std::shared_ptr<const Network> shown) {
  network = std::move(shown);
  spots.clear();
  links.clear();
  for (AreaIndex index(0); index.index() < network->size(); ++index.value) {
    for (const Spot& spot : area(index).spots) spots.push_back({index, &spot});
    for (const Link& link : network->linksOf(index)) {
      if (!link.byLadder()) links.push_back({index, &link});
    }
  }
}

const Space& View::requireSpace() const {
  if (!space) throw InputError(input->missingMap);
  return *space;
}

bool View::isPacked() const {
  return input->stored && input->level && input->level->source &&
         input->stored->source == input->level->source->pakfile.source;
}

std::string View::nameOf(AreaIndex index) const {
  return fmt::format("area {}", area(index).id);
}

std::string View::placeOf(const Area& area) const {
  return displayText(mesh().placeOf(area));
}

bool View::has(Item item) const {
  switch (item.kind) {
    case ItemKind::Area:
      return item.index < network->size();
    case ItemKind::Spot:
      return item.index < spots.size();
    case ItemKind::Link:
      return item.index < links.size();
    case ItemKind::Ladder:
      return item.index < mesh().ladders.size();
    case ItemKind::Entity:
      return input->level && item.index < input->level->entities.size();
    default:
      return false;
  }
}

Bounds View::boundsOf(Item item) const {
  if (!has(item)) return {};
  switch (item.kind) {
    case ItemKind::Area:
      return mesh().areas[item.index].bounds();
    case ItemKind::Spot:
      return Bounds::between(spots[item.index].spot->position, spots[item.index].spot->position);
    case ItemKind::Link:
      return Bounds::between(area(links[item.index].from).centre(), area(links[item.index].link->to).centre());
    case ItemKind::Ladder:
      return Bounds::between(mesh().ladders[item.index].bottom, mesh().ladders[item.index].top);
    default:
      return boundsOfEntity(*input->level, input->models, EntityId(item.index));
  }
}

Result<Location> View::locate(std::string_view text) const {
  text = trimmed(text);
  if (const auto id = parseInteger(text)) {
    const AreaIndex found = network->withId(static_cast<AreaId>(*id));
    if (!found) return Failure(usageError(fmt::format("there is no area with the id {}; ids have gaps", *id)));
    return Location{areaItem(found), area(found).bounds()};
  }
  if (lowerCase(text).starts_with(kLadderPrefix)) {
    const Item ladder{ItemKind::Ladder,
                      static_cast<std::uint32_t>(parseInteger(text.substr(kLadderPrefix.size())).value_or(-1))};
    if (!has(ladder)) return Failure(usageError(fmt::format("there is no {}", displayText(text))));
    return Location{ladder, boundsOf(ladder)};
  }
  // A place stands for its largest area.
  AreaIndex largest;
  const auto floor = [&](AreaIndex index) { return area(index).size().x * area(index).size().y; };
  for (AreaIndex index(0); !text.empty() && index.index() < network->size(); ++index.value) {
    if (equalsIgnoringCase(placeOf(area(index)), text) && (!largest || floor(index) > floor(largest))) largest = index;
  }
  if (largest) return Location{areaItem(largest), area(largest).bounds()};
  return locateInLevel(input->level.get(), input->models, text, "an area's id, a place");
}

KeyTable View::keys(KeyFamily family) const {
  KeyTable table;
  if (family == KeyFamily::Links) {
    for (Item item{ItemKind::Link}; has(item); ++item.index)
      table.add(item,
                {"connection", {}, area(links[item.index].from).centre(), area(links[item.index].link->to).centre()});
    return table;
  }
  for (AreaIndex index(0); index.index() < network->size(); ++index.value)
    table.add(areaItem(index), {"area", {}, area(index).home.value_or(area(index).bounds().centre())});
  for (const auto& [kind, word] : {std::pair(ItemKind::Spot, "spot"), {ItemKind::Ladder, "ladder"}}) {
    for (Item item{kind}; has(item); ++item.index) table.add(item, {word, {}, boundsOf(item).centre()});
  }
  if (input->level) table.addEntities(*input->level);
  return table;
}

View::Place View::placeAt(std::string_view text) const {
  constexpr float kReach = 200;
  const Location location = locate(text).value();
  const Vec3 point = location.bounds.centre();
  const AreaIndex found =
      location.item.kind == ItemKind::Area ? AreaIndex(location.item.index) : network->areaNear(point, kReach);
  if (!found) refuse(fmt::format("{} is off the mesh: no area is within {} units", formatPoint(point), kReach));
  return {found, area(found).nearestTo(point)};
}

View::Place View::placeArgument(const Values& values, std::string_view id) const {
  const std::string text = values.text(id);
  if (text.empty()) refuse(fmt::format("\"{}\" is needed: an area's id or x,y,z", id));
  return placeAt(text);
}

std::string referenceOf(const View& view, Item item) {
  if (!view.has(item)) return {};
  if (item.kind == ItemKind::Entity) return fmt::format("ent:{}", item.index);
  if (item.kind == ItemKind::Ladder) return fmt::format("{}{}", kLadderPrefix, item.index);
  return item.kind == ItemKind::Area ? std::to_string(view.mesh().areas[item.index].id) : "";
}

std::string describeAttributes(std::uint32_t attributes) {
  using attribute::kNames;
  std::vector<std::string> names;
  for (std::size_t bit = 0; bit < kNames.size(); ++bit) {
    if ((attributes >> bit & 1U) != 0) names.emplace_back(kNames[bit]);
  }
  if (attributes >> kNames.size() != 0) names.emplace_back("a game's own");
  return listed(names, 99);
}

std::string describeSpot(const Spot& spot) {
  const std::string cover = (spot.flags & Spot::kInCover) != 0 ? "in cover" : "exposed";
  if ((spot.flags & Spot::kSniper) == 0) return cover;
  return cover + ((spot.flags & Spot::kIdealSniper) != 0 ? ", ideal for a sniper" : ", good for a sniper");
}

}  // namespace nodescope::navmesh
