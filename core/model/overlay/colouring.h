#pragma once

#include <functional>
#include <span>

#include "core/model/overlay/item_set.h"
#include "core/model/overlay/overlay.h"

namespace nodescope {

/// Sorts links, nodes and areas into rows, each with its colour.
struct Colouring {
  std::vector<Layer> rows;
  /// An index into `rows`. A link without one is left out, and anything else keeps its colour.
  std::function<std::optional<std::size_t>(Item)> rowOf;
};

/// A choice of "Colour links by". It belongs to its system and must not outlive it.
struct ColourMode {
  std::string id;  ///< "hull", or a monster's class.
  std::string title;
  std::function<Colouring()> colouring;
  bool isMonster = false;
};

/// The finished graph in a colouring's colours. Its layers keep their numbers, and the rows follow them.
Overlay recoloured(Overlay overlay, const Colouring& colouring);

/// The largest first. The nodes of an island can all reach each other; areas need only be joined one way.
/// `others` are places that count even without a join.
std::vector<std::vector<Item>> findIslands(std::span<const Join> joins, std::span<const Item> others = {});

/// The places of the largest island, and of any that is as large. Empty without any joins.
ItemSet mainlandOf(std::span<const Join> joins);

/// For links that would do, but are not on the largest island of such links.
inline constexpr Colour kApartColour = Colour::fromHex(0x4EA8F0);
/// For nodes and links that a colouring is not about, such as those in the air for a walker.
inline constexpr Colour kOtherKindColour = Colour::fromHex(0x6F86B8);

/// Each island has a colour, the largest first. Only open links that fit one of `hulls` join them.
Colouring islandsOf(const Overlay& overlay, std::uint32_t hulls);

/// The rows of a monster's colouring, which `monsterRows` lists in this order.
enum class MonsterRow : std::uint8_t { Usable, AfterOpening, Apart, Unusable, UnusableNode, OtherKind };
std::vector<Layer> monsterRows(const std::string& className);

}  // namespace nodescope
