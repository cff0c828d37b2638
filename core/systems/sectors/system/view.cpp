#include "core/systems/sectors/system/view.h"

#include <fmt/format.h>

#include "core/base/io/text.h"
#include "core/model/level_places.h"

namespace nodescope::sectors {
namespace {

struct Prefix {
  ItemKind kind;
  std::string_view text;
};
constexpr std::array<Prefix, 4> kPrefixes{
    {{ItemKind::Area, ""}, {ItemKind::Object, "object:"}, {ItemKind::Spot, "hint:"}, {ItemKind::Entity, "ent:"}}};

}  // namespace

Built::Built(SectorMap built) : map(std::move(built)) {
  for (LinkIndex index = 0; index < map.links.size(); ++index) {
    if (!map.links[index].portal || index % 2 == 0) shownLinks.push_back(index);
  }
}

std::shared_ptr<const Router> Built::routerFor(const Actor& actor) const {
  constexpr std::size_t kKept = 4;
  const std::scoped_lock lock(mutex_);
  for (const auto& known : routers_) {
    if (known.first == actor) return known.second;
  }
  if (routers_.size() == kKept) routers_.erase(routers_.begin());
  return routers_.emplace_back(actor, std::make_shared<const Router>(map, actor)).second;
}

std::optional<BodyIndex> View::objectOf(Item item) const {
  BodyIndex body = item.kind == ItemKind::Object ? item.index : 0;
  if (item.kind == ItemKind::Area && item.index < map().sectors.size()) body = map().sectors[item.index].ground.body;
  for (BodyIndex index = 1; item.kind == ItemKind::Entity && index < arrangement().bodyCount(); ++index) {
    if (entityItem(arrangement().body(index).entity) == item) body = index;
  }
  return isObject(body) ? std::optional(body) : std::nullopt;
}

std::string View::describe(const Ground& ground) const {
  return fmt::format("{}{}{}", nameOf(ground.footing), ground.breakable ? ", breakable" : "",
                     ground.body == 0 ? "" : ", on " + arrangement().body(ground.body).title);
}

Result<Location> View::locate(std::string_view text) const {
  const std::string plain = lowerCase(trimmed(text));
  for (const Prefix& prefix : std::span(kPrefixes).first(3)) {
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
  Result<Location> found = locateInLevel(input->level.get(), input->models, text, "a sector number, object:N, hint:N");
  const std::optional<BodyIndex> body = found ? objectOf(found->item) : std::nullopt;
  return body ? Location{{ItemKind::Object, *body}, arrangement().boundsOf(*body)} : found;
}

Bounds View::boundsOf(Item item) const {
  if (item.kind == ItemKind::Area && item.index < map().sectors.size())
    return boundsAround(map().sectors[item.index].outline);
  if (item.kind == ItemKind::Link && item.index < map().links.size())
    return Bounds::between(map().links[item.index].start, map().links[item.index].end);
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
  KeyTable table;
  if (family == KeyFamily::Links) {
    for (LinkIndex index = 0; index < map().links.size(); ++index) {
      const Link& link = map().links[index];
      table.add({ItemKind::Link, index}, {std::string(nameOf(link.kind)), {}, link.start, link.end});
    }
    return table;
  }
  table.addEntities(*input->level);
  table.replaceItems([this](Item entity) {
    const std::optional<BodyIndex> body = objectOf(entity);
    return body ? Item{ItemKind::Object, *body} : entity;
  });
  for (BodyIndex index = 1; index < arrangement().bodyCount(); ++index) {
    const Body& body = arrangement().body(index);
    if (body.mobility == Mobility::Vehicle) table.add({ItemKind::Object, index}, {"vehicle", {}, body.pose.origin});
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
  if (place.item.kind != ItemKind::Object) return map().groundNear(place.bounds.centre());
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
