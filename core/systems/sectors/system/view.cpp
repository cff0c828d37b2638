#include "core/systems/sectors/system/view.h"

#include <fmt/format.h>

#include "core/base/io/text.h"
#include "core/model/level_places.h"
#include "core/systems/sectors/builder.h"

namespace nodescope::sectors {
namespace {

struct Prefix {
  ItemKind kind;
  std::string_view text;
};
constexpr std::array<Prefix, 6> kPrefixes{{{ItemKind::Area, ""},
                                           {ItemKind::Object, "object:"},
                                           {ItemKind::Spot, "hint:"},
                                           {ItemKind::Link, "link:"},
                                           {ItemKind::StoredLink, "edit:"},
                                           {ItemKind::Entity, "ent:"}}};

/// In the world. For a portal, the ends of its edge.
std::pair<Exact3, Exact3> endsOf(const Arrangement& arrangement, const LinkEdit& edit) {
  const Pose pose = arrangement.spaceOf(edit.body);
  return {pose.toWorld(edit.start), pose.toWorld(edit.end)};
}

KeyTable keysOfLinks(const SectorMap& map) {
  KeyTable table;
  for (LinkIndex index = 0; index < map.links.size(); ++index) {
    const Link& link = map.links[index];
    // Its atoms may have moved its ends since it was found.
    const auto [start, end] = link.edit && !link.portal
                                  ? endsOf(map.arrangement, map.arrangement.linkEdits.at(*link.edit))
                                  : std::pair(link.start, link.end);
    table.add({ItemKind::Link, index}, {std::string(nameOf(link.kind)), {}, start, end});
  }
  for (const auto& [number, edit] : map.arrangement.linkEdits) {
    const auto [start, end] = endsOf(map.arrangement, edit);
    table.add({ItemKind::StoredLink, number}, {"edit", {}, start, end});
  }
  return table;
}

}  // namespace

const Timeline& View::timeline(const Progress& progress) const {
  return derived->timeline.get(
      progress, [&] { return playTimeline(built, schedules, errand ? errandOf(*errand) : std::nullopt, progress); });
}

const Built& View::whole() const {
  if (!map().settings.reachable) return *built;
  return *derived->whole.get({}, [this] {
    Settings settings = map().settings;
    settings.reachable = false;
    return std::make_shared<const Built>(buildSectors(arrangement(), settings));
  });
}

BodyIndex View::bodyOf(Item item) const {
  if (item.kind == ItemKind::Object) return item.index;
  if (item.kind == ItemKind::Area && item.index < map().sectors.size()) return map().sectors[item.index].ground.body;
  for (BodyIndex index = 1; item.kind == ItemKind::Entity && index < arrangement().bodyCount(); ++index) {
    if (entityItem(arrangement().body(index).entity) == item) return index;
  }
  return 0;
}

std::optional<BodyIndex> View::objectOf(Item item) const {
  const BodyIndex body = bodyOf(item);
  return isObject(body) ? std::optional(body) : std::nullopt;
}

std::string View::describe(const Ground& ground) const {
  return fmt::format("{}{}{}", nameOf(ground.footing), ground.breakable ? ", breakable" : "",
                     ground.body == 0 ? "" : ", on " + arrangement().body(ground.body).title);
}

Result<Location> View::locate(std::string_view text) const {
  const std::string plain = lowerCase(trimmed(text));
  for (const Prefix& prefix : std::span(kPrefixes).first(kPrefixes.size() - 1)) {
    const auto number = plain.starts_with(prefix.text) ? parseInteger(plain.substr(prefix.text.size())) : std::nullopt;
    if (!number) continue;
    const Item item{prefix.kind, static_cast<std::uint32_t>(*number)};
    if (const Bounds bounds = boundsOf(item); !bounds.empty()) return Location{item, bounds};
    return Failure(prefix.text.empty() ? noSuch("sector", *number, map().sectors.size())
                                       : usageError("there is no " + plain));
  }
  for (BodyIndex body = 1; body < arrangement().bodyCount(); ++body) {
    if (arrangement().body(body).mobility == Mobility::Vehicle && arrangement().body(body).title == plain)
      return Location{{ItemKind::Object, body}, arrangement().boundsOf(body)};
  }
  Result<Location> found =
      locateInLevel(input->level.get(), input->models, text, "a sector number, object:N, hint:N, link:N");
  const std::optional<BodyIndex> body = found ? objectOf(found->item) : std::nullopt;
  return body ? Location{{ItemKind::Object, *body}, arrangement().boundsOf(*body)} : found;
}

Bounds View::boundsOf(Item item) const {
  if (item.kind == ItemKind::Area && item.index < map().sectors.size())
    return boundsAround(map().sectors[item.index].outline);
  if (item.kind == ItemKind::Link && item.index < map().links.size())
    return Bounds::between(map().links[item.index].start, map().links[item.index].end);
  if (item.kind == ItemKind::Atom && item.index / kMostAtoms < map().links.size()) {
    const Link& link = map().links[item.index / kMostAtoms];
    if (item.index % kMostAtoms >= link.atoms.size()) return {};
    const Vec3 place = trackOf(link.start, std::span(link.atoms).first(item.index % kMostAtoms + 1)).back();
    return {place, place};
  }
  if (item.kind == ItemKind::StoredLink && arrangement().linkEdits.contains(item.index)) {
    const auto [start, end] = endsOf(arrangement(), arrangement().linkEdits.at(item.index));
    return Bounds::between(start, end);
  }
  if (item.kind == ItemKind::Object && isObject(item.index)) return arrangement().boundsOf(item.index);
  if (item.kind == ItemKind::Spot && arrangement().hints.contains(item.index)) {
    const Vec3 landing = landingOf(arrangement().hints.at(item.index));
    return {landing, landing};
  }
  if (item.kind == ItemKind::Entity && item.index < input->level->entities.size())
    return boundsOfEntity(*input->level, input->models, EntityId(item.index));
  return {};
}

KeyTable View::keys(KeyFamily family) const {
  if (family == KeyFamily::Links) return keysOfLinks(map());
  KeyTable table;
  table.addEntities(*input->level);
  table.replaceItems([this](Item entity) {
    const std::optional<BodyIndex> body = objectOf(entity);
    return body ? Item{ItemKind::Object, *body} : entity;
  });
  for (BodyIndex index = 1; index < arrangement().bodyCount(); ++index) {
    const Body& body = arrangement().body(index);
    if (body.mobility == Mobility::Vehicle && !body.entity)
      table.add({ItemKind::Object, index}, {"vehicle", {}, body.pose.origin});
  }
  for (const auto& [number, hint] : arrangement().hints) {
    // The landing of one on an object is the same for every vehicle, so that counts from where the object was put.
    const Exact3 landing = hint.body ? arrangement().body(*hint.body).pose.toWorld(hint.landing) : hint.landing;
    table.add({ItemKind::Spot, number}, {"hint", {}, landing});
  }
  for (SectorIndex index = 0; index < map().sectors.size(); ++index)
    table.add({ItemKind::Area, index}, {"sector", {}, boundsOf({ItemKind::Area, index}).centre()});
  return table;
}

Location View::locationArgument(const Values& values, std::string_view id) const {
  const std::string text = values.text(id);
  if (trimmed(text).empty()) refuse(fmt::format("\"{}\" is missing", id));
  return locate(text).value();
}

std::optional<Spot> View::spotArgument(const Values& values, std::string_view id) const {
  const Location place = locationArgument(values, id);
  if (place.item.kind == ItemKind::Area) return map().groundAt(middleOf(place.item.index), 1, 1);
  if (place.item.kind == ItemKind::Link) return map().groundNear(map().links[place.item.index].start);
  if (place.item.kind != ItemKind::Object) {
    // A roof that is left out must not be taken for the floor beside or below it. A trim at its wall may.
    constexpr double kSameFloor = 48;
    const std::optional<Spot> spot = map().groundNear(place.bounds.centre());
    if (spot && glm::distance(spot->point, Exact3(place.bounds.centre())) < 2) return spot;
    const std::optional<Spot> meant = whole().map.groundNear(place.bounds.centre());
    return spot && meant && glm::distance(spot->point, meant->point) > kSameFloor ? std::nullopt : spot;
  }
  for (const Link& link : map().links) {
    if (link.hint && link.body == place.item.index) return map().groundAt(link.end, 1, 1);
  }
  std::optional<SectorIndex> largest;
  for (SectorIndex index = 0; index < map().sectors.size(); ++index) {
    const Sector& sector = map().sectors[index];
    if (sector.ground.body == place.item.index &&
        (!largest || planArea(sector.outline) > planArea(map().sectors[*largest].outline)))
      largest = index;
  }
  return largest ? map().groundAt(middleOf(*largest), 1, 1) : std::nullopt;
}

std::optional<Exact3> View::groundArgument(const Values& values, std::string_view id) const {
  std::optional<Spot> spot = spotArgument(values, id);
  if (!spot) spot = whole().map.groundNear(locationArgument(values, id).bounds.centre());
  return spot ? std::optional(spot->point) : std::nullopt;
}

std::optional<Errand> View::errandOf(const Values& values) const {
  const std::optional<Spot> from = spotArgument(values, "from");
  const std::optional<Spot> to = spotArgument(values, "to");
  const Item goal = locationArgument(values, "to").item;
  std::optional<BodyIndex> object = goal.kind == ItemKind::Object ? std::optional(goal.index) : std::nullopt;
  if (to && schedules.contains(map().sectors[to->sector].ground.body)) object = map().sectors[to->sector].ground.body;
  if (!from || (!to && !object)) return std::nullopt;
  return Errand{readActor(values), from->point, to ? to->point : Exact3(boundsOf(goal).centre()), object};
}

BodyIndex View::objectArgument(const Values& values) const {
  const std::optional<BodyIndex> body = objectOf(locationArgument(values, "object").item);
  if (!body) refuse(fmt::format("\"{}\" is not something that moves", displayText(values.text("object"))));
  return *body;
}

std::string referenceTo(Item item) {
  const auto* prefix = std::ranges::find(kPrefixes, item.kind, &Prefix::kind);
  return prefix == kPrefixes.end() ? "" : fmt::format("{}{}", prefix->text, item.index);
}

LinkKind linkKindNamed(std::string_view name) {
  const auto* found = std::ranges::find(kLinkNames, lowerCase(name));
  if (found == kLinkNames.end())
    refuse(
        fmt::format("\"{}\" is not one of {}", displayText(name), listed({kLinkNames.begin(), kLinkNames.end()}, 9)));
  return static_cast<LinkKind>(found - kLinkNames.begin());
}

Actor readActor(const Values& values) {
  const double ofHull = std::array{Actor{}.radius, 12.0, 32.0}[values.choice("hull").value_or(0)];
  Actor actor{values.number("radius").value_or(ofHull)};
  const std::string abilities = lowerCase(values.text("abilities"));
  if (trimmed(abilities).empty() || abilities == "all") return actor;
  actor.abilities = Actor::bitOf(LinkKind::Walk);
  for (const std::string_view name : split(abilities, ", ")) {
    if (name != "none") actor.abilities |= Actor::bitOf(linkKindNamed(name));
  }
  return actor;
}

}  // namespace nodescope::sectors
