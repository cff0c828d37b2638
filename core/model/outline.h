#pragma once

#include "core/model/navigation_system.h"

namespace nodescope {

/// In the order in which they are listed.
enum class OutlineGroup : std::uint8_t { Nodes, Areas, Monsters, Scripts, Doors, Starts, Others };

std::string_view titleOf(OutlineGroup group);

/// Something that a mapper can look for.
struct OutlineEntry {
  OutlineGroup group = OutlineGroup::Others;
  std::string className;  ///< Or a word such as "sector", for what is no entity.
  std::string name;       ///< The targetname; may be empty.
  std::string reference;  ///< "12" or "ent:40"; empty for an item without a number.
  Item item;
};

/// A system's items, but for its links, and the entities of its level, which may be null. Sorted by group, class and
/// number.
std::vector<OutlineEntry> outlineOf(const NavigationSystem& system, const Level* level);

/// The entries that have every word of the search in their class, name or number, in any letter case. Those that a word
/// names exactly come first.
std::vector<OutlineEntry> searchOutline(std::span<const OutlineEntry> outline, std::string_view search);

}  // namespace nodescope
