#include "core/systems/senses/system/places.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/io/text.h"
#include "core/model/level_places.h"
#include "core/systems/senses/system/words.h"

namespace nodescope::senses {
namespace {

constexpr std::array<std::pair<std::string_view, ItemKind>, 4> kPrefixes{{{"monster:", ItemKind::Actor},
                                                                          {"event:", ItemKind::Sound},
                                                                          {"point:", ItemKind::Spot},
                                                                          {"use:", ItemKind::Object}}};

std::optional<int> numberAfter(std::string_view prefix, std::string_view word) {
  return word.starts_with(prefix) ? parseInteger(word.substr(prefix.size())) : std::nullopt;
}

}  // namespace

std::optional<Vec3> placeOf(const Cast& cast, Item item) {
  if (item.kind == ItemKind::Actor && item.index < cast.monsters.size()) return cast.monsters[item.index].entry.at;
  if (item.kind == ItemKind::Sound && item.index < cast.sources.size()) return cast.sources[item.index].at;
  if (item.kind == ItemKind::Spot && item.index < cast.pointCount()) return cast.point(item.index).point().at;
  if (item.kind != ItemKind::Object || item.index >= cast.scenario.uses.size()) return std::nullopt;
  const Use& use = cast.scenario.uses[item.index];
  return use.entity ? cast.placeOf(use.entity) : ItemKey::parse(use.entityKey).value_or(ItemKey{}).place;
}

EntityId entityBehind(const Cast& cast, Item item) {
  if (item.kind == ItemKind::Entity) return EntityId(item.index);
  if (item.kind == ItemKind::Actor) return cast.monsters[item.index].entry.entity;
  if (item.kind == ItemKind::Sound) return cast.sources[item.index].entity;
  return item.kind == ItemKind::Object ? cast.scenario.uses[item.index].entity : EntityId{};
}

std::string referenceTo(const Cast& cast, Item item) {
  if (item.kind == ItemKind::Entity) return fmt::format("ent:{}", item.index);
  if (!placeOf(cast, item)) return {};
  if (item.kind == ItemKind::Spot && cast.point(item.index).index == 0)
    return referenceTo({.player = cast.point(item.index).script.player()});
  return fmt::format("{}{}",
                     std::ranges::find(kPrefixes, item.kind, &std::pair<std::string_view, ItemKind>::second)->first,
                     item.index);
}

Result<Location> locateIn(const Cast& cast, std::string_view text) {
  const std::string word = text == "player" ? "point:0" : lowerCase(trimmed(text));
  Item item;
  for (const auto& [prefix, kind] : kPrefixes) {
    if (const auto number = numberAfter(prefix, word)) item = {kind, static_cast<std::uint32_t>(*number)};
  }
  if (const auto number = numberAfter("player:", word)) {
    item = itemOf(cast, {.player = PlayerId(std::max(*number, 0) - 1)});
    if (!item) return Failure(usageError(fmt::format("there is no {}", word)));
  }
  if (item && !placeOf(cast, item)) return Failure(usageError(fmt::format("there is no {}", word)));
  if (!item) {
    Result<Location> found =
        locateInLevel(cast.site().level.get(), cast.site().models, text, "monster:N, event:N, use:N, point:N, player");
    if (!found || !found->item) return found;
    const MonsterId monster = cast.monsterOfEntity(EntityId(found->item.index));
    if (!monster) return found;
    item = itemOf(monster);
  }
  return Location{item, Bounds::between(*placeOf(cast, item), *placeOf(cast, item))};
}

std::optional<Tick> tickIn(const Cast& cast, const Values& values) {
  if (const auto time = values.number("time"))
    return std::max(static_cast<Tick>(std::lround(*time * kTicksPerSecond)), Tick{1});
  const auto tick = static_cast<Tick>(values.number("moment").value_or(0));
  return tick > 0 && tick < cast.ticks() ? std::optional(tick) : std::nullopt;
}

KeyTable keysOf(const Cast& cast) {
  KeyTable table;
  table.addEntities(*cast.site().level);
  table.replaceItems([&](Item entity) {
    const MonsterId monster = cast.monsterOfEntity(EntityId(entity.index));
    return monster ? itemOf(monster) : entity;
  });
  const auto add = [&](ItemKind kind, std::size_t index, const std::string& key) {
    if (const auto parsed = ItemKey::parse(key)) table.add({kind, static_cast<std::uint32_t>(index)}, *parsed);
  };
  for (std::size_t index = 0; index < cast.monsters.size(); ++index)
    add(ItemKind::Actor, index, cast.monsters[index].entry.key);
  for (std::size_t index = 0; index < cast.pointCount(); ++index)
    add(ItemKind::Spot, index, cast.point(index).point().key);
  for (std::size_t index = 0; index < cast.scenario.uses.size(); ++index)
    add(ItemKind::Object, index, cast.scenario.uses[index].key);
  for (std::size_t index = 0; index < cast.sources.size(); ++index) {
    const Source& source = cast.sources[index];
    add(ItemKind::Sound, index,
        source.key.empty() ? ItemKey{source.entity ? "blast" : "landing", {}, source.at}.text() : source.key);
  }
  return table;
}

}  // namespace nodescope::senses
