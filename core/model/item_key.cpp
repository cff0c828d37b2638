#include "core/model/item_key.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/base/io/text.h"

namespace nodescope {
namespace {

std::string commaPoint(Vec3 point) {
  std::string text = formatPoint(point);
  std::ranges::replace(text, ' ', ',');
  return text;
}

/// Cuts off and returns what follows the last separator, if there is one.
std::optional<std::string_view> takeAfter(std::string_view& text, char separator) {
  const std::size_t at = text.rfind(separator);
  if (at == std::string_view::npos) return std::nullopt;
  return std::exchange(text, text.substr(0, at)).substr(at + 1);
}

bool standTogether(const ItemKey& a, const ItemKey& b) {
  return isSamePlace(a.place, b.place) && a.kind == b.kind &&
         isSamePlace(a.towards.value_or(a.place), b.towards.value_or(b.place));
}

/// Its origin, or the middle of its brushes.
Vec3 placeOfEntity(const Level& level, const Entity& entity) {
  const auto model = entity.brushModel();
  const bool hasBrushes = model && *model > 0 && *model < std::ssize(level.models);
  return entity.origin() + (hasBrushes ? level.models[static_cast<std::size_t>(*model)].bounds.centre() : Vec3{0});
}

}  // namespace

std::string ItemKey::text() const {
  std::string text = kind + (name.empty() ? "" : ':' + name) + '@' + commaPoint(place);
  if (towards) text += '>' + commaPoint(*towards);
  if (twin > 0 || twins > 1) text += fmt::format("#{}", twin);
  if (twins > 1) text += fmt::format("/{}", twins);
  return text;
}

std::optional<ItemKey> ItemKey::parse(std::string_view text) {
  text = trimmed(text);
  std::optional<std::string_view> where = takeAfter(text, '@');
  if (!where) return std::nullopt;
  const std::optional<int> twins = parseInteger(takeAfter(*where, '/').value_or("0"));
  const std::optional<int> twin = parseInteger(takeAfter(*where, '#').value_or("0"));
  const std::optional<std::string_view> otherEnd = takeAfter(*where, '>');
  const std::optional<Vec3> towards = parsePoint(otherEnd.value_or(""));
  const std::optional<Vec3> place = parsePoint(*where);
  if (!place || !twin || !twins || (otherEnd && !towards)) return std::nullopt;
  const std::size_t colon = std::min(text.find(':'), text.size());
  return ItemKey{std::string(text.substr(0, colon)),
                 std::string(text.substr(std::min(colon + 1, text.size()))),
                 *place,
                 towards,
                 *twin,
                 *twins};
}

void KeyTable::addEntities(const Level& level) {
  for (EntityId id(0); id.index() < level.entities.size(); ++id.value) {
    const Entity& entity = level.entity(id);
    add(entityItem(id), {displayText(entity.className()), displayText(entity.name()), placeOfEntity(level, entity)});
  }
}

void KeyTable::replaceItems(const std::function<Item(Item)>& replacement) {
  for (Entry& entry : entries_) entry.item = replacement(entry.item);
}

std::vector<const KeyTable::Entry*> KeyTable::matching(const std::function<bool(const ItemKey&)>& accepts) const {
  std::vector<const Entry*> found;
  for (const Entry& entry : entries_) {
    if (accepts(entry.identity)) found.push_back(&entry);
  }
  return found;
}

std::optional<ItemKey> KeyTable::keyOf(Item item) const {
  const auto entry = std::ranges::find(entries_, item, &Entry::item);
  if (!item || entry == entries_.end()) return std::nullopt;
  ItemKey key = entry->identity;
  const auto isNamesake = [&](const ItemKey& other) { return other.name == key.name && other.kind == key.kind; };
  if (!key.name.empty() && matching(isNamesake).size() == 1) return key;
  key.name.clear();
  const auto twins = matching([&](const ItemKey& other) { return standTogether(other, key); });
  key.twin = static_cast<int>(std::ranges::find(twins, &*entry) - twins.begin());
  key.twins = twins.size() > 1 ? static_cast<int>(twins.size()) : 0;
  return key;
}

Item KeyTable::find(const ItemKey& key) const {
  std::vector<const Entry*> found = matching([&](const ItemKey& other) { return standTogether(other, key); });
  if (!key.name.empty()) {
    const auto named = matching([&](const ItemKey& other) { return other.name == key.name && other.kind == key.kind; });
    if (named.size() == 1) return named.front()->item;
    // Either it has been copied or it has lost its name. One with another name is another.
    std::erase_if(found, [&](const Entry* entry) { return entry->identity.name != (named.empty() ? "" : key.name); });
  }
  if (key.twin < 0 || key.twin >= std::ssize(found) || (key.twins > 1 && key.twins != std::ssize(found))) return {};
  return found[static_cast<std::size_t>(key.twin)]->item;
}

bool isSamePlace(Vec3 a, Vec3 b) {
  constexpr float kRounding = 0.9F;
  return glm::dot(a - b, a - b) < kRounding * kRounding;
}

std::string unusedKey(const std::string& kind, Vec3 place, const std::function<bool(const std::string&)>& isTaken) {
  std::string key = ItemKey{kind, {}, place}.text();
  for (int number = 2; isTaken(key); ++number) key = ItemKey{fmt::format("{}-{}", kind, number), {}, place}.text();
  return key;
}

}  // namespace nodescope
