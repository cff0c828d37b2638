#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/level/level.h"
#include "core/model/overlay/overlay.h"

namespace nodescope {

/// Names an item by what it is, so that it is found again after other changes and after the map is compiled anew.
struct ItemKey {
  std::string kind;             ///< An entity's class, or a word such as "sector".
  std::string name;             ///< Only if no other of its kind has it. The item is then found even after a move.
  Vec3 place{0};                ///< Where it was before any change.
  std::optional<Vec3> towards;  ///< A link's other end.
  int twin = 0;                 ///< How many of its kind come before it in the same place.
  int twins = 0;  ///< How many there are, if several. With more or fewer, it cannot be told which is meant.

  /// "info_node@-128,128,8", "monster_barney:guard@100,100,1", "info_node@0,0,8#1/2"
  std::string text() const;
  static std::optional<ItemKey> parse(std::string_view text);
  bool operator==(const ItemKey&) const = default;
};

/// Items with what they are, which gives each its key.
class KeyTable {
 public:
  /// The twin numbers are worked out here, and a name is dropped if it is not unique.
  void add(Item item, ItemKey identity) { entries_.push_back({item, std::move(identity)}); }
  /// Each entity, as an Entity item.
  void addEntities(const Level& level);
  /// Lets other items stand for some, or with no item hides them. The keys stay as they are.
  void replaceItems(const std::function<Item(Item)>& replacement);

  std::optional<ItemKey> keyOf(Item item) const;
  /// None if it is gone, or if there is doubt.
  Item find(const ItemKey& key) const;

 private:
  struct Entry {
    Item item;
    ItemKey identity;
  };

  std::vector<const Entry*> matching(const std::function<bool(const ItemKey&)>& accepts) const;

  std::vector<Entry> entries_;
};

/// Editors and compilers round coordinates.
bool isSamePlace(Vec3 a, Vec3 b);

/// The key of an item that a user makes. Its kind gets a number if that is needed to tell it from another.
std::string unusedKey(const std::string& kind, Vec3 place, const std::function<bool(const std::string&)>& isTaken);

inline Item entityItem(EntityId entity) {
  return entity ? Item{ItemKind::Entity, static_cast<std::uint32_t>(entity.value)} : Item{};
}

}  // namespace nodescope
