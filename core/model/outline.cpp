#include "core/model/outline.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "core/base/io/text.h"

namespace nodescope {
namespace {

std::optional<OutlineGroup> groupOfKind(ItemKind kind) {
  if (kind == ItemKind::Node || kind == ItemKind::StoredNode) return OutlineGroup::Nodes;
  if (kind == ItemKind::Area) return OutlineGroup::Areas;
  if (kind == ItemKind::Actor) return OutlineGroup::Monsters;
  return std::nullopt;
}

OutlineGroup groupOfClass(std::string_view className) {
  using enum OutlineGroup;
  static constexpr std::array<std::pair<std::string_view, OutlineGroup>, 14> kPrefixes{{
      {"monster", Monsters},
      {"npc_", Monsters},
      {"hostage_entity", Monsters},
      {"squadmaker", Monsters},
      {"scripted_", Scripts},
      {"aiscripted_", Scripts},
      {"ai_goal_", Scripts},
      {"func_door", Doors},
      {"momentary_door", Doors},
      {"prop_door", Doors},
      {"info_player_", Starts},
      {"info_vip_start", Starts},
      {"info_node", Nodes},
      {"info_hint", Nodes},
  }};
  const auto found =
      std::ranges::find_if(kPrefixes, [&](const auto& each) { return className.starts_with(each.first); });
  return found == kPrefixes.end() ? Others : found->second;
}

/// In the order of drawing, each once.
std::vector<Item> drawnItems(const Overlay& overlay) {
  std::vector<Item> items;
  std::set<Item> seen;
  const auto collect = [&](const auto& primitives) {
    for (const auto& primitive : primitives) {
      const Item item = primitive.mark.item;
      const bool listed = item && item.kind != ItemKind::Link && item.kind != ItemKind::StoredLink;
      if (listed && seen.insert(item).second) items.push_back(item);
    }
  };
  collect(overlay.markers);
  collect(overlay.polygons);
  collect(overlay.boxes);
  collect(overlay.lines);
  return items;
}

/// Each under the reference of the item that stands for it in this system.
std::map<std::string, OutlineEntry> entityEntries(const NavigationSystem& system, const Level& level) {
  std::map<std::string, OutlineEntry> entries;
  for (std::size_t index = 1; index < level.entities.size(); ++index) {
    const Result<Location> found = system.locate(fmt::format("ent:{}", index));
    if (!found) continue;
    const Entity& entity = level.entities[index];
    const OutlineGroup group = groupOfKind(found->item.kind).value_or(groupOfClass(lowerCase(entity.className())));
    // A node that an edit has deleted is still among the level's entities, but has lost its key.
    if (group == OutlineGroup::Nodes && found->item.kind == ItemKind::Entity && !system.keyOf(found->item)) continue;
    const std::string reference = system.reference(found->item);
    entries[reference] = {group, displayText(entity.className()), displayText(entity.name()), reference, found->item};
  }
  return entries;
}

/// The 40 of "ent:40".
std::optional<int> numberIn(std::string_view reference) {
  return parseInteger(reference.substr(reference.find(':') + 1));
}

enum class Match : std::uint8_t { None, Part, Whole };

Match matchOf(const OutlineEntry& entry, std::string_view word) {
  const std::string name = lowerCase(entry.name);
  if (word == entry.reference || word == name) return Match::Whole;
  if (name.find(word) != std::string::npos) return Match::Part;
  // 12 is not looking for node 120.
  if (const std::optional<int> number = parseInteger(word))
    return number == numberIn(entry.reference) ? Match::Part : Match::None;
  const bool found = lowerCase(entry.className).find(word) != std::string::npos || entry.reference.starts_with(word);
  return found ? Match::Part : Match::None;
}

}  // namespace

std::string_view titleOf(OutlineGroup group) {
  constexpr std::array<std::string_view, 7> kTitles{"Nodes", "Areas",  "Monsters",       "Scripts",
                                                    "Doors", "Starts", "Everything else"};
  return kTitles[static_cast<std::size_t>(group)];
}

std::vector<OutlineEntry> outlineOf(const NavigationSystem& system, const Level* level) {
  std::map<std::string, OutlineEntry> entities;
  if (level != nullptr) entities = entityEntries(system, *level);

  std::vector<OutlineEntry> outline;
  std::set<std::string> references;
  std::optional<ItemKey> areaKey;
  for (const Item item : drawnItems(system.overlay())) {
    const std::string reference = system.reference(item);
    // A node of both the stored and the rebuilt graph is drawn twice.
    if (!reference.empty() && !references.insert(reference).second) continue;
    if (auto entity = entities.extract(reference)) {
      outline.emplace_back(std::move(entity.mapped())).item = item;
      continue;
    }
    // Making a key takes a search, and there may be thousands of areas, all of one kind.
    if (item.kind == ItemKind::Area && !areaKey) areaKey = system.keyOf(item);
    if (const std::optional<ItemKey> key = item.kind == ItemKind::Area ? areaKey : system.keyOf(item))
      outline.push_back({groupOfKind(item.kind).value_or(OutlineGroup::Others), key->kind, key->name, reference, item});
  }
  for (auto& [reference, entry] : entities) outline.push_back(std::move(entry));

  std::ranges::stable_sort(outline, {}, [](const OutlineEntry& entry) {
    return std::tuple(entry.group, std::string_view(entry.className), numberIn(entry.reference));
  });
  return outline;
}

std::vector<OutlineEntry> searchOutline(std::span<const OutlineEntry> outline, std::string_view search) {
  const std::string lower = lowerCase(search);
  const std::vector<std::string_view> words = split(lower, " \t");
  std::vector<OutlineEntry> exact;
  std::vector<OutlineEntry> others;
  for (const OutlineEntry& entry : outline) {
    const auto anyWordIs = [&](Match match) {
      return std::ranges::any_of(words, [&](std::string_view word) { return matchOf(entry, word) == match; });
    };
    if (!anyWordIs(Match::None)) (anyWordIs(Match::Whole) ? exact : others).push_back(entry);
  }
  std::ranges::move(others, std::back_inserter(exact));
  return exact;
}

}  // namespace nodescope
