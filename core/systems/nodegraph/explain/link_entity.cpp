#include "core/systems/nodegraph/explain/link_entity.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "core/agents/monsters.h"
#include "core/base/io/text.h"
#include "core/level/spawn_poses.h"
#include "core/model/item_key.h"
#include "core/nodegraph/routing/usable_links.h"

namespace nodescope {
namespace {

struct FlagTitle {
  int flag;
  const char* title;
};

constexpr std::array<FlagTitle, 4> kDoorFlags{{{1, "starts open"},
                                               {kDoorToggles, "toggle"},
                                               {kDoorIsUseOnly, "use only"},
                                               {kDoorRefusesMonsters, "monsters can't"}}};
constexpr std::array<FlagTitle, 4> kTurningFlags{{{2, "reverse"}, {16, "one-way"}, {64, "x axis"}, {128, "y axis"}}};
constexpr std::array<FlagTitle, 4> kBreakableFlags{
    {{1, "only trigger"}, {2, "touch"}, {4, "pressure"}, {256, "instant crowbar"}}};

std::vector<FlagTitle> flagsOfClass(const BrushClass* rules) {
  std::vector<FlagTitle> flags;
  if (rules == nullptr) return flags;
  const auto add = [&](std::span<const FlagTitle> more) { flags.insert(flags.end(), more.begin(), more.end()); };
  flags = {{rules->notSolidFlag, "not solid"}, {rules->onlySolidFlag, "solid"}};
  if (rules->behaviour == Behaviour::Door || rules->behaviour == Behaviour::RotatingDoor) add(kDoorFlags);
  if (rules->behaviour == Behaviour::RotatingDoor) add(kTurningFlags);
  if (rules->behaviour == Behaviour::Breakable) add(kBreakableFlags);
  return flags;
}

/// What a monster that is routed through the entity meets when it gets there.
TableRow describeArrival(const Entity& entity, Passage passage) {
  const auto row = [](std::string text, Tone tone) { return TableRow{{"In play", std::move(text)}, tone}; };
  if (passage == Passage::Always) return row("they stop at it until something else breaks it", Tone::Warning);
  if (refusesMonsters(entity)) return row("they stop at it: monsters can't open it", Tone::Warning);
  if (const std::string_view master = entity.text("master"); !master.empty())
    return row(fmt::format("it stays shut until its master \"{}\" is on", displayText(master)), Tone::Warning);
  if (passage == Passage::AlwaysAsDoor) return row("a guess: one that opens no doors stops at it", Tone::Warning);
  if (entity.hasFlag(kDoorToggles)) return row("they open it, or close it if it stands open", Tone::Warning);
  const bool named = !entity.text("targetname").empty();
  return row(named ? "they open it: a name keeps out only the player" : "they open it", Tone::Plain);
}

}  // namespace

std::string_view whoIsRouted(Passage passage) {
  return std::array{"nobody", "monsters that open doors", "every monster",
                    "every monster that fits, even one that opens no doors"}[static_cast<std::size_t>(passage)];
}

std::vector<std::string> decodeFlags(const GameProfile& profile, const Entity& entity) {
  constexpr int kFlagBits = 31;
  const std::vector<FlagTitle> known = flagsOfClass(profile.brushClass(entity.className()));
  std::vector<std::string> titles;
  for (int bit = 0; bit < kFlagBits; ++bit) {
    const int flag = 1 << bit;
    if (!entity.hasFlag(flag)) continue;
    const auto found = std::ranges::find(known, flag, &FlagTitle::flag);
    titles.push_back(found == known.end() ? std::to_string(flag) : fmt::format("{} ({})", found->title, flag));
  }
  return titles;
}

Table describePassage(const Site& site, EntityId id) {
  const Entity& entity = site.level->entity(id);
  const Passage passage = passageThrough(id, site);
  Table table{"Through " + entity.describe()};
  if (passage == Passage::Never) {
    table.rows.push_back({{"Routed", "nobody: routing never passes a " + displayText(entity.className())}, Tone::Bad});
  } else {
    table.rows.push_back({{"Routed", std::string(whoIsRouted(passage))}});
    table.rows.push_back(describeArrival(entity, passage));
  }
  const std::vector<std::string> flags = decodeFlags(site.profile, entity);
  table.rows.push_back({{"Flags", flags.empty() ? "none" : listed(flags, flags.size())}});
  for (TableRow& row : table.rows) row.item = entityItem(id);
  return table;
}

Table describeUsers(const Site& site, NodeKind kind, HullBits bits, EntityId entity) {
  const Passage passage = passageThrough(entity, site);
  Table table{"This map's monsters", {"Class", "May use it"}};
  for (const MonsterCount& each : countMonsters(site)) {
    if (each.rules.nodes != kind) continue;
    const bool usable = isUsable(bits, passage, {each.rules.hull, each.rules.opensDoors});
    if (usable && passage == Passage::AlwaysAsDoor && !each.rules.opensDoors) {
      table.rows.push_back({{each.className, "routed, but opens no doors"}, Tone::Warning, entityItem(each.first)});
      continue;
    }
    const std::string verdict = usable ? "yes"
                                : (bits & bitOf(each.rules.hull)) == 0
                                    ? fmt::format("no: {} hull", nameOf(each.rules.hull))
                                : passage == Passage::WithDoors ? "no: opens no doors"
                                                                : "no: the entity";
    table.rows.push_back({{each.className, verdict}, usable ? Tone::Good : Tone::Bad, entityItem(each.first)});
  }
  return table;
}

}  // namespace nodescope
