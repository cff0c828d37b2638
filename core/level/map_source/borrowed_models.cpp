#include "core/level/map_source/borrowed_models.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/base/io/text.h"

namespace nodescope {
namespace {

constexpr std::string_view kUseModelKey = "zhlt_usemodel";

/// Finds entities by their names. Only one that has its own model can lend it.
class Lenders {
 public:
  explicit Lenders(const std::vector<SourceEntity>& entities) {
    for (std::size_t index = 1; index < entities.size(); ++index) {
      const std::string_view name = entities[index].entity.name();
      if (borrowsModel(entities[index])) {
        borrowers_.emplace(name);
      } else {
        places_.emplace(name, index);
      }
    }
  }

  std::optional<std::size_t> placeOf(std::string_view name) const {
    const auto found = places_.find(name);
    return found == places_.end() ? std::nullopt : std::optional(found->second);
  }
  std::string_view whyNone(std::string_view name) const {
    return borrowers_.contains(name) ? "the entity of that name has a zhlt_usemodel too" : "no entity has that name";
  }

 private:
  std::map<std::string, std::size_t, std::less<>> places_;
  std::set<std::string, std::less<>> borrowers_;
};

/// Returns the lender's place.
std::optional<std::size_t> borrow(SourceEntity& source, const std::vector<SourceEntity>& entities,
                                  const Lenders& lenders, EntityNotes& notes) {
  const std::string pair = quotedPair(source.entity, kUseModelKey);
  // Edits find a node in the user's file again by its keys and its order among the nodes.
  if (source.entity.className().starts_with("info_node")) {
    notes.add(source,
              fmt::format("has {}, which is ignored on a node. A compiler may number the nodes otherwise.", pair));
    return std::nullopt;
  }
  std::erase_if(source.entity.keys, [](const KeyValue& each) { return each.key == "model"; });
  const std::string name(source.entity.text(kUseModelKey));
  const std::optional<std::size_t> lender = lenders.placeOf(name);
  if (!lender) {
    if (!equalsIgnoringCase(name, "null"))
      notes.add(source, fmt::format("has {}, but {}. It is left without a model.", pair, lenders.whyNone(name)));
    return std::nullopt;
  }
  const std::string_view model = entities[*lender].entity.text("model");
  if (model.empty()) {
    notes.add(source, fmt::format("has {}, but the entity of that name has no model. It is left without one.", pair));
    return lender;
  }
  if (!source.entity.has("origin"))
    notes.add(source, fmt::format("has {} but no ORIGIN brush, so the model's origin is at 0 0 0.", pair));
  source.entity.set("model", std::string(model));
  return lender;
}

}  // namespace

bool borrowsModel(const SourceEntity& source) {
  return source.number != kWorldEntity && !source.entity.text(kUseModelKey).empty();
}

void lendModels(std::vector<SourceEntity>& entities, EntityNotes& notes) {
  struct Rank {
    std::size_t place;
    bool follows;  ///< It comes after the entity whose place that is.
    std::size_t index;
    auto operator<=>(const Rank&) const = default;
  };
  const Lenders lenders(entities);
  std::vector<Rank> ranks;
  for (std::size_t index = 0; index < entities.size(); ++index) {
    const std::size_t lender =
        borrowsModel(entities[index]) ? borrow(entities[index], entities, lenders, notes).value_or(0) : 0;
    ranks.push_back({std::max(index, lender), lender > index, index});
  }
  std::ranges::sort(ranks);
  std::vector<SourceEntity> ordered;
  for (const Rank& rank : ranks) ordered.push_back(std::move(entities[rank.index]));
  entities = std::move(ordered);
}

}  // namespace nodescope
