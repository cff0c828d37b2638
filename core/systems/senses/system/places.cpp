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

constexpr std::array<std::pair<std::string_view, ItemKind>, 3> kPrefixes{
    {{"monster:", ItemKind::Actor}, {"event:", ItemKind::Sound}, {"point:", ItemKind::Spot}}};

}  // namespace

std::optional<Vec3> placeOf(const Cast& cast, Item item) {
  if (item.kind == ItemKind::Actor && item.index < cast.monsters.size()) return cast.monsters[item.index].entry.at;
  if (item.kind == ItemKind::Sound && item.index < cast.sources.size()) return cast.sources[item.index].at;
  if (item.kind == ItemKind::Spot && item.index < cast.player.path().size()) return cast.player.path()[item.index].at;
  return std::nullopt;
}

std::string referenceTo(const Cast& cast, Item item) {
  if (item.kind == ItemKind::Entity) return fmt::format("ent:{}", item.index);
  if (!placeOf(cast, item)) return {};
  if (item == itemOf(SourceId{})) return referenceTo(SourceId{});
  return fmt::format("{}{}",
                     std::ranges::find(kPrefixes, item.kind, &std::pair<std::string_view, ItemKind>::second)->first,
                     item.index);
}

Result<Location> locateIn(const Cast& cast, std::string_view text) {
  const std::string word = text == "player" ? "point:0" : lowerCase(trimmed(text));
  Item item;
  for (const auto& [prefix, kind] : kPrefixes) {
    const auto number = word.starts_with(prefix) ? parseInteger(word.substr(prefix.size())) : std::nullopt;
    if (number) item = {kind, static_cast<std::uint32_t>(*number)};
  }
  if (item && !placeOf(cast, item)) return Failure(usageError(fmt::format("there is no {}", word)));
  if (!item) {
    Result<Location> found =
        locateInLevel(cast.site().level.get(), cast.site().models, text, "monster:N, event:N, point:N, player");
    if (!found || !found->item) return found;
    const auto monster = std::ranges::find(cast.monsters, EntityId(found->item.index),
                                           [](const Listener& each) { return each.entry.entity; });
    if (monster == cast.monsters.end()) return found;
    item = itemOf(MonsterId(monster - cast.monsters.begin()));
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
    const auto monster =
        std::ranges::find(cast.monsters, entity, [](const Listener& each) { return entityItem(each.entry.entity); });
    return monster == cast.monsters.end() ? entity : itemOf(MonsterId(monster - cast.monsters.begin()));
  });
  const auto add = [&](ItemKind kind, std::size_t index, const std::string& key) {
    if (const auto parsed = ItemKey::parse(key)) table.add({kind, static_cast<std::uint32_t>(index)}, *parsed);
  };
  for (std::size_t index = 0; index < cast.monsters.size(); ++index)
    add(ItemKind::Actor, index, cast.monsters[index].entry.key);
  for (std::size_t index = 0; index < cast.player.path().size(); ++index)
    add(ItemKind::Spot, index, cast.player.path()[index].key);
  for (std::size_t index = 0; index < cast.sources.size(); ++index) {
    const Source& source = cast.sources[index];
    add(ItemKind::Sound, index, source.key.empty() ? ItemKey{"landing", {}, source.at}.text() : source.key);
  }
  return table;
}

}  // namespace nodescope::senses
